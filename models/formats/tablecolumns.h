#pragma once

#include "formats/csv.h"
#include "formats/format.h"

namespace undertone {

/// Which column of a user's table holds which field, by its name in English or Chinese or by what
/// the user said.
class TableColumns
{
public:
    /// Each field with the names that it goes by. An earlier field has the first pick of a column.
    using Names = QList<std::pair<QString, QStringList>>;

    TableColumns(const QStringList& header, const Names& names, const ImportOptions& options);

    bool has(const QString& field) const { return m_columns.contains(field); }

    /// Trimmed; empty if the table has no such column.
    QString cell(const Record& record, const QString& field) const;

    /// Throws BadRecord unless the cell spells one.
    double number(const Record& record, const QString& field) const
    {
        return record.number(m_columns.value(field));
    }

    /// Each field's column.
    const QMap<QString, QString>& mapping() const { return m_columns; }

    /// The columns that hold no field.
    const QStringList& others() const { return m_others; }

private:
    QMap<QString, QString> m_columns;
    QStringList m_others;
};

/// The names that tables of items and of labels share: text, language, target and set.
TableColumns::Names caseColumnNames();

/// As findCsvHeader(), for a file that might be anything.
std::optional<CsvHeader> findTableHeader(const QString& head, const HeaderTest& test);

/// The same, but throws if there is none, or if the user named a column that it lacks.
CsvHeader requireTableHeader(const Source& source, const HeaderTest& test, const QString& needed);

/// "en" for en, EN, en-GB, English or 英文, and so on.
QString languageCode(const QString& cell);

/// The cells of these columns that are not empty.
QJsonObject metadataOf(const Record& record, const QStringList& columns);

} // namespace undertone
