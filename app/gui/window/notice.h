#pragma once

#include "controls/controls.h"

#include <QTimer>

namespace undertone {

class Sidebar;

/// A message in the side bar's empty stretch. One that does not fit there floats over the page's
/// title, where it covers no control. News fades by itself; a failure stays until it is dismissed
/// or the user chooses another page.
class Notice : public QFrame
{
    Q_OBJECT

public:
    Notice(QWidget* parent, const Sidebar& sidebar);

    /// An empty message takes down the last piece of news.
    void announce(const QString& message, const std::function<void()>& details = {});
    void alarm(const QString& message);

    /// Makes it fit in the side bar, or else beside the actions of the page that is showing.
    void place();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void present(const QString& message, bool alarming);

    const Sidebar& m_sidebar;
    QHBoxLayout* m_row = nullptr;
    QLabel* m_text = makeParagraph({}, "");
    QPushButton* m_detailsButton = makeButton(tr("Details"));
    std::function<void()> m_details;
    QTimer m_timer;
};

} // namespace undertone
