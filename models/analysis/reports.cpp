#include "analysis/reports.h"

#include "analysis/coding/codingviews.h"
#include "analysis/conversations/recordingfiles.h"
#include "analysis/conversations/turnreports.h"
#include "analysis/labels/agreementreport.h"
#include "analysis/labels/crosstab.h"
#include "analysis/labels/labelsreport.h"
#include "analysis/labels/methodsreport.h"
#include "analysis/labels/ratersreport.h"
#include "analysis/labels/roundreports.h"
#include "analysis/labels/widelabels.h"
#include "analysis/listings.h"
#include "analysis/people/peoplereports.h"
#include "analysis/scores.h"
#include "analysis/testing/studymethods.h"
#include "analysis/topics.h"
#include "domain/error.h"
#include "domain/items/battery.h"
#include "jobs/asking/modelrater.h"
#include "jobs/asking/translate.h"
#include "jobs/gate.h"
#include "jobs/privacyedits.h"
#include "store/catalogue.h"
#include "store/conversationsearch.h"
#include "store/items.h"
#include "store/privacies.h"
#include "store/responses.h"
#include "store/runs.h"
#include "store/study.h"

namespace undertone {

namespace {

Report setsReport(Database& db, const Filter& filter)
{
    Report report{.title = Tr::tr("Sets"),
                  .columns = {textColumn("set", Tr::tr("Set")), textColumn("kind", Tr::tr("Kind")),
                              textColumn("language", Tr::tr("Language")),
                              countColumn("items", Tr::tr("Items"))}};
    const Catalogue catalogue = loadCatalogue(db);
    for (const auto& [sets, areConversations] :
         {std::pair(catalogue.sets, false), std::pair(catalogue.conversationSets, true)}) {
        for (const Catalogue::Set& set : sets) {
            if ((filter.sets.isEmpty() || filter.sets.contains(set.name))
                && (filter.language.isEmpty() || filter.language == set.language))
                report.rows.append({set.name, areConversations ? conversationKind : keyOf(set.kind),
                                    set.language, set.items});
        }
    }
    return report;
}

Report itemsReport(Database& db, const Filter& filter)
{
    Report report{
        .title = Tr::tr("Items"),
        .columns = {textColumn("set", Tr::tr("Set")), textColumn("id", Tr::tr("Id")),
                    textColumn("language", Tr::tr("Language")), textColumn("kind", Tr::tr("Kind")),
                    textColumn("branch", Tr::tr("Branch")),
                    textColumn("dimension", Tr::tr("Dimension")),
                    quoting(textColumn("text", Tr::tr("Text"))), quoting(dataColumn("questions")),
                    quoting(dataColumn("target")), quoting(dataColumn("title")),
                    quoting(dataColumn("persona")), quoting(dataColumn("metadata")),
                    dataColumn("version"), dataColumn("origin"), dataColumn("privacy")}};
    const QHash<QString, Privacy> privacies = loadPrivacies(db);
    for (const Item& item : findItems(db, filter)) {
        report.rows.append({item.set, item.id, item.language, keyOf(item.kind), orNull(item.branch),
                            orNull(item.dimension), item.text, toJson(item.questions),
                            orNull(item.target), orNull(item.title),
                            item.kind == Kind::Persona ? toJson(item.persona) : QJsonValue(),
                            item.metadata, item.version, keyOf(item.origin),
                            keyOf(privacies.value(item.set, Privacy::Private))});
    }
    return report;
}

Report conversationsReport(Database& db, const Filter& filter)
{
    Report report{
        .title = Tr::tr("Conversations"),
        .columns = {
            textColumn("set", Tr::tr("Set")), textColumn("item", Tr::tr("Persona")),
            textColumn("model", Tr::tr("Respondent")), textColumn("simulator", Tr::tr("Simulator")),
            textColumn("curve", Tr::tr("Simulated emotion")),
            numberColumn("score", Tr::tr("Score"), 0), textColumn("outcome", Tr::tr("Outcome")),
            textColumn("need", Tr::tr("Need")), dataColumn("temperament"), dataColumn("language"),
            dataColumn("repeat"), dataColumn("prompt"), dataColumn("origin")}};
    Filter personas = filter;
    personas.kind = keyOf(Kind::Persona);
    for (const ResponseRow& row : responseRows(db, personas)) {
        report.rows.append(
            {row.ofItem->set, row.ofItem->id, row.ofRun->model, orNull(row.ofRun->simulator),
             toJson(row.result.curve), orNull(row.result.score), keyOf(row.result.outcome),
             orNull(row.ofItem->need), orNull(row.ofItem->temperament), row.ofItem->language,
             row.repeat, orNull(row.ofRun->prompt), keyOf(row.origin)});
    }
    return report;
}

Report runsReport(Database& db, const Filter& filter)
{
    Report report{
        .title = Tr::tr("Runs"),
        .columns = {countColumn("run", Tr::tr("Run")), textColumn("model", Tr::tr("Respondent")),
                    textColumn("set", Tr::tr("Set")), textColumn("simulator", Tr::tr("Simulator")),
                    keyColumn("origin", Tr::tr("Origin"),
                              [](const QString& key) { return displayName(originFromKey(key)); }),
                    countColumn("responses", Tr::tr("Responses")),
                    countColumn("unfinished", Tr::tr("Unfinished")),
                    countColumn("failed", Tr::tr("Failed")),
                    countColumn("truncated", Tr::tr("Truncated")), dataColumn("prompt"),
                    textColumn("created", Tr::tr("Created")), dataColumn("config")}};
    for (const RunRow& row : runRows(db)) {
        const Run& run = row.run;
        if ((filter.sets.isEmpty() || filter.sets.contains(run.set))
            && (filter.models.isEmpty() || filter.models.contains(run.respondent.name))) {
            report.rows.append({run.row, run.respondent.name, run.set, orNull(run.simulator),
                                keyOf(run.respondent.origin), row.responses, row.unfinished,
                                row.failed, row.truncated, orNull(run.prompt), row.created,
                                withoutIdentifyingGroups(run.config)});
        }
    }
    return report;
}

using ReportMaker = Report (*)(Database&, const Filter&);

const QMap<QString, ReportMaker>& reportMakers()
{
    static const QMap<QString, ReportMaker> makers{
        {"sets", setsReport},
        {"privacy", [](Database& db, const Filter&) { return privacyReport(db); }},
        {"items", itemsReport},
        {"runs", runsReport},
        {"conversations", conversationsReport},
        {"transcripts", transcriptsReport},
        {"turns", turnsReport},
        {"curves", curvesReport},
        {"coded-turns", codedTurnsReport},
        {"recordings", recordingsReport},
        {"scores", [](Database& db,
                      const Filter& filter) { return scoresReport(computeScores(db, filter)); }},
        {"labels", labelsReport},
        {"labels-wide", wideLabelsReport},
        {"labels-by-variable", labelsByVariableReport},
        {"final", finalLabelsReport},
        {"dictionary", dictionaryReport},
        {"rounds", roundsReport},
        {"cases", casesReport},
        {"raters", ratersReport},
        {"conflicts", conflictsReport},
        {"recoding", recodingReport},
        {"agreement", agreementReport},
        {"confusion", confusionReport},
        {"crosstab", crosstabReport},
        {"accuracy", accuracyByLabelReport},
        {"methods", methodsReport},
        {"study-methods", studyMethodsReport},
        {"rater-replies", raterRepliesReport},
        {"translations", translationsReport},
        {"participants", participantsReport},
        {"consents", consentsReport},
        {"sittings", sittingsReport},
        {"episodes-private", privateEpisodesReport},
    };
    return makers;
}

} // namespace

QStringList reportNames()
{
    QStringList names = reportMakers().keys() + listings().keys();
    for (const Topic& topic : topics())
        names.append(topic.key);
    names.sort();
    return names;
}

Report makeReport(Database& db, const QString& name, const Filter& filter)
{
    const ReportMaker make = reportMakers().value(name);
    const Topic* topic = topicNamed(name);
    const Listing listing = listings().value(name);
    if (!make && !topic && !listing)
        throw Error(
            Tr::tr("“%1” is not a report. Choose from: %2.").arg(name, reportNames().join(", ")));
    const Transaction snapshot(db, Transaction::Read);
    checkFilter(db, filter);
    const Gate gate(db);
    if (topic)
        return gate.released(analysisReport(db, *topic, filter), filter.outlet);
    Report report = listing ? listing(db, rowsToList(db, name, filter)) : make(db, filter);
    const qsizetype set =
        std::ranges::find(report.columns, "set", &Column::key) - report.columns.begin();
    if (setting(db, batterySet) == "yes"
        && std::ranges::any_of(report.rows, [set](const Report::Row& row) {
               return includesBattery(row.value(set).toString().split('+'));
           }))
        report.notes << batteryNotice();
    if (!filter.against.isEmpty())
        report.notes << consensusNote();
    return gate.released(std::move(report), filter.outlet);
}

void checkFilter(Database& db, const Filter& filter)
{
    if (filter.sets.isEmpty() && filter.models.isEmpty() && filter.simulator.isEmpty()
        && filter.judge.isEmpty() && filter.speaker.isEmpty())
        return;
    const auto check = [](const QStringList& wanted, QStringList known, const QString& message) {
        known.removeAll(QString());
        for (const QString& name : wanted) {
            if (!known.contains(name))
                throw Error(
                    message.arg(name, known.isEmpty() ? Tr::tr("none yet") : known.join(", ")));
        }
    };
    const Catalogue catalogue = loadCatalogue(db);
    const auto any = [](const Catalogue::Results&) { return true; };
    check(filter.sets, catalogue.setNames(), Tr::tr("The study has no set “%1”. It has: %2."));
    if (!filter.speaker.isEmpty())
        check({filter.speaker}, speakersOf(db, filter.sets),
              Tr::tr("These conversations have no speaker “%1”. They have: %2."));
    check(filter.models,
          catalogue.distinct(&Catalogue::Results::model, any) + catalogue.speakingModels,
          Tr::tr("The study has no results of “%1”. It has: %2."));
    if (!filter.simulator.isEmpty())
        check({filter.simulator}, catalogue.distinct(&Catalogue::Results::simulator, any),
              Tr::tr("The study has no simulator “%1”. It has: %2."));
    QStringList judges;
    for (const Catalogue::Judging& entry : catalogue.judgings)
        judges.append(entry.judge);
    judges.removeDuplicates();
    if (!filter.judge.isEmpty())
        check({filter.judge}, judges, Tr::tr("The study has no judge “%1”. It has: %2."));
}

void makeReportInParts(Database& db, const QString& name, const Filter& filter,
                       const std::function<void(const Report&)>& take)
{
    constexpr qsizetype responsesInPart = 1000;
    const Listing listing = listings().value(name);
    if (!listing) {
        take(makeReport(db, name, filter));
        return;
    }
    const Transaction snapshot(db, Transaction::Read);
    checkFilter(db, filter);
    const Gate gate(db);
    const QList<ResponseRow> rows = rowsToList(db, name, filter);
    for (qsizetype first = 0; first == 0 || first < rows.size(); first += responsesInPart)
        take(gate.released(listing(db, rows.mid(first, responsesInPart)), filter.outlet));
}

} // namespace undertone
