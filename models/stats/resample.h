#pragma once

#include "stats/interval.h"

#include <functional>
#include <map>
#include <vector>

namespace undertone {

/// Units counted by what was observed in them. Most units look alike, so a statistic that works
/// from these counts can be recomputed thousands of times in a moment.
class Tally
{
public:
    using Pattern = std::vector<int>;

    /// Takes how many units have each of patterns(). Nothing where it is undefined.
    using Statistic = std::function<std::optional<double>(const std::vector<double>& counts)>;

    /// Units with one cluster number are drawn together.
    explicit Tally(const QList<std::pair<Pattern, qint64>>& units);

    const std::vector<Pattern>& patterns() const { return m_patterns; }
    const std::vector<double>& counts() const { return m_counts; }

    int clusters() const { return m_clusters; }

    /// With fewer clusters than this, an interval is widened.
    static constexpr int fewestForPercentiles = 30;

    /// The 95% interval from 2,000 draws of clusters, the same for any order of units, of a
    /// statistic that runs from `least` to 1. Nothing for a single cluster, or if most draws leave
    /// the statistic undefined.
    std::optional<Interval> interval(const Statistic& statistic, double least) const;

private:
    std::vector<Pattern> m_patterns;
    std::vector<double> m_counts;
    std::map<std::vector<size_t>, int> m_kinds; ///< Clusters, counted by their units' patterns.
    int m_clusters = 0;
};

} // namespace undertone
