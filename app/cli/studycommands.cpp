#include "command.h"

#include "domain/battery.h"
#include "formats/reporttext.h"
#include "jobs/import.h"
#include "jobs/labelling/publish.h"
#include "jobs/newstudy.h"
#include "jobs/reports.h"
#include "jobs/starter.h"
#include "store/study.h"

#include <QFileInfo>
#include <QScopeGuard>

namespace undertone {

namespace {

ExitCode newCommand(const QCommandLineParser& parser)
{
    const QString path = parser.positionalArguments().first();
    createStudy(path, parser.isSet("empty") ? StudyContents::Empty : StudyContents::Starter);
    printMessage(Tr::tr("Created %1.").arg(path));
    return Done;
}

ExitCode addBatteryCommand(const QCommandLineParser& parser)
{
    Study study(parser.positionalArguments().first());
    const int added = addBattery(study);
    printMessage(added == 0 ? Tr::tr("The study has the battery and the personas already.")
                            : Tr::tr("Added %Ln item(s). %1", nullptr, added).arg(batteryNotice()));
    return Done;
}

QMap<QString, QString> mapFrom(const QCommandLineParser& parser)
{
    QStringList fields{"text",  "id",        "item",   "language", "target", "set",
                       "title", "dimension", "branch", "question", "key",    "content_note",
                       "rater", "variable",  "value",  "round"};
    QMap<QString, QString> map;
    for (const QString& pair : parser.values("map")) {
        const QString field = pair.section('=', 0, 0).trimmed().toLower();
        if (!field.startsWith("option_"))
            oneOf(Tr::tr("The field in --map FIELD=COLUMN"), field,
                  fields + QStringList{"option_a", "option_b", "…"});
        map.insert(field, pair.section('=', 1));
    }
    return map;
}

ExitCode importCommand(const QCommandLineParser& parser)
{
    const QString style = styleFrom(parser);
    QStringList paths = parser.positionalArguments();
    const QString path = paths.takeFirst();
    if (parser.isSet("format"))
        oneOf("--format", parser.value("format"), formatKeys());
    const ImportPlan plan = planImport(paths, {.format = parser.value("format"),
                                               .set = parser.value("set"),
                                               .model = parser.value("model"),
                                               .simulator = parser.value("simulator"),
                                               .encoding = parser.value("encoding"),
                                               .map = mapFrom(parser)});
    const bool isNew = !QFileInfo::exists(path);
    if (isNew)
        createStudy(path, StudyContents::Empty);
    bool keep = !isNew;
    const auto tidy = qScopeGuard([&] {
        if (!keep)
            QFile::remove(path);
    });

    Study study(path);
    const ImportSummary summary =
        runImport(study, plan, {.report = [&](int done, int total, const QString& file) {
                      keep = keep || done > 0;
                      if (total > 1)
                          printMessage(QString("[%1/%2] ").arg(done + 1).arg(total) + file);
                  }});
    for (const QString& problem : summary.problems)
        printMessage(problem);
    keep = !isNew || !summary.readNothing();
    if (summary.readNothing())
        throw Error(Tr::tr("No record could be read, so nothing was changed."));
    printResult(renderReport(importReport(summary), style));
    return summary.problems.isEmpty() ? Done : Incomplete;
}

ExitCode reportCommand(const QCommandLineParser& parser)
{
    const QStringList arguments = parser.positionalArguments();
    const QString name = oneOf("REPORT", arguments.at(1), reportNames());
    const QString style = styleFrom(parser);
    const Filter filter = filterFrom(parser);
    Study study(arguments.first());
    printResult(renderReport(makeReport(study, name, filter), style));
    return Done;
}

ExitCode exportCommand(const QCommandLineParser& parser)
{
    const QStringList arguments = parser.positionalArguments();
    const QString name = oneOf("WHAT", arguments.at(1), reportNames());
    oneOf(Tr::tr("The file’s extension"), QFileInfo(arguments.at(2)).suffix().toLower(),
          reportSuffixes());
    const Filter filter = filterFrom(parser);
    Study study(arguments.first());
    const qsizetype rows = exportReport(study, name, filter, arguments.at(2));
    printMessage(
        Tr::tr("Wrote %Ln row(s) to %1.", nullptr, static_cast<int>(rows)).arg(arguments.at(2)));
    return Done;
}

} // namespace

QList<Command> studyCommands()
{
    return {
        {.name = "new",
         .arguments = "STUDY",
         .summary = Tr::tr("Make a study."),
         .options = {{"empty", Tr::tr("Leave out the starter study’s contents.")}},
         .run = newCommand},
        {.name = "add-battery",
         .arguments = "STUDY",
         .summary = Tr::tr("Add the built-in battery and personas to a study."),
         .run = addBatteryCommand},
        {.name = "import",
         .arguments = "STUDY PATH...",
         .summary = Tr::tr("Import files or folders, making the study if it is missing."),
         .leastArguments = 2,
         .mostArguments = std::numeric_limits<int>::max(),
         .options =
             {{"format", Tr::tr("Read as this format: %1.").arg(formatKeys().join(", ")), "F"},
              {"set", Tr::tr("Use this set in place of the format’s own."), "SET"},
              {"model", Tr::tr("Whose results these are, if the path does not say."), "NAME"},
              {"simulator", Tr::tr("The simulator, if the path does not say."), "NAME"},
              {"encoding", Tr::tr("The files’ encoding, if not UTF-8."), "E"},
              {"map", Tr::tr("The column of a table that holds a field. Repeat it for several."),
               "FIELD=COLUMN"},
              styleOption()},
         .run = importCommand},
        {.name = "report",
         .arguments = "STUDY REPORT",
         .summary = Tr::tr("Print a report: %1.").arg(reportNames().join(", ")),
         .leastArguments = 2,
         .mostArguments = 2,
         .options = filterOptions() << styleOption(),
         .run = reportCommand},
        {.name = "export",
         .arguments = "STUDY WHAT FILE",
         .summary = Tr::tr("Write items, responses, labels or any other report to a file."),
         .leastArguments = 3,
         .mostArguments = 3,
         .options = filterOptions(),
         .run = exportCommand},
    };
}

} // namespace undertone
