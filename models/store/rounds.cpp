#include "store/rounds.h"

#include "domain/error.h"
#include "domain/text.h"
#include "store/study.h"

namespace undertone {

qint64 insertCodebook(Database& db, const Codebook& codebook)
{
    return db.scalar(
        "INSERT INTO codebook (key, version, definition) VALUES (?, ?, ?) RETURNING id",
        codebook.id, codebook.version, jsonText(toJson(codebook)));
}

Codebook loadCodebook(Database& db, qint64 row)
{
    const QString definition =
        db.strings("SELECT definition FROM codebook WHERE id = ?", row).value(0);
    Codebook codebook = codebookFromJson(jsonValue(definition).toObject());
    codebook.row = row;
    return codebook;
}

Rater insertRater(Database& db, const QString& name, Origin origin)
{
    Rater rater{.uuid = newUuid(), .name = name, .origin = origin};
    rater.row = db.scalar("INSERT INTO rater (uuid, name, origin) VALUES (?, ?, ?) RETURNING id",
                          rater.uuid, name, keyOf(origin));
    return rater;
}

QList<Rater> loadRaters(Database& db)
{
    QList<Rater> raters;
    for (auto query = db.query("SELECT id, uuid, name, origin FROM rater ORDER BY id");
         query.next();)
        raters.append({.row = query.id(0),
                       .uuid = query.text(1),
                       .name = query.text(2),
                       .origin = originFromKey(query.text(3))});
    return raters;
}

Round insertRound(Database& db, const QString& name, qint64 codebook)
{
    Round round{.uuid = newUuid(), .name = name, .codebook = codebook};
    round.row = db.scalar("INSERT INTO round (uuid, name, codebook) VALUES (?, ?, ?) RETURNING id",
                          round.uuid, name, codebook);
    return round;
}

QList<Round> loadRounds(Database& db)
{
    QList<Round> rounds;
    for (auto query = db.query("SELECT id, uuid, name, codebook FROM round ORDER BY id");
         query.next();)
        rounds.append({.row = query.id(0),
                       .uuid = query.text(1),
                       .name = query.text(2),
                       .codebook = query.id(3)});
    return rounds;
}

qint64 storeUnit(Database& db, const Unit& unit)
{
    if (const qint64 row = db.scalar("SELECT id FROM unit WHERE key = ?", unit.key))
        return row;
    QJsonArray context;
    for (const Utterance& utterance : unit.context)
        context.append(QJsonObject{{"person", utterance.byPerson}, {"text", utterance.text}});
    return db.scalar(R"(
        INSERT INTO unit (key, item, response, turn, is_reply, target, text, context)
        VALUES (?, ?, ?, ?, ?, ?, ?, ?) RETURNING id)",
                     unit.key, rowOrNull(unit.item), rowOrNull(unit.response), unit.turn,
                     unit.isReply, unit.target, unit.text, jsonText(context));
}

Unit loadUnit(Database& db, qint64 row)
{
    auto query = db.query(
        "SELECT key, item, response, turn, is_reply, target, text, context FROM unit WHERE id = ?",
        row);
    if (!query.next())
        throw Error(Tr::tr("That case is no longer in the study."));
    Unit unit{.row = row,
              .key = query.text(0),
              .item = query.id(1),
              .response = query.id(2),
              .turn = query.integer(3),
              .isReply = query.integer(4) != 0,
              .target = query.text(5),
              .text = query.text(6)};
    for (const QJsonValue utterance : jsonValue(query.text(7)).toArray())
        unit.context.append(
            {.byPerson = utterance["person"].toBool(), .text = utterance["text"].toString()});
    return unit;
}

bool enqueue(Database& db, qint64 round, qint64 unit)
{
    return db.execute("INSERT OR IGNORE INTO queue (round, unit) VALUES (?, ?)", round, unit) > 0;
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
    for (auto query = db.query("SELECT unit FROM queue WHERE round = ? ORDER BY id", round);
         query.next();)
        units.append(query.id(0));
    return units;
}

} // namespace undertone
