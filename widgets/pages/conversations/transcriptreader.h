#pragma once

#include "controls/controls.h"
#include "domain/filter.h"
#include "pages/conversations/timelinepane.h"
#include "sound/recordingbar.h"
#include "sound/waveform.h"
#include "transcript/transcriptview.h"
#include "ui/query.h"

#include <QLineEdit>
#include <QSpinBox>

namespace undertone {

/// One imported conversation under its title and fields, with a way to find words and to jump to a
/// turn.
class TranscriptReader : public Card
{
    Q_OBJECT

public:
    explicit TranscriptReader(Document& document);

    /// With 0, it says that nothing matches. The arrows step through the turns that fit the filter,
    /// and without a turn, it opens at the first of those.
    void open(qint64 conversation, const Filter& filter, int turn);
    const Conversation& conversation() const { return m_view->contents().conversation; }

    /// Null if it has nothing to draw.
    Figure* figure() const { return m_timeline->isHidden() ? nullptr : m_timeline->figure(); }

signals:
    void turnChanged(int turn);
    void tracksDrawn(const QJsonObject& tracks);
    /// The user wants to code this conversation from its start to its end.
    void codingRequested();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void showContents(const TranscriptContents& contents);
    void connectSound();
    QPushButton* makeMoreMenu();
    void follow(qint64 milliseconds);
    void find();
    /// To the next match after the present turn, or with -1, before it.
    void step(int direction);
    void goToTurn(int turn);
    void noteTurn(int turn);

    Document& m_document;
    Query m_query;
    Filter m_filter;
    QList<int> m_fitting;
    QList<int> m_matches;
    ElidedLabel* m_title = new ElidedLabel("heading");
    QLabel* m_facts = makeParagraph({}, "small");
    ProseView* m_wholeLabels = new ProseView(tr("Labels of the whole conversation"));
    QLineEdit* m_find = makeField("findWithin", {}, tr("Find in this conversation"));
    QLabel* m_count = makeLabel({}, "small");
    QPushButton* m_previous = makeButton("↑");
    QPushButton* m_next = makeButton("↓");
    QSpinBox* m_turn = makeNumberField(1, 1, 1);
    QPushButton* m_labels = makeToggle(tr("Labels"));
    QPushButton* m_unspoken = makeToggle(tr("Unspoken turns"));
    QPushButton* m_code = makeButton(tr("Code it…"), "primary");
    QPushButton* m_more = nullptr;
    TimelinePane* m_timeline = new TimelinePane;
    RecordingBar* m_recording;
    Waveform m_waveform;
    TranscriptView* m_view = new TranscriptView;
};

} // namespace undertone
