#pragma once

#include <QStringList>

#include <atomic>
#include <memory>
#include <optional>
#include <string>
#include <unordered_map>

class QFileInfo;
class QLockFile;
struct sqlite3;
struct sqlite3_stmt;

namespace undertone {

class Database;

struct Blob
{
    QByteArray bytes{};
};

/// A prepared statement, on loan from its connection.
class Statement
{
    Q_DISABLE_COPY_MOVE(Statement)

public:
    /// Binds the values to the statement's ? marks, in order.
    template <typename... Values>
    Statement(Database& db, std::string sql, const Values&... values)
        : Statement(db, std::move(sql))
    {
        (bind(values), ...);
    }
    Statement(Database& db, std::string sql);
    ~Statement();

    /// Moves to the next row; false after the last.
    bool next();

    bool isNull(int column) const;
    int integer(int column) const;
    qint64 id(int column) const;
    std::optional<double> number(int column) const;
    QString text(int column) const;

private:
    void bind(std::nullopt_t);
    void bind(int value) { bind(qint64{value}); }
    void bind(qint64 value);
    void bind(double value);
    void bind(const QString& value);
    void bind(const Blob& value);
    void bind(const QStringList& values);
    template <typename T>
    void bind(const std::optional<T>& value)
    {
        if (value)
            bind(*value);
        else
            bind(std::nullopt);
    }

    Database& m_db;
    std::string m_sql;
    sqlite3_stmt* m_statement = nullptr;
    int m_bound = 0;
};

/// One connection to a SQLite file. It belongs to the thread that opened it. Failures throw Error.
///
/// SQL may call has_text(text, part) and may_have_text(sketch, part), which are a SearchText's
/// tests.
class Database
{
    Q_DISABLE_COPY_MOVE(Database)

public:
    /// The file must exist. One that cannot be written is opened for reading.
    explicit Database(const QString& path);
    ~Database();

    const QString& path() const { return m_path; }
    bool isReadOnly() const;
    bool isInTransaction() const;
    /// Throws, with what to do about it, if the file is read-only.
    void requireWritable() const;
    /// Reads every page, and throws if the file is damaged.
    void requireSound();

    /// Gives up the write-ahead log, without which a file that is sent while it is open would lack
    /// its newest changes.
    void keepInOneFile();

    /// Takes a lock that stands beside the file. False if another process, or job, has it.
    bool take(QLockFile& lock) const;

    /// Makes statements throw once the flag, which must outlive this, is set from any thread.
    void stopWhen(std::atomic_bool& flag);

    /// A QStringList binds each of its strings in turn.
    template <typename... Values>
    Statement query(std::string sql, const Values&... values)
    {
        return Statement(*this, std::move(sql), values...);
    }

    /// Returns the number of rows changed.
    template <typename... Values>
    int execute(std::string sql, const Values&... values)
    {
        query(std::move(sql), values...).next();
        return changes();
    }

    /// Adds one row, and returns its id.
    template <typename... Values>
    qint64 insert(std::string sql, const Values&... values)
    {
        execute(std::move(sql), values...);
        return lastRow();
    }

    /// The first column of the first row, or 0 if there is none.
    template <typename... Values>
    qint64 scalar(std::string sql, const Values&... values)
    {
        auto statement = query(std::move(sql), values...);
        const bool found = statement.next();
        const qint64 value = found ? statement.id(0) : 0;
        // Stepping to the end commits a lone write, and reports it if that fails.
        while (found && statement.next()) {
        }
        return value;
    }

    /// The first column of every row.
    template <typename... Values>
    QStringList strings(std::string sql, const Values&... values)
    {
        QStringList list;
        for (auto statement = query(std::move(sql), values...); statement.next();)
            list.append(statement.text(0));
        return list;
    }

    /// The same for a column of row ids.
    template <typename... Values>
    QList<qint64> ids(std::string sql, const Values&... values)
    {
        QList<qint64> list;
        for (auto statement = query(std::move(sql), values...); statement.next();)
            list.append(statement.id(0));
        return list;
    }

    /// Writes a consistent copy, as one file, whoever else is writing. Any file at that path is
    /// replaced only once the copy is whole.
    void copyTo(const QString& path);

    /// Rewrites the file and empties its log, so that neither holds what has been deleted. Throws
    /// if another program's reading keeps the log alive.
    void purge();

    /// Runs several statements that take no values.
    void script(const QString& sql);

protected:
    /// Goes on with that file, for reading alone, under this one's path.
    void readInstead(const QString& file);

private:
    friend class Statement;
    friend class Transaction;

    void open(const QFileInfo& file, bool writable);
    void close();
    int changes() const;
    qint64 lastRow() const;
    void check(int code) const;

    QString m_path;
    std::unique_ptr<sqlite3, int (*)(sqlite3*)> m_handle;
    std::unordered_multimap<std::string, sqlite3_stmt*> m_idle;
};

/// Rolls back unless committed. One inside another is a savepoint: it can be rolled back alone, and
/// is kept only if the outer one commits.
class Transaction
{
    Q_DISABLE_COPY_MOVE(Transaction)

public:
    /// Read gives several queries one unchanging view of the study, and takes no lock from writers.
    enum Mode { Write, Read };

    explicit Transaction(Database& db, Mode mode = Write);
    ~Transaction();
    void commit();

private:
    Database& m_db;
    bool m_nested;
    bool m_open = true;
};

/// A row id for binding, where 0 is null.
inline std::optional<qint64> rowOrNull(qint64 row)
{
    return row != 0 ? std::optional(row) : std::nullopt;
}

} // namespace undertone
