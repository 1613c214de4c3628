#pragma once

#include "charts/scorefigure.h"

namespace undertone {

/// The lines through one value an axis, as (axis, value). They close the loop at x = the number
/// of axes, and break at an axis without a value: a line across it would show one.
QList<QList<QPointF>> radarStretches(const QList<std::optional<double>>& values);

/// Scores by branch or by need: one radar for up to five respondents, or a small one for each.
class RadarFigure : public ScoreFigure
{
    Q_OBJECT

protected:
    Caption captionFor(const Comparison& comparison) const override;
    void arrange(QRectF body) override;

private:
    struct Web
    {
        QPointF centre{};
        double radius = 0;
        qsizetype axes = 0;
        int outermost = 100; ///< The score at the outer ring.

        QPointF at(double axis, double value) const;
        QList<int> rings() const;
    };

    void arrangeSmallMultiples(QRectF body);
    void addGrid(const Web& web, const QList<Comparison::Entry>& entries);
    void addAxisNames(const Web& web, double room, bool turned);
    void addBand(const Web& web, const Comparison::Entry& entry);
    void addRespondents(const Web& web, const QList<Comparison::Entry>& entries, bool small);

    QStringList m_axes; ///< Those that are drawn.
};

} // namespace undertone
