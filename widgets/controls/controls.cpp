#include "controls/controls.h"

#include "theme/theme.h"

#include <QCompleter>
#include <QMenu>
#include <QPainter>

namespace undertone {

namespace {

template <typename Layout>
Layout* makeBox(const QList<QWidget*>& widgets, int spacing)
{
    auto* layout = new Layout;
    layout->setContentsMargins({});
    layout->setSpacing(spacing);
    for (QWidget* widget : widgets) {
        if (widget)
            layout->addWidget(widget);
        else
            layout->addStretch(1);
    }
    return layout;
}

} // namespace

QLabel* makeLabel(const QString& text, const char* role)
{
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setProperty("role", role);
    return label;
}

QLabel* makeParagraph(const QString& text, const char* role)
{
    QLabel* label = makeLabel(text, role);
    label->setWordWrap(true);
    return label;
}

QPushButton* makeButton(const QString& text, const char* role)
{
    auto* button = new QPushButton(text);
    button->setProperty("role", role);
    button->setFocusPolicy(Qt::TabFocus);
    button->setCursor(Qt::PointingHandCursor);
    button->setAutoDefault(false);
    return button;
}

QPushButton* makeToggle(const QString& text)
{
    QPushButton* button = makeButton(text);
    button->setCheckable(true);
    return button;
}

QPushButton* makeMenuButton(const QString& text)
{
    QPushButton* button = makeButton(text, "menu");
    button->setMenu(new QMenu(button));
    return button;
}

QLineEdit* makeSearchField(const QString& hint)
{
    auto* field = new QLineEdit;
    field->setObjectName("search");
    field->setProperty("role", "search");
    field->setPlaceholderText(hint);
    field->setAccessibleName(hint);
    field->setClearButtonEnabled(true);
    field->addAction(themedIcon("search", colors().muted), QLineEdit::LeadingPosition);
    return field;
}

QSplitter* makeSplitter(Qt::Orientation orientation, const QList<QWidget*>& widgets,
                        const QList<int>& shares)
{
    auto* splitter = new QSplitter(orientation);
    splitter->setHandleWidth(cardGap);
    splitter->setChildrenCollapsible(false);
    QList<int> sizes;
    for (QWidget* widget : widgets) {
        splitter->addWidget(widget);
        // Larger than any window, so that only their ratio counts.
        sizes.append(shares.at(sizes.size()) * 1000);
    }
    splitter->setSizes(sizes);
    return splitter;
}

QHBoxLayout* makeRow(const QList<QWidget*>& widgets, int spacing)
{
    return makeBox<QHBoxLayout>(widgets, spacing);
}
QVBoxLayout* makeColumn(const QList<QWidget*>& widgets, int spacing)
{
    return makeBox<QVBoxLayout>(widgets, spacing);
}

QLineEdit* makeField(const QString& objectName, const QString& text, const QString& hint,
                     const QStringList& suggestions)
{
    auto* field = new QLineEdit(text);
    field->setObjectName(objectName);
    field->setPlaceholderText(hint);
    if (!suggestions.isEmpty()) {
        auto* completer = new QCompleter(suggestions, field);
        completer->setCaseSensitivity(Qt::CaseInsensitive);
        field->setCompleter(completer);
    }
    return field;
}

QPlainTextEdit* makeTextBox(const QString& objectName, const QString& text, int height)
{
    auto* box = new QPlainTextEdit(text);
    box->setObjectName(objectName);
    box->setTabChangesFocus(true);
    box->setStyleSheet(
        QString("QPlainTextEdit { min-height: %1px; max-height: %1px; }").arg(height - 14));
    box->document()->setDocumentMargin(1);
    box->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff); // Its lines wrap.
    return box;
}

QScrollArea* makeScrollArea(QLayout* layout)
{
    auto* contents = new QWidget;
    contents->setProperty("role", "plain");
    contents->setLayout(layout);
    auto* area = new QScrollArea;
    area->setWidget(contents);
    area->setWidgetResizable(true);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    area->setFocusPolicy(Qt::NoFocus);
    contents->setAutoFillBackground(false);
    return area;
}

QWidget* captioned(const QString& name, QWidget* field)
{
    field->setAccessibleName(name);
    auto* widget = new QWidget;
    widget->setLayout(makeColumn({makeLabel(name, "caption"), field}, 4));
    // Fields in one row share it equally, whatever they hold.
    QSizePolicy policy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    policy.setHorizontalStretch(1);
    widget->setSizePolicy(policy);
    return widget;
}

QSpinBox* makeNumberField(int least, int most, int value, const QString& leastText)
{
    // Typing must replace the words that stand for the least value.
    struct Field : QSpinBox
    {
        void focusInEvent(QFocusEvent* event) override
        {
            QSpinBox::focusInEvent(event);
            QMetaObject::invokeMethod(this, &QSpinBox::selectAll, Qt::QueuedConnection);
        }
    };
    auto* field = new Field;
    field->setRange(least, most);
    field->setValue(value);
    field->setSpecialValueText(leastText);
    return field;
}

QProgressBar* makeProgressBar()
{
    auto* bar = new QProgressBar;
    bar->setTextVisible(false);
    return bar;
}

std::optional<double> typedNumber(QString text)
{
    bool isNumber = false;
    const double number = text.replace(',', '.').toDouble(&isNumber);
    return isNumber && std::isfinite(number) ? std::optional(number) : std::nullopt;
}

void syncText(QLineEdit* field, const QString& text)
{
    if (field->text() == text)
        return;
    field->setText(text);
    if (!field->hasFocus())
        field->home(false);
}

void syncText(QPlainTextEdit* box, const QString& text)
{
    const QSignalBlocker quiet(box);
    if (box->toPlainText() != text)
        box->setPlainText(text);
}

QString plainToolTip(const QString& text)
{
    const QString wrapping = text.size() > 90 ? "pre-wrap" : "pre";
    return "<p style='white-space:" + wrapping + "'>" + text.toHtmlEscaped() + "</p>";
}

QString plainCaption(QString text)
{
    return text.replace('&', "&&");
}

ElidedLabel::ElidedLabel(const char* role)
{
    setTextFormat(Qt::PlainText);
    setProperty("role", role);
}

void ElidedLabel::paintEvent(QPaintEvent*)
{
    const QRect room = contentsRect();
    QPainter(this).drawText(
        room, static_cast<int>(alignment()),
        fontMetrics().elidedText(text().simplified(), Qt::ElideRight, room.width() + 1));
}

Card::Card(const QList<QWidget*>& widgets, int padding) : m_column(makeColumn(widgets))
{
    setProperty("role", "card");
    m_column->setContentsMargins(padding, padding, padding, padding);
    setLayout(m_column);
}

} // namespace undertone
