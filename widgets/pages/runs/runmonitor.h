#pragma once

#include "charts/curvefigure.h"
#include "controls/controls.h"
#include "domain/viewstate.h"
#include "jobs/asking/runner.h"
#include "transcript/proseview.h"

namespace undertone {

class Document;

/// The run that is under way or has just ended, with its latest replies and its growing curves.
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
    QStringList m_problems;
    ElidedLabel* m_title = new ElidedLabel("heading");
    QLabel* m_counts = makeParagraph();
    QLabel* m_problem = makeParagraph({}, "problem");
    QProgressBar* m_bar = makeProgressBar();
    ProseView* m_replies = new ProseView(tr("Latest replies"));
    CurveFigure* m_curves = new CurveFigure;
    QPushButton* m_pause = makeButton(tr("Pause"));
    QPushButton* m_stop = makeButton(tr("Stop now"));
    QPushButton* m_resume = makeButton(tr("Resume"), "primary");
    QPushButton* m_results = makeButton(tr("See results"));
};

/// Where a run's results are shown.
ViewState resultsOf(const Run& run);

} // namespace undertone
