#include "store/responses.h"
#include "support/samples.h"
#include "support/testing.h"

#include <QJsonArray>
#include <QStringEncoder>

namespace undertone {

class TestImport : public QObject
{
    Q_OBJECT

    static QByteArray threeItems()
    {
        return jsonLinesOf({applicationItem(1, "zh", "水壶坏了。"),
                            applicationItem(2, "zh", "她很焦虑。"),
                            applicationItem(3, "en", "A Quiet Evening.")});
    }

private slots:
    void importingTwiceChangesNothing()
    {
        Scratch scratch;
        const QString data = writeSampleData(scratch);
        const ImportSummary first = scratch.import({data});
        QCOMPARE(first.problems, QStringList());
        QCOMPARE(first.total(&ImportSummary::File::items), 38);
        QCOMPARE(first.total(&ImportSummary::File::responses), 4);
        const QStringList before = scratch.dump();
        scratch.import({data});
        QCOMPARE(scratch.dump(), before);
    }

    void aFileAsUsersSaveItGivesTheSameItems_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("encoding");
        const QString text = threeItems();
        QTest::newRow("byte-order mark") << QByteArray("\xEF\xBB\xBF" + threeItems()) << "";
        QTest::newRow("CRLF and blank lines") << threeItems().replace("\n", "\r\n\r\n") << "";
        QTest::newRow("no last line end") << threeItems().trimmed() << "";
        QTest::newRow("UTF-16") << QByteArray(
            QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom).encode(text))
                                << "";
        QTest::newRow("GB18030") << QByteArray(QStringEncoder("GB18030").encode(text)) << "GB18030";
    }

    void aFileAsUsersSaveItGivesTheSameItems()
    {
        QFETCH(const QByteArray, bytes);
        QFETCH(const QString, encoding);
        Scratch clean;
        Scratch saved;
        clean.import({clean.write("EA.jsonl", threeItems())});
        QCOMPARE(
            saved.import({saved.write("any name.txt", bytes)}, {.encoding = encoding}).problems,
            QStringList());
        QCOMPARE(saved.report("items"), clean.report("items"));
    }

    void anotherEncodingIsNamedAndNotGuessed()
    {
        Scratch scratch;
        const ImportSummary summary = scratch.import({scratch.write(
            "EA.jsonl", QByteArray(QStringEncoder("GB18030").encode(QString(threeItems()))))});
        VERIFY_HAS(summary.problems.value(0), "--encoding");
        QVERIFY(scratch.report("items").isEmpty());
    }

    void aLineCutAnywhereIsReportedAndTheRestGoesIn()
    {
        const QList<QByteArray> lines = threeItems().split('\n');
        for (qsizetype cut = 1; cut < lines.at(1).size(); cut += 7) {
            Scratch scratch;
            const ImportSummary summary = scratch.import(
                {scratch.write("EA.jsonl", QByteArray(lines.at(0) + '\n' + lines.at(1).left(cut)
                                                      + '\n' + lines.at(2)))});
            QCOMPARE(summary.problems.size(), 1);
            VERIFY_HAS(summary.problems.first(), "EA.jsonl, line 2");
            QCOMPARE(scratch.report("items").size(), 2);
        }
    }

    void recordsSavedAsOneArrayAreNamedAsSuch()
    {
        Scratch scratch;
        const QByteArray array = "[\n" + threeItems().trimmed().replace('\n', ",\n") + "\n]";
        const QStringList problems = scratch.import({scratch.write("EA.jsonl", array)}).problems;
        QCOMPARE(problems.size(), 1);
        VERIFY_HAS(problems.first(), "one JSON array");
    }

    void whatCannotGoInChangesNothing()
    {
        Scratch scratch;
        const QString good = scratch.write("EA.jsonl", threeItems());
        const QStringList before = scratch.dump();
        VERIFY_HAS(errorOf([&] { scratch.import({good, scratch.path("absent")}); }), "absent");
        VERIFY_HAS(
            errorOf([&] {
                scratch.import(
                    {good, scratch.write("photo.png", QByteArray("\x89PNG\r\n\x1a\n\0\0", 10))});
            }),
            "photo.png");
        const Rows results{{{"qid", 1}, {"lang", "en"}, {"label", "B"}, {"answer", "B"}}};
        VERIFY_HAS(scratch.import({scratch.write("scripted.jsonl", results)}).problems.value(0),
                   "EA.jsonl");
        QCOMPARE(scratch.dump(), before);
    }

    void aReadOnlyStudyCanBeReadAndSaysWhyItCannotChange()
    {
        Scratch scratch;
        scratch.import({scratch.write("EA.jsonl", threeItems())});
        scratch.close();
        QFile::setPermissions(scratch.study(), QFile::ReadOwner);
        const QByteArray before = readBytes(scratch.study());
        QCOMPARE(scratch.report("items").size(), 3);
        VERIFY_HAS(errorOf([&] { scratch.import({writeSampleData(scratch)}); }), "read-only");
        QCOMPARE(readBytes(scratch.study()), before);
    }

    void inputPastALimitIsRefusedByName()
    {
        Scratch scratch;
        const QByteArray deep =
            threeItems() + "{\"qid\":" + QByteArray(200, '[') + QByteArray(200, ']') + "}\n";
        VERIFY_HAS(scratch.import({scratch.write("deep.jsonl", deep)}).problems.value(0), "128");
        VERIFY_HAS(scratch
                       .import({scratch.write(
                           "long.jsonl", QByteArray(threeItems() + QByteArray(17 << 20, 'x')))})
                       .problems.value(0),
                   "16 MiB");
        QVERIFY(QFile::resize(scratch.write("huge.jsonl", threeItems()), (1LL << 30) + 1));
        VERIFY_HAS(errorOf([&] { scratch.import({scratch.path("huge.jsonl")}); }), "1 GiB");
    }

    void searchFindsTwoChineseCharactersAndIgnoresCase()
    {
        Scratch scratch;
        scratch.import({scratch.write("EA.jsonl", threeItems())});
        const auto found = [&](const QString& search) {
            return scratch.report("items", {.search = search});
        };
        QCOMPARE(found("焦虑").size(), 1);
        QCOMPARE(found("quiet EVEN").value(0).value("id"), "3");
        QVERIFY(found("%").isEmpty());
        QVERIFY(found("' OR 1 --").isEmpty());
    }

    void simulatorsStayApart()
    {
        Scratch scratch;
        scratch.import({writeSampleData(scratch),
                        scratch.write("kind_based_simulator/scripted-cold_result.jsonl",
                                      Rows{sageResult("p1", "想要建议", {40, 90})})});
        const Rows scores =
            scratch.report("scores", {.models = {"scripted-cold"}, .pool = {"sets", "languages"}});
        QCOMPARE(scores.size(), 2);
        QCOMPARE(where(scores, {{"simulator", "sim"},
                                {"score", 20},
                                {"n", 2},
                                {"failures", 1},
                                {"low", QJsonValue()}})
                     .size(),
                 1);
        QCOMPARE(where(scores, {{"simulator", "kind"}, {"score", 90}}).size(), 1);
        QCOMPARE(
            where(scratch.report("conversations"), {{"model", "scripted-warm"}, {"item", "p2"}})
                .value(0)
                .value("curve"),
            QJsonArray({40, 45, 50}));
    }

    void readsResultsOf2024ByTheAuthorsRule()
    {
        Scratch scratch;
        const QByteArray table = "Choices,Label,Pred 1,Pred 2,Pred 3,Pred 4,Pred 5\n"
                                 "\"['Listen first', 'Leave', 'Mend the kettle', 'Tell them what "
                                 "they did wrong']\",0,-1,-1,-1,0,1\n";
        scratch.import({scratch.write("scripted-en2.csv", table),
                        scratch.write("EA.jsonl", Rows{applicationItem(1, "en", "A story.")})});
        QCOMPARE(where(scratch.report("responses"),
                       {{"model", "scripted"}, {"repeat", 3}, {"answer", "B"}, {"score", 100}})
                     .size(),
                 1);
    }

    void readsToMBenchWithItsNaNs()
    {
        Scratch scratch;
        const QByteArray line =
            R"({"能力\nABILITY": "Emotion: Hidden emotions", "故事": "小安笑了。", "问题": "小安真实的感受是什么？", "选项A": "A.难过", "选项B": "B.高兴", "选项C": NaN, )"
            R"("STORY": "Ann smiles. NaN", "QUESTION": "What is Ann feeling?", "OPTION-A": "Sad", "OPTION-B": "Glad", "OPTION-C": NaN, "答案\nANSWER": "A. "})";
        scratch.import({scratch.write("Masks.jsonl", line)});
        const Rows items =
            where(scratch.report("items"),
                  {{"id", "Masks-1"}, {"branch", "perceiving"}, {"dimension", "hidden_emotion"}});
        QCOMPARE(items.size(), 2);
        QCOMPARE(items.first()["text"], "Ann smiles. NaN");
        QCOMPARE(items.last()["questions"][0]["options"], QJsonArray({"难过", "高兴"}));
    }
};

UNDERTONE_TEST(TestImport)

} // namespace undertone

#include "tst_import.moc"
