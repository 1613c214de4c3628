#include "store/responses.h"

#include "domain/error.h"
#include "domain/text.h"
#include "store/conditions.h"
#include "store/peoplerows.h"

namespace undertone {

namespace {

void putStep(Database& db, qint64 response, qsizetype position, const Step& step)
{
    db.execute("INSERT OR REPLACE INTO step VALUES (?, ?, ?, ?, ?, ?, ?)", response,
               qint64{position}, keyOf(step.role), keyOf(step.outcome), step.text, step.reasoning,
               jsonText(step.detail));
}

void putResult(Database& db, qint64 response, const std::optional<Result>& result)
{
    if (!result) {
        db.execute("UPDATE response SET outcome = NULL, answer = NULL, score = NULL WHERE id = ?",
                   response);
        return;
    }
    db.execute(R"(
        UPDATE response SET outcome = ?, answer = nullif(?, ''), score = ?, curve = nullif(?, '[]')
        WHERE id = ?)",
               keyOf(result->outcome), result->answer, result->score,
               jsonText(toJson(result->curve)), response);
}

/// From the columns outcome, answer, score and curve.
Result resultAt(const Statement& query, int column)
{
    Result result{.outcome = outcomeFromKey(query.text(column)),
                  .answer = query.text(column + 1),
                  .score = query.number(column + 2)};
    if (!query.isNull(column + 3))
        result.curve = curveFromJson(jsonValue(query.text(column + 3)).toArray());
    return result;
}

QList<ResponseRow> selectResponseRows(Database& db, const Conditions& where)
{
    auto query = db.query(R"(
        SELECT r.id, r.run, r.respondent, r.model, r.origin, r.simulator, r.prompt, i.id, i.set_name,
            i.key, i.language, i.title, i.branch, i.dimension, i.need, i.temperament, i.chance,
            r.repeat, r.outcome, r.answer, r.score, r.curve, i.human,
            i.unranked IS NOT NULL AND r.model IN (SELECT value FROM json_each(i.unranked)), i.kind
        FROM finished_response AS r JOIN published_item AS i ON i.id = r.item
        WHERE)" + where.sql() + "ORDER BY i.set_name, r.model, r.simulator, i.id, r.repeat",
                          where.values());
    QList<ResponseRow> rows;
    while (query.next()) {
        rows.append({.row = query.id(0),
                     .run = query.id(1),
                     .respondent = query.id(2),
                     .model = query.text(3),
                     .origin = originFromKey(query.text(4)),
                     .simulator = query.text(5),
                     .prompt = query.text(6),
                     .itemRow = query.id(7),
                     .set = query.text(8),
                     .item = query.text(9),
                     .language = query.text(10),
                     .kind = kindFromKey(query.text(24)),
                     .title = query.text(11),
                     .branch = query.text(12),
                     .dimension = query.text(13),
                     .need = query.text(14),
                     .temperament = query.text(15),
                     .chance = query.number(16),
                     .human = query.number(22),
                     .unranked = query.integer(23) != 0,
                     .repeat = query.integer(17),
                     .result = resultAt(query, 18)});
    }
    return rows;
}

} // namespace

qint64 insertResponse(Database& db, qint64 run, const Response& response, qint64 batch)
{
    const qint64 row = db.scalar(R"(
        INSERT INTO response (batch, key, run, item, parent, repeat, presented, subject)
        VALUES (?, ?, ?, ?, ?, ?, ?, nullif(?, '{}')) RETURNING id)",
                                 rowOrNull(batch), response.key, run, response.item,
                                 rowOrNull(response.parent), response.repeat,
                                 jsonText(toJson(response.presented)), jsonText(response.subject));
    for (qsizetype i = 0; i < response.steps.size(); ++i)
        putStep(db, row, i, response.steps.at(i));
    if (response.result)
        putResult(db, row, response.result);
    return row;
}

void storeSteps(Database& db, const Response& response, qsizetype first)
{
    db.execute("DELETE FROM step WHERE response = ? AND position >= ?", response.row,
               qint64{first});
    for (qsizetype i = first; i < response.steps.size(); ++i)
        putStep(db, response.row, i, response.steps.at(i));
    putResult(db, response.row, response.result);
}

