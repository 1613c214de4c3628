#pragma once

#include "common/controls.h"
#include "common/proseview.h"
#include "jobs/runner.h"

#include <QProgressBar>

namespace undertone {

class Document;

/// The run that is under way or has just ended, with its latest replies.
class RunMonitor : public Card
{
    Q_OBJECT

public:
    explicit RunMonitor(Document& document);

private:
    void showStatus(const RunStatus& status);
    void followActivity();

    Document& m_document;
    Run m_run;
    bool m_running = false;
    ElidedLabel* m_title = new ElidedLabel("heading");
    QLabel* m_counts = makeParagraph();
    QLabel* m_problem = makeParagraph({}, "problem");
    QProgressBar* m_bar = makeProgressBar();
    ProseView* m_replies = new ProseView;
    QPushButton* m_cancel = makeButton(tr("Cancel"));
    QPushButton* m_radar = makeButton(tr("See on the radar"));
};

} // namespace undertone
