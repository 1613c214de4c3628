#include "faults/faultfiles.h"
#include "store/labelling/codebooks.h"
#include "support/driver.h"

#include <QProcess>
#include <QRegularExpression>

namespace undertone {

/// The shapes in which people keep labels, items and results.
class TestTableShapes : public QObject
{
    Q_OBJECT

private slots:
    void anImportedCaseIsLabelledThoughSomeVariablesAreEmpty()
    {
        Scratch study;
        study.import({study.write(
            "codes.csv", "id,rater,text,anger,fear\n1,ana,He slammed the door.,yes,\n2,ana,She hid "
                         "upstairs.,,yes\n1,bo,He slammed the door.,yes,no\n")});
        const Rows raters = study.report("raters");
        QCOMPARE(where(raters, {{"rater", "ana"}}).value(0)["labelled"], 2);
        QCOMPARE(where(raters, {{"rater", "bo"}}).value(0)["labelled"], 1);
    }

    void labelsComeInWhereverTheRatersAre_data()
    {
        QTest::addColumn<QString>("path");
        QTest::addColumn<int>("cases");
        QTest::addColumn<QString>("raters");
        QTest::addColumn<QString>("variables");
        const auto add = [](const char* name) -> QTestData& {
            return QTest::newRow(name) << faultFile(name);
        };
        add("column-per-emotion.csv") << 2 << "1|2" << "anger|fear|joy";
        add("one-sheet-per-rater") << 2 << "ana|bo" << "Anger|Sadness";
        add("no-item-column.csv") << 3 << "rater1|rater2|rater3" << "code";
        add("raters-in-rows.tsv") << 2 << "row 1|row 2" << "A|V";
        add("no-header.tsv") << 2 << "no-header" << "code";
        add("pipes.csv") << 2 << "pipes" << "EMOT";
        add("doccano-spans.jsonl") << 1 << "doccano-spans" << "code";
    }

    void labelsComeInWhereverTheRatersAre()
    {
        QFETCH(const QString, path);
        Scratch study;
        const ImportSummary summary = study.import({path});
        QCOMPARE(summary.problems, QStringList());
        QTEST(static_cast<int>(inLabels(study, "unit").size()), "cases");
        QTEST(inLabels(study, "rater").join('|'), "raters");
        QTEST(inLabels(study, "variable").join('|'), "variables");

        // The flags that the import says it assumed give the same labels.
        const QString flags = summary.notes.filter("Read as if with: ")
                                  .value(0)
                                  .section("with: ", 1)
                                  .replace('\'', '"');
        VERIFY_HAS(flags, "--map");
        Scratch again;
        again.close();
        QCOMPARE(
            runCli(QStringList{"import", again.study(), path} + QProcess::splitCommand(flags)).code,
            0);
        for (const char* column : {"item", "rater", "variable", "value", "quote"})
            QCOMPARE(columnOf(again.report("labels"), column),
                     columnOf(study.report("labels"), column));
    }

    void oneSetOfLabelsGivesOneAlphaInAnyShape_data()
    {
        QTest::addColumn<QByteArray>("table");
        const auto add = [](const char* name, QByteArray table) {
            QTest::newRow(name) << table.replace('/', '\n');
        };
        add("their majority beside them",
            "id,Ana,Bo,Cy,majority/a,1,1,1,1/b,1,2,2,2/c,2,2,2,2/d,1,1,2,1/e,1,1,1,1");
        add("their mean beside them", "id,Ana,Bo,Cy,Mean,SD/a,1,1,1,1,0/b,1,2,2,1.7,0.6/"
                                      "c,2,2,2,2,0/d,1,1,2,1.3,0.6/e,1,1,1,1,0");
        add("a model beside them",
            "id,Ana,Bo,Cy,GPT-4/a,1,1,1,2/b,1,2,2,1/c,2,2,2,1/d,1,1,2,2/e,1,1,1,2");
        add("-99 for missing",
            "id,r1,r2,r3,r4/a,1,1,1,-99/b,1,-99,2,2/c,2,2,2,-99/d,1,1,2,-99/e,-99,1,1,1");
        add("counts", "id,joy,fear/a,3,0/b,1,2/c,0,3/d,2,1/e,3,0");
        add("lists",
            R"(id,labels/a,"['x','x','x']"/b,"['x','y','y']"/c,"['y','y','y']"/d,"['x','x','y']"/e,"['x','x','x']")");
        add("a textbook's matrix", ",1,2,3,4,5/A,1,1,2,1,1/B,1,2,2,1,1/C,1,2,2,2,1");
        add("a form",
            "Timestamp,She got the post.,He lost the key.,She saw the bill.,He met a friend.,She "
            "won the race./2026-01-02 10:00,joy,joy,fear,joy,joy/"
            "2026-01-02 11:00,joy,fear,fear,joy,joy/2026-01-02 12:00,joy,fear,fear,fear,joy");
        add("rejected crowdwork",
            "item,WorkerId,AssignmentStatus,label/a,w1,Approved,1/a,w2,Approved,1/a,w3,Approved,1/"
            "a,w4,Rejected,2/b,w1,Approved,1/b,w2,Approved,2/b,w3,Approved,2/"
            "c,w1,Approved,2/c,w2,Approved,2/c,w3,Approved,2/d,w1,Approved,1/d,w2,Approved,1/"
            "d,w3,Approved,2/e,w1,Approved,1/e,w2,Approved,1/e,w3,Approved,1");
    }

