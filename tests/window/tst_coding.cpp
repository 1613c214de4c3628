#include "charts/flowfigure.h"
#include "charts/timelinefigure.h"
#include "domain/text.h"
#include "jobs/newstudy.h"
#include "pages/label/codingpane.h"
#include "sound/waveform.h"
#include "support/driver.h"
#include "support/sessions.h"
#include "support/testing.h"
#include "ui/desk.h"

#include <QSignalSpy>
#include <QTest>

namespace undertone {

class TestCoding : public QObject
{
    Q_OBJECT

    static QString plainTextOf(Driver& user) { return user.text().replace(QChar::Nbsp, ' '); }

    /// The helper's turns and the client's each take one key, and the whole another.
    static void codeAsRater(const QString& packet, const QString& keys)
    {
        Driver rater(packet);
        QCOMPARE(rater.page(), "label");
        VERIFY_HAS(rater.text(), "turn 1 in session 1");
        QVERIFY(!rater.text().contains("turn 2 in session 1") && !rater.text().contains("zztitle"));
        for (const QChar key : keys)
            rater.type(key);
        VERIFY_HAS(rater.notice(), "Every case is labelled");
    }

private slots:
    void twoRatersCodeOneConversationFromPacketsAndTheLeadDrawsIt()
    {
        Scratch study;
        study.import({study.write("sessions.csv", sessionsTable(1, 6))});
        Driver lead(study.study());
        lead.open("conversations");
        lead.click("codeConversation");
        lead.chooseNamed("codebook", "Helper and client");
        QCOMPARE(lead.find<Picker>("speakers/helper").key(), "+Helper");
        QCOMPARE(lead.find<Picker>("speakers/client").key(), "+Client");
        lead.click("hidesLater");
        lead.click("accept");
        QTRY_COMPARE(lead.page(), "label");

        emit lead.document().viewRequested({.view = "agreement",
                                            .filter = {.round = "Round 2"},
                                            .selection = {{"tab", "rounds"}}});
        lead.settle();
        lead.click("Make packets…");
        lead.fill("raters", "Ana, Bo");
        lead.click("accept");
        const QString folder = study.path("Round 2 packets");
        QTRY_VERIFY(QFileInfo::exists(folder + "/Bo.undertone"));
        lead.settle();
        lead.press(Qt::Key_Escape);
        codeAsRater(folder + "/Ana.undertone", "1172414");
        codeAsRater(folder + "/Bo.undertone", "1176414");

        lead.drop({folder + "/Ana.undertone", folder + "/Bo.undertone"});
        lead.click("accept");
        QTRY_COMPARE(study.report("labels").size(), 14);
        lead.settle();
        QCOMPARE(where(study.report("agreement", {.variable = "helper"}),
                       {{"statistic", "krippendorff_alpha"}, {"value", 1}})
                     .size(),
                 1);

        emit lead.document().viewRequested({.view = "agreement",
                                            .filter = {.round = "Round 2"},
                                            .selection = {{"tab", "adjudicate"}}});
        lead.settle();
        VERIFY_HAS(lead.text(), "1 label in this queue");
        QVERIFY(plainTextOf(lead).contains(QRegularExpression(
            "Rater 1 +(Exploring|Withdrawing) +Rater 2 +(Exploring|Withdrawing) +Disputed")));
        lead.click("exploring");
        lead.fill("reason", "She goes on thinking aloud.");
        lead.click("Settle");
        QCOMPARE(
            where(study.report("final"), {{"value", "exploring"}, {"basis", "adjudicated"}}).size(),
            1);

        lead.open("conversations");
        auto& timeline = lead.find<TimelineFigure>();
        QCOMPARE(columnOf(rowsOf(timeline.table()), "speaker"), QStringList(3, "Client"));
        lead.clickSpot(timeline, "Turn 4, Client");
        QCOMPARE(lead.find<TranscriptView>().turn(), 4);
        timeline.save(study.path("curves.svg"), {900, 500});
        const QByteArray svg = readBytes(study.path("curves.svg"));
        QVERIFY(svg.contains("Client") && !svg.contains("zztitle")); // The set is private.
        QVERIFY(svg.contains("Opening up") && !svg.contains("Positive"));

        lead.click("patterns");
        auto& diagram = lead.find<FlowFigure>();
        diagram.save(study.path("transitions.pdf"), {900, 500});
        QVERIFY(readBytes(study.path("transitions.pdf")).startsWith("%PDF"));
        lead.clickSpot(diagram, "Advising · Exploring");
        VERIFY_HAS(lead.text(), "1 pair of turns in which “Advising” is followed by “Exploring”");
        VERIFY_HAS(lead.text(), "Client: These are the words of turn 4");
    }

    void spansMemosNewCodesAndUndoWorkByKeyboardAndThePlaceIsKept()
    {
        Scratch study;
        study.import({study.write("sessions.csv", sessionsTable(1, 6))});
        QCOMPARE(
            runCli({"sample", study.study(), "--round", "Talk", "--sequential", "--codebook",
                    "helping", "--speaker", "Helper", "--only", "client=Client", "--new-codes"})
                .code,
            0);
        {
            Driver user(study.study());
            user.document().desk().setRound(user.document().catalogue().rounds.last().uuid);
            user.open("label");
            user.type("Ana");
            user.press(Qt::Key_Return);
            user.type("c");
            user.press(Qt::Key_Right, Qt::ShiftModifier);
            user.type("1");
            user.type("c");
            user.press(Qt::Key_Right);
            user.press(Qt::Key_Right, Qt::ShiftModifier);
            user.type("4");
            QCOMPARE(columnOf(study.report("labels"), "quote"),
                     QStringList({"These are", "are the"}));

            user.type("cw");
            user.type("A slow start.");
            user.click("accept");
            VERIFY_HAS(user.text(), "Memo by Ana");
            QCOMPARE(study.report("memos").first()["quote"], "These");
            user.document().undoStack().undo();
            QVERIFY(study.report("memos").isEmpty());

            user.press(Qt::Key_Escape);
            user.type("1");
            user.type("+");
            user.type("Sighing");
            user.choose("variable", "client");
            user.click("accept");
            user.type("8");
            QCOMPARE(where(study.report("labels"), {{"turn", 2}, {"value", "sighing"}}).size(), 1);
            QCOMPARE(user.document().desk().unit().turn, 3);
            user.document().undoStack().undo();
            QCOMPARE(user.document().desk().unit().turn, 2);
            user.settle();
            user.press(Qt::Key_Down);
            user.press(Qt::Key_Down);
        }
        QCOMPARE(Driver(study.study()).document().desk().unit().turn, 4);
    }

