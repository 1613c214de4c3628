#pragma once

#include <QString>

namespace undertone {

enum class StudyContents { Empty, Starter };

/// Every study begins with the built-in codebooks and one round.
void createStudy(const QString& path, StudyContents contents);

} // namespace undertone
