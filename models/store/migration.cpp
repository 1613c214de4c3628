#include "store/migration.h"

#include "domain/conversation/conversation.h"
#include "domain/conversation/exchanges.h"
#include "domain/items/item.h"
#include "domain/items/response.h"
#include "domain/labelling/codebook.h"
#include "domain/labelling/label.h"
#include "domain/labelling/units.h"
#include "domain/tasks/judging.h"
#include "domain/text.h"
#include "domain/viewstate.h"
#include "store/conversations.h"
#include "store/items.h"
#include "store/labelling/calls.h"
#include "store/labelling/codebooks.h"
#include "store/labelling/labels.h"
#include "store/labelling/raters.h"
#include "store/labelling/rounds.h"
#include "store/labelling/unitrows.h"
#include "store/responses.h"
#include "store/runs.h"
#include "store/sqlite/database.h"
#include "store/tally.h"

#include <QJsonArray>

namespace undertone {

namespace {

/// Format 1 stored an imported chat as a persona, with a response under this simulator.
const std::string chatResponses =
    "(SELECT response.id FROM response JOIN run ON run.id = run WHERE simulator = 'transcript')";

/// In format 1, a reviewer saw the key from the start. New rounds take the newest version of a
/// codebook.
void addBlindKeyReview(Database& db)
{
    Codebook codebook = builtInCodebook("key_review");
    codebook.version = nextCodebookVersion(db, codebook.id);
    if (codebook.version > 1 && setting(db, "packet_of").isEmpty())
        insertCodebook(db, codebook);
}

/// Returns the row of the conversation that it becomes.
qint64 moveChat(Database& db, qint64 row)
{
    const Response response = loadResponse(db, row);
    const Item item = loadItem(db, response.item);
    Conversation chat = conversationOf(response.steps);
    chat.key = response.key;
    chat.set = item.set;
    chat.id = isConversationIdTaken(db, item.set, item.id)
                  ? QString(item.id + '~' + digestOf({response.key}).left(6))
                  : item.id;
    chat.title = item.title;
    chat.language = item.language;
    chat.speakers = {{.name = "user"},
                     {.name = "assistant",
                      .kind = Speaker::Kind::Model,
                      .model = loadRun(db, runOfResponse(db, row)).respondent.name}};
    for (qsizetype place = 0; const QString& text : stringsOf(item.metadata["system"])) {
        chat.turns.insert(place, {.key = QString("instruction %1").arg(place),
                                  .speaker = chat.speakerNamed("system"),
                                  .kind = Turn::Kind::Instruction,
                                  .text = text});
        ++place;
    }
    numberTurns(chat);
    insertConversation(db, chat, db.scalar("SELECT batch FROM response WHERE id = ?", row));
    return chat.row;
}

/// Returns each response's conversation.
QHash<qint64, qint64> moveConversations(Database& db)
{
    QHash<qint64, qint64> conversations;
    for (const qint64 row :
         db.ids("SELECT id FROM response WHERE id IN " + chatResponses + " ORDER BY id"))
        conversations.insert(row, moveChat(db, row));
    for (const qint64 row :
         db.ids("SELECT DISTINCT response FROM step WHERE role <> 'answer' ORDER BY 1")) {
        if (!conversations.contains(row))
            conversations.insert(row, storeSimulation(db, loadResponse(db, row)));
    }
    return conversations;
}

void pointUnitsAtTurns(Database& db, const QHash<qint64, qint64>& conversations)
{
    for (auto query = db.query("SELECT id, key, response, turn, is_reply, text, context FROM "
                               "former_unit WHERE turn > 0");
         query.next();) {
        const qint64 conversation = conversations.value(query.id(2));
        if (conversation == 0 && !query.isNull(2))
            continue; // It is a reply to an open item.
        Unit unit{.key = query.text(1),
                  .turn = query.integer(3),
                  .isReply = query.integer(4) != 0,
                  .text = query.text(5)};
        qint64 turn = db.scalar("SELECT id FROM turn WHERE conversation = ? AND key = ?",
                                conversation, exchangeTurnKey(unit.turn, unit.isReply));
        // A packet has only the unit's own copy of what was said.
        if (turn == 0) {
            for (const QJsonValue said : jsonValue(query.text(6)).toArray())
                unit.context.append({.place = unit.place++,
                                     .isReply = !said["person"].toBool(),
                                     .text = said["text"].toString()});
            turn = pointedAtExcerpt(db, {unit}).first().turnRow;
        }
        pointUnitAt(db, query.id(0), turn);
    }
}

/// One judgment of format 1: a response whose steps are the calls, and whose answer lists what was
/// read from each.
class FormerJudgment
{
public:
    FormerJudgment(Database& db, qint64 row, const QHash<qint64, qint64>& conversations)
        : m_db(db)
        , m_conversations(conversations)
        , m_response(loadResponse(db, row))
        , m_subject(jsonValue(
              db.strings("SELECT subject FROM former_response WHERE id = ?", row).first()))
        , m_pass(m_subject["pass"].toString())
    {
        const Run run = loadRun(db, runOfResponse(db, row));
        const QString name = run.respondent.settings["judge"].toString();
        m_rater = run.respondent.origin == Origin::Person
                      ? peopleNamed(db, {name}).first().row
                      : storeRater(db, judgeRater(name, run.config["respondent"].toObject())).row;
    }

