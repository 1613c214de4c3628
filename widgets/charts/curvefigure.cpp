#include "charts/curvefigure.h"

#include "domain/conversation/exchanges.h"
#include "report/report.h"
#include "stats/meancurve.h"
#include "ui/conversationsmodel.h"

#include <QChart>

namespace undertone {

namespace {

constexpr double labelHeight = 16;

QFont curveLabelFont()
{
    return uiFont(12, QFont::DemiBold);
}

} // namespace

QString CurveFigure::noteFor(const QList<ResponseRow>& conversations) const
{
    const ResponseRow first = conversations.value(0);
    return tr("%1, %2. Origin: %3. A turn’s emotion is the reaction to the reply "
              "before it.")
        .arg(first.ofItem->set, simulatorText(first.ofRun->simulator), displayName(first.origin));
}

void CurveFigure::showConversations(const QList<ResponseRow>& conversations,
                                    const QList<Curve>& rated)
{
    m_curves.clear();
    m_faint.clear();
    for (const ResponseRow& row : conversations) {
        m_curves.append({.model = row.ofRun->model,
                         .respondent = row.respondent,
                         .label = tr("%1: %2").arg(row.ofRun->model, endingName(row.result)),
                         .values = row.result.curve});
    }
    const ResponseRow first = conversations.value(0);

    for (const Curve& curve : rated) {
        // The next dashed styles after the respondent's own, which differ from it in colour too.
        constexpr int dashed = 7;
        const QString name = conversations.size() > 1 && curve.response == first.row
                                 ? tr("Rated by %1, left").arg(curve.rater.name)
                             : conversations.size() > 1
                                 ? tr("Rated by %1, right").arg(curve.rater.name)
                                 : tr("Rated by %1").arg(curve.rater.name);
        m_curves.append(
            {.model = name,
             .respondent = dashed + 1 + (first.respondent + m_curves.size() - 1) % dashed,
             .label = tr("%1: %2").arg(name, numberText(curve.values.last(), 0)),
             .values = curve.values});
    }
    setCaption({.title = tr("Simulated emotion, turn by turn"),
                .subtitle = conversations.isEmpty()
                                ? QString()
                                : tr("Hidden need: %1.").arg(groupName(first.ofItem->need)),
                .hint = conversations.isEmpty() ? tr("No conversation matches.")
                                                : tr("Click a point to jump to its turn."),
                .note = noteFor(conversations)});
    redraw();
}

void CurveFigure::showLive(const QList<std::pair<QString, QList<double>>>& curves,
                           const QString& title)
{
    m_curves.clear();
    m_faint.clear();
    for (const auto& [name, values] : curves)
        m_curves.append(
            {.model = name,
             .respondent = m_curves.size() + 1,
             .label = tr("%1: %2").arg(name, QLocale().toString(values.value(values.size() - 1))),
             .values = values});
    setCaption({.title = title});
    redraw();
}

void CurveFigure::showUpTo(const QList<ResponseRow>& conversations, int turn)
{
    m_curves.clear();
    m_faint.clear();
    for (const ResponseRow& row : conversations) {
        m_labelRoom = std::max(m_labelRoom,
                               textWidth(tr("%1: %2").arg(row.ofRun->model, endingName(row.result)),
                                         curveLabelFont()));
        const QList<double> values = row.result.curve.mid(0, turn);
        const QString latest = turn > values.size()
                                   ? endingName(row.result)
                                   : numberText(values.value(values.size() - 1), 0);
        m_curves.append({.model = row.ofRun->model,
                         .respondent = row.respondent,
                         .label = tr("%1: %2").arg(row.ofRun->model, latest),
                         .values = values});
    }
    setCaption({.title = tr("Simulated emotion so far"),
                .subtitle = tr("How the simulated person feels, from 0 to 100. They start at 40, "
                               "and in the shaded band they give up.")});
    redraw();
}

Report CurveFigure::table() const
{
    Report report{.title = accessibleName(), .columns = {textColumn("model", tr("Respondent"))}};
    for (int turn = 1; turn <= m_turns; ++turn)
        report.columns << numberColumn(QString::number(turn), QString::number(turn), 0);
    for (const Series& curve : m_curves) {
        Report::Row& row = report.rows.emplace_back(Report::Row{curve.model});
        std::ranges::copy(curve.values, std::back_inserter(row));
        row.resize(report.columns.size());
    }
    return report;
}

void CurveFigure::showAll(const QList<ResponseRow>& conversations)
{
    QMap<qint64, QList<const ResponseRow*>> byRespondent;
    for (const ResponseRow& row : conversations)
        byRespondent[row.respondent].append(&row);
    m_curves.clear();
    for (const QList<const ResponseRow*>& rows : std::as_const(byRespondent)) {
        QList<QList<double>> curves;
        for (const ResponseRow* row : rows)
            curves.append(row->result.curve);
        const MeanCurve mean = meanCurve(curves);
        const QString ending = numberText(mean.means.value(mean.means.size() - 1));
        m_curves.append({.model = rows.first()->ofRun->model,
                         .respondent = rows.first()->respondent,
                         .label = tr("%1: %2").arg(rows.first()->ofRun->model, ending),
                         .values = mean.means,
                         .stillGoing = mean.stillGoing});
    }
    const bool few = m_curves.size() <= 2;
    m_faint = few ? conversations : QList<ResponseRow>();
    m_turn = 0;
    const auto count = static_cast<int>(conversations.size());
    setCaption({.title = few ? tr("Simulated emotion in %Ln conversation(s), with the mean",
                                  nullptr, count)
                             : tr("Mean simulated emotion in %Ln conversation(s)", nullptr, count),
                .subtitle = tr("The mean carries a finished conversation’s last value forward."),
                .hint = few ? tr("Click where a thin line ends to read it.")
                            : tr("Click a name for its curves."),
                .note = noteFor(conversations)});
    redraw();
}

QPointF CurveFigure::at(double turn, double value) const
{
    return {m_plot.left() + m_plot.width() * (turn - 1) / (m_turns - 1),
            m_plot.bottom() - m_plot.height() * value / 100};
}

void CurveFigure::arrange(QRectF body)
{
    constexpr int usualTurns = 10;
    m_turns = usualTurns;
    double labels = m_labelRoom;
    for (const Series& curve : std::as_const(m_curves)) {
        m_turns = std::max(m_turns, static_cast<int>(curve.values.size()));
        labels = std::max(labels, textWidth(curve.label, curveLabelFont()));
    }
    const double countRows =
        m_faint.isEmpty() ? 0 : labelHeight * static_cast<double>(m_curves.size()) + 4;
    m_plot = body.adjusted(44, 6, -std::min(labels + 4, body.width() * 0.44) - 28, -20 - countRows);

    m_turnMark =
        addRoundedRect({-13, m_plot.top() - 7, 26, m_plot.height() + 13}, colors().accentSoft, 7);
    placeTurnMark();
    addScale();
    addFaintCurves();
    QList<Line> lines;
    for (const Series& curve : std::as_const(m_curves)) {
        Line line{.pen = SeriesStyle(curve.respondent).pen(m_faint.isEmpty() ? 2.3 : 3.2)};
        for (const double value : curve.values)
            line.points.append({static_cast<double>(line.points.size() + 1), value});
        lines.append(line);
        addPoints(curve);
    }
    // The chart clips at its plot area, which would halve a line that runs along 0 or 100.
    constexpr double spare = 5;
    addChart(new QChart, {at(1, 100 + spare), at(m_turns, -spare)},
             {1, -spare, m_turns - 1.0, 100 + 2 * spare}, lines);
    addLabels(body.right());
    if (!m_faint.isEmpty())
        addStillGoing();
}

void CurveFigure::addScale()
{
    QColor danger = colors().bad;
    danger.setAlpha(20);
    scene()->addRect({at(1, emotion::failureBelow), at(m_turns, 0)}, Qt::NoPen, danger);
    for (const double level : {0.0, emotion::start, emotion::content, emotion::success}) {
        scene()->addLine({at(1, level), at(m_turns, level)}, QPen(colors().line, 1));
        addText({at(1, level) - QPointF(48, 8), QSizeF(30, 16)}, QString::number(level), uiFont(11),
                colors().muted, Qt::AlignRight | Qt::AlignVCenter);
    }
    const int every = qCeil(m_turns * 24 / std::max(m_plot.width(), 24.0));
    for (int turn = 1; turn <= m_turns; turn += every)
        addText({at(turn, 0) + QPointF(-15, 7), QSizeF(30, 14)}, QString::number(turn), uiFont(11),
                colors().muted, Qt::AlignHCenter);
    addText({at(m_turns, 0) + QPointF(22, 7), QSizeF(60, 14)}, tr("turn"), uiFont(11),
            colors().muted, 0);
}

void CurveFigure::addFaintCurves()
{
    for (const ResponseRow& row : std::as_const(m_faint)) {
        QPolygonF points;
        for (const double value : row.result.curve)
            points.append(at(static_cast<double>(points.size() + 1), value));
        if (points.isEmpty())
            continue;
        QPainterPath path;
        path.addPolygon(points);
        QColor color = SeriesStyle(row.respondent).color;
        color.setAlpha(m_faint.size() > 40 ? 48 : 110);
        QPen pen(color, 1);
        pen.setCosmetic(!isExporting()); // Qt strokes a wider line some fifty times more slowly.
        scene()->addPath(path, pen);
        scene()->addEllipse(around(points.last(), 2), Qt::NoPen, color);
        addSpot(around(points.last(), 8),
                titleOf(row) + '\n' + tr("%1: %2").arg(row.ofRun->model, endingName(row.result)),
                [this, response = row.row] { emit conversationChosen(response); });
    }
}

void CurveFigure::addPoints(const Series& curve)
{
    for (int turn = 1; turn <= curve.values.size(); ++turn) {
        const double value = curve.values.at(turn - 1);
        const QPointF point = at(turn, value);
        addMarker(SeriesStyle(curve.respondent), point, m_curves.size() > 4 ? 3 : 4.2);
        const QString name = tr("%1 · turn %2").arg(curve.model, QString::number(turn)) + '\n';
        if (curve.stillGoing.isEmpty()) {
            addSpot(around(point, 26), name + tr("Emotion %L1").arg(value),
                    [this, turn] { emit turnChosen(turn); });
        } else {
            addSpot(
                around(point, 7),
                name
                    + tr("Mean %L1, with %n still going", nullptr, curve.stillGoing.at(turn - 1))
                          .arg(value, 0, 'f', 1),
                [this, model = curve.model] { emit modelChosen(model); });
        }
    }
}

void CurveFigure::addLabels(double right)
{
    QList<Series> ranked = m_curves;
    ranked.removeIf([](const Series& curve) { return curve.values.isEmpty(); });
    std::ranges::stable_sort(ranked, std::greater(),
                             [](const Series& curve) { return curve.values.last(); });

    // Each label sits level with its curve's end, pushed down past those above it, and then up
    // again where that would leave the plot.
    QList<double> tops;
    for (const Series& curve : std::as_const(ranked))
        tops.append(std::max(at(1, curve.values.last()).y() - labelHeight / 2,
                             tops.isEmpty() ? 0 : tops.last() + labelHeight));
    double floor = m_plot.bottom() + 5;
    for (auto top = tops.rbegin(); top != tops.rend(); ++top)
        floor = *top = std::min(*top, floor - labelHeight);

    for (qsizetype i = 0; i < ranked.size(); ++i) {
        const Series& curve = ranked.at(i);
        const SeriesStyle style(curve.respondent);
        const QRectF place(QPointF(m_plot.right() + 28, tops.at(i)),
                           QPointF(right, tops.at(i) + labelHeight));
        const QPointF mark(place.left() - 9, place.center().y());
        scene()->addLine({at(static_cast<double>(curve.values.size()), curve.values.last()), mark},
                         QPen(tinted(style.color, 0.35), 1, Qt::DotLine));
        addMarker(style, mark, 3.2);
        // The name gives way, and the ending stays whole.
        const QString ending = curve.label.mid(curve.model.size());
        addText(place,
                QFontMetricsF(curveLabelFont())
                        .elidedText(curve.model, Qt::ElideRight,
                                    place.width() - textWidth(ending, curveLabelFont()))
                    + ending,
                curveLabelFont(), colors().text, Qt::AlignVCenter);
        if (!curve.stillGoing.isEmpty())
            addSpot(place, curve.label, [this, model = curve.model] { emit modelChosen(model); });
    }
}

void CurveFigure::addStillGoing()
{
    double below = 26;
    for (const Series& curve : std::as_const(m_curves)) {
        for (int turn = 1; turn <= curve.stillGoing.size(); ++turn)
            addText({at(turn, 0) + QPointF(-20, below), QSizeF(40, 14)},
                    QString::number(curve.stillGoing.at(turn - 1)), uiFont(11), colors().text,
                    Qt::AlignHCenter);
        addMarker(SeriesStyle(curve.respondent), at(1, 0) + QPointF(-28, below + 7), 3.2);
        addText({at(m_turns, 0) + QPointF(22, below), QSizeF(90, 14)}, tr("still going"),
                uiFont(11), colors().muted, 0);
        below += labelHeight;
    }
}

void CurveFigure::setTurn(int turn)
{
    m_turn = turn;
    placeTurnMark();
}

void CurveFigure::placeTurnMark()
{
    if (!m_turnMark)
        return;
    m_turnMark->setVisible(m_turn > 0 && !isExporting());
    m_turnMark->setX(at(m_turn, 0).x());
}

} // namespace undertone
