#pragma once

#include "domain/error.h"

#include <QTest>

#include <functional>

namespace undertone {

/// Makes a test class available as `undertone-tests NAME`.
bool registerTest(const char* name, QObject* (*make)()) noexcept;

template <typename Class>
QObject* makeTest()
{
    return new Class;
}

#define UNDERTONE_TEST(Class)                                                                      \
    [[maybe_unused]] const bool registered##Class = registerTest(#Class, makeTest<Class>);

/// The message of the Error that the work throws; empty if it throws none.
QString errorOf(const std::function<void()>& work);

/// The sum makes a copy, since `text` may be part of a temporary.
#define VERIFY_HAS(text, part)                                                                     \
    do {                                                                                           \
        const QString whole = QString() + (text);                                                  \
        QVERIFY2(whole.contains(part), qPrintable("The text is: " + whole));                       \
    } while (false)

#define VERIFY_NEAR(actual, expected, tolerance)                                                   \
    do {                                                                                           \
        const double got = (actual);                                                               \
        QVERIFY2(std::abs(got - (expected)) <= (tolerance),                                        \
                 qPrintable(QString("%1 is not %2")                                                \
                                .arg(got, 0, 'g', 12)                                              \
                                .arg(static_cast<double>(expected), 0, 'g', 12)));                 \
    } while (false)

} // namespace undertone
