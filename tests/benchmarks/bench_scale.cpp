#include "benchmarks/madeupstudy.h"
#include "benchmarks/stopwatch.h"
#include "controls/codegroup.h"
#include "controls/table.h"
#include "jobs/safekeeping.h"
#include "pages/conversations/conversationlist.h"
#include "support/modelserver.h"
#include "support/scratch.h"
#include "support/testing.h"
#include "ui/desk.h"
#include "ui/jobs.h"
#include "ui/views.h"

#include <QChartView>
#include <QDir>
#include <QLineEdit>
#include <QProcess>
#include <QSignalSpy>
#include <QTemporaryDir>

#include <iostream>

namespace undertone {

/// Times the real window and commands on a made-up study. UNDERTONE_SCALE is 1 for the usual size
/// and 10 for the large one. UNDERTONE_BENCH_STUDY keeps the study at a path, to be used again.
class BenchScale : public QObject
{
    Q_OBJECT

    static constexpr const char* childVariable = "UNDERTONE_BENCH_CHILD";

    /// From starting a process to its saying that it has painted.
    static double timeToPaint(const QString& study)
    {
        QProcess child;
        child.setProcessEnvironment([&] {
            QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
            environment.insert(childVariable, study);
            return environment;
        }());
        QElapsedTimer timer;
        timer.start();
        child.start(QCoreApplication::applicationFilePath(), {"BenchScale", "start"});
        while (child.waitForReadyRead() && !child.readAll().contains("painted")) {
        }
        const auto time = static_cast<double>(timer.elapsed());
        child.kill();
        child.waitForFinished();
        return time;
    }

    static void paintAndWait(const QString& study)
    {
        const std::unique_ptr<QWidget> window(
            study == "none" ? static_cast<QWidget*>(new QChartView(new QChart))
                            : new MainWindow(study));
        window->resize(1440, 900);
        window->show();
        QVERIFY(QTest::qWaitForWindowExposed(window.get()));
        window->repaint();
        std::cout << "painted\n" << std::flush;
        QEventLoop().exec();
    }

    /// A glance at the first page, in which the window prepares the others.
    static void letPagesPrepare(Driver& user)
    {
        for (qsizetype page = 0; page <= pageViews().size(); ++page) {
            QTest::qWait(160);
            user.settle();
        }
    }

    /// Until the list has rows, or knows that it has none, and has painted.
    static double timeToRows(Driver& user, QAbstractItemView& list,
                             const std::function<void()>& action)
    {
        QSignalSpy filled(list.model(), &QAbstractItemModel::modelReset);
        QElapsedTimer timer;
        timer.start();
        action();
        while (filled.isEmpty())
            QApplication::processEvents(QEventLoop::WaitForMoreEvents);
        list.viewport()->repaint();
        const double time = static_cast<double>(timer.nsecsElapsed()) / 1e6;
        user.settle();
        return time;
    }

    static void typeEach(Driver& user, QAbstractItemView& list, const QString& what,
                         const QStringList& texts)
    {
        QList<double> times;
        for (const QString& text : texts)
            times << timeToRows(user, list,
                                [&] { emit user.find<QLineEdit>("search").textEdited(text); });
        printTimes(what, times);
        timeOf(user, [&] { emit user.find<QLineEdit>("search").textEdited({}); });
    }

    static void printMemory(const QString& when)
    {
        // Only Linux has this file.
        QFile file("/proc/self/status");
        const QString status = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
        const auto megabytes = [&](const QString& field) {
            return status.section(field, 1).section("kB", 0, 0).trimmed().toInt() / 1024;
        };
        qInfo("Memory %s: %d MB, and %d MB at most so far", qUtf8Printable(when),
              megabytes("VmRSS:"), megabytes("VmHWM:"));
    }

    /// Until the label is on disk, which is when the key's event returns.
    static void labelWhile(Driver& user, const QString& what, const std::function<bool()>& goingOn)
    {
        QList<double> times;
        StallWatch stalls;
        while (goingOn() || times.size() < 200) {
            QElapsedTimer timer;
            timer.start();
            QTest::keyClick(&user.find<CodeGroup>("intensity"),
                            times.size() % 2 == 0 ? Qt::Key_1 : Qt::Key_2);
            times << static_cast<double>(timer.nsecsElapsed()) / 1e6;
            QTest::qWait(20);
        }
        printTimes("Key press to label on disk, " + what, times);
        printTimes("Stall of the window, " + what, stalls.gaps());
    }

    QString copyOfStudy()
    {
        QString copy = m_scratch.filePath(QTest::currentTestFunction() + studySuffix);
        Study(m_study).copyTo(copy);
        return copy;
    }

    QTemporaryDir m_scratch;
    QString m_study =
        qEnvironmentVariable("UNDERTONE_BENCH_STUDY", m_scratch.filePath("made-up.undertone"));

private slots:
    void initTestCase()
    {
        if (!qEnvironmentVariableIsSet(childVariable) && !QFileInfo::exists(m_study))
            makeUpStudy(m_study, std::max(1, qEnvironmentVariableIntValue("UNDERTONE_SCALE")));
    }

