#pragma once

#include <QString>

class QLineEdit;
class QWidget;

namespace undertone {

class Document;

void askToPublish(QWidget* parent, Document& document, const QString& round);
void askToMakeTest(QWidget* parent, Document& document, const QString& round);

/// A folder next to the study that does not exist yet.
QString freeFolderBeside(const Document& document, const QString& name);

} // namespace undertone
