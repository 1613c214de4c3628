#include "stats/clusters.h"

#include <QHash>

#include <numeric>

namespace undertone {

QList<qint64> clustersOf(const QList<QStringList>& tagsOfMembers)
{
    QList<qint64> parents(tagsOfMembers.size());
    std::iota(parents.begin(), parents.end(), 0);
    const auto root = [&](qint64 member) {
        while (parents.at(member) != member)
            member = parents[member] = parents.at(parents.at(member));
        return member;
    };

    QHash<QString, qint64> holders;
    for (qint64 member = 0; member < tagsOfMembers.size(); ++member) {
        for (const QString& tag : tagsOfMembers.at(member)) {
            const qint64 other = root(holders.value(tag, member));
            parents[root(member)] = other;
            holders.insert(tag, member);
        }
    }
    for (qint64 member = 0; member < parents.size(); ++member)
        parents[member] = root(member);
    return parents;
}

} // namespace undertone
