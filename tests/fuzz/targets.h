#pragma once

#include <QByteArray>
#include <QMap>
#include <QString>

namespace undertone {

/// Gives one parser any bytes. It may refuse them, and must not crash. Returns how many records or
/// answers it read.
qsizetype fuzz(const QString& target, const QByteArray& bytes);

/// A zip archive of these members, with the level of deflate or with 0 none.
QByteArray zipOf(const QMap<QString, QByteArray>& members, int level = 0);

/// A workbook with this XML as its one sheet.
QMap<QString, QByteArray> workbookAround(const QByteArray& sheet);

} // namespace undertone
