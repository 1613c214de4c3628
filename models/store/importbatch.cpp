#include "store/importbatch.h"

#include "domain/error.h"
#include "domain/text.h"
#include "store/conversations.h"
#include "store/items.h"
#include "store/labelling/rounds.h"
#include "store/responses.h"
#include "store/runs.h"
#include "store/tally.h"

#include <QDir>
#include <QJsonArray>
#include <QThread>

namespace undertone {

QList<FileTrace> loadFileTraces(Database& db)
{
    QList<FileTrace> files;
    for (auto query = db.query("SELECT source, place, contents, title, series FROM batch WHERE "
                               "published ORDER BY id");
         query.next();)
        files.append({.name = query.text(0),
                      .place = query.text(1),
                      .contents = query.text(2),
                      .title = query.text(3),
                      .series = query.text(4)});
    return files;
}

QStringList responsesFrom(Database& db, const FileTrace& file, const QStringList& runKeys)
{
    return db.strings(R"(
        SELECT key FROM response
        WHERE batch IN (SELECT id FROM batch WHERE series = ?1 AND (?1 <> '' OR source = ?2))
            AND +run IN (SELECT id FROM run WHERE key IN (SELECT value FROM json_each(?3))))",
                      file.series, file.name, jsonText(QJsonArray::fromStringList(runKeys)));
}

ImportBatch::ImportBatch(Database& db, FileTrace file)
    : m_db(db)
    , m_file(std::move(file))
    , m_lock(db.path() + "-import.lock")
{
    db.requireWritable();
    if (!db.take(m_lock))
        throw Error(Tr::tr("Another import into %1 is under way. Try again when it has finished.")
                        .arg(QDir::toNativeSeparators(db.path())));
    // With the lock held, an unpublished batch can only be what a crash left.
    discardUnpublished();
}

ImportBatch::~ImportBatch()
{
    m_transaction.reset();
    try {
        discardUnpublished();
    } catch (const Error& error) {
        // The batch stays unseen, and the next import takes it out.
        qWarning("%s", error.what());
    }
}

ImportBatch::Put ImportBatch::put(Item& item, OnClash onClash)
{
    m_branches.insert(item.dimension, item.branch);
    const QList<Item> versions = itemVersions(m_db, item);
    for (const Item& stored : versions) {
        if (const auto whole = completed(m_completions.value(stored.row, stored), item)) {
            if (*whole != stored)
                m_completions.insert(stored.row, *whole);
            item.row = stored.row;
            return Put::AlreadyThere;
        }
    }
    if (!versions.isEmpty() && onClash != OnClash::Replace) {
        const bool isSameItem =
            idInFile(item.id) != item.id || std::ranges::any_of(versions, [&](const Item& stored) {
                return asksTheSame(stored, item);
            });
        const bool isFromThisFile = m_db.scalar(R"(
            SELECT EXISTS (SELECT 1 FROM item JOIN batch ON batch.id = item.batch
                WHERE item.id = ? AND published AND (place = ? OR place = '' AND source = ?)))",
                                                versions.last().row, m_file.place, m_file.name)
                                    != 0;
        if (onClash == OnClash::Keep && (isSameItem || isFromThisFile))
            return Put::Differs;
        if (!isSameItem) {
            item.id = idWithContent(item);
            const Put outcome = put(item, onClash);
            return outcome == Put::Added ? Put::AddedBeside : outcome;
        }
    }
    beginWrite();
    item.row = insertItem(m_db, item, m_batch);
    m_grownSets << item.set;
    return Put::Added;
}

