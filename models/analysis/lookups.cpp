#include "analysis/lookups.h"

#include "jobs/starter.h"
#include "store/labelling/raters.h"
#include "store/people/episodes.h"
#include "store/people/participants.h"
#include "store/privacies.h"
#include "store/responses.h"
#include "store/runs.h"
#include "store/scenes.h"
#include "store/study.h"
#include "store/translations.h"

namespace undertone {

ItemContents itemContents(Database& db, qint64 item)
{
    if (item == 0)
        return {};
    const Item loaded = loadItem(db, item);
    return {.item = loaded,
            .versions = itemVersions(db, loaded),
            .translations = translationsOf(db, loaded),
            .responses = responsesToItem(db, item),
            .byMachine = loadTranslation(db, item)};
}

QList<ItemRow> listItems(Database& db, const Filter& filter)
{
    return itemRows(db, filter);
}

QList<ItemRow> searchItems(Database& db, const QList<ItemRow>& listed, const Filter& filter,
                           int most)
{
    return narrowedRows(db, listed, filter, most);
}

QList<Item> listPersonas(Database& db)
{
    return findItems(db, {.kind = keyOf(Kind::Persona)});
}

QStringList itemFields(Database& db)
{
    return metadataFields(db);
}

Response responseAt(Database& db, qint64 row)
{
    return loadResponse(db, row);
}

QList<ResponseRow> rivalSimulations(Database& db, const QString& simulator)
{
    QList<ResponseRow> rows =
        responseRows(db, {.simulator = simulator, .kind = keyOf(Kind::Persona)});
    rows.removeIf([first = rows.value(0)](const ResponseRow& row) {
        return !row.result.score || row.ofRun->prompt != first.ofRun->prompt
               || row.ofItem->language != first.ofItem->language
               || row.ofItem->set != first.ofItem->set;
    });
    return rows;
}

QList<Run> listRuns(Database& db)
{
    return loadRuns(db);
}

Run runAt(Database& db, qint64 row)
{
    return loadRun(db, row);
}

bool hasOwnResults(Database& db)
{
    return runRows(db).value(0).run.row > setting(db, starterRunsSetting).toLongLong();
}

bool hasOwnRun(Database& db)
{
    const qint64 lastOfStarter = setting(db, starterRunsSetting).toLongLong();
    return std::ranges::any_of(runRows(db), [&](const RunRow& row) {
        return row.run.respondent.origin != Origin::Import && row.run.row > lastOfStarter
               && row.responses > row.unfinished;
    });
}

QList<Scene> scenesOfTalk(Database& db)
{
    return loadScenes(db);
}

PrivacySettings privacySettings(Database& db)
{
    return {.sets = loadPrivacies(db), .names = loadNames(db)};
}

ParticipantFile participantFile(Database& db, const QString& uuid)
{
    ParticipantFile file{.person = findParticipant(db, uuid), .episodes = loadEpisodes(db)};
    file.consents = loadConsents(db, file.person.row);
    file.episodes.removeIf(
        [&](const Episode& episode) { return episode.author != file.person.row; });
    return file;
}

Rater knownParticipant(Database& db, const QString& pseudonym)
{
    return participantNamed(db, pseudonym);
}

ConsentForm presentConsentForm(Database& db)
{
    return loadConsentForm(db);
}

QList<std::pair<Episode, QString>> episodesForLead(Database& db, const QString& key)
{
    QList<std::pair<Episode, QString>> all;
    for (Episode episode : loadEpisodes(db)) {
        episode.note.clear();
        if (key.isEmpty() || episode.key == key)
            all.emplace_back(episode, loadRater(db, episode.author).name);
    }
    return all;
}

} // namespace undertone
