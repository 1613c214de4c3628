#include "window/notice.h"

#include "window/sidebar.h"

#include <QEvent>
#include <QStyle>

namespace undertone {

Notice::Notice(QWidget* parent, const Sidebar& sidebar) : QFrame(parent), m_sidebar(sidebar)
{
    setProperty("role", "notice");
    m_text->setObjectName("notice");
    m_text->setTextInteractionFlags(Qt::TextSelectableByMouse);
    QPushButton* dismiss = makeButton(tr("Dismiss"));
    m_row = makeRow({m_text, m_detailsButton, dismiss}, 8);
    m_row->setStretch(0, 1);
    m_row->setContentsMargins(12, 10, 10, 10);
    setLayout(m_row);
    hide();
    m_timer.setSingleShot(true);
    m_timer.setInterval(std::chrono::seconds(8));
    connect(&m_timer, &QTimer::timeout, this, &QWidget::hide);
    connect(dismiss, &QPushButton::clicked, this, &QWidget::hide);
    connect(m_detailsButton, &QPushButton::clicked, this, [this] {
        hide();
        m_details();
    });
    parent->installEventFilter(this);
}

void Notice::announce(const QString& message, const std::function<void()>& details)
{
    if (message.isEmpty()) {
        setVisible(isVisible() && !m_timer.isActive());
        return;
    }
    m_details = details;
    present(message, false);
    m_timer.start();
}

void Notice::alarm(const QString& message)
{
    m_details = {};
    m_timer.stop();
    present(message, true);
}

void Notice::present(const QString& message, bool alarming)
{
    setProperty("alarm", alarming);
    style()->polish(this);
    m_text->setText(message);
    m_detailsButton->setVisible(static_cast<bool>(m_details));
    show();
    place();
    raise();
}

void Notice::place()
{
    m_row->setDirection(QBoxLayout::TopToBottom);
    const QRect aside = m_sidebar.freeRoom();
    if (const int high = m_row->totalHeightForWidth(aside.width());
        high <= aside.height() && m_row->totalMinimumSize().width() <= aside.width()) {
        setGeometry(aside.left(), aside.bottom() + 1 - high, aside.width(), high);
        return;
    }

    m_row->setDirection(QBoxLayout::LeftToRight);
    const QSize room = parentWidget()->size();
    const int natural = fontMetrics().horizontalAdvance(m_text->text()) + (m_details ? 220 : 130);
    int free = 760;
    for (const QWidget* actions : parentWidget()->findChildren<QWidget*>("pageActions")) {
        if (actions->isVisible())
            free = std::clamp(actions->mapTo(parentWidget(), QPoint()).x() - 16, 360, free);
    }
    const int wide = std::min({natural, free, room.width() - 40});
    const int high = std::min(layout()->totalHeightForWidth(wide), room.height() / 2);
    setGeometry(8, 8, wide, high);
}

bool Notice::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == QEvent::Resize && !isHidden())
        place();
    return QFrame::eventFilter(watched, event);
}

} // namespace undertone
