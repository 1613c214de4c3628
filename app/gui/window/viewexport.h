#pragma once

#include "domain/viewstate.h"

#include <QSize>

namespace undertone {

/// Draws a page or a figure into a file, with no window on screen and no change to the study. An
/// invalid size stands for the usual one. Throws if there is nothing to draw.
void exportView(const QString& study, ViewState state, const QString& path, QSize size);

} // namespace undertone
