#include "jobs/runner.h"

#include "domain/baselines.h"
#include "domain/choicetask.h"
#include "domain/error.h"
#include "domain/text.h"
#include "store/responses.h"
#include "store/runs.h"

#include <QEventLoop>
#include <QLockFile>
#include <QTimer>

namespace undertone {

namespace {

class Runner : public QObject
{
public:
    Runner(Database& db, RunPlan plan, const RunObserver& observer)
        : m_db(db)
        , m_plan(std::move(plan))
        , m_observer(observer)
        , m_baseline(m_plan.run.config["baseline"].toString())
        , m_client(m_plan.endpoint, m_plan.client)
        , m_status{.run = m_plan.run, .total = static_cast<int>(m_plan.responses.size())}
    {
    }

    RunStatus run()
    {
        QTimer watch;
        connect(&watch, &QTimer::timeout, this, [this] {
            if (!m_observer.cancelled())
                return;
            m_status.cancelled = true;
            storeArrivals();
        });
        watch.start(30);
        m_observer.report(m_status);
        fillSlots();
        if (m_status.total > 0)
            m_loop.exec();
        if (m_failure)
            throw Error(*m_failure);
        return m_status;
    }

private:
    void fillSlots()
    {
        constexpr int baselineBatch = 100;
        const int width = m_baseline.isEmpty() ? m_plan.client.parallel : baselineBatch;
        while (m_started < m_status.total && m_started - m_status.done < width)
            ask(m_started++);
    }

    void ask(int index)
    {
        const Response& response = m_plan.responses.at(index);
        const Item item = m_plan.items.value(response.item);
        const int question = nextQuestion(response).value_or(0);
        if (!m_baseline.isEmpty()) {
            arrive(index, {.step = baselineAnswer(m_baseline, item, response, question)});
            return;
        }
        m_client.send(chatRequestFor(m_plan.run, item, response, question),
                      [this, index](const ChatReply& reply) { arrive(index, reply); });
    }

    void arrive(int index, const ChatReply& reply)
    {
        if (reply.fault == ChatReply::Fault::Fatal
            || reply.fault == ChatReply::Fault::Unreachable) {
            m_failure = reply.step.detail["error"].toString();
        } else {
            Response& response = m_plan.responses[index];
            response.steps.append(reply.step);
            if (!nextQuestion(response))
                response.result = choiceResult(response);
            m_arrived.append(index);
        }
        // Replies that arrive together share one commit, and so one wait for the disk.
        QMetaObject::invokeMethod(this, &Runner::storeArrivals, Qt::QueuedConnection);
    }

    void storeArrivals()
    {
        const QList<int> arrived = std::exchange(m_arrived, {});
        try {
            store(arrived);
        } catch (const Error& error) {
            m_failure = error.message();
        }
        if (m_failure || m_status.cancelled || m_status.done == m_status.total) {
            m_loop.quit();
            return;
        }
        for (const int index : arrived) {
            if (!m_plan.responses.at(index).result)
                ask(index);
        }
        fillSlots();
    }

    void store(const QList<int>& arrived)
    {
        if (arrived.isEmpty())
            return;
        Transaction transaction(m_db);
        if (m_plan.run.row == 0) {
            storeRun(m_db, m_plan.run);
            for (Response& response : m_plan.responses)
                response.row = insertResponse(m_db, m_plan.run.row, response);
        }
        for (const int index : arrived)
            storeLastStep(m_db, m_plan.responses.at(index));
        transaction.commit();

        constexpr int latestKept = 30;
        m_status.run = m_plan.run;
        for (const int index : arrived) {
            const Response& response = m_plan.responses.at(index);
            if (!response.result)
                continue;
            ++m_status.done;
            ++m_status.outcomes[response.result->outcome];
            m_status.latest.append({m_plan.items.value(response.item).id, response});
            if (m_status.latest.size() > latestKept)
                m_status.latest.removeFirst();
        }
        m_observer.report(m_status);
    }

    Database& m_db;
    RunPlan m_plan;
    const RunObserver& m_observer;
    QString m_baseline;
    Client m_client;
    QEventLoop m_loop;
    RunStatus m_status;
    int m_started = 0;
    QList<int> m_arrived;
    std::optional<QString> m_failure;
};

} // namespace

RunStatus executeRun(Database& db, RunPlan plan, const RunObserver& observer)
{
    QLockFile lock(db.path() + "-run-" + digestOf({plan.run.key}).left(8) + ".lock");
    lock.setStaleLockTime(0); // Stale only once its process has gone.
    if (!lock.tryLock(0))
        throw Error(
            Tr::tr("Run %1 is already under way in another window or command.").arg(plan.run.row));
    return Runner(db, std::move(plan), observer).run();
}

QString runHeadline(const RunStatus& status)
{
    QStringList counts;
    for (const Outcome outcome : allOutcomes) {
        if (const int count = status.outcomes.value(outcome))
            counts.append(Tr::tr("%1: %L2").arg(displayName(outcome)).arg(count));
    }
    const QString sentence =
        status.cancelled
            ? Tr::tr("%1 on %2 was cancelled after %3 of %Ln response(s).", nullptr, status.total)
            : Tr::tr("%1 on %2 finished %3 of %Ln response(s).", nullptr, status.total);
    return QString(sentence.arg(status.run.respondent.name, status.run.set,
                                QLocale().toString(status.done))
                   + ' ' + counts.join(" · "))
        .trimmed();
}

} // namespace undertone
