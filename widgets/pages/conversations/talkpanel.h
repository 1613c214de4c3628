#pragma once

#include "charts/curvefigure.h"
#include "common/controls.h"
#include "common/transcript.h"
#include "jobs/running/talk.h"

#include <QListWidget>

namespace undertone {

class Document;

/// The user as the supporter. The need and the thoughts stay hidden until the end.
class TalkPanel : public QWidget
{
    Q_OBJECT

public:
    explicit TalkPanel(Document& document);

    /// With 0, the newest.
    void open(qint64 response);

signals:
    void opened(qint64 response);

private:
    void listTalks();
    void showTalk();
    void send();
    void askSimulator();

    Document& m_document;
    Talk m_talk;
    QSet<qint64> m_waiting; ///< The conversations whose simulator is being asked.
    QListWidget* m_list = new QListWidget;
    CurveFigure* m_curve = new CurveFigure;
    ProseView* m_about = new ProseView;
    Transcript* m_transcript = new Transcript;
    QLabel* m_state = makeParagraph({}, "small");
    QLineEdit* m_message = makeField("message", {}, tr("Write your reply"));
    QPushButton* m_send = makeButton(tr("Send"), "primary");
    QPushButton* m_retry = makeButton(tr("Ask the simulator"));
    QPushButton* m_leave = makeButton(tr("End and reveal"));
};

/// Starts a conversation, or with a parent, a branch of that one at this turn.
void askToTalk(QWidget* parent, Document& document, qint64 parentResponse = 0, int turn = 0);

} // namespace undertone
