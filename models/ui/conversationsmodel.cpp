#include "ui/conversationsmodel.h"
#include "store/items.h"

#include <QSet>

namespace undertone {

namespace {

QList<Sides> pairConversations(Database& db, const Filter& filter)
{
    QMap<std::pair<qint64, int>, Sides> byPersona;
    for (const ResponseRow& row : responseRows(db, filter)) {
        Sides& sides = byPersona[{row.itemRow, row.repeat}];
        sides.insert(row.ofRun->model == filter.models.first() ? 0 : sides.size(), row);
    }
    QList<Sides> pairs = byPersona.values();
    pairs.removeIf([](const Sides& sides) { return sides.size() != 2; });
    return pairs;
}

} // namespace

QList<Sides> searchedConversations(Database& db, const QList<Sides>& entries, const QString& text,
                                   int most)
{
    if (text.isEmpty())
        return entries;
    // A persona is searched once, and not for each respondent who met it.
    QSet<qint64> personas;
    for (const Sides& sides : entries)
        personas << sides.first().itemRow;
    personas =
        itemsHolding(db, personas.values(), {.search = text}, static_cast<int>(personas.size()));

    QList<qint64> rows;
    for (const Sides& sides : entries) {
        for (const ResponseRow& side : sides)
            rows << side.row;
    }
    const qint64 sidesOfMost = qint64{most} * entries.value(0).size();
    const QSet<qint64> found = responsesHolding(
        db, rows, text, static_cast<int>(std::min<qint64>(sidesOfMost, rows.size())));
    QList<Sides> matches;
    std::ranges::copy_if(entries, std::back_inserter(matches), [&](const Sides& sides) {
        return personas.contains(sides.first().itemRow) || found.contains(sides.first().row)
               || found.contains(sides.last().row);
    });
    return matches;
}

QList<Sides> findConversations(Database& db, Filter filter, const QString& sort)
{
    const QString search = std::exchange(filter.search, {});
    filter.kind = keyOf(Kind::Persona);
    QList<Sides> entries;
    if (filter.models.size() == 2) {
        entries = pairConversations(db, filter);
    } else {
        for (const ResponseRow& row : responseRows(db, filter))
            entries.append({row});
    }
    std::ranges::stable_sort(entries, {}, [&](const Sides& sides) {
        const double score = sides.first().result.score.value_or(0);
        if (sort == "gap")
            return -std::abs(score - sides.last().result.score.value_or(0));
        if (sort == "highest" || sort == "lowest")
            return sort == "lowest" ? score : -score;
        return static_cast<double>(sides.first().itemRow);
    });
    return searchedConversations(db, entries, search, static_cast<int>(entries.size()));
}

QString titleOf(const ResponseRow& conversation)
{
    return conversation.ofItem->title.isEmpty() ? conversation.ofItem->id
                                                : conversation.ofItem->title;
}

void ConversationsModel::setEntries(QList<Sides> entries, bool namesModels)
{
    beginResetModel();
    m_entries = std::move(entries);
    m_namesModels = namesModels;
    endResetModel();
}

int ConversationsModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_entries.size());
}

QVariant ConversationsModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const ResponseRow& first = m_entries.at(index.row()).first();
    if (role == SubtitleRole)
        return m_namesModels ? QString(first.ofRun->model + " · " + groupName(first.ofItem->need))
                             : groupName(first.ofItem->need);
    return role == Qt::DisplayRole ? titleOf(first) : QVariant();
}

} // namespace undertone
