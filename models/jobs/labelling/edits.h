#pragma once

#include "domain/items/contrast.h"
#include "domain/items/item.h"
#include "domain/labelling/codebook.h"
#include "domain/labelling/round.h"
#include "store/sqlite/database.h"

namespace undertone {

/// Stores a new item, or with a row, its next version, and returns the row. Answers and labels stay
/// with the version that they were given to; a queued case that has none follows the edit.
qint64 saveItem(Database& db, const Item& item);

/// Stores all the versions of a new contrast set, under the first free id, or none of them.
QList<Item> saveContrastSet(Database& db, ContrastSet set);

/// One more than the highest number among the set's ids.
QString nextFreeId(Database& db, const QString& set);

/// Makes this the round's codebook. A version that is in use stays as it was, and the edit becomes
/// the next one. Throws if it is unfit, or would change the type of labels that exist.
Codebook saveCodebook(Database& db, Round round, Codebook codebook);

/// With these variables, or else with one to start from.
qint64 insertNewCodebook(Database& db, const QString& name, const QList<Variable>& variables = {});

/// The row of its newest version. A built-in one that the study lacks is added.
qint64 codebookCalled(Database& db, const QString& id);

/// As the next version, if the study has any.
qint64 insertBuiltInCodebook(Database& db, const QString& id);

} // namespace undertone
