#pragma once

#include <QList>
#include <QStringList>

namespace undertone {

/// A cluster number for each member, where members that share a tag, directly or through others,
/// get the same number.
QList<qint64> clustersOf(const QList<QStringList>& tagsOfMembers);

} // namespace undertone
