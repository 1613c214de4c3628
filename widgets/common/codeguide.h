#pragma once

#include "common/proseview.h"
#include "domain/codebook.h"

namespace undertone {

/// What the codebook says of one code, or with an empty code, of its variable.
void writeCodeGuide(ProseView::Writer& writer, const Codebook& codebook, const Variable& variable,
                    const QString& code);

} // namespace undertone
