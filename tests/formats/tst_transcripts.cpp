#include "domain/text.h"
#include "faults/faultfiles.h"
#include "formats/io/zipfile.h"
#include "formats/transcripts/chatjson.h"
#include "jobs/labelling/publish.h"
#include "store/conversations.h"
#include "store/conversationsearch.h"
#include "support/scratch.h"
#include "support/testing.h"

#include <QTest>

namespace undertone {

class TestTranscripts : public QObject
{
    Q_OBJECT

    /// Each turn as "speaker: text", with its times if it has any.
    static QStringList turnsIn(Scratch& study, const Filter& filter = {})
    {
        QStringList turns;
        for (const QJsonObject& row : study.report("turns", filter))
            turns << row["speaker"].toString() + ": " + row["text"].toString()
                         + (row["start"].isNull() ? QString()
                                                  : QString(" @" + jsonText(row["start"])))
                         + (row["end"].isNull() ? QString() : QString('-' + jsonText(row["end"])));
        return turns;
    }

    static QList<Conversation> withoutRows(Scratch& study)
    {
        QList<Conversation> all;
        for (const ConversationRow& row : conversationRows(study.db(), {})) {
            Conversation& conversation = all.emplace_back(loadConversation(study.db(), row.row));
            conversation.row = 0;
            for (Turn& turn : conversation.turns)
                turn.row = 0;
        }
        return all;
    }

private slots:
    void aQuotedWordDoesNotChangeTheLanguage()
    {
        Scratch study;
        study.import(
            {study.write("quoted.txt",
                         "Ana: What did your mother call that feeling?\nBo: She called it 委屈, "
                         "and then she left the room.\nAna: Go on.\n"),
             study.write(
                 "mixed.txt",
                 "小王：这个 deadline 让我很焦虑。\n小李：跟 manager 说了吗？\n小王：还没有。\n")});
        QStringList languages = columnOf(study.report("transcripts"), "language");
        languages.sort();
        QCOMPARE(languages, QStringList({"en", "zh"}));
    }

    void whatTranscribingProgramsWriteIsRead_data()
    {
        QTest::addColumn<QString>("contents");
        QTest::addColumn<QString>("turns");
        QTest::newRow("devices.vtt") << "WEBVTT\n\n00:01.000 --> 00:02.000\nAna Lee: "
                                        "Ready?\n\n00:02.000 --> 00:03.000\nmo's tablet: Yes.\n"
                                     << "Ana Lee: Ready? @1-2|mo's tablet: Yes. @2-3";
        QTest::newRow("rolling.vtt")
            << "WEBVTT\n\n00:00.000 --> 00:02.000\n \nso<00:00:01.000><c> then</c>\n\n00:02.000 "
               "--> 00:02.010\nso then\n \n\n00:02.010 --> 00:04.000\nso then\nwe<00:00:03.000><c> "
               "left</c>\n"
            << "Speaker: so then @0-2|Speaker: we left @2.01-4";
        QTest::newRow("bracketed.txt") << "Speaker 1 [00:10:05] Well?\nS01: [01:02:03] Hard.\n"
                                       << "Speaker 1: Well? @605|S01: Hard. @3723";
        QTest::newRow("inline.txt") << "说话人1 00:00 你好吗？\n说话人2 00:39 还行。\n"
                                    << "说话人1: 你好吗？ @0|说话人2: 还行。 @39";
        QTest::newRow("time-then-name.txt") << "00:00:01 Speaker 1\nWell?\n00:00:04 Speaker "
                                               "2\nHard.\nTranscribed by https://example.org\n"
                                            << "Speaker 1: Well? @1|Speaker 2: Hard. @4";
        QTest::newRow("name-then-times.txt")
            << "SPEAKER_00\n[00:00:02] - Well?\n\nSPEAKER_01\n[00:00:06] - Hard.\n"
            << "SPEAKER_00: Well? @2|SPEAKER_01: Hard. @6";
        QTest::newRow("nameless.txt") << "[00:00:07.500 --> 00:00:09.000]  So we "
                                         "left.\n[00:00:09.000 --> 00:00:11.000]  It rained.\n"
                                      << "Speaker: So we left. @7.5-9|Speaker: It rained. @9-11";
        QTest::newRow("utterances.txt") << "Ses09F_x01_F000 [006.2500-008.0000]: "
                                           "Well?\nSes09F_x01_M000 [009.0000-010.5000]: Hard.\n"
                                        << "F: Well? @6.25-8|M: Hard. @9-10.5";
        QTest::newRow("unpadded.txt")
            << "0:0:0.0 --> 0:0:1.250\nAna Lee\nWell?\n0:0:2.90 --> 0:0:4.5\nBo Ek\nHard.\n"
            << "Ana Lee: Well? @0-1.25|Bo Ek: Hard. @2.09-4.005";
        QTest::newRow("header.txt")
            << "访谈时间：五月\n受访者：张某\n\n访谈者：怎么样？\n受访者：不好。\n我妈说：别想了。"
               "\n访谈者：然后呢？\n"
            << "访谈者: 怎么样？|受访者: 不好。\n我妈说：别想了。|访谈者: 然后呢？";
        QTest::newRow("milliseconds.tsv")
            << "start\tend\ttext\n0\t2500\tSo we left.\n2500\t4000\tIt rained.\n"
            << "Speaker: So we left. @0-2.5|Speaker: It rained. @2.5-4";
    }

