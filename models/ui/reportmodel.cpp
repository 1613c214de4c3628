#include "ui/reportmodel.h"

#include "report/reporttext.h"

namespace undertone {

namespace {

int alignmentOf(const Column& column)
{
    return static_cast<int>(Qt::AlignVCenter
                            | (column.type == Column::Type::Text ? Qt::AlignLeft : Qt::AlignRight));
}

} // namespace

Report withoutBlankColumns(Report report, const QStringList& keep)
{
    for (qsizetype i = 0; i < report.columns.size() && !report.rows.isEmpty(); ++i) {
        if (!keep.contains(report.columns.at(i).key)
            && std::ranges::all_of(report.rows, [i](const Report::Row& row) {
                   return row.at(i).isNull() || row.at(i) == 0;
               }))
            report.columns[i].dataOnly = true;
    }
    return report;
}

Report withColumns(Report report, const QStringList& keys)
{
    for (Column& column : report.columns)
        column.dataOnly = !keys.contains(column.key);
    return report;
}

void ReportModel::setReport(Report report)
{
    beginResetModel();
    m_report = std::move(report);
    m_visible.clear();
    for (int i = 0; i < m_report.columns.size(); ++i) {
        if (!m_report.columns.at(i).dataOnly)
            m_visible.append(i);
    }
    endResetModel();
}

QJsonValue ReportModel::value(int row, const QString& key) const
{
    return m_report.value(row, key);
}

int ReportModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_report.rows.size());
}
int ReportModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_visible.size());
}

QVariant ReportModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || section < 0 || section >= columnCount())
        return {};
    if (role == Qt::TextAlignmentRole)
        return alignmentOf(column(section));
    if (role == endsIntervalRole)
        return column(section).key.section('_', -1) == "high";
    if (role != Qt::DisplayRole)
        return {};
    // In a wide table a long title takes two lines, since its figures need little room.
    QString title = column(section).title;
    const qsizetype space = title.indexOf(' ', title.size() / 3);
    if (columnCount() > 10 && title.size() > 11 && title.contains(' '))
        title[space < 0 ? title.lastIndexOf(' ') : space] = '\n';
    return title;
}

QVariant ReportModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    if (role == Qt::TextAlignmentRole)
        return alignmentOf(column(index.column()));
    if (role == Qt::DisplayRole)
        return cellText(column(index.column()),
                        m_report.rows.at(index.row()).at(m_visible.at(index.column())))
            .simplified();
    return {};
}

} // namespace undertone
