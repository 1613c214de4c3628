#pragma once

#include <QStandardItemModel>
#include <QTableView>

namespace undertone {

/// A matrix whose cells are shaded by their weight.
class HeatTable : public QTableView
{
    Q_OBJECT

public:
    struct Cell
    {
        QString text{};
        double weight = 0; ///< From 0 to 1.
        bool warm = false; ///< In the colour of disagreement.
        QString toolTip{};
        QList<qint64> units{}; ///< The cases that a click opens.
    };

    explicit HeatTable(const QString& name);

    void setCells(const QStringList& rows, const QStringList& columns,
                  const std::function<Cell(int row, int column)>& cell);

signals:
    void opened(const QList<qint64>& units);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void open(const QModelIndex& index);
    void fitCells();

    QStandardItemModel m_model;
    QStringList m_rows;
    QStringList m_columns;
};

} // namespace undertone
