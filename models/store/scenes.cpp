#include "store/scenes.h"

#include "domain/text.h"
#include "store/sqlite/database.h"

namespace undertone {

QList<Scene> loadScenes(Database& db)
{
    QList<Scene> scenes;
    for (auto query = db.query("SELECT id, title, notes, state FROM scene ORDER BY position");
         query.next();)
        scenes.append({.row = query.id(0),
                       .title = query.text(1),
                       .notes = query.text(2),
                       .state = viewStateFromJson(jsonValue(query.text(3)).toObject())});
    return scenes;
}

qint64 addScene(Database& db, const Scene& scene)
{
    return db.insert("INSERT INTO scene (position, title, notes, state) VALUES "
                     "((SELECT coalesce(max(position), 0) + 1 FROM scene), ?, ?, ?)",
                     scene.title, scene.notes, jsonText(toJson(scene.state)));
}

void updateScene(Database& db, const Scene& scene)
{
    db.execute("UPDATE scene SET title = ?, notes = ?, state = ? WHERE id = ?", scene.title,
               scene.notes, jsonText(toJson(scene.state)), scene.row);
}

void deleteScene(Database& db, qint64 row)
{
    db.execute("DELETE FROM scene WHERE id = ?", row);
}

void orderScenes(Database& db, const QList<qint64>& rows)
{
    Transaction transaction(db);
    for (int position = 0; const qint64 row : rows)
        db.execute("UPDATE scene SET position = ? WHERE id = ?", ++position, row);
    transaction.commit();
}

} // namespace undertone
