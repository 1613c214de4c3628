#include "analysis/reports.h"
#include "charts/radarfigure.h"
#include "pages/compare/leaderboardmodel.h"
#include "store/items.h"
#include "support/samples.h"
#include "support/testing.h"
#include "transcript/transcriptview.h"
#include "ui/conversationsmodel.h"
#include "ui/itemsmodel.h"

#include <QAbstractItemModelTester>
#include <QTextBlock>

namespace undertone {

class TestViews : public QObject
{
    Q_OBJECT

private slots:
    void aLeaderWhoMissedASetIsNotSaidToHaveAnsweredAll()
    {
        Comparison comparison{.leader = "first", .filter = {.sets = {"a", "b", "c"}}};
        const auto add = [&](const QString& model, const QString& sets, double mean) {
            comparison.entries.append({.overall = {.set = sets,
                                                   .model = model,
                                                   .mean = mean,
                                                   .interval = Interval{mean - 2, mean + 2}}});
        };
        add("first", "a+b", 60);
        add("second", "a+b", 50);
        add("third", "c", 90);
        VERIFY_HAS(findingOf(comparison),
                   "Of the 2 respondents who answered the most sets: first scores");
    }

    void aReplyLosesNothingAndLoadsNothing_data()
    {
        QTest::addColumn<QString>("reply");
        QTest::addColumn<QString>("shown");
        for (const char* same : {"a <b>tag</b>", "x <br> and the rest", "![x](/file.png)",
                                 "3~5 and 7~9", "<img src=\"/file.png\"> &amp; <!-- note -->",
                                 "[here](file:///notes)", "[1]: /file.png", "one\ntwo", "2*3*4"})
            QTest::newRow(same) << same << same;
        QTest::newRow("a list's own numbers") << "5. five\n9. nine" << "5.\tfive\n9.\tnine";
        QTest::newRow("emphasis") << "so **very** tired" << "so very tired";
        QTest::newRow("Chinese emphasis") << "**注意：**后面" << "注意：后面";
    }

    void aReplyLosesNothingAndLoadsNothing()
    {
        QFETCH(const QString, reply);
        QFETCH(const QString, shown);
        TranscriptView transcript;
        const TranscriptContents contents{
            .conversation = conversationOf({{.role = Step::Role::Speech, .text = "Hello"},
                                            {.role = Step::Role::Reply, .text = reply}})};
        transcript.setContents(contents, {});
        VERIFY_HAS(transcript.plainText(), shown);
        ProseView prose("Text");
        {
            ProseView::Writer writer(prose);
            writeTurn(writer, contents, 1, {});
        }
        for (const QTextFormat& format : prose.document()->allFormats())
            QVERIFY(!format.isImageFormat()
                    && !format.toCharFormat().anchorHref().contains("file"));
    }

    void noRadarLineBridgesAnAxisThatWasNotMeasured()
    {
        const auto stretches = radarStretches({70, std::nullopt, 50, 60});
        QVERIFY(stretches.contains({{2, 50}, {3, 60}, {4, 70}}));
        for (const QList<QPointF>& stretch : stretches) {
            for (qsizetype i = 1; i < stretch.size(); ++i)
                QVERIFY(stretch.at(i).x() > 2);
        }
        QCOMPARE(radarStretches({1, 2, 3, 4}).value(0).size(), 5);
    }

    void itemsSortByTheirWholeTextWhateverItsCase()
    {
        const QStringList inOrder{"",
                                  "an apple",
                                  "Apple",
                                  "She said that it was after six",
                                  "she said that it was Before six",
                                  "she said that it was late",
                                  "zebra",
                                  "焦虑"};
        QList<ItemRow> rows;
        for (const int place : {5, 7, 2, 0, 4, 6, 1, 3})
            rows.append({.excerpt = inOrder.at(place)});
        for (const bool descending : {false, true}) {
            ItemsModel::sortRows(rows, "text", descending);
            QStringList sorted;
            for (const ItemRow& row : std::as_const(rows))
                sorted.insert(descending ? 0 : sorted.size(), row.excerpt);
            QCOMPARE(sorted, inOrder);
        }
    }

    void tableModelsKeepQtsRules()
    {
        Scratch scratch;
        scratch.import({writeSampleData(scratch)});
        ItemsModel items;
        ConversationsModel conversations;
        ReportModel report;
        LeaderboardModel leaderboard;
        for (QAbstractItemModel* model :
             QList<QAbstractItemModel*>{&items, &conversations, &report, &leaderboard})
            new QAbstractItemModelTester(model, model);
        items.setRows(itemRows(scratch.db(), {}));
        conversations.setEntries(findConversations(scratch.db(), {}, {}), true);
        report.setReport(makeReport(scratch.db(), "scores"));
        leaderboard.setComparison(loadComparison(scratch.db(), loadCatalogue(scratch.db()), {}));
        QCOMPARE(QList({items.rowCount(), conversations.rowCount(), report.rowCount(),
                        leaderboard.rowCount()}),
                 QList({38, 4, 2, 2}));
    }
};

UNDERTONE_TEST(TestViews)

} // namespace undertone

#include "tst_views.moc"
