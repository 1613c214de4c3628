#include "store/items.h"

#include "domain/error.h"
#include "domain/text.h"
#include "store/conditions.h"

namespace undertone {

namespace {

template <typename... Values>
QList<Item> selectItems(Database& db, const std::string& from, const Values&... values)
{
    auto query = db.query(R"(
        SELECT i.id, i.set_name, i.key, i.language, i.version, i.kind, i.origin, i.dimension,
            (SELECT branch FROM dimension WHERE name = i.dimension),
            i.title, i.target, i.text, i.questions, i.persona, i.metadata
        FROM )" + from,
                          values...);
    QList<Item> items;
    while (query.next()) {
        items.append({.row = query.id(0),
                      .set = query.text(1),
                      .id = query.text(2),
                      .language = query.text(3),
                      .version = query.integer(4),
                      .kind = kindFromKey(query.text(5)),
                      .origin = originFromKey(query.text(6)),
                      .dimension = query.text(7),
                      .branch = query.text(8),
                      .title = query.text(9),
                      .target = query.text(10),
                      .text = query.text(11),
                      .questions = questionsFromJson(jsonValue(query.text(12)).toArray()),
                      .persona = personaFromJson(jsonValue(query.text(13)).toObject()),
                      .metadata = jsonValue(query.text(14)).toObject()});
    }
    return items;
}

QString wordingOf(const Item& item)
{
    QStringList parts{item.id, item.title, item.target, item.persona.portrait,
                      item.persona.opening};
    for (const Question& question : item.questions)
        parts << question.prompt << question.options;
    return parts.join('\n');
}

} // namespace

qint64 insertItem(Database& db, const Item& item, qint64 batch)
{
    const QJsonValue human = item.metadata[humanAgreementField];
    const auto chance =
        item.kind == Kind::Choice ? std::optional(chanceScore(item.questions)) : std::nullopt;
    return db.scalar(R"(
        INSERT INTO item (batch, set_name, key, language, version, kind, origin, dimension, need,
            temperament, story, chance, title, target, text, questions, persona, metadata, wording,
            human, unranked)
        VALUES (?1, ?2, ?3, ?4,
            (SELECT coalesce(max(version), 0) + 1 FROM item
             WHERE set_name = ?2 AND key = ?3 AND language = ?4),
            ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, nullif(?, '[]'))
        RETURNING id)",
                     rowOrNull(batch), item.set, item.id, item.language, keyOf(item.kind),
                     keyOf(item.origin), item.dimension, item.persona.need,
                     item.persona.temperament, digestOf({item.text.simplified()}), chance,
                     item.title, item.target, item.text, jsonText(toJson(item.questions)),
                     jsonText(toJson(item.persona)), jsonText(item.metadata), wordingOf(item),
                     human.isDouble() ? std::optional(human.toDouble()) : std::nullopt,
                     jsonText(item.metadata[errorsOfField].toArray()));
}

void deleteItemIfUnused(Database& db, qint64 row)
{
    db.execute(R"(
        DELETE FROM item WHERE id = ?1 AND NOT EXISTS (SELECT 1 FROM response WHERE item = ?1)
            AND NOT EXISTS (SELECT 1 FROM unit WHERE item = ?1)
            AND NOT EXISTS (SELECT 1 FROM paper WHERE item = ?1))",
               row);
}

void completeItem(Database& db, const Item& item)
{
    db.execute("UPDATE item SET title = ?, persona = ?, metadata = ?, wording = ? WHERE id = ?",
               item.title, jsonText(toJson(item.persona)), jsonText(item.metadata), wordingOf(item),
               item.row);
}

QList<Item> itemVersions(Database& db, const Item& item)
{
    return selectItems(
        db, "item AS i WHERE set_name = ? AND key = ? AND language = ? ORDER BY version DESC",
        item.set, item.id, item.language);
}

Item loadItem(Database& db, qint64 row)
{
    const QList<Item> items = selectItems(db, "item AS i WHERE id = ?", row);
    if (items.isEmpty())
        throw Error(Tr::tr("That item is no longer in the study."));
    return items.first();
}

QList<Item> findItems(Database& db, const Filter& filter)
{
    const Conditions where = Conditions().onItem(filter).searchItem(filter);
    return selectItems(db, "latest_item AS i WHERE" + where.sql() + "ORDER BY i.set_name, i.id",
                       where.values());
}

QList<Item> translationsOf(Database& db, const Item& item)
{
    return selectItems(
        db, "latest_item AS i WHERE set_name = ? AND key = ? AND language <> ? ORDER BY language",
        item.set, item.id, item.language);
}

QList<ItemRow> itemRows(Database& db, const Filter& filter)
{
    const Conditions where = Conditions().onItem(filter).searchItem(filter);
    const Conditions answered = Conditions().onResponse(filter);
    auto query = db.query(R"(
        WITH mean AS (
            SELECT set_name, version.key, language, avg(r.score) AS score
            FROM finished_response AS r JOIN item AS version ON version.id = r.item
            WHERE r.score IS NOT NULL AND (? OR r.origin <> 'baseline') AND)"
                              + answered.sql() + R"(GROUP BY 1, 2, 3, r.respondent),
        tally AS (
            SELECT set_name, key, language, count(*) AS respondents, sum(score < 50) AS wrong
            FROM mean GROUP BY 1, 2, 3)
        SELECT i.id, i.set_name, i.key, i.language, i.kind, i.dimension, i.branch,
            iif(i.title = '', substr(i.text, 1, 200), i.title), tally.respondents, tally.wrong
        FROM latest_item AS i LEFT JOIN tally USING (set_name, key, language)
        WHERE)" + where.sql() + "ORDER BY i.set_name, i.id",
                          !filter.models.isEmpty(), answered.values(), where.values());

    QList<ItemRow> rows;
    while (query.next()) {
        if (!filter.models.isEmpty() && query.isNull(8))
            continue;
        const Kind kind = kindFromKey(query.text(4));
        rows.append({.row = query.id(0),
                     .set = query.text(1),
                     .id = query.text(2),
                     .language = query.text(3),
                     .kind = kind,
                     .dimension = query.text(5),
                     .branch = query.text(6),
                     .excerpt = query.text(7).simplified(),
                     .respondents = kind == Kind::Choice ? query.integer(8) : 0,
                     .wrong = kind == Kind::Choice ? query.integer(9) : 0});
    }
    return rows;
}

void suggestBranch(Database& db, const QString& dimension, const QString& branch)
{
    if (!dimension.isEmpty())
        db.execute("INSERT OR IGNORE INTO dimension (name, branch) VALUES (?, ?)", dimension,
                   branch);
}

void setBranch(Database& db, const QString& dimension, const QString& branch)
{
    db.execute("INSERT OR REPLACE INTO dimension (name, branch) VALUES (?, ?)", dimension, branch);
}

} // namespace undertone
