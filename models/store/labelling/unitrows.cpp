#include "store/labelling/unitrows.h"

#include "domain/error.h"
#include "domain/labelling/units.h"
#include "domain/text.h"
#include "store/conversations.h"

namespace undertone {

namespace {

/// The unit's key, with its case's id added if another case has a unit with that key.
QString ownKeyOf(Database& db, const Unit& unit)
{
    const QStringList ids = unit.item == 0 || unit.response != 0 || unit.repeats != 0
                                ? QStringList()
                                : db.strings(R"(
        SELECT own.key FROM unit JOIN item AS other ON other.id = unit.item, item AS own
        WHERE unit.key = ? AND own.id = ? AND own.kind = 'case' AND other.key <> own.key)",
                                             unit.key, unit.item);
    return ids.isEmpty() ? unit.key : digestOf({unit.key, ids.first()});
}

void readTurn(Database& db, Unit& unit, std::optional<int> contextTurns)
{
    const auto utterances = [&](const std::string& rest, const auto&... values) {
        QList<Utterance> said;
        for (auto query = db.query(R"(
            SELECT t.position, number, name, s.kind, text FROM turn AS t
            CROSS JOIN speaker AS s ON s.conversation = t.conversation AND s.position = t.speaker
            WHERE )" + rest,
                                   values...);
             query.next();) {
            const Speaker speaker{
                .name = query.text(2),
                .kind = speakerKindFromKey(query.text(3)).value_or(Speaker::Kind::Person)};
            said.prepend({.place = query.integer(0),
                          .number = query.integer(1),
                          .speaker = speaker.name,
                          .isReply = speaker.givesReplies(),
                          .text = query.text(4)});
        }
        return said;
    };
    const Utterance own = utterances("t.id = ?", unit.turnRow).value(0);
    unit.place = own.place;
    unit.turn = own.number;
    unit.speaker = own.speaker;
    unit.isReply = own.isReply;
    unit.text = own.text;
    if (unit.target.isEmpty())
        unit.target = own.speaker;
    // A turn that lacks one of its times has it from its neighbours.
    Conversation around;
    qsizetype before = 0;
    for (auto query = db.query("SELECT position, start_ms, end_ms FROM turn WHERE conversation = "
                               "?1 AND position BETWEEN ?2 - 1 AND ?2 + 5 ORDER BY position",
                               unit.conversation, own.place);
         query.next();) {
        const auto time = [&](int column) {
            return query.isNull(column) ? std::nullopt : std::optional(query.id(column));
        };
        before += query.integer(0) < own.place ? 1 : 0;
        around.turns.append({.startMs = time(1), .endMs = time(2)});
    }
    unit.stretch = before < around.turns.size() ? stretchOf(around, before) : std::nullopt;

    constexpr int all = -1;
    unit.context =
        utterances("t.conversation = ? AND t.position < ? AND t.kind = 'speech' ORDER BY "
                   "t.position DESC LIMIT ?",
                   unit.conversation, own.place,
                   contextTurns.value_or(own.speaker.isEmpty() ? all : usualContextTurns));
}

/// A reply to an open item, or a pair of them, is shown as the answer to the item's text.
void readReplies(Database& db, Unit& unit)
{
    const auto replyOf = [&](qint64 response) {
        return db.strings("SELECT text FROM step WHERE response = ? AND position = 0", response)
            .value(0);
    };
    unit.place = unit.turn = 1;
    unit.isReply = true;
    unit.context = {{.number = 1,
                     .text = db.strings("SELECT text FROM item WHERE id = ?", unit.item).value(0)}};
    if (unit.otherResponse != 0)
        unit.text = pairText(replyOf(unit.response), replyOf(unit.otherResponse));
}

} // namespace

qint64 findUnit(Database& db, const QString& key)
{
    return db.scalar("SELECT id FROM unit WHERE key = ?", key);
}

qint64 findUnit(Database& db, const Unit& unit)
{
    return findUnit(db, ownKeyOf(db, unit));
}

