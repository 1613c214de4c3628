#include "domain/tasks/answerparser.h"
#include "domain/text.h"
#include "faults/faultfiles.h"

namespace undertone {

/// Files that are easy to read wrongly without noticing, each with its right value.
class TestMisreadings : public QObject
{
    Q_OBJECT

    static QJsonObject inspectLog(const QString& run, const QStringList& ids)
    {
        QJsonArray samples;
        for (const QString& id : ids)
            samples << QJsonObject{{"id", id},
                                   {"epoch", 1},
                                   {"input", "How does Mo feel?"},
                                   {"choices", QJsonArray{"Proud", "Hurt"}},
                                   {"target", "B"},
                                   {"output", QJsonObject{{"completion", "ANSWER: B"}}}};
        return {
            {"status", "success"},
            {"eval", QJsonObject{{"task", "t"}, {"task_id", "i"}, {"model", "m"}, {"run_id", run}}},
            {"samples", samples}};
    }

private slots:
    void gradesKeepTheirScaleAndAreNeverPooledWithAccuracy()
    {
        Scratch study;
        study.import({faultFile("inspect-1-to-5-scores.json")});
        QCOMPARE(columnOf(study.report("responses"), "score"),
                 QStringList({"1", "5", "4", "1", "3"}));
        study.import({faultFile("inspect-same-ids")});
        for (const Filter& filter : {Filter(), Filter{.pool = {"sets", "languages"}}}) {
            QStringList scores = columnOf(study.report("scores", filter), "score");
            scores.sort();
            QCOMPARE(scores, QStringList({"2.8", "50"}));
        }
    }

    void anIdNamesAnItemOnlyTogetherWithItsContent()
    {
        Scratch study;
        study.import({faultFile("inspect-same-ids")});
        QCOMPARE(study.report("items").size(), 4);
        QCOMPARE(where(study.report("scores"), {{"n", 4}, {"score", 50}}).size(), 1);
    }

    void everyResponseCountsAndOnlyTheSameFileAgainChangesNothing()
    {
        Scratch study;
        const QString first =
            study.write("a.json", jsonText(inspectLog("one", {"q", "q"})).toUtf8());
        study.import({first, study.write("b.json", jsonText(inspectLog("two", {"q"})).toUtf8())});
        QCOMPARE(study.report("responses").size(), 3);

        study.import({faultFile("qualtrics/quiz.csv")});
        const QString table = study.write("monday.csv", "item,model,answer\nq0,n,B\n");
        study.import({table, study.write("tuesday.csv", "item,model,answer\nq0,n,B\nq1,n,A\n")});
        QCOMPARE(where(study.report("responses"), {{"model", "n"}}).size(), 3);

        const QStringList before = study.dump();
        study.import({first, table, study.write("copy of monday.csv", readBytes(table))});
        QCOMPARE(study.dump(), before);
    }

    void aFileOfTheSameNameReplacesNothingUnlessAsked()
    {
        Scratch study;
        const QString second = study.write("south/cases.csv", "id,text\n1,He left early.\n");
        study.import({study.write("north/cases.csv", "id,text\n1,She stayed late.\n")});
        study.import({second});
        QCOMPARE(columnOf(study.report("items"), "text"),
                 QStringList({"She stayed late.", "He left early."}));

        study.import({study.write("new.csv", "id,text\n1,She stayed on.\n")},
                     {.set = "cases", .replace = true});
        QCOMPARE(where(study.report("items"), {{"set", "cases"}, {"id", "1"}}).value(0)["text"],
                 "She stayed on.");
    }

    void missingMarkersAndFullWidthDigitsAreNoCodes()
    {
        for (const char* name : {"missing-markers.csv", "full-width-digits.csv"}) {
            Scratch study;
            study.import({faultFile(name)});
            QCOMPARE(alphaOf(study), 1);
        }
        Scratch words;
        words.import({words.write("w.csv", "item,rater 1,rater 2\n1,none,none\n2,joy,joy\n")});
        QCOMPARE(inLabels(words, "value"), QStringList({"joy", "none"}));
    }

