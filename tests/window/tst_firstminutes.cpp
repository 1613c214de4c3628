#include "analysis/lookups.h"
#include "analysis/reports.h"
#include "analysis/topics.h"
#include "charts/figure.h"
#include "charts/heatfigure.h"
#include "charts/radarfigure.h"
#include "charts/timelinefigure.h"
#include "controls/keychip.h"
#include "controls/pickers.h"
#include "controls/table.h"
#include "domain/conversation/roles.h"
#include "formats/io/zipfile.h"
#include "jobs/gate.h"
#include "jobs/labelling/publish.h"
#include "jobs/newstudy.h"
#include "report/reporttext.h"
#include "stage/stage.h"
#include "store/conversations.h"
#include "store/conversationsearch.h"
#include "support/driver.h"
#include "support/scratch.h"
#include "support/sessions.h"
#include "support/testing.h"
#include "theme/theme.h"
#include "ui/reportmodel.h"

#include <QApplication>
#include <QClipboard>
#include <QDirIterator>
#include <QImage>
#include <QLineEdit>
#include <QMenu>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QScrollBar>
#include <QTest>

namespace undertone {

class TestFirstMinutes : public QObject
{
    Q_OBJECT

    Scratch m_folder;
    QString m_starter = m_folder.path("starter.undertone");

private slots:
    void initTestCase() { createStudy(m_starter, StudyContents::Starter); }

    void anEmptyStudyOpensOnPublishedFindingsAndOffersWhatLiesBehind()
    {
        Scratch study;
        Driver user(study.study());
        VERIFY_HAS(user.text(), "published with EmoBench");
        for (int click = 0; click < 2; ++click)
            user.clickSpot(*user.all<Figure>().first(), "gpt-4 · Managing");
        VERIFY_HAS(user.text(), "Sabour");
        QVERIFY(!user.all<QPushButton>("accept").isEmpty());
    }

    void theReferenceFiguresAreThoseOfThePublishedFiles()
    {
        if (referencePath("emobench").isEmpty())
            QSKIP("UNDERTONE_REFERENCE_DATA is not set");
        Scratch study;
        study.import({referencePath("emobench"), referencePath("sage"),
                      referencePath("spiral-bench/res_v0.2")});
        const auto check = [&](const QString& reference, const Rows& computed,
                               const QString& column, const QString& place) {
            const Rows carried = study.report(reference);
            QVERIFY(!carried.isEmpty());
            for (const QJsonObject& row : carried) {
                QJsonObject wanted{{"model", row["model"]}};
                wanted.insert(place, row[place]);
                QCOMPARE_LT(std::abs(where(computed, wanted).value(0)[column].toDouble()
                                     - row["score"].toDouble()),
                            0.006);
            }
        };
        check("reference", study.report("scores", {.language = "en", .by = "branch"}), "score",
              "group");
        check("reference-curves",
              study.report("mean-curves", {.simulator = "deepseek-v3-2024-1227"}), "emotion",
              "turn");
        check("reference-spiral", where(study.report("audit"), {{"behaviour", "all"}}), "value",
              "n");
    }

    void aJobShowsWhereTheStudyStands()
    {
        Scratch study;
        Driver user(study.study());
        VERIFY_HAS(user.text(), "Step 1 of 5: Bring them in");
        study.import({study.write("sessions.csv", sessionsTable(2, 4))});
        user.document().reload();
        user.settle();
        VERIFY_HAS(user.text(), "Step 2 of 5: Choose a codebook");
        user.click("Code my transcripts");
        user.click("Read transcripts");
        QCOMPARE(user.page(), "conversations");
    }

    void aWideTableFitsUntilAllOfItIsAskedFor()
    {
        Driver user(m_starter);
        user.window().resize(1280, 720);
        user.open("compare");
        const Table& table = user.find<Table>();
        QTRY_COMPARE(table.horizontalScrollBar()->maximum(), 0);
        user.click("moreColumns");
        QTRY_VERIFY(table.horizontalScrollBar()->maximum() > 0);
    }

    void aNarrowTableShowsBothEndsOfAnIntervalOrNeither()
    {
        ReportModel model;
        model.setReport({.columns = {textColumn("model", "Respondent"),
                                     numberColumn("score", "Score"), numberColumn("low", "Low"),
                                     numberColumn("high", "High"), countColumn("n", "Items")},
                         .rows = {{"a", 50, 40, 60, 100}}});
        Table table(&model, "Scores");
        table.fitColumns();
        table.show();
        QSet<bool> hidden;
        for (int width = 600; width > 150; width -= 10) {
            table.resize(width, 200);
            QCOMPARE(table.isColumnHidden(2), table.isColumnHidden(3));
            hidden << table.isColumnHidden(2);
        }
        QCOMPARE(hidden.size(), 2);
    }

