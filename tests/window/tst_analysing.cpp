#include "charts/curvefigure.h"
#include "charts/radarfigure.h"
#include "charts/rowfigure.h"
#include "domain/tasks/judging.h"
#include "domain/text.h"
#include "jobs/newstudy.h"
#include "providers/savedendpoints.h"
#include "reports/analysispanel.h"
#include "support/constructed.h"
#include "support/driver.h"
#include "ui/desk.h"
#include "ui/jobs.h"
#include "ui/views.h"

#include <QListWidget>

namespace undertone {

class TestAnalysing : public QObject
{
    Q_OBJECT

    static void openView(Driver& user, const ViewState& state)
    {
        user.window().workspace().openView(state);
        user.settle();
    }

    /// Every analysis that the study has data for, on screen. Returns the others.
    static QStringList checkEveryFigure(const QString& study)
    {
        Driver user(study);
        QStringList lacking;
        for (const Topic& topic : topics()) {
            if (topic.tab.isEmpty() || pageOf(topic.key) == "people"
                || topic.shape == Topic::Shape::Coded)
                continue;
            openView(user, {.view = topic.key});
            const QList<Figure*> figures = user.all<Figure>();
            const QList<QPolygonF> texts =
                figures.isEmpty() ? QList<QPolygonF>() : figures.first()->textOutlines();
            if (texts.isEmpty())
                lacking << topic.key;
            for (qsizetype a = 0; a < texts.size(); ++a) {
                for (qsizetype b = 0; b < a; ++b) {
                    if (!texts.at(a).isEmpty() && !texts.at(b).isEmpty()
                        && texts.at(a).intersects(texts.at(b)))
                        QTest::qFail(qPrintable(QString("Labels overlap in %1 at %2, %3")
                                                    .arg(topic.key)
                                                    .arg(texts.at(a).first().x())
                                                    .arg(texts.at(a).first().y())),
                                     __FILE__, __LINE__);
                }
            }
        }
        return lacking;
    }

private slots:
    void firstStartShowsFourBranchesAndAConversationWithinTwoClicks()
    {
        const Scratch scratch;
        createStudy(scratch.path("starter.undertone"), StudyContents::Starter);
        Driver user(scratch.path("starter.undertone"));
        user.open("compare");
        for (const QString& branch : branchKeys())
            QVERIFY2(user.find<RadarFigure>().spotNamed("chance · " + groupName(branch)),
                     qPrintable(branch));
        VERIFY_HAS(user.text(), "not FACET");
        user.open("conversations");
        user.click("thoughts");
        QCOMPARE(user.page(), "conversations");
        QVERIFY(!user.find<CurveFigure>().textOutlines().isEmpty());
        VERIFY_HAS(user.text(), "(scripted example)");
        VERIFY_HAS(user.text(), "Inner thought");
    }

    void aDifferenceLeadsToItsCasesAndBack()
    {
        Constructed study;
        study.answer("strong", "en", 0.9);
        study.answer("weak", "en", 0.4);
        Driver user(study.study());
        user.open("compare");
        user.click("duelTab");
        VERIFY_HAS(user.text(), "strong is better than weak");
        user.choose("first", "weak");
        VERIFY_HAS(user.text(), "weak is worse than strong");
        user.clickSpot(user.find<RowFigure>(), "Social fit");
        QCOMPARE(user.page(), "items");
        VERIFY_HAS(user.text(), "60 of");
        user.window().workspace().goBack();
        user.settle();
        VERIFY_HAS(user.text(), "weak is worse than strong");
    }

    void theChosenPairOutlastsALookAtEveryone()
    {
        Constructed study;
        study.answer("strong", "en", 0.9);
        study.answer("middling", "en", 0.6);
        study.answer("weak", "en", 0.3);
        Driver user(study.study());
        user.open("compare");
        user.click("duelTab");
        user.choose("first", "weak");
        user.choose("second", "strong");
        auto& topics = user.find<QListWidget>("topics");
        for (const char* title : {"Who can be told apart", "Difference by group"}) {
            topics.setCurrentItem(topics.findItems(title, Qt::MatchExactly).first());
            user.settle();
        }
        VERIFY_HAS(user.text(), "weak is worse than strong");
    }

