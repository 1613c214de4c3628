#include "jobs/asking/executerun.h"

#include "domain/conversation/exchanges.h"
#include "domain/error.h"
#include "domain/tasks/baselines.h"
#include "domain/text.h"
#include "jobs/asking/judgeplan.h"
#include "store/items.h"
#include "store/responses.h"
#include "store/runs.h"

#include <QFileInfo>
#include <QLockFile>

namespace undertone {

namespace {

/// A task for each response of a run.
class ResponseTasks : public Tasks
{
public:
    ResponseTasks(Database& db, RunPlan plan)
        : m_db(db)
        , m_plan(std::move(plan))
        , m_prompts(promptsOf(m_plan.run))
        , m_baseline(m_plan.run.config["baseline"].toString())
    {
        for (const Response& response : std::as_const(m_plan.responses))
            m_stored.append(response.row == 0 ? 0 : response.steps.size());
    }

    int count() const override { return static_cast<int>(m_plan.responses.size()); }

    std::optional<Request> next(int task) override
    {
        Response& response = m_plan.responses[task];
        const Item item = m_plan.items.value(response.item);
        while (!response.result) {
            const std::optional<Ask> ask = nextAsk(m_prompts, item, response);
            if (!ask) {
                response.result = resultOf(item, response);
            } else if (m_plan.run.config.contains(ask->isForSimulator() ? "simulator"
                                                                        : "respondent")) {
                m_asked.insert(task, ask->role);
                return Request{
                    .chat = ask->chat, .set = item.set, .isForSimulator = ask->isForSimulator()};
            } else if (!m_baseline.isEmpty() && !ask->isForSimulator()) {
                takeReply(m_prompts, item, response, ask->role,
                          baselineReply(m_baseline, item, response));
            } else {
                break; // It is a person's turn.
            }
        }
        return std::nullopt;
    }

    void take(int task, const Step& reply) override
    {
        Response& response = m_plan.responses[task];
        takeReply(m_prompts, m_plan.items.value(response.item), response, m_asked.take(task),
                  reply);
    }

    void store(const QList<int>& tasks) override
    {
        if (m_plan.run.row == 0)
            storePlannedRun(m_db, m_plan.run, m_plan.responses);
        Transaction transaction(m_db);
        for (const int task : tasks)
            storeSteps(m_db, m_plan.responses.at(task),
                       std::exchange(m_stored[task], m_plan.responses.at(task).steps.size()));
        transaction.commit();
    }

    std::optional<Outcome> outcome(int task) const override
    {
        const std::optional<Result>& result = m_plan.responses.at(task).result;
        return result ? std::optional(result->outcome) : std::nullopt;
    }

    void describe(RunStatus& status, const std::set<int>& active,
                  const QList<int>& finished) override
    {
        constexpr int latestKept = 30;
        constexpr int curvesShown = 4;
        status.run = m_plan.run;
        status.curves.clear();
        for (auto task = active.begin(); !m_plan.run.simulator.isEmpty() && task != active.end()
                                         && status.curves.size() < curvesShown;
             ++task) {
            const Response& response = m_plan.responses.at(*task);
            const Item item = m_plan.items.value(response.item);
            status.curves.emplace_back(item.title.isEmpty() ? item.id : item.title,
                                       conversationResult(response.steps).curve);
        }
        for (const int task : finished) {
            Response& response = m_plan.responses[task];
            const Item item = m_plan.items.value(response.item);
            status.latest.emplace_back(item.id + " (" + item.language + ')', response);
            if (status.latest.size() > latestKept)
                status.latest.removeFirst();
            response.steps.clear(); // A long run need not hold every reply in memory.
        }
    }

private:
    Database& m_db;
    RunPlan m_plan;
    Prompts m_prompts;
    QString m_baseline;
    QList<qsizetype> m_stored;      ///< How many of each response's steps are on disk.
    QHash<int, Step::Role> m_asked; ///< What each request in flight is for.
};

} // namespace

QString runLockPath(const Database& db, const QString& runKey)
{
    return QFileInfo(db.path()).canonicalFilePath() + "-run-" + digestOf({runKey}).left(8)
           + ".lock";
}

RunStatus executeRun(Database& db, RunPlan plan, const Access& access, const RunObserver& observer)
{
    if (!plan.responses.isEmpty())
        Gate(db).requireAllowed({plan.run.set}, endpointsOf({plan}), access);
    QLockFile lock(runLockPath(db, plan.run.key));
    if (!db.take(lock))
        throw Error(
            Tr::tr("Run %1 is already under way in another window or command.").arg(plan.run.row));
    // Whoever held the lock may have gone on since this plan was made.
    QList<Response> lacking;
    for (Response& response : plan.responses) {
        Response stored = response.row == 0 ? response : loadResponse(db, response.row);
        if (!stored.result)
            response.steps = stored.steps;
        if (reopen(stored, !plan.run.simulator.isEmpty(), plan.redoesTruncated))
            lacking.append(std::move(response));
    }
    plan.responses = std::move(lacking);
    const Asking asking{.llm = respondentOf(plan.run),
                        .simulator = simulatorOf(plan.run),
                        .keys = access.keys,
                        .client = plan.client,
                        .most = plan.trial};
    ResponseTasks tasks(db, std::move(plan));
    return runTasks(tasks, Gate(db), asking, observer);
}

QString runHeadline(const RunStatus& status)
{
    const QString sentence =
        status.cancelled
            ? Tr::tr("%1 on %2 is paused after %3 of %Ln response(s).", nullptr, status.total)
            : Tr::tr("%1 on %2 finished %3 of %Ln response(s).", nullptr, status.total);
    return QString(sentence.arg(status.run.respondent.name, status.run.set,
                                QLocale().toString(status.done))
                   + ' ' + outcomeCounts(status).join(" · "))
        .trimmed();
}

int rescore(Database& db, qint64 run)
{
    db.requireWritable();
    if (run != 0)
        loadRun(db, run);
    QHash<qint64, Item> items;
    int changed = 0;
    for (const ResponseRow& row : responseRows(db, {})) {
        if ((run != 0 && row.run != run)
            || (row.origin == Origin::Import
                && (row.kind == Kind::Persona || row.kind == Kind::Open)))
            continue;
        if (!items.contains(row.itemRow))
            items.insert(row.itemRow, loadItem(db, row.itemRow));
        Response response = loadResponse(db, row.row);
        response.result = resultOf(items.value(row.itemRow), response);
        if (response.result != row.result) {
            storeSteps(db, response, response.steps.size());
            ++changed;
        }
    }
    return changed + (run == 0 ? rereadJudgments(db) : 0);
}

} // namespace undertone
