#include "store/catalogue.h"

#include "domain/battery.h"
#include "store/peoplerows.h"
#include "store/rounds.h"
#include "store/study.h"

namespace undertone {

QStringList Catalogue::setNames(std::optional<Kind> kind) const
{
    QStringList names;
    for (const Set& set : sets) {
        if (!kind || set.kind == kind)
            names.append(set.name);
    }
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
    auto sets = db.query("SELECT set_name, kind, language, count(*) FROM latest_item GROUP BY 1, "
                         "2, 3 ORDER BY 1, 2, 3");
    while (sets.next()) {
        catalogue.sets.append({.name = sets.text(0),
                               .kind = kindFromKey(sets.text(1)),
                               .language = sets.text(2),
                               .items = sets.integer(3)});
    }

    auto results = db.query(R"(
        SELECT r.respondent, r.model, r.origin, i.set_name, i.kind, i.language, r.simulator, count(*), max(r.run), r.prompt, count(r.score)
        FROM finished_response AS r JOIN item AS i ON i.id = r.item
        GROUP BY r.respondent, i.set_name, i.kind, i.language, r.simulator, r.prompt)");
    while (results.next()) {
        catalogue.results.append({.respondent = results.id(0),
                                  .model = results.text(1),
                                  .origin = originFromKey(results.text(2)),
                                  .set = results.text(3),
                                  .kind = kindFromKey(results.text(4)),
                                  .language = results.text(5),
                                  .simulator = results.text(6),
                                  .prompt = results.text(9),
                                  .responses = results.integer(7),
                                  .scored = results.integer(10),
                                  .latestRun = results.id(8)});
    }

    catalogue.results += groupResults(catalogue.results);
    auto judged = db.query(R"(
        SELECT json_extract(j.subject, '$.pass'), json_extract(j.settings, '$.judge'), j.origin,
            i.set_name, i.language, run.simulator, run.prompt, count(*)
        FROM judgment AS j
        JOIN response AS r ON r.id = j.parent
        JOIN run ON run.id = r.run
        JOIN item AS i ON i.id = j.item
        GROUP BY 1, 2, 3, 4, 5, 6, iif(run.simulator = '', '', run.prompt))");
    while (judged.next()) {
        catalogue.judgings.append({.pass = judged.text(0),
                                   .judge = judged.text(1),
                                   .origin = originFromKey(judged.text(2)),
                                   .set = judged.text(3),
                                   .language = judged.text(4),
                                   .simulator = judged.text(5),
                                   .prompt = judged.text(6),
                                   .judgments = judged.integer(7)});
    }
    catalogue.translations = db.scalar("SELECT count(*) FROM translation");
    catalogue.hasBattery = setting(db, batterySet) == "yes";

    for (auto query =
             db.query("SELECT DISTINCT dimension, branch FROM latest_item WHERE dimension <> ''");
         query.next();)
        catalogue.branches.insert(query.text(0), query.text(1));
    catalogue.metadataFields = db.strings(R"(
        SELECT DISTINCT field.key FROM published_item AS i, json_each(i.metadata) AS field
        WHERE i.kind <> 'persona' AND field.type = 'text' ORDER BY 1)");
    catalogue.metadataFields.removeIf(isRemarkField);
    catalogue.rounds = loadRounds(db);
    for (const Round& round : std::as_const(catalogue.rounds)) {
        if (!round.isPractice()
            && db.scalar("SELECT EXISTS (SELECT 1 FROM given_label WHERE round = ?)", round.row)
                   != 0)
            catalogue.labelledRounds.insert(round.isForModels ? 0 : catalogue.labelledRounds.size(),
                                            round.name);
    }
    return catalogue;
}

} // namespace undertone
