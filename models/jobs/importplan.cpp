#include "jobs/import.h"
#include "store/study.h"

#include <QDirIterator>

namespace undertone {

namespace {

const Format* formatOfTable(TableSource& table, const ImportOptions& options, bool orSurvey)
{
    const QString head = table.head();
    const auto found = std::ranges::find_if(formats(), [&](const Format& format) {
        return format.fields
               && (options.format.isEmpty() ? orSurvey || format.key != "survey"
                                            : format.key == options.format)
               && format.recognises(head, options);
    });
    return found == formats().end() ? nullptr : &*found;
}

/// A survey is only known by its items, so a folder's other files are not tried as one.
ImportPlan::File recognise(const QString& path, const ImportOptions& options, bool orSurvey)
{
    // Even reading a study that is open would cost this process its locks on it.
    if (QFileInfo(path).fileName().contains(studySuffix))
        return {.path = path};
    TextFile file(path, options.encoding);
    for (const Format& format : formats()) {
        if (!format.fields && (options.format.isEmpty() || options.format == format.key)
            && format.recognises(file.head(), options))
            return {.path = path, .format = &format};
    }
    TableSource table(file);
    if (!options.sheet.isEmpty())
        table.chooseSheet(options.sheet);
    for (const QString& sheet : options.sheet.isEmpty() && table.sheets().size() > 1
                                    ? table.sheets()
                                    : QStringList{table.sheet()}) {
        if (!sheet.isEmpty())
            table.chooseSheet(sheet);
        if (const Format* format = formatOfTable(table, options, orSurvey))
            return {.path = path, .format = format, .sheet = sheet};
    }
    static const QStringList ofText{"csv", "tsv", "jsonl", "json"};
    if (ofText.contains(QFileInfo(path).suffix().toLower())
        && file.head().chopped(std::min<qsizetype>(file.head().size(), 3)).contains(QChar(0)))
        throw file.encodingFault(0);
    return {.path = path, .sheet = table.sheet()};
}

void planFolder(ImportPlan& plan, const QString& folder)
{
    const qsizetype before = plan.files.size() + plan.refused.size();
    for (QDirIterator it(folder, QDir::Files, QDirIterator::Subdirectories); it.hasNext();) {
        const QString path = it.next();
        try {
            if (const ImportPlan::File file = recognise(path, plan.options, false); file.format)
                plan.files.append(file);
            else
                plan.passedOver.append(QDir::toNativeSeparators(path));
        } catch (const Error& error) {
            plan.refused.append(error.message());
        }
    }
    if (plan.files.size() + plan.refused.size() == before)
        throw Error(
            placed(folder, 0,
                   Tr::tr("The folder holds no file that Undertone can import. It reads: %1.")
                       .arg(formatKeys().join(", "))));
}

QString whyUnknown(const QFileInfo& file)
{
    const QString suffix = file.suffix().toLower();
    if (file.size() == 0)
        return Tr::tr("The file is empty.");
    if (suffix == "xls" || suffix == "ods" || suffix == "numbers")
        return Tr::tr("Save this workbook as .xlsx or CSV, and import that.");
    const QString general = Tr::tr("This is not a file that Undertone can import. It reads: %1.")
                                .arg(formatKeys().join(", "));
    return isTableSuffix(suffix)
               ? QString(general + ' '
                         + Tr::tr("Name a table’s columns with --map; a survey needs --set."))
               : general;
}

} // namespace

void ImportPlan::sort()
{
    std::ranges::sort(files, {},
                      [](const File& file) { return std::pair(file.format->stage, file.path); });
    passedOver.sort();
}

bool isTableSuffix(const QString& suffix)
{
    return QStringList{"csv", "tsv", "xlsx", "xlsm", "txt"}.contains(suffix.toLower());
}

ImportPlan planImport(const QStringList& paths, const ImportOptions& options)
{
    const auto named = std::ranges::find(formats(), options.format, &Format::key);
    if (!options.format.isEmpty() && named == formats().end())
        throw Error(Tr::tr("“%1” is not a format. Choose from: %2.")
                        .arg(options.format, formatKeys().join(", ")));
    ImportPlan plan{.options = options};
    for (const QString& path : paths) {
        const QFileInfo info(path);
        if (info.isDir()) {
            planFolder(plan, path);
            continue;
        }
        if (!info.isFile())
            throw Error(
                placed(path, 0, Tr::tr("There is no such file or folder. Check the path.")));
        ImportPlan::File file = recognise(path, options, true);
        if (!file.format && (options.format.isEmpty() || info.fileName().contains(studySuffix)))
            throw Error(placed(path, 0, whyUnknown(info)));
        file.format = file.format ? file.format : &*named;
        plan.files.append(file);
    }
    plan.sort();
    return plan;
}

} // namespace undertone
