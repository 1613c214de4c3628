#pragma once

#include "domain/filter.h"
#include "store/database.h"

namespace undertone {

/// Writes labels, final labels, their dictionary, agreement, an R script that recomputes it and a
/// methods paragraph into a folder, replacing earlier ones only once all are ready. Returns the
/// files' names.
QStringList publish(Database& db, const Filter& filter, const QString& folder);

/// Writes any report to a file. Labels go to SPSS by variable, the form in which they can carry
/// value labels. Returns the number of rows.
qsizetype exportReport(Database& db, const QString& name, const Filter& filter,
                       const QString& path);

} // namespace undertone
