#pragma once

#include <QString>

namespace undertone {

enum class StudyContents { Empty, Starter };

/// Every study begins with the built-in codebooks and one round. The starter study also has a
/// queue of cases to label.
void createStudy(const QString& path, StudyContents contents);

} // namespace undertone
