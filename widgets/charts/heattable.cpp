#include "charts/heattable.h"

#include "controls/controls.h"
#include "theme/theme.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>
#include <QStyledItemDelegate>

namespace undertone {

namespace {

constexpr int unitsRole = Qt::UserRole;

class HeatDelegate : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override
    {
        const bool pointed = (option.state & (QStyle::State_MouseOver | QStyle::State_HasFocus))
                             && !index.data(unitsRole).value<QList<qint64>>().isEmpty();
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(pointed ? QPen(colors().text, 1.2) : Qt::NoPen);
        painter->setBrush(index.data(Qt::BackgroundRole).value<QColor>());
        painter->drawRoundedRect(QRectF(option.rect).adjusted(1.5, 1.5, -1.5, -1.5), 5, 5);
        painter->setPen(colors().text);
        painter->setFont(uiFont(12));
        painter->drawText(option.rect, Qt::AlignCenter, index.data().toString());
        painter->restore();
    }
};

} // namespace

HeatTable::HeatTable(const QString& name)
{
    setModel(&m_model);
    setAccessibleName(name);
    setProperty("role", "heat");
    setItemDelegate(new HeatDelegate(this));
    setShowGrid(false);
    setCornerButtonEnabled(false);
    setEditTriggers(NoEditTriggers);
    setSelectionMode(NoSelection);
    setTabKeyNavigation(false);
    setHorizontalScrollMode(ScrollPerPixel);
    setVerticalScrollMode(ScrollPerPixel);
    for (QHeaderView* header : {horizontalHeader(), verticalHeader()}) {
        header->setSectionsClickable(false);
        header->setSectionResizeMode(QHeaderView::Fixed);
        header->setMinimumSectionSize(20);
        header->setTextElideMode(Qt::ElideRight);
    }
    verticalHeader()->setDefaultAlignment(Qt::AlignRight | Qt::AlignVCenter);
    verticalHeader()->setMaximumWidth(190);
    connect(this, &QTableView::clicked, this, &HeatTable::open);
}

void HeatTable::setCells(const QStringList& rows, const QStringList& columns,
                         const std::function<Cell(int, int)>& cell)
{
    m_model.clear();
    m_rows = rows;
    m_columns = columns;
    m_model.setVerticalHeaderLabels(rows);
    m_model.setHorizontalHeaderLabels(columns);
    for (int column = 0; column < columns.size(); ++column)
        m_model.setHeaderData(column, Qt::Horizontal, plainToolTip(columns.at(column)),
                              Qt::ToolTipRole);
    for (int row = 0; row < rows.size(); ++row) {
        for (int column = 0; column < columns.size(); ++column) {
            const Cell one = cell(row, column);
            auto* item = new QStandardItem(one.text);
            item->setData(one.weight > 0 ? tinted(one.warm ? categoryColor(1) : colors().accent,
                                                  0.08 + 0.42 * one.weight)
                                         : colors().field,
                          Qt::BackgroundRole);
            item->setData(QVariant::fromValue(one.units), unitsRole);
            item->setToolTip(one.toolTip.isEmpty() ? QString() : plainToolTip(one.toolTip));
            m_model.setItem(row, column, item);
        }
    }
    fitCells();
}

void HeatTable::fitCells()
{
    const int columns = std::max(m_model.columnCount(), 1);
    const int rows = std::max(m_model.rowCount(), 1);
    const QFontMetrics metrics(uiFont(12, QFont::DemiBold));
    QList<int> widths;
    for (const QString& name : std::as_const(m_columns))
        widths.append(std::clamp(metrics.horizontalAdvance(name) + 14, 46, 170));
    const auto roomBeside = [this](const QStringList& names) {
        m_model.setVerticalHeaderLabels(names);
        return width()
               - verticalHeader()->sizeHint().boundedTo(verticalHeader()->maximumSize()).width()
               - 12;
    };
    int room = roomBeside(m_rows);
    if (!widths.isEmpty() && std::ranges::max(widths) * columns <= room)
        widths.fill(std::ranges::max(widths));

    // Names that do not fit are cut short, or are numbered if the rows repeat them. Each has a
    // tooltip.
    QStringList headings = m_columns;
    if (std::reduce(widths.begin(), widths.end()) > room) {
        QStringList names = m_rows;
        for (int column = 0; column < headings.size(); ++column) {
            headings[column] = m_rows == m_columns
                                   ? QString::number(column + 1)
                                   : metrics.elidedText(headings.at(column), Qt::ElideRight,
                                                        std::max(room / columns, 26) - 6);
            if (m_rows == m_columns)
                names[column] += "  " + headings.at(column);
        }
        room = roomBeside(names);
        widths.fill(std::max(room / columns, 20));
    }
    m_model.setHorizontalHeaderLabels(headings);
    const int spare =
        std::clamp((room - std::reduce(widths.begin(), widths.end())) / columns, 0, 110);
    for (int column = 0; column < widths.size(); ++column)
        setColumnWidth(column, widths.at(column) + spare);
    verticalHeader()->setDefaultSectionSize(std::clamp((height() - 40) / rows, 24, 52));
}

void HeatTable::resizeEvent(QResizeEvent* event)
{
    QTableView::resizeEvent(event);
    fitCells();
}

void HeatTable::open(const QModelIndex& index)
{
    if (const auto units = index.data(unitsRole).value<QList<qint64>>(); !units.isEmpty())
        emit opened(units);
}

void HeatTable::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        open(currentIndex());
    else
        QTableView::keyPressEvent(event);
}

} // namespace undertone
