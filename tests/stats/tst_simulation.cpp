#include "stats/paired.h"
#include "stats/profiles.h"
#include "support/testing.h"

#include <QRandomGenerator>

namespace undertone {

/// The methods' error rates, on seeded data whose truth is known.
class TestSimulation : public QObject
{
    Q_OBJECT

    /// Models of these accuracies on items of their own difficulty.
    static ProfileAxis axisOf(const QList<double>& accuracies, int items, QRandomGenerator& random,
                              quint32 seed)
    {
        QList<qint64> clusters(items);
        std::iota(clusters.begin(), clusters.end(), 0);
        QList<QList<double>> scores(accuracies.size());
        for (int item = 0; item < items; ++item) {
            const double ease = 0.2 * random.generateDouble() - 0.1;
            for (qsizetype model = 0; model < accuracies.size(); ++model)
                scores[model] << (random.generateDouble() < accuracies.at(model) + ease ? 100 : 0);
        }
        return meansAxis(scores, clusters, Bootstrap(clusters, seed));
    }

private slots:
    void anIntervalCoversTheTruth_data()
    {
        QTest::addColumn<int>("n");
        QTest::addColumn<double>("top");
        QTest::addColumn<bool>("graded");
        for (const int n : {11, 24, 60, 100}) {
            for (const double top : {0.25, 0.5, 0.8, 0.95}) {
                QTest::addRow("%d right or wrong, %.2f", n, top) << n << top << false;
                QTest::addRow("%d graded, %.2f", n, top) << n << top << true;
            }
        }
    }

    void anIntervalCoversTheTruth()
    {
        QFETCH(int, n);
        QFETCH(double, top);
        QFETCH(bool, graded);
        constexpr int trials = 4000;
        QRandomGenerator random(7);
        const double truth = 100 * top + (graded ? 50 * (1 - top) : 0);
        int covered = 0;
        for (int trial = 0; trial < trials; ++trial) {
            QList<Observation> scores;
            for (int i = 0; i < n; ++i)
                scores.append({.value = random.generateDouble() < top ? 100
                                        : graded ? 100 * random.generateDouble()
                                                 : 0,
                               .cluster = i});
            const Interval interval = meanInterval(scores).value_or(Interval());
            covered += interval.low <= truth && truth <= interval.high ? 1 : 0;
        }
        qInfo("covered %.1f%%", 100.0 * covered / trials);
        QCOMPARE_GE(100.0 * covered / trials, 93);
    }

    void equalModelsAreSeldomCalledDifferent()
    {
        constexpr int trials = 1000;
        QRandomGenerator random(8);
        for (const int n : {11, 24, 60, 100}) {
            int different = 0;
            for (int trial = 0; trial < trials; ++trial) {
                QList<Observation> differences;
                const auto score = [&] { return std::clamp(random.bounded(180) - 30, 0, 100); };
                for (int i = 0; i < n; ++i) {
                    const int first = score();
                    differences.append(
                        {.value = static_cast<double>(first - score()), .cluster = i});
                }
                different +=
                    pairedTest(differences, PairedDepth::VerdictOnly).p < significance ? 1 : 0;
            }
            qInfo("n = %d: called different %.1f%%", n, 100.0 * different / trials);
            QCOMPARE_LE(100.0 * different / trials, 7);
            QCOMPARE_GT(different, 0);
        }
    }

    void nineEqualModelsSeldomGetAProfile()
    {
        constexpr int trials = 200;
        QRandomGenerator random(9);
        const QList<double> equal(9, 0.6);
        int profiled = 0;
        for (int trial = 0; trial < trials; ++trial) {
            const QList<Profile> profiles =
                profilesOf({{axisOf(equal, 120, random, 1), axisOf(equal, 48, random, 2)}})
                    .profiles;
            profiled += profiles.count(Profile::Unclear) < profiles.size() ? 1 : 0;
        }
        qInfo("any profile %.1f%%", 100.0 * profiled / trials);
        QCOMPARE_LE(100.0 * profiled / trials, 7);
    }

    void modelsThatDifferAlikeOnBothAxesSeldomGetAProfile()
    {
        constexpr int trials = 100;
        QRandomGenerator random(10);
        const QList<double> spread{0.3, 0.36, 0.42, 0.48, 0.54, 0.6, 0.66, 0.72, 0.78};
        int named = 0;
        int profiled = 0;
        for (int trial = 0; trial < trials; ++trial) {
            const QList<Profile> profiles =
                profilesOf({{axisOf(spread, 120, random, 1), axisOf(spread, 100, random, 2)}})
                    .profiles;
            named += profiles.isEmpty() ? 0 : 1;
            profiled += profiles.count(Profile::Unclear) < profiles.size() ? 1 : 0;
        }
        qInfo("any profile %.1f%%", 100.0 * profiled / trials);
        QCOMPARE(named, trials);
        QCOMPARE_LE(100.0 * profiled / trials, 10);
    }
};

UNDERTONE_TEST(TestSimulation)

} // namespace undertone

#include "tst_simulation.moc"