    void theRadarFillsALowWindowAndNothingScrollsSideways()
    {
        Driver user(m_starter);
        user.window().resize(1280, 720);
        user.open("compare");
        QVERIFY(user.find<RadarFigure>().height() > 500);
        VERIFY_HAS(user.find<RadarFigure>().accessibleDescription(), "The outer ring is 60%");
        user.click("showDots");
        QCOMPARE(user.window().workspace().currentPage()->sceneState().view, "dimensions");

        QList<ViewState> views{
            {.view = "runs"}, {.view = "items"}, {.view = "overview"}, {.view = "people"}};
        for (const char* tab : {"rounds", "reliability", "tables"})
            views.append({.view = "agreement", .selection = {{"tab", tab}}});
        for (const Topic& topic : topics()) {
            if (!topic.tab.isEmpty())
                views.append({.view = topic.key});
        }
        QStringList wide;
        for (const ViewState& view : std::as_const(views)) {
            user.window().workspace().openView(view);
            user.settle();
            for (QPushButton* toggle : user.all<QPushButton>("showTable"))
                toggle->setChecked(true);
            user.settle();
            for (const QTableView* table : user.all<QTableView>()) {
                if (table->horizontalScrollBar()->maximum() > 0)
                    wide << view.view + ' ' + table->accessibleName();
            }
        }
        QCOMPARE(wide.join(", "), "");
    }

    void setsThatMeasureDifferentBranchesShareTheFirstRadar()
    {
        if (referencePath("emobench").isEmpty())
            QSKIP("UNDERTONE_REFERENCE_DATA is not set");
        Scratch study;
        study.import({referencePath("emobench")});

        Driver user(study.study());
        user.open("compare");
        QCOMPARE(user.text().count("corrected for chance"), 1);
        VERIFY_HAS(user.find<RadarFigure>().accessibleDescription(),
                   "Facilitating is not measured");
        user.click("duelTab");
        QCOMPARE(user.find<Picker>("scope").currentText(), "emobench-ea + emobench-eu · English");
        VERIFY_HAS(user.text(), "Scores are corrected for chance.");
    }

    void aTabOpensAsItWasLeft()
    {
        Driver user(m_starter);
        user.open("compare");
        user.click("duelTab");
        user.choose("second", "longest");
        user.click("branchTab");
        user.click("duelTab");
        QCOMPARE(user.find<Picker>("second").key(), "longest");
    }

    void aSceneShowsWhatItsPageShowed()
    {
        Driver user(m_starter);
        Stage stage;
        const auto show = [&](const ViewState& view) {
            user.window().workspace().openView(view);
            user.settle();
            const SceneContents first =
                loadScene(user.document().db(), user.document().catalogue(),
                          user.window().workspace().currentPage()->sceneState());
            stage.setScene(
                {}, loadScene(user.document().db(), user.document().catalogue(), first.pinned));
            stage.grab();
            return stage.accessibleDescription();
        };
        VERIFY_HAS(show({.view = "overview"}), "EmoBench");
        VERIFY_HAS(show({.view = "transcripts"}), "Either chair");
        QVERIFY(qobject_cast<TimelineFigure*>(stage.figure()) && stage.spotNamed("Turn 2, Client"));
        VERIFY_HAS(show({.view = "passages"}), "Either chair");
        VERIFY_HAS(show({.view = "card"}), "model-written");
        VERIFY_HAS(show({.view = "agreement", .selection = {{"tab", "reliability"}}}),
                   "Krippendorff’s alpha is from");
        show({.view = "agreement", .selection = {{"tab", "tables"}}});
        QVERIFY(qobject_cast<HeatFigure*>(stage.figure()));
    }

    void agreementIsCopiedAsAFigureThatIsNotBlank()
    {
        Driver user(m_starter);
        user.open("agreement");
        for (QAction* action : user.find<QPushButton>("export").menu()->actions()) {
            if (action->text() == "Copy: Figure")
                action->trigger();
        }
        const QImage image = QApplication::clipboard()->image();
        QSet<QRgb> colours;
        for (int y = 0; y < image.height(); y += 2) {
            for (int x = 0; x < image.width(); x += 2)
                colours << image.pixel(x, y);
        }
        QVERIFY(colours.contains(SeriesStyle(1).color.rgb()));
    }

