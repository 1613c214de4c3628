#pragma once

#include "domain/error.h"
#include "domain/filter.h"

#include <QCommandLineParser>

namespace undertone {

/// Wrong usage of a command, as against a command that failed.
class UsageError : public Error
{
public:
    using Error::Error;
};

enum ExitCode { Done = 0, Failed = 1, WrongUsage = 2, Incomplete = 3 };

/// Gives the application its name, version and translations.
void setUpApplication();
/// "zh" for Simplified Chinese, and anything else for English. Call it before any text is made.
void useLanguage(const QString& language);

/// The FILTERS that both programs take.
QList<QCommandLineOption> filterOptions();
Filter filterFrom(const QCommandLineParser& parser);

/// These throw UsageError, naming the option and what it takes.
QString oneOf(const QString& what, const QString& value, const QStringList& allowed);
std::optional<int> integerOption(const QCommandLineParser& parser, const QString& name, int least,
                                 int most);

} // namespace undertone
