#include "stats/resample.h"

#include "stats/bootstrap.h"

#include <boost/random/binomial_distribution.hpp>

#include <random>

namespace undertone {

Tally::Tally(const QList<std::pair<Pattern, qint64>>& units)
{
    std::map<Pattern, std::vector<qint64>> byPattern;
    for (const auto& [pattern, cluster] : units)
        byPattern[pattern].push_back(cluster);
    std::map<qint64, std::vector<size_t>> byCluster;
    for (const auto& [pattern, clusters] : byPattern) {
        for (const qint64 cluster : clusters)
            byCluster[cluster].push_back(m_patterns.size());
        m_patterns.push_back(pattern);
        m_counts.push_back(static_cast<double>(clusters.size()));
    }
    for (const auto& [cluster, members] : byCluster)
        ++m_kinds[members];
    m_clusters = static_cast<int>(byCluster.size());
}

std::optional<Interval> Tally::interval(const Statistic& statistic) const
{

    if (m_clusters < 2)
        return std::nullopt;
    std::mt19937 random(1);
    QList<double> values;
    std::vector<double> counts(m_counts.size());
    for (int draw = 0; draw < bootstrapDraws; ++draw) {
        // A multinomial draw, as one binomial after another. Boost's, unlike the standard
        // library's, gives the same numbers on every platform.
        std::ranges::fill(counts, 0);
        int toDraw = m_clusters;
        int toChooseFrom = m_clusters;
        for (const auto& [members, size] : m_kinds) {
            const int drawn = size == toChooseFrom
                                  ? toDraw
                                  : boost::random::binomial_distribution<>(
                                        toDraw, static_cast<double>(size) / toChooseFrom)(random);
            for (const size_t pattern : members)
                counts[pattern] += drawn;
            toDraw -= drawn;
            toChooseFrom -= size;
        }
        if (const auto value = statistic(counts))
            values.push_back(*value);
    }
    return percentileInterval(values);
}

} // namespace undertone