    void whatTranscribingProgramsWriteIsRead()
    {
        QFETCH(const QString, contents);
        QFETCH(const QString, turns);
        Scratch study;
        QCOMPARE(study.import({study.write(QTest::currentDataTag(), contents.toUtf8())}).problems,
                 QStringList());
        QCOMPARE(turnsIn(study).join('|'), turns);
    }

    void aBadTimeOrAStrayQuoteIsReportedWithItsLine()
    {
        Scratch study;
        const QStringList problems =
            study
                .import({study.write("turns.csv", "conversation,speaker,start,text\nc,Ana,about "
                                                  "3,Well?\nc,Bo,5,Hard.\nc,Ana,7,\"Why\nc,Bo,9,He "
                                                  "is 6 foot 2\"\nc,Ana,11,I see.\n")})
                .problems;
        QCOMPARE(problems.size(), 2);
        VERIFY_HAS(problems.first(), "line 2: “about 3” is not a time");
        VERIFY_HAS(problems.last(), "line 4: A quotation mark");
    }

    void aFileComesInAsItsTurns_data()
    {
        QTest::addColumn<QStringList>("turns");
        const auto sleepless = [](const char* file, const QString& first, const QString& second) {
            QTest::newRow(file) << QStringList{first + ": I cannot sleep.",
                                               second + ": Since when?"};
        };
        sleepless("chat.txt", "user", "agent");
        sleepless("chat-array.json", "user", "assistant");
        sleepless("chat-client-counselor.jsonl", "client", "counselor");
        sleepless("chat-seeker-supporter.json", "seeker", "supporter");
        sleepless("chat-table.csv", "Ana", "Bo");
        sleepless("label-studio-chat.json", "user", "assistant");
        QTest::newRow("chat.vtt") << QStringList{"Client: I cannot sleep. @1-3",
                                                 "Counsellor: Since when? @3-5"};
        QTest::newRow("claude-conversations.json")
            << QStringList{"human: I cannot sleep. @0", "assistant: Since when? @4"};
        QTest::newRow("chatgpt-conversations.json") << QStringList{
            "user: I cannot sleep. @0", "assistant: Since when? @10", "user: Since the move. @40"};
        QTest::newRow("chat-value-parts.jsonl")
            << QStringList{"user: I am sad.", "assistant: I hear you.", "user: I am tired.",
                           "assistant: Rest a while."};
        QTest::newRow("chat-with-tools.jsonl")
            << QStringList{"user: Is the clinic open? I cannot wait.",
                           "assistant: It opens at nine. What is worrying you?"};
        QTest::newRow("interview-teams.vtt")
            << QStringList{"Lee, Robin (Clinic): How did the week go for the two of you? @3.12-5.9",
                           "P04: Fine. We were both busy. @6.2-8.4",
                           "P05: You were busy. I was at home & waiting. As usual. @7.9-11.5"};
        QTest::newRow("repeated-utterance-items.csv") << QStringList{
            "Ana: You sold the bike.", "Bo: Really?", "Cy: We are moving in May.", "Di: Really?"};
        QTest::newRow("label-studio-dialogue.json")
            << QStringList{"Ana: How are you?", "Bo: Fine, I suppose."};
    }

