#pragma once

#include "controls/controls.h"

#include <QTimer>

namespace undertone {

/// A message that floats over the page's title, where it covers no control. News fades by itself; a
/// failure stays until it is dismissed or the user chooses another page.
class Notice : public QFrame
{
    Q_OBJECT

public:
    explicit Notice(QWidget* parent);

    /// An empty message takes down the last piece of news.
    void announce(const QString& message, const std::function<void()>& details = {});
    void alarm(const QString& message);

    /// Makes it fit beside the actions of the page that is showing.
    void place();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void present(const QString& message, bool alarming);

    QLabel* m_text = makeParagraph({}, "");
    QPushButton* m_detailsButton = makeButton(tr("Details"));
    std::function<void()> m_details;
    QTimer m_timer;
};

} // namespace undertone
