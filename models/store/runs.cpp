#include "store/runs.h"

#include "domain/error.h"
#include "domain/labelling/people.h"
#include "domain/text.h"

namespace undertone {

namespace {

QString respondentKey(const Respondent& respondent)
{
    return digestOf({keyOf(respondent.origin), respondent.name, jsonText(respondent.settings)});
}

qint64 storeRespondent(Database& db, const Respondent& respondent)
{
    const QString key = respondentKey(respondent);
    if (const qint64 row = db.scalar("SELECT id FROM respondent WHERE key = ?", key))
        return row;
    QString name = respondent.name;
    for (int suffix = 2;
         name == peopleGroup || db.scalar("SELECT id FROM respondent WHERE name = ?", name) != 0;
         ++suffix)
        name = QString("%1 (%2)").arg(respondent.name, QString::number(suffix));
    return db.insert("INSERT INTO respondent (key, name, origin, settings) VALUES (?, ?, ?, ?)",
                     key, name, keyOf(respondent.origin), jsonText(respondent.settings));
}

} // namespace

void storeRun(Database& db, Run& run)
{
    Transaction transaction(db);
    qint64 row = db.scalar("SELECT id FROM run WHERE key = ?", run.key);
    if (row == 0) {
        row = db.insert(R"(
            INSERT INTO run (key, respondent, set_name, simulator, prompt, scale, created, config)
            VALUES (?, ?, ?, ?, ?, ?, ?, ?))",
                        run.key, storeRespondent(db, run.respondent), run.set, run.simulator,
                        run.prompt, run.scale, timestamp(), jsonText(run.config));
    } else if (const QString url = run.config.value("respondent")["url"].toString();
               !url.isEmpty()) {
        db.execute("UPDATE run SET config = json_set(config, '$.respondent.url', ?) WHERE id = ?",
                   url, row);
    }
    run = loadRun(db, row);
    transaction.commit();
}

Run loadRun(Database& db, qint64 row)
{
    auto query = db.query(R"(
        SELECT run.key, respondent.id, name, origin, settings, set_name, simulator, prompt, config, scale
        FROM run JOIN respondent ON respondent.id = run.respondent WHERE run.id = ?)",
                          row);
    if (!query.next())
        throw Error(Tr::tr("The study has no run %1. “report runs” lists them.").arg(row));
    return {.row = row,
            .key = query.text(0),
            .respondent = {.row = query.id(1),
                           .name = query.text(2),
                           .origin = originFromKey(query.text(3)),
                           .settings = jsonValue(query.text(4)).toObject()},
            .set = query.text(5),
            .simulator = query.text(6),
            .prompt = query.text(7),
            .scale = query.text(9),
            .config = jsonValue(query.text(8)).toObject()};
}

QList<Run> loadRuns(Database& db)
{
    QList<Run> runs;
    for (auto query = db.query("SELECT id FROM run ORDER BY id DESC"); query.next();)
        runs << loadRun(db, query.id(0));
    return runs;
}

void deleteEmptyRuns(Database& db)
{
    db.script(R"(
        DELETE FROM run WHERE NOT EXISTS (SELECT 1 FROM response WHERE response.run = run.id);
        DELETE FROM respondent WHERE id NOT IN (SELECT respondent FROM run))");
}

bool hasReplies(Database& db, qint64 run)
{
    return db.scalar("SELECT EXISTS (SELECT 1 FROM published_tally WHERE run = ? AND outcome NOT "
                     "IN ('', 'failed'))",
                     run)
           != 0;
}

QList<RunRow> runRows(Database& db)
{
    auto query = db.query(R"(
        SELECT run.id, run.created, sum(responses), sum(responses * (outcome = '')),
            sum(responses * (outcome = 'failed')), sum(responses * (outcome = 'truncated'))
        FROM run JOIN published_tally AS tally ON tally.run = run.id
        GROUP BY run.id ORDER BY run.id DESC)");
    QList<RunRow> rows;
    while (query.next()) {
        rows.append({.run = loadRun(db, query.id(0)),
                     .created = query.text(1),
                     .responses = query.integer(2),
                     .unfinished = query.integer(3),
                     .failed = query.integer(4),
                     .truncated = query.integer(5)});
    }
    return rows;
}

QHash<qint64, int> lastRepeats(Database& db, const Run& run)
{
    auto query = db.query(R"(
        SELECT item, max(repeat) FROM response
        WHERE parent IS NULL
            AND run IN (SELECT run.id FROM run JOIN respondent ON respondent.id = run.respondent
                      WHERE respondent.key = ? AND simulator = ? AND prompt = ?)
        GROUP BY item)",
                          respondentKey(run.respondent), run.simulator, run.prompt);
    QHash<qint64, int> repeats;
    while (query.next())
        repeats.insert(query.id(0), query.integer(1));
    return repeats;
}

} // namespace undertone
