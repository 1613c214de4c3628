#pragma once

#include "common/controls.h"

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

signals:
    void pageChosen(const QString& page);
    void backChosen();

private:
    QWidget* makeImportProgress(Document& document);
    QWidget* makeRunProgress(Document& document);

    QMap<QString, QPushButton*> m_buttons;
    QPushButton* m_back = makeButton(tr("← Back"), "link");
};

} // namespace undertone
