#include "charts/timelinefigure.h"

#include "charts/analysisfigure.h"
#include "domain/labelling/reading.h"
#include "stats/interval.h"
#include "theme/theme.h"
#include "transcript/turnwriter.h"

#include <QGraphicsRectItem>
#include <cmath>

namespace undertone {

namespace {

constexpr double stripHeight = 17;
constexpr double waveHeight = 30;
constexpr double keyLineHeight = 18;
constexpr qsizetype mostSpeakersDrawn = 9;

/// The codes that a strip shows, in the codebook's order.
QStringList codesOnStrip(const Track& track)
{
    QStringList codes;
    for (const Code& code : track.variable.codes) {
        if (std::ranges::count(track.points, code.id, &Track::Point::code) > 0)
            codes << code.id;
    }
    return codes;
}

/// The palette's colours, and then paler and darker ones.
QColor stripColor(qsizetype index)
{
    constexpr qsizetype paletteSize = 7;
    const QColor color = categoryColor(index % paletteSize);
    const qsizetype lap = index / paletteSize % 3;
    return lap == 0 ? tinted(color, 0.85) : lap == 1 ? tinted(color, 0.35) : color.darker(170);
}

} // namespace

const Track* TimelineFigure::track(const QString& key) const
{
    const auto found = std::ranges::find(m_contents.tracks, key, &Track::key);
    return found == m_contents.tracks.end() ? nullptr : &*found;
}

QList<int> TimelineFigure::speakersOn(const Track* drawn) const
{
    QMap<int, bool> speakers;
    for (const Track::Point& point : drawn ? drawn->points : QList<Track::Point>()) {
        const Turn& turn = m_contents.conversation.turns.at(point.place);
        speakers[turn.speaker] =
            m_layers.speaker.isEmpty()
            || m_contents.conversation.speakerOf(turn).name == m_layers.speaker;
    }
    return speakers.keys(true).mid(0, mostSpeakersDrawn);
}

QString TimelineFigure::nameOf(int speaker) const
{
    const QString name =
        (m_isForFile ? m_contents.released : m_contents.conversation).speakers.value(speaker).name;
    return name.isEmpty() ? tr("Speaker %1").arg(speaker + 1) : name;
}

void TimelineFigure::setContents(const TranscriptContents& contents, const Layers& layers)
{
    m_contents = contents;
    m_layers = layers;
    m_extents.clear();
    m_along = {std::numeric_limits<double>::max(), 0};
    for (qsizetype place = 0; place < contents.conversation.turns.size(); ++place) {
        const double number = contents.conversation.turns.at(place).number;
        const std::optional<Stretch> stretch =
            layers.byTime ? stretchOf(contents.conversation, place) : std::nullopt;
        const double start =
            stretch ? static_cast<double>(stretch->startMs) / 1000 : m_along.second;
        const auto [from, to] = m_extents.emplace_back(
            !layers.byTime
                ? std::pair(number - 0.5, number + 0.5)
                : std::pair(start, std::max(start, stretch && stretch->endMs
                                                       ? static_cast<double>(*stretch->endMs) / 1000
                                                       : start + 1)));
        if (contents.conversation.turns.at(place).isSpoken())
            m_along = {std::min(m_along.first, from), std::max(m_along.second, to)};
    }
    if (m_along.first >= m_along.second)
        m_along = {0, std::max(m_along.second, 1.0)};
    describe();
    redraw();
}

void TimelineFigure::setWaveform(const QList<float>& peaks, int stepMs)
{
    m_peaks = peaks;
    m_stepMs = stepMs;
    redraw();
}

void TimelineFigure::describe()
{
    const Track* curve = track(m_layers.curve);
    const Track* against = track(m_layers.against);
    const Track* strip = track(m_layers.strip);
    QStringList notes;
    if (curve && !curve->variable.range && curve->variable.type != Variable::Type::Ordinal)
        notes << tr("Each code is drawn at the height that the codebook gives it.");
    if (curve && std::ranges::any_of(curve->points, [](const Track::Point& point) {
            return point.heights.size() > 1;
        }))
        notes << tr(
            "A curve is the raters’ mean, and its band runs from their lowest to their highest.");
    if (std::ranges::any_of(QList{curve, against, strip},
                            [](const Track* drawn) { return drawn && drawn->isByModels; }))
        notes << (std::ranges::all_of(QList{curve, against, strip},
                                      [](const Track* drawn) {
                                          return !drawn || !drawn->isByModels || drawn->isChecked;
                                      })
                      ? tr("Model-labelled, and people have checked a sample.")
                      : tr("Model-labelled, and not checked against people."));
    const QString what = against && curve
                             ? tr("%1 and %2").arg(curve->variable.name, against->variable.name)
                         : curve ? curve->variable.name
                         : strip ? strip->variable.name
                                 : tr("The recording");
    setCaption(
        {.title = what, .subtitle = m_contents.released.shownTitle(), .note = notes.join(' ')});
}

void TimelineFigure::swapTextsForFile()
{
    m_isForFile = !m_isForFile;
    describe();
}

double TimelineFigure::xOf(double along) const
{
    return m_plot.left()
           + m_plot.width() * (along - m_along.first) / (m_along.second - m_along.first);
}

QRectF TimelineFigure::columnOf(qsizetype place, const QRectF& lane) const
{
    const auto [from, to] = m_extents.at(place);
    return {xOf(from), lane.top(), std::max(xOf(to) - xOf(from), 1.0), lane.height()};
}

QPointF TimelineFigure::pointOf(qsizetype place, double height) const
{
    return {columnOf(place, m_plot).center().x(), m_plot.bottom()
                                                      - m_plot.height() * (height - m_heights.first)
                                                            / (m_heights.second - m_heights.first)};
}

double TimelineFigure::leastBodyHeight() const
{
    const Track* strip = track(m_layers.strip);
    return (track(m_layers.curve) ? 118 : 0)
           + (stripHeight + 3) * static_cast<double>(speakersOn(strip).size())
           + (strip ? keyLineHeight
                          * (1 + std::floor(static_cast<double>(codesOnStrip(*strip).size()) / 7))
                    : 0)
           + (m_peaks.isEmpty() || !m_layers.byTime ? 0 : waveHeight + 4) + 22;
}

void TimelineFigure::addKey(QRectF& body)
{
    QPointF at = body.topLeft();
    const auto add = [&](const QString& name, const std::function<void(QPointF)>& sample) {
        const double width = std::min(textWidth(name, uiFont(11)), 220.0) + 36;
        if (at.x() + width > body.right() && at.x() > body.left())
            at = {body.left(), at.y() + keyLineHeight};
        sample(at + QPointF(9, 8));
        addText({at.x() + 22, at.y(), width - 30, 16}, name, uiFont(11), colors().text,
                Qt::AlignVCenter);
        at.rx() += width;
    };
    const auto line = [this](const QColor& color, Qt::PenStyle style) {
        return [this, color, style](QPointF centre) {
            scene()->addLine({centre - QPointF(8, 0), centre + QPointF(8, 0)},
                             QPen(color, 2, style));
        };
    };
    for (const int speaker : speakersOn(track(m_layers.curve)))
        add(nameOf(speaker), line(speakerColor(speaker), Qt::SolidLine));
    if (const Track *curve = track(m_layers.curve), *against = track(m_layers.against);
        curve && against) {
        at.rx() += 14;
        add(curve->variable.name, line(colors().muted, Qt::SolidLine));
        add(against->variable.name, line(colors().muted, Qt::DotLine));
    }
    if (const Track* strip = track(m_layers.strip)) {
        if (at.x() > body.left())
            at = {body.left(), at.y() + keyLineHeight};
        for (qsizetype index = 0; const QString& code : codesOnStrip(*strip))
            add(strip->variable.codeName(code), [&](QPointF centre) {
                addRoundedRect(around(centre, 5.5), stripColor(index++), 2);
            });
    }
    if (at != body.topLeft())
        body.setTop(at.y() + keyLineHeight + 6);
}

void TimelineFigure::addAxis(const QRectF& below)
{
    AxisScale scale({}, m_along, static_cast<int>(std::max(below.width() / 70, 2.0)));
    scale.step = std::max(scale.step, 1.0);
    for (const double seconds : {3600, 1800, 600, 300, 120, 60, 30}) {
        if (m_layers.byTime && scale.step > 20
            && (m_along.second - m_along.first) / seconds < below.width() / 70)
            scale.step = seconds;
    }
    for (const double tick : scale.ticks())
        addText({xOf(tick) - 30, below.top() + 4, 60, 14},
                m_layers.byTime ? clockText(qRound64(tick * 1000)) : scale.name(tick), uiFont(11),
                colors().muted, Qt::AlignHCenter);
    addText({m_whole.left(), below.top() + 4, m_plot.left() - m_whole.left() - 24, 14},
            m_layers.byTime ? tr("Time") : tr("Turn"), uiFont(11), colors().muted, Qt::AlignRight);
}

void TimelineFigure::addHeights(const Variable& variable)
{
    QMap<double, QString> names;
    const bool areValences = m_heights == std::pair(-1.0, 1.0) && variable.isCoded()
                             && variable.type != Variable::Type::Ordinal;
    // Heights that a codebook gives to codes other than emotions say nothing of pleasantness, so
    // the ends of their axis are named after the codes that stand there.
    const bool areEmotions = std::ranges::any_of(
        variable.codes, [](const Code& code) { return valenceOf({.id = code.id}).has_value(); });
    if (areValences && areEmotions)
        names = {{-1, tr("Negative")}, {0, tr("Neutral")}, {1, tr("Positive")}};
    for (const Code& code : areValences && !areEmotions ? variable.codes : QList<Code>()) {
        if (code.valence)
            names.insert(*code.valence, code.name);
    }
    if (!areEmotions && names.size() > 2)
        names = {{names.firstKey(), names.first()}, {names.lastKey(), names.last()}};
    for (const Code& code :
         variable.type == Variable::Type::Ordinal
                 && m_plot.height() > 13 * static_cast<double>(variable.codes.size())
             ? variable.codes
             : QList<Code>())
        names.insert(heightOf(variable, code.id).value_or(0), code.name);
    const AxisScale scale({}, m_heights, 4);
    for (const double tick : names.isEmpty() ? scale.ticks() : QList<double>())
        names.insert(tick, scale.name(tick));
    for (const auto& [height, name] : names.asKeyValueRange()) {
        const double y = pointOf(0, height).y();
        scene()
            ->addLine({m_plot.left(), y, m_plot.right(), y}, QPen(colors().line, 1))
            ->setZValue(-1);
        addText({m_whole.left(), y - 7, m_plot.left() - m_whole.left() - 8, 14}, name, uiFont(11),
                colors().muted, Qt::AlignRight | Qt::AlignVCenter);
    }
}

void TimelineFigure::addTurnSpot(const QRectF& rect, qsizetype place, const QString& value)
{
    const Turn& turn = m_contents.conversation.turns.at(place);
    addSpot(rect,
            tr("Turn %1, %2: %3").arg(QString::number(turn.number), nameOf(turn.speaker), value)
                + '\n' + turn.text.left(90).simplified(),
            [this, number = turn.number] { emit turnChosen(number); });
}

QPolygonF TimelineFigure::addCurve(const Track& drawn, int speaker, bool isDashed)
{
    const QColor color = speakerColor(speaker);
    const bool hasRoom = static_cast<double>(drawn.points.size()) * 7 < m_plot.width();
    QPolygonF line;
    QPolygonF band;
    for (const Track::Point& point : drawn.points) {
        if (point.heights.isEmpty()
            || m_contents.conversation.turns.at(point.place).speaker != speaker)
            continue;
        const double mean = meanOf(point.heights).value_or(0);
        line << pointOf(point.place, mean);
        band.prepend(pointOf(point.place, std::ranges::min(point.heights)));
        band.append(pointOf(point.place, std::ranges::max(point.heights)));
        if (hasRoom)
            scene()
                ->addEllipse(around(line.last(), 2.8), QPen(color, 1.3),
                             isDashed ? colors().card : color)
                ->setZValue(2);
        const bool isOneCode = !point.code.isEmpty() && point.heights.size() == 1;
        addTurnSpot(around(line.last(), 10), point.place,
                    drawn.variable.name + ' '
                        + (isOneCode ? drawn.variable.codeName(point.code) : numberText(mean, 2)));
    }
    QColor fill = color;
    fill.setAlpha(36);
    scene()->addPolygon(band, Qt::NoPen, fill);
    QPainterPath path;
    path.addPolygon(line);
    // Qt strokes a wide line of thousands of points very slowly.
    scene()
        ->addPath(path, QPen(color, hasRoom ? 2 : 1, isDashed ? Qt::DotLine : Qt::SolidLine,
                             Qt::RoundCap, Qt::RoundJoin))
        ->setZValue(1);
    return line;
}

void TimelineFigure::addStrip(const Track& drawn, int speaker, const QRectF& lane)
{
    const QStringList codes = codesOnStrip(drawn);
    addText({m_whole.left(), lane.top(), lane.left() - m_whole.left() - 8, lane.height()},
            nameOf(speaker), uiFont(11), colors().muted, Qt::AlignRight | Qt::AlignVCenter);
    addRoundedRect(lane, colors().field, 3)->setZValue(-1);
    QMap<qsizetype, QPainterPath> paths; // By code, and under -1, where the raters disagree.
    for (const Track::Point& point : drawn.points) {
        if (m_contents.conversation.turns.at(point.place).speaker != speaker)
            continue;
        const QRectF cell = columnOf(point.place, lane);
        paths[codes.indexOf(point.code)].addRect(cell.width() > 4 ? cell.adjusted(0.5, 0, -0.5, 0)
                                                                  : cell);
        addTurnSpot(cell, point.place,
                    point.code.isEmpty() ? tr("The raters disagree")
                                         : drawn.variable.codeName(point.code));
    }
    for (auto [index, path] : paths.asKeyValueRange()) {
        path.setFillRule(Qt::WindingFill);
        scene()->addPath(path, Qt::NoPen,
                         index < 0 ? QBrush(colors().muted, Qt::BDiagPattern)
                                   : QBrush(stripColor(index)));
    }
}

void TimelineFigure::addWaveform(const QRectF& lane)
{
    const float loudest = std::max(std::ranges::max(m_peaks), 0.01F);
    const auto stepAt = [&](int x) {
        const double seconds = m_along.first + (m_along.second - m_along.first) * x / lane.width();
        return std::min(static_cast<qsizetype>(seconds * 1000 / m_stepMs), m_peaks.size());
    };
    QPolygonF shape;
    for (int x = 0; x < lane.width() && stepAt(x) < m_peaks.size(); ++x) {
        const float peak =
            *std::max_element(m_peaks.cbegin() + stepAt(x),
                              m_peaks.cbegin() + std::max(stepAt(x + 1), stepAt(x) + 1));
        const double reach = std::max(peak / loudest * lane.height() / 2, 0.3);
        shape.prepend({lane.left() + x, lane.center().y() - reach});
        shape.append({lane.left() + x, lane.center().y() + reach});
    }
    scene()->addPolygon(shape, Qt::NoPen, colors().faint);
    addText({m_whole.left(), lane.top(), lane.left() - m_whole.left() - 8, lane.height()},
            tr("Sound"), uiFont(11), colors().muted, Qt::AlignRight | Qt::AlignVCenter);
    for (qsizetype place = 0; place < m_extents.size(); ++place) {
        if (const Turn& turn = m_contents.conversation.turns.at(place);
            turn.isSpoken() && turn.startMs)
            addTurnSpot(columnOf(place, lane), place, clockText(*turn.startMs));
    }
}

void TimelineFigure::arrange(QRectF body)
{
    m_turnMark = nullptr;
    if (m_extents.isEmpty())
        return;
    addKey(body);
    const Track* curve = track(m_layers.curve);
    const Track* against = curve ? track(m_layers.against) : nullptr;
    const Track* strip = track(m_layers.strip);
    const QList<int> lanes = speakersOn(strip);
    const bool hasWave = m_layers.byTime && !m_peaks.isEmpty();
    const double under =
        (stripHeight + 3) * static_cast<double>(lanes.size()) + (hasWave ? waveHeight + 4 : 0);
    m_whole = body.adjusted(0, 0, 0, -18);
    m_plot = m_whole.adjusted(98, 4, -16, -under - 8);
    if (!curve)
        m_plot.setHeight(-8);
    if (curve) {
        m_heights = rangeOfHeights(curve->variable);
        if (against)
            m_heights = {std::min(m_heights.first, rangeOfHeights(against->variable).first),
                         std::max(m_heights.second, rangeOfHeights(against->variable).second)};
        addHeights(curve->variable);
    }
    for (const int speaker : speakersOn(curve)) {
        QPolygonF gap = addCurve(*curve, speaker, false);
        if (!against)
            continue;
        const QPolygonF other = addCurve(*against, speaker, true);
        std::ranges::reverse_copy(other, std::back_inserter(gap));
        QColor fill = speakerColor(speaker);
        fill.setAlpha(other.isEmpty() ? 0 : 40);
        scene()->addPolygon(gap, Qt::NoPen, fill);
    }
    QRectF lane(m_plot.left(), m_plot.bottom() + 8, m_plot.width(), stripHeight);
    for (const int speaker : lanes) {
        addStrip(*strip, speaker, lane);
        lane.translate(0, stripHeight + 3);
    }
    if (hasWave) {
        addWaveform({lane.left(), lane.top() + 2, lane.width(), waveHeight});
        lane.translate(0, waveHeight + 4);
    }
    m_whole.setBottom(lane.top());
    addAxis(lane);
    if (!m_isForFile) {
        m_turnMark = scene()->addRect(
            {}, Qt::NoPen,
            QColor(colors().accent.red(), colors().accent.green(), colors().accent.blue(), 40));
        m_turnMark->setZValue(3);
        placeTurnMark();
    }
}

void TimelineFigure::setTurn(int turn)
{
    m_turn = turn;
    placeTurnMark();
}

void TimelineFigure::placeTurnMark()
{
    const QList<Turn>& turns = m_contents.conversation.turns;
    const qsizetype place =
        std::ranges::lower_bound(turns, m_turn, {}, &Turn::number) - turns.begin();
    if (m_turnMark && place < m_extents.size())
        m_turnMark->setRect(columnOf(place, m_whole).adjusted(-1, 0, 1, 0));
}

Report TimelineFigure::table() const
{
    Report report{.title = accessibleName(),
                  .columns = {countColumn("turn", tr("Turn")), textColumn("speaker", tr("Speaker")),
                              textColumn("variable", tr("Variable")),
                              numberColumn("value", tr("Value"), 2),
                              textColumn("code", tr("Code"))}};
    QStringList keys{m_layers.curve, m_layers.against, m_layers.strip};
    keys.removeDuplicates();
    for (const QString& key : std::as_const(keys)) {
        const Track* drawn = track(key);
        const QList<int> speakers = speakersOn(drawn);
        for (const Track::Point& point : drawn ? drawn->points : QList<Track::Point>()) {
            if (const Turn& turn = m_contents.conversation.turns.at(point.place);
                speakers.contains(turn.speaker))
                report.rows.append({turn.number, nameOf(turn.speaker), drawn->variable.name,
                                    orNull(meanOf(point.heights)),
                                    orNull(drawn->variable.codeName(point.code))});
        }
    }
    return report;
}

} // namespace undertone
