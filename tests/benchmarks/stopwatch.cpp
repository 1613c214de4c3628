#include "benchmarks/stopwatch.h"

#include <QApplication>

namespace undertone {

void printTimes(const QString& what, QList<double> milliseconds)
{
    std::ranges::sort(milliseconds);
    const qsizetype count = milliseconds.size();
    qInfo("%s: median %.1f ms, 99th percentile %.0f, worst %.0f, of %lld", qUtf8Printable(what),
          milliseconds.at(count / 2), milliseconds.at(count * 99 / 100), milliseconds.last(),
          count);
}

double timeOf(Driver& user, const std::function<void()>& action)
{
    QElapsedTimer timer;
    timer.start();
    action();
    while (!user.document().isSettled())
        QApplication::processEvents(QEventLoop::WaitForMoreEvents);
    QApplication::processEvents();
    const double time = static_cast<double>(timer.nsecsElapsed()) / 1e6;
    user.settle();
    return time;
}

StallWatch::StallWatch()
{
    QObject::connect(&m_beat, &QTimer::timeout,
                     [this] { m_gaps << static_cast<double>(m_since.restart()); });
    m_since.start();
    m_beat.start(1);
}

} // namespace undertone
