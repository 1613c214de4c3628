#pragma once

#include <QStringList>

namespace undertone {

QStringList pageViews();
QStringList figureViews();

/// The page that shows this view.
QString pageOf(const QString& view);

} // namespace undertone
