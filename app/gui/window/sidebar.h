#pragma once

#include "controls/controls.h"

#include <QMap>

namespace undertone {

class Document;

/// The study's name, its pages, the work that is under way and who is labelling.
class Sidebar : public QFrame
{
    Q_OBJECT

public:
    explicit Sidebar(Document& document);

    void setCurrent(const QString& page, bool canGoBack);
    /// Icons alone, which leaves a small window to the page.
    void setNarrow(bool narrow);
    /// The empty stretch between its links and the work that is under way.
    QRect freeRoom() const;

signals:
    void pageChosen(const QString& page);
    void backChosen();
    void talkChosen();

private:
    QWidget* makeImportProgress(Document& document);
    QWidget* makeRunProgress(Document& document);

    QPushButton* makeEntry(const QString& name, const QString& icon, const char* role = "");
    /// Hidden while the bar is narrow.
    QWidget* whenWide(QWidget* widget);

    QMap<QString, QPushButton*> m_buttons;
    QList<QPushButton*> m_entries;
    QList<QWidget*> m_wideOnly;
    QPushButton* m_back = nullptr;
    QPushButton* m_talk = nullptr;
    QSpacerItem* m_gap = nullptr;
};

} // namespace undertone
