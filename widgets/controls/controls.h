#pragma once

#include <QBoxLayout>
#include <QFrame>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QProgressBar>
#include <QPushButton>
#include <QScrollArea>
#include <QSpinBox>
#include <QSplitter>

namespace undertone {

/// Between cards, in pixels.
inline constexpr int cardGap = 14;

// A `role` names one of the looks in resources/theme/style.qss. Text is never read as HTML.

QLabel* makeLabel(const QString& text = {}, const char* role = "");
QLabel* makeParagraph(const QString& text = {}, const char* role = "muted");
QPushButton* makeButton(const QString& text, const char* role = "");
/// A button that stays down.
QPushButton* makeToggle(const QString& text);
/// A button that opens its menu(), which starts empty.
QPushButton* makeMenuButton(const QString& text);
QLineEdit* makeSearchField(const QString& hint);
/// For a splitter between cards: each is given its share of the room.
QSplitter* makeSplitter(Qt::Orientation orientation, const QList<QWidget*>& widgets,
                        const QList<int>& shares);

/// Whether the widget's window is too low for two rows of cards, as at 1280 by 720.
inline bool isLow(const QWidget& widget)
{
    return widget.window()->height() < 820;
}

/// A row or a column without margins. A null widget is a stretch.
QHBoxLayout* makeRow(const QList<QWidget*>& widgets, int spacing = 8);
QVBoxLayout* makeColumn(const QList<QWidget*>& widgets, int spacing = 8);

QLineEdit* makeField(const QString& objectName, const QString& text, const QString& hint = {},
                     const QStringList& suggestions = {});
QPlainTextEdit* makeTextBox(const QString& objectName, const QString& text, int height);

/// A layout that scrolls up and down where it does not fit.
QScrollArea* makeScrollArea(QLayout* layout);

/// The field under its name.
QWidget* captioned(const QString& name, QWidget* field);

/// `leastText`, if any, stands for the least value.
QSpinBox* makeNumberField(int least, int most, int value, const QString& leastText = {});
QProgressBar* makeProgressBar();

/// With a point or a comma before its decimals, and nothing between its thousands.
std::optional<double> typedNumber(QString text);

/// Changes a field's text only if it differs, so that the caret stays where the user has it.
void syncText(QLineEdit* field, const QString& text);
/// The same for a box, which does not report this as an edit.
void syncText(QPlainTextEdit* box, const QString& text);

/// Text for a tooltip, which Qt would otherwise take for HTML if it looked like it.
QString plainToolTip(const QString& text);
/// Text for a button or a menu, where an ampersand would mark a shortcut.
QString plainCaption(QString text);

/// One line of text that gives way, with an ellipsis, when there is no room.
class ElidedLabel : public QLabel
{
public:
    explicit ElidedLabel(const char* role = "");
    QSize minimumSizeHint() const override { return {0, QLabel::minimumSizeHint().height()}; }

protected:
    void paintEvent(QPaintEvent* event) override;
};

/// A white panel with a column inside it.
class Card : public QFrame
{
public:
    explicit Card(const QList<QWidget*>& widgets = {}, int padding = 16);
    QVBoxLayout* column() const { return m_column; }

private:
    QVBoxLayout* m_column;
};

} // namespace undertone
