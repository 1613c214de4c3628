#pragma once

#include "jobs/runplan.h"

#include <QMap>

namespace undertone {

/// How far a run has come. Everything counted here is on disk.
struct RunStatus
{
    Run run{}; ///< Without a row until something has been stored.
    int done = 0;
    int total = 0;
    QMap<Outcome, int> outcomes{};
    /// The latest finished responses, oldest first, each with its item's id.
    QList<std::pair<QString, Response>> latest{};
    bool cancelled = false;
};

struct RunObserver
{
    std::function<void(const RunStatus&)> report = [](const RunStatus&) {};
    std::function<bool()> cancelled = [] { return false; };
};

/// Asks for every missing step and stores each as it arrives. Blocks, in an event loop of its own,
/// so the window calls it on a worker thread.
///
/// A new run is stored with its first reply. So a server that is down or refuses the key throws
/// with the study unchanged; if that happens later, what is missing can be resumed.
RunStatus executeRun(Database& db, RunPlan plan, const RunObserver& observer = {});

/// One sentence on how the run ended.
QString runHeadline(const RunStatus& status);

} // namespace undertone
