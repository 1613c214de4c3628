#include "report/report.h"

#include "domain/text.h"

#include <QLocale>

namespace undertone {

Column Report::column(const QString& key) const
{
    return columns.value(std::ranges::find(columns, key, &Column::key) - columns.begin());
}

QJsonValue Report::value(qsizetype row, const QString& key) const
{
    return rows.value(row).value(std::ranges::find(columns, key, &Column::key) - columns.begin());
}

std::optional<double> Report::number(qsizetype row, const QString& key) const
{
    const QJsonValue cell = value(row, key);
    return cell.isDouble() ? std::optional(cell.toDouble()) : std::nullopt;
}

QString Report::text(qsizetype row, const QString& key) const
{
    return cellText(column(key), value(row, key));
}

QString signedNumber(double value)
{
    const QString digits = QLocale().toString(std::abs(value));
    return value == 0 ? digits : QString((value > 0 ? "+" : "−") + digits);
}

QString numberText(double value, int decimals)
{
    // A mean that is exactly half way rounds up, whichever side of it the sum's last bit fell.
    value += std::copysign(1e-10, value);
    // What rounds to zero has no sign.
    const bool vanishes = std::round(value * std::pow(10, decimals)) == 0;
    return QLocale().toString(vanishes ? 0.0 : value, 'f', decimals);
}

QString cellText(const Column& column, const QJsonValue& value)
{
    if (value.isNull())
        return column.type == Column::Type::Text ? QString() : QStringLiteral("–");
    if (value.isDouble() && column.key == "p" && value.toDouble() < 0.001)
        return "< " + numberText(0.001, 3);
    if (value.isDouble() && column.type != Column::Type::Text)
        return numberText(value.toDouble(), column.decimals);
    if (value.isString())
        return column.name ? column.name(value.toString()) : value.toString();
    return jsonText(value);
}

} // namespace undertone
