#pragma once

#include <QList>

namespace undertone {

struct MeanCurve
{
    QList<double> means{};
    QList<int> stillGoing{};
};

/// The mean at each turn, with a finished curve's last value carried forward. Averaging only those
/// still going would flatter a model whose worst conversations end early.
MeanCurve meanCurve(const QList<QList<double>>& curves);

} // namespace undertone
