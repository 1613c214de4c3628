#pragma once

#include "support/testing.h"
#include "window/mainwindow.h"

namespace undertone {

/// A real window on a study, and what a user can do to it.
class Driver
{
public:
    explicit Driver(const QString& study);

    MainWindow& window() { return m_window; }
    Document& document() { return m_window.document(); }
    QString page() { return m_window.workspace().currentPage()->objectName(); }

    /// The widgets of this type that are showing, in the front dialog if one is open.
    template <typename Widget>
    QList<Widget*> all(const QString& name = {})
    {
        QList<Widget*> widgets = front().findChildren<Widget*>(name);
        widgets.removeIf([](const Widget* widget) { return !widget->isVisible(); });
        return widgets;
    }

    /// Ends the test run if there is none, since every later step would be meaningless.
    template <typename Widget>
    Widget& find(const QString& name = {})
    {
        const QList<Widget*> widgets = all<Widget>(name);
        if (widgets.isEmpty())
            qFatal("No %s called “%s” is showing", Widget::staticMetaObject.className(),
                   qPrintable(name));
        return *widgets.first();
    }

    /// Waits until the pages have their data and no import is under way.
    void settle();

    // Each of these settles afterwards.
    void open(const QString& page) { click("open-" + page); }

    /// By its object name, or else by its text.
    void click(const QString& button);
    /// A command of the window's menus, by its text.
    void trigger(const QString& command);
    void clickSpot(Figure& figure, const QString& toolTip);
    void choose(const QString& picker, const QString& key);
    /// The same, by the text that the choice shows.
    void chooseNamed(const QString& picker, const QString& name);
    void fill(const QString& field, const QString& text);
    void drop(const QStringList& paths);

    /// To whatever has the keyboard.
    void type(const QString& text);
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {});

    QString notice() { return find<QLabel>("notice").text(); }

    /// All the text of the labels and prose that are showing.
    QString text();

    /// The showing controls that have no accessible name, that Tab passes by, or whose text is cut.
    QStringList accessFaults();

private:
    QWidget& front();

    MainWindow m_window;
};

} // namespace undertone
