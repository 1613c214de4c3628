#include "charts/radarfigure.h"
#include "controls/table.h"
#include "domain/items/battery.h"
#include "domain/text.h"
#include "jobs/asking/translate.h"
#include "jobs/newstudy.h"
#include "jobs/people/curverating.h"
#include "jobs/privacyedits.h"
#include "stage/showing.h"
#include "store/items.h"
#include "store/labelling/raters.h"
#include "store/responses.h"
#include "store/runs.h"
#include "store/scenes.h"
#include "support/driver.h"
#include "support/panel.h"
#include "support/testing.h"

#include <QClipboard>
#include <QDialog>
#include <QLineEdit>
#include <QListWidget>
#include <QScreen>
#include <QStandardPaths>
#include <QXmlStreamReader>

namespace undertone {

class TestPresenting : public QObject
{
    Q_OBJECT

    /// The audience's window, and what a clicker can do to it.
    struct Hall
    {
        explicit Hall(Driver& speaker) : user(speaker)
        {
            user.press(Qt::Key_F5);
            showing = user.window().findChild<Showing*>();
        }
        QString press(Qt::Key key)
        {
            QTest::keyClick(&showing->stage(), key);
            user.settle();
            return showing ? words() : QString();
        }
        QString words() const
        {
            showing->stage().repaint();
            return showing->stage().accessibleDescription();
        }

        Driver& user;
        QPointer<Showing> showing;
    };

    static void addToTalk(Driver& user, const ViewState& state, const QString& title)
    {
        user.window().workspace().openView(state);
        user.settle();
        user.click("addToTalk");
        user.fill("title", title);
        user.click("accept");
    }

    static QString textOfSvg(const QByteArray& svg)
    {
        QString text;
        QXmlStreamReader xml(svg);
        while (!xml.atEnd()) {
            if (xml.readNext() == QXmlStreamReader::Characters)
                text += xml.text();
            if (xml.name() == u"script")
                return {};
        }
        return xml.hasError() ? QString() : text;
    }

private slots:
    void aTalkIsBuiltAndSteppedThroughAndChangesNothing()
    {
        Constructed study;
        study.answer("strong", "en", 0.9);
        study.answer("weak", "en", 0.4);
        for (const auto& [model, change] : {std::pair("warm", 10), std::pair("cold", -9)})
            study.talk(model, {.language = "en", .items = {"persona-01"}},
                       [change = change](const Item&) { return QList{change, change}; });
        const Item item = findItems(study.db(), {.language = "en", .items = {"hidden-33"}}).first();
        Driver user(study.study());
        addToTalk(user, {.view = "items", .selection = {{"item", item.row}}}, "Guess");
        addToTalk(user, {.view = "compare"}, "Radar");
        addToTalk(user, {.view = "conversations", .filter = {.models = {"warm", "cold"}}},
                  "Replay");
        user.open("present");
        user.find<QListWidget>("scenes").setCurrentRow(1);
        user.click("Up");
        user.fill("notes", "Say hello.");
        QCOMPARE(loadScenes(study.db()).first().title, "Radar");
        QCOMPARE(loadScenes(study.db()).first().notes, "Say hello.");

        const QStringList before = study.dump();
        Hall hall(user);
        Stage& stage = hall.showing->stage();
        QVERIFY(stage.isFullScreen() && !hall.words().contains("scores highest"));
        QVERIFY(stage.spotNamed("weak · Managing") && !stage.spotNamed("strong · Managing"));
        VERIFY_HAS(hall.press(Qt::Key_PageDown), "strong scores highest");

        // A question from the floor, and back.
        QTest::mouseClick(&stage, Qt::LeftButton, {}, stage.spotNamed("strong · Managing").value());
        user.settle();
        user.press(Qt::Key_Return);
        VERIFY_HAS(hall.words(), "battery · social");
        hall.press(Qt::Key_Slash);
        user.type("Gwilym");
        user.press(Qt::Key_Return);
        VERIFY_HAS(hall.words(), "Gwilym");
        VERIFY_HAS(hall.press(Qt::Key_Escape), "strong scores highest");

        QVERIFY(hall.press(Qt::Key_B).isEmpty()
                && stage.grab().toImage().pixelColor(9, 9) == Qt::black);
        VERIFY_HAS(hall.press(Qt::Key_PageDown), "strong scores highest");

        QVERIFY(!hall.press(Qt::Key_Right).contains("✓"));
        VERIFY_HAS(hall.press(Qt::Key_2), "your choice");
        QVERIFY(hall.press(Qt::Key_Right).contains(item.metadata[rationaleField].toString())
                && !hall.words().contains("strong"));
        VERIFY_HAS(hall.press(Qt::Key_Right), "strong");

        VERIFY_HAS(hall.press(Qt::Key_Down), "in turn 1");
        QVERIFY(stage.spotNamed("warm · turn 1") && !stage.spotNamed("warm · turn 2"));
        hall.press(Qt::Key_PageDown);
        QVERIFY(hall.press(Qt::Key_PageDown).contains("in turn 3")
                && stage.spotNamed("cold · turn 3"));
        QVERIFY(hall.press(Qt::Key_PageDown).contains("What they thought of cold")
                && !hall.words().contains("What they needed"));
        VERIFY_HAS(hall.press(Qt::Key_PageDown), "What they needed");
        VERIFY_HAS(hall.press(Qt::Key_PageDown), "What they needed");
        VERIFY_HAS(hall.press(Qt::Key_PageUp), "What they thought of");
        hall.press(Qt::Key_Escape);
        QTRY_VERIFY(!hall.showing);
        QCOMPARE(study.dump(), before);
    }

