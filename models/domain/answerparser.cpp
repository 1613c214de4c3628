#include "domain/answerparser.h"

#include "domain/text.h"

#include <QRegularExpression>

namespace undertone {

namespace {

constexpr int noSingleOption = -1;

/// The one option whose whole text this is, whatever its case and punctuation.
std::optional<int> optionWithText(const QString& text, const QStringList& options)
{
    const QStringList wanted = words(text);
    std::optional<int> found;
    for (int i = 0; i < options.size() && !wanted.isEmpty(); ++i) {
        if (words(options.at(i).normalized(QString::NormalizationForm_KC)) != wanted)
            continue;
        if (found)
            return std::nullopt;
        found = i;
    }
    return found;
}

/// Reads a line that should begin with the choice. Nothing if it is prose; noSingleOption if it
/// does name letters, but not exactly one of those on offer. A bare letter may run on into a
/// sentence only where the line was `announced` as the answer.
std::optional<int> statedOption(const QString& line, const QStringList& options, bool announced)
{
    static const QRegularExpression lead(
        R"(^(?:[\s*_$"'`“「(\[{<【]|\\text(?:bf)?|(?i:option|choice)\s|选项)*([A-Za-z])(?![A-Za-z0-9]|['’-][A-Za-z]|\.[a-z]\.)(.*)$)");
    static const QRegularExpression another(
        R"(^[\s*$)\]]*(?:,|/|、|&|\bor\b|\band\b|或者?|和|还是)[\s*$(\[]*(?:[B-HJ-Zb-z](?![A-Za-z0-9])|[Aa](?![A-Za-z0-9]|\s+[a-z]))|\([A-Ha-h]\))");
    static const QRegularExpression closed(R"(^\s*(?:$|[*_$"'`”」)\]}>】.:。、-]))");
    static const QRegularExpression noun(R"(^\s+(?!because|since|as\b)[a-z])");

    const auto match = lead.match(line);
    const QString rest = match.captured(2);
    const auto byText = optionWithText(line, options);
    if (!match.hasMatch() || (byText && !words(rest).isEmpty()))
        return byText;

    const int index = match.captured(1).toUpper().at(0).unicode() - u'A';
    const auto echoed = optionWithText(rest, options);
    if (echoed == index)
        return index;
    // "A" and "I" are words too.
    const bool isWord = QStringLiteral("AaI").contains(match.captured(1)) && rest.contains(noun);
    if (isWord || (!announced && !rest.contains(closed)))
        return std::nullopt;
    if (echoed || index >= options.size() || rest.contains(another))
        return noSingleOption;
    return index;
}

/// What follows the last of these markers that is followed by a choice at all.
std::optional<int> lastAnnounced(const QString& text, const QRegularExpression& marker,
                                 const QStringList& options)
{
    // No option is this long, and the bound keeps a reply of nothing but markers cheap.
    constexpr int longestLine = 1000;
    QList<qsizetype> starts;
    for (const auto& match : marker.globalMatch(text))
        starts.prepend(match.capturedEnd());
    for (const qsizetype start : starts.mid(0, 50)) {
        const QString line = text.mid(start, longestLine).section('\n', 0, 0);
        if (const auto stated = statedOption(line, options, true))
            return stated;
    }
    return std::nullopt;
}

/// A reply that opens with its choice, unless it goes on to list other options the same way.
std::optional<int> openingOption(const QString& text, const QStringList& options)
{
    static const QRegularExpression listed(R"(^[ \t*(\[-]*([A-Za-z])(?:[)\]:、]|\.\s|\.?\**$))",
                                           QRegularExpression::MultilineOption);
    const auto stated = statedOption(text.section('\n', 0, 0), options, false);
    for (const auto& match : listed.globalMatch(text)) {
        if (match.captured(1).toUpper().at(0).unicode() - u'A' != stated)
            return std::nullopt;
    }
    return stated;
}

} // namespace

SplitReply splitReasoning(const QString& reply)
{
    const QString open = "<think>";
    const QString close = "</think>";
    const qsizetype closedAt = reply.lastIndexOf(close);
    const qsizetype start = closedAt < 0 ? 0 : closedAt + close.size();
    const qsizetype reopenedAt = reply.indexOf(open, start);
    if (closedAt < 0 && reopenedAt < 0)
        return {.visible = reply};
    const qsizetype end = reopenedAt < 0 ? reply.size() : reopenedAt;
    QString reasoning = reply.left(start) + reply.mid(end);
    return {.visible = reply.mid(start, end - start).trimmed(),
            .reasoning = reasoning.remove(open).remove(close).trimmed()};
}

std::optional<int> parseAnswer(const QString& reply, const QStringList& options)
{
    static const QRegularExpression asked(R"((?:(?<![a-z])answer|答案)["'* ]*[:=][\s*]*|\\boxed\{)",
                                          QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression inProse(
        R"((?:(?<![a-z])(?:answer (?:is|would be)|I (?:would )?(?:choose|pick|select))\b|答案(?:应该|应)?[是为选]|(?:我|故|所以|因此|应该?|^)选择?)[\s*:]*)",
        QRegularExpression::CaseInsensitiveOption);

    // NFKC turns full-width letters and punctuation into the ASCII ones.
    const QString text = splitReasoning(reply)
                             .visible.normalized(QString::NormalizationForm_KC)
                             .remove('\r')
                             .trimmed();
    auto stated = lastAnnounced(text, asked, options);
    if (!stated)
        stated = lastAnnounced(text, inProse, options);
    if (!stated)
        stated = openingOption(text, options);
    return stated == noSingleOption ? std::nullopt : stated;
}

} // namespace undertone
