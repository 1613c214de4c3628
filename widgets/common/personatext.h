#pragma once

#include "common/proseview.h"
#include "domain/item.h"

namespace undertone {

/// Writes who the simulated person is: their hidden need, temperament, portrait and background.
void writePersona(ProseView::Writer& writer, const Item& persona);

} // namespace undertone
