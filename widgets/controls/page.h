#pragma once

#include "controls/controls.h"
#include "ui/document.h"

#include <QStackedLayout>

#include <functional>

namespace undertone {

class Figure;

/// What an empty page is for, and the actions that fill it.
struct Invitation
{
    struct Action
    {
        QString text{};
        std::function<void()> run{};
    };

    QString icon{};
    QString title{};
    QString text{};
    QList<Action> actions{}; ///< The first is the main one.
};

/// `controls` stand in the row of the invitation's actions.
QWidget* makeInvitation(const Invitation& invitation, const QList<QWidget*>& controls = {});

/// A title, actions and a body, drawn from one view state. A control changes the state and calls
/// refresh(), which brings every control and view into line with it.
class Page : public QWidget
{
    Q_OBJECT

public:
    const ViewState& state() const { return m_state; }
    void restore(const ViewState& state);

    /// What "Add to talk" makes a scene of.
    virtual ViewState sceneState() const { return m_state; }

    /// Brings a hidden page up to date, so that it opens at once. False if it already was.
    bool prepare();

    /// The figure that a view of this name shows, if this page has it and it has data.
    virtual Figure* figure(const QString& view);

protected:
    Page(Document& document, const QString& view, const QString& title);

    /// Called when the page is shown with a new state or after the study has changed.
    virtual void refresh() = 0;

    Document& document() const { return m_document; }
    ViewState& editableState() { return m_state; }
    void setSubtitle(const QString& text) { m_subtitle->setText(text); }
    void addActions(const QList<QWidget*>& widgets);
    void setBody(QLayout* layout) { m_body->setLayout(layout); }
    void showBody();
    /// In place of the body and the actions.
    void showInvitation(const Invitation& invitation);
    Invitation::Action importAction();
    Invitation::Action batteryAction();
    Invitation::Action downloadAction();
    Invitation::Action viewAction(const QString& text, const ViewState& state);
    /// Refreshes now if the page is showing, and otherwise when it next is.
    void invalidate();

    /// Makes the control's signal store its value in this field of the state's filter.
    template <typename Control, typename Signal, typename Field>
    void bindFilter(Control* control, Signal signal, Field Filter::* field)
    {
        connect(control, signal, this, [this, field](const Field& value) {
            m_state.filter.*field = value;
            refresh();
        });
    }

    void showEvent(QShowEvent* event) override;

private:
    Document& m_document;
    ViewState m_state;
    bool m_stale = true;
    ElidedLabel* m_subtitle = new ElidedLabel("muted");
    QWidget* m_actions = new QWidget;
    QWidget* m_body = new QWidget;
    QStackedLayout* m_stack = new QStackedLayout;
    QString m_invitationShown;
};

} // namespace undertone