    void move()
    {
        const QList<qint64> judged = rowsIn(m_subject);
        if (m_pass == portraitsPass) {
            movePortraits();
            return;
        }
        const Item item = loadItem(m_db, m_response.item);
        QList<Unit> units;
        if (m_pass == pairwisePass) {
            const Response first = loadResponse(m_db, judged.value(0));
            const Response second = loadResponse(m_db, judged.value(1));
            units = {unitOfPair(item, first, second), unitOfPair(item, second, first)};
        } else if (m_pass == strategiesPass) {
            units = unitsOfTurns(conversationOfJudged(judged.value(0)), item);
            units.removeIf([](const Unit& unit) { return !unit.isReply; });
        } else {
            units = QList<Unit>(2, unitOfConversation(conversationOfJudged(judged.value(0)), item));
        }
        for (int call = 0; call < std::min(units.size(), m_response.steps.size()); ++call)
            moveCall(units.at(call), m_pass == relationshipPass ? call : 0,
                     m_response.steps.at(call));
    }

private:
    static QList<qint64> rowsIn(const QJsonValue& subject)
    {
        QList<qint64> rows;
        for (const QJsonValue row : subject["responses"].toArray())
            rows << row.toInteger();
        return rows;
    }

    Conversation conversationOfJudged(qint64 response)
    {
        return loadConversation(m_db, m_conversations.value(response));
    }

    void moveCall(const Unit& unit, int position, const Step& step)
    {
        const auto judgment = step.outcome == Outcome::Answered
                                  ? judgmentInReply(m_pass, position, unit.text, step.text)
                                  : std::nullopt;
        const LabelOwner owner = ownerOf(unit);
        storeCall(m_db, owner, position, step, judgment.has_value());
        if (judgment)
            exchangeLabels(m_db, owner, judgment->labels, judgment->reason);
    }

    LabelOwner ownerOf(const Unit& unit)
    {
        const LabelOwner owner{.unit = storeUnit(m_db, unit),
                               .rater = m_rater,
                               .round = roundOfPass(m_db, m_pass).row};
        enqueue(m_db, owner.round, owner.unit);
        return owner;
    }

    /// The placings were asked in a shuffled order, so their labels come from what was read then.
    void movePortraits()
    {
        const QJsonArray supporters = m_subject["supporters"].toArray();
        const QJsonValue verdicts = jsonValue(m_response.result.value_or(Result()).answer);
        const QStringList keys = responseKeys(m_db, rowsIn(m_subject));
        for (qsizetype i = 0; i < std::min(supporters.size(), m_response.steps.size()); ++i) {
            const QList<qint64> read = rowsIn(supporters.at(i));
            Unit unit = unitOfConversation(conversationOfJudged(read.value(0)),
                                           loadItem(m_db, loadResponse(m_db, read.value(0)).item));
            unit.key = portraitKey(keys, supporters.at(i)["name"].toString());
            moveCall(unit, 0, m_response.steps.at(i));
            Labels labels{{"conversations", read.size()}};
            for (int placing = 1; supporters.size() + placing <= m_response.steps.size();
                 ++placing) {
                const qsizetype call = supporters.size() + placing - 1;
                const QJsonObject place = verdicts[call][i].toObject();
                for (const QString& axis : place.keys())
                    labels.insert(QString("%1_%2").arg(axis).arg(placing), place[axis]);
                if (i == 0)
                    storeCall(m_db, ownerOf(unit), placing, m_response.steps.at(call),
                              !place.isEmpty());
            }
            exchangeLabels(m_db, ownerOf(unit), labels);
        }
    }

