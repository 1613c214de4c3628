#include "pages/label/compositionguard.h"

#include <QApplication>
#include <QInputMethodEvent>

namespace undertone {

CompositionGuard::CompositionGuard(QWidget* scope) : QObject(scope), m_scope(scope)
{
    QApplication::instance()->installEventFilter(this);
}

bool CompositionGuard::eventFilter(QObject* watched, QEvent* event)
{
    const QEvent::Type type = event->type();
    if (type != QEvent::InputMethod && type != QEvent::KeyPress && type != QEvent::FocusOut)
        return false;
    const auto* widget = qobject_cast<QWidget*>(watched);
    if (!widget || !m_scope->isAncestorOf(widget))
        return false;
    if (type != QEvent::KeyPress) {
        m_composing = type == QEvent::InputMethod
                      && !static_cast<QInputMethodEvent*>(event)->preeditString().isEmpty();
        return false;
    }
    return m_composing;
}

} // namespace undertone
