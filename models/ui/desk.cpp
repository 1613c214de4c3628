#include "ui/desk.h"

#include "jobs/units.h"
#include "store/items.h"
#include "store/labels.h"
#include "store/responses.h"
#include "store/rounds.h"
#include "ui/document.h"
#include "ui/setlabels.h"

namespace undertone {

Desk::Desk(Document& document) : m_document(document)
{
    load();
}

void Desk::load()
{
    Database& db = m_document.db();
    m_round = loadRounds(db).value(0);
    m_codebook = loadCodebook(db, m_round.codebook);
    const QString uuid = setting(db, "rater");
    for (const Rater& rater : loadRaters(db)) {
        if (rater.uuid == uuid)
            m_rater = rater;
    }
    m_queue = queuedUnits(db, m_round.row);
    m_labels = loadLabels(db, m_round.row, m_rater.row);
    const qint64 place = setting(db, placeSetting()).toLongLong();
    m_unit = m_queue.isEmpty() ? Unit()
                               : loadUnit(db, m_queue.contains(place) ? place : m_queue.first());
    emit moved();
}

QString Desk::placeSetting() const
{
    return "place/" + m_round.uuid + '/' + m_rater.uuid;
}

void Desk::show(qint64 unit)
{
    Database& db = m_document.db();
    m_queue = queuedUnits(db, m_round.row);
    m_unit = unit == 0 ? Unit() : loadUnit(db, unit);
    emit moved();
    if (!db.isReadOnly())
        putSetting(db, placeSetting(), QString::number(unit));
}

void Desk::setRater(const QString& name)
{
    m_document.attempt([&] {
        Database& db = m_document.db();
        Transaction transaction(db);
        const QList<Rater> raters = loadRaters(db);
        const auto known = std::ranges::find_if(raters, [&](const Rater& rater) {
            return rater.origin == Origin::Person
                   && rater.name.compare(name, Qt::CaseInsensitive) == 0;
        });
        putSetting(db, "rater", known == raters.end() ? insertRater(db, name).uuid : known->uuid);
        transaction.commit();

        // Someone who chose a case before giving their name stays on it.
        const qint64 chosen = m_rater.row == 0 ? m_unit.row : 0;
        m_document.undoStack().clear();
        load();
        if (chosen != 0)
            show(chosen);
    });
}

int Desk::countWhere(const std::function<bool(const Labels&)>& test) const
{
    return static_cast<int>(
        std::ranges::count_if(m_queue, [&](qint64 unit) { return test(m_labels.value(unit)); }));
}

int Desk::completeCount() const
{
    return countWhere([this](const Labels& labels) { return isComplete(m_codebook, labels); });
}

void Desk::moveTo(int position)
{
    if (position >= 0 && position < count())
        m_document.attempt([&] { show(m_queue.at(position)); });
}

bool Desk::moveToNext(const std::function<bool(const Labels&)>& test)
{
    const int from = position();
    for (int step = 1; step <= count(); ++step) {
        if (test(m_labels.value(m_queue.at((from + step) % count())))) {
            moveTo((from + step) % count());
            return true;
        }
    }
    return false;
}

void Desk::setLabel(const QString& variable, const QJsonValue& value)
{
    const Labels changes = changesFor(m_codebook, labels(), variable, value);
    if (m_unit.row == 0 || m_rater.row == 0 || changes.value(variable) == labels().value(variable))
        return;
    const Variable* known = m_codebook.variable(variable);
    const Seat seat{.unit = m_unit.row, .rater = m_rater.row, .round = m_round.row};
    m_document.undoStack().push(
        new SetLabels(m_document, seat, changes, known && known->type == Variable::Type::Text));
}

Labels Desk::exchange(const Seat& seat, const Labels& changes)
{
    if (seat.unit != m_unit.row) {
        enqueue(m_document.db(), seat.round, seat.unit); // It may have been removed since.
        show(seat.unit);
    }
    Labels before = exchangeLabels(m_document.db(), seat, changes);
    for (const auto& [variable, value] : changes.asKeyValueRange()) {
        if (value.isNull())
            m_labels[seat.unit].remove(variable);
        else
            m_labels[seat.unit].insert(variable, value);
    }
    emit labelsChanged();
    return before;
}

void Desk::labelItems(const QList<qint64>& items)
{
    m_document.attempt([&] {
        const Queued queued = queueItems(m_document.db(), m_round.row, items);
        show(queued.first);
        emit m_document.viewRequested({.view = "label"});
        if (items.size() > 1)
            emit m_document.announced(tr("Added %Ln case(s) to the queue. Items with the same text "
                                         "and person make one case.",
                                         nullptr, queued.added));
    });
}

void Desk::labelTurn(qint64 response, int turn, bool isReply)
{
    m_document.attempt([&] {
        Database& db = m_document.db();
        const Response conversation = loadResponse(db, response);
        show(queueUnits(db, m_round.row,
                        {unitOfTurn(loadItem(db, conversation.item), conversation, turn, isReply)})
                 .first);
        emit m_document.viewRequested({.view = "label"});
    });
}

void Desk::setTarget(const QString& target)
{
    m_document.attempt([&] {
        Database& db = m_document.db();
        Transaction transaction(db);
        const qint64 unit = storeUnit(db, retargeted(db, m_unit, target));
        if (hasLabels(db, m_round.row, m_unit.row))
            enqueue(db, m_round.row, unit);
        else
            replaceInQueue(db, m_round.row, m_unit.row, unit);
        transaction.commit();
        show(unit);
    });
}

void Desk::removeUnit()
{
    m_document.attempt([&] {
        Database& db = m_document.db();
        if (hasLabels(db, m_round.row, m_unit.row))
            throw Error(tr("This case has labels, so it stays in the queue."));
        replaceInQueue(db, m_round.row, m_unit.row, 0);
        show(m_queue.value(position() + 1, m_queue.value(position() - 1)));
    });
}

} // namespace undertone
