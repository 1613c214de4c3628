#include "stage/stage.h"

#include "charts/analysisradar.h"
#include "charts/curvefigure.h"
#include "charts/dotfigure.h"
#include "charts/flowfigure.h"
#include "charts/heatfigure.h"
#include "charts/linesfigure.h"
#include "charts/radarfigure.h"
#include "charts/rowfigure.h"
#include "charts/scatterfigure.h"
#include "charts/timelinefigure.h"
#include "controls/controls.h"
#include "ui/document.h"
#include "ui/query.h"

#include <QMouseEvent>
#include <QToolTip>

namespace undertone {

namespace {

using Form = SceneContents::Form;

/// A chart's type is 12 pixels, which would be small beside the stage's.
constexpr double figureZoom = 1.12;

AnalysisFigure* figureFor(Chart::Kind kind)
{
    using enum Chart::Kind;
    if (kind == Scatter)
        return new ScatterFigure;
    if (kind == Heat)
        return new HeatFigure;
    if (kind == Flow)
        return new FlowFigure;
    return kind == Lines ? static_cast<AnalysisFigure*>(new LinesFigure) : new RowFigure;
}

void loadSceneAt(Query* query, const Document& document, const QList<ViewState>& states,
                 qsizetype index, const std::function<void(qsizetype, const SceneContents&)>& use)
{
    if (index == states.size()) {
        query->deleteLater();
        return;
    }
    query->run([catalogue = document.catalogue(),
                state = states.at(index)](Database& db) { return loadScene(db, catalogue, state); },
               [query, &document, states, index, use](const SceneContents& contents) {
                   use(index, contents);
                   loadSceneAt(query, document, states, index + 1, use);
               });
}

} // namespace

std::unique_ptr<Figure> figureOfAnalysis(const AnalysisView& view)
{
    const auto drawn = [&](auto* figure) {
        figure->setView(view);
        return std::unique_ptr<Figure>(figure);
    };
    const Chart::Kind kind = view.analysis.chart.kind;
    return kind == Chart::Kind::None    ? nullptr
           : kind == Chart::Kind::Radar ? drawn(new AnalysisRadar)
                                        : drawn(figureFor(kind));
}

void forEachScene(QObject* owner, Document& document, const QList<ViewState>& states,
                  const std::function<void(qsizetype, const SceneContents&)>& use)
{
    loadSceneAt(new Query(document, owner), document, states, 0, use);
}

Stage::Stage()
{
    setObjectName("stage");
    setMouseTracking(true);
    setMinimumSize(320, 180);
}

Stage::~Stage() = default;

void Stage::setScene(const QString& title, const SceneContents& contents)
{
    m_title = contents.titleFor(title);
    m_contents = contents;
    m_guess = -1;
    setAccessibleName(m_title);
    makeFigure();
    setStep(0);
}

void Stage::makeFigure()
{
    const Form form = m_contents.form;
    m_figure.reset();
    if (form == Form::Radar)
        m_figure = std::make_unique<RadarFigure>();
    else if (form == Form::Dots)
        m_figure = std::make_unique<DotFigure>();
    else if (form == Form::Analysis)
        m_figure = figureOfAnalysis(m_contents.view);
    else if (form == Form::Curves || form == Form::Conversation)
        m_figure = std::make_unique<CurveFigure>();
    else if (!m_contents.timeline.tracks.isEmpty())
        m_figure = std::make_unique<TimelineFigure>();
    // Queued, since opening another scene destroys the figure that asks for it.
    const auto open = [this](const ViewState& evidence) {
        QMetaObject::invokeMethod(
            this, [this, state = m_contents.unmasked(evidence)] { emit opened(state); },
            Qt::QueuedConnection);
    };
    if (auto* scores = qobject_cast<ScoreFigure*>(m_figure.get()))
        connect(scores, &ScoreFigure::opened, this, open);
    if (auto* analysis = qobject_cast<AnalysisFigure*>(m_figure.get()))
        connect(analysis, &AnalysisFigure::opened, this, open);
    if (auto* timeline = qobject_cast<TimelineFigure*>(m_figure.get())) {
        const QJsonObject tracks = m_contents.pinned.selection.value("tracks").toObject();
        timeline->setContents(m_contents.timeline, {.curve = tracks["curve"].toString(),
                                                    .against = tracks["against"].toString(),
                                                    .strip = tracks["strip"].toString()});
    }
    if (auto* curves = qobject_cast<CurveFigure*>(m_figure.get())) {
        const Filter within = m_contents.pinned.filter;
        if (!m_contents.isBrief())
            connect(curves, &CurveFigure::turnChosen, this,
                    [this](int turn) { setStep(m_step - phase() + turn - 1); });
        connect(curves, &CurveFigure::conversationChosen, this, [open, within](qint64 response) {
            open(
                {.view = "conversations", .filter = within, .selection = {{"response", response}}});
        });
        connect(curves, &CurveFigure::modelChosen, this, [open, within](const QString& model) {
            open({.view = "conversations",
                  .filter = {.models = {model},
                             .simulator = within.simulator,
                             .language = within.language}});
        });
        if (form == Form::Curves)
            curves->showAll(m_contents.responses);
    }
}

void Stage::feedFigure()
{
    if (m_contents.form == Form::Conversation) {
        static_cast<CurveFigure&>(*m_figure).showUpTo(m_contents.responses, phase() + 1);
    } else if (auto* timeline = qobject_cast<TimelineFigure*>(m_figure.get())) {
        timeline->setTurn(m_contents.transcript.turns.value(qsizetype{2} * phase()).number);
    } else if (m_contents.form == Form::Radar || m_contents.form == Form::Dots) {
        // From the lowest score up, so that each one adds something. Those still to come are only
        // hidden, so that the scale holds still.
        Comparison soFar = m_contents.comparison;
        for (qsizetype i = 0; i + phase() + 1 < soFar.entries.size(); ++i)
            soFar.entries[i].shown = false;
        static_cast<ScoreFigure&>(*m_figure).setComparison(soFar);
    }
}

int Stage::phase() const
{
    const int phase = m_step - (m_contents.warning.isEmpty() ? 0 : 1);
    return phase >= 0 && m_contents.isBrief() ? m_contents.turnCount() : phase;
}

int Stage::stepCount() const
{
    return m_contents.steps() + (m_contents.warning.isEmpty() ? 0 : 1);
}

void Stage::setStep(int step)
{
    m_step = std::clamp(step, 0, stepCount() - 1);
    feedFigure();
    update();
    emit stepChanged();
}

QList<int> Stage::stepsToPrint() const
{
    if (m_contents.form == Form::Radar || m_contents.form == Form::Dots)
        return {stepCount() - 1};
    QList<int> steps(stepCount());
    std::iota(steps.begin(), steps.end(), 0);
    if (m_contents.item.kind == Kind::Choice && m_contents.steps() == 3
        && m_contents.form == Form::Item)
        steps.remove(steps.size() - 2);
    return steps;
}

void Stage::guess(int option)
{
    m_guess = option == m_guess ? -1 : option;
    update();
}

void Stage::setBlack(bool black)
{
    m_black = black;
    update();
}

QList<QRectF> Stage::write(QPainter& painter, const QRectF& room, const QList<TextBlock>& blocks)
{
    for (const TextBlock& block : blocks) {
        if (!block.hidden)
            m_words << block.text;
    }
    return paintBlocks(painter, room, blocks);
}

void Stage::paint(QPainter& painter, const QSizeF& size)
{
    m_words.clear();
    m_figurePlace = {};
    m_optionPlaces.clear();
    m_scale = std::min(size.height() / 540, size.width() / 800);
    painter.save();
    painter.setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing);
    painter.fillRect(QRectF({}, size), m_black ? QColor(Qt::black) : colors().card);
    painter.scale(m_scale, m_scale);
    if (!m_black)
        paintBody(painter, QRectF({}, size / m_scale).adjusted(32, 22, -32, -14));
    painter.restore();
    setAccessibleDescription(m_words.join('\n'));
}

