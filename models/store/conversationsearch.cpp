#include "store/conversationsearch.h"

#include "domain/text.h"
#include "store/conversations.h"
#include "store/sqlite/conditions.h"

#include <QJsonArray>

namespace undertone {

namespace {

constexpr qsizetype mostValues = 60;

/// For a turn `t`, its speaker `s` and its conversation `c`.
Conditions onTurn(const Filter& filter)
{
    Conditions where;
    where.add("s.name = ?", filter.speaker)
        .add("has_text(t.text, ?) OR has_text(c.title, ?) OR has_text(c.name, ?)", filter.search);
    // A label's value is a code, a number or a list of codes, and json_each() gives each of them.
    // The answers to a question's earlier wordings do not count.
    for (const QString& test : filter.where)
        where.add(R"(
            EXISTS (SELECT 1 FROM json_each(c.fields) WHERE key || '=' || value = ?)
            OR EXISTS (SELECT 1 FROM json_each(s.fields) WHERE key || '=' || value = ?)
            OR EXISTS (SELECT 1 FROM json_each(t.fields) WHERE key || '=' || value = ?)
            OR 'speaker=' || s.name = ?
            OR EXISTS (SELECT 1 FROM unit CROSS JOIN given_label AS label ON label.unit = unit.id, json_each(label.value) AS code
                WHERE unit.turn = t.id AND variable || '=' || code.value = ? AND label.round NOT IN (SELECT id FROM round WHERE json_extract(plan, '$.rubric.superseded')))
            OR c.id IN (SELECT conversation FROM unit CROSS JOIN given_label AS label ON label.unit = unit.id, json_each(label.value) AS code
                WHERE unit.turn IS NULL AND unit.conversation > 0 AND variable || '=' || code.value = ? AND label.round NOT IN (SELECT id FROM round WHERE json_extract(plan, '$.rubric.superseded'))))",
                  test);
    return where;
}

const std::string turnsOfConversation = R"(
    FROM turn AS t CROSS JOIN speaker AS s ON s.conversation = t.conversation AND s.position = t.speaker
    WHERE t.conversation = c.id AND t.kind = 'speech' AND)";

} // namespace

QList<ConversationRow> conversationRows(Database& db, const Filter& filter)
{
    if (!QString(filter.simulator + filter.branch + filter.dimension + filter.need
                 + filter.temperament + filter.prompt)
             .isEmpty()
        || (!filter.kind.isEmpty() && filter.kind != conversationKind))
        return {};
    Conditions own;
    own.addOneOf("c.set_name", filter.sets)
        .addOneOf("c.name", filter.items)
        .add("c.language = ?", filter.language)
        .add("may_have_text(c.sketch, ?) OR has_text(c.title, ?) OR has_text(c.name, ?)",
             filter.search)
        .add("EXISTS (SELECT 1 FROM speaker WHERE conversation = c.id AND model IN (SELECT value "
             "FROM json_each(?)))",
             filter.models.isEmpty() ? QString()
                                     : jsonText(QJsonArray::fromStringList(filter.models)));
    const Conditions turns = onTurn(filter);
    QList<ConversationRow> rows;
    for (auto query = db.query("SELECT id, set_name, name, title, language, spoken, length_ms, "
                               "fields FROM imported_conversation AS c WHERE"
                                   + own.sql() + "AND EXISTS (SELECT 1" + turnsOfConversation
                                   + turns.sql() + ") ORDER BY set_name, id",
                               own.values(), turns.values());
         query.next();)
        rows.append(
            {.row = query.id(0),
             .set = query.text(1),
             .id = query.text(2),
             .title = query.text(3),
             .language = query.text(4),
             .turns = query.integer(5),
             .lengthMs = query.isNull(6) ? std::nullopt : std::optional(query.id(6)),
             .speakers = db.strings(
                 "SELECT name FROM speaker WHERE conversation = ? ORDER BY position", query.id(0)),
             .fields = fieldsFromJson(query.text(7))});
    return rows;
}

QList<qint64> matchingTurns(Database& db, qint64 conversation, const Filter& filter)
{
    const Conditions where = onTurn(filter);
    return db.ids(R"(
        SELECT t.id FROM conversation AS c CROSS JOIN turn AS t ON t.conversation = c.id
        CROSS JOIN speaker AS s ON s.conversation = c.id AND s.position = t.speaker
        WHERE c.id = ? AND t.kind = 'speech' AND)"
                      + where.sql() + "ORDER BY t.position",
                  conversation, where.values());
}

QStringList conversationSetNames(Database& db)
{
    return db.strings("SELECT DISTINCT set_name FROM conversation WHERE response IS NULL");
}

QStringList speakersOf(Database& db, const QStringList& sets)
{
    const Conditions where = Conditions().addOneOf("set_name", sets);
    return db.strings("SELECT s.name FROM imported_conversation CROSS JOIN speaker AS s ON "
                      "conversation = id WHERE"
                          + where.sql() + "GROUP BY 1 ORDER BY count(*) DESC, 1",
                      where.values());
}

ConversationFacets conversationFacets(Database& db, const QStringList& sets)
{

    const Conditions where = Conditions().addOneOf("set_name", sets);
    const std::string within =
        " IN (SELECT id FROM imported_conversation WHERE" + where.sql() + ')';
    const auto gather = [&](QMap<QString, QStringList>& facets, const std::string& sql) {
        for (auto query = db.query(sql + " ORDER BY 1, 2", where.values()); query.next();)
            facets[query.text(0)] << query.text(1);
        facets.removeIf([](const auto& facet) { return facet.value().size() > mostValues; });
    };
    ConversationFacets facets{.speakers = speakersOf(db, sets)};
    for (const auto& [table, column] :
         {std::pair("conversation", "id"), std::pair("speaker", "conversation"),
          std::pair("turn", "conversation")})
        gather(facets.fields, std::string("SELECT DISTINCT field.key, field.value FROM ") + table
                                  + " AS owner, json_each(fields) AS field WHERE owner." + column
                                  + within);
    gather(facets.labels, R"(
        SELECT DISTINCT variable, code.value FROM unit CROSS JOIN given_label AS label ON label.unit = unit.id, json_each(label.value) AS code
        WHERE code.type <> 'object' AND length(code.value) <= 60 AND unit.conversation)"
                              + within);
    return facets;
}

} // namespace undertone
