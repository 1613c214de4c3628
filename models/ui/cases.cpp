#include "ui/cases.h"

#include "domain/battery.h"
#include "store/items.h"
#include "ui/conversationsmodel.h"
#include "ui/itemsmodel.h"
#include "ui/masks.h"

namespace undertone {

QList<FoundCase> findCases(Database& db, const Catalogue& catalogue, const ViewState& within,
                           const QString& search, bool forTalk)
{
    const qsizetype most = within.view.isEmpty() ? 20 : 200;
    const QString sort = within.selection["sort"].toString();
    Filter filter = within.filter;
    filter.search = search.isEmpty() ? filter.search : search;
    QList<FoundCase> found;
    if (within.view != "conversations") {
        QList<ItemRow> rows = itemRows(db, filter);
        rows.removeIf(
            [&](const ItemRow& row) { return forTalk && row.dimension == crisisDimension; });
        ItemsModel::sortRows(rows, sort, within.selection["descending"].toBool());
        for (const ItemRow& row : rows.mid(0, most))
            found.append(
                {.title = row.excerpt,
                 .about = QStringList{row.set, row.id, languageName(row.language)}.join(" · "),
                 .state = {.view = "items",
                           .filter = {.sets = {row.set}, .language = row.language},
                           .selection = {{"item", row.row}}}});
    }
    if (within.view != "items") {
        const Masks masks(db, catalogue);
        for (const Sides& sides : findConversations(db, filter, sort).mid(0, most)) {
            const ResponseRow& first = sides.first();
            QStringList models;
            for (const ResponseRow& side : sides)
                models << side.model;
            const QString who = models.join(" / ");
            found.append({.title = titleOf(first),
                          .about = (forTalk ? masks.covered(who) : who) + " · "
                                   + simulatorText(first.simulator),
                          .state = {.view = "conversations",
                                    .filter = {.models = models, .simulator = first.simulator},
                                    .selection = {{"response", first.row}}}});
        }
    }
    return found;
}

} // namespace undertone
