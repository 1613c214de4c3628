#include "domain/text.h"
#include "support/modelserver.h"
#include "support/samples.h"
#include "support/testing.h"

#include <QImage>
#include <QJsonArray>

namespace undertone {

/// The contract that users' scripts rely on, through the built programs.
class TestCommands : public QObject
{
    Q_OBJECT

    Scratch m_scratch;

private slots:
    void initTestCase()
    {
        QCOMPARE(runCli({"import", m_scratch.study(), writeSampleData(m_scratch)}).code, 0);
        QCOMPARE(
            runCli({"run", m_scratch.study(), "--set", "emobench-ea", "--baseline", "first"}).code,
            0);
        QCOMPARE(
            runCli({"import", m_scratch.study(),
                    m_scratch.write("ratings.csv", QByteArray("case,who,value\nu1,A,1\nu1,B,2\n")),
                    "--map", "item=case", "--map", "rater=who"})
                .code,
            0);
    }

    void reportsHaveTheirColumns_data()
    {
        QTest::addColumn<QString>("columns");
        QTest::newRow("sets") << "set kind language items";
        QTest::newRow("items") << "set id language kind branch dimension text questions";
        QTest::newRow("responses") << "run set item language model repeat outcome answer score";
        QTest::newRow("labels") << "item rater round variable value origin";
        QTest::newRow("agreement")
            << "variable round level pair statistic value low high units raters";
        QTest::newRow("conversations") << "set item model simulator curve score";
        QTest::newRow("scores") << "set model simulator language group n score low high answered "
                                   "unparsed truncated refused filtered failed successes failures";
    }

    void reportsHaveTheirColumns()
    {
        QFETCH(const QString, columns);
        const QJsonValue report = jsonValue(
            runCli({"report", m_scratch.study(), QTest::currentDataTag(), "--as", "json"}).out);
        QCOMPARE(report.toObject().keys(), QStringList({"notes", "rows", "title"}));
        for (const QString& column : columns.split(' '))
            QVERIFY2(report["rows"][0].toObject().contains(column), qPrintable(column));
    }

    void languagesPoolOnlyWhenAsked()
    {
        const QStringList scores{"report", m_scratch.study(), "scores", "--model", "first", "--as",
                                 "json"};
        QCOMPARE(jsonValue(runCli(scores).out)["rows"].toArray().size(), 2);
        const QJsonValue pooled =
            jsonValue(runCli(scores + QStringList{"--pool", "languages"}).out)["rows"];
        QCOMPARE(pooled.toArray().size(), 1);
        QCOMPARE(pooled[0]["score"], 25);
    }

    void exitCodesSayHowItWent()
    {
        const QString fresh = m_scratch.path("fresh.undertone");
        QCOMPARE(runCli({"import", fresh, m_scratch.path("absent")}).code, 1);
        QVERIFY(!QFileInfo::exists(fresh));
        QCOMPARE(runCli({"report", m_scratch.study(), "nonsense"}).code, 2);
        QCOMPARE(runCli({"new", m_scratch.study()}).code, 1);
        QCOMPARE(runCli({"report",
                         m_scratch.write("notes.undertone", QByteArray("Only some notes of mine.")),
                         "sets"})
                     .code,
                 1);
        const Finished cut = runCli(
            {"import", fresh,
             m_scratch.write("cut.jsonl", QByteArray(jsonLinesOf({applicationItem(1, "en", "One.")})
                                                     + "{\"qid\": "))});
        QCOMPARE(cut.code, 3);
        VERIFY_HAS(cut.err, "cut.jsonl, line 2");
    }

    void packetsGoOutAndComeBack()
    {
        const QStringList packet{
            "packet", m_scratch.study(), "--raters", "A,B,C", "--out", m_scratch.path("packets"),
            "--set",  "emobench-eu",     "--limit",  "9"};
        QCOMPARE(runCli(packet).code, 0);
        const QStringList before = m_scratch.dump();
        VERIFY_HAS(runCli(packet).err, "A.undertone");
        QCOMPARE(m_scratch.dump(), before);
        QCOMPARE(runCli({"merge", m_scratch.study(), m_scratch.path("packets")}).code, 0);
        const QString junk = m_scratch.write("junk.undertone", QByteArray("Not a packet."));
        QCOMPARE(runCli({"merge", m_scratch.study(), junk}).code, 1);
        QCOMPARE(
            runCli({"merge", m_scratch.study(), junk, m_scratch.path("packets/B.undertone")}).code,
            3);
        QCOMPARE(runCli({"packet", m_scratch.study(), "--raters", "A"}).code, 2);
    }

    void aFailedResponseIsResumed()
    {
        ModelServer server;
        qputenv("MADE_UP_KEY", "made-up-secret");
        server.answer = [&](const auto& request) {
            return server.requests.size() == 1 ? ModelServer::Reply{.status = 400}
                                               : ModelServer::saying(request, "A");
        };
        QCOMPARE(runCli({"run", m_scratch.study(), "--set", "emobench-ea", "--model", "scripted",
                         "--url", server.url(), "--limit", "2", "--key-env", "MADE_UP_KEY"})
                     .code,
                 3);
        QCOMPARE(runCli({"resume", m_scratch.study()}).code, 0);
        QCOMPARE(server.requests.size(), 5);
        VERIFY_HAS(server.requests.last().head, "Bearer made-up-secret");
        QCOMPARE(runCli({"export", m_scratch.study(), "responses", m_scratch.path("out.csv"),
                         "--model", "scripted"})
                     .code,
                 0);
        QCOMPARE(where(readTable(m_scratch.path("out.csv")), {{"score", "100"}}).size(), 4);
    }

    void viewsExportWithoutADisplayOrAChange()
    {
        const QStringList before = m_scratch.dump();
        const auto exported = [&](const QString& view, const QString& file,
                                  const QString& theme = "light") {
            return runProgram("undertone",
                              {m_scratch.study(), "--view", view, "--export", m_scratch.path(file),
                               "--size", "1200x700", "--theme", theme})
                .code;
        };
        QCOMPARE(exported("compare", "page.png", "dark"), 0);
        const QImage page(m_scratch.path("page.png"));
        QCOMPARE(page.size(), QSize(1200, 700));
        QVERIFY(page.pixelColor(1195, 695).lightness() < 80);
        QCOMPARE(exported("radar", "radar.svg"), 0);
        VERIFY_HAS(readBytes(m_scratch.path("radar.svg")), "not measured");
        QCOMPARE(exported("curves", "curves.pdf"), 0);
        QVERIFY(readBytes(m_scratch.path("curves.pdf")).startsWith("%PDF"));
        const Finished absent =
            runProgram("undertone", {m_scratch.study(), "--view", "needs", "--model", "first",
                                     "--export", m_scratch.path("needs.png")});
        QCOMPARE(absent.code, 1);
        VERIFY_HAS(absent.err, "first has no results");
        QCOMPARE(exported("items", "page.svg"), 2);
        QCOMPARE(exported("nonsense", "page.png"), 2);
        QCOMPARE(m_scratch.dump(), before);
    }
};

UNDERTONE_TEST(TestCommands)

} // namespace undertone

#include "tst_commands.moc"
