#pragma once

#include "store/sqlite/database.h"

#include <QSet>

namespace undertone {

/// Tests rows, and gives those that pass.
using Scan = std::function<QList<qint64>(Database& db, const QList<qint64>& rows)>;

/// What the scan finds among the rows: all of it, or a beginning of at least `most`. A long
/// list is shared with a second connection, which sees only what is committed.
QSet<qint64> scanOnTwoCores(Database& db, const QList<qint64>& rows, qsizetype most,
                            const Scan& scan);

} // namespace undertone