ImportBatch::Put ImportBatch::put(Conversation& conversation)
{
    QStringList words;
    for (const Turn& turn : std::as_const(conversation.turns))
        words << comparableText(turn.text);
    conversation.key = digestOf({conversation.set, conversation.id, digestOf(words)});
    conversation.row = findConversation(m_db, conversation.key);
    // A chat that came in under format 1 has another key and perhaps another id, but the same
    // words.
    if (!m_formerChats.contains(conversation.set)) {
        QHash<QString, qint64>& chats = m_formerChats[conversation.set];
        for (const qint64 row :
             m_db.ids("SELECT c.id FROM imported_conversation AS c WHERE set_name = ? AND EXISTS "
                      "(SELECT 1 FROM turn WHERE conversation = c.id AND key GLOB '1/*')",
                      conversation.set))
            chats.insert(digestOf({spokenText(loadConversation(m_db, row)).simplified()}), row);
    }
    if (const QHash<QString, qint64>& chats = m_formerChats[conversation.set];
        conversation.row == 0 && !chats.isEmpty())
        conversation.row = chats.value(digestOf({spokenText(conversation).simplified()}));
    if (conversation.row != 0)
        return Put::AlreadyThere;
    const bool isBeside = isConversationIdTaken(m_db, conversation.set, conversation.id);
    if (isBeside)
        conversation.id += '~' + conversation.key.left(6);
    insertConversation(m_db, conversation, open());
    m_grownSets << conversation.set;
    return isBeside ? Put::AddedBeside : Put::Added;
}

bool ImportBatch::put(Run& run, Response response)
{
    if (findResponse(m_db, response.key) != 0)
        return false;
    beginWrite();
    if (run.row == 0)
        storeRun(m_db, run);
    while (m_db.scalar("SELECT id FROM response WHERE item = ? AND run = ? AND repeat = ?",
                       response.item, run.row, response.repeat)
           != 0)
        ++response.repeat;
    insertResponse(m_db, run.row, response, m_batch);
    return true;
}

qint64 ImportBatch::open()
{
    beginWrite();
    return m_batch;
}

void ImportBatch::publish(const std::function<void()>& last)
{
    if (m_batch == 0 && m_completions.isEmpty())
        return;
    beginWrite();
    for (const Item& item : std::as_const(m_completions))
        completeItem(m_db, item);
    for (const auto& [dimension, branch] : m_branches.asKeyValueRange())
        suggestBranch(m_db, dimension, branch);
    last();
    m_db.execute("UPDATE batch SET published = 1 WHERE id = ?", m_batch);
    if (m_transaction)
        m_transaction->commit();
}

void ImportBatch::beginWrite()
{
    constexpr int longestHoldMs = 15;
    if (m_transaction && m_held.elapsed() > longestHoldMs) {
        m_transaction->commit();
        m_transaction.reset();
        QThread::msleep(2); // A waiting writer polls each millisecond.
    }
    if (!m_transaction) {
        m_transaction.emplace(m_db);
        m_held.start();
    }
    if (m_batch == 0)
        m_batch = m_db.insert("INSERT INTO batch (source, place, contents, title, series, created) "
                              "VALUES (?, ?, ?, ?, ?, ?)",
                              m_file.name, m_file.place, m_file.contents, m_file.title,
                              m_file.series, timestamp());
}

void ImportBatch::discardUnpublished()
{
    if (m_db.scalar("SELECT count(*) FROM batch WHERE NOT published") == 0)
        return;
    Transaction transaction(m_db);
    const std::string responses =
        "FROM response WHERE batch IN (SELECT id FROM batch WHERE NOT published)";
    takeOffTally(m_db, m_db.ids("SELECT id " + responses));
    m_db.execute("DELETE " + responses);
    m_db.script(R"(
        DELETE FROM round WHERE batch IN (SELECT id FROM batch WHERE NOT published);
        DELETE FROM batch WHERE NOT published;
        DELETE FROM rater WHERE origin <> 'person' AND id NOT IN (SELECT rater FROM label)
            AND id NOT IN (SELECT rater FROM call))");
    deleteEmptyRuns(m_db);
    deleteEmptyPassRounds(m_db);
    transaction.commit();
}

} // namespace undertone
