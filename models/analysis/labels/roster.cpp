#include "analysis/labels/roster.h"

#include "store/labelling/codebooks.h"
#include "store/labelling/labels.h"
#include "store/labelling/raters.h"
#include "store/labelling/rounds.h"
#include "store/labelling/unitrows.h"

namespace undertone {

namespace {

QList<Rater> ratersAmong(Database& db, const QList<qint64>& rows)
{
    QList<Rater> raters = loadRaters(db);
    raters.removeIf([&](const Rater& rater) { return !rows.contains(rater.row); });
    return raters;
}

QStringList namesOfRaters(const QList<Rater>& raters)
{
    QStringList names;
    std::ranges::transform(raters, std::back_inserter(names), &Rater::name);
    return names;
}

} // namespace

QStringList namesOfPeople(Database& db)
{
    QList<Rater> raters = loadRaters(db);
    raters.removeIf([](const Rater& rater) { return rater.origin != Origin::Person; });
    return namesOfRaters(raters);
}

QString nameOfRater(Database& db, const QString& uuid)
{
    const QList<Rater> raters = loadRaters(db);
    return raters.value(std::ranges::find(raters, uuid, &Rater::uuid) - raters.begin()).name;
}

QStringList namesInRound(Database& db, const Round& round)
{
    return namesOfRaters(ratersAmong(db, ratersOfRound(db, round.row)));
}

QList<Rater> assignedRaters(Database& db, const Round& round)
{
    return ratersAmong(db, loadAssignments(db, round.row).keys());
}

QStringList likelyRaters(Database& db, const Round& round)
{
    QList<Rater> raters;
    for (const Round& other : loadRounds(db) + QList{round}) {
        if (const QList<Rater> assigned = assignedRaters(db, other); !assigned.isEmpty())
            raters = assigned;
    }
    return namesOfRaters(raters);
}

RoundProgress progressOf(Database& db, const Round& round)
{
    return {.units = queuedUnits(db, round.row),
            .assigned = static_cast<int>(loadAssignments(db, round.row).size()),
            .conflicts = static_cast<int>(loadConflicts(db, round.row).size())};
}

QList<DescribedConflict> describedConflicts(Database& db, const Round& round)
{
    const Codebook codebook = localised(loadCodebook(db, round.codebook));
    QList<DescribedConflict> all;
    for (const Conflict& conflict : loadConflicts(db, round.row)) {
        const Variable* variable = codebook.variable(conflict.variable);
        all.append({.conflict = conflict,
                    .variable = variable ? *variable : Variable{.name = conflict.variable},
                    .rater = loadRater(db, conflict.owner.rater).name,
                    .text = loadUnit(db, conflict.owner.unit, 0).text});
    }
    return all;
}

Unit caseAsShown(Database& db, const Round& round, qint64 unit)
{
    return loadUnit(db, unit, round.contextTurns);
}

CodebookInUse codebookInUse(Database& db, const QString& round)
{
    const Codebook codebook = loadCodebook(db, roundNamed(db, round).codebook);
    QStringList named = variablesInUse(db, codebook.id);
    for (const Round& each : loadRounds(db))
        named += each.rules.sequential.value_or(Sequential()).speakers.keys();
    return {.codebook = localised(codebook),
            .namedVariables = named,
            .isFrozen = isFrozen(db, codebook.row),
            .isUnused = !builtInCodebookIds().contains(codebook.id)
                        && !roundNamed(db, round).isForModels && codebookIsUnused(db, codebook.id)};
}

QList<Codebook> codebooksOnOffer(Database& db)
{
    QList<Codebook> codebooks = latestCodebooks(db);
    const QList<Codebook> stored = loadCodebooks(db);
    for (const QString& id : builtInCodebookIds()) {
        if (const Codebook builtIn = builtInCodebook(id);
            std::ranges::count(stored, builtIn.variables, &Codebook::variables) == 0)
            codebooks << builtIn;
    }
    std::ranges::transform(codebooks, codebooks.begin(), localised);
    return codebooks;
}

} // namespace undertone
