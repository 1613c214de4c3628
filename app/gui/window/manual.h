#pragma once

#include <QString>

class QWidget;

namespace undertone {

/// Opens the manual in a window of its own, at the chapter on this page.
void openManual(QWidget* parent, const QString& page);

} // namespace undertone
