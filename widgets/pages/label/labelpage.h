#pragma once

#include "controls/page.h"
#include "controls/pickers.h"
#include "pages/label/deskview.h"

namespace undertone {

class LabelPage : public Page
{
    Q_OBJECT

public:
    explicit LabelPage(Document& document);

    ViewState sceneState() const override;

protected:
    void refresh() override;
    void focusInEvent(QFocusEvent* event) override;

private:
    QPushButton* makeQueueMenu();
    void addLeadsEntries(QMenu* menu);
    QWidget* makeSignIn();
    QWidget* makeContentNote();
    QString subtitle() const;
    void takeKeyboard();
    void showEmptyQueue();
    void showProgress();

    QStackedLayout* m_views = new QStackedLayout;
    QLineEdit* m_name = new QLineEdit;
    Picker* m_round = new Picker(tr("Round"));
    QLabel* m_support = nullptr;
    QPushButton* m_reveal = makeButton(tr("Show the case"));

    DeskView* m_deskView = nullptr;
    QLabel* m_progress = makeLabel({}, "muted");
    QProgressBar* m_bar = makeProgressBar();
};

} // namespace undertone
