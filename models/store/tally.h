#pragma once

#include "store/sqlite/database.h"
#include <QList>

// The table `tally` counts responses, so that opening a study does not read a million of them.
// Whatever changes responses takes them off the tally before, and adds them after, in the same
// transaction. A trigger would do that, but a study's triggers are never run.

namespace undertone {

void addToTally(Database& db, const QList<qint64>& responses);
void takeOffTally(Database& db, const QList<qint64>& responses);

/// Whether it is what counting afresh gives.
bool tallyIsTrue(Database& db);

} // namespace undertone
