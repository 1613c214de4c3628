#include "formats/tablesource.h"

#include "domain/text.h"
#include "formats/jsonlines.h"

namespace undertone {

namespace {

constexpr int topRows = 30;

QString cellOfJson(const QJsonValue& value)
{
    return value.isString() || value.isNull() || value.isUndefined() ? value.toString()
                                                                     : jsonText(value);
}

} // namespace

TableSource::TableSource(TextFile& file) : m_file(file)
{
    if (isZip(file.head()))
        m_workbook = Workbook::open(file.path());
    m_sheet = sheets().value(0);
}

void TableSource::chooseSheet(const QString& name)
{
    const QStringList names = sheets();
    const qsizetype named = names.indexOf(QRegularExpression(
        QRegularExpression::escape(name), QRegularExpression::CaseInsensitiveOption));
    m_sheet = names.value(named >= 0 ? named : name.toInt() - 1);
    if (m_sheet.isEmpty() && !names.isEmpty())
        throw Error(placed(
            m_file.path(), 0,
            Tr::tr("The workbook has no sheet “%1”. It has: %2.").arg(name, names.join(", "))));
}

bool TableSource::isJsonLines()
{
    static const QRegularExpression start(R"(^\s*\{\s*"[^\r\n]*:)");
    return m_file.head().contains(start);
}

QString TableSource::head()
{
    if (m_workbook) {
        QString text;
        for (const SheetRow& row : m_workbook->rows(m_sheet, topRows)) {
            QStringList cells(row.cells.isEmpty() ? 0 : row.cells.lastKey() + 1);
            for (const auto& [column, cell] : row.cells.asKeyValueRange())
                cells[column] = cell.simplified().left(200);
            text += csvRow(cells);
        }
        return text;
    }
    if (!isJsonLines())
        return isZip(m_file.head()) ? QString() : m_file.head();
    QStringList keys;
    for (const QString& line :
         m_file.head().split(QRegularExpression("[\r\n]"), Qt::SkipEmptyParts)) {
        try {
            for (const QString& key :
                 parseJson(line.toUtf8(), m_file.path(), 0).toObject().keys()) {
                if (std::ranges::count(keys, fieldKey(key), fieldKey) == 0 && keys.size() < 1000)
                    keys << key.simplified();
            }
        } catch (const BadRecord&) {
            continue; // Reading the file reports it.
        }
    }
    return csvRow(keys);
}

QStringList TableSource::read(const CsvHeader& header, bool shortRowsAreWhole,
                              const std::function<void(const Record&, int)>& read)
{
    if (!m_workbook && !isJsonLines())
        return readCsv(m_file, header, shortRowsAreWhole, read);
    if (!m_workbook) {
        return readJsonLines(m_file, [&](const Record& object, int) {
            Record record;
            for (const QString& name : header.names)
                record.insert(name, cellOfJson(object.value(name)));
            read(record, m_file.lineNumber());
        });
    }
    QStringList skipped;
    for (const SheetRow& row : m_workbook->rows(m_sheet).mid(header.line + 1)) {
        try {
            Record record;
            for (int column = 0; column < header.names.size(); ++column) {
                if (row.faults.contains(column) && !header.names.at(column).isEmpty())
                    throw BadRecord(row.faults.value(column));
                record.insert(header.names.at(column), row.cells.value(column));
            }
            if (!row.cells.isEmpty() && row.cells.firstKey() < header.names.size())
                read(record, row.number);
        } catch (const BadRecord& fault) {
            skipped << placed(m_file.path(), row.number, fault.message());
        }
    }
    return skipped;
}

} // namespace undertone
