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

/// The folder that the field names, next to the study unless its path is whole. Throws if it is
/// empty.
QString folderIn(const Document& document, const QLineEdit& field);

} // namespace undertone