    void foolingCasesGoToLabelling()
    {
        Constructed study;
        study.respond("model", {.language = "en", .dimension = "hidden_emotion"},
                      [](const Item& item) {
                          return Constructed::choosing(item, item.id < "hidden-06" ? 1 : 0);
                      });
        Driver user(study.study());
        openView(user, {.view = "fooling"});
        user.click("sendToLabelling");
        QCOMPARE(user.page(), "label");
        QCOMPARE(user.document().desk().count(), 5);
    }

    void aViewThatLacksAPassStartsItAndAPersonJudgesBlind()
    {
        Constructed study;
        study.compose("alpha-model", "en", 2, "attunement");
        study.compose("beta-model", "en", 1, "attunement");
        saveEndpoint({.name = "Test", .endpoint = {.url = study.server.url()}});
        Driver user(study.study());
        user.open("compare");
        VERIFY_HAS(user.text(), "needs a judging pass");
        user.click("Start judging…");
        user.fill("judge", "arbiter");
        VERIFY_HAS(user.text(), "24 judgments, in 48 requests");
        user.click("accept");
        QTRY_COMPARE_WITH_TIMEOUT(study.server.requests.size(), 48, 60'000);
        user.settle();
        VERIFY_HAS(user.text(), "alpha-model is rated highest");

        openView(user, {.view = "judge-agreement"});
        user.click("Start judging yourself…");
        user.type("Tester");
        user.press(Qt::Key_Return);
        for (int pair = 0; pair < 3; ++pair) {
            const QString text = user.text();
            QVERIFY(!text.contains("-model"));
            user.click(text.indexOf("Quality 2") < text.indexOf("Quality 1") ? "First is better"
                                                                             : "Second is better");
        }
        user.press(Qt::Key_Escape);
        VERIFY_HAS(user.text(), "Tester and arbiter decided 100.0% of 3 pairs alike");
    }

    void strategyTagsShowOnTheTranscript()
    {
        Constructed study;
        study.talk("brisk", {.language = "en", .need = "advice"},
                   [](const Item&) { return QList{-3}; });
        study.judge(strategiesPass);
        Driver user(study.study());
        user.open("conversations");
        VERIFY_HAS(user.text(), "General advice");
    }

    void noLabelsOverlapWithTwelveModels()
    {
        Constructed study;
        for (int i = 0; i < 12; ++i) {
            const QString model = QString("constructed-model-%1").arg(i + 1);
            QRandomGenerator random(i);
            study.answer(model, "en", 0.4 + 0.04 * i);
            study.respond(
                model, {.language = "zh", .dimension = "social_fit", .kind = "choice"},
                [&](const Item& item) { return Constructed::choosing(item, random.bounded(2)); });
            study.compose(model, "en", i % 5, "attunement");
            for (const char* simulator : {"actor", "understudy"})
                study.talk(
                    model, {.language = "en"},
                    [&](const Item&) {
                        return QList{random.bounded(12) - 8 + i / 2, random.bounded(20) - 10};
                    },
                    simulator);
        }
        for (const QString& pass : judgingPasses())
            study.judge(pass, {.simulator = pass == pairwisePass ? "" : "actor"});
        QCOMPARE(checkEveryFigure(study.study()).join(' '),
                 "leaderboard sensitivity ceiling polite judge-agreement detection contrasts "
                 "hiding irt distractors consistency");
    }

    void noLabelsOverlapOnThePublicData()
    {
        if (referencePath({}).isEmpty())
            QSKIP("UNDERTONE_REFERENCE_DATA is not set");
        Scratch study;
        study.import({referencePath("sage"), referencePath("emobench")});
        const QStringList lacking = checkEveryFigure(study.study());
        for (const char* drawn :
             {"forest", "languages", "mean-curves", "simulators", "diversity", "item-analysis"})
            QVERIFY2(!lacking.contains(drawn), drawn);
    }
};

UNDERTONE_TEST(TestAnalysing)

} // namespace undertone

#include "tst_analysing.moc"
