#pragma once

#include "stats/interval.h"

#include <QHash>

#include <vector>

namespace undertone {

inline constexpr int bootstrapDraws = 2000;

/// How often each cluster is in a sample, by its place in Bootstrap's list.
using Weights = std::vector<double>;

/// Seeded draws of whole clusters. Statistics that share one Bootstrap are resampled together.
class Bootstrap
{
public:
    /// Two that must be independent of each other take different seeds.
    explicit Bootstrap(const QList<qint64>& clusters, quint32 seed = 1);

    size_t size() const { return static_cast<size_t>(m_places.size()); }
    size_t placeOf(qint64 cluster) const { return m_places.value(cluster); }

    /// Each cluster once: the data as they are.
    Weights whole() const { return Weights(size(), 1); }

    /// The same draws at every call.
    void forEachDraw(const std::function<void(const Weights&)>& use) const;

private:
    QHash<qint64, size_t> m_places;
    quint32 m_seed;
};

/// The middle 95%. Nothing if most draws gave no value.
std::optional<Interval> percentileInterval(QList<double> draws);

/// Two-sided, against zero.
double bootstrapP(const QList<double>& draws);

/// Holm's (1979) step-down correction, in the order given.
QList<double> holm(const QList<double>& ps);

inline constexpr double significance = 0.05;

} // namespace undertone
