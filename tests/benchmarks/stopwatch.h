#pragma once

#include "support/driver.h"

#include <QElapsedTimer>
#include <QTimer>

namespace undertone {

void printTimes(const QString& what, QList<double> milliseconds);

/// In milliseconds, until the data has come and been painted.
double timeOf(Driver& user, const std::function<void()>& action);

/// The gaps between the turns of the event loop, for as long as it lives.
class StallWatch
{
public:
    StallWatch();
    const QList<double>& gaps() const { return m_gaps; }

private:
    QList<double> m_gaps;
    QElapsedTimer m_since;
    QTimer m_beat;
};

} // namespace undertone
