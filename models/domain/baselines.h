#pragma once

#include "domain/response.h"

namespace undertone {

QStringList baselineKeys();

/// One sentence on how the baseline answers.
QString baselineDescription(const QString& baseline);

/// The baseline's answer to one question, in the form that a model is asked for. Ties go to the
/// earliest presented option.
Step baselineAnswer(const QString& baseline, const Item& item, const Response& response,
                    int question);

} // namespace undertone
