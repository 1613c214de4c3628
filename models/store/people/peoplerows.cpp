#include "store/people/peoplerows.h"

namespace undertone {

QList<ResponseRow> withPeopleGrouped(const QList<ResponseRow>& rows, const Filter& filter)
{
    const bool grouped = filter.models.contains(peopleGroup)
                         || (filter.models.isEmpty() && filter.pool.contains("people"));
    if (!grouped)
        return rows;
    QList<ResponseRow> kept;
    QList<ResponseRow> group;
    for (const ResponseRow& row : rows) {
        const bool member = row.origin == Origin::Person && row.kind == Kind::Choice;
        if (filter.models.isEmpty() ? !member : filter.models.contains(row.ofRun->model))
            kept << row;
        if (member) {
            ResponseRow& copy = group.emplace_back(row);
            copy.person = std::exchange(copy.respondent, peopleGroupRow);
            copy.ofRun =
                std::make_shared<const RunFacts>(RunFacts{.model = peopleGroup,
                                                          .simulator = row.ofRun->simulator,
                                                          .scale = row.ofRun->scale});
        }
    }
    return kept + group;
}

QList<ResponseRow> againstConsensus(const QList<ResponseRow>& rows,
                                    const QList<ResponseRow>& people)
{
    constexpr int fewestPeople = 4;
    // By item row and person, whose first answer counts.
    QHash<qint64, QHash<qint64, QString>> voices;
    for (const ResponseRow& row : people) {
        if (row.result.outcome == Outcome::Answered
            && !voices[row.itemRow].contains(row.respondent))
            voices[row.itemRow].insert(row.respondent, row.result.answer);
    }
    // By item row and person: the commonest answers of the others, which are several in a tie.
    QHash<qint64, QHash<qint64, QStringList>> ofOthers;
    for (const auto& [item, answers] : voices.asKeyValueRange()) {
        QMap<QString, int> votes;
        for (const QString& answer : std::as_const(answers))
            ++votes[answer];
        for (const auto& [person, answer] : answers.asKeyValueRange()) {
            --votes[answer];
            if (answers.size() >= fewestPeople)
                ofOthers[item].insert(person, votes.keys(std::ranges::max(votes)));
            ++votes[answer];
        }
    }
    QList<ResponseRow> scored;
    for (ResponseRow row : rows) {
        const QHash<qint64, QStringList> all = ofOthers.value(row.itemRow);
        if (row.kind == Kind::Choice && all.isEmpty())
            continue;
        if (row.kind == Kind::Choice && row.result.score) {
            const QList<QStringList> groups = all.contains(row.respondent)
                                                  ? QList<QStringList>{all.value(row.respondent)}
                                                  : all.values();
            double credit = 0;
            for (const QStringList& keys : groups)
                credit +=
                    keys.contains(row.result.answer) ? 100.0 / static_cast<double>(keys.size()) : 0;
            row.result.score = credit / static_cast<double>(groups.size());
        }
        scored << row;
    }
    return scored;
}

QList<Catalogue::Results> groupResults(const QList<Catalogue::Results>& results)
{
    QMap<std::pair<QString, QString>, QList<Catalogue::Results>> lots;
    for (const Catalogue::Results& entry : results) {
        if (entry.origin == Origin::Person && entry.kind == Kind::Choice)
            lots[{entry.set, entry.language}] << entry;
    }
    QList<Catalogue::Results> groups;
    for (const QList<Catalogue::Results>& members : std::as_const(lots)) {
        if (members.size() < 2)
            continue;
        Catalogue::Results& group =
            groups.emplace_back(Catalogue::Results{.respondent = peopleGroupRow,
                                                   .model = peopleGroup,
                                                   .origin = Origin::Person,
                                                   .set = members.first().set,
                                                   .language = members.first().language});
        for (const Catalogue::Results& member : members) {
            group.responses += member.responses;
            group.scored += member.scored;
        }
    }
    return groups;
}

} // namespace undertone
