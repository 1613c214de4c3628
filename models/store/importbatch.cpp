#include "store/importbatch.h"

#include "domain/error.h"
#include "domain/text.h"
#include "store/items.h"
#include "store/responses.h"
#include "store/runs.h"
#include "store/tally.h"

#include <QDir>
#include <QThread>

namespace undertone {

ImportBatch::ImportBatch(Database& db, const QString& source)
    : m_db(db)
    , m_source(source)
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

bool ImportBatch::put(Item& item)
{
    m_branches.insert(item.dimension, item.branch);
    for (const Item& stored : itemVersions(m_db, item)) {
        if (const auto whole = completed(m_completions.value(stored.row, stored), item)) {
            if (*whole != stored)
                m_completions.insert(stored.row, *whole);
            item.row = stored.row;
            return false;
        }
    }
    beginWrite();
    item.row = insertItem(m_db, item, m_batch);
    return true;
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
    constexpr int longestHoldMs = 25;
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
        m_batch = m_db.scalar("INSERT INTO batch (source, created) VALUES (?, ?) RETURNING id",
                              m_source, timestamp());
}

void ImportBatch::discardUnpublished()
{
    if (m_db.scalar("SELECT count(*) FROM batch WHERE NOT published") == 0)
        return;
    Transaction transaction(m_db);
    const std::string responses =
        "FROM response WHERE batch IN (SELECT id FROM batch WHERE NOT published)";
    takeOffTally(m_db, "SELECT id " + responses);
    m_db.execute("DELETE " + responses);
    m_db.script(R"(
        DELETE FROM round WHERE batch IN (SELECT id FROM batch WHERE NOT published);
        DELETE FROM batch WHERE NOT published;
        DELETE FROM rater WHERE origin <> 'person' AND id NOT IN (SELECT rater FROM label)
            AND id NOT IN (SELECT rater FROM rater_reply))");
    deleteEmptyRuns(m_db);
    transaction.commit();
}

} // namespace undertone
