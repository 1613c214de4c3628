#include "stats/correlation.h"

#include "stats/bootstrap.h"

#include <boost/math/statistics/univariate_statistics.hpp>

namespace undertone {

namespace {

template <typename Weight>
std::optional<double> weightedPearson(const QList<double>& x, const QList<double>& y,
                                      const Weight& weightOf)
{
    double n = 0, sumX = 0, sumY = 0, squaresX = 0, squaresY = 0, products = 0;
    for (qsizetype i = 0; i < x.size(); ++i) {
        const double weight = weightOf(i);
        n += weight;
        sumX += weight * x.at(i);
        sumY += weight * y.at(i);
    }
    for (qsizetype i = 0; i < x.size(); ++i) {
        const double dx = x.at(i) - sumX / n;
        const double dy = y.at(i) - sumY / n;
        squaresX += weightOf(i) * dx * dx;
        squaresY += weightOf(i) * dy * dy;
        products += weightOf(i) * dx * dy;
    }
    if (n < 3 || squaresX < 1e-12 || squaresY < 1e-12)
        return std::nullopt;
    return std::clamp(products / std::sqrt(squaresX * squaresY), -1.0, 1.0);
}

} // namespace

std::optional<double> pearson(const QList<double>& x, const QList<double>& y)
{
    return weightedPearson(x, y, [](qsizetype) { return 1.0; });
}

std::optional<double> spearman(const QList<double>& x, const QList<double>& y)
{
    return pearson(ranksOf(x), ranksOf(y));
}

std::optional<Interval> pearsonInterval(const QList<double>& x, const QList<double>& y,
                                        const QList<qint64>& clusters)
{
    const Bootstrap bootstrap(clusters);
    if (bootstrap.size() < fewestForInterval)
        return std::nullopt;
    QList<size_t> places;
    for (const qint64 cluster : clusters)
        places.append(bootstrap.placeOf(cluster));
    QList<double> draws;
    bootstrap.forEachDraw([&](const Weights& weights) {
        if (const auto r =
                weightedPearson(x, y, [&](qsizetype i) { return weights[places.at(i)]; }))
            draws.append(*r);
    });
    return percentileInterval(draws);
}

QList<double> ranksOf(const QList<double>& values)
{
    QList<double> ranks;
    for (const double value : values) {
        const auto higher =
            std::ranges::count_if(values, [&](double other) { return other > value + 1e-9; });
        const auto noLower =
            std::ranges::count_if(values, [&](double other) { return other >= value - 1e-9; });
        ranks.append(static_cast<double>(higher + 1 + noLower) / 2);
    }
    return ranks;
}

std::optional<double> cronbachAlpha(const QList<QList<double>>& table)
{
    using boost::math::statistics::variance;
    const qsizetype items = table.value(0).size();
    if (items < 2)
        return std::nullopt;
    std::vector<double> totals(table.size());
    double apart = 0;
    for (qsizetype item = 0; item < items; ++item) {
        std::vector<double> column;
        for (const QList<double>& row : table) {
            totals[column.size()] += row.at(item);
            column.push_back(row.at(item));
        }
        apart += variance(column);
    }
    if (variance(totals) < 1e-12)
        return std::nullopt;
    return static_cast<double>(items) / static_cast<double>(items - 1)
           * (1 - apart / variance(totals));
}

} // namespace undertone