void Stage::paintBody(QPainter& painter, QRectF body)
{
    if (m_contents.form == Form::Title || isAtContentNote()) {
        const QList<TextBlock> blocks{
            {.text = isAtContentNote() ? tr("A note before the next case") : m_title,
             .pixels = isAtContentNote() ? 28.0 : 42.0,
             .weight = QFont::DemiBold},
            {.text = isAtContentNote() ? m_contents.warning : m_contents.finding,
             .pixels = 21,
             .color = colors().muted,
             .above = 16}};
        body.adjust(56, 0, -40, -20);
        const double height = std::min(heightOf(blocks, body.width()), body.height());
        body = {body.left(), body.center().y() - height / 2, body.width(), height};
        painter.fillRect(QRectF(body.left() - 26, body.top() + 6, 5, height - 8),
                         m_title.isEmpty() ? colors().card : colors().accent);
        write(painter, body, blocks);
        return;
    }
    const auto take = [&](const TextBlock& block, double most, bool fromTop) {
        const double height = std::min(heightOf({block}, body.width()), most);
        write(painter,
              {body.left(), fromTop ? body.top() : body.bottom() - height, body.width(), height},
              {block});
        fromTop ? body.setTop(body.top() + height + 6) : body.setBottom(body.bottom() - height - 6);
    };
    take({.text = m_title, .pixels = 26, .weight = QFont::DemiBold}, 44, true);
    take({.text = m_contents.footer
                  + (m_contents.translation.passages.isEmpty()
                         ? QString()
                         : QString(' '
                                   + tr("In colour: machine translation by %1.")
                                         .arg(m_contents.translation.translator))),
          .pixels = 11,
          .color = colors().muted},
         28, false);
    if (m_contents.form == Form::Item) {
        paintItem(painter, body.adjusted(0, 8, 0, 0));
    } else if (m_contents.form == Form::Conversation) {
        paintConversation(painter, body);
    } else if (m_contents.form == Form::Transcript) {
        if (m_figure) {
            const double height = body.height() * 0.48;
            paintFigure(painter, {body.left() - 8, body.top() - 6, body.width() + 16, height + 6});
            body.setTop(body.top() + height);
        }
        write(painter, body, transcriptBlocks());
    } else {
        if (!m_contents.finding.isEmpty())
            take({.text = m_contents.finding,
                  .pixels = 16,
                  .weight = QFont::Medium,
                  .hidden = m_step + 1 < stepCount()},
                 42, false);
        const QList<TextBlock> rows = rowBlocks();
        const double words = !m_figure ? body.width() : rows.isEmpty() ? 0 : body.width() * 0.36;
        if (m_figure)
            paintFigure(painter, body.adjusted(-8, -4, 8 - words, 0));
        if (!rows.isEmpty())
            write(painter, body.adjusted(body.width() - words, 0, 0, 0), rows);
    }
}

