#pragma once

#include "ui/comparison.h"
#include "ui/reportmodel.h"

namespace undertone {

/// The leaderboard, with each respondent's marker and a box that puts it on the figures.
class LeaderboardModel : public ReportModel
{
    Q_OBJECT

public:
    void setComparison(const Comparison& comparison);

    Qt::ItemFlags flags(const QModelIndex& index) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

signals:
    void toggled(const QString& model);

private:
    QList<Comparison::Entry> m_entries;
};

} // namespace undertone
