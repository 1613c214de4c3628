#include "pages/label/noteeditor.h"

#include "ui/desk.h"

#include <QKeyEvent>

namespace undertone {

NoteEditor::NoteEditor(QString variable, Desk& desk) : m_variable(std::move(variable)), m_desk(desk)
{
    setObjectName(m_variable);
    setFixedHeight(54);
    setTabChangesFocus(true);
    setUndoRedoEnabled(false);
    setPlaceholderText(tr("Press N to write, and Esc to go back to the codes"));
    document()->setDocumentMargin(1);
    connect(this, &QPlainTextEdit::textChanged, this,
            [this] { m_desk.setLabel(m_variable, toPlainText()); });
}

void NoteEditor::sync()
{
    if (const QString saved = m_desk.labels().value(m_variable).toString();
        saved != toPlainText()) {
        const QSignalBlocker quiet(this);
        setPlainText(saved);
        moveCursor(QTextCursor::End);
    }
}

bool NoteEditor::event(QEvent* event)
{
    if (event->type() == QEvent::ShortcutOverride) {
        const auto* key = static_cast<QKeyEvent*>(event);
        if (key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo))
            return false;
    }
    return QPlainTextEdit::event(event);
}

void NoteEditor::keyPressEvent(QKeyEvent* event)
{
    QPlainTextEdit::keyPressEvent(event);
    // Only Esc goes on to the page, where any other key could be a command.
    event->setAccepted(event->key() != Qt::Key_Escape);
}

} // namespace undertone
