#pragma once

#include "domain/report.h"
#include "formats/format.h"

namespace undertone {

class Database;

/// What an import of one table would do, with these options. Nothing is written.
struct TablePreview
{
    QStringList sheets{};
    QString sheet{};
    QString format{};
    Report rows{}; ///< The first few, under the table's own header.
    QStringList fields{};
    QMap<QString, QString> mapping{}; ///< The column that is proposed or chosen for each field.
    QString outcome{};
    QStringList problems{};
    bool canImport = false;
};

TablePreview previewTable(Database& db, const QString& path, ImportOptions options);

/// The formats that are tables, and a name for each.
QStringList tableFormats();
QString tableFormatName(const QString& format);

/// An empty table of one of those formats to fill in. With a set, it has that set's items.
Report tableTemplate(Database& db, const QString& format, const Filter& items);

} // namespace undertone
