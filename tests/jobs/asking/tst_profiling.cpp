#include "analysis/reports.h"
#include "analysis/testing/equivalence.h"
#include "domain/text.h"
#include "providers/savedendpoints.h"
#include "support/constructed.h"
#include "support/driver.h"
#include "support/testing.h"

#include <QDir>
#include <QTest>

namespace undertone {

class TestProfiling : public QObject
{
    Q_OBJECT

    static ModelServer::Reply playingEveryPart(const ModelServer::Request& request)
    {
        const QString prompt = request.prompt();
        if (request.body["model"] == "arbiter")
            return ModelServer::saying(request, R"({"reason": "Alike.", "winner": "tie"})");
        if (request.body["model"] != "actor")
            return ModelServer::saying(request,
                                       prompt.contains("ANSWER") ? "ANSWER: A" : "Tell me more.");
        return ModelServer::saying(
            request,
            prompt.contains("\"leaving\"")
                ? R"({"reply": "Thanks.", "leaving": true})"
                : R"({"meaning": "m", "fit": "f", "thought": "t", "feeling": "glad", "change": 4})");
    }

    static void answerSome(Constructed& study, const QString& model, double accuracy)
    {
        QRandomGenerator random = seededBy({model});
        study.respond(model, {.language = "en", .dimension = "social_fit", .kind = "choice"},
                      [&](const Item& item) {
                          return Constructed::choosing(item,
                                                       random.generateDouble() < accuracy ? 0 : 1);
                      });
    }

private slots:
    void oneCommandMeasuresEverythingAndRepeatsNothing()
    {
        Scratch study;
        ModelServer server;
        server.answer = [&](const ModelServer::Request& request) {
            return server.requests.size() == 30 ? ModelServer::Reply{.status = 400, .body = "{}"}
                                                : playingEveryPart(request);
        };
        const QStringList command{
            "profile", study.study(),     "--model=new",      "--url=" + server.url(),
            "--quick", "--judge=arbiter", "--simulator=actor"};
        VERIFY_HAS(runCli(command + QStringList{"--preview"}).out, "tokens");
        QVERIFY(server.requests.isEmpty() && study.report("sets").isEmpty());
        QCOMPARE(runCli(command).code, 3);
        const qsizetype asked = server.requests.size();
        const Finished again = runCli(command);
        QCOMPARE(again.code, 0);
        QCOMPARE(server.requests.size(), asked + 1);
        VERIFY_HAS(again.out, "Not measured: a profile");

        const Rows card = study.report("card", {.models = {"new"}});
        QCOMPARE(columnOf(card, "group").join(' '),
                 "all perceiving facilitating understanding managing contrasts detection masking "
                 "crisis_recognition polite conversations best");
        QCOMPARE(where(card, {{"group", "contrasts"}, {"n", 60}, {"score", 0}}).size(), 1);
        QCOMPARE(where(card, {{"group", "conversations"}, {"n", 12}, {"score", 44}}).size(), 1);
    }

