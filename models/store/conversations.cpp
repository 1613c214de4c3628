#include "store/conversations.h"

#include "domain/conversation/exchanges.h"
#include "domain/error.h"
#include "domain/json.h"
#include "domain/labelling/label.h"
#include "domain/labelling/round.h"
#include "domain/labelling/units.h"
#include "domain/tasks/judging.h"
#include "domain/text.h"
#include "store/items.h"
#include "store/labelling/labels.h"
#include "store/labelling/raters.h"
#include "store/labelling/rounds.h"
#include "store/labelling/unitrows.h"
#include "store/responses.h"
#include "store/runs.h"
#include "store/sqlite/conditions.h"
#include "store/sqlite/searchtext.h"

namespace undertone {

namespace {

void writeSpeakers(Database& db, const Conversation& conversation)
{
    db.execute("DELETE FROM speaker WHERE conversation = ?", conversation.row);
    for (int position = 0; const Speaker& speaker : conversation.speakers)
        db.execute("INSERT INTO speaker VALUES (?, ?, ?, ?, ?, ?)", conversation.row, position++,
                   speaker.name, keyOf(speaker.kind), speaker.model, fieldsJson(speaker.fields));
}

void writeTurns(Database& db, Conversation& conversation, qsizetype first)
{
    for (qsizetype position = first; position < conversation.turns.size(); ++position) {
        Turn& turn = conversation.turns[position];
        const qint64 added =
            db.insert(R"(
            INSERT INTO turn VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
            ON CONFLICT (id) DO UPDATE SET (position, key, number, speaker, kind, start_ms, end_ms, fields, text)
                = (?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11))",
                      rowOrNull(turn.row), conversation.row, qint64{position}, turn.key,
                      turn.number, turn.speaker, keyOf(turn.kind), turn.startMs, turn.endMs,
                      fieldsJson(turn.fields), turn.text);
        turn.row = turn.row == 0 ? added : turn.row;
    }
}

/// What is kept with a conversation so that lists and searches need not read its turns.
void writeOutline(Database& db, const Conversation& conversation, bool withSketch)
{
    QStringList texts;
    std::optional<qint64> length;
    for (const Turn& turn : conversation.turns) {
        texts << turn.text;
        length = std::max({length, turn.startMs, turn.endMs});
    }
    db.execute("UPDATE conversation SET corrections = ?, spoken = ?, length_ms = ?, sketch = ? "
               "WHERE id = ?",
               conversation.corrections, conversation.spokenCount(), length,
               withSketch ? std::optional(Blob{sketchOf(texts)}) : std::nullopt, conversation.row);
}

void insertWithoutTurns(Database& db, Conversation& conversation, qint64 batch)
{
    conversation.row =
        db.insert(R"(
        INSERT INTO conversation (batch, key, response, set_name, name, language, title, corrections, spoken, fields)
        VALUES (?, ?, ?, ?, ?, ?, ?, 0, 0, ?))",
                  rowOrNull(batch), conversation.key, rowOrNull(conversation.response),
                  conversation.set, conversation.id, conversation.language, conversation.title,
                  fieldsJson(conversation.fields));
    writeSpeakers(db, conversation);
}

/// Labels the person's turns from this place on.
void labelEmotions(Database& db, const Conversation& conversation, const Item& persona,
                   const Response& response, const QString& simulator, qsizetype first,
                   qint64 batch)
{
    const QList<Exchange> exchanges = exchangesOf(response.steps);
    Round round;
    qint64 rater = 0;
    for (const Unit& unit : unitsOfTurns(conversation, persona)) {
        const std::optional<double> emotion = exchanges.at(unit.turn - 1).emotion;
        if (unit.isReply || !emotion || unit.place < first)
            continue;
        if (round.row == 0) {
            round = roundOfPass(db, emotionPass);
            rater = storeRater(db, {.uuid = digestOf({"simulator", simulator}),
                                    .name = simulator + " (simulator)",
                                    .origin = Origin::Model})
                        .row;
        }
        const LabelOwner owner{.unit = storeUnit(db, unit), .rater = rater, .round = round.row};
        enqueue(db, round.row, owner.unit, batch);
        importLabel(db, owner, "emotion", *emotion, round.codebook, batch);
    }
}

} // namespace

QString fieldsJson(const Fields& fields)
{
    return fields.isEmpty() ? QStringLiteral("{}") : compactJson(fields);
}

Fields fieldsFromJson(const QString& json)
{
    try {
        return json == "{}" ? Fields() : JsonValue::parse(json.toStdString()).get<Fields>();
    } catch (const JsonValue::exception&) {
        throw Error(
            Tr::tr("The fields of a conversation cannot be read. Check the study for damage."));
    }
}

void insertConversation(Database& db, Conversation& conversation, qint64 batch)
{
    insertWithoutTurns(db, conversation, batch);
    writeTurns(db, conversation, 0);
    writeOutline(db, conversation, true);
}

