#pragma once

#include <QList>

#include <optional>

namespace undertone {

struct Interval
{
    double low = 0;
    double high = 0;
};

/// A score from 0 to 100. Observations with one cluster number are not independent.
struct Observation
{
    double value = 0;
    qint64 cluster = 0;
};

/// With fewer observations, the points are shown and no interval.
inline constexpr int fewestForInterval = 10;

std::optional<double> meanOf(const QList<double>& values);
std::optional<double> medianOf(QList<double> values);

/// The 95% interval of the mean: a cluster-robust t interval after adding one 0 and one 100,
/// clamped to the scale. The two added scores keep its coverage near a floor or a ceiling, where
/// a plain t interval and a percentile bootstrap are both too narrow.
std::optional<Interval> meanInterval(const QList<Observation>& observations,
                                     bool canBeNegative = false);

} // namespace undertone
