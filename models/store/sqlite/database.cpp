#include "store/sqlite/database.h"

#include "domain/error.h"
#include "store/sqlite/searchtext.h"

#include <QDir>
#include <QFileInfo>
#include <QLockFile>
#include <QStorageInfo>
#include <QTemporaryFile>
#include <QThread>
#include <QUrl>

#include <filesystem>
#include <sqlite3.h>

namespace undertone {

namespace {

/// Polls each millisecond for ten seconds. SQLite's own handler backs off to 100 ms, and would
/// miss the short gaps that an import leaves for a label.
int waitForWriter(void*, int attempts)
{
    QThread::msleep(1);
    return attempts < 10'000 ? 1 : 0;
}

QByteArrayView bytesOf(sqlite3_value* value)
{
    const auto* bytes = static_cast<const char*>(sqlite3_value_blob(value));
    return {bytes, sqlite3_value_bytes(value)};
}

/// An SQL function of a text or a sketch, and what to look for.
template <auto test>
void search(sqlite3_context* context, int, sqlite3_value** values)
{
    auto* kept = static_cast<SearchText*>(sqlite3_get_auxdata(context, 1));
    SearchText* needle = kept ? kept : new SearchText(bytesOf(values[1]));
    sqlite3_result_int(context, (needle->*test)(bytesOf(values[0])) ? 1 : 0);
    if (!kept)
        sqlite3_set_auxdata(context, 1, needle,
                            [](void* own) { delete static_cast<SearchText*>(own); });
}

bool canWrite(const QFileInfo& file)
{
    // The permission bits count even for an administrator, who could write regardless.
    return file.isWritable() && file.permission(QFile::WriteOwner);
}

Error readOnlyError(const QString& path)
{
    return Error(Tr::tr("%1 is read-only, so nothing was changed. Allow writing to the file and "
                        "its folder, or work on a copy.")
                     .arg(QDir::toNativeSeparators(path)));
}

} // namespace

Statement::Statement(Database& db, std::string sql) : m_db(db), m_sql(std::move(sql))
{
    if (const auto idle = db.m_idle.extract(m_sql))
        m_statement = idle.mapped();
    else
        db.check(sqlite3_prepare_v2(db.m_handle.get(), m_sql.c_str(), -1, &m_statement, nullptr));
}

Statement::~Statement()
{
    sqlite3_reset(m_statement);
    sqlite3_clear_bindings(m_statement);
    m_db.m_idle.emplace(std::move(m_sql), m_statement);
}

bool Statement::next()
{
    const int code = sqlite3_step(m_statement);
    if (code != SQLITE_ROW && code != SQLITE_DONE)
        m_db.check(code);
    return code == SQLITE_ROW;
}

bool Statement::isNull(int column) const
{
    return sqlite3_column_type(m_statement, column) == SQLITE_NULL;
}
int Statement::integer(int column) const
{
    return sqlite3_column_int(m_statement, column);
}
qint64 Statement::id(int column) const
{
    return sqlite3_column_int64(m_statement, column);
}

std::optional<double> Statement::number(int column) const
{
    return isNull(column) ? std::nullopt
                          : std::optional(sqlite3_column_double(m_statement, column));
}

QString Statement::text(int column) const
{
    const unsigned char* text = sqlite3_column_text(m_statement, column);
    return QString::fromUtf8(QByteArrayView(text, sqlite3_column_bytes(m_statement, column)));
}

void Statement::bind(std::nullopt_t)
{
    m_db.check(sqlite3_bind_null(m_statement, ++m_bound));
}
void Statement::bind(qint64 value)
{
    m_db.check(sqlite3_bind_int64(m_statement, ++m_bound, value));
}
void Statement::bind(double value)
{
    m_db.check(sqlite3_bind_double(m_statement, ++m_bound, value));
}

void Statement::bind(const QString& value)
{
    const QByteArray bytes = value.toUtf8();
    m_db.check(sqlite3_bind_text64(m_statement, ++m_bound, bytes.constData(), bytes.size(),
                                   SQLITE_TRANSIENT, SQLITE_UTF8));
}

void Statement::bind(const Blob& value)
{
    m_db.check(sqlite3_bind_blob64(m_statement, ++m_bound, value.bytes.constData(),
                                   value.bytes.size(), SQLITE_TRANSIENT));
}

void Statement::bind(const QStringList& values)
{
    for (const QString& value : values)
        bind(value);
}

Database::Database(const QString& path) : m_path(path), m_handle(nullptr, sqlite3_close_v2)
{
    const QFileInfo file(QFileInfo(path).canonicalFilePath());
    open(file, canWrite(file) && canWrite(QFileInfo(file.absolutePath())));
}

void Database::open(const QFileInfo& file, bool writable)
{
    // Counting its memory would make SQLite take one lock, shared by all threads, for each
    // allocation.
    [[maybe_unused]] static const int configured = sqlite3_config(SQLITE_CONFIG_MEMSTATUS, 0);

    QByteArray uri = "file:" + QUrl::toPercentEncoding(file.absoluteFilePath(), "/:");
    // Reading in WAL mode makes two side files, which a read-only folder forbids and a reader
    // cannot tidy away. Without a log there is nothing to read but the file itself.
    if (!writable && !QFileInfo::exists(file.filePath() + "-wal"))
        uri += "?immutable=1";

    sqlite3* handle = nullptr;
    const int flags = (writable ? SQLITE_OPEN_READWRITE : SQLITE_OPEN_READONLY) | SQLITE_OPEN_URI
                      | SQLITE_OPEN_NOMUTEX;
    const int code = sqlite3_open_v2(uri.constData(), &handle, flags, nullptr);
    m_handle.reset(handle);
    check(code);

    // A study may come from anyone, so its schema is not trusted with functions or with itself.
    check(sqlite3_db_config(handle, SQLITE_DBCONFIG_DEFENSIVE, 1, nullptr));
    check(sqlite3_db_config(handle, SQLITE_DBCONFIG_TRUSTED_SCHEMA, 0, nullptr));
    check(sqlite3_db_config(handle, SQLITE_DBCONFIG_ENABLE_TRIGGER, 0, nullptr));
    check(sqlite3_busy_handler(handle, waitForWriter, nullptr));
    check(sqlite3_create_function(handle, "has_text", 2, SQLITE_UTF8 | SQLITE_DETERMINISTIC,
                                  nullptr, search<&SearchText::isIn>, nullptr, nullptr));
    check(sqlite3_create_function(handle, "may_have_text", 2, SQLITE_UTF8 | SQLITE_DETERMINISTIC,
                                  nullptr, search<&SearchText::mayBeIn>, nullptr, nullptr));
    script("PRAGMA foreign_keys = ON; PRAGMA synchronous = FULL");
}

Database::~Database()
{
    close();
}

void Database::close()
{
    for (const auto& [sql, statement] : std::exchange(m_idle, {}))
        sqlite3_finalize(statement);
    m_handle.reset();
}

void Database::readInstead(const QString& file)
{
    close();
    open(QFileInfo(file), false);
}

bool Database::isReadOnly() const
{
    return sqlite3_db_readonly(m_handle.get(), "main") == 1;
}

bool Database::isInTransaction() const
{
    return sqlite3_get_autocommit(m_handle.get()) == 0;
}

void Database::requireWritable() const
{
    if (isReadOnly())
        throw readOnlyError(m_path);
}

void Database::requireSound()
{
    check(strings("PRAGMA quick_check(1)") == QStringList{"ok"} ? SQLITE_OK : SQLITE_CORRUPT);
}

void Database::keepInOneFile()
{
    script("PRAGMA journal_mode = DELETE");
}

bool Database::take(QLockFile& lock) const
{
    lock.setStaleLockTime(0); // Stale only once its process has gone.
    // A process that was killed before it wrote its name in the lock can never be seen to have
    // gone. Qt does not remove one that a living process holds.
    if (!lock.tryLock(0) && !lock.getLockInfo(nullptr, nullptr, nullptr)
        && lock.removeStaleLockFile())
        lock.tryLock(0);
    if (!lock.isLocked() && lock.error() != QLockFile::LockFailedError)
        check(lock.error() == QLockFile::PermissionError ? SQLITE_READONLY : SQLITE_FULL);
    return lock.isLocked();
}

void Database::stopWhen(std::atomic_bool& flag)
{
    sqlite3_progress_handler(
        m_handle.get(), 2000,
        [](void* own) { return *static_cast<std::atomic_bool*>(own) ? 1 : 0; }, &flag);
}

void Database::script(const QString& sql)
{
    check(sqlite3_exec(m_handle.get(), sql.toUtf8().constData(), nullptr, nullptr, nullptr));
}

void Database::copyTo(const QString& path)
{
    const QString shown = QDir::toNativeSeparators(path);
    QTemporaryFile draft(path + ".XXXXXX.part");
    if (!draft.open())
        throw Error(Tr::tr("Could not create %1: %2").arg(shown, draft.errorString()));
    try {
        Database copy(draft.fileName());
        // From one snapshot, which the first read takes. It keeps the source's kind of journal.
        const Transaction snapshot(*this, Transaction::Read);
        scalar("PRAGMA schema_version");
        sqlite3_backup* backup =
            sqlite3_backup_init(copy.m_handle.get(), "main", m_handle.get(), "main");
        // It goes to the disk a little at a time. Flushing a whole study at once would keep a label
        // that is saved meanwhile waiting for as long.
        constexpr int pagesAtOnce = 1000;
        sqlite3_file* file = nullptr;
        sqlite3_file_control(copy.m_handle.get(), "main", SQLITE_FCNTL_FILE_POINTER,
                             static_cast<void*>(&file));
        int flushed = SQLITE_OK;
        while (backup && flushed == SQLITE_OK
               && sqlite3_backup_step(backup, pagesAtOnce) == SQLITE_OK)
            flushed = file->pMethods->xSync(file, SQLITE_SYNC_NORMAL);
        copy.check(backup ? sqlite3_backup_finish(backup) : SQLITE_ERROR);
        copy.check(flushed == SQLITE_OK ? SQLITE_OK : SQLITE_IOERR);
    } catch (const Error& error) {
        throw Error(
            QString(error.message()).replace(QDir::toNativeSeparators(draft.fileName()), shown));
    }
    draft.setPermissions(QFile::permissions(m_path) | QFile::WriteOwner);
    // Unlike QFile's, this rename replaces an old copy in one step.
    std::error_code failure;
    std::filesystem::rename(draft.filesystemFileName(), QFileInfo(path).filesystemFilePath(),
                            failure);
    if (failure)
        throw Error(Tr::tr("Could not create %1: %2")
                        .arg(shown, QString::fromStdString(failure.message())));
    draft.setAutoRemove(false);
}

void Database::purge()
{
    script("VACUUM");
    if (scalar("PRAGMA wal_checkpoint(TRUNCATE)") != 0)
        check(SQLITE_BUSY);
}

int Database::changes() const
{
    return sqlite3_changes(m_handle.get());
}

qint64 Database::lastRow() const
{
    return sqlite3_last_insert_rowid(m_handle.get());
}

void Database::check(int code) const
{
    if (code == SQLITE_OK)
        return;
    const QString file = QDir::toNativeSeparators(m_path);
    // With no room even for its side files, SQLite reports only that it could not write.
    if (const QStorageInfo disk(code == SQLITE_IOERR ? QFileInfo(m_path).absolutePath()
                                                     : QString());
        disk.isValid() && disk.bytesAvailable() < (1 << 20))
        code = SQLITE_FULL;
    switch (code) {
    case SQLITE_READONLY:
        throw readOnlyError(m_path);
    case SQLITE_NOTADB:
        throw Error(
            Tr::tr("%1 is not an Undertone study. To bring data in, import it into a study.")
                .arg(file));
    case SQLITE_CORRUPT:
        throw Error(
            Tr::tr("%1 is damaged. Restore a backup, or go back to a copy of it.").arg(file));
    case SQLITE_FULL:
        throw Error(
            Tr::tr("The disk that holds %1 is full. Free some space and try again.").arg(file));
    case SQLITE_NOMEM:
        throw Error(outOfMemoryText());
    case SQLITE_BUSY:
        throw Error(
            Tr::tr("Another program is writing to %1. Try again when it has finished.").arg(file));
    default:
        throw Error(Tr::tr("Could not use %1: %2")
                        .arg(file, QString::fromUtf8(sqlite3_errmsg(m_handle.get()))));
    }
}

Transaction::Transaction(Database& db, Mode mode) : m_db(db), m_nested(db.isInTransaction())
{
    if (mode == Write)
        db.requireWritable();
    db.execute(m_nested ? "SAVEPOINT inner_work" : mode == Write ? "BEGIN IMMEDIATE" : "BEGIN");
}

Transaction::~Transaction()
{
    if (m_open)
        sqlite3_exec(m_db.m_handle.get(),
                     m_nested ? "ROLLBACK TO inner_work; RELEASE inner_work" : "ROLLBACK", nullptr,
                     nullptr, nullptr);
}

void Transaction::commit()
{
    if (m_open)
        m_db.execute(m_nested ? "RELEASE inner_work" : "COMMIT");
    m_open = false;
}

} // namespace undertone
