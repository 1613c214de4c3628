#pragma once

#include "charts/analysisfigure.h"

namespace undertone {

/// A line for each row: a dot with its interval, as in a forest plot, or a bar.
class RowFigure : public AnalysisFigure
{
    Q_OBJECT

protected:
    void arrange(QRectF body) override;
    double leastBodyHeight() const override;
    std::optional<double> mostBodyHeight() const override;

private:
    struct Entry
    {
        QString name{};
        QString remark{};
        int row = -1; ///< -1 for a section's heading.
        QList<double> parts{};
    };

    QList<Entry> entries() const;
    QColor partColor(qsizetype part) const;
    void addPartsKey(QRectF& body);
    void addDot(int row, const QRectF& lane, const AxisScale& scale);
    void addBar(const Entry& entry, const QRectF& lane, const AxisScale& scale);
};

} // namespace undertone
