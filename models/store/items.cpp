#include "store/items.h"

#include "domain/error.h"
#include "domain/items/battery.h"
#include "domain/text.h"
#include "store/sqlite/conditions.h"
#include "store/sqlite/scan.h"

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

/// A run at a time from its index, since grouping a million responses in SQL takes seconds.
void countAnswers(Database& db, QList<ItemRow>& rows, const Filter& filter)
{
    QHash<qint64, qsizetype> places;
    QSet<QString> sets;
    for (qsizetype i = 0; i < rows.size(); ++i) {
        places.insert(rows.at(i).row, i);
        sets << rows.at(i).set;
    }
    for (auto older =
             db.query("SELECT old.id, i.id FROM item AS i CROSS JOIN item AS old USING (set_name, "
                      "key, language) WHERE i.version > 1 AND old.version < i.version");
         older.next();) {
        if (places.contains(older.id(1)))
            places.insert(older.id(0), places.value(older.id(1)));
    }
    const Conditions answered = Conditions().onResponse(filter);
    QMap<qint64, QList<qint64>> runs;
    for (auto query = db.query(R"(
            SELECT * FROM (SELECT respondent, run.id, set_name, simulator, prompt, scale, name AS model, origin
                FROM run JOIN respondent ON respondent.id = run.respondent) AS r
            WHERE (? OR r.origin <> 'baseline') AND)"
                                   + answered.sql(),
                               !filter.models.isEmpty(), answered.values());
         query.next();) {
        if (sets.contains(query.text(2)))
            runs[query.id(0)] << query.id(1);
    }
    for (const QList<qint64>& own : std::as_const(runs)) {
        // Each score's distance from half marks, whose sum has the sign of the mean's.
        std::vector<std::optional<double>> margins(static_cast<size_t>(rows.size()));
        for (const qint64 run : own) {
            for (auto query = db.query("SELECT item, score FROM published_response WHERE run = ? "
                                       "AND score IS NOT NULL AND +parent IS NULL",
                                       run);
                 query.next();) {
                if (const qsizetype place = places.value(query.id(0), -1); place >= 0)
                    margins[place] = margins[place].value_or(0) + query.number(1).value_or(0) - 50;
            }
        }
        for (qsizetype place = 0; place < rows.size(); ++place) {
            rows[place].respondents += margins[place] ? 1 : 0;
            rows[place].wrong += margins[place].value_or(0) < 0 ? 1 : 0;
        }
    }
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
    return db.insert(R"(
        INSERT INTO item (batch, set_name, key, language, version, kind, origin, dimension, need,
            temperament, story, chance, title, target, text, questions, persona, metadata, wording,
            human, unranked)
        VALUES (?1, ?2, ?3, ?4,
            (SELECT coalesce(max(version), 0) + 1 FROM item
             WHERE set_name = ?2 AND key = ?3 AND language = ?4),
            ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, nullif(?, '[]')))",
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

QStringList setNames(Database& db)
{
    return db.strings("SELECT DISTINCT set_name FROM published_item UNION SELECT set_name FROM "
                      "imported_conversation ORDER BY 1");
}

QStringList metadataFields(Database& db)
{
    QStringList fields = db.strings(R"(
        SELECT DISTINCT field.key FROM published_item AS i, json_each(i.metadata) AS field
        WHERE i.kind <> 'persona' AND field.type = 'text' ORDER BY 1)");
    fields.removeIf(isRemarkField);
    return fields;
}

QList<ItemRow> itemRows(Database& db, const Filter& filter)
{
    const Conditions where = Conditions().onItem(filter).searchItem(filter);
    auto query = db.query(R"(
        SELECT i.id, i.set_name, i.key, i.language, i.kind, i.dimension, i.branch,
            iif(i.title = '', substr(i.text, 1, 160), i.title)
        FROM latest_item AS i WHERE)"
                              + where.sql() + "ORDER BY i.id",
                          where.values());
    QList<ItemRow> rows;
    QSet<QString> names; // Rows share them, which halves a long list's memory.
    const auto shared = [&](int column) { return *names.insert(query.text(column)); };
    while (query.next()) {
        rows.append({.row = query.id(0),
                     .set = shared(1),
                     .id = query.text(2),
                     .language = shared(3),
                     .kind = kindFromKey(query.text(4)),
                     .dimension = shared(5),
                     .branch = shared(6),
                     .excerpt = query.text(7).simplified()});
    }
    // Here, since the query would need a second copy of every excerpt to do it.
    if (!std::ranges::is_sorted(rows, {}, &ItemRow::set))
        std::ranges::stable_sort(rows, {}, &ItemRow::set);
    countAnswers(db, rows, filter);
    if (!filter.models.isEmpty())
        rows.removeIf([](const ItemRow& row) { return row.respondents == 0; });
    for (ItemRow& row : rows) {
        if (row.kind != Kind::Choice)
            row.respondents = row.wrong = 0;
    }
    return rows;
}

QSet<qint64> itemsHolding(Database& db, const QList<qint64>& rows, const Filter& filter, int most)
{

    const Conditions where = Conditions()
                                 .onItem({.need = filter.need, .temperament = filter.temperament})
                                 .searchItem(filter);
    return scanOnTwoCores(db, rows, most, [&](Database& own, const QList<qint64>& part) {
        return own.ids("SELECT i.id FROM json_each(?) CROSS JOIN item AS i ON i.id = value WHERE"
                           + where.sql(),
                       rowsText(part), where.values());
    });
}

QList<ItemRow> narrowedRows(Database& db, const QList<ItemRow>& rows, const Filter& filter,
                            int most)
{
    const auto fits = [](const QString& wanted, const QString& value) {
        return wanted.isEmpty() || wanted == value;
    };
    const QSet<QString> ids(filter.items.begin(), filter.items.end());
    QList<const ItemRow*> within;
    for (const ItemRow& row : rows) {
        if ((filter.sets.isEmpty() || filter.sets.contains(row.set))
            && (ids.isEmpty() || ids.contains(row.id)) && fits(filter.language, row.language)
            && fits(filter.branch, row.branch) && fits(filter.dimension, row.dimension)
            && (filter.kind.isEmpty() || filter.kind == keyOf(row.kind)))
            within << &row;
    }
    if (!filter.search.isEmpty() || !filter.need.isEmpty() || !filter.temperament.isEmpty()) {
        QList<qint64> asked;
        for (const ItemRow* row : std::as_const(within))
            asked << row->row;
        within.removeIf([found = itemsHolding(db, asked, filter, most)](const ItemRow* row) {
            return !found.contains(row->row);
        });
    }
    if (within.size() == rows.size())
        return rows;
    QList<ItemRow> narrowed;
    narrowed.reserve(within.size());
    for (const ItemRow* row : std::as_const(within))
        narrowed << *row;
    return narrowed;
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
