#include "asking/llmpicker.h"
#include "charts/curvefigure.h"
#include "domain/text.h"
#include "jobs/asking/runplan.h"
#include "providers/savedendpoints.h"
#include "support/driver.h"
#include "support/runbench.h"
#include "transcript/transcriptview.h"
#include "ui/jobs.h"

#include <QLineEdit>
#include <QMenu>
#include <QSettings>

namespace undertone {

class TestRunning : public QObject
{
    Q_OBJECT

    static void waitForRuns(Driver& user)
    {
        QTRY_VERIFY_WITH_TIMEOUT(!user.document().jobs().isRunning(), 60'000);
        user.settle();
    }

    static void saveServer(const ModelServer& server)
    {
        saveEndpoint({.name = "Test", .endpoint = {.url = server.url()}});
    }

private slots:
    void init() { QSettings().clear(); }

    void aServersModelsAreListed()
    {
        RunBench bench;
        Driver user(bench.study());
        user.open("runs");
        user.click("Endpoints…");
        user.fill("url", bench.server.url());
        user.click("accept");
        user.click("New run…");
        auto* menu = user.find<LlmPicker>().findChild<QMenu*>();
        menu->popup({});
        QTRY_COMPARE(menu->actions().first()->text(), "scripted");
        menu->actions().first()->trigger();
        menu->close();
        QCOMPARE(user.find<QLineEdit>("model").text(), "scripted");
        QSettings().clear();
    }

    void anEndpointIsTestedAndItsKeyStaysOutOfEveryFile()
    {
        RunBench bench;
        Driver user(bench.study());
        user.open("runs");
        user.click("Endpoints…");
        user.fill("url", bench.server.url());
        user.choose("protocol", "anthropic");
        user.choose("keySource", "memory");
        user.fill("key", "made-up-secret");
        user.click("Test connection");
        VERIFY_HAS(user.text(), "It works, and lists 1 model.");
        user.click("accept");

        user.click("New run…");
        user.fill("model", "scripted");
        user.click("Add another");
        user.choose("model2Endpoint", "baseline/first");
        VERIFY_HAS(user.text(), "48 responses, in 24 requests.");
        VERIFY_HAS(user.text(), "The kettle broke on day 1.");
        user.click("Try five items first");
        waitForRuns(user);
        QCOMPARE(bench.report("responses", {.sets = {"emobench-ea"}}).size(), 10);
        user.click("goOn");
        waitForRuns(user);
        QCOMPARE(bench.report("responses", {.sets = {"emobench-ea"}}).size(), 48);
        QCOMPARE(bench.server.requests.size(), 25);
        VERIFY_HAS(bench.server.requests.last().head.toLower(), "x-api-key: made-up-secret");
        QSettings().sync();
        QVERIFY(readBytes(QSettings().fileName()).contains("anthropic"));
        QVERIFY(!readBytes(QSettings().fileName()).contains("made-up-secret")
                && bench.dump().filter("made-up-secret").isEmpty());
    }

    void aRunShowsProgressAndCanBeStoppedAndResumed()
    {
        RunBench bench;
        saveServer(bench.server);
        bench.server.answer = [&](const auto& request) {
            return bench.server.requests.size() > 5
                       ? ModelServer::Reply{.manner = ModelServer::Reply::Silent}
                       : ModelServer::simulating(request);
        };
        Driver user(bench.study());
        user.open("runs");
        user.click("New run…");
        user.fill("model", "scripted");
        user.click("accept");
        QTRY_VERIFY_WITH_TIMEOUT(user.text().contains("5 of 24"), 60'000);
        for (const char* part : {"replies a second", "35 tokens in, 15 out", " left"})
            VERIFY_HAS(user.text(), part);
        user.click("Stop now");
        waitForRuns(user);
        bench.server.answer = [](const auto& request) { return ModelServer::simulating(request); };
        user.click("resume");
        QTRY_VERIFY_WITH_TIMEOUT(user.text().contains("finished 19 of 19"), 60'000);
    }

    void noFieldOfADialogIsSqueezedOut()
    {
        const RunBench bench;
        Driver user(bench.study());
        for (const auto& [page, button] :
             {std::pair("runs", "Endpoints…"), std::pair("runs", "New run…"),
              std::pair("items", "New persona…"), std::pair("items", "New item…")}) {
            user.open(page);
            user.click(button);
            for (const QComboBox* picker : user.all<QComboBox>())
                QVERIFY2(picker->parentWidget()->width() >= 90,
                         qPrintable(picker->accessibleName()));
            user.press(Qt::Key_Escape);
        }
    }

    void someoneElsesStudyContactsNothingUntilItsEndpointIsAccepted()
    {
        RunBench bench;
        RunPlan plan = planRuns(bench.db(), bench.request()).first();
        plan.trial = 1;
        bench.run(plan);
        qputenv("MADE_UP_KEY", "made-up-secret");
        const Finished refused = runCli({"resume", bench.study(), "--key-env", "MADE_UP_KEY"});
        QCOMPARE(refused.code, 1);
        VERIFY_HAS(refused.err, "--accept " + bench.server.url());

        saveEndpoint({.name = "Mine",
                      .endpoint = {.url = bench.server.url() + "/other"},
                      .keyVariable = "MADE_UP_KEY"});
        Driver user(bench.study());
        user.open("runs");
        user.click("resume");
        VERIFY_HAS(user.text(), "Accept This Endpoint?");
        QCOMPARE(bench.server.requests.size(), 1);
        user.click("accept");
        waitForRuns(user);
        QCOMPARE(bench.own().size(), 12);
        QVERIFY(!bench.server.requests.last().head.contains("made-up-secret"));
    }

    void aPersonaIsDraftedAcceptedAndTalkedTo()
    {
        Scratch scratch;
        ModelServer server;
        saveServer(server);
        const QJsonObject draft{{"name", "Tove"},
                                {"title", "A lost dog"},
                                {"portrait", "A baker."},
                                {"background", "SECRET-BACKGROUND"},
                                {"opening", "The house is quiet."}};
        server.answer = [&](const auto& request) {
            return request.prompt().contains("Invent")
                       ? ModelServer::saying(request, jsonText(draft))
                       : ModelServer::simulating(request);
        };
        Driver user(scratch.study());
        user.open("items");
        user.click("Write a persona…");
        user.choose("need", "venting");
        user.fill("topic", "a lost dog");
        user.fill("drafter", "author");
        user.click("Draft");
        VERIFY_HAS(server.requests.first().prompt(), "listened to");
        QVERIFY(scratch.report("items").isEmpty());
        user.fill("opening", "It is so quiet here.");
        user.click("accept");
        QCOMPARE(where(scratch.report("items"),
                       {{"kind", "persona"}, {"origin", "model"}, {"target", "Tove"}})
                     .size(),
                 1);

        user.open("conversations");
        user.click("Talk to one yourself");
        user.click("New conversation…");
        user.fill("name", "Scripted person");
        user.fill("simulator", "actor");
        user.click("accept");
        VERIFY_HAS(user.text(), "It is so quiet here.");
        for (int turn = 2; turn <= 7; ++turn) {
            QVERIFY(!user.text().contains("SECRET") && !user.text().contains("listened to"));
            user.fill("message", "Tell me more.");
            user.press(Qt::Key_Return);
            QVERIFY(
                user.find<CurveFigure>().spotNamed(QString("Scripted person · turn %1").arg(turn)));
        }
        for (const char* part : {"It is over: success", "To be listened to", "SECRET-THOUGHT"})
            VERIFY_HAS(user.text(), part);
        QCOMPARE(where(scratch.report("scores"), {{"model", "Scripted person"},
                                                  {"origin", "person"},
                                                  {"simulator", "actor"},
                                                  {"prompt", "talk-2"},
                                                  {"score", 100}})
                     .size(),
                 1);
    }

    void aBranchLeavesTheOriginalAndTheScoresAlone()
    {
        RunBench bench;
        saveServer(bench.server);
        bench.server.answer = [](const auto& request) {
            return ModelServer::simulating(request, 7, true);
        };
        const Rows scores = bench.report("scores");
        Driver user(bench.study());
        user.open("conversations");
        emit user.find<TranscriptView>().actionRequested(TurnAction::Branch, {.number = 3});
        user.settle();
        user.fill("name", "Scripted person");
        user.fill("simulator", "actor");
        user.click("accept");
        user.fill("message", "A kinder reply.");
        user.press(Qt::Key_Return);
        VERIFY_HAS(user.text(), "It is over: ended at 27");
        VERIFY_HAS(bench.server.requests.first().prompt(),
                   "Speech 3 of p1\n\n支持者: A kinder reply.");
        QVERIFY(user.find<CurveFigure>().spotNamed("The original · turn 5"));
        QCOMPARE(bench.report("scores"), scores);
    }
};

UNDERTONE_TEST(TestRunning)

} // namespace undertone

#include "tst_running.moc"
