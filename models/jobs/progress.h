#pragma once

#include <QString>

#include <functional>

namespace undertone {

/// How a long job talks to whoever started it. Both are called on the job's thread.
struct Progress
{
    std::function<void(int done, int total, const QString& doing)> report = [](int, int,
                                                                               const QString&) {};
    std::function<bool()> cancelled = [] { return false; };
};

} // namespace undertone