    void aNewTalkCanShowAConversationInOneStep()
    {
        Constructed study;
        study.talk("warm", {.language = "en", .items = {"persona-01"}},
                   [](const Item&) { return QList{10, 5}; });
        Driver user(study.study());
        addToTalk(user, {.view = "conversations"}, "Whole");
        addToTalk(user, {.view = "overview"}, "Holdings");
        user.open("present");
        user.click("New talk…");
        user.click("accept");
        QVERIFY(loadScenes(study.db()).isEmpty());

        user.open("conversations");
        user.click("addToTalk");
        user.click("brief");
        user.click("accept");
        const Hall hall(user);
        QCOMPARE(hall.showing->stage().stepCount(), 1);
        VERIFY_HAS(hall.words(), "After turn 1, +10");
    }

    void anItemsSceneShowsTheAnswerThatAModelGaveMost()
    {
        Scratch study;
        study.import({study.write("quiz.csv",
                                  "id,question,A,B,answer\nq1,How does she feel?,Sad,Glad,A\n")});
        QCOMPARE(runCli({"privacy", study.study(), "--public", "quiz"}).code, 0);
        Run run{.key = "run",
                .respondent = {.name = "wavering", .origin = Origin::Scripted},
                .set = "quiz"};
        storeRun(study.db(), run);
        for (int repeat = 1; const char* answer : {"A", "B", "B"}) {
            insertResponse(study.db(), run.row,
                           {.key = QString::number(repeat),
                            .item = findItems(study.db(), {.sets = {"quiz"}}).first().row,
                            .repeat = repeat,
                            .result = Result{.outcome = Outcome::Answered,
                                             .answer = answer,
                                             .score = repeat == 1 ? 100 : 0}});
            ++repeat;
        }
        const SceneContents scene = loadScene(study.db(), loadCatalogue(study.db()),
                                              {.view = "items", .filter = {.sets = {"quiz"}}});
        QCOMPARE(scene.responses.size(), 1);
        QCOMPARE(scene.responses.first().result.answer, "B");
        VERIFY_HAS(scene.footer, "the commonest is shown");
    }

    void aTitleTakesSeveralLines()
    {
        const Constructed study;
        Driver user(study.study());
        user.open("present");
        user.click("Add a title…");
        user.fill("title", "To take home");
        user.fill("text", "One");
        user.press(Qt::Key_Return);
        user.type("Two");
        user.click("accept");
        VERIFY_HAS(Hall(user).words(), "To take home\nOne\nTwo");
    }

