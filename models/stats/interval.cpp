#include "stats/interval.h"

#include <boost/math/distributions/students_t.hpp>

#include <map>
#include <numeric>

namespace undertone {

std::optional<double> meanOf(const QList<double>& values)
{
    if (values.isEmpty())
        return std::nullopt;
    return std::accumulate(values.begin(), values.end(), 0.0) / static_cast<double>(values.size());
}

std::optional<double> medianOf(QList<double> values)
{
    std::ranges::sort(values);
    return values.isEmpty()
               ? std::nullopt
               : std::optional((values.at(values.size() / 2) + values.at((values.size() - 1) / 2))
                               / 2);
}

std::optional<Interval> meanInterval(const QList<Observation>& observations, bool canBeNegative)
{
    if (observations.size() < fewestForInterval)
        return std::nullopt;

    const auto count = static_cast<double>(observations.size() + 2);
    double mean = 100 / count;
    for (const Observation& observation : observations)
        mean += observation.value / count;

    std::map<qint64, double> residuals;
    for (const Observation& observation : observations)
        residuals[observation.cluster] += observation.value - mean;
    // The added 0 and 100 are clusters of their own.
    double squares = mean * mean + (100 - mean) * (100 - mean);
    for (const auto& [cluster, residual] : residuals)
        squares += residual * residual;

    // The CR1 sandwich estimator, with G − 1 degrees of freedom. With one observation in each
    // cluster it is the usual s / √n.
    const auto clusters = static_cast<double>(residuals.size() + 2);
    const double error = std::sqrt(squares * clusters / (clusters - 1)) / count;
    const double t = boost::math::quantile(boost::math::students_t(clusters - 1), 0.975);
    return Interval{.low = canBeNegative ? mean - t * error : std::max(0.0, mean - t * error),
                    .high = std::min(100.0, mean + t * error)};
}

} // namespace undertone
