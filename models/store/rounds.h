#pragma once

#include "domain/label.h"
#include "store/database.h"

namespace undertone {

qint64 insertCodebook(Database& db, const Codebook& codebook);
Codebook loadCodebook(Database& db, qint64 row);

Rater insertRater(Database& db, const QString& name, Origin origin = Origin::Person);
QList<Rater> loadRaters(Database& db);

Round insertRound(Database& db, const QString& name, qint64 codebook);
/// Oldest first.
QList<Round> loadRounds(Database& db);

/// Finds the unit by its key or stores it, and returns its row.
qint64 storeUnit(Database& db, const Unit& unit);
Unit loadUnit(Database& db, qint64 row);

/// Puts the unit last in the round. False if it was already there.
bool enqueue(Database& db, qint64 round, qint64 unit);
/// Puts another unit in this one's place; with 0, or one that is there already, only removes it.
void replaceInQueue(Database& db, qint64 round, qint64 unit, qint64 replacement);
QList<qint64> queuedUnits(Database& db, qint64 round);

} // namespace undertone