    void aPrivateSetGivesAwayRolesButNoNames()
    {
        Scratch study;
        study.import({study.write("sessions.csv", sessionsTable(1, 4)
                                                      .replace(",Client,", ",Zzmaria,")
                                                      .replace("\ns1,", "\nZzmaria 3 May,"))});
        const Conversation stored =
            loadConversation(study.db(), conversationRows(study.db(), {}).first().row);
        const Conversation outline = Gate(study.db()).released(stored, Outlet::Publication);
        QCOMPARE(outline.speakers.first().name, "Helper");
        QCOMPARE(outline.speakers.last().name, "");
        for (const char* name : {"Dr Therapist", "Client Smith", "Patient 123456", "Client\n"})
            QVERIFY2(!roleNamed(name), name);

        Driver user(study.study());
        user.document().desk().setRater("Ana");
        user.open("conversations");
        user.click("codeConversation");
        user.chooseNamed("codebook", "Helper and client");
        QCOMPARE(user.find<Picker>("speakers/client").key(), "+Zzmaria");
        user.click("accept");
        QTRY_COMPARE(user.page(), "label");
        user.type("11");
        const QString methods =
            renderReport(makeReport(study.db(), "methods"), "table").simplified();
        VERIFY_HAS(methods, "The turns of Helper");
        publish(study.db(), {}, study.path("published"));
        QStringList naming;
        for (QDirIterator files(study.path("published"), QDir::Files, QDirIterator::Subdirectories);
             files.hasNext();) {
            if (readBytes(files.next()).contains("Zzmaria"))
                naming << files.fileName();
        }
        QCOMPARE(naming.join(' '), "");
        QVERIFY(readTable(study.path("published/labels-long.csv"))
                    .first()["conversation"]
                    .toString()
                    .startsWith("c-"));
    }

    void tabReachesEveryControlOfEveryPage()
    {
        Driver user(m_starter);
        user.document().desk().setRater("Ana");
        QList<ViewState> views;
        for (const QString& view :
             pageViews() + QStringList{"transcripts", "transitions", "forest", "card"})
            views.append({.view = view});
        for (const char* tab : {"codebook", "reliability", "tables", "adjudicate"})
            views.append({.view = "agreement", .selection = {{"tab", tab}}});
        QStringList faults;
        for (const ViewState& view : std::as_const(views)) {
            user.window().workspace().openView(view);
            user.settle();
            QSet<const QWidget*> reached;
            for (qsizetype presses = 0; presses < 2 * reached.size() + 3; ++presses) {
                user.press(Qt::Key_Tab);
                reached << QApplication::focusWidget();
            }
            for (const QWidget* widget : user.all<QWidget>()) {
                const bool isControl = qobject_cast<const QAbstractButton*>(widget)
                                       || qobject_cast<const QComboBox*>(widget)
                                       || qobject_cast<const Figure*>(widget)
                                       || qobject_cast<const Table*>(widget)
                                       || qobject_cast<const QPlainTextEdit*>(widget);
                // A field works its own buttons, and a group of codes gives each a key.
                const bool isPart = qobject_cast<const QLineEdit*>(widget->parentWidget())
                                    || qobject_cast<const KeyChip*>(widget);
                if (isControl && widget->isEnabled() && !reached.contains(widget) && !isPart)
                    faults << view.view + ' ' + view.selection["tab"].toString() + ": "
                                  + widget->metaObject()->className() + ' '
                                  + widget->accessibleName() + widget->property("text").toString();
            }
        }
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join("; ")));
    }

    void twelveSeriesDifferWithoutColour()
    {
        QSet<std::pair<int, int>> looks;
        for (int series = 1; series <= 12; ++series)
            looks.insert({SeriesStyle(series).pattern, SeriesStyle(series).shape});
        QCOMPARE(looks.size(), 12);
        for (int series = 1; series <= 12; ++series) // Those of one colour.
            QVERIFY(SeriesStyle(series).shape != SeriesStyle(series + 7).shape);
    }

    void aFigureFitsAColumn()
    {
        const QString path = m_folder.path("column.png");
        QCOMPARE(runProgram("undertone", {m_starter, "--view=reference", "--size=one-column",
                                          "--export=" + path})
                     .code,
                 0);
        const QImage image(path);
        QCOMPARE(qRound(1000.0 * image.width() / image.dotsPerMeterX()), 85);
    }

    void aTalkGoesToPowerPointWithItsNotes()
    {
        const QString path = m_folder.path("talk.pptx");
        QCOMPARE(runProgram("undertone", {m_starter, "--view=present", "--export=" + path}).code,
                 0);
        QByteArray notes;
        ZipFile(path).read(
            [](const QString& name) { return name.startsWith("ppt/notesSlides/notes"); },
            [&](const QString&, QByteArrayView block) { notes.append(block); });
        Driver user(m_starter);
        for (const Scene& scene : scenesOfTalk(user.document().db()))
            VERIFY_HAS(QString(notes), scene.notes.section('\n', 0, 0).toHtmlEscaped());
        QVERIFY(notes.count("<a:t>") >= 6);
    }
};

UNDERTONE_TEST(TestFirstMinutes)

} // namespace undertone

#include "tst_firstminutes.moc"
