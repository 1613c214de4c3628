#pragma once

#include "domain/response.h"
#include "store/database.h"

#include <QElapsedTimer>
#include <QLockFile>

namespace undertone {

/// Writes one file's records in short transactions, so that a label never waits long for the one
/// writer. Nothing shows until publish(); without it, everything is taken out again.
class ImportBatch
{
    Q_DISABLE_COPY_MOVE(ImportBatch)

public:
    ImportBatch(Database& db, const QString& source);
    ~ImportBatch();

    /// Sets the item's row. False if the study already had it.
    bool put(Item& item);
    /// False if the study already had a response with this key. A repeat number that is taken
    /// gives way to the next free one.
    bool put(Run& run, Response response);

    /// For other writes: makes sure of a transaction, and returns the batch to mark their rows
    /// with.
    qint64 open();

    /// `last` is a change to what is already published, made in the same commit.
    void publish(const std::function<void()>& last = [] {});

private:
    void beginWrite();
    void discardUnpublished();

    Database& m_db;
    QString m_source;
    QLockFile m_lock;
    qint64 m_batch = 0;
    std::optional<Transaction> m_transaction;
    QElapsedTimer m_held;
    QHash<qint64, Item> m_completions;
    QMap<QString, QString> m_branches;
};

} // namespace undertone
