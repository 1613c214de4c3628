#include "charts/heatfigure.h"

#include "theme/theme.h"

#include <QGraphicsItem>

namespace undertone {

namespace {

constexpr int mostUpright = 8;
constexpr double tallestCell = 44;
constexpr double slant = 0.71; // The sine and cosine of 45°.

double widestOf(const QStringList& names)
{
    double widest = 0;
    for (const QString& name : names)
        widest = std::max(widest, textWidth(name, uiFont(12)));
    return widest;
}

double headingRoom(const QStringList& columns)
{
    return columns.size() <= mostUpright ? 34 : widestOf(columns) * slant + 12;
}

} // namespace

std::pair<QStringList, QStringList> HeatFigure::headings() const
{
    QStringList rows;
    for (int row = 0; row < rowCount(); ++row)
        rows << headingOf(row);
    rows.removeDuplicates();
    QStringList columns = namesIn(chart().series);
    if (!chart().diagonal)
        return {rows, columns};
    columns.sort();
    columns = rows + columns;
    columns.removeDuplicates();
    return {rows, columns};
}

QString HeatFigure::headingOf(int row) const
{
    const QString label = report().text(row, chart().label);
    return chart().section.isEmpty() ? label
                                     : QString(report().text(row, chart().section) + " · " + label);
}

double HeatFigure::leastBodyHeight() const
{
    const auto [rows, columns] = headings();
    return 17 * static_cast<double>(rows.size()) + headingRoom(columns);
}

std::optional<double> HeatFigure::mostBodyHeight() const
{
    const auto [rows, columns] = headings();
    return tallestCell * static_cast<double>(rows.size()) + headingRoom(columns);
}

void HeatFigure::arrange(QRectF body)
{
    const auto [rows, columns] = headings();
    if (rows.isEmpty())
        return;
    const bool slanted = columns.size() > mostUpright;
    const double names = std::min(widestOf(rows), body.width() * 0.3) + 10;
    const QRectF grid = body.adjusted(names, headingRoom(columns),
                                      slanted ? -widestOf(columns.last(2)) * slant + 10 : 0, 0);
    const QSizeF cell(std::min(grid.width() / static_cast<double>(columns.size()), 130.0),
                      std::min(grid.height() / static_cast<double>(rows.size()), tallestCell));
    const auto cellAt = [&](qsizetype row, qsizetype column) {
        return QRectF(grid.topLeft()
                          + QPointF(cell.width() * static_cast<double>(column),
                                    cell.height() * static_cast<double>(row)),
                      cell);
    };
    for (qsizetype row = 0; row < rows.size(); ++row) {
        addText({body.left(), cellAt(row, 0).top(), names - 6, cell.height()}, rows.at(row),
                uiFont(12), colors().text, Qt::AlignVCenter);
        for (qsizetype column = 0; column < columns.size(); ++column)
            scene()
                ->addRect(cellAt(row, column), QPen(colors().card, 1.5), colors().field)
                ->setZValue(-1);
        if (chart().diagonal)
            scene()
                ->addRect(cellAt(row, row).adjusted(0.5, 0.5, -0.5, -0.5),
                          QPen(colors().muted, 1.1))
                ->setZValue(1);
    }
    for (qsizetype column = 0; column < columns.size(); ++column) {
        const QRectF top = cellAt(0, column);
        if (!slanted) {
            addText({top.left() + 2, body.top(), cell.width() - 4, grid.top() - body.top() - 4},
                    columns.at(column), uiFont(cell.width() < 84 ? 10 : 12), colors().text,
                    Qt::AlignHCenter | Qt::AlignBottom | Qt::TextWordWrap);
            continue;
        }
        QGraphicsItem* name =
            addText({0, -8, widestOf({columns.at(column)}), 16}, columns.at(column), uiFont(12),
                    colors().text, Qt::AlignVCenter);
        name->setPos(top.center().x(), top.top() - 7);
        name->setRotation(-45);
    }

    const AxisScale scale(numbersIn({chart().value}), chart().range);
    for (int row = 0; row < rowCount(); ++row) {
        const QRectF place = cellAt(rows.indexOf(headingOf(row)),
                                    columns.indexOf(report().text(row, chart().series)));
        // With a reference, the values on either side of it have a colour each.
        const double value = report().number(row, chart().value).value_or(0);
        const double reference = chart().reference.value_or(0);
        const double weight =
            chart().reference ? std::abs(value - reference)
                                    / std::max({scale.to - reference, reference - scale.from, 0.5})
                              : scale.fraction(value);
        const QColor fill = tinted(categoryColor(chart().reference && value < reference ? 1 : 0),
                                   0.06 + 0.94 * weight);
        scene()->addRect(place, QPen(colors().card, 1.5), fill);
        addText(place, report().text(row, chart().value), uiFont(cell.width() < 28 ? 10 : 12),
                weight == 0 ? colors().muted : inkOn(fill), Qt::AlignCenter);
        addRowSpot(row, place);
    }
}

} // namespace undertone
