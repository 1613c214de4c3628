#include "analysis/testing/studymethods.h"

#include "analysis/comparing/duel.h"
#include "analysis/scores.h"
#include "domain/error.h"
#include "domain/tasks/judging.h"
#include "domain/text.h"
#include "domain/vocabulary.h"
#include "store/catalogue.h"
#include "store/labelling/codebooks.h"
#include "store/labelling/raters.h"
#include "store/runs.h"

#include <QCoreApplication>

namespace undertone {

namespace {

QString samplingText(const QJsonObject& sampling)
{
    QStringList parts;
    for (auto setting = sampling.begin(); setting != sampling.end(); ++setting)
        parts << setting.key() + ' ' + jsonText(setting.value());
    return parts.isEmpty() ? Tr::tr("the server’s defaults") : parts.join(", ");
}

QString settingsOfRun(const Run& run)
{
    if (run.respondent.origin != Origin::Model)
        return {};
    QStringList parts{samplingText(run.config["respondent"]["sampling"].toObject())};
    if (const int repeats = run.config["repeats"].toInt(); repeats > 1)
        parts << Tr::tr("%n repeat(s)", nullptr, repeats);
    if (run.config.contains("shuffle"))
        parts << Tr::tr("options shuffled by seed %1").arg(run.config["shuffle"].toInteger());
    if (!run.simulator.isEmpty())
        parts << Tr::tr("simulator at %1")
                     .arg(samplingText(run.config["simulator"]["sampling"].toObject()));
    return parts.join("; ");
}

QString paragraphOnSet(const Catalogue& catalogue, const QString& set, const QStringList& models)
{
    QStringList sentences;
    for (const Catalogue::Set& part : catalogue.sets) {
        QStringList takers;
        for (const Catalogue::Results& entry : catalogue.results) {
            if (part.name == set && entry.set == set && entry.kind == part.kind
                && entry.language == part.language && models.contains(entry.model))
                takers << Tr::tr("%1 (%Ln response(s))", nullptr, entry.responses).arg(entry.model);
        }
        if (!takers.isEmpty())
            sentences << Tr::tr("The set %1 has %Ln item(s) of the kind “%2” in %3, on which there "
                                "are results of %4.",
                                nullptr, part.items)
                             .arg(set, displayName(part.kind).toLower(),
                                  languageName(part.language), joinedList(takers));
    }
    QStringList simulators =
        catalogue.distinct(&Catalogue::Results::simulator,
                           [&](const Catalogue::Results& entry) { return entry.set == set; });
    simulators.removeAll(QString());
    if (!simulators.isEmpty())
        sentences << Tr::tr("Its personas were played by %1, and a conversation’s score is their "
                            "final simulated emotion, from 0 to 100.")
                         .arg(joinedList(simulators));
    for (const Catalogue::Judging& judging : catalogue.judgings) {
        if (judging.set == set && judging.origin == Origin::Model)
            sentences << Tr::tr("%1 was a judge in the pass “%2”.")
                             .arg(judging.judge, passName(judging.pass));
    }
    sentences.removeDuplicates();
    return sentences.join(' ');
}

} // namespace

Report studyMethodsReport(Database& db, const Filter& filter)
{
    Report report{
        .title = Tr::tr("Methods of the runs and judges"),
        .columns = {
            textColumn("model", Tr::tr("Model")), textColumn("role", Tr::tr("Role")),
            textColumn("origin", Tr::tr("Origin")), textColumn("set", Tr::tr("Set")),
            textColumn("simulator", Tr::tr("Simulator")), textColumn("prompt", Tr::tr("Prompt")),
            countColumn("responses", Tr::tr("Responses")), countColumn("failed", Tr::tr("Failed")),
            countColumn("truncated", Tr::tr("Truncated")), textColumn("date", Tr::tr("Created")),
            textColumn("settings", Tr::tr("Settings"))}};
    const Catalogue catalogue = loadCatalogue(db);
    QMap<QString, QStringList> modelsBySet;
    for (const RunRow& row : runRows(db)) {
        const Run& run = row.run;
        if (run.respondent.origin == Origin::Person
            || (!filter.sets.isEmpty() && !filter.sets.contains(run.set))
            || (!filter.models.isEmpty() && !filter.models.contains(run.respondent.name)))
            continue;
        report.rows.prepend({run.respondent.name, "respondent", keyOf(run.respondent.origin),
                             run.set, orNull(run.simulator), orNull(run.prompt), row.responses,
                             row.failed, row.truncated, row.created.left(10),
                             orNull(settingsOfRun(run))});
        if (!modelsBySet[run.set].contains(run.respondent.name))
            modelsBySet[run.set].prepend(run.respondent.name);
    }
    for (const auto& [set, models] : modelsBySet.asKeyValueRange())
        report.notes << paragraphOnSet(catalogue, set, models);
    if (!modelsBySet.isEmpty())
        report.notes << Tr::tr(
                            "An item’s score is the mean of its repeats. Unparsed, truncated and "
                            "refused answers to choice items score 0, and failed ones are left "
                            "out. A score’s 95% interval is a cluster-robust t interval, in which "
                            "items that share a story, a contrast set or an author are one "
                            "cluster. Models are compared on the items that both have a score for.")
                            + ' ' + duelMethod();
    for (const Rater& rater : loadRaters(db)) {
        if (rater.origin == Origin::Model)
            report.rows.append(
                {rater.name,
                 std::ranges::count(catalogue.results, rater.name, &Catalogue::Results::simulator)
                         > 0
                     ? "simulator"
                     : "judge",
                 keyOf(rater.origin),
                 {},
                 {},
                 {},
                 {},
                 {},
                 {},
                 rater.created.left(10),
                 rater.config.contains("sampling")
                     ? samplingText(rater.config["sampling"].toObject())
                     : QJsonValue()});
    }
    for (const Round& round : catalogue.rounds) {
        if (round.rubricOf.isEmpty() || round.isSuperseded)
            continue;
        const Codebook codebook = loadCodebook(db, round.codebook);
        for (const Variable& variable : codebook.variables)
            report.notes << Tr::tr("For the variable “%1”, a model judge was asked: %2")
                                .arg(variable.id,
                                     QString(codebook.question + ' ' + variable.help).trimmed());
    }
    report.notes << Tr::tr("The analyses were made with Undertone %1. [State each model’s exact "
                           "version, and how it was served.]")
                        .arg(QCoreApplication::applicationVersion());
    return report;
}

} // namespace undertone