    void oneSetOfLabelsGivesOneAlphaInAnyShape()
    {
        QFETCH(const QByteArray, table);
        Scratch study;
        QCOMPARE(study.import({study.write("t.csv", table)}).problems, QStringList());
        // Nine of one code and six of the other, with four disagreeing coincidences.
        VERIFY_NEAR(alphaOf(study), 1 - 14.0 * 4 / (2 * 9 * 6), 1e-12);
    }

    void answersComeInWhateverNamesTheirItems_data()
    {
        QTest::addColumn<QByteArray>("table");
        QTest::addColumn<QString>("first");
        QTest::newRow("headers with their wording") << QByteArray(
            "Timestamp,Mo looks away. How does Mo feel?,Mo leaves early.\n2026-01-02,Hurt,Proud\n")
                                                    << "";
        QTest::newRow("numbered options") << QByteArray("participant,q0,q1\nP1,2,1\n") << "1";
        QTest::newRow("a column for each model") << QByteArray("id,gpt-x\nq0,B\nq1,A\n") << "";
    }

    void answersComeInWhateverNamesTheirItems()
    {
        QFETCH(const QByteArray, table);
        QFETCH(const QString, first);
        Scratch study;
        study.import({faultFile("qualtrics/quiz.csv")});
        study.import({study.write("t.csv", table)},
                     {.map = first.isEmpty() ? MapFlags() : MapFlags{{"first", first}}});
        QCOMPARE(columnOf(study.report("responses"), "answer"), QStringList({"B", "A"}));
    }

    void choicesNeedNoHeader()
    {
        Scratch study;
        study.import({study.write(
            "t.csv",
            "How does Mo feel now?,Proud,Hurt,Calm,B\nHow did Mo feel then?,Proud,Hurt,Calm,C\n")});
        QCOMPARE(study.report("items").last().value("questions")[0]["key"], "C");
    }

    void lmEvalsFiltersAreScoredApartInASetNamedAfterTheTask()
    {
        Scratch study;
        Rows samples;
        for (const auto& [filter, score] : {std::pair("strict", 0), std::pair("flexible", 1)})
            samples << QJsonObject{
                {"doc_id", 0},
                {"doc", QJsonObject{{"context", "Mo looks away."}, {"question", "Why?"}}},
                {"filtered_resps", QJsonArray{"Hurt"}},
                {"filter", filter},
                {"exact_match", score}};
        study.import({study.write("org__m/samples_feel_2026-01-02T10-00-00.jsonl", samples)});
        QCOMPARE(where(study.report("scores"),
                       {{"set", "feel-strict"}, {"model", "org/m"}, {"score", 0}})
                     .size(),
                 1);
        QCOMPARE(where(study.report("scores"), {{"set", "feel-flexible"}, {"score", 100}}).size(),
                 1);
        QCOMPARE(study.report("items").first().value("text"), "Mo looks away.");
    }

    void severalCodesInACellAndSpansAreRead()
    {
        Scratch study;
        study.import({faultFile("no-header.tsv"), faultFile("doccano-spans.jsonl")});
        QCOMPARE(inLabels(study, "value"), QStringList({"17", "2|3", "action"}));
        QVERIFY(inLabels(study, "quote").contains("folded"));
    }

