#include "ui/itemsmodel.h"

#include <QThreadPool>

namespace undertone {

namespace {

/// Orders texts without regard to case. It holds a text's first characters itself, so that most
/// comparisons need not fetch the text.
class TextKey
{
public:
    explicit TextKey(QStringView text) : m_rest(text.mid(headLength))
    {
        for (qsizetype place = 0; const QChar c : text.left(headLength)) {
            m_head.at(place / 4) |= quint64{c.toCaseFolded().unicode()} << (48 - 16 * (place % 4));
            ++place;
        }
    }

    bool operator<(const TextKey& other) const
    {
        const std::strong_ordering order = m_head <=> other.m_head;
        return std::is_eq(order) ? m_rest.compare(other.m_rest, Qt::CaseInsensitive) < 0
                                 : std::is_lt(order);
    }

private:
    static constexpr qsizetype headLength = 16;
    std::array<quint64, headLength / 4> m_head{};
    QStringView m_rest;
};

} // namespace

QStringList ItemsModel::fieldKeys()
{
    return {"text", "set", "language", "dimension", "wrong"};
}

void ItemsModel::sortRows(QList<ItemRow>& rows, const QString& fieldKey, bool descending)
{
    const auto sortBy = [&](auto keyOfRow) {
        // Each key is worked out once and lies beside the others, and rows are slow to move.
        using Keyed = std::pair<decltype(keyOfRow(ItemRow())), const ItemRow*>;
        std::vector<Keyed> order;
        order.reserve(rows.size());
        for (const ItemRow& row : std::as_const(rows))
            order.emplace_back(keyOfRow(row), &row);
        std::ranges::stable_sort(order, [&](const Keyed& a, const Keyed& b) {
            return descending ? b.first < a.first : a.first < b.first;
        });
        QList<ItemRow> sorted;
        sorted.reserve(rows.size());
        for (const Keyed& keyed : order)
            sorted << *keyed.second;
        rows = sorted;
    };
    const qsizetype field = fieldKeys().indexOf(fieldKey);
    if (field == Wrong) {
        // An item that nobody has answered is neither easy nor hard, and comes last.
        sortBy([&](const ItemRow& row) {
            return std::tuple((row.respondents > 0) == descending, row.wrong, -row.respondents);
        });
    } else if (field >= 0) {
        const auto text =
            std::array{&ItemRow::excerpt, &ItemRow::set, &ItemRow::language, &ItemRow::dimension}
                .at(field);
        sortBy([text](const ItemRow& row) { return TextKey(row.*text); });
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
