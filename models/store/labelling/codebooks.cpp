#include "store/labelling/codebooks.h"

#include "domain/text.h"

namespace undertone {

qint64 insertCodebook(Database& db, const Codebook& codebook, qint64 batch)
{
    return db.insert("INSERT INTO codebook (batch, key, version, definition) VALUES (?, ?, ?, ?)",
                     rowOrNull(batch), codebook.id, codebook.version, jsonText(toJson(codebook)));
}

void updateCodebook(Database& db, const Codebook& codebook)
{
    db.execute("UPDATE codebook SET definition = ? WHERE id = ?", jsonText(toJson(codebook)),
               codebook.row);
}

Codebook loadCodebook(Database& db, qint64 row)
{
    const QString definition =
        db.strings("SELECT definition FROM codebook WHERE id = ?", row).value(0);
    Codebook codebook = codebookFromJson(jsonValue(definition).toObject());
    codebook.row = row;
    return codebook;
}

QList<Codebook> loadCodebooks(Database& db)
{
    QList<Codebook> codebooks;
    for (auto query = db.query("SELECT id FROM published_codebook ORDER BY id"); query.next();)
        codebooks.append(loadCodebook(db, query.id(0)));
    return codebooks;
}

QList<Codebook> latestCodebooks(Database& db)
{
    QList<Codebook> codebooks;
    for (auto query = db.query("SELECT max(id) FROM published_codebook WHERE key NOT GLOB '_*' "
                               "GROUP BY key ORDER BY min(id)");
         query.next();)
        codebooks.append(loadCodebook(db, query.id(0)));
    return codebooks;
}

int codebookVersion(Database& db, qint64 row)
{
    return static_cast<int>(db.scalar("SELECT version FROM codebook WHERE id = ?", row));
}

int nextCodebookVersion(Database& db, const QString& id)
{
    return static_cast<int>(db.scalar("SELECT max(version) FROM codebook WHERE key = ?", id)) + 1;
}

bool isFrozen(Database& db, qint64 codebook)
{
    return db.scalar("SELECT issued OR EXISTS (SELECT 1 FROM label WHERE codebook = ?1) FROM "
                     "codebook WHERE id = ?1",
                     codebook)
           != 0;
}

bool codebookIsUnused(Database& db, const QString& id)
{
    return db.scalar(R"(
        SELECT count(*) FROM codebook AS c WHERE key = ? AND (issued OR batch IS NOT NULL
            OR EXISTS (SELECT 1 FROM label WHERE codebook = c.id)
            OR EXISTS (SELECT 1 FROM json_each(definition, '$.variables') AS own
                JOIN memo ON memo.variable = json_extract(own.value, '$.id'))))",
                     id)
           == 0;
}

void markIssued(Database& db, qint64 codebook)
{
    db.execute("UPDATE codebook SET issued = 1 WHERE id = ?", codebook);
}

} // namespace undertone