    void aFileComesInAsItsTurns()
    {
        QFETCH(const QStringList, turns);
        Scratch study;
        const QString path = faultFile(QTest::currentDataTag());
        QCOMPARE(study.import({path}).problems, QStringList());
        QCOMPARE(turnsIn(study), turns);
        QVERIFY(study.report("responses").isEmpty() && study.report("items").isEmpty());
        const qsizetype labels = study.report("labels").size();
        QCOMPARE(study.import({path}).total(&ImportSummary::File::conversations), 0);
        QCOMPARE(turnsIn(study), turns);
        QCOMPARE(study.report("labels").size(), labels);
    }

    void otherToolsShapesAreRead_data()
    {
        QTest::addColumn<QByteArray>("contents");
        QTest::addColumn<QStringList>("turns");
        const auto row = [](const char* name, const QByteArray& contents,
                            const QStringList& turns) { QTest::newRow(name) << contents << turns; };
        const QStringList timed{"Ana: Hello. @3", "Bo: Hi. @65"};
        row("time-first.txt", "[00:00:03] Ana: Hello.\n[00:01:05] Bo: Hi.\n", timed);
        row("time-after.txt", "Ana (00:03): Hello.\nBo (01:05):\nHi.\n", timed);
        row("own-line.txt", "Ana  0:03\nHello.\n\nBo  1:05\nHi.\n", timed);
        row("three-lines.txt", "0:0:3.0 --> 0:0:4.0\nAna\nHello.\n\n0:1:5.0 --> 0:1:6.0\nBo\nHi.\n",
            {"Ana: Hello. @3-4", "Bo: Hi. @65-66"});
        row("header.txt",
            "Grief study\nDate: 3 May\nInterviewer: Dr Lee\n\nI: How are you?\nP: Fine.\nNote: she "
            "looks away\n",
            {"I: How are you?", "P: Fine.\nNote: she looks away"});
        row("chinese.txt", "访谈者：最近怎么样？\n小王：还行。\n",
            {"访谈者: 最近怎么样？", "小王: 还行。"});
        row("headings.txt",
            "user: Help?\n\nassistant: Try these.\n\nSleep: go to bed early.\n\nuser: No.\n",
            {"user: Help?", "assistant: Try these.\n\nSleep: go to bed early.", "user: No."});
        row("unnamed.srt",
            "1\r\n00:00:01,000 --> 00:00:02,000\r\n<i>One.</i>\r\n\r\n2\r\n00:00:02,000 --> "
            "00:00:03,000\r\nTwo.\r\n",
            {"Speaker: One. @1-2", "Speaker: Two. @2-3"});
        row("diarised.json",
            R"({"segments":[{"start":0,"end":1,"text":" A.","speaker":"S0"},{"start":1,"end":2.5,"text":" B.","speaker":"S0"},{"start":3,"end":4,"text":" C.","speaker":"S1"}]})",
            {"S0: A. B. @0-2.5", "S1: C. @3-4"});
        row("whisper-cpp.json",
            R"({"transcription":[{"offsets":{"from":500,"to":2000},"text":" A."}]})",
            {"Speaker: A. @0.5-2"});
        row("sharegpt.json",
            R"([{"conversations":[{"from":"gpt","value":"Hi."},{"from":"human","value":"Hm."}]}])",
            {"gpt: Hi.", "human: Hm."});
        row("short.TextGrid",
            "File type = \"ooTextFile\"\nObject class = "
            "\"TextGrid\"\n0\n9\n<exists>\n1\n\"IntervalTier\"\n\"Ana\"\n0\n9\n2\n0\n1.5\n\"She "
            "said \"\"2\"\".\"\n1.5\n9\n\"\"\n",
            {"Ana: She said \"2\". @0-1.5"});
        row("shuffled.csv", "session,turn,speaker,text\na,10,Bo,Later.\na,2,Ana,First.\n",
            {"Ana: First.", "Bo: Later."});
        row("repeats.csv", "speaker,text\nAna,Okay.\nAna,Okay.\n", {"Ana: Okay.", "Ana: Okay."});
    }

