#pragma once

#include "charts/radarfigure.h"
#include "ui/analysisview.h"

namespace undertone {

/// The radar of branches, for an analysis of win rates.
class WinRateRadar : public RadarFigure
{
    Q_OBJECT

public:
    void setView(const AnalysisView& view);

protected:
    Caption captionFor(const Comparison& comparison) const override;
    ViewState evidenceOf(const Score& score) const override;
    QString unitsText(int count) const override { return tr("%Ln match(s)", nullptr, count); }
    double leastBodyHeight() const override { return 300; }

private:
    Analysis m_analysis;
};

} // namespace undertone