    void start()
    {
        if (qEnvironmentVariableIsSet(childVariable))
            return paintAndWait(qEnvironmentVariable(childVariable));
        for (const QString& study : QStringList{"none", m_study}) {
            QList<double> times(5);
            std::ranges::generate(times, [&] { return timeToPaint(study); });
            printTimes(study == "none" ? "Start of an empty Qt Charts window"
                                       : "Start to the Overview’s counts",
                       times);
        }
    }

    void browse()
    {
        // Or the window would make one at some point of the timing, and each step would wait for
        // it.
        Study study(m_study);
        backUp(study);
        Driver user(m_study);
        const auto open = [&](const ViewState& state) {
            return timeOf(user, [&] { user.window().workspace().openView(state); });
        };
        letPagesPrepare(user);
        printMemory("once the pages are prepared");
        QList<double> times;
        for (const QString& page : pageViews() + pageViews() + pageViews())
            times << timeOf(user, [&] { user.window().workspace().openPage(page); });
        printTimes("Switching a page", times);

        user.open("items");
        auto& table = user.find<Table>();
        const auto list = [&](const ViewState& state) {
            return timeToRows(user, table, [&] { user.window().workspace().openView(state); });
        };
        typeEach(user, table, "Searching items in English",
                 {"k", "ki", "kit", "kitc", "kitchen", "kitchen late", "kitchen late door"});
        typeEach(user, table, "Searching items in Chinese", {"焦", "焦虑", "不", "一"});
        typeEach(user, table, "Searching items for what none holds",
                 {"不是你的错", "nowhere", "焦虑不安"});
        printTimes("Filtering items", {list({.view = "items", .filter = {.language = "zh"}}),
                                       list({.view = "items", .filter = {.sets = {"set-2"}}}),
                                       list({.view = "items", .filter = {.branch = "managing"}}),
                                       list({.view = "items"})});
        times.clear();
        for (const char* column : {"wrong", "text", "dimension"})
            times << list({.view = "items", .selection = {{"sort", column}, {"descending", true}}});
        printTimes("Sorting items", times);

        user.open("conversations");
        auto& talks = user.find<ConversationList>();
        times.clear();
        for (int row = 1; row < 400; row += 9)
            times << timeOf(user, [&] { talks.setCurrentIndex(talks.model()->index(row, 0)); });
        printTimes("Opening a conversation", times);
        typeEach(user, talks, "Searching conversations", {"焦", "焦虑", "不", "一"});
        typeEach(user, talks, "Searching conversations for what few or none hold",
                 {"不是", "焦虑不", "不是你的错", "nowhere"});

        QStringList twelve;
        for (int number = 1; number <= 12; ++number)
            twelve << QString("made-up-%1").arg(number);
        times.clear();
        for (const char* language : {"en", "zh", "en", "zh", "en"})
            times << open({.view = "radar",
                           .filter = {.sets = {"set-2"}, .models = twelve, .language = language}});
        printTimes("Radar for twelve respondents on 1,225 items", times);
        QTest::qWait(1000);
        printMemory("after browsing");
    }

    void commands()
    {
        for (const QStringList& command : {QStringList{"report", "sets"},
                                           {"report", "scores", "--set", "set-2"},
                                           {"report", "scores"},
                                           {"check"}}) {
            QElapsedTimer timer;
            timer.start();
            QCOMPARE(runCli(QStringList{command.first(), m_study} + command.mid(1)).code, 0);
            printTimes("undertone-cli " + command.join(' '),
                       {static_cast<double>(timer.elapsed())});
        }
    }

    /// What label_studio.py compares.
    void cases()
    {
        Driver user(copyOfStudy());
        printTimes("Listing the items for the first time",
                   {timeOf(user, [&] { user.window().workspace().openPage("items"); })});
        letPagesPrepare(user);
        QList<double> times(9);
        std::ranges::generate(times,
                              [&] { return timeOf(user, [&] { user.document().reload(); }); });
        printTimes("Listing all the items again from the file", times);
        user.document().desk().setRater("Bench");
        user.open("label");
        letPagesPrepare(user);
        labelWhile(user, "alone", [] { return false; });
        printMemory("after labelling");
    }

    void label()
    {
        Driver user(copyOfStudy());
        user.document().desk().setRater("Bench");
        user.open("label");
        letPagesPrepare(user);
        labelWhile(user, "alone", [] { return false; });
        Jobs& jobs = user.document().jobs();
        if (!referencePath({}).isEmpty()) {
            jobs.startImport({referencePath("sage"), referencePath("emobench")});
            labelWhile(user, "during an import", [&] { return jobs.isImporting(); });
            user.settle();
            QVERIFY(user.document().catalogue().setNames().contains("sage"));
        }
        const ModelServer server;
        jobs.startRuns(planRuns(user.document().db(),
                                {.set = "set-1",
                                 .llm = {.endpoint = {.url = server.url()}, .model = "scripted"}}),
                       {});
        labelWhile(user, "during a run", [&] { return jobs.isRunning(); });
        QCOMPARE(responseRows(user.document().db(), {.models = {"scripted"}}).size(), 2450);
    }
};

UNDERTONE_TEST(BenchScale)

} // namespace undertone

#include "bench_scale.moc"
#include "store/responses.h"
