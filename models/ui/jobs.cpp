#include "ui/jobs.h"

#include "ui/document.h"

#include <QElapsedTimer>

namespace undertone {

Jobs::Jobs(Document& document) : m_document(document)
{
    m_workers.setMaxThreadCount(4);
    m_reloadTimer.setSingleShot(true);
    m_reloadTimer.setInterval(1000);
    connect(&m_reloadTimer, &QTimer::timeout, &document, &Document::reload);
}

Jobs::~Jobs()
{
    m_importCancelled = true;
    m_runCancelled = true;
    m_workers.waitForDone();
}

void Jobs::reloadSoon()
{
    if (!m_reloadTimer.isActive())
        m_reloadTimer.start();
}

void Jobs::startImport(const QStringList& paths)
{
    if (m_importing) {
        m_waitingPaths += paths;
        return;
    }
    m_importing = true;
    m_importCancelled = false;
    emit activityChanged();
    emit importProgressed(0, 0, {});
    m_workers.start([this, paths, path = m_document.path()] {
        const auto report = [this](int done, int total, const QString& file) {
            post([this, done, total, file] {
                emit importProgressed(done, total, file);
                reloadSoon();
            });
        };
        try {
            Study study(path);
            const ImportSummary summary = runImport(
                study, planImport(paths),
                {.report = report, .cancelled = [this] { return m_importCancelled.load(); }});
            post([this, summary] { emit importFinished(summary); });
        } catch (const Error& error) {
            post([this, message = error.message()] { emit m_document.failed(message); });
        }
        post([this] {
            m_importing = false;
            m_reloadTimer.stop();
            m_document.reload();
            emit activityChanged();
            if (!m_waitingPaths.isEmpty())
                startImport(std::exchange(m_waitingPaths, {}));
        });
    });
}

void Jobs::startTask(const Task& work, const std::function<void(const QString&)>& fail)
{
    m_document.countQuery(1);
    m_workers.start([this, work, fail, path = m_document.path()] {
        std::function<void()> outcome;
        try {
            Study study(path);
            outcome = work(study);
        } catch (const Error& error) {
            outcome = [fail, message = error.message()] { fail(message); };
        }
        post([this, outcome] {
            m_document.reload();
            m_document.attempt(outcome);
            m_document.countQuery(-1);
        });
    });
}

void Jobs::cancelImport()
{
    m_waitingPaths.clear();
    m_importCancelled = true;
}

void Jobs::startRun(const std::function<RunPlan(Database&)>& plan)
{
    if (m_running)
        return;
    m_running = true;
    m_runCancelled = false;
    emit activityChanged();
    m_workers.start([this, plan, path = m_document.path()] {
        // A fast run reports far more often than a window can draw, so only the newest is shown.
        std::optional<RunStatus> unshown;
        QElapsedTimer sinceShown;
        const auto show = [&] {
            if (!unshown || (sinceShown.isValid() && !sinceShown.hasExpired(50)))
                return;
            sinceShown.start();
            post([this, status = *std::exchange(unshown, {})] {
                emit runProgressed(status);
                reloadSoon();
            });
        };
        const RunObserver observer{.report =
                                       [&](const RunStatus& status) {
                                           unshown = status;
                                           show();
                                       },
                                   .cancelled =
                                       [&] {
                                           show();
                                           return m_runCancelled.load();
                                       }};
        try {
            Study study(path);
            post([this, status = executeRun(study, plan(study), observer)] {
                emit runFinished(status);
            });
        } catch (const Error& error) {
            post([this, message = error.message()] { emit runFailed(message); });
        }
        post([this] {
            m_running = false;
            m_reloadTimer.stop();
            m_document.reload();
            emit activityChanged();
        });
    });
}

} // namespace undertone
