#include "domain/text.h"
#include "stats/bradleyterry.h"
#include "stats/correlation.h"
#include "stats/diversity.h"
#include "stats/paired.h"
#include "support/scratch.h"
#include "support/testing.h"

namespace undertone {

class TestComparing : public QObject
{
    Q_OBJECT

    static QList<Observation> apart(const QList<double>& values, int together = 1)
    {
        QList<Observation> observations;
        for (const double value : values)
            observations.append({.value = value, .cluster = observations.size() / together});
        return observations;
    }

private slots:
    void holmMatchesR()
    {
        const QList<double> expected{0.04, 0.09, 0.09, 0.025, 0.6};
        const QList<double> adjusted = holm({0.01, 0.04, 0.03, 0.005, 0.6});
        for (qsizetype i = 0; i < expected.size(); ++i)
            VERIFY_NEAR(adjusted.at(i), expected.at(i), 1e-12);
    }

    void correlationsAndAlphaMatchR()
    {
        VERIFY_NEAR(pearson({1, 2, 2, 5, 9, 4}, {3, 1, 4, 8, 7, 7}).value_or(9), 0.718811908, 1e-9);
        VERIFY_NEAR(spearman({1, 2, 2, 5, 9, 4}, {3, 1, 4, 8, 7, 7}).value_or(9), 0.794117647,
                    1e-9);
        VERIFY_NEAR(
            cronbachAlpha({{1, 1, 1}, {1, 0, 1}, {0, 0, 1}, {0, 0, 0}, {1, 1, 0}}).value_or(9),
            0.461538461, 1e-9);
        QVERIFY(!pearson({1, 1, 1}, {1, 2, 3}));
        QVERIFY(!cronbachAlpha({{1, 0}, {0, 1}}));
    }

    void stoppingEarlyChangesNoVerdict()
    {
        for (int wins = 20; wins <= 34; ++wins) {
            const auto differences =
                apart(QList<double>(wins, 100) + QList<double>(40 - wins, -100));
            const double whole = pairedTest(differences).p;
            const double early = pairedTest(differences, PairedDepth::VerdictOnly).p;
            QCOMPARE(std::min(early, significance), std::min(whole, significance));
        }
    }

    void signFlipsApproachTheExactTest()
    {
        // Nine wins in twelve: the two-sided binomial p is 598 / 4096.
        const PairedTest test =
            pairedTest(apart(QList<double>(9, 100) + QList<double>(3, -100) + QList<double>(8, 0)));
        VERIFY_NEAR(test.p, 598.0 / 4096, 0.01);
        QCOMPARE(std::tuple(test.wins, test.ties, test.losses, test.difference),
                 std::tuple(9, 8, 3, 30.0));
        // (t at .975 + t at .8, with 19 degrees of freedom) × s / √n
        VERIFY_NEAR(test.detectable.value_or(0),
                    (2.093024 + 0.860951) * std::sqrt(102'000.0 / 19 / 20), 1e-3);
    }

    void aStoryFlipsAsOne()
    {
        QVERIFY(pairedTest(apart(QList<double>(12, 100))).p < 0.001);
        VERIFY_NEAR(pairedTest(apart(QList<double>(12, 100), 4)).p, 0.25, 0.01);
    }

    void bradleyTerryMatchesTheReference()
    {
        if (referencePath({}).isEmpty())
            QSKIP("UNDERTONE_REFERENCE_DATA is not set");
        const QJsonValue expected =
            jsonValue(readBytes(referencePath("../expected/bradley-terry.json")));
        const QStringList names = expected["ratings"].toObject().keys();
        QList<Match> matches;
        for (const QJsonValue pair : expected["matches"].toArray()) {
            for (const auto& [result, points] :
                 {std::pair("wins", 1.0), std::pair("ties", 0.5), std::pair("losses", 0.0)})
                matches += QList<Match>(
                    pair[result].toInt(),
                    {.first = static_cast<int>(names.indexOf(pair["first"].toString())),
                     .second = static_cast<int>(names.indexOf(pair["second"].toString())),
                     .points = points});
        }
        const QList<double> ratings = bradleyTerry(matches, static_cast<int>(names.size()));
        for (qsizetype i = 0; i < names.size(); ++i)
            VERIFY_NEAR(ratings.at(i), expected["ratings"][names.at(i)].toDouble(), 0.01);
    }

    void twoPlayersRatingsFollowFromTheirOdds()
    {
        // Four wins and no loss, with the half win each: odds of nine to one.
        const QList<double> ratings =
            bradleyTerry(QList<Match>(4, {.first = 1, .second = 0, .points = 1}), 2);
        VERIFY_NEAR(ratings.at(1), 1000 + 200 * std::log10(9), 1e-6);
        VERIFY_NEAR(winRates(ratings).at(1), 90, 1e-6);
        QCOMPARE(groupsThatMet({{.first = 0, .second = 2}, {.first = 3, .second = 1}}, 4),
                 QList<QList<int>>({{0, 2}, {1, 3}}));
    }

    void diversityMatchesNltk()
    {
        const QList<QStringList> texts{words("that sounds really hard and i am here for you"),
                                       words("that sounds really hard but you did well"),
                                       words("what did your sister say then"),
                                       words("i am here for you and i am listening to you")};
        VERIFY_NEAR(selfBleu(texts).value_or(9), 0.3726543607, 1e-9);
        VERIFY_NEAR(distinctShare(texts, 1).value_or(9), 20.0 / 35, 1e-12);
        VERIFY_NEAR(distinctShare(texts, 2).value_or(9), 22.0 / 31, 1e-12);
        QVERIFY(!movingTypeTokenRatio(texts));
        VERIFY_NEAR(movingTypeTokenRatio(QList<QStringList>(30, {"a", "b"})).value_or(9), 2.0 / 50,
                    1e-12);
        QVERIFY(compressionRatio(QList<QStringList>(30, texts.first())) > compressionRatio(texts));
    }

    void alignmentCountsMatchesInOrder()
    {
        QCOMPARE(alignmentSimilarity({"a", "b", "c", "d"}, {"b", "x", "d"}), 0.5);
        QCOMPARE(alignmentSimilarity({"a", "b"}, {"b", "a"}), 0.5);
        QCOMPARE(alignmentSimilarity({"a"}, {}), 0);
    }
};

UNDERTONE_TEST(TestComparing)

} // namespace undertone

#include "tst_comparing.moc"
