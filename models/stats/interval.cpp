#include "stats/interval.h"

#include <boost/math/distributions/students_t.hpp>

#include <QHash>
#include <cmath>
#include <numbers>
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

std::optional<Interval> meanInterval(const QList<Observation>& observations, const Scale& scale)
{
    if (observations.size() < fewestForInterval)
        return std::nullopt;

    const auto count = static_cast<double>(observations.size() + 2);
    double mean = (scale.least + scale.most) / count;
    for (const Observation& observation : observations)
        mean += observation.value / count;

    // In order of first appearance, which unlike the clusters' numbers is the same in every
    // process.
    QHash<qint64, size_t> places;
    places.reserve(observations.size());
    std::vector<double> residuals;
    for (const Observation& observation : observations) {
        size_t& number = places[observation.cluster];
        if (number == 0) {
            residuals.push_back(0);
            number = residuals.size();
        }
        residuals[number - 1] += observation.value - mean;
    }
    // The two added scores are clusters of their own.
    double squares = std::pow(scale.least - mean, 2) + std::pow(scale.most - mean, 2);
    for (const double residual : residuals)
        squares += residual * residual;

    // The CR1 sandwich estimator, with G − 1 degrees of freedom. With one observation in each
    // cluster it is the usual s / √n.
    const auto clusters = static_cast<double>(residuals.size() + 2);
    const double error = std::sqrt(squares * clusters / (clusters - 1)) / count;
    const double t = boost::math::quantile(boost::math::students_t(clusters - 1), 0.975);
    return Interval{.low =
                        scale.hasFloor ? std::max(scale.least, mean - t * error) : mean - t * error,
                    .high = std::min(scale.most, mean + t * error)};
}

double impliedP(double estimate, const Interval& interval)
{
    const double margin = estimate > 0 ? estimate - interval.low : interval.high - estimate;
    return margin <= 0 ? 1
                       : std::erfc(1.959964 * std::abs(estimate) / margin / std::numbers::sqrt2);
}

} // namespace undertone
