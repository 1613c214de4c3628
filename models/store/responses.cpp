#include "store/responses.h"

#include "domain/error.h"
#include "domain/items/contrast.h"
#include "domain/text.h"
#include "store/conversations.h"
#include "store/items.h"
#include "store/labelling/labels.h"
#include "store/people/peoplerows.h"
#include "store/runs.h"
#include "store/sqlite/conditions.h"
#include "store/sqlite/scan.h"
#include "store/sqlite/searchtext.h"
#include "store/tally.h"

#include <deque>

namespace undertone {

namespace {

void putStep(Database& db, qint64 response, qsizetype position, const Step& step)
{
    db.execute("INSERT OR REPLACE INTO step VALUES (?, ?, ?, ?, ?, ?, ?)", response,
               qint64{position}, keyOf(step.role), keyOf(step.outcome), step.text, step.reasoning,
               jsonText(step.detail));
}

bool isSimulation(const Response& response)
{
    return std::ranges::any_of(response.steps,
                               [](const Step& step) { return step.role != Step::Role::Answer; });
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

/// What an item gives to the rows of its responses.
struct ItemPart
{
    ResponseRow row{};
    QStringList unranked{}; ///< The models whose errors chose the item.
};

ItemPart itemPart(Database& db, qint64 item)
{
    auto query = db.query("SELECT set_name, key, language, kind, title, branch, dimension, need, "
                          "temperament, chance, human, unranked, iif(dimension = 'hidden_emotion', "
                          "json_extract(metadata, '$.twin'), '') FROM published_item WHERE id = ?",
                          item);
    if (!query.next())
        return {};
    return {
        .row = {.itemRow = item,
                .ofItem = std::make_shared<const ItemFacts>(ItemFacts{.set = query.text(0),
                                                                      .id = query.text(1),
                                                                      .language = query.text(2),
                                                                      .title = query.text(4),
                                                                      .branch = query.text(5),
                                                                      .dimension = query.text(6),
                                                                      .need = query.text(7),
                                                                      .temperament = query.text(8),
                                                                      .twin = query.text(12)}),
                .kind = kindFromKey(query.text(3)),
                .chance = query.number(9),
                .human = query.number(10)},
        .unranked = query.isNull(11) ? QStringList() : stringsOf(jsonValue(query.text(11)))};
}

/// Each run's place in the order of set, model and simulator. Runs that are alike share one.
QHash<qint64, int> ranksOf(const QHash<qint64, Run>& runs)
{
    QMap<std::tuple<QString, QString, QString>, QList<qint64>> named;
    for (const Run& run : runs)
        named[{run.set, run.respondent.name, run.simulator}] << run.row;
    QHash<qint64, int> ranks;
    for (int rank = 0; const QList<qint64>& alike : std::as_const(named)) {
        for (const qint64 run : alike)
            ranks.insert(run, rank);
        ++rank;
    }
    return ranks;
}

/// What an item or a run gives is read once. The rows are made last, when their number and order
/// are known.
QList<ResponseRow> selectResponseRows(Database& db, const Conditions& where)
{
    struct Stored
    {
        qint64 row = 0;
        qint64 run = 0;
        qint64 item = 0;
        int repeat = 1;
        Result result{};
    };
    std::deque<Stored> found;
    QHash<qint64, Run> runs;
    for (auto query = db.query("SELECT id, run, item, repeat, outcome, answer, score, curve "
                               "FROM finished_response AS r WHERE"
                                   + where.sql(),
                               where.values());
         query.next();) {
        const Stored& stored = found.emplace_back(Stored{.row = query.id(0),
                                                         .run = query.id(1),
                                                         .item = query.id(2),
                                                         .repeat = query.integer(3),
                                                         .result = resultAt(query, 4)});
        if (!runs.contains(stored.run))
            runs.insert(stored.run, loadRun(db, stored.run));
    }

    const QHash<qint64, int> ranks = ranksOf(runs);
    std::vector<std::tuple<int, qint64, int, qint64, Stored*>> order;
    order.reserve(found.size());
    for (Stored& stored : found)
        order.emplace_back(ranks.value(stored.run), stored.item, stored.repeat, stored.row,
                           &stored);
    std::ranges::sort(order);

    QHash<qint64, std::shared_ptr<const RunFacts>> facts;
    for (const Run& run : std::as_const(runs))
        facts.insert(run.row,
                     std::make_shared<const RunFacts>(RunFacts{.model = run.respondent.name,
                                                               .simulator = run.simulator,
                                                               .prompt = run.prompt,
                                                               .scale = run.scale}));
    QHash<qint64, ItemPart> items;
    QList<ResponseRow> rows;
    rows.reserve(std::ssize(order));
    for (const auto& place : order) {
        Stored& stored = *std::get<Stored*>(place);
        ItemPart& part = items[stored.item];
        if (part.row.itemRow == 0)
            part = itemPart(db, stored.item);
        const Run& run = runs[stored.run];
        ResponseRow& row = rows.emplace_back(part.row);
        row.row = stored.row;
        row.run = run.row;
        row.respondent = run.respondent.row;
        row.ofRun = facts.value(run.row);
        row.origin = run.respondent.origin;
        row.unranked = part.unranked.contains(run.respondent.name);
        row.repeat = stored.repeat;
        row.result = std::move(stored.result);
    }
    return rows;
}

/// `presented` is that field of the response, as JSON.
qint64 insertUntallied(Database& db, qint64 run, const Response& response, const QString& presented,
                       qint64 batch)
{
    const qint64 row = db.insert(R"(
        INSERT INTO response (batch, key, run, item, parent, repeat, presented)
        VALUES (?, ?, ?, ?, ?, ?, ?))",
                                 rowOrNull(batch), response.key, run, response.item,
                                 rowOrNull(response.parent), response.repeat, presented);
    for (qsizetype i = 0; i < response.steps.size(); ++i)
        putStep(db, row, i, response.steps.at(i));
    if (response.result)
        putResult(db, row, response.result);
    if (isSimulation(response)) {
        Response stored = response;
        stored.row = row;
        storeSimulation(db, stored);
    }
    return row;
}

} // namespace

qint64 insertResponse(Database& db, qint64 run, const Response& response, qint64 batch)
{
    Transaction transaction(db);
    const qint64 row =
        insertUntallied(db, run, response, jsonText(toJson(response.presented)), batch);
    addToTally(db, {row});
    transaction.commit();
    return row;
}

void storePlannedRun(Database& db, Run& run, QList<Response>& responses)
{
    // This is half of the work. It comes before the transaction, for which a label would wait.
    QStringList presented;
    for (const Response& response : std::as_const(responses))
        presented << jsonText(toJson(response.presented));

    Transaction transaction(db);
    storeRun(db, run);
    QList<qint64> rows;
    for (Response& response : responses) {
        response.row = insertUntallied(db, run.row, response, presented.at(rows.size()), 0);
        rows << response.row;
    }
    addToTally(db, rows);
    transaction.commit();
}

void storeSteps(Database& db, const Response& response, qsizetype first)
{
    Transaction transaction(db);
    db.execute("DELETE FROM step WHERE response = ? AND position >= ?", response.row,
               qint64{first});
    for (qsizetype i = first; i < response.steps.size(); ++i)
        putStep(db, response.row, i, response.steps.at(i));
    takeOffTally(db, {response.row});
    putResult(db, response.row, response.result);
    addToTally(db, {response.row});
    if (isSimulation(response))
        storeSimulation(db, response);
    transaction.commit();
}

Response loadResponse(Database& db, qint64 row)
{
    auto query = db.query("SELECT key, item, repeat, presented, outcome, answer, score, curve, "
                          "parent FROM response WHERE id = ?",
                          row);
    if (!query.next())
        throw Error(Tr::tr("That response is no longer in the study."));
    Response response{.row = row,
                      .key = query.text(0),
                      .item = query.id(1),
                      .parent = query.id(8),
                      .repeat = query.integer(2),
                      .presented = presentedFromJson(jsonValue(query.text(3)).toArray())};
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
        ORDER BY outcome IS NOT NULL, id)",
                          run, alsoTruncated);
    while (query.next())
        responses.append(loadResponse(db, query.id(0)));
    return responses;
}

