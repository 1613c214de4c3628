#pragma once

#include "charts/scorefigure.h"

namespace undertone {

/// Scores by dimension or temperament, as dots with their intervals.
class DotFigure : public ScoreFigure
{
    Q_OBJECT

protected:
    Caption captionFor(const Comparison& comparison) const override;
    void arrange(QRectF body) override;
    double leastBodyHeight() const override;

private:
    void addRow(const QString& group, const QRectF& row, const QRectF& plot);
};

} // namespace undertone
