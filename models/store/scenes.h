#pragma once

#include "domain/scene.h"

namespace undertone {

class Database;

/// In the talk's order.
QList<Scene> loadScenes(Database& db);
/// Puts it last, and returns its row.
qint64 addScene(Database& db, const Scene& scene);
void updateScene(Database& db, const Scene& scene);
void deleteScene(Database& db, qint64 row);
void orderScenes(Database& db, const QList<qint64>& rows);

} // namespace undertone