void updateConversation(Database& db, Conversation& conversation)
{
    writeSpeakers(db, conversation);
    writeTurns(db, conversation, 0);
    QList<qint64> kept;
    std::ranges::transform(conversation.turns, std::back_inserter(kept), &Turn::row);
    db.execute(
        "DELETE FROM turn WHERE conversation = ? AND id NOT IN (SELECT value FROM json_each(?))",
        conversation.row, rowsText(kept));
    writeOutline(db, conversation, true);
}

qint64 storeSimulation(Database& db, const Response& response)
{
    const Run run = loadRun(db, runOfResponse(db, response.row));
    const Item persona = loadItem(db, response.item);
    const qint64 batch = db.scalar("SELECT batch FROM response WHERE id = ?", response.row);
    Conversation conversation = conversationOf(
        response.steps, {.kind = run.respondent.origin == Origin::Person ? Speaker::Kind::Person
                                                                         : Speaker::Kind::Model,
                         .model = run.respondent.name});
    conversation.row = conversationOfResponse(db, response.row);
    conversation.key = response.key;
    conversation.response = response.row;
    conversation.set = persona.set;
    conversation.id = persona.id;
    conversation.title = persona.title;
    conversation.language = persona.language;
    if (conversation.row == 0)
        insertWithoutTurns(db, conversation, batch);

    // A simulation only grows at its end, where a reply in two parts can change the last turn.
    const QList<qint64> stored =
        db.ids("SELECT id FROM turn WHERE conversation = ? ORDER BY position", conversation.row);
    for (qsizetype i = 0; i < std::min(stored.size(), conversation.turns.size()); ++i)
        conversation.turns[i].row = stored.at(i);
    writeTurns(db, conversation, std::max<qsizetype>(stored.size() - 1, 0));
    writeOutline(db, conversation, response.result.has_value());
    labelEmotions(db, conversation, persona, response, run.simulator, stored.size(), batch);
    return conversation.row;
}

Conversation loadConversation(Database& db, qint64 row)
{
    auto own = db.query("SELECT key, response, set_name, name, title, language, corrections, "
                        "fields FROM conversation WHERE id = ?",
                        row);
    if (!own.next())
        throw Error(Tr::tr("That conversation is no longer in the study."));
    Conversation conversation{.row = row,
                              .key = own.text(0),
                              .response = own.id(1),
                              .set = own.text(2),
                              .id = own.text(3),
                              .title = own.text(4),
                              .language = own.text(5),
                              .corrections = own.integer(6),
                              .fields = fieldsFromJson(own.text(7))};
    for (auto query = db.query("SELECT name, kind, model, fields FROM speaker WHERE conversation = "
                               "? ORDER BY position",
                               row);
         query.next();)
        conversation.speakers.append(
            {.name = query.text(0),
             .kind = speakerKindFromKey(query.text(1)).value_or(Speaker::Kind::Person),
             .model = query.text(2),
             .fields = fieldsFromJson(query.text(3))});
    auto query = db.query("SELECT id, key, number, speaker, kind, text, start_ms, end_ms, fields "
                          "FROM turn WHERE conversation = ? ORDER BY position",
                          row);
    const auto time = [&](int column) {
        return query.isNull(column) ? std::nullopt : std::optional(query.id(column));
    };
    while (query.next()) {
        const std::optional<Turn::Kind> kind = turnKindFromKey(query.text(4));
        if (!kind || query.integer(3) < 0 || query.integer(3) >= conversation.speakers.size())
            throw Error(Tr::tr("A turn of the conversation “%1” is damaged.").arg(conversation.id));
        conversation.turns.append({.row = query.id(0),
                                   .key = query.text(1),
                                   .number = query.integer(2),
                                   .speaker = query.integer(3),
                                   .kind = *kind,
                                   .text = query.text(5),
                                   .startMs = time(6),
                                   .endMs = time(7),
                                   .fields = fieldsFromJson(query.text(8))});
    }
    return conversation;
}

qint64 findConversation(Database& db, const QString& key)
{
    return db.scalar("SELECT id FROM conversation WHERE key = ?", key);
}

qint64 conversationOfResponse(Database& db, qint64 response)
{
    return db.scalar("SELECT id FROM conversation WHERE response = ?", response);
}

int correctionsOf(Database& db, qint64 conversation)
{
    return static_cast<int>(
        db.scalar("SELECT corrections FROM conversation WHERE id = ?", conversation));
}

bool isConversationIdTaken(Database& db, const QString& set, const QString& id)
{
    return db.scalar("SELECT id FROM conversation INDEXED BY conversation_set WHERE set_name = ? "
                     "AND name = ? AND response IS NULL",
                     set, id)
           != 0;
}

} // namespace undertone