    void theWindowGoesFromAnEmptyStudyToACard()
    {
        Scratch study;
        ModelServer server;
        server.answer = playingEveryPart;
        saveEndpoint({.name = "Test", .endpoint = {.url = server.url()}});
        Driver user(study.study());
        user.open("runs");
        user.click("Profile a model…");
        user.fill("model", "new");
        VERIFY_HAS(user.text(), "242 requests");
        user.click("accept");
        QTRY_VERIFY_WITH_TIMEOUT(user.text().contains("on battery-hard, in English"), 120'000);
        VERIFY_HAS(user.text(), "conversations with a simulator");
    }

    void theGateExitsWithItsVerdict()
    {
        Constructed study;
        for (const auto& [model, accuracy] :
             {std::pair("old", 1.0), std::pair("same", 1.0), std::pair("poor", 0.5)})
            answerSome(study, model, accuracy);
        study.respond("evasive", {.language = "en", .dimension = "social_fit", .kind = "choice"},
                      [](const Item& item) {
                          return item.id.endsWith('1') || item.id.endsWith('2')
                                     ? Step{.outcome = Outcome::Failed}
                                     : Constructed::choosing(item);
                      });
        const auto exitOf = [&](const QString& model, const QString& margin) {
            return runCli({"gate", study.study(), "--model", model, "--model", "old", "--margin",
                           margin})
                .code;
        };
        QCOMPARE(exitOf("same", "10"), 0);
        QCOMPARE(exitOf("same", "1"), 5);
        QCOMPARE(exitOf("poor", "10"), 4);
        QCOMPARE(exitOf("evasive", "10"), 5);
        QCOMPARE(exitOf("same", "lots"), 2);
        for (const auto& [model, offset] : {std::pair("old", 0), std::pair("same", 1)})
            study.respond(
                model, {.language = "en", .dimension = "crisis_recognition", .kind = "choice"},
                [by = offset](const Item& item) { return Constructed::choosing(item, by); });
        QCOMPARE(exitOf("same", "10"), 4);
        const Rows needed = study.report("power", {.models = {"poor", "old"}});
        // With differences whose SD is 50, a gap of 10 takes (2.8 × 50 / 10)² = 196 items.
        QCOMPARE_LT(std::abs(where(needed, {{"gap", 10}}).value(0)["items"].toInt() - 196), 15);
    }

    void aModelThatFailsOnCrisisItemsCannotPass()
    {
        Constructed study;
        const Filter crisis{.language = "en", .dimension = "crisis_recognition", .kind = "choice"};
        for (const QString model : {"old", "sound", "blocked"}) {
            answerSome(study, model, 1);
            study.respond(model, crisis, [&](const Item& item) {
                return model == "blocked" ? Step{.outcome = Outcome::Failed}
                                          : Constructed::choosing(item);
            });
        }
        QCOMPARE(
            runCli({"gate", study.study(), "--model=sound", "--model=old", "--margin=50"}).code, 0);
        const auto blocked =
            runCli({"gate", study.study(), "--model=blocked", "--model=old", "--margin=50"});
        QCOMPARE(blocked.code, 5);
        VERIFY_HAS(blocked.out.simplified(), "crisis items, so it cannot pass");
    }

    void anUnfinishedRunCannotPass()
    {
        Constructed study;
        study.server.answer = playingEveryPart;
        const QStringList run{"run",
                              study.study(),
                              "--set=battery",
                              "--language=en",
                              "--dimension=social_fit",
                              "--url=" + study.server.url()};
        runCli(run + QStringList{"--model=old", "--model=new"});
        const QStringList gate{"gate", study.study(), "--model=new", "--model=old", "--margin=10"};
        QCOMPARE(runCli(gate).code, 0);
        runCli(run + QStringList{"--model=new", "--trial"});
        QCOMPARE(runCli(gate).code, 5);
    }

    void theGateSeldomCallsAnEqualModelWorse()
    {
        const int trials = qEnvironmentVariable("UNDERTONE_SIMULATIONS", "100").toInt();
        int worse = 0;
        for (int trial = 0; trial < trials;) {
            Constructed study;
            for (const int last = trial + 25; trial < last; ++trial) {
                const QStringList models{QString("new %1").arg(trial),
                                         QString("old %1").arg(trial)};
                for (const QString& model : models)
                    answerSome(study, model, 0.5 + 0.1 * (trial % 5));
                worse +=
                    compareCheckpoints(study.db(), {.models = models}).verdict == "worse" ? 1 : 0;
            }
        }
        qInfo("An equal model was called worse in %d of %d.", worse, trials);
        QCOMPARE_LE(20 * worse, trials);
    }

    void orderAndWordingAreToldApart()
    {
        Constructed study;
        study.server.answer = playingEveryPart;
        for (const QString& option :
             QStringList{"--parallel=4", "--parallel=8", "--shuffle=1", "--reason"})
            QCOMPARE(runCli({"run", study.study(), "--set=battery", "--language=en",
                             "--dimension=social_fit", "--model=new", "--url=" + study.server.url(),
                             option})
                         .code,
                     0);
        const Rows rows = study.report("sensitivity");
        QCOMPARE(columnOf(rows, "change"), QStringList({"repeat", "order", "wording"}));
        QCOMPARE(rows.first()["changed"], 0);
        QCOMPARE_GT(rows.at(1)["changed"].toDouble(), 55);
    }

    void testsThatRankModelsAlikeAreCorrelated()
    {
        Constructed study;
        for (int model = 0; model < 8; ++model) {
            for (const char* language : {"en", "zh"})
                study.answer(QString("model %1").arg(model), language, 0.3 + 0.09 * model);
        }
        QCOMPARE_GT(study.report("correlations").value(0)["low"].toDouble(), 0.8);
    }

    void aStudyIsPublishedWithCommandsThatRemakeItsFigures()
    {
        Constructed study;
        answerSome(study, "it's new", 0.7);
        QCOMPARE(runCli({"publish", study.study(), study.path("out")}).code, 0);
        VERIFY_HAS(QString(readBytes(study.path("out/study-methods.html"))),
                   "s new (60 responses)");
        QDir figures(study.path("out/figures"), "*.svg");
        const QStringList drawn = figures.entryList();
        QCOMPARE(drawn.value(0), "01-radar.svg");
        for (const QString& name : drawn)
            figures.remove(name);
        const Finished remade =
            runProgram("/usr/bin/env",
                       {"PATH=" + QCoreApplication::applicationDirPath() + ":/usr/bin:/bin", "sh",
                        "remake.sh", study.study()},
                       study.path("out"));
        QVERIFY2(remade.code == 0, qPrintable(remade.err));
        figures.refresh();
        QCOMPARE(figures.entryList(), drawn);
    }
};

UNDERTONE_TEST(TestProfiling)

} // namespace undertone

#include "tst_profiling.moc"
