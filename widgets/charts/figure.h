#pragma once

#include "common/theme.h"

#include <QGraphicsView>

#include <functional>

class QChart;

namespace undertone {

/// A chart with its heading and legend, the same on screen and in a file. A subclass says where
/// everything goes in arrange(), which is called afresh for each size and each change of data.
class Figure : public QGraphicsView
{
    Q_OBJECT

public:
    struct Caption
    {
        QString title{};
        QString subtitle{};
        QString hint{}; ///< What a click does. Only on screen.
        QString note{}; ///< The data, method and origin. Only in a file.
    };

    /// Writes .png, .svg or .pdf. Type and lines grow with the size, so any size is legible.
    void save(const QString& path, QSize size);

    /// The centre of the clickable place whose tooltip starts with this text.
    std::optional<QPoint> spotNamed(const QString& text) const;

    /// Where each piece of text stands, for checking that none overlap.
    QList<QPolygonF> textOutlines() const;

protected:
    struct LegendEntry
    {
        QString name{};
        qint64 respondent = 0;
    };

    /// A line for Qt Charts to draw, in the chart's own units.
    struct Line
    {
        QList<QPointF> points{};
        QPen pen{};
    };

    Figure();

    void setCaption(const Caption& caption);
    bool isExporting() const { return m_exporting; }
    /// Arranges everything again.
    void redraw();

    virtual void arrange(QRectF body) = 0;

    /// The height under which labels would touch. A scroll area gives it on screen; in a file,
    /// everything is drawn smaller.
    virtual double leastBodyHeight() const { return 0; }

    /// Takes the room that it needs from the body's right side, or if that is narrow, its bottom.
    void addLegend(QRectF& body, const QList<LegendEntry>& entries);
    /// Gives the chart this plot area and these ranges, with no decoration of its own.
    void addChart(QChart* chart, const QRectF& plot, const QRectF& ranges,
                  const QList<Line>& lines);
    /// Wraps with Qt::TextWordWrap among the flags, and is elided otherwise.
    QGraphicsItem* addText(const QRectF& rect, const QString& text, const QFont& font,
                           const QColor& color, int flags);
    void addMarker(const SeriesStyle& style, QPointF centre, double radius = 4.2);
    QGraphicsPathItem* addRoundedRect(const QRectF& rect, const QColor& fill, double radius);
    /// Where places overlap, the one with the nearest centre wins. `click` may be empty.
    void addSpot(const QRectF& rect, const QString& toolTip, const std::function<void()>& click);

    void resizeEvent(QResizeEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    struct Spot
    {
        QRectF rect{};
        QString toolTip{};
        std::function<void()> click{};
    };

    void arrangeAll(QSizeF size);
    void paintInto(QPaintDevice& device, QSize size);
    const Spot* spotAt(QPoint point) const;

    Caption m_caption;
    QList<Spot> m_spots;
    bool m_exporting = false;
};

double textWidth(const QString& text, const QFont& font);
/// The square that reaches this far from a point.
QRectF around(QPointF centre, double reach);

} // namespace undertone
