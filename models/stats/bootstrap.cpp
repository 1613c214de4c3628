#include "stats/bootstrap.h"

#include <random>

namespace undertone {

Bootstrap::Bootstrap(const QList<qint64>& clusters, quint32 seed) : m_seed(seed)
{
    // In order of first appearance, which unlike their numbers is the same in every process.
    for (const qint64 cluster : clusters) {
        if (!m_places.contains(cluster))
            m_places.insert(cluster, size());
    }
}

void Bootstrap::forEachDraw(const std::function<void(const Weights&)>& use) const
{
    std::mt19937 random(m_seed);
    Weights weights(size());
    for (int draw = 0; draw < bootstrapDraws && !weights.empty(); ++draw) {
        std::ranges::fill(weights, 0);
        // The standard distributions differ between libraries; this does not.
        for (size_t i = 0; i < weights.size(); ++i)
            ++weights[(static_cast<quint64>(random()) * weights.size()) >> 32];
        use(weights);
    }
}

std::optional<Interval> percentileInterval(QList<double> draws)
{
    if (draws.size() < bootstrapDraws / 2)
        return std::nullopt;
    std::ranges::sort(draws);
    const qsizetype tail = draws.size() / 40;
    return Interval{.low = draws.at(tail), .high = draws.at(draws.size() - 1 - tail)};
}

double bootstrapP(const QList<double>& draws)
{
    const auto below = std::ranges::count_if(draws, [](double draw) { return draw <= 0; });
    const auto above = std::ranges::count_if(draws, [](double draw) { return draw >= 0; });
    return std::min(1.0, 2 * static_cast<double>(std::min(below, above) + 1)
                             / static_cast<double>(draws.size() + 1));
}

QList<double> holm(const QList<double>& ps)
{
    QList<qsizetype> order(ps.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](qsizetype i) { return ps.at(i); });
    QList<double> adjusted(ps.size());
    double floor = 0;
    for (auto left = static_cast<double>(ps.size()); const qsizetype i : std::as_const(order))
        adjusted[i] = floor = std::clamp(ps.at(i) * left--, floor, 1.0);
    return adjusted;
}

} // namespace undertone
