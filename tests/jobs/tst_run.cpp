#include "jobs/runner.h"
#include "support/modelserver.h"
#include "support/samples.h"
#include "support/testing.h"

namespace undertone {

class TestRun : public QObject
{
    Q_OBJECT

    struct Bench : Scratch
    {
        ModelServer server;

        Bench() { import({writeSampleData(*this)}); }

        RunRequest request(int limit = 0) const
        {
            return {.set = "emobench-ea",
                    .language = "en",
                    .limit = limit,
                    .model = "scripted",
                    .url = server.url(),
                    .parallel = 1};
        }

        RunStatus run(const RunRequest& request, const RunObserver& observer = {})
        {
            RunPlan plan = planRun(db(), request);
            plan.client.firstWait = std::chrono::milliseconds(1);
            return executeRun(db(), plan, observer);
        }

        Rows responses() { return where(report("responses"), {{"model", "scripted"}}); }
    };

private slots:
    void scoresWhatTheServerAnswers()
    {
        Bench bench;
        QCOMPARE(bench.run(bench.request()).done, 12);
        QVERIFY(bench.server.requests.first().head.startsWith("POST /v1/chat/completions"));
        QCOMPARE(bench.server.requests.first().body.keys(), QStringList({"messages", "model"}));
        VERIFY_HAS(bench.server.requests.first().prompt(), "A) Leave\nB) Listen first");
        QCOMPARE(bench.report("scores", {.models = {"scripted"}}).value(0).value("score"), 75);
    }

    void eachQuestionIsAskedAlone()
    {
        Bench bench;
        RunRequest request = bench.request(1);
        request.set = "emobench-eu";
        bench.run(request);
        QCOMPARE(bench.server.requests.size(), 2);
        QVERIFY(!bench.server.requests.first().prompt().contains("Parcel"));
        QCOMPARE(bench.responses().value(0).value("answer"), "B,B");
    }

    void runningAgainAddsRepeatsAndOtherSettingsAreAnotherRespondent()
    {
        Bench bench;
        RunRequest request = bench.request(1);
        bench.run(request);
        bench.run(request);
        QCOMPARE(bench.responses().value(1).value("repeat"), 2);
        request.temperature = 0.5;
        QCOMPARE(bench.run(request).run.respondent.name, "scripted (2)");
    }

    void outcomesAreToldApart_data()
    {
        QTest::addColumn<int>("status");
        QTest::addColumn<QByteArray>("body");
        QTest::addColumn<QString>("outcome");
        QTest::addColumn<bool>("scored");
        QTest::newRow("prose") << 200 << ModelServer::saying("Hard to say.").body << "unparsed"
                               << true;
        QTest::newRow("cut short")
            << 200 << ModelServer::saying("Well", "length").body << "truncated" << true;
        QTest::newRow("refusal")
            << 200
            << QByteArray(R"({"choices":[{"message":{"refusal":"No."},"finish_reason":"stop"}]})")
            << "refused" << true;
        QTest::newRow("blocked") << 400 << QByteArray(R"({"error":{"code":"content_filter"}})")
                                 << "filtered" << false;
        QTest::newRow("too long a prompt")
            << 400 << QByteArray(R"({"error":{"message":"context"}})") << "failed" << false;
        QTest::newRow("a web page") << 200 << QByteArray("<html>") << "failed" << false;
        QTest::newRow("over the limit")
            << 200 << ModelServer::saying(QString(5 << 20, 'x')).body << "failed" << false;
    }

    void outcomesAreToldApart()
    {
        QFETCH(const int, status);
        QFETCH(const QByteArray, body);
        Bench bench;
        bench.server.answer = [&](const auto&) {
            return ModelServer::Reply{.status = status, .body = body};
        };
        bench.run(bench.request(1));
        QTEST(bench.responses().value(0).value("outcome").toString(), "outcome");
        QTEST(bench.responses().value(0).value("score").isDouble(), "scored");
    }

    void aBusyServerIsAskedAgain()
    {
        Bench bench;
        bench.server.answer = [&](const auto&) {
            return bench.server.requests.size() < 3 ? ModelServer::Reply{.status = 429}
                                                    : ModelServer::saying("A");
        };
        bench.run(bench.request(1));
        QCOMPARE(bench.responses().value(0).value("score"), 100);
    }

    void aServerThatIsDownOrRefusesTheKeyChangesNothing()
    {
        Bench bench;
        const QStringList before = bench.dump();
        bench.server.answer = [](const auto&) { return ModelServer::Reply{.status = 401}; };
        VERIFY_HAS(errorOf([&] { bench.run(bench.request()); }), "Check the API key");
        bench.server.close();
        VERIFY_HAS(errorOf([&] { bench.run(bench.request()); }),
                   "Check that the server is running");
        QCOMPARE(bench.dump(), before);
    }

    void theKeyIsSentAndNeverStored()
    {
        Bench bench;
        RunRequest request = bench.request(1);
        request.apiKey = "sk-made-up-0123456789";
        bench.server.answer = [&](const auto&) {
            return ModelServer::saying("Your key is " + request.apiKey);
        };
        bench.run(request);
        QVERIFY(bench.server.requests.first().head.contains("Bearer sk-made-up-0123456789"));
        bench.close();
        QVERIFY(readBytes(bench.study()).contains("Your key is"));
        QVERIFY(!readBytes(bench.study()).contains("sk-made-up"));
    }

    void aRedirectIsNotFollowed()
    {
        Bench bench;
        const ModelServer other;
        bench.server.answer = [&](const auto&) {
            return ModelServer::Reply{.status = 307,
                                      .headers = "Location: " + other.url().toUtf8() + "\r\n"};
        };
        VERIFY_HAS(errorOf([&] { bench.run(bench.request(1)); }), "redirect");
        QVERIFY(other.requests.isEmpty());
    }

    void cancellingKeepsWhatArrivedAndResumingAsksOnlyForTheRest()
    {
        Bench bench;
        bench.server.answer = [&](const auto&) {
            return bench.server.requests.size() == 5 ? ModelServer::Reply{.status = 0}
                                                     : ModelServer::saying("B");
        };
        const RunStatus status = bench.run(
            bench.request(), {.cancelled = [&] { return bench.server.requests.size() == 5; }});
        QVERIFY(status.cancelled);
        QCOMPARE(bench.responses().size(), 4);
        executeRun(bench.db(), planResume(bench.db(), status.run.row, {}));
        QCOMPARE(bench.responses().size(), 12);
        QCOMPARE(bench.server.requests.size(), 13);
    }

    void theChanceBaselineIsTheSameEveryTime()
    {
        Bench one;
        Bench other;
        for (Bench* bench : {&one, &other})
            bench->run({.set = "emobench-ea", .baseline = "chance"});
        const Rows responses = one.report("responses", {.models = {"chance"}});
        QCOMPARE(other.report("responses", {.models = {"chance"}}), responses);
        QVERIFY(where(responses, {{"answer", responses.first()["answer"]}}).size() < 20);
    }
};

UNDERTONE_TEST(TestRun)

} // namespace undertone

#include "tst_run.moc"
