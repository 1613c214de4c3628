#include "controls/table.h"

#include "controls/controls.h"
#include "ui/reportmodel.h"

#include <QHeaderView>
#include <QHelpEvent>
#include <QToolTip>

#include <numeric>

namespace undertone {

Table::Table(QAbstractItemModel* model, const QString& accessibleName)
{
    setModel(model);
    setAccessibleName(accessibleName);
    setShowGrid(false);
    setWordWrap(false);
    setTabKeyNavigation(false);
    setSelectionBehavior(SelectRows);
    setSelectionMode(SingleSelection);
    setHorizontalScrollMode(ScrollPerPixel);
    setVerticalScrollMode(ScrollPerPixel);
    verticalHeader()->hide();
    verticalHeader()->setDefaultSectionSize(34);
    horizontalHeader()->setHighlightSections(false);
    horizontalHeader()->setSectionsClickable(false);
    horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    horizontalHeader()->setResizeContentsPrecision(100);
    connect(this, &QTableView::clicked, this, &Table::opened);
}

void Table::keyPressEvent(QKeyEvent* event)
{
    if ((event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        && currentIndex().isValid())
        emit opened(currentIndex());
    else
        QTableView::keyPressEvent(event);
}

void Table::fitColumns()
{
    m_more = makeButton({}, "link");
    m_more->setObjectName("moreColumns");
    m_more->setAccessibleName(tr("Show every column"));
    m_more->setToolTip(m_more->accessibleName());
    m_more->setParent(this);
    m_more->setCheckable(true);
    connect(m_more, &QPushButton::toggled, this, &Table::shareRoom);
    const auto measure = [this] {
        constexpr int widest = 300;
        ensurePolished();
        m_naturalWidths.clear();
        // A hidden column's heading would measure nothing.
        for (int i = 0; i < model()->columnCount(); ++i)
            showColumn(i);
        for (int i = 0; i < model()->columnCount(); ++i)
            m_naturalWidths.append(
                std::min(std::max(sizeHintForColumn(i) + 6, horizontalHeader()->sectionSizeHint(i)),
                         widest));
        shareRoom();
    };
    connect(model(), &QAbstractItemModel::modelReset, this, measure);
    measure();
}

void Table::shareRoom()
{
    if (!m_more)
        return;
    constexpr int buttonWidth = 40;
    constexpr int narrowText = 170;
    QList<int> widths = m_naturalWidths;
    const auto spare = [&] {
        return viewport()->width() - std::accumulate(widths.begin(), widths.end(), 0);
    };
    // Long texts give way first, since their tooltips have them whole. The first column names the
    // row.
    for (int i = 1; i < widths.size() && !m_more->isChecked(); ++i) {
        const int least = std::max(narrowText, horizontalHeader()->sectionSizeHint(i));
        if (const int excess = -spare(); excess > 0 && widths.at(i) > least)
            widths[i] = std::max(least, widths.at(i) - excess);
    }
    const bool overflows = spare() < 0;
    // The last column often holds the verdict, and so stays. An interval shows both ends or
    // neither.
    const auto groupStart = [this](qsizetype column) {
        const QVariant endsInterval = model()->headerData(static_cast<int>(column), Qt::Horizontal,
                                                          ReportModel::endsIntervalRole);
        return endsInterval.toBool() && column > 1 ? column - 1 : column;
    };
    for (qsizetype end = groupStart(widths.size() - 1);
         overflows && !m_more->isChecked() && end > 1 && spare() < buttonWidth;
         end = groupStart(end - 1))
        std::fill(widths.begin() + groupStart(end - 1), widths.begin() + end, 0);
    const qsizetype hidden = widths.count(0);
    int left = std::max(0, spare() - (overflows ? buttonWidth : 0));
    for (int i = 0, shown = static_cast<int>(widths.size() - hidden); i < widths.size(); ++i) {
        setColumnHidden(i, widths.at(i) == 0);
        if (widths.at(i) == 0)
            continue;
        const int share = left / shown--;
        setColumnWidth(i, widths.at(i) + share);
        left -= share;
    }
    m_more->setVisible(overflows || m_more->isChecked());
    m_more->setText(hidden > 0 ? QString("+%1").arg(hidden) : QString("−"));
    m_more->setGeometry(viewport()->geometry().right() - buttonWidth, 0, buttonWidth,
                        std::max(24, horizontalHeader()->height() - 2));
    m_more->raise();
}

void Table::resizeEvent(QResizeEvent* event)
{
    QTableView::resizeEvent(event);
    shareRoom();
}

bool Table::viewportEvent(QEvent* event)
{
    if (event->type() != QEvent::ToolTip)
        return QTableView::viewportEvent(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const QModelIndex index = indexAt(help->pos());
    const bool clipped =
        index.isValid() && sizeHintForIndex(index).width() > columnWidth(index.column());
    QToolTip::showText(help->globalPos(),
                       clipped ? plainToolTip(index.data().toString()) : QString(), this);
    return true;
}

} // namespace undertone
