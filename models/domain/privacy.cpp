#include "domain/privacy.h"

#include "domain/error.h"
#include "domain/text.h"

namespace undertone {
namespace {

QStringList privacyKeys()
{
    return {"private", "public", "published"};
}

int placeAfterSwaps(const QList<MaskedText::Swap>& swaps, int place, bool isEnd)
{
    int shift = 0;
    for (const MaskedText::Swap& swap : swaps) {
        if (place <= swap.start)
            break;
        if (place < swap.start + swap.length)
            return swap.start + shift + (isEnd ? swap.newLength : 0);
        shift += swap.newLength - swap.length;
    }
    return place + shift;
}

} // namespace

QString keyOf(Privacy privacy)
{
    return privacyKeys().at(static_cast<int>(privacy));
}

Privacy privacyFromKey(const QString& key)
{
    return static_cast<Privacy>(std::max<qsizetype>(privacyKeys().indexOf(key), 0));
}

QString privacyName(const QString& key)
{
    return QStringList{Tr::tr("Private"), Tr::tr("Public"), Tr::tr("Published")}.at(
        static_cast<int>(privacyFromKey(key)));
}

int MaskedText::placeInMasked(int original, bool isEnd) const
{
    return placeAfterSwaps(swaps, original, isEnd);
}

int MaskedText::placeInOriginal(int masked, bool isEnd) const
{
    QList<Swap> back;
    for (int shift = 0; const Swap& swap : swaps) {
        back.append(
            {.start = swap.start + shift, .length = swap.newLength, .newLength = swap.length});
        shift += swap.newLength - swap.length;
    }
    return placeAfterSwaps(back, masked, isEnd);
}

NameMask::NameMask(const Replacements& names)
{
    for (const auto& [name, replacement] : names.asKeyValueRange()) {
        for (const QString& spelling :
             {name.toUpper(), name.normalized(QString::NormalizationForm_D),
              name.normalized(QString::NormalizationForm_C)})
            m_names.insert(spelling, replacement);
    }
    QStringList spellings = m_names.keys();
    std::ranges::stable_sort(spellings, std::greater(),
                             [](const QString& name) { return name.size(); });
    const QString letter = R"((?:(?!\p{Han})[\p{L}\p{M}]))";
    for (QString& name : spellings) {
        // A full name may be broken over two lines.
        const QString pattern = QRegularExpression::escape(name).replace("\\ ", "\\s+");
        name = hasChinese(name) ? pattern
                                : QString("(?<!" + letter + ')' + pattern + "(?!" + letter + ')');
    }
    m_pattern.setPattern(spellings.join('|'));
}

MaskedText NameMask::apply(const QString& text) const
{
    if (isEmpty())
        return {.text = text};
    const auto length = [](const QString& part) { return codePointOffset(part, part.size()); };
    MaskedText masked;
    qsizetype done = 0;
    int place = 0;
    for (const QRegularExpressionMatch& match : m_pattern.globalMatch(text)) {
        const QString before = text.mid(done, match.capturedStart() - done);
        const QString replacement = m_names.value(match.captured().simplified());
        masked.swaps.append({.start = place + length(before),
                             .length = length(match.captured()),
                             .newLength = length(replacement)});
        masked.text += before + replacement;
        place = masked.swaps.last().start + masked.swaps.last().length;
        done = match.capturedEnd();
    }
    masked.text += text.mid(done);
    return masked;
}

} // namespace undertone
