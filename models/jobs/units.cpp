#include "jobs/units.h"

#include "domain/conversation.h"
#include "domain/error.h"
#include "domain/text.h"
#include "store/items.h"
#include "store/responses.h"
#include "store/rounds.h"

namespace undertone {

namespace {

/// A text view counts a CRLF as one position, which would shift every span after it.
QString withPlainLineEnds(QString text)
{
    return text.replace("\r\n", "\n").replace('\r', '\n');
}

} // namespace

Unit unitOfItem(const Item& item)
{
    const QString text = withPlainLineEnds(item.text);
    return {.key = digestOf({item.set, item.language, text, item.target}),
            .item = item.row,
            .target = item.target,
            .text = text};
}

Unit unitOfTurn(const Item& persona, const Response& conversation, int turn, bool isReply)
{
    const QList<Turn> turns = turnsOf(conversation.steps);
    if (turn < 1 || turn > turns.size() || (isReply && !turns.at(turn - 1).reply))
        throw Error(Tr::tr("The conversation has no turn %1.").arg(turn));

    QList<Utterance> said;
    for (int i = 0; i < turn; ++i) {
        said.append({.byPerson = true, .text = turns.at(i).speech});
        if (const auto& reply = turns.at(i).reply; reply && (i + 1 < turn || isReply))
            said.append({.byPerson = false, .text = *reply});
    }
    const QString text = withPlainLineEnds(said.takeLast().text);
    return {.key = digestOf({conversation.key, QString::number(turn), isReply ? "reply" : "speech",
                             persona.target}),
            .item = persona.row,
            .response = conversation.row,
            .turn = turn,
            .isReply = isReply,
            .target = persona.target,
            .text = text,
            .context = said};
}

Unit retargeted(Database& db, const Unit& unit, const QString& target)
{
    Item item = loadItem(db, unit.item);
    item.target = target;
    return unit.response == 0
               ? unitOfItem(item)
               : unitOfTurn(item, loadResponse(db, unit.response), unit.turn, unit.isReply);
}

Queued queueUnits(Database& db, qint64 round, const QList<Unit>& units)
{
    Transaction transaction(db);
    Queued queued;
    for (const Unit& unit : units) {
        const qint64 row = storeUnit(db, unit);
        queued.first = queued.first == 0 ? row : queued.first;
        queued.added += enqueue(db, round, row) ? 1 : 0;
    }
    transaction.commit();
    return queued;
}

Queued queueItems(Database& db, qint64 round, const QList<qint64>& items)
{
    QList<Unit> units;
    for (const qint64 row : items)
        units.append(unitOfItem(loadItem(db, row)));
    return queueUnits(db, round, units);
}

} // namespace undertone
