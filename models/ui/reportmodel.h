#pragma once

#include "report/report.h"

#include <QAbstractTableModel>

namespace undertone {

/// The report with every column that is all blank or all zero hidden, unless it is one to keep.
Report withoutBlankColumns(Report report, const QStringList& keep = {});

/// The report with these columns alone showing.
Report withColumns(Report report, const QStringList& keys);

/// Any report as a table, without its data-only columns.
class ReportModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    /// A role of the header, which is true where a column is the upper end of an interval.
    static constexpr int endsIntervalRole = Qt::UserRole;

    using QAbstractTableModel::QAbstractTableModel;

    void setReport(Report report);
    const Report& report() const { return m_report; }
    const Column& column(int section) const { return m_report.columns.at(m_visible.at(section)); }
    /// The value in this row under the column with this key.
    QJsonValue value(int row, const QString& key) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    QVariant data(const QModelIndex& index, int role) const override;

private:
    Report m_report;
    QList<int> m_visible;
};

} // namespace undertone
