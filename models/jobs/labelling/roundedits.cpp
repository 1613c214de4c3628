#include "jobs/labelling/roundedits.h"

#include "jobs/labelling/edits.h"
#include "jobs/labelling/sequential.h"
#include "store/conversationsearch.h"
#include "store/labelling/codebooks.h"
#include "store/labelling/labels.h"
#include "store/labelling/raters.h"
#include "store/labelling/rounds.h"
#include "store/labelling/unitrows.h"

namespace undertone {

Round makeRound(Database& db, const QString& name, const Codebook& codebook,
                const QString& keyRater, int passMark)
{
    Transaction transaction(db);
    Round round = insertRound(
        db, {.name = name,
             .codebook = codebook.row != 0 ? codebook.row
                         : codebook.id.isEmpty()
                             ? insertNewCodebook(db, codebook.name.isEmpty() ? name : codebook.name,
                                                 codebook.variables)
                             : insertBuiltInCodebook(db, codebook.id),
             .keyRater = keyRater.isEmpty() ? QString() : enrolRater(db, keyRater).uuid,
             .passMark = passMark});
    transaction.commit();
    return round;
}

void renameRound(Database& db, const QString& name, const QString& newName)
{
    Round round = roundNamed(db, name);
    round.name = newName;
    updateRound(db, round);
}

void removeRound(Database& db, const QString& name)
{
    Transaction transaction(db);
    deleteRound(db, roundNamed(db, name));
    transaction.commit();
}

Round currentRound(Database& db, const QString& name)
{
    return roundNamed(db, name);
}

Codebook saveLocalisedCodebook(Database& db, const QString& round, const Codebook& edited)
{
    const Round stored = roundNamed(db, round);
    return saveCodebook(db, stored, withOriginalWording(edited, loadCodebook(db, stored.codebook)));
}

void withdrawRater(Database& db, const Round& round, qint64 rater)
{
    withdraw(db, round.row, loadRater(db, rater));
}

void settleConflicts(Database& db, const QList<std::pair<Conflict, QJsonValue>>& chosen)
{
    Transaction transaction(db);
    for (const auto& [conflict, value] : chosen)
        exchangeLabels(db, conflict.owner, {{conflict.variable, value}});
    transaction.commit();
}

void adjudicate(Database& db, const Round& round, qint64 unit, const QString& variable,
                const std::optional<Decision>& decision)
{
    putDecision(db, round.row, unit, variable, decision);
}

Rater enrolRater(Database& db, const QString& name)
{
    return peopleNamed(db, {name.simplified()}).first();
}

Round startCoding(Database& db, const QString& name, const Codebook& codebook,
                  const SampleRequest& request)
{
    Transaction transaction(db);
    Round round =
        name.isEmpty() ? makeRound(db, freeRoundName(db, false), codebook) : roundNamed(db, name);
    QSet<qint64> coded;
    for (const UnitPlace& place : placesOfQueue(db, round.row))
        coded << place.conversation;
    if (std::ranges::any_of(conversationRows(db, request.filter),
                            [&](const ConversationRow& row) { return !coded.contains(row.row); })) {
        drawSample(db, round, request);
    } else {
        takeRules(db, round, request);
        updateRound(db, round);
        refillSequentialRounds(db);
    }
    transaction.commit();
    return round;
}

} // namespace undertone
