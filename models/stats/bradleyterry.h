#pragma once

#include "stats/bootstrap.h"

namespace undertone {

/// Two players, by their numbers, on one item.
struct Match
{
    int first = 0;
    int second = 0;
    double points = 0; ///< The first's: 1, 0, or for a tie 0.5.
    qint64 cluster = 0;
};

/// The players in groups that have met, directly or through others. Ratings need a single group.
QList<QList<int>> groupsThatMet(const QList<Match>& matches, int players);

/// Bradley–Terry ratings by maximum likelihood, after half a win for each side of every pair that
/// met: 1000 + 400 log10(strength), centred on 1000. The players must form one group.
QList<double> bradleyTerry(const QList<Match>& matches, int players);

/// The same for each draw of the matches' clusters.
QList<QList<double>> bradleyTerryDraws(const QList<Match>& matches, int players,
                                       const Bootstrap& bootstrap);

/// Each player's expected percentage of wins against the others, taken equally.
QList<double> winRates(const QList<double>& ratings);

} // namespace undertone
