#include "domain/text.h"

#include "domain/error.h"

#include <QCryptographicHash>
#include <QDateTime>
#include <QFile>
#include <QJsonDocument>
#include <QRegularExpression>

namespace undertone {

QStringList words(const QString& text)
{
    QStringList found;
    bool inWord = false;
    for (const char32_t point : text.toCaseFolded().toUcs4()) {
        const bool han = QChar::script(point) == QChar::Script_Han;
        const bool joins = !han && (QChar::isLetterOrNumber(point) || QChar::isMark(point));
        if (joins && inWord)
            found.last() += QChar::fromUcs4(point);
        else if (joins || (han && QChar::isLetter(point)))
            found.append(QStringView(QChar::fromUcs4(point)).toString());
        inWord = joins;
    }
    return found;
}

QStringList namesIn(const QString& list)
{
    static const QRegularExpression comma(R"(\s*[,，、]\s*)");
    return list.simplified().split(comma, Qt::SkipEmptyParts);
}

QString freeName(const QString& name, const QStringList& taken)
{
    QString free = name;
    for (int number = 2; taken.contains(free); ++number)
        free = QString("%1 (%2)").arg(name, QString::number(number));
    return free;
}

bool hasChinese(const QString& text)
{
    static const QRegularExpression chinese(R"((?=\p{L})\p{Han})");
    return text.contains(chinese);
}

QString likelyLanguage(const QString& text)
{
    // An English word has about five letters, so this asks for one Chinese character to two words.
    constexpr int lettersForOneCharacter = 10;
    qsizetype chinese = 0;
    qsizetype others = 0;
    for (const QChar c : text) {
        if (c.isLetter())
            ++(c.script() == QChar::Script_Han ? chinese : others);
    }
    return chinese * lettersForOneCharacter > others ? "zh" : "en";
}

int codePointOffset(const QString& text, qsizetype utf16Offset)
{
    const QStringView before = QStringView(text).left(utf16Offset);
    return static_cast<int>(
        std::ranges::count_if(before, [](QChar c) { return !c.isLowSurrogate(); }));
}

int utf16Offset(const QString& text, int codePointOffset)
{
    int offset = 0;
    for (int i = 0; i < codePointOffset && offset < text.size(); ++i)
        offset += text.at(offset).isHighSurrogate() ? 2 : 1;
    return offset;
}

QString fillTemplate(const QString& text, const QMap<QString, QString>& values)
{
    static const QRegularExpression field(R"(\{(\w+)\})");
    QString filled;
    qsizetype done = 0;
    for (const auto& match : field.globalMatch(text)) {
        filled += text.mid(done, match.capturedStart() - done);
        filled += values.value(match.captured(1), match.captured());
        done = match.capturedEnd();
    }
    return filled + text.mid(done);
}

QString digestOf(const QStringList& parts)
{
    QCryptographicHash hash(QCryptographicHash::Sha1);
    for (const QString& part : parts) {
        const QByteArray bytes = part.toUtf8();
        hash.addData(QByteArray(QByteArray::number(bytes.size()) + ':'));
        hash.addData(bytes);
    }
    return QString::fromLatin1(hash.result().left(16).toHex());
}

QRandomGenerator seededBy(const QStringList& parts)
{
    return {digestOf(parts).left(8).toUInt(nullptr, 16)};
}

QString jsonText(const QJsonValue& value)
{
    const QByteArray wrapped = QJsonDocument(QJsonArray() << value).toJson(QJsonDocument::Compact);
    return QString::fromUtf8(wrapped.sliced(1, wrapped.size() - 2));
}

QJsonValue jsonValue(const QString& text)
{
    return QJsonDocument::fromJson('[' + text.toUtf8() + ']').array().at(0);
}

QStringList stringsOf(const QJsonValue& array)
{
    QStringList strings;
    for (const auto& value : array.toArray())
        strings.append(value.toString());
    return strings;
}

QString interfaceLanguage()
{
    return Tr::tr("en", "the code of this catalogue’s language");
}

QString joinedList(const QStringList& parts)
{
    return QLocale(interfaceLanguage()).createSeparatedList(parts);
}

QString timestamp()
{
    return QDateTime::currentDateTimeUtc().toString(Qt::ISODateWithMs);
}

QString resourceText(const QString& path)
{
    QFile file(":/" + path);
    if (!file.open(QIODevice::ReadOnly | QIODevice::Text))
        throw Error(Tr::tr("This build of Undertone lacks its resource %1.").arg(path));
    return QString::fromUtf8(file.readAll());
}

bool isPhrase(const QString& text)
{
    return hasChinese(text) ? text.size() > 6 : text.simplified().count(' ') > 2;
}

} // namespace undertone
