#pragma once

class QWidget;

namespace undertone {

class Document;

/// Lets the user say which branch each of the study's dimensions counts towards.
void editBranchMap(QWidget* parent, Document& document);

} // namespace undertone
