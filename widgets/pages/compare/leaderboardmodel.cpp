#include "pages/compare/leaderboardmodel.h"

#include "controls/controls.h"
#include "theme/theme.h"

namespace undertone {

void LeaderboardModel::setComparison(const Comparison& comparison)
{
    m_entries = comparison.entries;
    setReport(leaderboardOf(comparison));
}

Qt::ItemFlags LeaderboardModel::flags(const QModelIndex& index) const
{
    return ReportModel::flags(index).setFlag(Qt::ItemIsUserCheckable, index.column() == 0);
}

QVariant LeaderboardModel::data(const QModelIndex& index, int role) const
{
    const Comparison::Entry entry = m_entries.value(index.row());
    if (index.column() == 0 && role == Qt::DecorationRole)
        return SeriesStyle(entry.overall.respondent).icon();
    if (index.column() == 0 && role == Qt::CheckStateRole)
        return entry.shown ? Qt::Checked : Qt::Unchecked;
    if (index.column() == 1 && role == Qt::FontRole)
        return uiFont(13, QFont::DemiBold);
    if (role == Qt::ToolTipRole && report().columns.at(index.column()).key == "against_next")
        return plainToolTip(tr("This allows for the number of neighbours that are compared here, "
                               "by Holm’s correction. Head to head tests one pair that you chose "
                               "beforehand, and so can find a smaller gap."));
    return ReportModel::data(index, role);
}

bool LeaderboardModel::setData(const QModelIndex& index, const QVariant& /*value*/, int role)
{
    if (role != Qt::CheckStateRole || index.column() != 0)
        return false;
    emit toggled(m_entries.at(index.row()).overall.model);
    return true;
}

} // namespace undertone
