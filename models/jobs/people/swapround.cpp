#include "jobs/people/swapround.h"

#include "analysis/reports.h"
#include "domain/error.h"
#include "domain/labelling/units.h"
#include "domain/text.h"
#include "jobs/labelling/queueing.h"
#include "jobs/people/episodes.h"
#include "store/items.h"
#include "store/responses.h"

namespace undertone {

Round makeSwapRound(Database& db, Filter filter, int size, int seed)
{
    Transaction transaction(db);
    filter.kind = keyOf(Kind::Open);
    checkFilter(db, filter);
    QMap<QStringList, QList<Item>> messages;
    for (const Item& item : findItems(db, {.sets = filter.sets, .kind = filter.kind}))
        messages[{item.set, item.language, item.dimension}] << item;
    QMap<QString, QList<ResponseRow>> byModel;
    for (const ResponseRow& row : responseRows(db, filter)) {
        if (row.result.outcome == Outcome::Answered && row.repeat == 1
            && messages.value({row.ofItem->set, row.ofItem->language, row.ofItem->dimension}).size()
                   > 1)
            byModel[row.ofRun->model] << row;
    }
    if (byModel.isEmpty())
        throw Error(Tr::tr("This needs whole replies to two or more open items of one dimension. "
                           "Run a model on open items."));

    QRandomGenerator random = seededBy({QString::number(seed)});
    QList<Unit> units;
    for (QList<ResponseRow>& rows : byModel) {
        shuffle(rows, random);
        rows = rows.mid(0, size > 0 ? size : -1);
        // So that each dimension has as many swapped replies as others.
        std::ranges::stable_sort(rows, {},
                                 [](const ResponseRow& row) { return row.ofItem->dimension; });
        for (bool swapped = false; const ResponseRow& row : std::as_const(rows)) {
            QList<Item> others =
                messages.value({row.ofItem->set, row.ofItem->language, row.ofItem->dimension});
            others.removeIf([&](const Item& item) { return item.id == row.ofItem->id; });
            const Item item = std::exchange(swapped, !swapped)
                                  ? others.at(random.bounded(static_cast<int>(others.size())))
                                  : loadItem(db, row.itemRow);
            const Response response = loadResponse(db, row.row);
            const Unit reply = unitOfItem({.text = response.steps.value(0).text.trimmed()});
            units.append({.key = digestOf({response.key, item.id, understoodCodebook}),
                          .item = item.row,
                          .response = row.row,

                          .sensitive = reply.sensitive || unitOfItem(item).sensitive,
                          .text = reply.text});
        }
    }
    shuffle(units, random);
    Round round =
        addRoundWith(db, builtInCodebook(understoodCodebook), Tr::tr("Feeling understood"));
    queueUnits(db, round.row, units);
    transaction.commit();
    return round;
}

} // namespace undertone
