#pragma once

#include <QWidget>

namespace undertone {

/// While an input method is composing, digits and Enter choose among its candidates. Some platforms
/// deliver those keys to the application as well. This keeps them from everything inside a widget.
class CompositionGuard : public QObject
{
    Q_OBJECT

public:
    explicit CompositionGuard(QWidget* scope);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QWidget* m_scope;
    bool m_composing = false;
};

} // namespace undertone
