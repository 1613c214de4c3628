#include "charts/dotfigure.h"

#include "domain/conversation/exchanges.h"

namespace undertone {

namespace {

constexpr double scaleHeight = 18;

double across(const QRectF& plot, double value)
{
    return plot.left() + plot.width() * std::max(value, 0.0) / 100;
}

} // namespace

Figure::Caption DotFigure::captionFor(const Comparison& comparison) const
{
    if (comparison.conversations)
        return {.title = tr("Final simulated emotion by temperament"),
                .subtitle = tr("Dot: score. Line: 95% interval. Dashes: the start.")};
    return {.title = comparison.isCorrectedForChance()
                         ? tr("Accuracy by dimension, corrected for chance")
                         : tr("Accuracy by dimension"),
            .subtitle = comparison.isCorrectedForChance()
                            ? tr("Dot: score, corrected so that chance is 0. Line: 95% interval.")
                            : tr("Dot: score. Line: 95% interval. Upright dashes: chance.")};
}

double DotFigure::leastBodyHeight() const
{
    const double row = std::max(28.0, 6.5 * static_cast<double>(entries().size()) + 8);
    return row * static_cast<double>(comparison().rows.size()) + scaleHeight;
}

void DotFigure::arrange(QRectF body)
{
    const QStringList& groups = comparison().rows;
    const auto count = static_cast<double>(groups.size());
    // On screen the radar beside this figure has the legend.
    if (isExporting())
        addLegend(body, legend());
    body.setTop(body.top() + scaleHeight - 4);
    if (groups.isEmpty()) {
        addText(body, tr("These items have no dimensions."), uiFont(13), colors().muted,
                Qt::AlignCenter);
        return;
    }

    double names = 70;
    for (const QString& group : groups)
        names = std::max(names, textWidth(groupName(group), uiFont(12, QFont::DemiBold)));
    const double rowHeight = std::min((body.height() - 2) / count, 130.0);
    const QRectF plot(QPointF(body.left() + std::min(names, body.width() * 0.5) + 18, body.top()),
                      QPointF(body.right() - 12, body.top() + rowHeight * count));
    for (int i = 0; i < groups.size(); ++i)
        addRow(groups.at(i), {body.left(), body.top() + i * rowHeight, body.width(), rowHeight},
               plot);
    for (const int tick : {0, 25, 50, 75, 100}) {
        const double x = across(plot, tick);
        scene()->addLine(x, plot.top(), x, plot.bottom(), QPen(colors().line, 1))->setZValue(-1);
        // Above the rows, where it shows however far they run on.
        addText({x - 20, plot.top() - scaleHeight + 2, 40, scaleHeight}, QString::number(tick),
                uiFont(11), colors().muted, Qt::AlignHCenter);
    }
}

void DotFigure::addRow(const QString& group, const QRectF& row, const QRectF& plot)
{
    const bool featured = group == "hidden_emotion";
    if (featured || comparison().rows.indexOf(group) % 2 == 0)
        addRoundedRect(row.adjusted(-6, 0, 6, 0), featured ? colors().highlight : colors().field, 7)
            ->setZValue(-2);

    const QList<Score> scores = scoresOn(entries(), &Comparison::Entry::inRows, group);
    const QRectF name(row.left() + 2, row.center().y() - 14.5, plot.left() - row.left() - 14, 15);
    const QFont font = uiFont(12, featured ? QFont::DemiBold : QFont::Normal);
    const bool wraps = textWidth(groupName(group), font) > name.width() && row.height() >= 46
                       && groupName(group).size() < 44;
    addText(wraps ? name.adjusted(0, -8, 0, 8) : name, groupName(group), font, colors().text,
            Qt::AlignBottom | (wraps ? Qt::TextWordWrap : 0));
    addText(name.translated(0, wraps ? 24 : 15), countText(scores), uiFont(10), colors().muted, 0);

    if (const auto chance =
            comparison().conversations ? std::optional(emotion::start) : chanceOf(scores))
        scene()->addLine(across(plot, *chance), row.top() + 4, across(plot, *chance),
                         row.bottom() - 4, QPen(colors().muted, 1.1, Qt::DashLine));

    const auto count = static_cast<double>(entries().size());
    const double step = std::min(15.0, (row.height() - 8) / count);
    double y = row.center().y() - step * (count + 1) / 2;
    for (const Comparison::Entry& entry : entries()) {
        y += step;
        const Score score = entry.inRows.value(group);
        QColor color = SeriesStyle(score.respondent).color;
        if (score.interval)
            scene()->addLine(across(plot, score.interval->low), y,
                             across(plot, score.interval->high), y,
                             SeriesStyle(score.respondent).pen(1.8));
        color.setAlpha(80);
        for (const double point : score.points)
            scene()->addEllipse(around({across(plot, point), y}, 2), Qt::NoPen, color);
        if (score.mean)
            addScore(score, {across(plot, *score.mean), y}, std::clamp(step * 0.42, 2.2, 4.2));
    }
}

} // namespace undertone
