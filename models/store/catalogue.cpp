#include "store/catalogue.h"

#include "domain/items/battery.h"
#include "store/labelling/rounds.h"
#include "store/people/peoplerows.h"
#include "store/study.h"

namespace undertone {

QStringList Catalogue::setNames(std::optional<Kind> kind) const
{
    QStringList names;
    for (const Set& set : sets) {
        if (!kind || set.kind == kind)
            names.append(set.name);
    }
    for (const Set& set : kind ? QList<Set>() : conversationSets)
        names.append(set.name);
    names.removeDuplicates();
    return names;
}

QStringList Catalogue::languages(const QString& set) const
{
    QStringList codes;
    for (const Set& entry : sets) {
        if (set.isEmpty() || entry.name == set)
            codes.append(entry.language);
    }
    codes.removeDuplicates();
    codes.sort();
    return codes;
}

Catalogue loadCatalogue(Database& db)
{
    Catalogue catalogue;
    auto sets = db.query("SELECT set_name, kind, language, dimension, branch, count(*) FROM "
                         "latest_item GROUP BY 1, 2, 3, 4 ORDER BY 1, 2, 3");
    while (sets.next()) {
        const Catalogue::Set set{
            .name = sets.text(0), .kind = kindFromKey(sets.text(1)), .language = sets.text(2)};
        const Catalogue::Set last = catalogue.sets.value(catalogue.sets.size() - 1);
        if (std::tie(last.name, last.kind, last.language)
            != std::tie(set.name, set.kind, set.language))
            catalogue.sets << set;
        catalogue.sets.last().items += sets.integer(5);
        if (!sets.text(4).isEmpty())
            catalogue.sets.last().branches << sets.text(4);
        if (!sets.text(3).isEmpty())
            catalogue.branches.insert(sets.text(3), sets.text(4));
    }

    for (auto query = db.query(
             "SELECT set_name, language, count(*) FROM imported_conversation GROUP BY 1, 2");
         query.next();)
        catalogue.conversationSets.append(
            {.name = query.text(0), .language = query.text(1), .items = query.integer(2)});
    catalogue.speakingModels = db.strings(R"(
        SELECT DISTINCT model FROM imported_conversation CROSS JOIN speaker ON conversation = id WHERE model <> '')");

    auto results = db.query(R"(
        SELECT respondent.id, name, origin, set_name, kind, language, simulator, sum(responses),
            max(run.id), prompt, sum(scored), scale
        FROM published_tally AS tally
        JOIN run ON run.id = tally.run JOIN respondent ON respondent.id = run.respondent
        WHERE outcome <> '' AND NOT has_parent
        GROUP BY respondent.id, set_name, kind, language, simulator, prompt, scale)");
    while (results.next()) {
        catalogue.results.append({.respondent = results.id(0),
                                  .model = results.text(1),
                                  .origin = originFromKey(results.text(2)),
                                  .set = results.text(3),
                                  .kind = kindFromKey(results.text(4)),
                                  .language = results.text(5),
                                  .simulator = results.text(6),
                                  .prompt = results.text(9),
                                  .scale = results.text(11),
                                  .responses = results.integer(7),
                                  .scored = results.integer(10),
                                  .latestRun = results.id(8)});
    }

    catalogue.results += groupResults(catalogue.results);
    auto judged = db.query(R"(
        WITH pass AS MATERIALIZED (SELECT id, json_extract(plan, '$.pass') AS pass FROM round WHERE pass <> 'emotion')
        SELECT pass, coalesce(json_extract(rater.config, '$.judge'), rater.name), rater.origin,
            i.set_name, i.language, run.simulator, run.prompt
        FROM (SELECT round, rater, unit FROM given_label WHERE round IN (SELECT id FROM pass)
              UNION SELECT round, rater, unit FROM call WHERE round IN (SELECT id FROM pass)) AS j
        JOIN pass ON pass.id = j.round
        JOIN rater ON rater.id = j.rater
        JOIN unit ON unit.id = j.unit
        JOIN response AS r ON r.id = unit.response
        JOIN run ON run.id = r.run
        JOIN item AS i ON i.id = r.item
        GROUP BY 1, 2, 3, 4, 5, 6, iif(run.simulator = '', '', run.prompt))");
    while (judged.next()) {
        catalogue.judgings.append({.pass = judged.text(0),
                                   .judge = judged.text(1),
                                   .origin = originFromKey(judged.text(2)),
                                   .set = judged.text(3),
                                   .language = judged.text(4),
                                   .simulator = judged.text(5),
                                   .prompt = judged.text(6)});
    }
    catalogue.translations = db.scalar("SELECT count(*) FROM translation");
    catalogue.hasBattery = setting(db, batterySet) == "yes";

    catalogue.rounds = loadAllRounds(db);
    for (const Round& round : std::as_const(catalogue.rounds)) {
        if (!round.isPractice() && round.pass.isEmpty()
            && db.scalar("SELECT EXISTS (SELECT 1 FROM given_label WHERE round = ?)", round.row)
                   != 0)
            catalogue.labelledRounds.insert(round.isForModels ? 0 : catalogue.labelledRounds.size(),
                                            round.name);
    }
    return catalogue;
}

} // namespace undertone