    Database& m_db;
    const QHash<qint64, qint64>& m_conversations;
    Response m_response;
    QJsonValue m_subject;
    QString m_pass;
    qint64 m_rater = 0;
};

void moveScenesOfChats(Database& db, const QHash<qint64, qint64>& conversations)
{
    for (const qint64 scene : db.ids("SELECT id FROM scene WHERE json_extract(state, "
                                     "'$.filter.simulator') = 'transcript'")) {
        const ViewState before = viewStateFromJson(
            jsonValue(db.strings("SELECT state FROM scene WHERE id = ?", scene).first())
                .toObject());
        if (const qint64 conversation =
                conversations.value(before.selection["response"].toInteger()))
            db.execute("UPDATE scene SET state = ? WHERE id = ?",
                       jsonText(toJson(ViewState{.view = "transcripts",
                                                 .filter = {.sets = before.filter.sets},
                                                 .selection = {{"conversation", conversation}}})),
                       scene);
    }
}

/// Takes away the responses, runs and personas that stood for chats and judgments. References are
/// not followed during a migration, so each table is named.
void removeStandIns(Database& db, const QHash<qint64, qint64>& conversations)
{
    for (const qint64 row : db.ids("SELECT id FROM response WHERE id IN " + chatResponses)) {
        db.execute(R"(
            UPDATE unit SET conversation = coalesce(conversation, ?1), response = NULL, item = NULL
            WHERE response = ?2 OR response IS NULL AND item = (SELECT item FROM response WHERE id = ?2))",
                   conversations.value(row), row);
        db.execute("UPDATE translation SET conversation = ?, item = NULL WHERE item = (SELECT item "
                   "FROM response WHERE id = ?)",
                   conversations.value(row), row);
    }
    const std::string gone =
        "SELECT id FROM former_response WHERE subject IS NOT NULL OR id IN " + chatResponses;
    takeOffTally(db, db.ids(gone));
    db.execute("DELETE FROM step WHERE response IN (" + gone + ')');
    db.execute("DELETE FROM response WHERE id IN (" + gone + ')');
    db.script(R"(
        DELETE FROM item WHERE kind = 'persona' AND json_extract(metadata, '$.transcript')
            AND id NOT IN (SELECT item FROM response)
            AND id NOT IN (SELECT item FROM unit WHERE item IS NOT NULL)
            AND id NOT IN (SELECT item FROM translation WHERE item IS NOT NULL))");
    deleteEmptyRuns(db);
    db.script("DELETE FROM tally WHERE run NOT IN (SELECT id FROM run)");
}

} // namespace

void moveRowsToFormat2(Database& db)
{
    db.script("CREATE INDEX former_response_id ON former_response (id)");
    addBlindKeyReview(db);
    const QHash<qint64, qint64> conversations = moveConversations(db);
    pointUnitsAtTurns(db, conversations);
    for (auto query = db.query("SELECT rowid, response FROM former_translation"); query.next();)
        db.execute(R"(
            INSERT INTO translation
            SELECT id, iif(response IS NULL, item, NULL), ?, language, original, translator, text
            FROM former_translation WHERE rowid = ?)",
                   rowOrNull(conversations.value(query.id(1))), query.id(0));
    for (const qint64 row : db.ids("SELECT id FROM former_response WHERE subject IS NOT NULL AND "
                                   "id IN (SELECT response FROM step) ORDER BY id"))
        FormerJudgment(db, row, conversations).move();
    moveScenesOfChats(db, conversations);
    removeStandIns(db, conversations);
    db.script("DROP TABLE former_response; DROP TABLE former_unit; DROP TABLE former_translation");
}

} // namespace undertone
