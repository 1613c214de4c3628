#pragma once

#include "formats/format.h"

namespace undertone {

/// A CSV or TSV file with a row for each case or choice item.
bool isItemTable(const QString& head, const ImportOptions& options);
Imported readItemTable(const Source& source);

/// Throws BadRecord unless the item could be stored and asked.
void checkItem(const Item& item);

} // namespace undertone
