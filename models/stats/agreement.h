#pragma once

#include "stats/interval.h"

#include <QStringList>

namespace undertone {

/// Units by raters. A cell is the number of a category, or `missing`.
struct RatingTable
{
    static constexpr int missing = -1;

    QList<QList<int>> rows{};
    QList<qint64> clusters{};  ///< Of each row.
    QList<double> scale{};     ///< Each category's place on the scale, rising.
    QList<QStringList> sets{}; ///< Each category's codes, where a label can have several.

    /// The same table with these two raters alone.
    RatingTable pair(qsizetype first, qsizetype second) const;
};

struct Estimate
{
    /// Why there is no value.
    enum Gap { None, NoOverlap, NoVariation, UnevenRaters, OneUnit, NoOrder };

    std::optional<double> value{};
    std::optional<Interval> interval{};
    Gap gap = None;
    int units = 0;    ///< With two or more labels.
    int clusters = 0; ///< How many the interval was drawn from.
};

enum class Metric { Nominal, Ordinal, Interval, Masi };

/// An estimate without a value, which has the table's count of units and any gap that leaves every
/// coefficient undefined.
Estimate footingOf(const RatingTable& table);

Estimate krippendorffAlpha(const RatingTable& table, Metric metric);

/// The mean share of agreeing pairs in a unit, from 0 to 1.
Estimate percentAgreement(const RatingTable& table);

/// Its prevalences include singly rated units, and its categories are those that were used.
Estimate gwetAc1(const RatingTable& table);
Estimate fleissKappa(const RatingTable& table);

/// Of a table with two raters.
Estimate cohenKappa(const RatingTable& table, bool quadratic);

/// Characters of one unit, over its pairs of raters: those that both marked alike, and the sum of
/// those that each marked.
struct SpanOverlap
{
    int shared = 0;
    int marked = 0;
    qint64 cluster = 0;
};

Estimate spanF1(const QList<SpanOverlap>& units);

} // namespace undertone