    void codesOfOnesOwnAreExportedUnderTheirNames()
    {
        Scratch study;
        study.import({study.write("sessions.csv", sessionsTable(1, 6))});
        Driver user(study.study());
        user.document().desk().setRater("Ana");
        user.open("conversations");
        user.click("codeConversation");
        user.chooseNamed("codebook", "Codes of your own");
        user.fill("codeNames", "Calm, Tense, -2, 2");
        user.click("accept");
        QTRY_COMPARE(user.page(), "label");

        const auto renameFirstCode = [&](const QString& name) {
            emit user.document().viewRequested({.view = "agreement",
                                                .filter = {.round = "Round 2"},
                                                .selection = {{"tab", "codebook"}}});
            user.settle();
            user.fill("codeName", name);
        };
        renameFirstCode("Sadness");
        user.fill("variableName", "Feeling");
        user.open("label");
        user.type("1");
        user.type("3");
        // A label holds the id from here on.
        renameFirstCode("Grief");
        VERIFY_HAS(user.text(), "Exported tables call it “sadness”.");

        const Rows labels = study.report("labels", {.round = "Round 2"});
        QCOMPARE(labels.size(), 2);
        QCOMPARE(
            where(labels, {{"variable", "feeling"}, {"value", "sadness"}, {"value_name", "Grief"}})
                .size(),
            1);
        QCOMPARE(where(labels, {{"value", "-2"}}).size(), 1);

        user.click("replaceId");
        QCOMPARE(where(study.report("final", {.round = "Round 2"}), {{"value", "grief"}}).size(),
                 1);
    }

    void practiceShowsTheKeyTurnByTurn()
    {
        Scratch study;
        study.import({study.write("sessions.csv", sessionsTable(1, 2))});
        QCOMPARE(runCli({"sample", study.study(), "--round", "Try", "--sequential", "--codebook",
                         "helping", "--only", "helper=Helper", "--only", "client=Client",
                         "--practice", "Lead"})
                     .code,
                 0);
        codeTurn(study.db(), "Try", "Lead", 1, 1,
                 {{"helper", "open_question"}, {"note", "It invites a story."}});
        codeTurn(study.db(), "Try", "Lead", 1, 2, {{"client", "exploring"}});
        QCOMPARE(runCli({"packet", study.study(), "--round", "Try", "--raters", "Ana", "--out",
                         study.path("out")})
                     .code,
                 0);
        Driver rater(study.path("out/Ana.undertone"));
        rater.type("1");
        QVERIFY(!rater.text().contains("invites a story"));
        rater.press(Qt::Key_Return);
        VERIFY_HAS(rater.text(), "It invites a story.");
        rater.press(Qt::Key_Return);
        rater.type("1");
        rater.press(Qt::Key_Return);
        rater.press(Qt::Key_Return);
        VERIFY_HAS(rater.notice(), "You scored 50%");
    }

    void withoutItsRecordingTheDeskSaysSoAndCodingGoesOn()
    {
        Scratch study;
        study.write("talk.wav", toneOf(1));
        study.import({study.write("talk.csv", sessionsTable(1, 2))});
        QCOMPARE(runCli({"packet", study.study(), "--raters", "Ana", "--sequential", "--sound",
                         "--codebook", "valence_arousal", "--out", study.path("out")})
                     .code,
                 0);
        Driver rater(study.path("out/Ana.undertone"));
        VERIFY_HAS(rater.text(), "The recording is not at");
        rater.type("11");
        QCOMPARE(rater.document().desk().unit().turn, 2);
    }

    void aWaveformHasAPeakForEachStep()
    {
        Scratch study;
        Waveform waveform;
        QList<float> peaks;
        connect(&waveform, &Waveform::changed, this,
                [&](const QList<float>& read) { peaks = read; });
        waveform.read(study.write("tone.wav", toneOf(2)));
        QTRY_VERIFY_WITH_TIMEOUT(!peaks.isEmpty(), 60'000);
        QCOMPARE(peaks.size(), 2000 / Waveform::stepMs);
        VERIFY_NEAR(peaks.at(50), 16'000.0 / 32'768, 0.02);
    }

    void theStarterStudyShowsAMaskAsAGap()
    {
        Scratch folder;
        createStudy(folder.path("starter.undertone"), StudyContents::Starter);
        Driver user(folder.path("starter.undertone"));
        emit user.document().viewRequested({.view = "transcripts"});
        user.settle();
        VERIFY_HAS(user.text(), "3 conversations with 110 turns");
        QCOMPARE(user.find<Picker>("curve").currentText(), "Shown and felt, model-labelled");
        const Rows points =
            where(rowsOf(user.find<TimelineFigure>().table()), {{"speaker", "Client"}});
        QCOMPARE(points.size(), 36);
    }
};

UNDERTONE_TEST(TestCoding)

} // namespace undertone

#include "tst_coding.moc"
