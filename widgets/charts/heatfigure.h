#pragma once

#include "charts/analysisfigure.h"

namespace undertone {

/// A matrix with a shaded cell for each row of the report.
class HeatFigure : public AnalysisFigure
{
    Q_OBJECT

protected:
    void arrange(QRectF body) override;
    double leastBodyHeight() const override;
    std::optional<double> mostBodyHeight() const override;

private:
    /// The headings down its side, and those along its top.
    std::pair<QStringList, QStringList> headings() const;
    QString headingOf(int row) const;
};

} // namespace undertone
