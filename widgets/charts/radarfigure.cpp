#include "charts/radarfigure.h"

#include "domain/conversation/exchanges.h"

#include <QPolarChart>

#include <numbers>

namespace undertone {

namespace {

constexpr int mostOverlaid = 5;

/// An axis that nobody has is left out, so long as three remain to make a shape.
QStringList drawnAxes(const Comparison& comparison)
{
    const QStringList measured = comparison.measuredAxes();
    return measured.size() >= 3 ? measured : comparison.axes;
}

/// The centre is always 0, but low scores get a nearer outer ring. Everyone counts, shown or not,
/// so that the scale holds still as respondents are ticked.
int outerRing(const Comparison& comparison)
{
    double highest = comparison.conversations ? 100 : 0;
    for (const Comparison::Entry& entry : comparison.entries) {
        for (const Score& score : entry.onAxes)
            highest = std::max(
                {highest, score.interval ? score.interval->high : 100, score.chance.value_or(0)});
    }
    return highest <= 0 || highest > 80 ? 100 : highest > 60 ? 80 : highest > 40 ? 60 : 40;
}

/// A label's place beside an axis's end, and how its text is aligned there.
std::pair<QRectF, int> labelPlace(QPointF end, QPointF direction, QSizeF size)
{
    const auto side = [](double component) {
        return std::abs(component) < 0.1 ? 0.0 : std::copysign(1.0, component);
    };
    const double across = side(direction.x());
    const double down = across == 0 ? side(direction.y()) : direction.y() * 0.6;
    QRectF rect({}, size);
    rect.moveCenter(end
                    + QPointF(across * (size.width() / 2 + 10), down * (size.height() / 2 + 6)));
    return {rect, across == 0 ? Qt::AlignHCenter : across > 0 ? Qt::AlignLeft : Qt::AlignRight};
}

} // namespace

QList<QList<QPointF>> radarStretches(const QList<std::optional<double>>& values)
{
    QList<QList<QPointF>> stretches(1);
    for (qsizetype axis = 0; axis <= values.size() && !values.isEmpty(); ++axis) {
        if (const auto value = values.at(axis % values.size()))
            stretches.last().append({static_cast<double>(axis), *value});
        else
            stretches.append(QList<QPointF>());
    }
    stretches.removeIf([](const QList<QPointF>& stretch) { return stretch.size() < 2; });
    return stretches;
}

QPointF RadarFigure::Web::at(double axis, double value) const
{
    const double angle = 2 * std::numbers::pi * axis / static_cast<double>(axes);
    return centre
           + QPointF(std::sin(angle), -std::cos(angle)) * radius * std::max(value, 0.0) / outermost;
}

QList<int> RadarFigure::Web::rings() const
{
    return {outermost / 4, outermost / 2, outermost * 3 / 4, outermost};
}

Figure::Caption RadarFigure::captionFor(const Comparison& comparison) const
{
    if (comparison.conversations) {
        return {.title = tr("Final simulated emotion by hidden need"),
                .subtitle = tr("Bands are 95% intervals. Grey dashes: where everyone starts."),
                .hint = tr("Click a point to read its conversations.")};
    }
    const bool corrected = comparison.isCorrectedForChance();
    QStringList legend{
        corrected ? tr("Bands are 95% intervals. The centre is chance, and 100 is a perfect score.")
                  : tr("Bands are 95% intervals. Grey dashes: chance.")};
    if (const int ring = outerRing(comparison); ring < 100)
        legend << tr("The outer ring is %1%.").arg(ring);
    const QStringList drawn = drawnAxes(comparison);
    for (const QString& axis : comparison.axes) {
        if (!drawn.contains(axis))
            legend << tr("%1 is not measured.").arg(groupName(axis));
    }
    return {.title = corrected ? tr("Accuracy by branch, corrected for chance")
                               : tr("Accuracy by branch"),
            .subtitle = legend.join(' '),
            .hint = tr("Click a point to see its items.")};
}

void RadarFigure::arrange(QRectF body)
{
    m_axes = drawnAxes(comparison());
    if (entries().size() > mostOverlaid) {
        arrangeSmallMultiples(body);
        return;
    }
    addLegend(body, legend());
    double room = 0;
    for (const QString& axis : m_axes)
        room = std::max(room, textWidth(groupName(axis), uiFont(13, QFont::DemiBold)));
    room = std::min(room, body.width() / 3);
    // A triangle reaches only half as far below its centre, and the names of its lower corners go
    // under them.
    const bool isTriangle = m_axes.size() == 3;
    const double below = isTriangle ? 0.5 : 1;
    const double widest =
        isTriangle ? (body.width() - room) / std::numbers::sqrt3 : body.width() / 2 - room - 10;
    const double highest = (body.height() - (isTriangle ? 66 : 42)) / (1 + below);
    // In a narrow figure, the names at the sides are turned on end, to leave the web more room.
    const bool turned = m_axes.size() == 4 && highest > 1.25 * widest;
    const double radius =
        std::max(20.0, std::min(turned ? body.width() / 2 - 22 : widest, highest));
    const Web web{.centre = body.center() + QPointF(0, isTriangle ? radius / 4 - 10 : 0),
                  .radius = radius,
                  .axes = m_axes.size(),
                  .outermost = outerRing(comparison())};
    addGrid(web, entries());
    addAxisNames(web, room, turned);
    // Between two axes, where no point can sit on them.
    for (const int ring : web.rings()) {
        if (web.radius < 90 && ring % (web.outermost / 2) != 0)
            continue;
        const QPointF place = (web.at(0, ring) * 3 + web.at(1, ring) * 2) / 5;
        const QString number = QString::number(ring);
        const QRectF rect(place + QPointF(0, -13), QSizeF(textWidth(number, uiFont(10)) + 4, 12));
        addRoundedRect(rect, colors().card, 3)->setZValue(1.5);
        addText(rect, number, uiFont(10), colors().muted, Qt::AlignCenter);
    }
    addRespondents(web, entries(), false);
}

void RadarFigure::addAxisNames(const Web& web, double room, bool turned)
{
    for (int axis = 0; axis < web.axes; ++axis) {
        const QString& key = m_axes.at(axis);
        const QList<Score> scores = scoresOn(entries(), &Comparison::Entry::onAxes, key);
        const QPointF end = web.at(axis, web.outermost);
        const QString name = groupName(key);
        const QString count = countText(scores);
        const QFont font = uiFont(13, QFont::DemiBold);
        const QPointF direction = (end - web.centre) / web.radius;
        // Above and below the web, the two stand on one line, which leaves the web more room. A
        // turned name is laid out as if it were above, and then swung round its axis's end.
        const bool isAtSide = std::abs(direction.x()) >= 0.1;
        const bool isOneLine = !isAtSide || turned;
        const double countAt = textWidth(name, font) + 8;
        const QPointF towards = !isAtSide       ? direction
                                : turned        ? QPointF(0, -1)
                                : web.axes == 3 ? QPointF(0, 1)
                                                : direction;
        const auto [rect, alignment] = labelPlace(
            end, towards,
            isOneLine ? QSizeF(countAt + textWidth(count, uiFont(11)) + 2, 16) : QSizeF(room, 33));
        for (QGraphicsItem* text :
             {addText(rect, name, font, scores.isEmpty() ? colors().muted : colors().text,
                      isOneLine ? 0 : alignment),
              addText(isOneLine ? rect.adjusted(countAt, 2, 0, 0) : rect.adjusted(0, 18, 0, 0),
                      count, uiFont(11), colors().muted, isOneLine ? 0 : alignment)}) {
            text->setTransformOriginPoint(text->mapFromScene(end));
            text->setRotation(isAtSide && turned ? std::copysign(90, direction.x()) : 0);
        }
    }
}

void RadarFigure::arrangeSmallMultiples(QRectF body)
{
    // Names would not fit on each small radar, so the axes are numbered and a key names them.
    QStringList key;
    for (const QString& axis : m_axes) {
        const QString count = countText(scoresOn(entries(), &Comparison::Entry::onAxes, axis));
        key.append(QString("%1 %2 (%3)")
                       .arg(QString::number(key.size() + 1), groupName(axis), count)
                       .replace(' ', QChar::Nbsp)
                       .replace('-', u'‑'));
    }
    const int outermost = outerRing(comparison());
    key.append(tr("Rings every %1, up to %2").arg(outermost / 4).arg(outermost));
    const QString keyText = key.join("  ·  ");
    const double keyHeight = QFontMetricsF(uiFont(11))
                                 .boundingRect({0, 0, body.width(), 0}, Qt::TextWordWrap, keyText)
                                 .height();
    addText({body.left(), body.bottom() - keyHeight, body.width(), keyHeight}, keyText, uiFont(11),
            colors().text, Qt::TextWordWrap);
    body.setBottom(body.bottom() - keyHeight - 4);

    constexpr double nameHeight = 18;
    constexpr double rim = 15;
    const auto count = static_cast<int>(entries().size());
    const auto cellFor = [&](int columns) {
        return QSizeF(body.width() / columns, body.height() / std::ceil(1.0 * count / columns));
    };
    const auto radiusIn = [](QSizeF cell) {
        return std::min(cell.width(), cell.height() - nameHeight + 10) / 2 - rim - 5;
    };
    int columns = 1;
    for (int tried = 2; tried <= count; ++tried)
        columns = radiusIn(cellFor(tried)) > radiusIn(cellFor(columns)) ? tried : columns;

    const QSizeF size = cellFor(columns);
    for (int i = 0; i < count; ++i) {
        const Comparison::Entry& entry = entries().at(i);
        const auto [row, column] = std::div(i, columns);
        const QRectF cell(body.topLeft() + QPointF(column * size.width(), row * size.height()),
                          size);
        const Web web{.centre = cell.center() + QPointF(0, nameHeight / 2),
                      .radius = std::max(8.0, radiusIn(size)),
                      .axes = m_axes.size(),
                      .outermost = outermost};
        addText({cell.left() + 3, web.centre.y() - web.radius - rim - nameHeight + 2,
                 cell.width() - 6, nameHeight},
                entry.overall.model, uiFont(11, QFont::DemiBold), colors().text, Qt::AlignHCenter);
        addGrid(web, {entry});
        for (int axis = 0; axis < web.axes; ++axis)
            addText(around(web.at(axis, outermost * (1 + 8 / web.radius)), 8),
                    QString::number(axis + 1), uiFont(9), colors().muted, Qt::AlignCenter);
        addRespondents(web, {entry}, true);
    }
}

void RadarFigure::addGrid(const Web& web, const QList<Comparison::Entry>& entries)
{
    QPainterPath grid;
    QList<std::optional<double>> reference;
    for (int axis = 0; axis < web.axes; ++axis) {
        grid.moveTo(web.centre);
        grid.lineTo(web.at(axis, web.outermost));
        for (const int ring : web.rings()) {
            grid.moveTo(web.at(axis, ring));
            grid.lineTo(web.at(axis + 1, ring));
        }
        const QList<Score> scores = scoresOn(entries, &Comparison::Entry::onAxes, m_axes.at(axis));
        reference.append(comparison().conversations ? std::optional(emotion::start)
                                                    : chanceOf(scores));
    }
    scene()->addPath(grid, QPen(tinted(colors().border, 0.75), 1));

    QPainterPath chance;
    for (const QList<QPointF>& stretch : radarStretches(reference)) {
        chance.moveTo(web.at(stretch.first().x(), stretch.first().y()));
        for (const QPointF& point : stretch)
            chance.lineTo(web.at(point.x(), point.y()));
    }
    scene()->addPath(chance, QPen(colors().muted, 1.1, Qt::DashLine));
    // A tick on each axis too, since one between two gaps has no line. Where respondents had
    // different chances, each has a tick in its own colour.
    for (int axis = 0; axis < web.axes && !comparison().conversations; ++axis) {
        const QPointF across =
            (web.at(axis + static_cast<double>(web.axes) / 4, web.outermost) - web.centre)
            / web.radius * 4.5;
        for (const Score& score : scoresOn(entries, &Comparison::Entry::onAxes, m_axes.at(axis))) {
            const QPointF place =
                web.at(axis, reference.at(axis).value_or(score.chance.value_or(0)));
            scene()->addLine(
                {place - across, place + across},
                QPen(reference.at(axis) ? colors().muted : SeriesStyle(score.respondent).color,
                     1.4));
        }
    }
}

void RadarFigure::addBand(const Web& web, const Comparison::Entry& entry)
{
    const auto scoreOn = [&](int axis) { return entry.onAxes.value(m_axes.at(axis % web.axes)); };
    QColor color = SeriesStyle(entry.overall.respondent).color;
    color.setAlpha(entries().size() > 2 && entries().size() <= mostOverlaid ? 30 : 42);
    QPainterPath band;
    band.setFillRule(Qt::WindingFill);
    QColor strong = color;
    strong.setAlpha(70);
    for (int axis = 0; axis < web.axes; ++axis) {
        const Score score = scoreOn(axis);
        const auto next = scoreOn(axis + 1).interval;
        for (const double point : score.points)
            scene()->addEllipse(around(web.at(axis, point), 2), Qt::NoPen, strong);
        if (!score.interval)
            continue;
        if (next) {
            band.addPolygon(
                QPolygonF({web.at(axis, score.interval->low), web.at(axis, score.interval->high),
                           web.at(axis + 1, next->high), web.at(axis + 1, next->low)}));
        } else if (!scoreOn(axis + static_cast<int>(web.axes) - 1).interval) {
            scene()->addLine(
                {web.at(axis, score.interval->low), web.at(axis, score.interval->high)},
                QPen(strong, 9, Qt::SolidLine, Qt::FlatCap));
        }
    }
    scene()->addPath(band, Qt::NoPen, color);
}

void RadarFigure::addRespondents(const Web& web, const QList<Comparison::Entry>& entries,
                                 bool small)
{
    QList<Line> lines;
    for (const Comparison::Entry& entry : entries) {
        addBand(web, entry);
        QList<std::optional<double>> means;
        for (int axis = 0; axis < web.axes; ++axis) {
            const Score score = entry.onAxes.value(m_axes.at(axis));
            means.append(score.mean ? std::optional(std::max(*score.mean, 0.0)) : std::nullopt);
            if (score.mean)
                addScore(score, web.at(axis, *score.mean), small ? 2.8 : 4.2);
        }
        for (const QList<QPointF>& stretch : radarStretches(means))
            lines.append({.points = stretch,
                          .pen = SeriesStyle(entry.overall.respondent).pen(small ? 1.8 : 2.3)});
    }
    if (!small) {
        addChart(new QPolarChart, around(web.centre, web.radius),
                 {0, 0, static_cast<double>(web.axes), static_cast<double>(web.outermost)}, lines);
        return;
    }
    // A chart for each small radar would take longer to make than the scores do.
    for (const Line& line : std::as_const(lines)) {
        QPainterPath path(web.at(line.points.first().x(), line.points.first().y()));
        for (const QPointF& point : line.points)
            path.lineTo(web.at(point.x(), point.y()));
        scene()->addPath(path, line.pen);
    }
}

} // namespace undertone
