#include "stats/diversity.h"

#include "stats/interval.h"

#include <QHash>

#include <cmath>

namespace undertone {

namespace {

QHash<QString, int> gramsOf(const QStringList& text, int n)
{
    QHash<QString, int> counts;
    for (qsizetype i = 0; i + n <= text.size(); ++i)
        ++counts[text.mid(i, n).join(' ')];
    return counts;
}

} // namespace

std::optional<double> distinctShare(const QList<QStringList>& texts, int n)
{
    QHash<QString, int> distinct;
    qsizetype total = 0;
    for (const QStringList& text : texts) {
        distinct.insert(gramsOf(text, n));
        total += std::max<qsizetype>(0, text.size() - n + 1);
    }
    return total == 0
               ? std::nullopt
               : std::optional(static_cast<double>(distinct.size()) / static_cast<double>(total));
}

std::optional<double> movingTypeTokenRatio(const QList<QStringList>& texts)
{
    constexpr int window = 50;
    const QStringList tokens = std::accumulate(texts.begin(), texts.end(), QStringList());
    QHash<QString, int> inWindow;
    QList<double> ratios;
    for (qsizetype i = 0; i < tokens.size(); ++i) {
        ++inWindow[tokens.at(i)];
        if (i >= window && --inWindow[tokens.at(i - window)] == 0)
            inWindow.remove(tokens.at(i - window));
        if (i + 1 >= window)
            ratios.append(static_cast<double>(inWindow.size()) / window);
    }
    return meanOf(ratios);
}

std::optional<double> selfBleu(const QList<QStringList>& texts)
{
    constexpr int orders = 4;
    if (texts.size() < 2)
        return std::nullopt;
    QList<double> scores(texts.size(), 1);
    for (int n = 1; n <= orders; ++n) {
        // With each n-gram's two highest counts, the highest among the other texts is one of them.
        QHash<QString, std::pair<int, int>> highest;
        QList<QHash<QString, int>> own;
        for (const QStringList& text : texts) {
            for (const auto& [gram, count] : own.emplace_back(gramsOf(text, n)).asKeyValueRange()) {
                auto& [top, next] = highest[gram];
                next = std::max(next, std::min(top, count));
                top = std::max(top, count);
            }
        }
        for (qsizetype i = 0; i < texts.size(); ++i) {
            double matched = 0;
            for (const auto& [gram, count] : own.at(i).asKeyValueRange()) {
                const auto [top, next] = highest.value(gram);
                matched += count == top ? next : count;
            }
            const auto total =
                static_cast<double>(std::max<qsizetype>(1, texts.at(i).size() - n + 1));
            scores[i] *= std::pow(std::max(matched, n == 1 ? 0 : 0.1) / total, 1.0 / orders);
        }
    }
    for (qsizetype i = 0; i < texts.size(); ++i) {
        const qsizetype length = std::max<qsizetype>(1, texts.at(i).size());
        std::pair closest{std::numeric_limits<qsizetype>::max(), length};
        for (qsizetype j = 0; j < texts.size(); ++j) {
            if (j != i)
                closest =
                    std::min(closest, {std::abs(texts.at(j).size() - length), texts.at(j).size()});
        }
        scores[i] *= std::exp(
            std::min(0.0, 1 - static_cast<double>(closest.second) / static_cast<double>(length)));
    }
    return meanOf(scores);
}

std::optional<double> compressionRatio(const QList<QStringList>& texts)
{
    constexpr int lengthPrefix = 4; // What qCompress puts before the zlib stream.
    QByteArray bytes;
    for (const QStringList& text : texts)
        bytes += text.join(' ').toUtf8() + '\n';
    if (bytes.isEmpty())
        return std::nullopt;
    return static_cast<double>(bytes.size())
           / static_cast<double>(qCompress(bytes, 9).size() - lengthPrefix);
}

double alignmentSimilarity(const QStringList& first, const QStringList& second)
{
    QList<int> matches(second.size() + 1);
    for (const QString& code : first) {
        const QList<int> before = matches;
        for (qsizetype j = 0; j < second.size(); ++j)
            matches[j + 1] =
                code == second.at(j) ? before.at(j) + 1 : std::max(before.at(j + 1), matches.at(j));
    }
    return matches.last()
           / static_cast<double>(std::max<qsizetype>({first.size(), second.size(), 1}));
}

} // namespace undertone
