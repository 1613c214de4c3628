#pragma once

#include "formats/csv.h"
#include "formats/workbook.h"

namespace undertone {

/// A file's rows, whether it is CSV, a workbook, or JSON Lines with a key for each column. It
/// offers its top lines as CSV in every case, so that one search finds any header.
class TableSource
{
public:
    explicit TableSource(TextFile& file);

    /// Empty unless the file is a workbook.
    QStringList sheets() const { return m_workbook ? m_workbook->sheetNames() : QStringList(); }
    QString sheet() const { return m_sheet; }

    /// By name, or by number from 1. Throws, with the names to choose from, if there is none such.
    void chooseSheet(const QString& name);

    /// Empty if the file cannot be a table.
    QString head();

    /// As readCsv(). In a workbook, a line is a row.
    QStringList read(const CsvHeader& header, bool shortRowsAreWhole,
                     const std::function<void(const Record&, int line)>& read);

private:
    bool isJsonLines();

    TextFile& m_file;
    std::optional<Workbook> m_workbook;
    QString m_sheet;
};

} // namespace undertone