    void ordinalWordsTakeAKnownOrderOrGiveNoFigure()
    {
        Scratch known;
        known.import({faultFile("ordinal-words.csv")});
        VERIFY_NEAR(alphaOf(known, {.level = "ordinal"}), 0.725, 0.0005);

        Scratch unknown;
        unknown.import({unknown.write(
            "u.csv",
            "item,rater 1,rater 2\n1,ember,flame\n2,blaze,blaze\n3,flame,blaze\n4,ember,ember\n")});
        const QJsonObject row = coefficient(unknown, "krippendorff_alpha", {.level = "ordinal"});
        QVERIFY(row["value"].isNull());
        VERIFY_HAS(row["reason"].toString(), "order");
        Scratch numbers;
        numbers.import(
            {numbers.write("n.csv", "item,rater 1,rater 2\n1,1,2\n2,3,3\n3,2,3\n4,1,1\n")});
        QCOMPARE(alphaOf(unknown, {.level = "ordinal", .order = {"ember", "flame", "blaze"}}),
                 alphaOf(numbers, {.level = "ordinal"}));
    }

    void aTableAsToolsSaveItGivesTheSameAsTheCleanOne_data()
    {
        QTest::addColumn<QByteArray>("table");
        QTest::newRow("a second header")
            << QByteArray("item,text,rater 1,rater 2\nItem,Text,Rater 1,Rater 2\na,\"\"\"No, she "
                          "said.\",joy,fear\nb,He left the room.,fear,fear\n");
        QTest::newRow("R's row names")
            << QByteArray("item\ttext\trater 1\trater 2\n1\ta\t\"\"\"No, she "
                          "said.\"\tjoy\tfear\n2\tb\tHe left the room.\tfear\tfear\n");
        QTest::newRow("a Markdown block")
            << QByteArray("```csv\nitem,text,rater 1,rater 2\na,\"\"\"No, she "
                          "said.\",joy,fear\nb,He left the room.,fear,fear\n```\n");
        QTest::newRow("bare quotes")
            << QByteArray("item\ttext\trater 1\trater 2\na\t\"No, she said.\tjoy\tfear\nb\tHe left "
                          "the room.\tfear\tfear\n");
    }

    void aTableAsToolsSaveItGivesTheSameAsTheCleanOne()
    {
        QFETCH(const QByteArray, table);
        Scratch study;
        QCOMPARE(study.import({study.write("t.csv", table)}).problems, QStringList());
        const Rows labels = study.report("labels");
        QCOMPARE(labels.size(), 4);
        QCOMPARE(where(labels, {{"item", "a"},
                                {"text", "\"No, she said."},
                                {"rater", "rater 1"},
                                {"value", "joy"}})
                     .size(),
                 1);
        QCOMPARE(where(labels, {{"item", "b"}, {"value", "fear"}}).size(), 2);
    }

    void aHeaderWithMergedCellsNamesRatersAndVariables()
    {
        Scratch study;
        study.import({study.write(
            "t.csv",
            "id,Rater 1,,Rater 2,\n,valence,arousal,valence,arousal\na,1,2,1,3\nb,4,5,5E+00,5\n")});
        QCOMPARE(inLabels(study, "rater"), QStringList({"Rater 1", "Rater 2"}));
        QCOMPARE(columnOf(study.report("labels", {.variable = "valence", .raters = {"Rater 2"}}),
                          "value"),
                 QStringList({"1", "5"}));
    }

    void aSlipAmongRatingsIsReported()
    {
        Scratch study;
        const ImportSummary summary = study.import({study.write(
            "t.csv", "id,rater,valence\na,A,1\na,B,2\nb,A,about 3\nb,B,4\nc,A,#DIV/0!\n")});
        QCOMPARE(summary.problems.size(), 2);
        QCOMPARE(coefficient(study, "krippendorff_alpha")["level"], "interval");
    }

    void turnsWithTheSameTextStayApart()
    {
        Scratch study;
        study.import({faultFile("repeated-utterance-labels.csv")});
        QCOMPARE(coefficient(study, "krippendorff_alpha")["units"], 5);
        VERIFY_NEAR(alphaOf(study), 0.129, 0.0005);
    }

    void turnNumbersThatStartAgainShuffleNothing()
    {
        const QString table = "Family ID,Turn,Speaker,Utterance\n"
                              "F03,1,Parent,You were late\nF03,2,Teen,The bus broke down\n"
                              "F04,1,Parent,Is that yours\nF04,2,Teen,I painted it\n";
        for (const bool namesFamilies : {true, false}) {
            Scratch study;
            study.import({study.write(
                "talks.csv",
                namesFamilies
                    ? table.toUtf8()
                    : QString(table).remove("Family ID,").remove("F03,").remove("F04,").toUtf8())});
            QCOMPARE(study.report("transcripts").size(), namesFamilies ? 2 : 1);
            QStringList said;
            for (const auto& turn : study.report("turns"))
                said << turn["text"].toString();
            QCOMPARE(said, QStringList({"You were late", "The bus broke down", "Is that yours",
                                        "I painted it"}));
        }
    }

