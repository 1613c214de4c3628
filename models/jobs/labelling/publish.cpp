#include "jobs/labelling/publish.h"

#include "domain/error.h"
#include "domain/text.h"
#include "formats/reporttext.h"
#include "formats/textfile.h"
#include "formats/xlsx.h"
#include "jobs/reports.h"

#include <QDir>
#include <QTemporaryDir>

namespace undertone {

QStringList publish(Database& db, const Filter& filter, const QString& folder)
{
    const Transaction snapshot(db, Transaction::Read);
    const QTemporaryDir drafts;
    if (!drafts.isValid())
        throw Error(
            Tr::tr("Could not use the folder for temporary files: %1").arg(drafts.errorString()));
    QList<Report> sheets;
    const auto table = [&](const QString& name, const QStringList& files) {
        const Report report = makeReport(db, name, filter);
        if (report.rows.isEmpty() && name == "labels-wide")
            throw Error(Tr::tr(
                "There are no labels to publish. A practice round counts only when it is named."));
        for (const QString& file : files)
            saveReport(report, drafts.filePath(file));
        sheets.append(report);
    };
    table("labels-wide", {"labels-wide.csv"});
    table("labels", {"labels-long.csv", "labels.jsonl"});
    table("labels-by-variable", {"labels-by-variable.csv", "labels.sav"});
    table("final", {"final-labels.csv"});
    table("dictionary", {"dictionary.csv"});
    table("agreement", {"agreement.csv"});
    table("raters", {"raters.csv"});
    saveXlsx(sheets, drafts.filePath("labels.xlsx"));
    table("methods", {"methods.html", "methods.tex"});
    writeFile(drafts.filePath("methods.txt"), renderReport(sheets.last(), "table").toUtf8());
    writeFile(drafts.filePath("agreement.R"), resourceText("templates/agreement.R").toUtf8());
    writeFile(drafts.filePath("README.txt"), resourceText("templates/published.txt").toUtf8());

    if (!QDir().mkpath(folder))
        throw Error(placed(folder, 0, Tr::tr("Could not make this folder. Choose another.")));
    const QStringList names = QDir(drafts.path()).entryList(QDir::Files);
    for (const QString& name : names) {
        QFile draft(drafts.filePath(name));
        if (!draft.open(QIODevice::ReadOnly))
            throw Error(placed(draft.fileName(), 0, draft.errorString()));
        writeFile(QDir(folder).filePath(name), draft.readAll());
    }
    return QDir(drafts.path()).entryList(QDir::Files);
}

qsizetype exportReport(Database& db, const QString& name, const Filter& filter, const QString& path)
{
    const Report report = makeReport(db,
                                     name == "labels" && path.endsWith(".sav", Qt::CaseInsensitive)
                                         ? "labels-by-variable"
                                         : name,
                                     filter);
    saveReport(report, path);
    return report.rows.size();
}

} // namespace undertone
