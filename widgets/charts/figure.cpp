#include "charts/figure.h"

#include "controls/controls.h"

#include <QChart>
#include <QGraphicsLayout>
#include <QLineSeries>
#include <QValueAxis>

namespace undertone {

namespace {

class TextItem : public QGraphicsRectItem
{
public:
    TextItem(const QRectF& rect, QString text, const QFont& font, const QColor& color, int flags)
        : QGraphicsRectItem(rect)
        , m_text(std::move(text))
        , m_font(font)
        , m_color(color)
        , m_flags(flags)
    {
    }

    void paint(QPainter* painter, const QStyleOptionGraphicsItem*, QWidget*) override
    {
        painter->setFont(m_font);
        painter->setPen(m_color);
        painter->drawText(rect(), m_flags | Qt::TextDontClip, m_text);
    }

    QPolygonF outline() const
    {
        const QRectF line = QFontMetricsF(m_font).boundingRect(rect(), m_flags, m_text);
        const double leading = m_font.pixelSize() / 8.0;
        return m_text.isEmpty() ? QPolygonF() : mapToScene(line.adjusted(0, leading, 0, -leading));
    }

private:
    QString m_text;
    QFont m_font;
    QColor m_color;
    int m_flags;
};

double wrappedHeight(const QString& text, const QFont& font, double width)
{
    return text.isEmpty() ? 0
                          : QFontMetricsF(font)
                                .boundingRect({0, 0, width, 0}, Qt::TextWordWrap, text)
                                .height();
}

} // namespace

double textWidth(const QString& text, const QFont& font)
{
    return QFontMetricsF(font).horizontalAdvance(text) + 2;
}

QRectF around(QPointF centre, double reach)
{
    return {centre - QPointF(reach, reach), QSizeF(2 * reach, 2 * reach)};
}

Figure::Figure()
{
    setScene(new QGraphicsScene(this));
    scene()->setItemIndexMethod(QGraphicsScene::NoIndex);
    setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setAlignment(Qt::AlignLeft | Qt::AlignTop);
    setInteractive(false);
    setFocusPolicy(Qt::TabFocus);
    setMinimumSize(240, 170);
    viewport()->setMouseTracking(true);
}

void Figure::setCaption(const Caption& caption)
{
    m_caption = caption;
    setAccessibleName(caption.title);
    setAccessibleDescription(caption.subtitle);
}

void Figure::redraw()
{
    arrangeAll(m_purpose == Purpose::Stage ? m_stageSize : viewport()->size());
}

QRectF Figure::arrangeAll(QSizeF size)
{
    scene()->clear();
    m_spots.clear();
    scene()->setSceneRect({{}, size});
    if (m_caption.title.isEmpty())
        return {};
    const bool inFile = m_purpose == Purpose::File;
    const double margin = inFile ? 24 : 8;
    QRectF body = QRectF({}, size).adjusted(margin, margin - 2, -margin, -margin);
    const auto addHeading = [&](const QString& text, const QFont& font, const QColor& color,
                                int flags) {
        const double height = wrappedHeight(flags == 0 ? "X" : text, font, body.width());
        addText({body.topLeft(), QSizeF(body.width(), height)}, text, font, color, flags);
        body.setTop(body.top() + height + 4);
    };
    if (isExporting() || hasHeadingOnScreen()) {
        if (m_purpose != Purpose::Stage)
            addHeading(m_caption.title, uiFont(inFile ? 18 : 15, QFont::DemiBold), colors().text,
                       0);
        addHeading(isExporting() ? m_caption.subtitle
                                 : QString(m_caption.subtitle + ' ' + m_caption.hint).trimmed(),
                   uiFont(12), colors().muted, Qt::TextWordWrap);
    }
    if (inFile) {
        const double height = wrappedHeight(m_caption.note, uiFont(11), body.width());
        addText({body.left(), body.bottom() - height, body.width(), height}, m_caption.note,
                uiFont(11), colors().muted, Qt::TextWordWrap);
        body.setBottom(body.bottom() - height - 10);
    }
    body.adjust(0, 6, 0, 0);
    if (const double least = leastBodyHeight(); least > 0 && !isExporting()) {
        // Later, since a new height would draw everything again in the middle of this.
        QMetaObject::invokeMethod(
            this, [this, height = qCeil(body.top() + least + margin)] { setMinimumHeight(height); },
            Qt::QueuedConnection);
        body.setHeight(std::max(body.height(), least));
    } else if (isExporting() && least > body.height() + 1) {
        return arrangeAll(size * (1 + (least - body.height()) / size.height()));
    }
    arrange(body);
    return body;
}

void Figure::addLegend(QRectF& body, const QList<LegendEntry>& entries)
{
    constexpr double sample = 42;
    constexpr double rowHeight = 21;
    const QFont font = uiFont(12);
    QList<QRectF> places;
    double widest = 0;
    for (const LegendEntry& entry : entries) {
        places.append({0, 0, sample + std::min(textWidth(entry.name, font), 190.0), rowHeight});
        widest = std::max(widest, places.last().width());
    }
    const double stacked = rowHeight * static_cast<double>(entries.size());
    const bool beside = body.width() - widest > 1.4 * body.height() && stacked < body.height();
    QPointF pen;
    for (QRectF& place : places) {
        if (pen.x() > 0 && (beside || pen.x() + place.width() > body.width()))
            pen = {0, pen.y() + rowHeight};
        place.moveTo(pen);
        pen.rx() += place.width() + 16;
    }
    const QPointF origin = beside ? QPointF(body.right() - widest, body.center().y() - stacked / 2)
                                  : QPointF(body.left(), body.bottom() - pen.y() - rowHeight + 4);
    if (beside)
        body.setRight(origin.x() - 12);
    else
        body.setBottom(origin.y() - 4);

    for (qsizetype i = 0; i < entries.size(); ++i) {
        const QRectF place = places.at(i).translated(origin);
        const SeriesStyle style(entries.at(i).respondent);
        const double y = place.center().y();
        scene()->addLine(place.left() + 1, y, place.left() + sample - 8, y, style.pen(2.2));
        addMarker(style, {place.left() + sample / 2 - 3.5, y}, 3.8);
        addText(place.adjusted(sample, 0, 0, 0), entries.at(i).name, font, colors().text,
                Qt::AlignVCenter);
    }
}

void Figure::addChart(QChart* chart, const QRectF& plot, const QRectF& ranges,
                      const QList<Line>& lines)
{
    scene()->addItem(chart);
    chart->legend()->hide();
    chart->setBackgroundVisible(false);
    chart->setMargins({});
    chart->layout()->setContentsMargins(0, 0, 0, 0);
    // On a polar chart the horizontal axis is the angular one.
    const auto addAxis = [chart](double from, double to, Qt::Alignment side) {
        auto* axis = new QValueAxis(chart);
        axis->setRange(from, to);
        axis->setVisible(false);
        chart->addAxis(axis, side);
        return axis;
    };
    QValueAxis* across = addAxis(ranges.left(), ranges.right(), Qt::AlignBottom);
    QValueAxis* up = addAxis(ranges.top(), ranges.bottom(), Qt::AlignLeft);
    chart->setGeometry(sceneRect());
    chart->setPlotArea(plot);
    for (const Line& line : lines) {
        auto* series = new QLineSeries(chart);
        series->append(line.points);
        series->setPen(line.pen);
        chart->addSeries(series);
        series->attachAxis(across);
        series->attachAxis(up);
    }
    chart->layout()->activate();
}

QGraphicsItem* Figure::addText(const QRectF& rect, const QString& text, const QFont& font,
                               const QColor& color, int flags)
{
    const bool wraps = (flags & Qt::TextWordWrap) != 0;
    auto* item = new TextItem(
        rect,
        wraps ? text
              : QFontMetricsF(font).elidedText(text.simplified(), Qt::ElideRight, rect.width()),
        font, color, flags);
    item->setZValue(2);
    scene()->addItem(item);
    return item;
}

void Figure::addMarker(const SeriesStyle& style, QPointF centre, double radius)
{
    scene()
        ->addPath(style.marker(centre, radius + 0.5), QPen(colors().card, 1), style.color)
        ->setZValue(3);
}

QGraphicsPathItem* Figure::addRoundedRect(const QRectF& rect, const QColor& fill, double radius)
{
    QPainterPath path;
    path.addRoundedRect(rect, radius, radius);
    return scene()->addPath(path, Qt::NoPen, fill);
}

void Figure::addSpot(const QRectF& rect, const QString& toolTip, const std::function<void()>& click)
{
    m_spots.append({.rect = rect, .toolTip = toolTip, .click = click});
}

const Figure::Spot* Figure::spotAt(QPointF point) const
{
    const auto distance = [&](const Spot& spot) {
        return QLineF(spot.rect.center(), point).length();
    };
    const Spot* nearest = nullptr;
    for (const Spot& spot : m_spots) {
        if (spot.rect.contains(point) && (!nearest || distance(spot) < distance(*nearest)))
            nearest = &spot;
    }
    if (nearest)
        return nearest;
    for (const Spot& spot : m_spots) {
        if (spot.outline.contains(point)
            && (!nearest || spot.rect.height() < nearest->rect.height()))
            nearest = &spot;
    }
    return nearest;
}

std::optional<QPoint> Figure::spotNamed(const QString& text) const
{
    const auto spot = std::ranges::find_if(
        m_spots, [&](const Spot& one) { return one.toolTip.startsWith(text); });
    return spot == m_spots.end() ? std::nullopt : std::optional(spot->rect.center().toPoint());
}

QList<QPolygonF> Figure::textOutlines() const
{
    QList<QPolygonF> outlines;
    for (const QGraphicsItem* item : scene()->items()) {
        if (const auto* text = dynamic_cast<const TextItem*>(item))
            outlines.append(text->outline());
    }
    return outlines;
}

void Figure::resizeEvent(QResizeEvent* event)
{
    QGraphicsView::resizeEvent(event);
    redraw();
}

} // namespace undertone
