#include "jobs/import.h"

#include "domain/battery.h"
#include "domain/text.h"
#include "jobs/labelling/labelimport.h"
#include "store/importbatch.h"
#include "store/items.h"
#include "store/participants.h"
#include "store/study.h"

#include <QDir>
#include <QtConcurrentRun>

#include <deque>

namespace undertone {

namespace {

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
    QSet<QString> withdrawn;
    imported.answers.removeIf([&](const Imported::Answer& answer) {
        const Respondent& who = answer.run.respondent;
        if (who.origin == Origin::Person && isWithdrawn(db, pseudonymTrace(db, who.name)))
            withdrawn << who.name;
        return who.origin == Origin::Person && withdrawn.contains(who.name);
    });
    for (const QString& name : std::as_const(withdrawn))
        imported.skipped << placed(path, 0, Tr::tr("%1 has withdrawn from the study.").arg(name));
    QHash<QString, Run> runs;
    for (Imported::Answer& answer : imported.answers) {
        Run& run = runs[answer.run.key];
        if (run.key.isEmpty())
            run = answer.run;
        if (progress.cancelled())
            return std::nullopt;
        if (answer.item.row == 0 && batch.put(answer.item))
            ++counts.items;
        answer.response.item = answer.item.row;
        ++(batch.put(run, answer.response) ? counts.responses : counts.alreadyThere);
    }
    LabelImport labels(db, batch, imported, path);
    if (!labels.store(progress.cancelled))
        return std::nullopt;
    counts.items += labels.newItems();
    counts.labels = labels.newLabels();
    counts.alreadyThere += labels.alreadyThere();
    // The battery keeps its notice when it comes back from an export.
    const bool isBattery = std::ranges::any_of(imported.items, [](const Item& item) {
        return item.set == batterySet && item.origin == Origin::Model
               && item.metadata.contains(rationaleField);
    });
    batch.publish([&] {
        labels.adoptCodebooks();
        if (isBattery)
            putSetting(db, batterySet, "yes");
    });
    return counts;
}

Imported readWith(const decltype(Source::itemsOf)& itemsOf, const ImportPlan::File& file,
                  const ImportOptions& options)
{
    try {
        TextFile text(file.path, options.encoding);
        TableSource table(text);
        if (!file.sheet.isEmpty())
            table.chooseSheet(file.sheet);
        Imported imported = file.format->read(
            {.file = text, .table = table, .options = options, .itemsOf = itemsOf});
        if (QStringList others = table.sheets();
            others.removeOne(table.sheet()) && !others.isEmpty() && options.sheet.isEmpty())
            imported.notes
                << Tr::tr(
                       "The sheet “%1” was read, and these were not: %2. Choose one with --sheet.")
                       .arg(table.sheet(), others.join(", "));
        return imported;
    } catch (const std::bad_alloc&) {
        throw Error(placed(
            file.path, 0,
            Tr::tr("There is not enough memory to read this file. Split it into smaller ones.")));
    }
}

/// On a worker, while earlier files are being stored. Nothing if the file is large, is faulty, or
/// refers to the study's items: such a one is read in its turn.
std::optional<Imported> readAhead(const ImportPlan::File& file, const ImportOptions& options)
{
    constexpr qint64 largest = 16 << 20;
    struct NeedsStudy
    {
    };
    if (QFileInfo(file.path).size() > largest)
        return std::nullopt;
    try {
        return readWith([](const QString&) -> QList<Item> { throw NeedsStudy(); }, file, options);
    } catch (const NeedsStudy&) {
        return std::nullopt;
    } catch (const Error&) {
        return std::nullopt;
    }
}

} // namespace

Imported readFile(Database& db, const ImportPlan::File& file, const ImportOptions& options)
{
    return readWith([&](const QString& set) { return findItems(db, {.sets = {set}}); }, file,
                    options);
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

    const auto count = static_cast<int>(plan.files.size());
    QThreadPool readers;
    std::deque<QFuture<std::optional<Imported>>> ahead;
    for (int i = 0; i < count && !summary.cancelled; ++i) {
        const ImportPlan::File& file = plan.files.at(i);
        const QString name = QFileInfo(file.path).fileName();
        progress.report(i, count, name);
        for (auto next = i + std::ssize(ahead); next < count && next <= i + 2; ++next)
            ahead.push_back(
                QtConcurrent::run(&readers, readAhead, plan.files.at(next), plan.options));
        std::optional<Imported> early = ahead.front().takeResult();
        ahead.pop_front();
        Imported imported;
        try {
            imported = early ? std::move(*early) : readFile(db, file, plan.options);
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
                     .arg(added.isEmpty() ? Tr::tr("nothing") : joinedList(added));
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
                              countColumn("read", Tr::tr("Read")),
                              countColumn("items", Tr::tr("Items")),
                              countColumn("responses", Tr::tr("Responses")),
                              countColumn("labels", Tr::tr("Labels")),
                              countColumn("already_there", Tr::tr("Already there")),
                              countColumn("skipped", Tr::tr("Skipped"))},
                  .notes = summary.notes};
    for (const ImportSummary::File& file : summary.files)
        report.rows.append({QFileInfo(file.path).fileName(), file.path, file.format,
                            file.items + file.responses + file.labels + file.alreadyThere,
                            file.items, file.responses, file.labels, file.alreadyThere,
                            file.skipped});
    return report;
}

} // namespace undertone