    void aRadarKeepsItsScaleWhileItBuilds()
    {
        Constructed study;
        study.answer("strong", "en", 0.95);
        study.answer("weak", "en", 0.1);
        Driver user(study.study());
        addToTalk(user, {.view = "compare"}, "Radar");
        Hall hall(user);
        const Stage& stage = hall.showing->stage();
        QVERIFY(!hall.words().isEmpty() && !stage.spotNamed("strong · Managing"));
        const QPoint alone = stage.spotNamed("weak · Managing").value_or(QPoint());
        hall.press(Qt::Key_PageDown);
        QVERIFY(stage.spotNamed("strong · Managing") && !alone.isNull());
        QCOMPARE(stage.spotNamed("weak · Managing").value_or(QPoint()), alone);
    }

    void theSpeakerHasNotesOnlyWhileThereAreTwoScreens()
    {
        const Scratch scratch;
        createStudy(scratch.path("s.undertone"), StudyContents::Starter);
        Driver user(scratch.path("s.undertone"));
        Hall hall(user);
        QScreen* screen = QGuiApplication::primaryScreen();
        const QWidget& speaker = hall.showing->speakersWindow();
        hall.showing->placeOn({screen, screen});
        hall.press(Qt::Key_PageDown);
        QVERIFY(speaker.isVisible() && !speaker.findChild<QLabel*>("clock")->text().isEmpty());
        VERIFY_HAS(speaker.findChild<ProseView*>()->toPlainText(), "show of hands");
        VERIFY_HAS(speaker.findChild<Stage*>()->accessibleName(), "Four branches");
        hall.showing->placeOn({screen});
        QVERIFY(!speaker.isVisible() && hall.showing->stage().isVisible()
                && hall.showing->place() == 1);
        for (qsizetype scene = 2; scene < 6; ++scene) {
            QVERIFY(!hall.press(Qt::Key_S).contains("no data") && hall.showing->place() == scene);
            QVERIFY(hall.showing->stage().figure());
        }
    }

    void noPersonIsNamedAndCrisisItemsAreAnnounced()
    {
        Panel study;
        study.answer("Ottilie", "en", 0.9, Origin::Person);
        study.talk("m", {.language = "en"}, [](const Item&) { return QList{5, -5}; });
        const qint64 rater = peopleNamed(study.db(), {"Quentin"}).first().row;
        for (const Unit& turn :
             loadCurveRating(study.db(), conversationsToRate(study.db(), rater, {}).first(), rater)
                 .turns)
            rateTurn(study.db(), rater, turn, 10.0 * turn.turn);
        const Catalogue catalogue = loadCatalogue(study.db());
        for (const ViewState& state : QList<ViewState>{
                 {.view = "radar"},
                 {.view = "believability"},
                 {.view = "rated-curves"},
                 {.view = "neighbours"},
                 {.view = "items", .filter = {.language = "en", .items = {"hidden-33"}}}}) {
            Stage stage;
            stage.setScene({}, loadScene(study.db(), catalogue, state));
            stage.setStep(99);
            stage.grab();
            const QString shown =
                stage.accessibleDescription()
                + (stage.figure() ? textOfSvg(stage.figure()->bareSvg({900, 500})) : QString());
            QVERIFY2((shown.contains("Person ") || state.view == "neighbours")
                         && !shown.contains("Ottilie") && !shown.contains("Quentin"),
                     qPrintable(shown));
        }
        const Item crisis = findItems(study.db(), {.dimension = crisisDimension}).first();
        Stage stage;
        stage.setScene({}, loadScene(study.db(), catalogue,
                                     {.view = "items", .selection = {{"item", crisis.row}}}));
        stage.grab();
        QVERIFY(stage.accessibleDescription().contains("emergency")
                && !stage.accessibleDescription().contains(crisis.text));
    }