qint64 storeUnit(Database& db, const Unit& unit)
{
    const QString key = ownKeyOf(db, unit);
    if (const qint64 row = findUnit(db, key)) {
        if (unit.sensitive)
            db.execute("UPDATE unit SET sensitive = 1 WHERE id = ?", row);
        return row;
    }
    const bool pointsAtText = unit.conversation != 0 || unit.otherResponse != 0;
    return db.insert(R"(
        INSERT INTO unit (key, item, response, other_response, conversation, turn, repeats, sensitive,
            target, answer_key, text)
        VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?))",
                     key, rowOrNull(unit.item), rowOrNull(unit.response),
                     rowOrNull(unit.otherResponse), rowOrNull(unit.conversation),
                     rowOrNull(unit.turnRow), rowOrNull(unit.repeats), unit.sensitive, unit.target,
                     unit.answerKey, pointsAtText ? std::nullopt : std::optional(unit.text));
}

QList<Unit> pointedAtExcerpt(Database& db, QList<Unit> units)
{
    Conversation excerpt = excerptFor(units);
    insertConversation(db, excerpt);
    QHash<QString, qint64> turns;
    for (const Turn& turn : std::as_const(excerpt.turns))
        turns.insert(turn.key, turn.row);
    for (Unit& unit : units) {
        unit.conversation = excerpt.row;
        unit.turnRow = turns.value(QString::number(unit.place));
    }
    return units;
}

Unit loadUnit(Database& db, qint64 row, std::optional<int> contextTurns)
{
    auto query = db.query(R"(
        SELECT key, item, response, other_response, conversation, turn, repeats, sensitive, target,
            text, answer_key
        FROM unit WHERE id = ?)",
                          row);
    if (!query.next())
        throw Error(Tr::tr("That case is no longer in the study."));
    Unit unit{.row = row,
              .key = query.text(0),
              .item = query.id(1),
              .response = query.id(2),
              .otherResponse = query.id(3),
              .conversation = query.id(4),
              .turnRow = query.id(5),
              .repeats = query.id(6),
              .sensitive = query.integer(7) != 0,
              .target = query.text(8),
              .text = query.text(9),
              .answerKey = query.text(10)};
    if (unit.turnRow != 0)
        readTurn(db, unit, contextTurns);
    else if (unit.conversation != 0 && query.isNull(9))
        unit.text = spokenText(loadConversation(db, unit.conversation));
    else if (unit.response != 0)
        readReplies(db, unit);
    return unit;
}

QString setOfUnit(Database& db, qint64 row)
{
    return db
        .strings(R"(
        SELECT coalesce((SELECT set_name FROM item WHERE id = unit.item),
            (SELECT set_name FROM conversation WHERE id = unit.conversation))
        FROM unit WHERE id = ?)",
                 row)
        .value(0);
}

QHash<qint64, qint64> unitsOnConversation(Database& db, qint64 conversation)
{
    QHash<qint64, qint64> turns;
    for (auto query = db.query("SELECT id, turn FROM unit WHERE conversation = ?", conversation);
         query.next();)
        turns.insert(query.id(0), query.id(1));
    return turns;
}

void pointUnitAt(Database& db, qint64 unit, qint64 turn)
{
    db.execute("UPDATE unit SET turn = ?1, text = NULL, conversation = (SELECT conversation FROM "
               "turn WHERE id = ?1) WHERE id = ?2",
               turn, unit);
}

QHash<qint64, UnitPlace> placesOfQueue(Database& db, qint64 round)
{
    QHash<qint64, UnitPlace> places;
    for (auto query = db.query(R"(
        SELECT unit.id, unit.conversation, unit.turn, t.position, s.name
        FROM queue CROSS JOIN unit ON unit.id = queue.unit
        LEFT JOIN turn AS t ON t.id = unit.turn
        LEFT JOIN speaker AS s ON s.conversation = t.conversation AND s.position = t.speaker
        WHERE round = ? AND unit.conversation IS NOT NULL)",
                               round);
         query.next();)
        places.insert(query.id(0), {.conversation = query.id(1),
                                    .turn = query.id(2),
                                    .position = query.integer(3),
                                    .speaker = query.text(4)});
    return places;
}

} // namespace undertone
