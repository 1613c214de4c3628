#include "pages/runs/runmonitor.h"

#include "asking/accessdialog.h"
#include "domain/conversation/exchanges.h"
#include "jobs/asking/executerun.h"
#include "jobs/asking/runplan.h"
#include "theme/theme.h"
#include "ui/document.h"
#include "ui/jobs.h"

namespace undertone {

ViewState resultsOf(const Run& run)
{

    const QStringList model{run.respondent.name};
    if (!run.simulator.isEmpty())
        return {.view = "conversations",
                .filter = {.sets = {run.set}, .models = model, .simulator = run.simulator}};
    if (promptsOf(run).family == "rate" || run.prompt == "eqbench2")
        return {.view = "leaderboard", .filter = {.sets = {run.set}}};
    if (promptsOf(run).family == "open")
        return {.view = "items", .filter = {.sets = {run.set}, .kind = keyOf(Kind::Open)}};
    return {.view = "compare",
            .filter = {.by = "branch"},
            .selection = {{"with", run.respondent.name}, {"set", run.set}}};
}

RunMonitor::RunMonitor(Document& document) : m_document(document)
{
    m_resume->setObjectName("goOn");
    m_results->setObjectName("seeResults");
    m_pause->setToolTip(tr("Ask for nothing more, and keep the replies that are on their way"));
    m_stop->setToolTip(
        tr("Give up the replies that are on their way. Resuming asks for them again."));
    m_problem->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_title->setText(tr("No run is under way"));
    m_counts->setText(tr("Each reply is stored as it arrives and shows here. A baseline needs no "
                         "server, and gives a floor to measure models against."));
    QHBoxLayout* heading = makeRow({m_title, m_results, m_pause, m_stop, m_resume});
    heading->setStretch(0, 1);
    column()->addLayout(heading);
    for (QWidget* widget : QList<QWidget*>{m_bar, m_counts, m_problem})
        column()->addWidget(widget);
    QHBoxLayout* below = makeRow({m_replies, m_curves}, cardGap);
    below->setStretch(0, 1);
    below->setStretch(1, 1);
    column()->addLayout(below, 1);
    for (QWidget* widget : QList<QWidget*>{m_bar, m_problem, m_results, m_curves, m_replies})
        widget->hide();
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);

    Jobs* jobs = &document.jobs();
    connect(jobs, &Jobs::activityChanged, this, &RunMonitor::followActivity);
    connect(jobs, &Jobs::runProgressed, this, &RunMonitor::showStatus);
    connect(jobs, &Jobs::runFinished, this, [this](const RunStatus& status) {
        showStatus(status);
        m_counts->setText(runHeadline(status));
    });
    connect(jobs, &Jobs::runFailed, this, [this](const QString& message) {
        m_title->setText(m_run.row == 0 ? tr("The run could not start")
                                        : tr("The run is paused; what had arrived is stored"));
        m_problems.append(message);
        m_problem->setText(m_problems.join('\n'));
        m_problem->show();
    });
    connect(&document, &Document::contentsChanged, this, [this] {
        const bool isKept = std::ranges::count(m_document.catalogue().results, m_run.respondent.row,
                                               &Catalogue::Results::respondent)
                            > 0;
        if (!m_running)
            m_results->setVisible(isKept);
    });
    connect(m_pause, &QPushButton::clicked, this, [this, jobs] {
        jobs->commandRuns(RunCommand::Pause);
        m_pause->setEnabled(false);
    });
    connect(m_stop, &QPushButton::clicked, jobs, [jobs] { jobs->commandRuns(RunCommand::Stop); });
    connect(m_resume, &QPushButton::clicked, this, [this, jobs] {
        withAccess(this, m_document, setsOf(jobs->pausedRuns()), endpointsOf(jobs->pausedRuns()),
                   [jobs](const Access& access) { jobs->startRuns(jobs->pausedRuns(), access); });
    });
    connect(m_results, &QPushButton::clicked, this,
            [this] { emit m_document.viewRequested(resultsOf(m_run)); });
    followActivity();
}

void RunMonitor::followActivity()
{
    const bool running = m_document.jobs().isRunning();
    if (!std::exchange(m_running, running) && running) {
        showStatus({});
        m_title->setText(tr("Starting…"));
        m_problems.clear();
        m_problem->hide();
        m_bar->show();
        m_replies->show();
        setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Preferred);
        setMinimumHeight(260);
        m_pause->setEnabled(true);
    }
    m_pause->setVisible(running);
    m_stop->setVisible(running);
    m_resume->setVisible(!running && !m_document.jobs().pausedRuns().isEmpty());
}

void RunMonitor::showStatus(const RunStatus& status)
{
    m_run = status.run;
    m_results->setVisible(status.done > 0);
    m_title->setText(tr("%1 on %2").arg(status.run.respondent.name, status.run.set));
    m_bar->setRange(0, std::max(status.total, 1));
    m_bar->setValue(status.done);
    m_counts->setText(runProgressText(status));
    m_curves->setVisible(!status.run.simulator.isEmpty());
    if (!status.curves.isEmpty() || status.done == 0)
        m_curves->showLive(status.curves);

    constexpr int excerpt = 200;
    ProseView::Writer writer(*m_replies);
    for (auto latest = status.latest.rbegin(); latest != status.latest.rend(); ++latest) {
        const Response& response = latest->second;
        const Result result = response.result.value_or(Result());
        const Step& step = response.steps.last();
        const bool good = response.presented.isEmpty() ? result.outcome == Outcome::Answered
                                                       : result.score == 100.0;
        const QString ending =
            status.run.simulator.isEmpty() ? displayName(result.outcome) : endingName(result);
        writer.paragraph(4).hanging(20).text(
            good ? "✓\t" : "✗\t",
            ProseView::look(13, QFont::DemiBold, good ? colors().good : colors().bad));
        writer.text(tr("Item %1 · %2").arg(latest->first, ending) + "   ",
                    ProseView::look(12, QFont::Medium));
        writer.text(step.detail["error"].toString(step.text.right(excerpt)).simplified(),
                    ProseView::look(12, QFont::Normal, colors().muted));
    }
}

} // namespace undertone