void Stage::paintFigure(QPainter& painter, const QRectF& room)
{
    m_figurePlace = room;
    m_figure->paintOnStage(painter, room, room.size() / figureZoom);
}

std::optional<QPoint> Stage::spotNamed(const QString& text) const
{
    const std::optional<QPoint> spot =
        m_figurePlace.isEmpty() ? std::nullopt : m_figure->spotNamed(text);
    if (!spot)
        return std::nullopt;
    return ((m_figurePlace.topLeft()
             + QPointF(*spot) * m_figurePlace.width() / m_figure->sceneRect().width())
            * m_scale)
        .toPoint();
}

void Stage::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    paint(painter, size());
}

namespace {

const Figure::Spot* spotOn(const Figure* figure, const QRectF& place, QPointF point)
{
    return place.contains(point) ? figure->spotAt((point - place.topLeft())
                                                  * figure->sceneRect().width() / place.width())
                                 : nullptr;
}

} // namespace

void Stage::mouseMoveEvent(QMouseEvent* event)
{
    const Figure::Spot* spot = spotOn(figure(), m_figurePlace, event->position() / m_scale);
    setCursor(spot && spot->click ? Qt::PointingHandCursor : Qt::ArrowCursor);
    QToolTip::showText(event->globalPosition().toPoint(),
                       spot ? plainToolTip(spot->toolTip) : QString(), this);
}

void Stage::mouseReleaseEvent(QMouseEvent* event)
{
    const QPointF point = event->position() / m_scale;
    for (int option = 0; option < m_optionPlaces.size(); ++option) {
        if (m_optionPlaces.at(option).contains(point))
            guess(option);
    }
    if (const Figure::Spot* spot = spotOn(figure(), m_figurePlace, point); spot && spot->click) {
        const auto click = spot->click; // It may redraw the figure, and with it the spots.
        click();
    }
}

} // namespace undertone
