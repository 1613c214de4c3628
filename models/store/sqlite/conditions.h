#pragma once

#include "domain/filter.h"

#include <string>

namespace undertone {

/// For json_each(?), which gives them in this order.
QString rowsText(const QList<qint64>& rows);

/// A WHERE clause and the values for its marks, built from a filter. Users' text is only ever
/// bound. The SQL calls the item `i`, the finished response `r` and the conversation `c`.
class Conditions
{
public:
    /// Adds the filter's set, ids, language, branch, dimension, kind, need and temperament.
    Conditions& onItem(const Filter& filter);
    /// The same for the item of a response. Items are visited in the order in which they lie in the
    /// file, as their responses then are too.
    Conditions& onItemOfResponse(const Filter& filter);

    /// Adds the filter's search, over the item.
    Conditions& searchItem(const Filter& filter);
    /// Adds the filter's models, simulator and prompt version.
    Conditions& onResponse(const Filter& filter);
    /// Adds the filter's search, over the item and, for a conversation, what was said.
    Conditions& searchResponse(const Filter& filter);
    /// Adds a search over the turns of a conversation.
    Conditions& searchTurns(const QString& text);

    /// Adds a condition whose every mark takes this value, unless the value is empty.
    Conditions& add(const std::string& condition, const QString& value);
    Conditions& addOneOf(const std::string& column, const QStringList& values);

    const std::string& sql() const { return m_sql; }
    const QStringList& values() const { return m_values; }

private:
    std::string m_sql = " 1 ";
    QStringList m_values;
};

} // namespace undertone