    void otherToolsShapesAreRead()
    {
        QFETCH(const QByteArray, contents);
        QFETCH(const QStringList, turns);
        Scratch study;
        QCOMPARE(study.import({study.write(QTest::currentDataTag(), contents)}).problems,
                 QStringList());
        QCOMPARE(turnsIn(study), turns);
    }

    void aWordFileMayNameItsSpeakersInHeadings()
    {
        QByteArray body;
        for (const QString line : {"Session one", "#Therapist", "How was the week?", "#Ana",
                                   "Long.", "And loud.", "#Therapist", "Loud how?"})
            body +=
                QString(
                    "<w:p><w:pPr><w:pStyle w:val=\"%1\"/></w:pPr><w:r><w:t>%2</w:t></w:r></w:p>")
                    .arg(line.startsWith('#') ? "Heading1" : "Normal", QString(line).remove('#'))
                    .toUtf8();
        Scratch study;
        study.import(
            {study.write("session.docx",
                         zipOf({{"word/document.xml", "<w:document xmlns:w=\"urn:made-up\"><w:body>"
                                                          + body + "</w:body></w:document>"}}))});
        QCOMPARE(turnsIn(study), QStringList({"Therapist: How was the week?",
                                              "Ana: Long.\nAnd loud.", "Therapist: Loud how?"}));
    }

    void aFolderOfInterviewsIsOneSet()
    {
        Scratch study;
        for (const QString name : {"interview.txt", "interview.docx", "interview-zoom.vtt"})
            study.write("wave 1/" + name, readBytes(faultFile(name)));
        study.write("wave 1/README.txt", "These were recorded in May.\nNote: two are missing.\n");
        study.import({study.path("wave 1")}, {.speakerNames = {{"Dr Lee", "Interviewer"}}});
        QCOMPARE(
            study.report("sets"),
            Rows(
                {{{"set", "wave 1"}, {"kind", "conversation"}, {"language", "en"}, {"items", 3}}}));
        QCOMPARE(columnOf(study.report("transcripts"), "turns"), QStringList({"4", "6", "8"}));
        QVERIFY(!study.report("transcripts").at(1)["title"].isNull());
        QCOMPARE(turnsIn(study, {.speaker = "Interviewer"}).size(), 9);
    }

    void labelsInAFileBecomeLabelsOfItsTurns()
    {
        Scratch study;
        for (const char* name :
             {"chat-seeker-supporter.json", "chat-table.csv", "label-studio-dialogue.json"})
            study.import({faultFile(name)});
        const Rows labels = study.report("labels");
        QCOMPARE(columnOf(labels, "value"), QStringList({"Question", "sadness", "neutral", "sad"}));
        QCOMPARE(columnOf(labels, "speaker").first(3), QStringList({"supporter", "Ana", "Bo"}));
        QVERIFY(labels.last()["turn"].isNull());
        QCOMPARE(turnsIn(study, {.where = {"Emotion=neutral"}}), QStringList{"Bo: Since when?"});
    }

    void whatIsNotSpokenIsKept()
    {
        Scratch study;
        study.import({faultFile("chat-with-tools.jsonl")});
        QStringList kinds;
        for (const Turn& turn : withoutRows(study).value(0).turns)
            kinds << keyOf(turn.kind);
        QCOMPARE(kinds.join(' '), "instruction speech tool_call tool_result speech");
    }

    void chatsThatShareAnIdAreAllKept()
    {
        Scratch study;
        study.import({study.write(
            "c.jsonl", R"({"id":"a","messages":[{"role":"assistant","content":"Hello."}]})"
                       "\n"
                       R"({"id":"a","messages":[{"role":"user","content":"Bye."}]})")});
        QCOMPARE(turnsIn(study), QStringList({"assistant: Hello.", "user: Bye."}));
        QCOMPARE(QSet<QString>({study.report("turns").first()["conversation"].toString(),
                                study.report("turns").last()["conversation"].toString()})
                     .size(),
                 2);
    }

