#include "controls/page.h"

#include "data/datadialogs.h"
#include "theme/theme.h"

namespace undertone {

QWidget* makeInvitation(const Invitation& invitation, const QList<QWidget*>& controls)
{
    QLabel* icon = makeLabel();
    icon->setPixmap(themedIcon(invitation.icon, colors().accentText).pixmap(24, 24));
    icon->setAlignment(Qt::AlignCenter);
    icon->setFixedSize(56, 56);
    icon->setStyleSheet("border-radius: 28px; background: " + colors().accentSoft.name());
    QLabel* text = makeParagraph(invitation.text);
    text->setObjectName("explanation");
    text->setAlignment(Qt::AlignCenter);
    text->setFixedWidth(480);

    QHBoxLayout* buttons = makeRow(QList<QWidget*>{nullptr} + controls);
    for (const Invitation::Action& action : invitation.actions) {
        QPushButton* button = makeButton(action.text, buttons->count() == 1 ? "primary" : "");
        QObject::connect(button, &QPushButton::clicked, button, action.run);
        buttons->addWidget(button);
    }
    buttons->addStretch(1);

    auto* card = new Card({nullptr});
    card->setObjectName("invitation");
    card->column()->setSpacing(12);
    for (QLabel* label : {icon, makeLabel(invitation.title, "heading"), text})
        card->column()->addLayout(makeRow({nullptr, label, nullptr}));
    card->column()->addSpacing(4);
    card->column()->addLayout(buttons);
    card->column()->addStretch(1);
    return card;
}

Page::Page(Document& document, const QString& view, const QString& title)
    : m_document(document)
    , m_state{.view = view}
{
    setObjectName(view);
    setAccessibleName(title);
    m_actions->setLayout(makeRow({}));
    m_actions->setObjectName("pageActions");
    QHBoxLayout* header = makeRow({}, 16);
    header->addLayout(makeColumn({makeLabel(title, "title"), m_subtitle}, 3), 1);
    header->addWidget(m_actions, 0, Qt::AlignVCenter);
    QVBoxLayout* layout = makeColumn({}, 12);
    layout->setContentsMargins(24, 18, 20, 20);
    layout->addLayout(header);
    layout->addLayout(m_stack, 1);
    setLayout(layout);
    // Only now: a stack shows its first widget at once, and without a parent that is a window.
    m_stack->addWidget(m_body);
    connect(&document, &Document::contentsChanged, this, &Page::invalidate);
}

void Page::restore(const ViewState& state)
{
    m_state = state;
    invalidate();
}

Figure* Page::figure(const QString&)
{
    return nullptr;
}

void Page::invalidate()
{
    m_stale = true;
    if (isVisible())
        prepare();
}

bool Page::prepare()
{
    if (!std::exchange(m_stale, false))
        return false;
    ensurePolished();
    m_document.attempt([this] { refresh(); });
    return true;
}

void Page::showEvent(QShowEvent* event)
{
    QWidget::showEvent(event);
    prepare();
}

void Page::addActions(const QList<QWidget*>& widgets)
{
    for (QWidget* widget : widgets)
        m_actions->layout()->addWidget(widget);
}

void Page::showBody()
{
    m_stack->setCurrentWidget(m_body);
    m_actions->show();
}

void Page::showInvitation(const Invitation& invitation)
{
    QString wording = invitation.text;
    for (const Invitation::Action& action : invitation.actions)
        wording += action.text;
    if (std::exchange(m_invitationShown, wording) != wording) {
        if (QWidget* old = m_stack->widget(1)) {
            m_stack->removeWidget(old);
            old->deleteLater();
        }
        m_stack->addWidget(makeInvitation(invitation));
    }
    m_stack->setCurrentIndex(1);
    m_actions->hide();
}

Invitation::Action Page::viewAction(const QString& text, const ViewState& state)
{
    return {.text = text, .run = [this, state] { emit m_document.viewRequested(state); }};
}

Invitation::Action Page::downloadAction()
{
    return {.text = tr("Get public data…"), .run = [this] { askToDownload(this, m_document); }};
}

Invitation::Action Page::batteryAction()
{
    return {.text = tr("Add the battery"), .run = [this] { m_document.addBattery(); }};
}

Invitation::Action Page::importAction()
{
    return {.text = tr("Import a folder…"), .run = [this] { emit m_document.importRequested(); }};
}

} // namespace undertone
