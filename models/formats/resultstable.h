#pragma once

#include "formats/tablecolumns.h"

namespace undertone {

/// A row for each answer of a model. Undertone's own export of responses is one of these.
TableColumns::Names resultColumnNames();
bool isResultsTable(const QString& head, const ImportOptions& options);
Imported readResultsTable(const Source& source);

/// A row for each participant, and a column for each item. Only the set's ids can tell one, so it
/// takes any table for which a set is named.
TableColumns::Names surveyColumnNames();
bool isSurveyTable(const QString& head, const ImportOptions& options);
Imported readSurveyTable(const Source& source);

} // namespace undertone