QList<ResponseRow> responseRows(Database& db, const Filter& filter)
{
    const auto select = [&](const Filter& within) {
        QList<ResponseRow> rows = selectResponseRows(
            db, Conditions().onItemOfResponse(within).onResponse(within).searchResponse(within));
        for (const QString& test : within.where) {
            if (const auto labelled =
                    responsesLabelled(db, test.section('=', 0, 0), test.section('=', 1)))
                rows.removeIf([&](const ResponseRow& row) { return !labelled->contains(row.row); });
        }
        return rows;
    };
    if (filter.against.isEmpty())
        return withPeopleGrouped(select(filter), filter);
    Filter people = filter;
    people.models = QStringList{peopleGroup};
    people.prompt.clear();
    return withPeopleGrouped(againstConsensus(select(filter), select(people)), filter);
}

QSet<qint64> responsesHolding(Database& db, const QList<qint64>& rows, const QString& text,
                              int most)
{
    const Conditions where = Conditions().searchTurns(text);
    return scanOnTwoCores(db, rows, most, [&](Database& own, const QList<qint64>& part) {
        return own.ids("SELECT value FROM json_each(?) CROSS JOIN conversation AS c ON c.response "
                       "= value WHERE"
                           + where.sql(),
                       rowsText(part), where.values());
    });
}

QList<ResponseRow> responsesToItem(Database& db, qint64 item)
{
    return selectResponseRows(db, Conditions().add("r.item = ?", QString::number(item)));
}

QHash<qint64, QStringList> clusterTags(Database& db, const QStringList& sets)
{
    const Conditions where = Conditions().addOneOf("set_name", sets);
    QHash<qint64, QStringList> tags;
    // By id, and not in the order of the sets' index, so that no page is read twice.
    auto query = db.query(R"(
        SELECT id, story, set_name || char(10) || key, iif(dimension = 'hidden_emotion',
            set_name || char(10) || json_extract(metadata, '$.twin'), NULL),
            set_name, key, dimension, iif(instr(metadata, '"cluster"'), json_extract(metadata, '$.cluster'), NULL)
        FROM published_item WHERE id IN (SELECT id FROM item WHERE)"
                              + where.sql() + ')',
                          where.values());
    while (query.next()) {
        tags.insert(query.id(0), {query.text(1), query.text(2)});
        if (!query.isNull(3))
            tags[query.id(0)].append(query.text(3));
        if (const QString contrast = contrastOf(query.text(5), query.text(6)); !contrast.isEmpty())
            tags[query.id(0)].append(query.text(4) + "\ncontrast\n" + contrast);
        if (!query.isNull(7))
            tags[query.id(0)].append(query.text(4) + "\ncluster\n" + query.text(7));
    }
    return tags;
}

} // namespace undertone
