#include "ui/itemsmodel.h"

#include <QThreadPool>

namespace undertone {

QStringList ItemsModel::fieldKeys()
{
    return {"text", "set", "language", "dimension", "wrong"};
}

void ItemsModel::sortRows(QList<ItemRow>& rows, const QString& fieldKey, bool descending)
{
    const auto sortBy = [&](auto projection) {
        // Pointers are sorted, since a row is slow to move.
        QList<const ItemRow*> order;
        for (const ItemRow& row : std::as_const(rows))
            order << &row;
        std::ranges::stable_sort(order, [&](const ItemRow* a, const ItemRow* b) {
            return std::invoke(projection, *(descending ? b : a))
                   < std::invoke(projection, *(descending ? a : b));
        });
        QList<ItemRow> sorted;
        sorted.reserve(rows.size());
        for (const ItemRow* row : std::as_const(order))
            sorted << *row;
        rows = sorted;
    };
    const qsizetype field = fieldKeys().indexOf(fieldKey);
    if (field == Wrong) {
        // An item that nobody has answered is neither easy nor hard, and comes last.
        sortBy([&](const ItemRow& row) {
            return std::tuple((row.respondents > 0) == descending, row.wrong, -row.respondents);
        });
    } else if (field >= 0) {
        sortBy(std::array{&ItemRow::excerpt, &ItemRow::set, &ItemRow::language, &ItemRow::dimension}
                   .at(field));
    }
}

void ItemsModel::setRows(QList<ItemRow> rows)
{
    beginResetModel();
    m_rows.swap(rows);
    endResetModel();
    // Freeing 50,000 rows takes as long as painting the new ones.
    QThreadPool::globalInstance()->start([old = std::move(rows)] { Q_UNUSED(old) });
}

int ItemsModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}
int ItemsModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : FieldCount;
}

QVariant ItemsModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal)
        return {};
    if (role == Qt::ToolTipRole && section == Wrong)
        return tr("Respondents who were right in under half of their repeats");
    if (role != Qt::DisplayRole)
        return {};
    return QStringList{tr("Item"), tr("Set"), tr("Lang."), tr("Dimension"), tr("Got it wrong")}
        .value(section);
}

QVariant ItemsModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const ItemRow& row = m_rows.at(index.row());
    if (role == ShareRole && row.respondents > 0)
        return static_cast<double>(row.wrong) / row.respondents;
    if (role != Qt::DisplayRole)
        return {};
    switch (index.column()) {
    case Text:
        return row.excerpt;
    case Set:
        return row.set;
    case Language:
        return row.language;
    case Dimension:
        return row.dimension.isEmpty() ? displayName(row.kind) : groupName(row.dimension);
    default:
        return row.respondents > 0 ? tr("%1 of %2").arg(row.wrong).arg(row.respondents)
                                   : QStringLiteral("–");
    }
}

} // namespace undertone
