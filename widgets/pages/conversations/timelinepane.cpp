#include "pages/conversations/timelinepane.h"

#include "sound/waveform.h"

namespace undertone {

namespace {

/// Stands between the keys of two curves that are drawn together.
constexpr QChar curveSeparator = u'\n';

QString trackName(const Track& track)
{
    return track.isByModels ? TimelinePane::tr("%1, model-labelled").arg(track.variable.name)
                            : track.variable.name;
}

} // namespace

TimelinePane::TimelinePane()
{
    QVBoxLayout* column = makeColumn({m_figure}, 0);
    column->insertLayout(0, makeRow({m_curve, m_strip, m_speaker, m_axis, nullptr}, 6));
    setLayout(column);
    for (const auto& [picker, name] : {std::pair(m_curve, "curve"), std::pair(m_strip, "strip"),
                                       std::pair(m_speaker, "whose"), std::pair(m_axis, "axis")}) {
        picker->setObjectName(name);
        connect(picker, &Picker::chosen, this, [this, own = picker](const QString& key) {
            m_picked.insert(own, key);
            draw();
        });
    }
    m_toggle->setObjectName("showChart");
    m_toggle->setChecked(true);
    m_toggle->hide();
    connect(m_toggle, &QPushButton::clicked, this, &TimelinePane::draw);
    hide();
}

void TimelinePane::setContents(const TranscriptContents& contents, const QString& variable,
                               const QString& speaker)
{
    m_contents = contents;
    if (std::exchange(m_variable, variable) != variable)
        m_picked.clear();
    offerChoices(variable, speaker);
    draw();
}

void TimelinePane::setWaveform(const QList<float>& peaks)
{
    if (peaks.isEmpty() && !m_hasWaveform)
        return;
    m_hasWaveform = !peaks.isEmpty();
    m_figure->setWaveform(peaks, Waveform::stepMs);
    offerChoices(m_variable, m_speaker->key());
    draw();
}

void TimelinePane::offerChoices(const QString& variable, const QString& speaker)
{
    QList<Choice> curves;
    QList<Choice> strips;
    QString wantedCurve;
    QString wantedStrip;
    for (const Track& track : std::as_const(m_contents.tracks)) {
        const bool isDrawn = hasHeights(track.variable);
        if (isDrawn)
            curves.append({track.key(), tr("Curve: %1").arg(trackName(track))});
        if (track.variable.isCoded())
            strips.append({track.key(), tr("Strip: %1").arg(trackName(track))});
        if (track.variable.id == variable)
            (isDrawn ? wantedCurve : wantedStrip) = track.key();
        // The gap between what is shown and what is felt is the mask.
        const QString shownKey = track.key().replace("felt", "shown", Qt::CaseInsensitive);
        const auto shown = std::ranges::find_if(m_contents.tracks, [&](const Track& other) {
            return other.key() != track.key()
                   && other.key().compare(shownKey, Qt::CaseInsensitive) == 0;
        });
        if (isDrawn && shown != m_contents.tracks.end() && hasHeights(shown->variable))
            curves.prepend(
                {shown->key() + curveSeparator + track.key(),
                 track.isByModels ? tr("Shown and felt, model-labelled") : tr("Shown and felt")});
    }
    const auto offer = [this](Picker* picker, const QList<Choice>& choices, const QString& usual) {
        const QString picked = m_picked.value(picker, usual);
        picker->setChoices(choices,
                           std::ranges::count(choices, picked, &Choice::key) > 0 ? picked : usual);
        picker->setVisible(choices.size() > 1);
    };
    const QString usualCurve = wantedStrip.isEmpty() ? curves.value(0).key : QString();
    offer(m_curve, curves + QList<Choice>{{.name = tr("No curve")}},
          wantedCurve.isEmpty() ? usualCurve : wantedCurve);
    offer(m_strip, strips + QList<Choice>{{.name = tr("No strip")}},
          wantedStrip.isEmpty() && curves.isEmpty() ? strips.value(0).key : wantedStrip);
    QStringList names;
    for (const Speaker& one :
         m_contents.tracks.isEmpty() ? QList<Speaker>() : m_contents.conversation.speakers)
        names << one.name;
    offer(m_speaker, choicesOf(names, tr("All speakers")), speaker);
    QList<Choice> axes{{"turns", tr("By turn")}};
    if (std::ranges::any_of(m_contents.conversation.turns,
                            [](const Turn& turn) { return turn.startMs.has_value(); }))
        axes.append({"time", tr("By time")});
    offer(m_axis, axes, m_hasWaveform ? "time" : "turns");
}

void TimelinePane::resizeEvent(QResizeEvent* event)
{
    QWidget::resizeEvent(event);
    fitHeight();
}

/// A curve grows with the window, but in a low one the turns need the room.
void TimelinePane::fitHeight()
{
    const int spare = std::max(0, window()->height() - 720) / 4;
    m_figure->setFixedHeight(m_figure->leastHeight() + (m_curve->key().isEmpty() ? 0 : spare));
}

void TimelinePane::draw()
{
    const TimelineFigure::Layers layers{.curve = m_curve->key().section(curveSeparator, 0, 0),
                                        .against = m_curve->key().section(curveSeparator, 1),
                                        .strip = m_strip->key(),
                                        .speaker = m_speaker->key(),
                                        .byTime = m_axis->key() == "time"};
    m_figure->setContents(m_contents, layers);
    fitHeight();
    m_figure->setHidden(layers.curve.isEmpty() && layers.strip.isEmpty()
                        && !(m_hasWaveform && layers.byTime));
    const bool hasChart = !m_contents.tracks.isEmpty() || (m_hasWaveform && m_axis->count() > 1);
    m_toggle->setVisible(hasChart);
    setVisible(hasChart && m_toggle->isChecked());
    emit drawn(isHidden() ? QJsonObject()
                          : QJsonObject{{"curve", layers.curve},
                                        {"against", layers.against},
                                        {"strip", layers.strip}});
}

} // namespace undertone
