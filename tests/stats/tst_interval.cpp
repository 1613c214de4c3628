#include "stats/clusters.h"
#include "stats/interval.h"
#include "stats/meancurve.h"
#include "support/testing.h"

#include <QRandomGenerator>

namespace undertone {

class TestInterval : public QObject
{
    Q_OBJECT

    static Interval intervalOf(const QList<double>& values, int perCluster = 1)
    {
        QList<Observation> observations;
        for (const double value : values)
            observations.append({.value = value, .cluster = observations.size() / perCluster + 1});
        return meanInterval(observations).value_or(Interval{.low = -1, .high = -1});
    }

private slots:
    void matchesAWorkedExample()
    {
        // With the added 0 and 100: six of each, so s = √(30000 / 11), and t(11) = 2.200985.
        const Interval interval = intervalOf(QList<double>(5, 0) + QList<double>(5, 100));
        VERIFY_NEAR(interval.low, 50 - 2.200985 * std::sqrt(30000.0 / 11 / 12), 1e-4);
        VERIFY_NEAR(interval.high, 100 - interval.low, 1e-9);
    }

    void needsTenItems() { QCOMPARE(intervalOf(QList<double>(9, 50)).low, -1); }

    void isClampedButNotEmptyAtTheCeiling()
    {
        const Interval interval = intervalOf(QList<double>(20, 100));
        QCOMPARE(interval.high, 100);
        QVERIFY(interval.low < 90);
    }

    void sharedStoriesWidenIt()
    {
        const QList<double> values = QList<double>(20, 0) + QList<double>(20, 100);
        QVERIFY(intervalOf(values, 4).low < intervalOf(values).low - 10);
    }

    void coversTheTruthNearACeiling()
    {
        QRandomGenerator random(2);
        int covered = 0;
        for (int trial = 0; trial < 1000; ++trial) {
            QList<double> values(15);
            std::ranges::generate(values, [&] { return random.generateDouble() < 0.9 ? 100 : 0; });
            const Interval interval = intervalOf(values);
            covered += interval.low <= 90 && 90 <= interval.high ? 1 : 0;
        }
        QVERIFY2(covered >= 940, qPrintable(QString::number(covered)));
    }

    void clustersJoinThroughOthers()
    {
        const QList<qint64> clusters = clustersOf({{"a"}, {"b"}, {"c"}, {"a", "b"}});
        QCOMPARE(clusters.at(0), clusters.at(1));
        QVERIFY(clusters.at(0) != clusters.at(2));
    }

    void aMeanCurveCarriesEndingsForward()
    {
        const MeanCurve mean = meanCurve({{40, 0}, {40, 60, 100}});
        QCOMPARE(mean.means, QList<double>({40, 30, 50}));
        QCOMPARE(mean.stillGoing, QList<int>({2, 2, 1}));
    }
};

UNDERTONE_TEST(TestInterval)

} // namespace undertone

#include "tst_interval.moc"
