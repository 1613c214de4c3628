#include "formats/tables/table.h"
#include "stats/icc.h"
#include "support/testing.h"

#include <QRandomGenerator>

namespace undertone {

class TestAgreement : public QObject
{
    Q_OBJECT

    static RatingTable tableOf(const QList<QList<int>>& rows, int perCluster = 1)
    {
        RatingTable table{.rows = rows};
        for (const QList<int>& row : rows) {
            table.clusters.append(table.clusters.size() / perCluster);
            while (table.scale.size() <= std::ranges::max(row))
                table.scale.append(static_cast<double>(table.scale.size()));
        }
        return table;
    }

    /// Each rater gives the true code with this probability, and otherwise one at random.
    static QList<QList<int>> noisyRows(QRandomGenerator& random, int units, double care)
    {
        QList<QList<int>> rows(units, QList<int>(3));
        for (QList<int>& row : rows)
            std::ranges::generate(row, [&, truth = random.bounded(3)] {
                return random.generateDouble() < care ? truth : random.bounded(3);
            });
        return rows;
    }

private slots:
    void matchesExamplesWorkedByHand()
    {
        // Three of four agree. The raters' shares of code 0 are 3/4 and 1/2, and so 5/8 together.
        const RatingTable table = tableOf({{0, 0}, {0, 0}, {0, 1}, {1, 1}});
        QCOMPARE(percentAgreement(table).value, 0.75);
        QCOMPARE(cohenKappa(table, false).value, 0.5);
        VERIFY_NEAR(fleissKappa(table).value.value_or(9), (0.75 - 34.0 / 64) / (30.0 / 64), 1e-12);
        VERIFY_NEAR(gwetAc1(table).value.value_or(9), (0.75 - 30.0 / 64) / (34.0 / 64), 1e-12);
        VERIFY_NEAR(krippendorffAlpha(table, Metric::Nominal).value.value_or(9), 1 - 7.0 * 2 / 30,
                    1e-12);
        VERIFY_NEAR(spanF1({{.shared = 2, .marked = 6, .cluster = 1},
                            {.shared = 1, .marked = 4, .cluster = 2}})
                        .value.value_or(9),
                    0.6, 1e-12);
    }

    void masiGivesPartialCredit()
    {
        // {a} to {a, b} is 1 − 1/2 × 2/3 apart, and either is 1 from {c}.
        RatingTable table = tableOf({{0, 1}, {2, 2}});
        table.sets = {{"a"}, {"a", "b"}, {"c"}};
        VERIFY_NEAR(krippendorffAlpha(table, Metric::Masi).value.value_or(9),
                    1 - 3 * (4.0 / 3) / (2 * (2.0 / 3 + 2 + 2)), 1e-12);
    }

    void anIncompleteTableGetsTheOneWayCorrelation()
    {
        // Means 1 and 5: the mean square between is 16, and within 2.
        const auto correlations = intraclassCorrelations(tableOf({{0, 2, -1}, {-1, 4, 6}}));
        QCOMPARE(correlations.size(), 1);
        QCOMPARE(correlations.first().first, "icc_1");
        VERIFY_NEAR(correlations.first().second.value.value_or(9), 14.0 / 18, 1e-12);
    }

    void isUndefinedWithoutOverlapOrVariation()
    {
        for (const auto& [table, gap] :
             {std::pair(tableOf({{0, -1}, {-1, 1}}), Estimate::NoOverlap),
              std::pair(tableOf({{1, 1}, {1, 1}, {0, -1}}), Estimate::NoVariation)}) {
            for (const Estimate& estimate :
                 {krippendorffAlpha(table, Metric::Ordinal), percentAgreement(table),
                  gwetAc1(table), fleissKappa(table), cohenKappa(table, true),
                  intraclassCorrelations(table).first().second}) {
                QVERIFY(!estimate.value && !estimate.interval);
                QCOMPARE(estimate.gap, gap);
            }
        }
        QCOMPARE(fleissKappa(tableOf({{0, 1, 1}, {0, 0, -1}})).gap, Estimate::UnevenRaters);
    }

    void theOrderOfUnitsAndRatersNeverMatters()
    {
        QRandomGenerator random(4);
        for (int trial = 0; trial < 10; ++trial) {
            QList<QList<int>> rows = noisyRows(random, 25, 0.6);
            const Estimate before = krippendorffAlpha(tableOf(rows), Metric::Ordinal);
            std::ranges::reverse(rows);
            for (QList<int>& row : rows)
                row = {row.at(2), -1, row.at(0), row.at(1)};
            const Estimate after = krippendorffAlpha(tableOf(rows), Metric::Ordinal);
            QCOMPARE(after.value, before.value);
            QCOMPARE(after.interval.value_or(Interval{.low = 9}).low,
                     before.interval.value_or(Interval()).low);
        }
    }

    void theIntervalCoversTheTrueAlpha()
    {
        QRandomGenerator random(5);
        int covered = 0;
        for (int trial = 0; trial < 200; ++trial) {
            const Interval interval =
                krippendorffAlpha(tableOf(noisyRows(random, 100, 0.8)), Metric::Nominal)
                    .interval.value_or(Interval());
            covered += interval.low <= 0.64 && 0.64 <= interval.high ? 1 : 0;
        }
        QVERIFY2(covered >= 180 && covered < 200, qPrintable(QString::number(covered)));
    }

    void theIntervalCoversTheTrueAlphaWithFewConversations()
    {
        constexpr int turns = 20;
        for (const int conversations : {3, 5, 10}) {
            QRandomGenerator random(7);
            int covered = 0;
            for (int trial = 0; trial < 300; ++trial) {
                const Interval interval =
                    krippendorffAlpha(tableOf(noisyRows(random, conversations * turns, 0.8), turns),
                                      Metric::Nominal)
                        .interval.value_or(Interval());
                covered += interval.low <= 0.64 && 0.64 <= interval.high ? 1 : 0;
                QVERIFY(interval.low >= -1 && interval.high <= 1);
            }
            qInfo("With %d conversations, %d of 300 intervals cover.", conversations, covered);
            QVERIFY(covered >= 273 && covered < 300);
        }
    }

    void turnsOfOneConversationAreDrawnTogether()
    {
        QRandomGenerator random(6);
        QList<QList<int>> rows;
        for (const QList<int>& row : noisyRows(random, 30, 0.7))
            rows += QList<QList<int>>(9, row);
        const auto width = [&](int perCluster) {
            const Interval interval = krippendorffAlpha(tableOf(rows, perCluster), Metric::Nominal)
                                          .interval.value_or(Interval());
            return interval.high - interval.low;
        };
        VERIFY_NEAR(width(9) / width(1), 3, 0.5);
    }
};

UNDERTONE_TEST(TestAgreement)

} // namespace undertone

#include "tst_agreement.moc"
