#pragma once

#include "domain/labelling/codebook.h"
#include "store/sqlite/database.h"

namespace undertone {

/// Stores it under its own version, and returns its row.
qint64 insertCodebook(Database& db, const Codebook& codebook, qint64 batch = 0);
void updateCodebook(Database& db, const Codebook& codebook);
Codebook loadCodebook(Database& db, qint64 row);

/// Every version of every codebook, oldest first.
QList<Codebook> loadCodebooks(Database& db);

/// The newest version of each, other than those of passes, whose ids start with an underscore.
QList<Codebook> latestCodebooks(Database& db);
int codebookVersion(Database& db, qint64 row);
int nextCodebookVersion(Database& db, const QString& id);

/// Whether a label is stamped with this version, or a packet holds it.
bool isFrozen(Database& db, qint64 codebook);
/// Whether no version of it is frozen, came from a file, or has a memo on one of its variables.
bool codebookIsUnused(Database& db, const QString& id);
void markIssued(Database& db, qint64 codebook);

} // namespace undertone