    void anonymousRatersHaveNoPairs()
    {
        Scratch study;
        study.import({faultFile("ratings-without-rater.csv")});
        // V is 3 and 4 for one case, and 1 and 2 for the other.
        VERIFY_NEAR(alphaOf(study, {.variable = "V"}), 0.7, 1e-12);
        VERIFY_NEAR(coefficient(study, "icc_1", {.variable = "V"})["value"].toDouble(), 7.0 / 9,
                    1e-12);
        const Rows rows = study.report("agreement");
        QCOMPARE(where(rows, {{"pair", QJsonValue()}}).size(), rows.size());
        QVERIFY(coefficient(study, "icc_2_1").isEmpty());
    }

    void aQuestionWithLetteredColumnsIsAnItem()
    {
        Scratch study;
        study.import({faultFile("question-and-letters.csv")});
        QCOMPARE(study.report("items").size(), 1);
        QCOMPARE(study.report("items").first().value("questions")[0]["key"], "B");
    }

    void samplesOfLmEvalBringTheirItems()
    {
        Scratch study;
        QCOMPARE(study.import({faultFile("lm-eval-samples.jsonl")}).problems, QStringList());
        QCOMPARE(where(study.report("responses"), {{"answer", "B"}, {"score", 100}}).size(), 1);
    }

    void aCodebookComesFromAWorkbook()
    {
        Scratch study;
        study.import({faultFile("codebook.xlsx")});
        const QList<Codebook> codebooks = latestCodebooks(study.db());
        const Codebook codebook = codebooks.value(
            std::ranges::find(codebooks, "codebook", &Codebook::name) - codebooks.begin());
        QCOMPARE(codebook.variables.size(), 3);
        QVERIFY(std::ranges::any_of(codebook.variables.first().codes,
                                    [](const Code& code) { return !code.group.isEmpty(); }));
        for (const Variable& scale : codebook.variables.mid(1))
            QVERIFY(scale.type == Variable::Type::Ordinal || scale.range);
    }

    void publishedTablesGiveTheirFigures()
    {
        if (referencePath("tables").isEmpty())
            QSKIP("UNDERTONE_REFERENCE_DATA is not set");
        Scratch fleiss;
        fleiss.import({referencePath("tables/Fleiss1971.csv")});
        const QJsonObject kappa = coefficient(fleiss, "fleiss_kappa");
        VERIFY_NEAR(kappa["value"].toDouble(), 0.430, 0.0005);
        QVERIFY(kappa["units"] == 30 && kappa["raters"] == 6);

        for (const auto& [name, count, wanted] :
             {std::tuple("individual_reader_ratings.csv", &ImportSummary::File::labels, 3 * 53'055),
              std::tuple("goemotions-dev.tsv", &ImportSummary::File::labels, 5426),
              std::tuple("lm-eval-samples.jsonl", &ImportSummary::File::responses, 10)}) {
            Scratch study;
            const ImportSummary summary = study.import({referencePath(QString("tables/") + name)});
            QCOMPARE(summary.problems, QStringList());
            QCOMPARE(summary.total(count), wanted);
        }
    }

    void theManualsExamplesImportAsItSays()
    {
        const QStringList examples =
            QString::fromUtf8(readBytes(QFINDTESTDATA("../../docs/formats.md")))
                .split("```csv\n")
                .mid(1);
        Scratch study;
        QStringList read;
        for (const QString& example : examples) {
            const ImportSummary summary = study.import({study.write(
                QString("table%1.csv").arg(read.size()), example.section("```", 0, 0).toUtf8())});
            QCOMPARE(summary.problems, QStringList());
            const QString flags = summary.notes.filter("Read as if").value(0);
            read << QRegularExpression(flags.contains("raters=") ? "raters=(\\w+)"
                                                                 : "--format (\\w+)")
                        .match(flags)
                        .captured(1);
        }
        QCOMPARE(read.join(' '),
                 "items items turns results survey column column columns rows files "
                 "anonymous counts lists codebook");
    }

    void theDialogLetsTheUserSayWhereTheRatersAre()
    {
        Scratch study;
        Driver user(study.study());
        user.drop({study.write("wave.csv", "id,warmth,calm,seen\na,1,2,x\nb,3,3,y\nc,2,1,z\n")});
        VERIFY_HAS(user.text(), "6 labels of 3 cases by 2 raters");
        user.choose("raters", "files");
        user.choose("column/seen", "omit");
        VERIFY_HAS(user.text(), "6 labels of 3 cases by 1 rater");
        user.click("accept");
        QCOMPARE(inLabels(study, "variable"), QStringList({"calm", "warmth"}));
    }
};

UNDERTONE_TEST(TestTableShapes)

} // namespace undertone

#include "tst_tableshapes.moc"
