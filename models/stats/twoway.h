#pragma once

#include "stats/interval.h"

namespace undertone {

/// One person's score on one item.
struct PersonScore
{
    qint64 person = 0;
    qint64 item = 0;
    qint64 cluster = 0;
    double value = 0;
};

/// The mean over items of each item's mean over people.
std::optional<double> meanOverItems(const QList<PersonScore>& scores);

/// Of that mean, by drawing people and clusters of items independently: Owen's (2007) pigeonhole
/// bootstrap, which errs on the wide side. Nothing under ten items.
std::optional<Interval> peopleAndItemsInterval(const QList<PersonScore>& scores);

/// The narrowest interval that holds both. A bootstrap alone is too narrow near a ceiling.
Interval hullOf(Interval first, const std::optional<Interval>& second);

/// Of the first sample's mean minus the second's, by drawing the clusters that they share.
std::optional<Interval> gapInterval(const QList<Observation>& first,
                                    const QList<Observation>& second);

} // namespace undertone
