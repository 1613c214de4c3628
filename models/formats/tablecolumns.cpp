#include "formats/tablecolumns.h"

#include "domain/error.h"

#include <QRegularExpression>

namespace undertone {

TableColumns::TableColumns(const QStringList& header, const Names& names,
                           const ImportOptions& options)
    : m_others(header)
{
    m_others.removeIf([](const QString& name) { return fieldKey(name).isEmpty(); });
    const auto take = [this](const QString& field, const QString& name) {
        const auto column = std::ranges::find(m_others, fieldKey(name), fieldKey);
        if (column != m_others.end() && !has(field)) {
            m_columns.insert(field, *column);
            m_others.erase(column);
        }
    };
    for (const auto& [field, column] : options.map.asKeyValueRange())
        take(field, column);
    for (const auto& [field, others] : names) {
        for (const QString& name :
             options.map.contains(field) ? QStringList() : QStringList{field} + others)
            take(field, name);
    }
}

QString TableColumns::cell(const Record& record, const QString& field) const
{
    return has(field) ? record.optionalText(m_columns.value(field)).trimmed() : QString();
}

TableColumns::Names caseColumnNames()
{
    return {{"text", {"文本", "正文", "内容", "案例"}},
            {"language", {"lang", "语言"}},
            {"target", {"对象", "人物", "目标人物"}},
            {"set", {"题集"}}};
}

std::optional<CsvHeader> findTableHeader(const QString& head, const HeaderTest& test)
{
    static const QRegularExpression markup(R"(^\s*(\{|\[\s*[\[{"]|<))");
    std::optional<CsvHeader> header =
        head.contains(markup) ? std::nullopt : findCsvHeader(head, test);
    if (header && header->names.size() == 1) // Then commas and semicolons are only text.
        header->separator = '\t';
    return header;
}

CsvHeader requireTableHeader(const Source& source, const HeaderTest& test, const QString& needed)
{
    const auto header = findTableHeader(source.table.head(), test);
    if (!header && source.table.head().contains(QChar(0)))
        throw source.file.encodingFault(0);
    if (!header)
        throw Error(placed(source.file.path(), 0,
                           Tr::tr("The file has no header with the columns %1. Rename its columns, "
                                  "or name them with --map.")
                               .arg(needed)));
    for (const QString& column : source.options.map) {
        if (!column.isEmpty() && !hasColumns({column})(header->names))
            throw Error(placed(source.file.path(), header->line + 1,
                               Tr::tr("The header has no column “%1”.").arg(column)));
    }
    QStringList keys;
    for (const QString& name : header->names) {
        if (!fieldKey(name).isEmpty() && keys.contains(fieldKey(name)))
            throw Error(placed(source.file.path(), header->line + 1,
                               Tr::tr("Two columns are called “%1”. Rename one.").arg(name)));
        keys.append(fieldKey(name));
    }
    return *header;
}

QString languageCode(const QString& cell)
{
    static const QMap<QString, QString> named{{"english", "en"}, {"英文", "en"}, {"英语", "en"},
                                              {"chinese", "zh"}, {"中文", "zh"}, {"汉语", "zh"}};
    const QString code = cell.toLower().replace('_', '-').section('-', 0, 0);
    return named.value(code, code);
}

QJsonObject metadataOf(const Record& record, const QStringList& columns)
{
    QJsonObject metadata;
    for (const QString& column : columns) {
        if (const QString value = record.optionalText(column).trimmed(); !value.isEmpty())
            metadata[column.simplified()] = value;
    }
    return metadata;
}

} // namespace undertone
