#include "jobs/import.h"

#include "jobs/labelling/labelimport.h"
#include "store/importbatch.h"
#include "store/items.h"
#include "store/study.h"

#include <QDirIterator>

namespace undertone {

namespace {

const Format* recognise(const QString& path, const ImportOptions& options)
{
    // Even reading a study that is open would cost this process its locks on it.
    if (QFileInfo(path).fileName().contains(studySuffix))
        return nullptr;
    const QString head = TextFile(path, options.encoding).head();
    const auto found = std::ranges::find_if(
        formats(), [&](const Format& format) { return format.recognises(head, options); });
    return found == formats().end() ? nullptr : &*found;
}

void planFolder(ImportPlan& plan, const QString& folder)
{
    const qsizetype before = plan.files.size() + plan.refused.size();
    for (QDirIterator it(folder, QDir::Files, QDirIterator::Subdirectories); it.hasNext();) {
        const QString path = it.next();
        try {
            const Format* format = recognise(path, plan.options);
            if (format && (plan.options.format.isEmpty() || plan.options.format == format->key))
                plan.files.append({.path = path, .format = format});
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

/// Nothing if the user cancelled.
std::optional<ImportSummary::File> storeImported(Database& db, const QString& path,
                                                 Imported& imported, const Progress& progress)
{
    ImportSummary::File counts;
    ImportBatch batch(db, QFileInfo(path).fileName());
    for (Item& item : imported.items) {
        if (progress.cancelled())
            return std::nullopt;
        ++(batch.put(item) ? counts.items : counts.alreadyThere);
    }
    for (Imported::Answer& answer : imported.answers) {
        if (progress.cancelled())
            return std::nullopt;
        if (answer.item.row == 0 && batch.put(answer.item))
            ++counts.items;
        answer.response.item = answer.item.row;
        ++(batch.put(imported.run, answer.response) ? counts.responses : counts.alreadyThere);
    }
    LabelImport labels(db, batch, imported, path);
    if (!labels.store(progress.cancelled))
        return std::nullopt;
    counts.items += labels.newItems();
    counts.labels = labels.newLabels();
    counts.alreadyThere += labels.alreadyThere();
    batch.publish([&] { labels.adoptCodebooks(); });
    return counts;
}

} // namespace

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
        const Format* format = options.format.isEmpty() ? recognise(path, options) : &*named;
        if (!format) {
            throw Error(
                placed(path, 0,
                       info.size() == 0
                           ? Tr::tr("The file is empty.")
                           : Tr::tr("This is not a file that Undertone can import. It reads: %1.")
                                 .arg(formatKeys().join(", "))));
        }
        plan.files.append({.path = path, .format = format});
    }
    std::ranges::sort(plan.files, {}, [](const ImportPlan::File& file) {
        return std::pair(file.format->stage, file.path);
    });
    plan.passedOver.sort();
    return plan;
}

int ImportSummary::total(int File::* count) const
{
    int sum = 0;
    for (const File& file : files)
        sum += file.*count;
    return sum;
}

bool ImportSummary::readNothing() const
{
    return total(&File::items) + total(&File::responses) + total(&File::labels)
               + total(&File::alreadyThere)
           == 0;
}

ImportSummary runImport(Database& db, const ImportPlan& plan, const Progress& progress)
{
    db.requireWritable();
    ImportSummary summary{.problems = plan.refused};
    QMap<QString, QStringList> filesByNote;
    const auto itemsOf = [&](const QString& set) { return findItems(db, {.sets = {set}}); };
    const auto count = static_cast<int>(plan.files.size());
    for (int i = 0; i < count && !summary.cancelled; ++i) {
        const ImportPlan::File& file = plan.files.at(i);
        const QString name = QFileInfo(file.path).fileName();
        progress.report(i, count, name);
        Imported imported;
        try {
            TextFile text(file.path, plan.options.encoding);
            imported =
                file.format->read({.file = text, .options = plan.options, .itemsOf = itemsOf});
        } catch (const Error& error) {
            summary.problems.append(error.message());
            continue;
        }
        auto counts = storeImported(db, file.path, imported, progress);
        summary.cancelled = !counts;
        if (!counts)
            continue;
        counts->path = QDir::toNativeSeparators(file.path);
        counts->format = file.format->key;
        counts->skipped = static_cast<int>(imported.skipped.size());
        summary.files.append(*counts);
        summary.problems += imported.skipped;
        for (const QString& note : std::as_const(imported.notes))
            filesByNote[note].append(name);
    }

    for (const auto& [note, files] : filesByNote.asKeyValueRange()) {
        summary.notes.append(placed(
            files.size() == 1 ? files.first()
                              : Tr::tr("%n file(s)", nullptr, static_cast<int>(files.size())),
            0, note));
    }
    for (const QString& path : plan.passedOver)
        summary.notes.append(Tr::tr("Passed over: %1").arg(path));
    return summary;
}

QString importHeadline(const ImportSummary& summary)
{
    using File = ImportSummary::File;
    QStringList sentences;
    if (summary.cancelled)
        sentences << Tr::tr("The import was cancelled.");
    QStringList added;
    if (const int items = summary.total(&File::items))
        added << Tr::tr("%Ln item(s)", nullptr, items);
    if (const int responses = summary.total(&File::responses))
        added << Tr::tr("%Ln response(s)", nullptr, responses);
    if (const int labels = summary.total(&File::labels))
        added << Tr::tr("%Ln label(s)", nullptr, labels);
    sentences << Tr::tr("Added %1 from %n file(s).", nullptr,
                        static_cast<int>(summary.files.size()))
                     .arg(added.isEmpty() ? Tr::tr("nothing")
                                          : QLocale(QLocale::English).createSeparatedList(added));
    if (const int known = summary.total(&File::alreadyThere))
        sentences << Tr::tr("The study already had %Ln record(s).", nullptr, known);
    if (!summary.problems.isEmpty())
        sentences << Tr::tr("%Ln problem(s) came up.", nullptr,
                            static_cast<int>(summary.problems.size()));
    return sentences.join(' ');
}

Report importReport(const ImportSummary& summary)
{
    Report report{.title = importHeadline(summary),
                  .columns = {textColumn("file", Tr::tr("File")), dataColumn("path"),
                              textColumn("format", Tr::tr("Format")),
                              countColumn("items", Tr::tr("Items")),
                              countColumn("responses", Tr::tr("Responses")),
                              countColumn("labels", Tr::tr("Labels")),
                              countColumn("already_there", Tr::tr("Already there")),
                              countColumn("skipped", Tr::tr("Skipped"))},
                  .notes = summary.notes};
    for (const ImportSummary::File& file : summary.files)
        report.rows.append({QFileInfo(file.path).fileName(), file.path, file.format, file.items,
                            file.responses, file.labels, file.alreadyThere, file.skipped});
    return report;
}

} // namespace undertone
