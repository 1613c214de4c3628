#include "store/sqlite/conditions.h"

#include "domain/labelling/people.h"
#include "domain/text.h"

namespace undertone {

namespace {

constexpr const char* turnsHold = R"(
    CASE WHEN may_have_text(c.sketch, ?)
    THEN EXISTS (SELECT 1 FROM turn WHERE conversation = c.id AND has_text(turn.text, ?)) END)";

} // namespace

QString rowsText(const QList<qint64>& rows)
{
    QByteArray text;
    for (const qint64 row : rows)
        text.append(text.isEmpty() ? "" : ",").append(QByteArray::number(row));
    return '[' + QString::fromLatin1(text) + ']';
}

Conditions& Conditions::onItem(const Filter& filter)
{
    return addOneOf("i.set_name", filter.sets)
        .addOneOf("i.key", filter.items)
        .add("i.language = ?", filter.language)
        .add("i.branch = ?", filter.branch)
        .add("i.dimension = ?", filter.dimension)
        .add("i.kind = ?", filter.kind)
        .add("i.need = ?", filter.need)
        .add("i.temperament = ?", filter.temperament);
}

Conditions& Conditions::onItemOfResponse(const Filter& filter)
{
    if (const Conditions item = Conditions().onItem(filter); !item.values().isEmpty()) {
        m_sql += "AND r.item IN (SELECT i.id FROM published_item AS i WHERE" + item.sql() + ") ";
        m_values += item.values();
    }
    return *this;
}

Conditions& Conditions::searchItem(const Filter& filter)
{
    return add("has_text(i.text, ?) OR has_text(i.wording, ?)", filter.search);
}

Conditions& Conditions::onResponse(const Filter& filter)
{
    const std::string named = "r.model IN (SELECT value FROM json_each(?))";
    return add(filter.models.contains(peopleGroup)
                   ? named + " OR r.origin = 'person' AND r.simulator = ''"
                   : named,
               filter.models.isEmpty() ? QString()
                                       : jsonText(QJsonArray::fromStringList(filter.models)))
        .add("r.simulator = ?", filter.simulator)
        .add("r.prompt = ?", filter.prompt)
        .add("r.scale = ?", filter.scale);
}

Conditions& Conditions::searchResponse(const Filter& filter)
{
    return add("r.item IN (SELECT id FROM item WHERE has_text(text, ?) OR has_text(wording, ?)) "
               "OR r.simulator <> '' AND EXISTS (SELECT 1 FROM conversation AS c WHERE c.response "
               "= r.id AND "
                   + std::string(turnsHold) + ')',
               filter.search);
}

Conditions& Conditions::searchTurns(const QString& text)
{
    return add(turnsHold, text);
}

Conditions& Conditions::add(const std::string& condition, const QString& value)
{
    if (!value.isEmpty()) {
        m_sql += "AND (" + condition + ") ";
        m_values.append(QStringList(std::ranges::count(condition, '?'), value));
    }
    return *this;
}

Conditions& Conditions::addOneOf(const std::string& column, const QStringList& values)
{
    if (values.isEmpty())
        return *this;
    return add(column + " IN (SELECT value FROM json_each(?))",
               jsonText(QJsonArray::fromStringList(values)));
}

} // namespace undertone
