#pragma once

#include "formats/tablecolumns.h"

namespace undertone {

/// What stands before a rater's name in the header of a wide table that Undertone writes.
inline const QString raterColumnPrefix = QStringLiteral("rater:");

/// A row for each label.
TableColumns::Names longLabelColumnNames();
bool isLongLabelTable(const QString& head, const ImportOptions& options);
Imported readLongLabelTable(const Source& source);

/// A row for each case and variable, and a column for each rater.
TableColumns::Names wideLabelColumnNames();
bool isWideLabelTable(const QString& head, const ImportOptions& options);
Imported readWideLabelTable(const Source& source);

} // namespace undertone
