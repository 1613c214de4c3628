#include "support/driver.h"

#include "charts/figure.h"
#include "controls/keychip.h"
#include "controls/pickers.h"
#include "transcript/proseview.h"
#include "transcript/transcriptview.h"
#include "ui/jobs.h"

#include <QAction>
#include <QApplication>
#include <QFileDialog>
#include <QLineEdit>
#include <QMimeData>
#include <QRadioButton>

namespace undertone {

Driver::Driver(const QString& study) : m_window(study)
{
    m_window.resize(1440, 900);
    m_window.show();
    settle();
}

QWidget& Driver::front()
{
    return QApplication::activeModalWidget() ? *QApplication::activeModalWidget() : m_window;
}

void Driver::settle()
{
    int calm = 0;
    const auto isCalm = [&] {
        calm = document().isSettled() && !document().jobs().isImporting() ? calm + 1 : 0;
        return calm > 2;
    };
    if (!QTest::qWaitFor(isCalm, 240'000))
        qFatal("The window did not settle");
    // Without a window manager, nothing else gives the keyboard back when a dialog closes.
    if (!front().isActiveWindow()) {
        front().activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&front()));
    }
    // Whatever dialog a test opens is checked here, so that none needs a test of its own.
    if (&front() != &m_window && !qobject_cast<QFileDialog*>(&front())) {
        const QStringList faults = accessFaults();
        QVERIFY2(faults.isEmpty(), qPrintable(front().windowTitle() + ": " + faults.join("; ")));
    }
}

QStringList Driver::accessFaults()
{
    QStringList faults;
    for (const QWidget* widget : all<QWidget>()) {
        const auto* button = qobject_cast<const QAbstractButton*>(widget);
        const QString text = button ? button->text() : QString();
        const QString name =
            QString("%1 “%2”").arg(widget->metaObject()->className(), text + widget->objectName());
        const bool takesTab = (widget->focusPolicy() & Qt::TabFocus) != 0;
        // A field works its own buttons, and a group of codes gives each a key.
        const bool isPart = qobject_cast<const QLineEdit*>(widget->parentWidget())
                            || qobject_cast<const KeyChip*>(widget);
        if (takesTab && !widget->focusProxy() && widget->accessibleName().isEmpty()
            && text.isEmpty())
            faults << name + " has no name";
        if (button && button->isEnabled() && !takesTab && !isPart
            && !qobject_cast<const QRadioButton*>(widget))
            faults << name + " takes no Tab";
        if (!text.isEmpty() && widget->width() < widget->minimumSizeHint().width())
            faults << name + " is clipped";
    }
    return faults;
}

void Driver::click(const QString& button)
{
    QList<QAbstractButton*> buttons = all<QAbstractButton>();
    buttons.removeIf([&](const QAbstractButton* one) {
        return one->objectName() != button && one->text() != button;
    });
    QAbstractButton& target = buttons.isEmpty() ? find<QAbstractButton>(button) : *buttons.first();
    QVERIFY2(target.isEnabled(), qPrintable(button));
    QTest::mouseClick(&target, Qt::LeftButton, {}, {8, target.height() / 2});
    settle();
}

void Driver::trigger(const QString& command)
{
    const QList<QAction*> actions = m_window.findChildren<QAction*>();
    const auto action = std::ranges::find(
        actions, command, [](const QAction* one) { return one->text().remove('&'); });
    if (action == actions.end())
        qFatal("No menu has “%s”", qPrintable(command));
    (*action)->trigger();
    settle();
}

void Driver::clickSpot(Figure& figure, const QString& toolTip)
{
    const std::optional<QPoint> spot = figure.spotNamed(toolTip);
    QVERIFY2(spot, qPrintable(toolTip));
    QTest::mouseClick(figure.viewport(), Qt::LeftButton, {}, spot.value_or(QPoint()));
    settle();
}

void Driver::chooseNamed(const QString& picker, const QString& name)
{
    const auto& box = find<Picker>(picker);
    choose(picker, box.itemData(box.findText(name)).toString());
}

void Driver::choose(const QString& picker, const QString& key)
{
    auto& box = find<Picker>(picker);
    const int index = box.findData(key);
    QVERIFY2(index >= 0, qPrintable(key));
    box.setCurrentIndex(index);
    emit box.activated(index);
    settle();
}

void Driver::fill(const QString& field, const QString& text)
{
    find<QWidget>(field).setFocus();
    press(Qt::Key_A, Qt::ControlModifier);
    press(Qt::Key_Delete);
    type(text);
}

void Driver::drop(const QStringList& paths)
{
    QMimeData data;
    QList<QUrl> urls;
    for (const QString& path : paths)
        urls.append(QUrl::fromLocalFile(path));
    data.setUrls(urls);
    QDragEnterEvent enter({400, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(&m_window, &enter);
    QVERIFY(enter.isAccepted());
    QDropEvent drop({400, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(&m_window, &drop);
    settle();
}

void Driver::type(const QString& text)
{
    for (const char32_t point : text.toUcs4()) {
        const QString character = QString::fromUcs4(&point, 1);
        const auto key =
            point < 128 ? static_cast<Qt::Key>(QChar::toUpper(point)) : Qt::Key_unknown;
        QTest::sendKeyEvent(QTest::Click, QApplication::focusWidget(), key, character,
                            Qt::NoModifier);
    }
    settle();
}

void Driver::press(Qt::Key key, Qt::KeyboardModifiers modifiers)
{
    QTest::keyClick(QApplication::focusWidget(), key, modifiers);
    settle();
}

QString Driver::text()
{
    QStringList texts;
    for (const QLabel* label : all<QLabel>())
        texts << label->text();
    for (const ProseView* prose : all<ProseView>())
        texts << prose->toPlainText();
    for (TranscriptView* transcript : all<TranscriptView>())
        texts << transcript->plainText();
    return texts.join('\n');
}

} // namespace undertone
