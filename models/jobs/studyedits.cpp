#include "jobs/studyedits.h"

#include "store/items.h"
#include "store/people/participants.h"
#include "store/scenes.h"
#include "store/sqlite/database.h"

namespace undertone {

qsizetype saveScene(Database& db, const Scene& scene)
{
    if (scene.row == 0)
        addScene(db, scene);
    else
        updateScene(db, scene);
    return loadScenes(db).size();
}

void removeScene(Database& db, const Scene& scene)
{
    deleteScene(db, scene.row);
}

void clearTalk(Database& db)
{
    Transaction transaction(db);
    for (const Scene& scene : loadScenes(db))
        deleteScene(db, scene.row);
    transaction.commit();
}

void reorderTalk(Database& db, const QList<qint64>& scenes)
{
    orderScenes(db, scenes);
}

void mapDimensions(Database& db, const QMap<QString, QString>& branches)
{
    Transaction transaction(db);
    for (const auto& [dimension, branch] : branches.asKeyValueRange())
        setBranch(db, dimension, branch);
    transaction.commit();
}

void recordExport(Database& db, const QString& path)
{
    noteExport(db, path);
}

} // namespace undertone
