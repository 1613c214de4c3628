#pragma once

#include <QString>

namespace undertone {
/// Gives the application its name, version and translations.
void setUpApplication();

/// "zh" for Simplified Chinese, and anything else for English. Call it before any text is made.
void useLanguage(const QString& language);
} // namespace undertone
