#pragma once

#include <QJsonArray>
#include <QMap>
#include <QRandomGenerator>
#include <QStringList>

namespace undertone {

/// Case-folded words. Chinese, which has no spaces, gives one for each character.
QStringList words(const QString& text);

/// The names in a list with commas between them, Chinese ones too.
QStringList namesIn(const QString& list);

/// The name itself, or if that is taken, with the first suffix such as " (2)" that is free.
QString freeName(const QString& name, const QStringList& taken);

bool hasChinese(const QString& text);

/// "zh" for text of which a good part is Chinese, and otherwise "en". A name or a quoted phrase
/// does not change a text's language.
QString likelyLanguage(const QString& text);

/// Unicode code points in the first `utf16Offset` units of a text, and the way back.
int codePointOffset(const QString& text, qsizetype utf16Offset);
int utf16Offset(const QString& text, int codePointOffset);

/// Replaces each {name} in one pass, so that a value which holds braces stays as it is.
QString fillTemplate(const QString& text, const QMap<QString, QString>& values);

/// 32 hexadecimal digits that depend on the parts alone, on any machine.
QString digestOf(const QStringList& parts);

/// A generator whose draws depend on the parts alone, on any machine.
QRandomGenerator seededBy(const QStringList& parts);

/// Fisher–Yates. std::shuffle would give other orders with another standard library.
template <typename T>
void shuffle(QList<T>& list, QRandomGenerator& random)
{
    for (qsizetype i = list.size() - 1; i > 0; --i)
        list.swapItemsAt(i, random.bounded(static_cast<int>(i) + 1));
}

/// Compact JSON text for any value, and the way back: undefined if the text is not JSON.
QString jsonText(const QJsonValue& value);
QJsonValue jsonValue(const QString& text);
QStringList stringsOf(const QJsonValue& array);

/// "en" or "zh": that of the catalogue in use.
QString interfaceLanguage();
/// "a, b and c", as that language has it.
QString joinedList(const QStringList& parts);

/// The present moment in UTC, as ISO 8601.
QString timestamp();

/// A text file that is compiled into the program, by its path under resources/.
QString resourceText(const QString& path);

/// Without the differences that saving or copying a text makes: in its spaces, and in how its
/// accents are encoded.
inline QString comparableText(const QString& text)
{
    return text.normalized(QString::NormalizationForm_C).simplified();
}

/// Whether a text is more than a code or a name: four words or more, or seven Chinese characters.
bool isPhrase(const QString& text);

} // namespace undertone
