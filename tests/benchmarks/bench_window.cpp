#include "pages/conversations/conversationlist.h"
#include "support/driver.h"
#include "support/scratch.h"
#include "ui/views.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QTimer>

namespace undertone {

/// Prints how long the window takes on the public data. It is not part of the test run.
class BenchWindow : public QObject
{
    Q_OBJECT

    static void print(const QString& what, QList<double> times)
    {
        std::ranges::sort(times);
        qInfo("%s: median %.0f ms, worst %.0f ms, of %lld", qPrintable(what),
              times.at(times.size() / 2), times.last(), times.size());
    }

    /// Until the data has come and been painted.
    static double timeOf(Driver& user, const std::function<void()>& action)
    {
        QElapsedTimer timer;
        timer.start();
        action();
        while (!user.document().isSettled())
            QApplication::processEvents(QEventLoop::WaitForMoreEvents);
        QApplication::processEvents();
        user.window().repaint();
        const double time = static_cast<double>(timer.nsecsElapsed()) / 1e6;
        user.settle();
        return time;
    }

private slots:
    void onThePublicData()
    {
        QVERIFY2(!referencePath({}).isEmpty(), "Set UNDERTONE_REFERENCE_DATA");
        const Scratch scratch;
        Driver user(scratch.study());
        QList<double> gaps;
        QElapsedTimer sinceBeat;
        QTimer beat;
        connect(&beat, &QTimer::timeout, this,
                [&] { gaps.append(static_cast<double>(sinceBeat.restart())); });
        sinceBeat.start();
        beat.start(1);
        print("Import", {timeOf(user, [&] {
                  user.drop({referencePath("sage"), referencePath("emobench"),
                             referencePath("tombench")});
              })});
        beat.stop();
        print("Pause of the event loop meanwhile", gaps);

        QTest::qWait(2000); // A glance at the Overview, while the other pages are prepared.
        QList<double> again;
        for (int visit = 0; visit < 4; ++visit) {
            for (const QString& page : pageViews()) {
                const double time = timeOf(user, [&] { user.window().workspace().openPage(page); });
                if (visit == 0)
                    print("First visit to " + page, {time});
                else
                    again.append(time);
            }
        }
        print("Later visits", again);

        user.open("conversations");
        auto& list = user.find<ConversationList>();
        QList<double> times;
        for (int row = 1; row < list.model()->rowCount(); row += 9)
            times.append(timeOf(user, [&] { list.setCurrentIndex(list.model()->index(row, 0)); }));
        print("Opening a conversation", times);
    }
};

UNDERTONE_TEST(BenchWindow)

} // namespace undertone

#include "bench_window.moc"
