#include "store/labelling/rounds.h"

#include "domain/error.h"
#include "domain/tasks/judging.h"
#include "domain/text.h"
#include "store/labelling/codebooks.h"
#include "store/study.h"

namespace undertone {

namespace {

void requireFreeName(Database& db, const Round& round)
{
    if (round.name.trimmed().isEmpty())
        throw Error(Tr::tr("A round needs a name."));
    if (db.scalar("SELECT id FROM round WHERE name = ? AND id <> ?", round.name, round.row) != 0)
        throw Error(
            Tr::tr("There is a round called “%1” already. Choose another name.").arg(round.name));
}

} // namespace

Round insertRound(Database& db, Round round, qint64 batch)
{
    round.row = 0;
    requireFreeName(db, round);
    if (round.uuid.isEmpty())
        round.uuid = newUuid();
    round.row = db.insert(
        "INSERT INTO round (batch, uuid, name, codebook, plan) VALUES (?, ?, ?, ?, ?)",
        rowOrNull(batch), round.uuid, round.name, round.codebook, jsonText(planOf(round)));
    return round;
}

void updateRound(Database& db, const Round& round)
{
    requireFreeName(db, round);
    db.execute("UPDATE round SET name = ?, codebook = ?, plan = ? WHERE id = ?", round.name,
               round.codebook, jsonText(planOf(round)), round.row);
}

void deleteRound(Database& db, const Round& round)
{
    if (db.scalar("SELECT EXISTS (SELECT 1 FROM given_label WHERE round = ?1) OR EXISTS (SELECT 1 "
                  "FROM assignment WHERE round = ?1)",
                  round.row)
        != 0)
        throw Error(
            Tr::tr("“%1” has labels or has gone out to raters, so it stays.").arg(round.name));
    if (loadRounds(db).size() == 1)
        throw Error(Tr::tr("A study keeps at least one round."));
    for (const char* table : {"effort", "conflict", "verdict"})
        db.execute(std::string("DELETE FROM ") + table + " WHERE round = ?", round.row);
    db.execute("DELETE FROM round WHERE id = ?", round.row);
}

QList<Round> loadAllRounds(Database& db)
{
    QList<Round> rounds;
    for (auto query =
             db.query("SELECT id, uuid, name, codebook, plan FROM published_round ORDER BY id");
         query.next();) {
        rounds.append({.row = query.id(0),
                       .uuid = query.text(1),
                       .name = query.text(2),
                       .codebook = query.id(3)});
        readPlan(rounds.last(), jsonValue(query.text(4)).toObject());
    }
    std::ranges::stable_partition(rounds, &QString::isEmpty, &Round::pass);
    return rounds;
}

QList<Round> loadRounds(Database& db)
{
    QList<Round> rounds = loadAllRounds(db);
    rounds.removeIf([](const Round& round) { return !round.pass.isEmpty() || round.isSuperseded; });
    return rounds;
}

Round findRoundOfPass(Database& db, const QString& pass)
{
    const QList<Round> rounds = loadAllRounds(db);
    return rounds.value(std::ranges::find(rounds, pass, &Round::pass) - rounds.begin());
}

Round roundOfPass(Database& db, const QString& pass)
{
    if (Round round = findRoundOfPass(db, pass); round.row != 0)
        return round;
    Codebook codebook = codebookOfPass(pass);
    codebook.version = nextCodebookVersion(db, codebook.id);
    return insertRound(db, {.name = freeName(codebook.name, db.strings("SELECT name FROM round")),
                            .codebook = insertCodebook(db, codebook),
                            .isForModels = true,
                            .pass = pass});
}

void deleteEmptyPassRounds(Database& db)
{
    db.script(R"(
        DELETE FROM round WHERE json_extract(plan, '$.pass') <> '' AND NOT EXISTS (SELECT 1 FROM queue WHERE round = round.id);
        DELETE FROM codebook WHERE key GLOB '_*' AND id NOT IN (SELECT codebook FROM round UNION SELECT codebook FROM label);
        DELETE FROM rater WHERE origin = 'model' AND (name GLOB '* (simulator)' OR json_extract(config, '$.judge') <> '')
            AND id NOT IN (SELECT rater FROM label UNION SELECT rater FROM call))");
}

Round roundNamed(Database& db, const QString& name)
{
    QStringList names;
    for (const Round& round : loadAllRounds(db)) {
        if (round.name == name)
            return round;
        names.append(round.name);
    }
    throw Error(Tr::tr("The study has no round “%1”. It has: %2.").arg(name, names.join(", ")));
}

bool enqueue(Database& db, qint64 round, qint64 unit, qint64 batch)
{
    return db.execute("INSERT OR IGNORE INTO queue (batch, round, unit) VALUES (?, ?, ?)",
                      rowOrNull(batch), round, unit)
           > 0;
}

void dequeueUntouched(Database& db, qint64 round, const QList<qint64>& units)
{
    Transaction transaction(db);
    for (const qint64 unit : units) {
        if (!isSpokenFor(db, round, unit))
            replaceInQueue(db, round, unit, 0);
    }
    transaction.commit();
}

void replaceInQueue(Database& db, qint64 round, qint64 unit, qint64 replacement)
{
    if (replacement == unit)
        return;
    if (replacement != 0)
        db.execute("UPDATE OR IGNORE queue SET unit = ? WHERE round = ? AND unit = ?", replacement,
                   round, unit);
    db.execute("DELETE FROM queue WHERE round = ? AND unit = ?", round, unit);
}

QList<qint64> queuedUnits(Database& db, qint64 round)
{
    QList<qint64> units;
    for (auto query =
             db.query("SELECT unit FROM published_queue WHERE round = ? ORDER BY id", round);
         query.next();)
        units.append(query.id(0));
    return units;
}

void assign(Database& db, const LabelOwner& owner)
{
    db.execute("INSERT OR IGNORE INTO assignment (round, rater, unit) VALUES (?, ?, ?)",
               owner.round, owner.rater, owner.unit);
}

void withdraw(Database& db, qint64 round, const Rater& rater)
{
    if (db.scalar("SELECT EXISTS (SELECT 1 FROM given_label WHERE round = ? AND rater = ?)", round,
                  rater.row)
        != 0)
        throw Error(Tr::tr("%1 has labels in this round, and so stays in it.").arg(rater.name));
    db.execute("DELETE FROM assignment WHERE round = ? AND rater = ?", round, rater.row);
}

QMap<qint64, QList<qint64>> loadAssignments(Database& db, qint64 round)
{
    QMap<qint64, QList<qint64>> shares;
    for (auto query =
             db.query("SELECT rater, unit FROM assignment WHERE round = ? ORDER BY id", round);
         query.next();)
        shares[query.id(0)].append(query.id(1));
    return shares;
}

bool isSpokenFor(Database& db, qint64 round, qint64 unit)
{
    return db.scalar(R"(
        SELECT EXISTS (SELECT 1 FROM given_label WHERE round = ?1 AND unit = ?2)
            OR EXISTS (SELECT 1 FROM assignment WHERE round = ?1 AND unit = ?2))",
                     round, unit)
           != 0;
}

} // namespace undertone
