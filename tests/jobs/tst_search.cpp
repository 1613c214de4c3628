#include "domain/text.h"
#include "jobs/newstudy.h"
#include "store/items.h"
#include "store/sqlite/scan.h"
#include "store/sqlite/searchtext.h"
#include "support/scratch.h"
#include "support/testing.h"
#include "ui/conversationsmodel.h"

namespace undertone {
class TestSearch : public QObject
{
    Q_OBJECT

private slots:
    void aSketchNeverHidesWhatItsTextHolds()
    {
        const QStringList letters{"a",  "B",  "é", "É",  "ß", "Σ", "ς", "焦",
                                  "虑", "，", " ", "😀", "𐐀", "𐐨", "Ａ"};
        QRandomGenerator random(7);
        for (int trial = 0; trial < 3000; ++trial) {
            QStringList text(1 + random.bounded(30));
            std::ranges::generate(text, [&] { return letters.at(random.bounded(letters.size())); });
            const QString part =
                text.mid(random.bounded(text.size()), 1 + random.bounded(5)).join("");
            const QByteArray sketch = sketchOf({"other", text.join("")});
            QVERIFY(SearchText(part.toUtf8()).isIn(text.join("").toUtf8()));
            for (const QString& typed : {part, part.toLower(), part.toUpper()}) {
                SearchText needle(typed.toUtf8());
                QVERIFY2(!needle.isIn(text.join("").toUtf8()) || needle.mayBeIn(sketch),
                         qPrintable(typed));
            }
        }
    }

    void aNeedleFindsWhatQtFinds()
    {
        const QString letters = "aAzZ@[`{焦";
        QRandomGenerator random(5);
        const auto anyText = [&](int length) {
            QString text(length, ' ');
            std::ranges::generate(text, [&] { return letters.at(random.bounded(letters.size())); });
            return text;
        };
        for (int trial = 0; trial < 200; ++trial) {
            const QString part = anyText(1 + random.bounded(3));
            SearchText needle(part.toUtf8());
            for (int use = 0; use < 20; ++use) {
                const QString text = anyText(random.bounded(70));
                QCOMPARE(needle.isIn(text.toUtf8()), text.contains(part, Qt::CaseInsensitive));
            }
        }
    }

    void aSplitScanLeavesNoGap()
    {
        Scratch scratch;
        QRandomGenerator random(9);
        for (int trial = 0; trial < 100; ++trial) {
            QList<qint64> rows(random.bounded(4000));
            std::iota(rows.begin(), rows.end(), 1);
            const int every = 1 + random.bounded(200);
            const qsizetype most = 1 + random.bounded(60);
            const QSet<qint64> found =
                scanOnTwoCores(scratch.db(), rows, most, [&](Database&, const QList<qint64>& part) {
                    QList<qint64> passed = part;
                    passed.removeIf([&](qint64 row) { return row % every != 0; });
                    return passed;
                });
            QVERIFY(found.size() >= std::min(most, rows.size() / every));
            for (qint64 place = 1; place <= found.size(); ++place)
                QVERIFY(found.contains(place * every));
        }
    }

    void aSketchRulesOutAbsentWordsAndNeverChanges()
    {
        const QByteArray sketch = sketchOf({"这不是你的错", "The kettle broke."});
        QCOMPARE(sketch.toHex(), "2e440042000000b87c71c0d00018c0c0");
        for (const char* absent : {"焦虑不安", "nowhere", "错The"})
            QVERIFY2(!SearchText(absent).mayBeIn(sketch), absent);
    }

    void theIndexAndTheFirstRowsAgreeWithAFullSearch()
    {
        const Scratch scratch;
        createStudy(scratch.path("starter.undertone"), StudyContents::Starter);
        Study db(scratch.path("starter.undertone"));
        const auto search = [&] {
            QList<QList<qint64>> results;
            for (const char* text : {"MOTHER", "I don", "谢谢", "我", "nowhere at all"}) {
                QList<qint64>& rows = results.emplace_back();
                for (const Sides& sides : findConversations(db, {.search = text}, {}))
                    rows << sides.first().row;
                QList<qint64> reported;
                for (const ResponseRow& row : responseRows(db, {.search = text, .kind = "persona"}))
                    reported << row.row;
                if (!std::ranges::is_permutation(rows, reported))
                    QTest::qFail(text, __FILE__, __LINE__);
            }
            return results;
        };
        const QList<QList<qint64>> indexed = search();
        QVERIFY(!indexed.at(1).isEmpty() && !indexed.at(3).isEmpty() && indexed.last().isEmpty());
        QVERIFY(db.execute("UPDATE conversation SET sketch = NULL") > 0);
        QCOMPARE(search(), indexed);

        const QList<ItemRow> all = itemRows(db, {});
        const Filter filter{.language = "en", .search = "sister", .branch = "managing"};
        const QList<ItemRow> whole = narrowedRows(db, all, filter, 1000);
        QVERIFY(std::ranges::equal(whole, itemRows(db, filter), {}, &ItemRow::row, &ItemRow::row));
        QVERIFY(whole.size() > 2);
        const QList<ItemRow> beginning = narrowedRows(db, all, filter, 2);
        QVERIFY(beginning.size() >= 2);
        QVERIFY(std::ranges::equal(beginning, whole.mid(0, beginning.size()), {}, &ItemRow::row,
                                   &ItemRow::row));
    }
};

UNDERTONE_TEST(TestSearch)
} // namespace undertone

#include "tst_search.moc"
