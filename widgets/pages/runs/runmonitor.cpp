#include "pages/runs/runmonitor.h"

#include "common/theme.h"
#include "ui/document.h"
#include "ui/jobs.h"

#include <QPushButton>

namespace undertone {

RunMonitor::RunMonitor(Document& document) : m_document(document)
{
    m_cancel->setObjectName("cancel");
    m_radar->setObjectName("seeRadar");
    m_problem->setObjectName("problem");
    m_problem->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_replies->setAccessibleName(tr("Latest replies"));
    m_title->setText(tr("No run is under way"));
    m_counts->setText(tr("Each reply is stored as it arrives and shows here. A baseline needs no "
                         "server, and gives a floor to measure models against."));
    QHBoxLayout* heading = makeRow({m_title, m_radar, m_cancel});
    heading->setStretch(0, 1);
    column()->addLayout(heading);
    for (QWidget* widget : QList<QWidget*>{m_bar, m_counts, m_problem, m_replies})
        column()->addWidget(widget);
    for (QWidget* widget : QList<QWidget*>{m_bar, m_problem, m_radar, m_cancel})
        widget->hide();

    const Jobs* jobs = &document.jobs();
    connect(jobs, &Jobs::activityChanged, this, &RunMonitor::followActivity);
    connect(jobs, &Jobs::runProgressed, this, &RunMonitor::showStatus);
    connect(jobs, &Jobs::runFinished, this, [this](const RunStatus& status) {
        showStatus(status);
        m_counts->setText(runHeadline(status));
    });
    connect(jobs, &Jobs::runFailed, this, [this](const QString& message) {
        m_title->setText(m_run.row == 0 ? tr("The run could not start")
                                        : tr("The run stopped; what had arrived is stored"));
        m_counts->setVisible(m_run.row != 0);
        m_bar->setVisible(m_run.row != 0);
        m_problem->setText(message);
        m_problem->show();
    });
    connect(m_cancel, &QPushButton::clicked, jobs, &Jobs::cancelRun);
    connect(m_radar, &QPushButton::clicked, this, [this] {
        emit m_document.viewRequested(
            {.view = "compare", .filter = {.sets = {m_run.set}, .by = "branch"}});
    });
    followActivity();
}

void RunMonitor::followActivity()
{
    const bool running = m_document.jobs().isRunning();
    if (!std::exchange(m_running, running) && running) {
        showStatus({});
        m_title->setText(tr("Starting…"));
        m_problem->hide();
        m_counts->show();
        m_bar->show();
    }
    m_cancel->setVisible(running);
}

void RunMonitor::showStatus(const RunStatus& status)
{
    m_run = status.run;
    m_radar->setVisible(status.done > 0);
    m_title->setText(tr("%1 on %2").arg(status.run.respondent.name, status.run.set));
    m_bar->setRange(0, std::max(status.total, 1));
    m_bar->setValue(status.done);
    QStringList counts{tr("%L1 of %L2").arg(status.done).arg(status.total)};
    for (const Outcome outcome : allOutcomes) {
        if (const int count = status.outcomes.value(outcome))
            counts << tr("%1: %L2").arg(displayName(outcome)).arg(count);
    }
    m_counts->setText(counts.join(" · "));

    constexpr int excerpt = 200;
    ProseView::Writer writer(*m_replies);
    for (auto latest = status.latest.rbegin(); latest != status.latest.rend(); ++latest) {
        const Result result = latest->second.result.value_or(Result());
        const Step& step = latest->second.steps.last();
        const bool right = result.score == 100.0;
        writer.paragraph(4).hanging(20).text(
            right ? "✓\t" : "✗\t",
            ProseView::look(13, QFont::DemiBold, right ? colors().good : colors().bad));
        writer.text(tr("Item %1 · %2").arg(latest->first, displayName(result.outcome)) + "   ",
                    ProseView::look(12, QFont::Medium));
        writer.text(step.detail["error"].toString(step.text).simplified().right(excerpt),
                    ProseView::look(12, QFont::Normal, colors().muted));
    }
}

} // namespace undertone
