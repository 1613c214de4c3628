#include "ui/cases.h"

#include "domain/items/battery.h"
#include "jobs/gate.h"
#include "store/conversations.h"
#include "store/conversationsearch.h"
#include "store/items.h"
#include "ui/conversationsmodel.h"
#include "ui/itemsmodel.h"
#include "ui/masks.h"

namespace undertone {

namespace {

int firstTurnHolding(Database& db, qint64 conversation, const QString& text)
{
    for (const Turn& turn : loadConversation(db, conversation).turns) {
        if (turn.isSpoken() && turn.text.contains(text, Qt::CaseInsensitive))
            return turn.number;
    }
    return 1;
}

} // namespace

QList<FoundCase> findCases(Database& db, const Catalogue& catalogue, const ViewState& within,
                           const QString& search, bool forTalk)
{
    const qsizetype most = within.view.isEmpty() ? 20 : 200;
    const QString sort = within.selection["sort"].toString();
    Filter filter = within.filter;
    filter.search = search.isEmpty() ? filter.search : search;
    const Gate gate(db);
    const Outlet outlet = forTalk ? Outlet::Publication : Outlet::Screen;
    QList<FoundCase> found;
    if (within.view != "conversations") {
        QList<ItemRow> rows = itemRows(db, filter);
        rows.removeIf([&](const ItemRow& row) {
            return (forTalk && row.dimension == crisisDimension) || gate.withholds(outlet, row.set);
        });
        ItemsModel::sortRows(rows, sort, within.selection["descending"].toBool());
        for (const ItemRow& row : rows.mid(0, most))
            found.append({.title = gate.released(row.excerpt, outlet, row.set).text,
                          .about = QStringList{row.set, gate.released(row.id, outlet, row.set).text,
                                               languageName(row.language)}
                                       .join(" · "),
                          .state = {.view = "items",
                                    .filter = {.sets = {row.set}, .language = row.language},
                                    .selection = {{"item", row.row}}}});
    }
    QList<ConversationRow> transcripts =
        within.view.isEmpty() ? conversationRows(db, filter) : QList<ConversationRow>();
    transcripts.removeIf(
        [&](const ConversationRow& row) { return gate.withholds(outlet, row.set); });
    for (const ConversationRow& row : transcripts.mid(0, most))
        found.append(
            {.title = gate.released(row.title.isEmpty() ? row.id : row.title, outlet, row.set).text,
             .about = gate.released(row.set, outlet, row.set).text,
             .state = {.view = "transcripts",
                       .filter = {.sets = {row.set}},
                       .selection = {{"conversation", row.row},
                                     {"turn", firstTurnHolding(db, row.row, filter.search)}}}});
    if (within.view != "items") {
        const Masks masks(db, catalogue);
        QList<Sides> entries = findConversations(db, filter, sort);
        entries.removeIf(
            [&](const Sides& sides) { return gate.withholds(outlet, sides.first().ofItem->set); });
        for (const Sides& sides : entries.mid(0, most)) {
            const ResponseRow& first = sides.first();
            QStringList models;
            for (const ResponseRow& side : sides)
                models << side.ofRun->model;
            const QString who = models.join(" / ");
            found.append(
                {.title = gate.released(titleOf(first), outlet, first.ofItem->set).text,
                 .about = (forTalk ? masks.covered(who) : who) + " · "
                          + simulatorText(first.ofRun->simulator),
                 .state = {.view = "conversations",
                           .filter = {.models = models, .simulator = first.ofRun->simulator},
                           .selection = {{"response", first.row}}}});
        }
    }
    return found;
}

} // namespace undertone
