#pragma once

#include <QString>

namespace undertone {

/// A study of random text and answers. At scale 1 it has the usual size: 2,000 conversations, 5,000
/// items and 100,000 responses, by 20 respondents. Items come in sets of 2,500 in two languages, so
/// a larger study has more sets.
void makeUpStudy(const QString& path, int scale);

} // namespace undertone
