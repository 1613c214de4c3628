#include "analysis/people/peoplereports.h"

#include "domain/labelling/reading.h"
#include "jobs/gate.h"
#include "jobs/people/episodes.h"
#include "jobs/people/sitting.h"
#include "stats/interval.h"
#include "store/items.h"
#include "store/labelling/raters.h"
#include "store/people/episodes.h"
#include "store/people/participants.h"
#include "store/responses.h"

namespace undertone {

namespace {

QString yesOrNo(const QString& key)
{
    return key == "yes" ? Tr::tr("Yes") : Tr::tr("No");
}

Column participantColumn()
{
    return textColumn("participant", Tr::tr("Participant"));
}

QList<Rater> participantsWithin(Database& db, const Filter& filter)
{
    QList<Rater> people;
    for (const QString& name : filter.raters)
        people << participantNamed(db, name);
    return filter.raters.isEmpty() ? loadParticipants(db) : people;
}

} // namespace

Report participantsReport(Database& db, const Filter& filter)
{
    Report report{
        .title = Tr::tr("Participants"),
        .columns = {participantColumn(), countColumn("consent_version", Tr::tr("Consent version")),
                    dataColumn("consented"), keyColumn("readers", Tr::tr("To readers"), yesOrNo),
                    keyColumn("models", Tr::tr("To models"), yesOrNo),
                    keyColumn("publication", Tr::tr("To publish"), yesOrNo),
                    keyColumn("crisis", Tr::tr("Crisis items"), yesOrNo),
                    countColumn("items", Tr::tr("Items")),
                    countColumn("answered", Tr::tr("Answered")),
                    countColumn("skipped", Tr::tr("Skipped")),
                    numberColumn("seconds", Tr::tr("Median seconds")),
                    countColumn("episodes", Tr::tr("Episodes"))}};
    const QList<Episode> episodes = loadEpisodes(db);
    for (const Rater& person : participantsWithin(db, filter)) {
        const QMap<QString, Consent> consents = loadConsents(db, person.row);
        const Consent main = consents.value(consent::takingPart);
        Report::Row row{person.name, main.agreed ? main.version : QJsonValue(),
                        main.agreed ? main.given : QJsonValue()};
        for (const QString& scope : consentScopes().mid(1))
            row << (!consents.contains(scope)
                        ? QJsonValue()
                        : QJsonValue(consents.value(scope).agreed ? "yes" : "no"));
        const QList<Paper> papers =
            main.agreed ? papersFor(db, person.row) : loadPapers(db, person.row);
        QList<double> seconds;
        for (const Paper& paper : papers) {
            if (paper.isDone() && !paper.isSkipped())
                seconds << paper.seconds();
        }
        report.rows.append(
            row << papers.size() << seconds.size()
                << qint64{std::ranges::count_if(papers, &Paper::isSkipped)}
                << orNull(medianOf(seconds))
                << qint64{std::ranges::count(episodes, person.row, &Episode::author)});
    }
    return report;
}

Report consentsReport(Database& db, const Filter& filter)
{
    Report report{.title = Tr::tr("Consents"),
                  .columns = {participantColumn(), textColumn("scope", Tr::tr("Scope")),
                              keyColumn("agreed", Tr::tr("Agreed"), yesOrNo),
                              countColumn("version", Tr::tr("Version")),
                              textColumn("time", Tr::tr("Time"))},
                  .notes = {Tr::tr("For each person and scope, the last row stands.")}};
    for (const Rater& person : participantsWithin(db, filter)) {
        for (const Consent& answer : consentHistory(db, person.row))
            report.rows.append({person.name, answer.scope, answer.agreed ? "yes" : "no",
                                answer.version, answer.given});
    }
    return report;
}

Report sittingsReport(Database& db, const Filter& filter)
{
    Report report{.title = Tr::tr("Participants’ answers"),
                  .columns = {participantColumn(), countColumn("position", Tr::tr("Position")),
                              textColumn("set", Tr::tr("Set")), textColumn("item", Tr::tr("Item")),
                              textColumn("language", Tr::tr("Language")),
                              textColumn("answer", Tr::tr("Answer")),
                              numberColumn("score", Tr::tr("Score"), 0),
                              numberColumn("seconds", Tr::tr("Seconds"))},
                  .notes = {Tr::tr("A skipped item has no answer and no score. Seconds run from "
                                   "when a question was shown.")}};
    QHash<qint64, ResponseRow> responses;
    for (const ResponseRow& row : responseRows(db, filter))
        responses.insert(row.row, row);
    for (const Rater& person : participantsWithin(db, filter)) {
        for (int position = 0; const Paper& paper : loadPapers(db, person.row)) {
            position += paper.isDone() ? 1 : 0;
            if (const ResponseRow row = responses.value(findResponse(db, paper.key)); row.row != 0)
                report.rows.append({person.name, position, row.ofItem->set, row.ofItem->id,
                                    row.ofItem->language, orNull(row.result.answer),
                                    orNull(row.result.score), paper.seconds()});
        }
    }
    return report;
}

Report privateEpisodesReport(Database& db, const Filter& filter)
{
    const Codebook codebook = codebookOfEpisodes(db);
    Report report{.title = Tr::tr("Episodes, with what their authors recorded in private"),
                  .columns = {textColumn("episode", Tr::tr("Episode")), participantColumn(),
                              textColumn("written", Tr::tr("Written")),
                              textColumn("text", Tr::tr("Text")),
                              textColumn("body", Tr::tr("Body"))}};
    for (const Variable& variable : codebook.variables)
        report.columns << textColumn(variable.id, variable.name);
    const QList<Rater> authors = participantsWithin(db, filter);
    const Gate gate(db);
    int withheld = 0;
    for (const Episode& episode : loadEpisodes(db)) {
        const bool isWithheld = gate.withholds(filter.outlet, {}, episode.unit);
        withheld += isWithheld ? 1 : 0;
        if (isWithheld || std::ranges::count(authors, episode.author, &Rater::row) == 0)
            continue;
        Report::Row row{episode.key.left(8), loadRater(db, episode.author).name, episode.written,
                        episode.text, episode.body.join(codeSeparator)};
        for (const Variable& variable : codebook.variables)
            row << orNull(valueKey(variable, episode.labels.value(variable.id)));
        report.rows << row;
    }
    report.notes << Tr::tr("Left out, since their authors have not agreed to publication: %Ln "
                           "episode(s). Authors’ notes to themselves are in no report.",
                           nullptr, withheld);
    return report;
}

} // namespace undertone
