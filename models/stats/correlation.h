#pragma once

#include "stats/interval.h"

namespace undertone {

/// Nothing for fewer than three pairs, or where either side does not vary.
std::optional<double> pearson(const QList<double>& x, const QList<double>& y);
std::optional<double> spearman(const QList<double>& x, const QList<double>& y);

/// Of Pearson's r, by a bootstrap over the pairs' clusters.
std::optional<Interval> pearsonInterval(const QList<double>& x, const QList<double>& y,
                                        const QList<qint64>& clusters);

/// From 1 for the highest. Equal values share the mean of their places.
QList<double> ranksOf(const QList<double>& values);

/// Cronbach's alpha of a complete table, a row for each respondent. Nothing for fewer than two
/// items, or where the totals do not vary.
std::optional<double> cronbachAlpha(const QList<QList<double>>& table);

} // namespace undertone
