#pragma once

#include "domain/filter.h"
#include "domain/items/responserow.h"
#include "store/sqlite/database.h"

namespace undertone {

/// Stores the response with its steps and result, and returns its row.
qint64 insertResponse(Database& db, qint64 run, const Response& response, qint64 batch = 0);

/// Stores a new run with all that it is to ask, or nothing, so that it can be resumed. The run and
/// each response get their rows.
void storePlannedRun(Database& db, Run& run, QList<Response>& responses);

/// Stores the response's steps from this one on, in place of any that were there, and its result.
void storeSteps(Database& db, const Response& response, qsizetype first);

Response loadResponse(Database& db, qint64 row);

/// The run's responses that are unfinished, and then those that failed.
QList<Response> responsesToRedo(Database& db, qint64 run, bool alsoTruncated);

/// 0 if no response has this key.
qint64 findResponse(Database& db, const QString& key);
QStringList responseKeys(Database& db, const QList<qint64>& rows);

struct Written
{
    QString text{};
    std::optional<double> tokens{}; ///< Generated, where the server counted them.
};

/// What the respondent wrote, without reading the rest of a conversation.
QList<Written> repliesOf(Database& db, qint64 response);

qint64 runOfResponse(Database& db, qint64 response);

/// The conversations that people have begun, branches and unfinished ones too, newest first.
QList<qint64> peoplesConversations(Database& db);

/// By set, model, simulator, item and repeat. Branches and translations are left out. The people's
/// group comes last, if the filter names it or pools people.
QList<ResponseRow> responseRows(Database& db, const Filter& filter);
QList<ResponseRow> responsesToItem(Database& db, qint64 item);

/// Those of these conversations whose turns hold the text. It may stop at `most`.
QSet<qint64> responsesHolding(Database& db, const QList<qint64>& rows, const QString& text,
                              int most);

/// For each item row, the tags that tie it to others: its story, its id across languages, and its
/// twin's.
QHash<qint64, QStringList> clusterTags(Database& db, const QStringList& sets);

} // namespace undertone
