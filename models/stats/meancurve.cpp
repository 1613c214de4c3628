#include "stats/meancurve.h"

#include "stats/interval.h"

namespace undertone {

MeanCurve meanCurve(const QList<QList<double>>& curves)
{
    MeanCurve result;
    for (qsizetype turn = 0;; ++turn) {
        QList<double> values;
        int going = 0;
        for (const QList<double>& curve : curves) {
            if (!curve.isEmpty())
                values.append(curve.value(turn, curve.last()));
            going += turn < curve.size() ? 1 : 0;
        }
        if (going == 0)
            return result;
        result.means.append(meanOf(values).value_or(0));
        result.stillGoing.append(going);
    }
}

} // namespace undertone
