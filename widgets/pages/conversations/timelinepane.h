#pragma once

#include "charts/timelinefigure.h"
#include "controls/controls.h"
#include "controls/pickers.h"

namespace undertone {

/// The timeline of the conversation that is being read, with the choice of what it draws. It hides
/// while there is nothing to draw.
class TimelinePane : public QWidget
{
    Q_OBJECT

public:
    TimelinePane();

    /// It keeps the user's choices where the conversation allows. A variable, if one is named, is
    /// drawn in their place.
    void setContents(const TranscriptContents& contents, const QString& variable,
                     const QString& speaker);
    void setWaveform(const QList<float>& peaks);

    TimelineFigure* figure() const { return m_figure; }

    /// Shows and hides the pane, from wherever its owner puts it.
    QPushButton* toggle() const { return m_toggle; }

signals:
    /// The keys of the tracks that are drawn, as "curve", "against" and "strip", for a scene.
    void drawn(const QJsonObject& tracks);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void offerChoices(const QString& variable, const QString& speaker);
    void draw();
    void fitHeight();

    TranscriptContents m_contents;
    bool m_hasWaveform = false;
    /// What the user has picked, by each picker.
    QHash<const Picker*, QString> m_picked;
    QString m_variable;
    QPushButton* m_toggle = makeToggle(tr("Chart"));
    Picker* m_curve = new Picker(tr("Curve"));
    Picker* m_strip = new Picker(tr("Strip"));
    Picker* m_speaker = new Picker(tr("Whose curves"));
    Picker* m_axis = new Picker(tr("Axis"));
    TimelineFigure* m_figure = new TimelineFigure;
};

} // namespace undertone
