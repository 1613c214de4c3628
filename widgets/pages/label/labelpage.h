#pragma once

#include "common/page.h"
#include "pages/label/deskview.h"

namespace undertone {

class LabelPage : public Page
{
    Q_OBJECT

public:
    explicit LabelPage(Document& document);

protected:
    void refresh() override;
    void focusInEvent(QFocusEvent* event) override;

private:
    QPushButton* makeQueueMenu();
    QWidget* makeSignIn();
    void takeKeyboard();
    void showEmptyQueue();
    void showProgress();

    QStackedLayout* m_views = new QStackedLayout;
    QLineEdit* m_name = new QLineEdit;
    DeskView* m_deskView = nullptr;
    QLabel* m_progress = makeLabel({}, "muted");
    QProgressBar* m_bar = makeProgressBar();
};

} // namespace undertone
