#pragma once

#include "charts/curvefigure.h"
#include "controls/controls.h"
#include "jobs/asking/liveconversation.h"
#include "transcript/transcriptview.h"

#include <QListWidget>

namespace undertone {

class Document;

/// The user as the supporter. The need and the thoughts stay hidden until the end.
class LivePanel : public QWidget
{
    Q_OBJECT

public:
    explicit LivePanel(Document& document);

    /// With 0, the newest.
    void open(qint64 response);

signals:
    void opened(qint64 response);

private:
    void listConversations();
    void showConversation();
    void send();
    void askSimulator();

    Document& m_document;
    LiveConversation m_live;
    QSet<qint64> m_waiting; ///< The conversations whose simulator is being asked.
    QListWidget* m_list = new QListWidget;
    CurveFigure* m_curve = new CurveFigure;
    ProseView* m_about = new ProseView(tr("About this conversation"));
    TranscriptView* m_transcript = new TranscriptView;
    QLabel* m_state = makeParagraph({}, "small");
    QLineEdit* m_message = makeField("message", {}, tr("Write your reply"));
    QPushButton* m_send = makeButton(tr("Send"), "primary");
    QPushButton* m_retry = makeButton(tr("Ask the simulator"));
    QPushButton* m_leave = makeButton(tr("End and reveal"));
};

/// Starts a conversation, or with a parent, a branch of that one at this turn.
void askToConverse(QWidget* parent, Document& document, qint64 parentResponse = 0, int turn = 0);

} // namespace undertone
