#include "charts/flowfigure.h"

#include "theme/theme.h"

#include <QGraphicsPathItem>

#include <numeric>

namespace undertone {

namespace {

constexpr double barWidth = 10;
constexpr double barGap = 16; ///< It leaves room for a name beside even the thinnest bar.

} // namespace

double FlowFigure::leastBodyHeight() const
{
    return barGap
               * static_cast<double>(
                   std::max(namesIn(chart().label).size(), namesIn(chart().series).size()))
           + 150;
}

double FlowFigure::totalOf(const QString& column, const QString& name) const
{
    double total = 0;
    for (int row = 0; row < rowCount(); ++row)
        total += report().text(row, column) == name
                     ? report().number(row, chart().value).value_or(0)
                     : 0;
    return total;
}

QHash<QString, double> FlowFigure::addSide(const QString& column, const QRectF& flow, double scale,
                                           bool isLeft)
{
    const QStringList names = namesIn(column);
    const QList<double> counts = numbersIn({chart().value});
    const double spare = flow.height() - scale * std::accumulate(counts.begin(), counts.end(), 0.0);
    const double gap = names.size() > 1 ? spare / static_cast<double>(names.size() - 1) : 0;
    const double room = flow.width() * 0.45;
    const int side = isLeft ? Qt::AlignRight : Qt::AlignLeft;
    const double textLeft =
        isLeft ? flow.left() - barWidth - 8 - room : flow.right() + barWidth + 8;
    addText({textLeft, flow.top() - 26, room, 16},
            isLeft ? chart().acrossTitle : tr("Then: %1").arg(chart().valueTitle),
            uiFont(11, QFont::DemiBold), colors().muted, side);
    QHash<QString, double> tops;
    for (double top = flow.top(); const QString& name : names) {
        const double total = totalOf(column, name);
        tops.insert(name, top);
        addRoundedRect({isLeft ? flow.left() - barWidth : flow.right(), top, barWidth,
                        std::max(total * scale, 1.0)},
                       colors().muted, 2);
        addText({textLeft, top + total * scale / 2 - 8, room, 16},
                tr("%1 (%2)").arg(name, numberText(total, 0)), uiFont(12), colors().text,
                side | Qt::AlignVCenter);
        top += total * scale + gap;
    }
    return tops;
}

void FlowFigure::arrange(QRectF body)
{
    const QList<double> counts = numbersIn({chart().value});
    const double total = std::accumulate(counts.begin(), counts.end(), 0.0);
    if (total == 0)
        return;
    const QRectF flow = body.adjusted(body.width() / 4, 28, -body.width() / 4, -8);
    const double scale =
        std::max(flow.height()
                     - barGap
                           * static_cast<double>(std::max(namesIn(chart().label).size(),
                                                          namesIn(chart().series).size())
                                                 - 1),
                 20.0)
        / total;
    QHash<QString, double> lefts = addSide(chart().label, flow, scale, true);
    QHash<QString, double> rights = addSide(chart().series, flow, scale, false);
    for (int row = 0; row < rowCount(); ++row) {
        const double width = scale * report().number(row, chart().value).value_or(0);
        if (width == 0)
            continue;
        const double from = std::exchange(lefts[report().text(row, chart().label)],
                                          lefts.value(report().text(row, chart().label)) + width);
        const double to = std::exchange(rights[report().text(row, chart().series)],
                                        rights.value(report().text(row, chart().series)) + width);
        const double middle = flow.center().x();
        QPainterPath ribbon({flow.left(), from});
        ribbon.cubicTo(middle, from, middle, to, flow.right(), to);
        ribbon.lineTo(flow.right(), to + width);
        ribbon.cubicTo(middle, to + width, middle, from + width, flow.left(), from + width);
        ribbon.closeSubpath();
        const QJsonValue verdict = report().value(row, chart().tick);
        const bool isClear = verdict != "unclear";
        QColor fill = isClear ? categoryColor(verdict == "more" ? 0 : 1) : colors().faint;
        fill.setAlpha(isClear ? 170 : 90);
        scene()->addPath(ribbon, QPen(colors().card, 0.5), fill)->setZValue(isClear ? 1 : 0);
        const QRectF start(flow.left(), from, flow.width() / 5, width);
        if (isClear && width >= 13)
            addText(
                start.adjusted(6, 0, 0, 0),
                QLocale().toString(100 * report().number(row, "probability").value_or(0), 'f', 0)
                    + '%',
                uiFont(11, QFont::DemiBold), inkOn(fill), Qt::AlignVCenter)
                ->setZValue(2);
        addRowSpot(row, start.adjusted(0, -1, 0, 1));
        setOutlineOfLastSpot(ribbon);
    }
}

} // namespace undertone
