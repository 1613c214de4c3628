#pragma once

#include "domain/filter.h"
#include "domain/items/item.h"
#include "store/sqlite/database.h"

namespace undertone {

/// Stores the item as the next version under its set, id and language, and returns its row.
qint64 insertItem(Database& db, const Item& item, qint64 batch = 0);

/// Leaves an item that has been answered or made into a case.
void deleteItemIfUnused(Database& db, qint64 row);

/// Writes the parts that completed() can fill in. Nothing that was asked or labelled changes.
void completeItem(Database& db, const Item& item);

/// Every stored version of this item, unpublished ones too, newest first.
QList<Item> itemVersions(Database& db, const Item& item);

Item loadItem(Database& db, qint64 row);

/// The latest versions, by set and then in the order in which they came.
QList<Item> findItems(Database& db, const Filter& filter);

/// The latest versions of the item in its other languages.
QList<Item> translationsOf(Database& db, const Item& item);

QStringList setNames(Database& db);
/// Those in which some item other than a persona has text, remarks aside.
QStringList metadataFields(Database& db);

/// What a table needs of an item.
struct ItemRow
{
    qint64 row = 0;
    QString set{};
    QString id{};
    QString language{};
    Kind kind = Kind::Choice;
    QString dimension{};
    QString branch{};
    QString excerpt{};
    int respondents = 0; ///< With a score on any version of this choice item.
    int wrong = 0;       ///< Those of them who were right in under half of their repeats.
};

/// The filter's models, if any, limit the items to those that they answered and the counts to them.
/// Baselines count only if they are named.
QList<ItemRow> itemRows(Database& db, const Filter& filter);

/// Those of these rows that are within the filter, less its models. It counts no answers again. A
/// search may stop once it has found `most`.
QList<ItemRow> narrowedRows(Database& db, const QList<ItemRow>& rows, const Filter& filter,
                            int most);

/// Those of these items within the filter's search, need and temperament. It may stop at `most`.
QSet<qint64> itemsHolding(Database& db, const QList<qint64>& rows, const Filter& filter, int most);

/// Maps a dimension that the study has not met before, and leaves the user's choices alone.
void suggestBranch(Database& db, const QString& dimension, const QString& branch);
void setBranch(Database& db, const QString& dimension, const QString& branch);

} // namespace undertone
