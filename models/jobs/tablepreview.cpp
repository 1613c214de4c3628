#include "jobs/tablepreview.h"

#include "formats/tablecolumns.h"
#include "jobs/import.h"
#include "store/items.h"

namespace undertone {

namespace {

constexpr int previewRows = 20;

/// The first line with a name that the format knows, or else the fullest.
std::optional<CsvHeader> likelyHeader(const QString& head, const TableColumns::Names& names,
                                      const ImportOptions& options)
{
    const auto filled = [](const QStringList& cells) {
        return std::ranges::count_if(cells,
                                     [](const QString& cell) { return !cell.trimmed().isEmpty(); });
    };
    qint64 most = 1;
    findTableHeader(head, [&](const QStringList& cells) {
        most = std::max<qint64>(most, filled(cells));
        return false;
    });
    const auto known = findTableHeader(head, [&](const QStringList& cells) {
        return !TableColumns(cells, names, options).mapping().isEmpty();
    });
    return known ? known : findTableHeader(head, [&](const QStringList& cells) {
        return filled(cells) == most;
    });
}

void readTop(TablePreview& preview, const QString& path, const ImportOptions& options,
             const Format& format)
{
    TextFile file(path, options.encoding);
    TableSource table(file);
    preview.sheets = table.sheets();
    if (!options.sheet.isEmpty())
        table.chooseSheet(options.sheet);
    preview.sheet = table.sheet();
    const std::optional<CsvHeader> header = likelyHeader(table.head(), format.fields(), options);
    if (!header)
        return;
    preview.mapping = TableColumns(header->names, format.fields(), options).mapping();
    for (const QString& name : header->names) {
        if (!fieldKey(name).isEmpty())
            preview.rows.columns << textColumn(name, name.simplified());
    }
    table.read(*header, true, [&](const Record& record, int) {
        Report::Row row;
        for (const Column& column :
             preview.rows.rows.size() < previewRows ? preview.rows.columns : QList<Column>())
            row << record.optionalText(column.key);
        if (!row.isEmpty())
            preview.rows.rows << row;
    });
}

} // namespace

TablePreview previewTable(Database& db, const QString& path, ImportOptions options)
{
    if (options.format.isEmpty()) {
        options.format = "items";
        try {
            ImportOptions open = options;
            open.format.clear();
            if (const ImportPlan::File file = planImport({path}, open).files.first();
                file.format->fields) {
                options.format = file.format->key;
                options.sheet = file.sheet;
            }
        } catch (const Error&) {
            options.format = "items"; // Reading it as that says what is wrong.
        }
    }
    const Format& format = *std::ranges::find(formats(), options.format, &Format::key);
    TablePreview preview{.format = format.key};
    for (const auto& [field, others] : format.fields())
        preview.fields << field;
    try {
        readTop(preview, path, options, format);
        options.sheet = preview.sheet;
        const Imported imported =
            readFile(db, {.path = path, .format = &format, .sheet = preview.sheet}, options);
        preview.problems = imported.skipped + imported.notes;
        const auto count = [](const auto& list) { return static_cast<int>(list.size()); };
        preview.canImport =
            count(imported.items) + count(imported.answers) + count(imported.labels) > 0;
        const QString read = !imported.labels.isEmpty()
                                 ? Tr::tr("%Ln label(s)", nullptr, count(imported.labels))
                             : !imported.answers.isEmpty()
                                 ? Tr::tr("%Ln response(s)", nullptr, count(imported.answers))
                                 : Tr::tr("%Ln item(s)", nullptr, count(imported.items));
        preview.outcome = imported.skipped.isEmpty()
                              ? Tr::tr("This reads as %1.").arg(read)
                              : Tr::tr("This reads as %1, and %Ln record(s) would be skipped.",
                                       nullptr, count(imported.skipped))
                                    .arg(read);
    } catch (const Error& error) {
        preview.outcome = error.message();
    }
    return preview;
}

QStringList tableFormats()
{
    return {"items", "results", "survey", "labels-long", "labels-wide"};
}

QString tableFormatName(const QString& format)
{
    return QStringList{Tr::tr("Items or cases"), Tr::tr("Models’ answers"),
                       Tr::tr("A survey: a row a participant"), Tr::tr("Labels: a row a label"),
                       Tr::tr("Labels: a column a rater")}
        .value(tableFormats().indexOf(format));
}

Report tableTemplate(Database& db, const QString& format, const Filter& items)
{
    static const QMap<QString, QString> headers{
        {"items",
         "id language text target dimension question option_a option_b option_c option_d key"},
        {"results", "set item language model repeat answer"},
        {"survey", "participant language group"},
        {"labels-long", "set item language text rater variable value"},
        {"labels-wide", "set item language text variable rater_1 rater_2"}};
    QStringList keys = headers.value(format).split(' ');
    Report report{.title = format};
    for (const Item& item :
         items.sets.isEmpty() || format == "items" ? QList<Item>() : findItems(db, items)) {
        const bool takesAnswers = item.kind != Kind::Case && item.kind != Kind::Persona;
        const QMap<QString, QString> known{
            {"set", item.set}, {"item", item.id}, {"language", item.language}, {"text", item.text}};
        if (format == "survey" && takesAnswers && !keys.contains(item.id))
            keys << item.id;
        if (format == "survey"
            || (format == "results" ? !takesAnswers : item.kind == Kind::Persona))
            continue;
        Report::Row& row = report.rows.emplace_back();
        for (const QString& key : std::as_const(keys))
            row << orNull(known.value(key));
    }
    for (const QString& key : std::as_const(keys))
        report.columns << textColumn(key, key);
    return report;
}

} // namespace undertone
