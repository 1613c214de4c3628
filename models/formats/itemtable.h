#pragma once

#include "formats/tablecolumns.h"

namespace undertone {

/// A table with a row for each item.
TableColumns::Names itemColumnNames();
bool isItemTable(const QString& head, const ImportOptions& options);
Imported readItemTable(const Source& source);

/// Throws BadRecord unless the item could be stored and asked.
void checkItem(const Item& item);

} // namespace undertone
