#include "jobs/runplan.h"

#include "domain/baselines.h"
#include "domain/choicetask.h"
#include "domain/error.h"
#include "domain/text.h"
#include "jobs/reports.h"
#include "store/items.h"
#include "store/responses.h"
#include "store/runs.h"
#include "store/study.h"

namespace undertone {

namespace {

/// Change it with any change to resources/prompts/choice.*.txt.
constexpr const char* choicePromptVersion = "choice-1";

Run newRun(const RunRequest& request)
{
    Run run{.key = newUuid(), .set = request.set, .config = {{"repeats", request.repeats}}};
    if (request.shuffleSeed)
        run.config.insert("shuffle", *request.shuffleSeed);
    if (!request.baseline.isEmpty()) {
        if (!baselineKeys().contains(request.baseline))
            throw Error(Tr::tr("“%1” is not a baseline for choice items. Choose from: %2.")
                            .arg(request.baseline, baselineKeys().join(", ")));
        run.respondent = {.name = request.baseline, .origin = Origin::Baseline};
        run.config.insert("baseline", request.baseline);
        return run;
    }

    const QUrl url = endpointUrl(request.url);
    const QString model = request.model.trimmed();
    if (model.isEmpty())
        throw Error(Tr::tr("Name the model, as the server knows it."));
    QJsonObject sampling;
    if (request.temperature)
        sampling.insert("temperature", *request.temperature);
    if (request.maxTokens)
        sampling.insert("max_tokens", *request.maxTokens);
    // Two services can serve different weights under one name. A port, though, often changes
    // from one start of a local server to the next.
    run.respondent = {.name = model,
                      .origin = Origin::Model,
                      .settings = {{"host", url.host()}, {"sampling", sampling}}};
    run.prompt = choicePromptVersion;
    run.config.insert("model", model);
    run.config.insert("url", url.toString());
    run.config.insert("protocol", "openai");
    run.config.insert("parallel", request.parallel);
    run.config.insert("prompts",
                      QJsonObject{{"en", resourceText("prompts/choice.en.txt").trimmed()},
                                  {"zh", resourceText("prompts/choice.zh.txt").trimmed()}});
    return run;
}

RunPlan emptyPlan(const Run& run, const QString& apiKey)
{
    return {.run = run,
            .endpoint = {.base = QUrl(run.config["url"].toString()), .apiKey = apiKey.trimmed()},
            .client = {.parallel = std::max(run.config["parallel"].toInt(), 1)}};
}

} // namespace

RunPlan planRun(Database& db, const RunRequest& request)
{
    db.requireWritable();
    const Filter filter{
        .sets = {request.set}, .language = request.language, .kind = keyOf(Kind::Choice)};
    checkFilter(db, filter);
    RunPlan plan = emptyPlan(newRun(request), request.apiKey);

    const QHash<qint64, int> earlier = lastRepeats(db, plan.run);
    QHash<QString, int> taken;
    for (const Item& item : findItems(db, filter)) {
        if (request.limit > 0 && ++taken[item.language] > request.limit)
            continue;
        plan.items.insert(item.row, item);
        for (int i = 1; i <= request.repeats; ++i) {
            const int repeat = earlier.value(item.row) + i;
            plan.responses.append({.key = newUuid(),
                                   .item = item.row,
                                   .repeat = repeat,
                                   .presented = present(item, request.shuffleSeed, repeat)});
        }
    }
    if (plan.responses.isEmpty()) {
        throw Error(request.language.isEmpty()
                        ? Tr::tr("The set %1 has no choice items, and only those can be run.")
                              .arg(request.set)
                        : Tr::tr("The set %1 has no choice items in “%2”.")
                              .arg(request.set, request.language));
    }
    return plan;
}

RunPlan planResume(Database& db, qint64 run, const QString& apiKey)
{
    db.requireWritable();
    RunPlan plan = emptyPlan(loadRun(db, run), apiKey);
    plan.responses = responsesToRedo(db, run);
    for (Response& response : plan.responses) {
        if (!response.steps.isEmpty() && response.steps.last().outcome == Outcome::Failed)
            response.steps.removeLast();
        response.result.reset();
        plan.items.insert(response.item, loadItem(db, response.item));
    }
    return plan;
}

ChatRequest chatRequestFor(const Run& run, const Item& item, const Response& response, int question)
{
    const QJsonValue prompts = run.config["prompts"];
    const QString prompt = prompts[item.language].toString(prompts["en"].toString());
    return {.model = run.config["model"].toString(),
            .prompt = choicePrompt(prompt, item, response, question),
            .sampling = run.respondent.settings["sampling"].toObject()};
}

} // namespace undertone
