#pragma once

#include "domain/scene.h"

#include <QMap>

namespace undertone {

class Database;

// Small changes that pages make to a study, each in one transaction.

/// Stores a new scene last, or a known one in its place. Returns how many the talk then has.
qsizetype saveScene(Database& db, const Scene& scene);
void removeScene(Database& db, const Scene& scene);
void clearTalk(Database& db);
void reorderTalk(Database& db, const QList<qint64>& scenes);

/// Each dimension's branch; an empty one is none.
void mapDimensions(Database& db, const QMap<QString, QString>& branches);

/// Remembers that a file was written, so that a participant who withdraws can be told of it.
void recordExport(Database& db, const QString& path);

} // namespace undertone
