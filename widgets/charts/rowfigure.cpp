#include "charts/rowfigure.h"

#include "theme/theme.h"

#include <QGraphicsPathItem>

namespace undertone {

namespace {

constexpr double leastLane = 17;
constexpr double twoLines = 28; ///< A lane in which a name can wrap.
constexpr double axisRoom = 36;
constexpr double keyRoom = 24;

} // namespace

QList<RowFigure::Entry> RowFigure::entries() const
{
    QList<Entry> entries;
    QString section;
    for (int row = 0; row < rowCount(); ++row) {
        const QString name = report().text(row, chart().label);
        if (chart().kind == Chart::Kind::Tally) {
            const auto known = std::ranges::find(entries, name, &Entry::name);
            ++(known == entries.end()
                   ? entries.emplace_back(Entry{.name = name, .row = row, .parts = {0}})
                   : *known)
                  .parts[0];
            continue;
        }
        if (const QString own = report().text(row, chart().section);
            std::exchange(section, own) != own)
            entries.append({.name = own});
        Entry entry{.name = name, .remark = report().text(row, chart().remark), .row = row};
        for (const QString& part : chart().parts)
            entry.parts << report().number(row, part).value_or(0);
        entries.append(entry);
    }
    return entries;
}

std::optional<double> RowFigure::mostBodyHeight() const
{
    return leastBodyHeight() + 12 * static_cast<double>(entries().size());
}

double RowFigure::leastBodyHeight() const
{
    const bool hasLongNames = std::ranges::any_of(entries(), [](const Entry& entry) {
        return entry.name.size() > 24 && entry.name.contains(' ');
    });
    return (hasLongNames && isExporting() && entries().size() <= 20 ? twoLines : leastLane)
               * static_cast<double>(entries().size())
           + axisRoom + (chart().parts.size() > 1 ? keyRoom : 0);
}

QColor RowFigure::partColor(qsizetype part) const
{
    const QString& key = chart().parts.at(part);
    if (key == "between" || key == "unanswered")
        return tinted(colors().muted, 0.28);
    // The first part is what went well, and the others take the colours that stand furthest from
    // its.
    const auto greys = chart().parts.first(part).count("between");
    return categoryColor(QList<int>{0, 1, 4, 3, 5}.value(part - greys));
}

void RowFigure::addPartsKey(QRectF& body)
{
    double x = body.left();
    for (qsizetype part = 0; part < chart().parts.size(); ++part) {
        const QString name = report().column(chart().parts.at(part)).title;
        const double width = textWidth(name, uiFont(12));
        addRoundedRect({x, body.top() + 3, 11, 11}, partColor(part), 2);
        addText({x + 16, body.top(), width, 17}, name, uiFont(12), colors().text, Qt::AlignVCenter);
        x += width + 32;
    }
    body.setTop(body.top() + keyRoom);
}

void RowFigure::arrange(QRectF body)
{
    const QList<Entry> lines = entries();
    if (lines.isEmpty())
        return;
    const bool dots = chart().kind == Chart::Kind::Dots;
    if (chart().parts.size() > 1)
        addPartsKey(body);

    QList<double> values =
        dots ? numbersIn({chart().value, "low", "high", chart().tick}) : QList<double>{0};
    if (chart().reference)
        values << *chart().reference;
    double names = 0;
    double remarks = 0;
    for (const Entry& entry : lines) {
        names = std::max(names, textWidth(entry.name, uiFont(12, entry.row < 0 ? QFont::DemiBold
                                                                               : QFont::Medium)));
        remarks = std::max(remarks,
                           entry.remark.isEmpty() ? 0 : textWidth(entry.remark, uiFont(12)) + 16);
        if (!dots)
            values << std::accumulate(entry.parts.begin(), entry.parts.end(), 0.0);
    }

    remarks = std::min(remarks, body.width() * 0.3);
    // On screen, a long list scrolls its lower axis out of sight.
    const bool isLong = lines.size() > 12 && !isExporting();
    body.setTop(body.top() + (isLong ? 18 : 0));
    const double lane = std::min((body.height() - axisRoom) / static_cast<double>(lines.size()),
                                 isExporting() ? 72.0 : 46.0);
    names =
        std::min(names, body.width() * (lane >= twoLines - 1 && body.width() < 400 ? 0.33 : 0.42));
    const QRectF plot(body.left() + names + 18, body.top(), body.width() - names - remarks - 34,
                      lane * static_cast<double>(lines.size()));
    const bool fillsBars = !dots && chart().parts.size() > 1 && !chart().range;
    std::optional<Chart::Range> range = chart().range;
    if (fillsBars)
        range = {0, std::max(1.0, std::ranges::max(values))};
    // A narrow plot has no room to run on to round numbers.
    if (!range && dots && plot.width() < 300 && !values.isEmpty()) {
        if (const auto [least, most] = std::ranges::minmax(values); least < most)
            range = {least - (most - least) / 25, most + (most - least) / 25};
    }
    const AxisScale scale(values, range, plot.width() < 300 ? 5 : 7);
    addGrid(plot, scale, false);
    if (isLong)
        addGrid({plot.left(), plot.top() - 24, plot.width(), 0}, scale, false);
    if (dots)
        addText(
            {plot.left() - remarks - 16, plot.bottom() + 21, plot.width() + 2 * (remarks + 16), 16},
            chart().valueTitle.isEmpty() ? report().column(chart().value).title
                                         : chart().valueTitle,
            uiFont(12), colors().muted, Qt::AlignHCenter);
    if (const auto reference = chart().reference) {
        const double x = plot.left() + plot.width() * scale.fraction(*reference);
        addDashes({x, plot.top(), x, plot.bottom()});
    }

    for (double top = plot.top(); const Entry& entry : lines) {
        const QRectF own(plot.left(), std::exchange(top, top + lane), plot.width(), lane);
        const QRectF whole(body.left(), own.top(), body.width(), lane);
        if (entry.row < 0) {
            addRoundedRect(whole.adjusted(-4, lane > 24 ? lane / 2 - 11 : 1, 4,
                                          lane > 24 ? 11 - lane / 2 : -1),
                           colors().field, 5)
                ->setZValue(-2);
            addText({whole.topLeft(), QSizeF(names + 16, lane)}, entry.name,
                    uiFont(12, QFont::DemiBold), colors().muted, Qt::AlignVCenter);
            continue;
        }
        const bool wraps = lane >= twoLines - 1 && entry.name.contains(' ')
                           && textWidth(entry.name, uiFont(12)) < 1.9 * names;
        const bool overall = report().value(entry.row, chart().label) == "all";
        addText({whole.topLeft(), QSizeF(names + 8, lane)}, entry.name,
                uiFont(12, overall ? QFont::DemiBold : QFont::Normal), colors().text,
                Qt::AlignVCenter | (wraps ? Qt::TextWordWrap : 0));
        const QJsonValue remark = report().value(entry.row, chart().remark);
        const bool decided = remark == "better" || remark == "worse";
        addText({plot.right() + 18, own.top(), remarks, lane}, entry.remark,
                uiFont(12, decided ? QFont::DemiBold : QFont::Normal),
                decided ? colors().text : colors().muted, Qt::AlignVCenter);
        dots ? addDot(entry.row, own, scale) : addBar(entry, own, scale);
        if (chart().kind != Chart::Kind::Tally)
            addRowSpot(entry.row, whole);
    }
}

void RowFigure::addDot(int row, const QRectF& lane, const AxisScale& scale)
{
    const auto at = [&](double value) {
        return QPointF(lane.left() + lane.width() * scale.fraction(value), lane.center().y());
    };
    if (const auto tick = report().number(row, chart().tick))
        scene()->addLine({at(*tick) - QPointF(0, 6), at(*tick) + QPointF(0, 6)},
                         QPen(colors().muted, 1.6));
    if (const auto low = report().number(row, "low"))
        scene()->addLine({at(*low), at(report().number(row, "high").value_or(*low))},
                         QPen(colorOf(row), 2, Qt::SolidLine, Qt::RoundCap));
    const std::optional<double> value = report().number(row, chart().value);
    if (value && report().column("low").key.isEmpty()) // A stem, where no interval can be mistaken
                                                       // for it.
        scene()->addLine({at(0), at(*value)},
                         QPen(tinted(colorOf(row), 0.3), 3, Qt::SolidLine, Qt::FlatCap));
    if (value)
        addPoint(row, at(*value));
    else
        addText(lane, tr("not measured"), uiFont(11), colors().muted, Qt::AlignCenter);
}

void RowFigure::addBar(const Entry& entry, const QRectF& lane, const AxisScale& scale)
{
    const double height = std::min(lane.height() - 3, 24.0);
    double total = 0;
    for (qsizetype part = 0; part < entry.parts.size(); ++part) {
        const double left = lane.left() + lane.width() * scale.fraction(total);
        total += entry.parts.at(part);
        const QRectF bar(left, lane.center().y() - height / 2,
                         lane.left() + lane.width() * scale.fraction(total) - left, height);
        const QColor fill = entry.parts.size() > 1 ? partColor(part) : colorOf(entry.row);
        scene()->addRect(bar, QPen(colors().card, 1), fill);
        const QString text = numberText(entry.parts.at(part), 0);
        if (textWidth(text, uiFont(11)) + 2 < bar.width())
            addText(bar, text, uiFont(11, QFont::Medium), inkOn(fill), Qt::AlignCenter);
        else if (entry.parts.size() == 1)
            addText({bar.right() + 4, bar.top(), 40, height}, text, uiFont(11), colors().text,
                    Qt::AlignVCenter);
    }
}

} // namespace undertone