    void aConversationComesBackTheSameFromEveryExport()
    {
        QRandomGenerator random = seededBy({"round trip"});
        const QStringList pieces{
            "Okay.",      "=1+1",     "- well", "a, \"b\"", "two\n\nlines", "<v x> &amp; -->",
            "🙂我没事。", "Note: no", "007",    "n/a",      "'quoted"};
        for (int trial = 0; trial < 8; ++trial) {
            Conversation made{.set = "s",
                              .id = "c 1",
                              .title = "A title",
                              .language = "en",
                              .fields = {{"site", "north"}}};
            for (qint64 turn = 0; turn < 12; ++turn) {
                Turn& added = made.addTurn(QStringList{"Lee, R. (Clinic)", "P<4>", "小王"}.at(
                                               turn < 3 ? turn : random.bounded(3)),
                                           pieces.at(random.bounded(pieces.size())));
                added.startMs = 1000 * turn + random.bounded(900);
                added.endMs = *added.startMs + 1 + random.bounded(2000);
                added.fields = {{"take", QString::number(turn)}};
            }
            made.speakers[1].kind = Speaker::Kind::Model;
            made.speakers[2].fields = {{"age", "41"}};
            Scratch first;
            first.import({first.write("in.jsonl", chatJsonOf(made))});
            for (const QString suffix : {"jsonl", "csv", "xlsx", "vtt"}) {
                Scratch second;
                QCOMPARE(
                    exportReport(first.db(), "conversations", {}, second.path("out." + suffix)),
                    12);
                QCOMPARE(second.import({second.path("out." + suffix)}).problems, QStringList());
                QCOMPARE(turnsIn(second), turnsIn(first));
                QVERIFY2(suffix == "vtt" || withoutRows(second) == withoutRows(first),
                         qPrintable(suffix));
            }
        }
    }

    void aDamagedFileNamesItsPlace()
    {
        Scratch study;
        VERIFY_HAS(
            study
                .import({study.write(
                    "a.vtt", "WEBVTT\n\n00:01.000 --> 00:02.000\nOne.\n\n00:02 -> 00:03\nTwo.\n")})
                .problems.join(' '),
            "a.vtt, line 6");
        VERIFY_HAS(
            study.import({study.write("a.eaf", "<ANNOTATION_DOCUMENT>\n<TIER")}).problems.join(' '),
            "a.eaf, line 2");
        VERIFY_HAS(study
                       .import({study.write(
                           "a.TextGrid",
                           "File type = \"ooTextFile\"\nObject class = \"TextGrid\"\n0\n9\n1\n")})
                       .problems.join(' '),
                   "cut off");
    }

    void publicTranscriptsComeInWhole()
    {
        if (referencePath("annomi").isEmpty())
            QSKIP("UNDERTONE_REFERENCE_DATA is not set");
        Scratch study;
        study.import({referencePath("annomi/AnnoMI-full.csv")}, {.set = "annomi"});
        study.import({referencePath("meld/dev_sent_emo.csv")}, {.set = "meld"});
        study.import({referencePath("transcripts")});
        QCOMPARE(columnOf(study.report("sets"), "items"), QStringList({"133", "114", "6"}));
        QCOMPARE(study.report("turns", {.sets = {"annomi"}}).size(), 9699);
        QCOMPARE(study.report("turns", {.sets = {"meld"}}).size(), 1109);
        VERIFY_HAS(turnsIn(study, {.sets = {"meld"}}).at(1), "Monica: What? @1261.927-1263.261");
        QCOMPARE(
            columnOf(study.report("transcripts", {.sets = {"transcripts"}}), "turns").join(' '),
            "399 4 4 5 4 9");
        for (const QJsonObject& expected :
             readTable(referencePath("../expected/annomi-agreement.csv"))) {
            const Filter filter{.variable = expected["variable"].toString(), .round = "annomi"};
            const QJsonObject alpha =
                where(study.report("agreement", filter), {{"statistic", "krippendorff_alpha"}})
                    .value(0);
            VERIFY_NEAR(alpha["value"].toDouble(), expected["alpha_nominal"].toString().toDouble(),
                        1e-6);
            QCOMPARE(alpha["units"].toInt(), expected["units_with_two_or_more"].toString().toInt());
            QCOMPARE(study.report("labels", filter).size(), expected["labels"].toString().toInt());
        }
    }
};

UNDERTONE_TEST(TestTranscripts)

} // namespace undertone

#include "tst_transcripts.moc"