Response loadResponse(Database& db, qint64 row)
{
    auto query = db.query("SELECT key, item, repeat, presented, outcome, answer, score, curve, "
                          "parent, subject FROM response WHERE id = ?",
                          row);
    if (!query.next())
        throw Error(Tr::tr("That response is no longer in the study."));
    Response response{.row = row,
                      .key = query.text(0),
                      .item = query.id(1),
                      .parent = query.id(8),
                      .repeat = query.integer(2),
                      .presented = presentedFromJson(jsonValue(query.text(3)).toArray()),
                      .subject = jsonValue(query.text(9)).toObject()};
    if (!query.isNull(4))
        response.result = resultAt(query, 4);

    auto steps = db.query("SELECT role, outcome, text, reasoning, detail FROM step WHERE response "
                          "= ? ORDER BY position",
                          row);
    while (steps.next()) {
        response.steps.append({.role = stepRoleFromKey(steps.text(0)),
                               .outcome = outcomeFromKey(steps.text(1)),
                               .text = steps.text(2),
                               .reasoning = steps.text(3),
                               .detail = jsonValue(steps.text(4)).toObject()});
    }
    return response;
}

qint64 findResponse(Database& db, const QString& key)
{
    return db.scalar("SELECT id FROM response WHERE key = ?", key);
}

QStringList responseKeys(Database& db, const QList<qint64>& rows)
{
    QStringList keys;
    for (const qint64 row : rows)
        keys += db.strings("SELECT key FROM response WHERE id = ?", row);
    return keys;
}

QList<Written> repliesOf(Database& db, qint64 response)
{
    auto query = db.query(R"(
        SELECT text, json_extract(detail, '$.tokens_out') FROM step
        WHERE response = ? AND role IN ('reply', 'answer') AND outcome NOT IN ('failed', 'filtered')
        ORDER BY position)",
                          response);
    QList<Written> replies;
    while (query.next())
        replies.append({.text = query.text(0), .tokens = query.number(1)});
    return replies;
}

qint64 runOfResponse(Database& db, qint64 response)
{
    return db.scalar("SELECT run FROM response WHERE id = ?", response);
}

QList<qint64> peoplesConversations(Database& db)
{
    QList<qint64> rows;
    auto query = db.query(R"(
        SELECT response.id FROM run
        JOIN respondent ON respondent.id = run.respondent JOIN response ON response.run = run.id
        WHERE origin = 'person' AND simulator <> '' ORDER BY response.id DESC)");
    while (query.next())
        rows.append(query.id(0));
    return rows;
}

QList<Response> responsesToRedo(Database& db, qint64 run, bool alsoTruncated)
{
    QList<Response> responses;
    auto query = db.query(R"(
        SELECT id FROM response
        WHERE run = ? AND (outcome IS NULL OR outcome = 'failed' OR (? AND outcome = 'truncated'))
        ORDER BY id)",
                          run, alsoTruncated);
    while (query.next())
        responses.append(loadResponse(db, query.id(0)));
    return responses;
}

QList<ResponseRow> responseRows(Database& db, const Filter& filter)
{
    const auto select = [&](const Filter& within) {
        return selectResponseRows(
            db, Conditions().onItem(within).onResponse(within).searchResponse(within));
    };
    if (filter.against.isEmpty())
        return withPeopleGrouped(select(filter), filter);
    Filter people = filter;
    people.models = QStringList{peopleGroup};
    people.prompt.clear();
    return withPeopleGrouped(againstConsensus(select(filter), select(people)), filter);
}

QList<ResponseRow> responsesToItem(Database& db, qint64 item)
{
    return selectResponseRows(db, Conditions().add("r.item = ?", QString::number(item)));
}

QHash<qint64, QStringList> clusterTags(Database& db)
{
    QHash<qint64, QStringList> tags;
    auto query = db.query(R"(
        SELECT id, story, set_name || char(10) || key, iif(dimension = 'hidden_emotion',
            set_name || char(10) || json_extract(metadata, '$.twin'), NULL)
        FROM published_item)");
    while (query.next()) {
        tags.insert(query.id(0), {query.text(1), query.text(2)});
        if (!query.isNull(3))
            tags[query.id(0)].append(query.text(3));
    }
    return tags;
}

} // namespace undertone