    void aHostileNameStaysText()
    {
        const QString name = "<script>alert(1)</script> & 50% _x_";
        Constructed study;
        study.answer(name, "en", 0.7);
        const qint64 item = insertItem(study.db(), {.set = "own",
                                                    .id = name,
                                                    .language = "en",
                                                    .kind = Kind::Case,
                                                    .title = name,
                                                    .text = name});
        markSet(study.db(), "own", true);
        addScene(study.db(), {.title = name, .state = {.view = "radar"}});
        addScene(study.db(), {.state = {.view = "items", .selection = {{"item", item}}}});
        {
            Driver user(study.study());
            user.open("compare");
            VERIFY_HAS(user.text(), name + " scores");
            user.window().workspace().openView({.view = "items", .filter = {.sets = {"own"}}});
            user.settle();
            VERIFY_HAS(user.text(), name);
        }
        const auto exported = [&](const QString& view, const QString& file) {
            const Finished run = runProgram(
                "undertone", {study.study(), "--view", view, "--export", study.path(file)});
            return run.code == 0 ? readBytes(study.path(file)) : run.err.toUtf8();
        };
        VERIFY_HAS(textOfSvg(exported("radar", "radar.svg")), name.left(22));
        const QString page = QString::fromUtf8(exported("overview", "findings.html"));
        QVERIFY(page.contains(name.toHtmlEscaped()) && !page.contains("<script")
                && !page.contains("http:") && !page.contains("https:"));
        VERIFY_HAS(textOfSvg(QByteArray::fromBase64(
                       page.section("base64,", 1).section('"', 0, 0).toLatin1())),
                   name.left(22));
        VERIFY_HAS(
            runCli({"report", study.study(), "scores", "--as", "latex"}).out,
            R"(\textless{}script\textgreater{}alert(1)\textless{}/script\textgreater{} \& 50\% \_x\_)");
        const QByteArray pdf = exported("present", "talk.pdf");
        QVERIFY(pdf.count("/Type /Page\n") == 2 && !pdf.contains("/JavaScript"));
        if (const QString reader = QStandardPaths::findExecutable("pdftotext"); !reader.isEmpty())
            QCOMPARE(
                runProgram(reader, {study.path("talk.pdf"), "-"}).out.remove(' ').count("&50%_x_")
                    >= 3,
                true);
    }

    void aTranslationIsStoredOnceAndShownAsAMachines()
    {
        Constructed study;
        study.talk("m", {.language = "zh", .items = {"persona-01"}},
                   [](const Item&) { return QList{5}; });
        const QStringList scores = columnOf(study.report("scores"), "score");
        int cut = 1;
        study.server.answer = [&](const ModelServer::Request& request) {
            return ModelServer::saying(request, "In <i>English</i>.",
                                       cut-- > 0 ? ModelServer::Truncated : ModelServer::Complete);
        };
        const QStringList command{
            "translate", study.study(),      "--to",    "en", "--translator", "polyglot",
            "--url",     study.server.url(), "--model", "m"};
        QCOMPARE(runCli(command).code, 3);
        study.server.requests.clear();
        QCOMPARE(runCli(command).code, 0);
        QCOMPARE(study.server.requests.size(), 1);
        QCOMPARE(columnOf(study.report("scores"), "score"), scores);
        QVERIFY(
            where(study.report("translations"), {{"model", "m"}, {"translator", "polyglot"}}).size()
            >= 3);

        Driver user(study.study());
        user.open("conversations");
        VERIFY_HAS(user.text(), "Machine translation by polyglot\nIn <i>English</i>.");
        VERIFY_HAS(user.text(), findItems(study.db(), {.language = "zh", .items = {"persona-01"}})
                                    .first()
                                    .persona.opening);
    }

    void aChartIsUsedFromTheKeyboard()
    {
        Constructed study;
        study.answer("m", "en", 0.7);
        Driver user(study.study());
        user.open("compare");
        auto& radar = user.find<RadarFigure>();
        radar.setFocus(Qt::TabFocusReason);
        user.press(Qt::Key_C, Qt::ControlModifier);
        QCOMPARE(QGuiApplication::clipboard()->image().size(), QSize(1800, 1200));
        user.press(Qt::Key_T);
        QCOMPARE(user.find<Table>().model()->index(0, 2).data(), "240");
        user.click("Close");
        radar.setFocus();
        user.press(Qt::Key_Right);
        user.press(Qt::Key_Return);
        QCOMPARE(user.page(), "items");
    }
};

UNDERTONE_TEST(TestPresenting)

} // namespace undertone

#include "tst_presenting.moc"
