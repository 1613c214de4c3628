#include "command.h"

#include "domain/baselines.h"
#include "jobs/runner.h"
#include "store/runs.h"
#include "store/study.h"

#include <QElapsedTimer>

#include <csignal>

namespace undertone {

namespace {

volatile std::sig_atomic_t interrupted = 0;

QCommandLineOption keyOption()
{
    return {"key-env", Tr::tr("The environment variable that holds the API key."), "VAR"};
}

QString apiKeyFrom(const QCommandLineParser& parser)
{
    const QString key = qEnvironmentVariable(qPrintable(parser.value("key-env")));
    // The value is not quoted back: it may be the key itself, given here by mistake.
    if (parser.isSet("key-env") && key.isEmpty())
        throw Error(Tr::tr(
            "The environment variable that --key-env names is not set. Set it to the API key."));
    return key;
}

ExitCode execute(Study& study, const RunPlan& plan)
{
    std::signal(SIGINT, [](int) { interrupted = 1; });
    QElapsedTimer quiet;
    quiet.start();
    QString lastError;
    const auto report = [&](const RunStatus& status) {
        for (const auto& [item, response] : status.latest)
            lastError = response.steps.last().detail["error"].toString(lastError);
        if (quiet.hasExpired(1000)) {
            printMessage(QString("[%1/%2]").arg(status.done).arg(status.total));
            quiet.start();
        }
    };
    const RunStatus status =
        executeRun(study, plan, {.report = report, .cancelled = [] { return interrupted != 0; }});
    printResult(runHeadline(status) + '\n');
    if (!lastError.isEmpty())
        printMessage(lastError);
    if (!status.cancelled && !status.outcomes.contains(Outcome::Failed))
        return Done;
    if (status.run.row != 0)
        printMessage(Tr::tr("“undertone-cli resume STUDY %1” asks for what is missing.")
                         .arg(status.run.row));
    return status.cancelled ? Failed : Incomplete;
}

ExitCode runCommand(const QCommandLineParser& parser)
{
    const bool baseline = parser.isSet("baseline");
    if (parser.values("set").size() != 1)
        throw UsageError(Tr::tr("Name one set with --set."));
    if (parser.isSet("model") == baseline || parser.isSet("url") == baseline
        || parser.values("model").size() > 1)
        throw UsageError(Tr::tr("Give either one --model and its --url, or --baseline."));
    oneOf("--protocol", parser.value("protocol"), {"openai"});

    constexpr int most = std::numeric_limits<int>::max();
    RunRequest request{.set = parser.value("set"),
                       .language = parser.value("language"),
                       .limit = integerOption(parser, "limit", 1, most).value_or(0),
                       .repeats = integerOption(parser, "repeats", 1, 1000).value_or(1),
                       .shuffleSeed = integerOption(parser, "shuffle", 0, most),
                       .baseline =
                           baseline ? oneOf("--baseline", parser.value("baseline"), baselineKeys())
                                    : QString(),
                       .model = parser.value("model"),
                       .url = parser.value("url"),
                       .apiKey = apiKeyFrom(parser),
                       .maxTokens = integerOption(parser, "max-tokens", 1, most)};
    request.parallel = integerOption(parser, "parallel", 1, 256).value_or(request.parallel);
    if (parser.isSet("temperature")) {
        bool ok = false;
        const double temperature = parser.value("temperature").toDouble(&ok);
        if (!(ok && temperature >= 0 && temperature <= 2))
            throw UsageError(Tr::tr("--temperature takes a number from 0 to 2."));
        request.temperature = temperature;
    }
    Study study(parser.positionalArguments().first());
    return execute(study, planRun(study, request));
}

ExitCode resumeCommand(const QCommandLineParser& parser)
{
    const QStringList arguments = parser.positionalArguments();
    if (arguments.size() > 1 && arguments.at(1).toLongLong() <= 0)
        throw UsageError(Tr::tr("RUN is a run’s number. “report runs” lists them."));
    Study study(arguments.first());
    QList<RunPlan> plans;
    QSet<QString> hosts;
    const auto add = [&](qint64 run) {
        plans.prepend(planResume(study, run, apiKeyFrom(parser)));
        if (!plans.first().endpoint.base.isEmpty())
            hosts.insert(plans.first().endpoint.base.authority());
    };
    if (arguments.size() > 1)
        add(arguments.at(1).toLongLong());
    for (const RunRow& row : arguments.size() > 1 ? QList<RunRow>() : runRows(study)) {
        if (row.unfinished + row.failed > 0)
            add(row.run.row);
    }
    if (parser.isSet("key-env") && hosts.size() > 1)
        throw UsageError(Tr::tr("The unfinished runs use different servers, and a key belongs to "
                                "one. Name the run to resume."));
    if (plans.isEmpty())
        printMessage(Tr::tr("Every run is finished."));

    ExitCode code = Done;
    for (const RunPlan& plan : std::as_const(plans)) {
        const ExitCode ended = execute(study, plan);
        if (ended == Failed)
            return Failed;
        code = std::max(code, ended);
    }
    return code;
}

} // namespace

QList<Command> runCommands()
{
    return {
        {.name = "run",
         .arguments = "STUDY",
         .summary = Tr::tr("Run a model or a baseline on a set’s choice items."),
         .options = {{"set", Tr::tr("The set to answer."), "SET"},
                     {"model", Tr::tr("The model, as the server knows it."), "NAME"},
                     {"url", Tr::tr("The server, such as http://localhost:8080/v1."), "BASE"},
                     {"protocol", Tr::tr("The server’s protocol: openai."), "P", "openai"},
                     keyOption(),
                     {"baseline", Tr::tr("In place of a model: %1.").arg(baselineKeys().join(", ")),
                      "NAME"},
                     {"language", Tr::tr("Only this language, such as en or zh."), "L"},
                     {"limit", Tr::tr("Only the first N items of each language."), "N"},
                     {"repeats", Tr::tr("Ask each item N times."), "N"},
                     {"shuffle", Tr::tr("Shuffle the options, by this seed."), "SEED"},
                     {"parallel", Tr::tr("Requests at once; 4 unless given."), "N"},
                     {"temperature", Tr::tr("The sampling temperature; the server’s unless given."),
                      "T"},
                     {"max-tokens", Tr::tr("The longest reply; the server’s unless given."), "N"}},
         .run = runCommand},
        {.name = "resume",
         .arguments = "STUDY [RUN]",
         .summary = Tr::tr("Ask for what is unfinished or failed, in one run or in all."),
         .mostArguments = 2,
         .options = {keyOption()},
         .run = resumeCommand},
    };
}

} // namespace undertone
