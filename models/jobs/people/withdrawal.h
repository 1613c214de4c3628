#pragma once

#include "domain/report.h"

namespace undertone {

class Database;

/// What withdrawing would remove, and the backups, packets, exports and endpoints that their data
/// has already reached, which it cannot.
Report withdrawalReport(Database& db, const QString& pseudonym);

/// Removes them from the bytes of the study and its log, and returns that report.
Report withdrawParticipant(Database& db, const QString& pseudonym);

} // namespace undertone
