#pragma once

#include "domain/filter.h"
#include "domain/report.h"
#include "store/database.h"

namespace undertone {

/// Between the codes of one label in a table's cell.
inline constexpr QChar codeSeparator = u'|';

/// A row for each label, and for each span of a label that marks spans.
Report labelsReport(Database& db, const Filter& filter);

} // namespace undertone
