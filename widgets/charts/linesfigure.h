#pragma once

#include "charts/analysisfigure.h"

namespace undertone {

/// Lines with their intervals as bands: up to four together, or a small panel for each.
class LinesFigure : public AnalysisFigure
{
    Q_OBJECT

protected:
    void arrange(QRectF body) override;
    double leastBodyHeight() const override;

private:
    void addPanel(const QRectF& plot, const QStringList& shown, bool numberedBelow,
                  bool numberedBeside);
};

} // namespace undertone
