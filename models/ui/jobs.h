#pragma once

#include "jobs/import.h"
#include "jobs/runner.h"

#include <QThreadPool>
#include <QTimer>

#include <atomic>

namespace undertone {

class Document;

/// A study's long work: at most one import and one run at a time, each on a thread of its own.
/// Destroying it cancels both and waits for them.
class Jobs : public QObject
{
    Q_OBJECT

public:
    explicit Jobs(Document& document);
    ~Jobs() override;

    /// Files that come during an import wait for their turn.
    void startImport(const QStringList& paths);
    void cancelImport();
    bool isImporting() const { return m_importing; }

    /// `plan` is called on the worker.
    void startRun(const std::function<RunPlan(Database&)>& plan);
    void cancelRun() { m_runCancelled = true; }
    bool isRunning() const { return m_running; }

signals:
    void importProgressed(int done, int total, const QString& file);
    void importFinished(const undertone::ImportSummary& summary);
    void runProgressed(const undertone::RunStatus& status);
    void runFinished(const undertone::RunStatus& status);
    void runFailed(const QString& message);
    /// An import or a run has started or ended.
    void activityChanged();

private:
    template <typename Work>
    void post(Work work)
    {
        QMetaObject::invokeMethod(this, work, Qt::QueuedConnection);
    }
    void reloadSoon();

    Document& m_document;
    bool m_importing = false;
    bool m_running = false;
    QStringList m_waitingPaths;
    std::atomic_bool m_importCancelled = false;
    std::atomic_bool m_runCancelled = false;
    QTimer m_reloadTimer;
    QThreadPool m_workers;
};

} // namespace undertone
