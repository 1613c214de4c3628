#pragma once

#include <QPlainTextEdit>

namespace undertone {

class Desk;

/// A text variable. It saves as it is typed, and its undo steps are the study's own.
class NoteEditor : public QPlainTextEdit
{
    Q_OBJECT

public:
    NoteEditor(QString variable, Desk& desk);

    void sync();

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QString m_variable;
    Desk& m_desk;
};

} // namespace undertone
