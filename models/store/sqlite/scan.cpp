#include "store/sqlite/scan.h"

#include <QScopeGuard>

#include <future>

namespace undertone {

QSet<qint64> scanOnTwoCores(Database& db, const QList<qint64>& rows, qsizetype most,
                            const Scan& scan)
{
    constexpr qsizetype partSize = 200;
    std::atomic<qsizetype> next = 0;
    std::atomic<qsizetype> lacking = most;
    const auto scanParts = [&](Database& own) {
        QSet<qint64> found;
        while (lacking > 0) {
            QList<qint64> part = rows.mid(next.fetch_add(partSize), partSize);
            if (part.isEmpty())
                break;
            std::ranges::sort(part); // As they lie in the file, so that no page is read twice.
            for (const qint64 row : scan(own, part)) {
                found << row;
                --lacking;
            }
        }
        return found;
    };
    if (rows.size() <= 10 * partSize)
        return scanParts(db);

    std::atomic_bool needless = false;
    std::future<QSet<qint64>> others = std::async(std::launch::async, [&] {
        Database other(db.path());
        other.stopWhen(needless);
        const Transaction snapshot(other, Transaction::Read);
        return scanParts(other);
    });
    const auto stopOthers = qScopeGuard([&] { needless = true; });
    QSet<qint64> found = scanParts(db);
    return found += others.get();
}

} // namespace undertone
