#pragma once

#include "store/items.h"

#include <QAbstractTableModel>

namespace undertone {

class ItemsModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    enum Field { Text, Set, Language, Dimension, Wrong, FieldCount };
    /// For the Wrong column: the share of respondents, from 0 to 1.
    static constexpr int ShareRole = Qt::UserRole;

    using QAbstractTableModel::QAbstractTableModel;

    /// The columns' stable names, for a view state.
    static QStringList fieldKeys();
    /// Sorts by the column of this name, if there is one. It is fit for a worker thread.
    static void sortRows(QList<ItemRow>& rows, const QString& fieldKey, bool descending);

    void setRows(QList<ItemRow> rows);
    const QList<ItemRow>& rows() const { return m_rows; }

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    QVariant data(const QModelIndex& index, int role) const override;

private:
    QList<ItemRow> m_rows;
};

} // namespace undertone
