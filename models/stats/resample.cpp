#include "stats/resample.h"

#include "stats/bootstrap.h"
#include "stats/twoway.h"

#include <boost/random/binomial_distribution.hpp>

#include <boost/math/distributions/students_t.hpp>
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

std::optional<Interval> Tally::interval(const Statistic& statistic, double least) const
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
    const std::optional<Interval> middle = percentileInterval(values);
    if (!middle || m_clusters >= fewestForPercentiles)
        return middle;

    // Draws from a few clusters vary less than new clusters would. Student's t allows for that.
    const double mean = meanOf(values).value_or(0);
    double squares = 0;
    for (const double value : std::as_const(values))
        squares += (value - mean) * (value - mean);
    const double margin =
        boost::math::quantile(boost::math::students_t(m_clusters - 1), 0.975)
        * std::sqrt(squares / static_cast<double>(values.size()) * m_clusters / (m_clusters - 1));
    const double estimate = statistic(m_counts).value_or(mean);
    return hullOf(*middle, Interval{.low = std::max(estimate - margin, least),
                                    .high = std::min(estimate + margin, 1.0)});
}

} // namespace undertone