    void aTableOfCouplesHoldsConversations()
    {
        Scratch study;
        study.import({study.write("couples.csv",
                                  "Dyad,Turn No,Partner,Utterance\n"
                                  "D01,1,Wife,You forgot again\nD01,2,Husband,I was at "
                                  "work\nD02,1,Husband,Shall we go\nD02,2,Wife,In a minute\n")});
        QCOMPARE(study.report("transcripts").size(), 2);
        QCOMPARE(where(study.report("turns"), {{"speaker", "Wife"}}).size(), 2);
    }

    void furtherColumnsAreKept()
    {
        Scratch study;
        study.import({faultFile("extra-label-columns.csv")});
        QCOMPARE(inLabels(study, "variable"), QStringList({"code", "comment", "intensity"}));
        QVERIFY(inLabels(study, "value").contains("ZZCOMMENT"));
        VERIFY_HAS(jsonText(study.report("items").value(0)), "north");
    }

    void aNoteOfSeveralLinesIsOneValue()
    {
        Scratch study;
        study.import({faultFile("note-with-newline.csv")});
        QCOMPARE(columnOf(study.report("labels"), "value"), QStringList{"first line\nsecond line"});
    }

    void longIdsStayExact()
    {
        Scratch study;
        study.import({faultFile("long-ids.jsonl")});
        QCOMPARE(columnOf(study.report("items"), "id"),
                 QStringList({"1294030472427835393", "1294030472427835395"}));
    }

    void labelStudioOnTwoLaptopsGivesTwoRaters()
    {
        Scratch study;
        study.import({faultFile("label-studio-own-laptops")});
        QCOMPARE(inLabels(study, "rater"), QStringList({"ana", "bo"}));
        VERIFY_NEAR(coefficient(study, "percent_agreement")["value"].toDouble(), 2.0 / 3, 1e-12);
    }

    void labelStudiosSpansKeepTheirPlaces()
    {
        Scratch study;
        study.import({faultFile("label-studio-export.csv")});
        QCOMPARE(columnOf(study.report("labels"), "quote"),
                 QStringList({"folded", "twice", "folded"}));
        QCOMPARE(inLabels(study, "rater").size(), 2);

        // Label Studio counts a line's end as one character, whatever the file has.
        for (const QByteArray& end : {QByteArray("\n"), QByteArray("\r\n")}) {
            Scratch lines;
            lines.import({lines.write(
                "l.csv",
                QByteArray(
                    R"(annotator,id,label,text~1,7,"[{""start"": 10, ""end"": 14, ""text"": ""wept"", ""labels"": [""cue""]}]","She~sat.~ wept on."~)")
                    .replace('~', end))});
            QCOMPARE(inLabels(lines, "quote"), QStringList{"wept"});
        }
    }

    void labelStudiosLaterAnnotationWins()
    {
        Scratch study;
        study.import({faultFile("label-studio-second-annotation.json")});
        QCOMPARE(columnOf(study.report("labels"), "value"), QStringList{"sad"});
    }

    void labelStudiosTextIsTheOneThatWasLabelled()
    {
        Scratch study;
        study.import({study.write(
            "tasks.json",
            R"([{"id": 1, "data": {"text": "The guide for raters.", "reply": "She looked away."},
            "annotations": [{"completed_by": 1, "result": [{"from_name": "emotion", "to_name": "reply", "type": "choices", "value": {"choices": ["sad"]}}]}]}])")});
        QCOMPARE(inLabels(study, "text"), QStringList{"She looked away."});
    }

    void answersInTagsAreRead()
    {
        const QList<QByteArray> lines = readBytes(faultFile("replies.jsonl")).trimmed().split('\n');
        QCOMPARE(lines.size(), 6);
        for (const QByteArray& line : lines) {
            const QJsonValue sample = jsonValue(QString::fromUtf8(line));
            QCOMPARE(optionLetter(parseAnswer(sample["reply"].toString(),
                                              sample["options"].toVariant().toStringList())
                                      .value_or(25)),
                     sample["answer"].toString());
        }
        Scratch study;
        VERIFY_HAS(study.import({faultFile("tagged-answers.csv")}).problems.join(' '),
                   "need their items");
        study.import({faultFile("qualtrics/quiz.csv"), faultFile("tagged-answers.csv")});
        QCOMPARE(columnOf(study.report("responses"), "answer"), QStringList({"B", "B"}));
    }
};

UNDERTONE_TEST(TestMisreadings)

} // namespace undertone

#include "tst_misreadings.moc"
