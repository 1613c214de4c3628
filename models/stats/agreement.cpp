#include "stats/agreement.h"

#include "stats/resample.h"

#include <QSet>

#include <numeric>

namespace undertone {

namespace {

using Counts = std::vector<double>;

/// Each unit's labels in rising order, or with `byRater`, in the raters' order.
Tally tallyOf(const RatingTable& table, size_t fewestLabels, bool byRater = false)
{
    QList<std::pair<Tally::Pattern, qint64>> units;
    for (qsizetype i = 0; i < table.rows.size(); ++i) {
        Tally::Pattern labels(table.rows.at(i).begin(), table.rows.at(i).end());
        std::erase(labels, RatingTable::missing);
        if (!byRater)
            std::ranges::sort(labels);
        if (labels.size() >= fewestLabels)
            units.append({labels, table.clusters.at(i)});
    }
    return Tally(units);
}

Estimate estimated(Estimate estimate, const Tally& tally, const Tally::Statistic& statistic,
                   double least = -1)
{
    if (estimate.gap != Estimate::None)
        return estimate;
    estimate.value = statistic(tally.counts());
    estimate.clusters = tally.clusters();
    if (estimate.value)
        estimate.interval = tally.interval(statistic, least);
    else
        estimate.gap = Estimate::NoVariation;
    return estimate;
}

double dot(const Counts& first, const Counts& second)
{
    return std::transform_reduce(first.begin(), first.end(), second.begin(), 0.0);
}

double sumOf(const Counts& counts)
{
    return std::reduce(counts.begin(), counts.end());
}

/// One less the ratio of observed to expected disagreement.
std::optional<double> beyondChance(double observed, double expected)
{
    return expected > 1e-12 ? std::optional(1 - observed / expected) : std::nullopt;
}

/// For each pattern, the mean distance between two of its labels; 0 where it has only one.
Counts meanDistances(const Tally& tally, const std::function<double(int, int)>& distance)
{
    Counts means;
    for (const Tally::Pattern& labels : tally.patterns()) {
        double sum = 0;
        for (const int first : labels) {
            for (const int second : labels)
                sum += distance(first, second);
        }
        means.push_back(
            labels.size() < 2 ? 0 : sum / static_cast<double>(labels.size() * (labels.size() - 1)));
    }
    return means;
}

double differs(int first, int second)
{
    return first == second ? 0 : 1;
}

/// How often each category was used; with `byUnit`, each unit's labels count as one in all.
Counts marginsOf(const RatingTable& table, const Tally& tally, const Counts& counts, bool byUnit)
{
    Counts margins(table.scale.size());
    for (size_t i = 0; i < counts.size(); ++i) {
        const Tally::Pattern& labels = tally.patterns()[i];
        const double weight = byUnit ? counts[i] / static_cast<double>(labels.size()) : counts[i];
        for (const int label : labels)
            margins[label] += weight;
    }
    return margins;
}

/// Passonneau (2006): Jaccard's overlap, discounted by a third where one set holds the other and by
/// two thirds where they only cross.
double masiDistance(const QStringList& first, const QStringList& second)
{
    const auto both =
        std::ranges::count_if(first, [&](const QString& code) { return second.contains(code); });
    if (both == first.size() && both == second.size())
        return 0;
    const double monotonicity = both == std::min(first.size(), second.size()) ? 2.0 / 3 : 1.0 / 3;
    return 1
           - monotonicity * static_cast<double>(both)
                 / static_cast<double>(first.size() + second.size() - both);
}

/// Alpha where the distance is a squared difference, so that both disagreements are variances. The
/// ordinal distance is that between mid-ranks.
std::optional<double> alphaOnScale(const RatingTable& table, const Tally& tally,
                                   const Counts& counts, bool ordinal)
{
    const Counts margins = marginsOf(table, tally, counts, false);
    Counts places(table.scale.begin(), table.scale.end());
    double total = 0;
    for (size_t i = 0; i < margins.size(); ++i) {
        places[i] = ordinal ? total + margins[i] / 2 : places[i];
        total += margins[i];
    }
    const double mean = dot(margins, places) / total;
    double spread = 0;
    for (size_t i = 0; i < margins.size(); ++i) {
        places[i] -= mean;
        spread += margins[i] * places[i] * places[i];
    }
    double within = 0;
    for (size_t i = 0; i < counts.size(); ++i) {
        const auto size = static_cast<double>(tally.patterns()[i].size());
        double sum = 0;
        double squares = 0;
        for (const int label : tally.patterns()[i]) {
            sum += places[label];
            squares += places[label] * places[label];
        }
        within += counts[i] * (size * squares - sum * sum) / (size - 1);
    }
    return beyondChance(within / total, spread / (total - 1));
}

} // namespace

RatingTable RatingTable::pair(qsizetype first, qsizetype second) const
{
    RatingTable table = *this;
    for (QList<int>& row : table.rows)
        row = {row.at(first), row.at(second)};
    return table;
}

Estimate footingOf(const RatingTable& table)
{
    Estimate estimate;
    QSet<int> used;
    for (const QList<int>& row : table.rows) {
        if (row.size() - row.count(RatingTable::missing) < 2)
            continue;
        ++estimate.units;
        for (const int label : row)
            used.insert(label);
    }
    used.remove(RatingTable::missing);
    if (used.size() < 2)
        estimate.gap = estimate.units == 0 ? Estimate::NoOverlap : Estimate::NoVariation;
    return estimate;
}

Estimate krippendorffAlpha(const RatingTable& table, Metric metric)
{
    const Tally tally = tallyOf(table, 2);
    if (metric == Metric::Ordinal || metric == Metric::Interval)
        return estimated(footingOf(table), tally, [&](const Counts& counts) {
            return alphaOnScale(table, tally, counts, metric == Metric::Ordinal);
        });

    // For each category, its distance to those before it.
    std::vector<Counts> distances(metric == Metric::Masi ? table.sets.size() : 0);
    for (size_t i = 0; i < distances.size(); ++i) {
        for (size_t j = 0; j < i; ++j)
            distances[i].push_back(masiDistance(table.sets.at(static_cast<qsizetype>(i)),
                                                table.sets.at(static_cast<qsizetype>(j))));
    }
    Counts within = meanDistances(tally, [&](int a, int b) {
        return a == b || distances.empty() ? differs(a, b)
                                           : distances[std::max(a, b)][std::min(a, b)];
    });
    for (size_t i = 0; i < within.size(); ++i)
        within[i] *= static_cast<double>(tally.patterns()[i].size());
    return estimated(footingOf(table), tally, [&](const Counts& counts) {
        const Counts margins = marginsOf(table, tally, counts, false);
        const double total = sumOf(margins);
        double between = distances.empty() ? total * total - dot(margins, margins) : 0;
        for (size_t i = 0; i < distances.size(); ++i)
            between += margins[i] == 0 ? 0 : 2 * margins[i] * dot(distances[i], margins);
        return beyondChance(dot(counts, within), between / (total - 1));
    });
}

Estimate percentAgreement(const RatingTable& table)
{
    const Tally tally = tallyOf(table, 2);
    const Counts disagreement = meanDistances(tally, differs);
    return estimated(
        footingOf(table), tally,
        [&](const Counts& counts) { return 1 - dot(counts, disagreement) / sumOf(counts); }, 0);
}

Estimate gwetAc1(const RatingTable& table)
{
    const Tally tally = tallyOf(table, 1);
    const Counts disagreement = meanDistances(tally, differs);
    Counts pairable;
    for (const Tally::Pattern& labels : tally.patterns())
        pairable.push_back(labels.size() > 1 ? 1 : 0);
    const auto used = static_cast<double>(std::ranges::count_if(
        marginsOf(table, tally, tally.counts(), true), [](double margin) { return margin > 0; }));
    return estimated(footingOf(table), tally, [&](const Counts& counts) {
        const Counts margins = marginsOf(table, tally, counts, true);
        const double chance = (1 - dot(margins, margins) / std::pow(sumOf(counts), 2)) / (used - 1);
        const double units = dot(counts, pairable);
        return units == 0 ? std::nullopt
                          : beyondChance(dot(counts, disagreement) / units, 1 - chance);
    });
}

Estimate fleissKappa(const RatingTable& table)
{
    const Tally tally = tallyOf(table, 2);
    Estimate footing = footingOf(table);
    if (footing.gap == Estimate::None
        && std::ranges::any_of(tally.patterns(), [&](const Tally::Pattern& labels) {
               return labels.size() != tally.patterns().front().size();
           }))
        footing.gap = Estimate::UnevenRaters;
    const Counts disagreement = meanDistances(tally, differs);
    return estimated(footing, tally, [&](const Counts& counts) {
        const Counts margins = marginsOf(table, tally, counts, true);
        const double units = sumOf(counts);
        return beyondChance(dot(counts, disagreement) / units,
                            1 - dot(margins, margins) / (units * units));
    });
}

Estimate cohenKappa(const RatingTable& table, bool quadratic)
{
    const Tally tally = tallyOf(table, 2, true);
    const Counts places(table.scale.begin(), table.scale.end());
    const Counts disagreement = meanDistances(tally, [&](int a, int b) {
        return quadratic ? std::pow(places[a] - places[b], 2) : differs(a, b);
    });
    return estimated(footingOf(table), tally, [&](const Counts& counts) {
        const double units = sumOf(counts);
        Counts first(places.size());
        Counts second(places.size());
        for (size_t i = 0; i < counts.size(); ++i) {
            first[tally.patterns()[i].front()] += counts[i] / units;
            second[tally.patterns()[i].back()] += counts[i] / units;
        }
        const double firstMean = dot(first, places);
        const double secondMean = dot(second, places);
        double squaredGap = std::pow(firstMean - secondMean, 2);
        for (size_t i = 0; i < places.size(); ++i)
            squaredGap += first[i] * std::pow(places[i] - firstMean, 2)
                          + second[i] * std::pow(places[i] - secondMean, 2);
        return beyondChance(dot(counts, disagreement) / units,
                            quadratic ? squaredGap : 1 - dot(first, second));
    });
}

Estimate spanF1(const QList<SpanOverlap>& units)
{
    QList<std::pair<Tally::Pattern, qint64>> patterns;
    for (const SpanOverlap& unit : units)
        patterns.append({{unit.shared, unit.marked}, unit.cluster});
    const Tally tally(patterns);
    return estimated(
        {.gap = units.isEmpty() ? Estimate::NoOverlap : Estimate::None,
         .units = static_cast<int>(units.size())},
        tally,
        [&](const Counts& counts) {
            double shared = 0;
            double marked = 0;
            for (size_t i = 0; i < counts.size(); ++i) {
                shared += counts[i] * tally.patterns()[i].front();
                marked += counts[i] * tally.patterns()[i].back();
            }
            return marked == 0 ? std::nullopt : std::optional(2 * shared / marked);
        },
        0);
}

} // namespace undertone
