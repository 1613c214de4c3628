#pragma once

#include "charts/analysisfigure.h"

namespace undertone {

/// A point for each row, named where there are few enough for that.
class ScatterFigure : public AnalysisFigure
{
    Q_OBJECT

protected:
    void arrange(QRectF body) override;
    double leastBodyHeight() const override { return rowCount() > 12 ? 330 : 220; }

private:
    bool isFaint(int row) const { return report().value(row, chart().faint) == "published"; }
    void addNames(const QMap<int, QPointF>& points, const QRectF& plot);
};

/// A place for a label of this size near the point, inside the bounds and clear of what is taken.
std::optional<QRectF> freePlace(QPointF point, QSizeF size, const QRectF& bounds,
                                const QList<QRectF>& taken);

} // namespace undertone
