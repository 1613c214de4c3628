#include "analysis/comparing/sametest.h"
#include "analysis/overall.h"
#include "analysis/scores.h"
#include "analysis/sheets.h"
#include "analysis/topics.h"
#include "domain/error.h"
#include "domain/items/battery.h"
#include "domain/items/scale.h"
#include "domain/labelling/people.h"
#include "domain/tasks/judging.h"
#include "domain/text.h"
#include "jobs/options.h"

namespace undertone {

namespace {

using Results = Catalogue::Results;

template <typename Entry>
bool isWithin(const Entry& entry, const Filter& filter)
{
    return (filter.sets.isEmpty() || filter.sets.contains(entry.set))
           && (filter.language.isEmpty() || filter.language == entry.language)
           && (filter.simulator.isEmpty() || filter.simulator == entry.simulator)
           && (filter.prompt.isEmpty() || filter.prompt == entry.prompt);
}

QList<Results> resultsFor(const Catalogue& catalogue, const Topic& topic, Filter filter)
{
    if (topic.shape == Topic::Shape::Interaction)
        filter = {.sets = filter.sets, .models = filter.models, .language = filter.language};
    QList<Results> results = catalogue.results;
    results.removeIf([&](const Results& entry) {
        // Replies to open items have scores only where an import brought some.
        return !topic.kinds.contains(entry.kind)
               || (entry.kind == Kind::Open && entry.scored == 0
                   && topic.kinds.contains(Kind::Intensity))
               || !isWithin(entry, filter)
               || (!filter.scale.isEmpty() && filter.scale != entry.scale)
               || (!filter.kind.isEmpty() && filter.kind != keyOf(entry.kind))
               || (!filter.models.isEmpty() && !filter.models.contains(entry.model));
    });
    return results;
}

/// Models first, since a person seldom judges everything.
QStringList judgesIn(const Catalogue& catalogue, const QString& pass, const Filter& scope)
{
    QStringList judges;
    for (const Origin origin : {Origin::Model, Origin::Person}) {
        for (const Catalogue::Judging& entry : catalogue.judgings) {
            if (entry.pass == pass && entry.origin == origin && isWithin(entry, scope)
                && (scope.judge.isEmpty() || scope.judge == entry.judge))
                judges.append(entry.judge);
        }
    }
    judges.removeDuplicates();
    return judges;
}

QList<Filter> interactionScopes(const Catalogue& catalogue, const Topic& topic,
                                const Filter& filter)
{
    // The filter's sets are those of the accuracy axis.
    const Filter encounters{.simulator = filter.simulator,
                            .language = filter.language,
                            .prompt = filter.prompt,
                            .judge = filter.judge};
    QList<Filter> axes;
    for (const QString& judge : judgesIn(catalogue, pairwisePass, encounters))
        axes.emplace_back(filter).judge = judge;
    for (const Results& entry : catalogue.results) {
        Filter scope = filter;
        scope.simulator = entry.simulator;
        scope.prompt = entry.prompt;
        if (entry.kind == Kind::Persona && entry.scored > 0 && entry.origin != Origin::Scripted
            && filter.judge.isEmpty() && isWithin(entry, encounters) && !axes.contains(scope))
            axes.append(scope);
    }
    QMap<QString, int> responses;
    for (const Results& entry : resultsFor(catalogue, topic, filter))
        responses[entry.set] += entry.responses;
    QStringList sets = responses.keys();
    std::ranges::stable_sort(sets, std::greater(),
                             [&](const QString& set) { return responses.value(set); });
    QList<Filter> scopes;
    for (const Filter& axis : axes.isEmpty() ? QList{filter} : axes) {
        for (const QString& set : filter.pool.contains("sets") ? sets.mid(0, 1) : sets)
            scopes.emplace_back(axis).sets =
                filter.pool.contains("sets") ? responses.keys() : QStringList{set};
    }
    return scopes;
}

/// Of those who are in the analysis's table, or else of all within its scope.
QList<Results> resultsShown(const Catalogue& catalogue, const Topic& topic, Filter scope,
                            const Report& report)
{
    if (!report.column("model").key.isEmpty()) {
        scope.models.clear();
        for (qsizetype row = 0; row < report.rows.size(); ++row)
            scope.models << report.text(row, "model");
        scope.models.removeDuplicates();
    }
    return resultsFor(catalogue, topic, scope);
}

/// Why an analysis that has no more to say of it is empty.
Lack lackOfScores(const Catalogue& catalogue, const Topic& topic, const Filter& scope)
{
    int unscored = 0;
    for (const Results& entry : resultsFor(catalogue, topic, scope))
        unscored += entry.kind == Kind::Open ? 0 : entry.responses - entry.scored;
    if (unscored == 0)
        return {.text = Tr::tr("Nothing within these filters has what this needs.")};
    return {.text = Tr::tr("This needs scores, and %Ln response(s) here failed or were blocked. "
                           "Retry them from the Runs page.",
                           nullptr, unscored),
            .remedy = Lack::Remedy::Resume};
}

QString whyNothingInCommon(const Catalogue& catalogue, const Topic& topic, Filter filter)
{
    const QStringList models = filter.models;
    QStringList places;
    int talkers = 0;
    for (const QString& model : models) {
        filter.models = QStringList{model};
        QStringList own;
        for (const Results& entry : resultsFor(catalogue, topic, filter))
            own << scopeName(catalogue,
                             {.sets = {entry.set},
                              .simulator = entry.simulator,
                              .language = entry.language,
                              .prompt = entry.simulator.isEmpty() ? QString() : entry.prompt});
        own.removeDuplicates();
        places << (own.isEmpty() ? Tr::tr("nothing within these filters") : own.join("; "));
        talkers +=
            std::ranges::count(resultsFor(catalogue, topic, filter), Kind::Persona, &Results::kind)
                    > 0
                ? 1
                : 0;
    }
    return (talkers == 2 ? Tr::tr("%1 and %2 have no simulator, prompt version and personas in "
                                  "common, so there is no verdict: one model can score 12 to 28 "
                                  "points higher under one simulator than under another.")
                         : Tr::tr("%1 and %2 have no items in common, so there is no verdict."))
               .arg(models.first(), models.last())
           + ' '
           + Tr::tr("%1 has: %2. %3 has: %4.")
                 .arg(models.first(), places.first(), models.last(), places.last());
}

Lack lackOfResults(const Catalogue& catalogue, const Topic& topic, const Filter& filter)
{
    const Kind kind = topic.kinds.first();
    const QStringList sets = catalogue.setNames(kind);
    if (topic.tab == "people" && !sets.isEmpty())
        return lackOfPeople();
    Lack lack{.remedy = sets.isEmpty() ? Lack::Remedy::AddBattery : Lack::Remedy::Run,
              .subject = sets.contains(batterySet) ? batterySet : sets.value(0)};
    if (topic.shape == Topic::Shape::Pair && filter.models.size() == 2)
        return {.text = whyNothingInCommon(catalogue, topic, filter),
                .remedy = lack.remedy,
                .subject =
                    resultsFor(catalogue, topic, filter).value(0, {.set = lack.subject}).set};
    if (kind == Kind::Intensity)
        return {.text = Tr::tr("This needs ratings of intensity items, such as EQ-Bench 2’s, or a "
                               "log that carries its own scores. For multiple-choice items, see "
                               "“Who can be told apart”, which is the report neighbours."),
                .remedy = sets.isEmpty() ? Lack::Remedy::None : lack.remedy,
                .subject = lack.subject};
    lack.text =
        kind == Kind::Choice
            ? Tr::tr("This needs answers to choice items. Run a model on some, or import results.")
        : kind == Kind::Open
            ? Tr::tr("This needs replies to open items. Run two or more models on some.")
            : Tr::tr("This needs conversations. Run a model on personas, or import SAGE’s.");
    return lack;
}

QString provenanceNote(const Catalogue& catalogue, const Topic& topic, const Filter& scope,
                       const Report& report)
{
    QStringList parts;
    if (const QString name = scopeName(catalogue, scope); !name.isEmpty())
        parts << Tr::tr("Data: %1").arg(name);
    QList<double> ns;
    for (qsizetype row = 0; row < report.rows.size(); ++row) {
        if (const auto n = report.number(row, "n"))
            ns.append(*n);
    }
    if (!ns.isEmpty()) {
        const auto [least, most] = std::ranges::minmax(ns);
        parts << (least == most
                      ? Tr::tr("n = %1").arg(numberText(most, 0))
                      : Tr::tr("n = %1 to %2").arg(numberText(least, 0), numberText(most, 0)));
    }
    QStringList origins;
    for (const Results& entry : resultsShown(catalogue, topic, scope, report))
        origins << displayName(entry.origin);
    origins.removeDuplicates();
    if (!origins.isEmpty())
        parts << Tr::tr("Origin: %1").arg(origins.join(", "));
    return parts.isEmpty() ? QString() : QString(parts.join(". ") + '.');
}

} // namespace

QList<Filter> scopesOf(const Catalogue& catalogue, const Topic& topic, const Filter& filter)
{
    if (topic.shape == Topic::Shape::Whole || topic.shape == Topic::Shape::Coded)
        return {filter};
    if (topic.shape == Topic::Shape::Interaction)
        return interactionScopes(catalogue, topic, filter);

    struct Lot
    {
        Filter scope{};
        QSet<QString> models{};
        int responses = 0;
    };
    const bool poolsLanguages =
        filter.pool.contains("languages") || topic.shape == Topic::Shape::AllLanguages;
    QMap<QStringList, Lot> lots;
    for (const Results& entry : resultsFor(catalogue, topic, filter)) {
        Filter scope = filter;
        scope.kind = keyOf(entry.kind);
        scope.simulator = entry.simulator;
        scope.language = topic.shape == Topic::Shape::AllLanguages ? QString()
                         : poolsLanguages                          ? filter.language
                                                                   : entry.language;
        scope.prompt = entry.kind == Kind::Persona ? entry.prompt : filter.prompt;
        // A judge or a count of words reads replies, whatever scores they came with.
        if (topic.kinds.contains(Kind::Intensity))
            scope.scale = entry.scale;
        Lot& lot = lots[{filter.pool.contains("sets") ? QString() : entry.set, scope.kind,
                         scope.language, scope.simulator, scope.prompt, scope.scale}];
        scope.sets = lot.scope.sets + QStringList{entry.set};
        scope.sets.removeDuplicates();
        scope.sets.sort();
        lot = {.scope = scope,
               .models = lot.models << entry.model,
               .responses = lot.responses + entry.responses};
    }
    QList<Lot> ordered = lots.values();
    std::ranges::stable_sort(ordered, std::greater(), &Lot::responses);

    QList<Filter> judged;
    QList<Filter> others;
    for (const Lot& lot : std::as_const(ordered)) {
        if (topic.shape == Topic::Shape::Pair && lot.models.size() < 2)
            continue;
        const QStringList judges = judgesIn(catalogue, topic.pass, lot.scope);
        for (const QString& judge : judges)
            judged.emplace_back(lot.scope).judge = judge;
        if (judges.isEmpty())
            others.append(lot.scope);
    }
    return judged + others;
}

QString scopeName(const Catalogue& catalogue, const Filter& scope)
{
    QStringList parts{scope.sets.join(" + ")};
    if (!scope.language.isEmpty())
        parts << languageName(scope.language);
    else if (scope.pool.contains("languages"))
        parts << Tr::tr("languages pooled");
    if (scope.kind == keyOf(Kind::Open))
        parts << Tr::tr("open items");
    parts << scaleName(scope.scale);
    if (!scope.simulator.isEmpty())
        parts << simulatorText(scope.simulator);
    if (!scope.prompt.isEmpty()
        && catalogue
                   .distinct(
                       &Results::prompt,
                       [&](const Results& entry) { return entry.simulator == scope.simulator; })
                   .size()
               > 1)
        parts << Tr::tr("prompt %1").arg(scope.prompt);
    if (!scope.judge.isEmpty())
        parts << Tr::tr("judged by %1").arg(scope.judge);
    for (const QString& group : {scope.branch, scope.dimension, scope.need, scope.temperament})
        parts << groupName(group);
    if (!scope.search.isEmpty())
        parts << Tr::tr("only with “%1”").arg(scope.search);
    if (!scope.against.isEmpty())
        parts << Tr::tr("against the people’s consensus");
    parts.removeAll(QString());
    return parts.join(" · ");
}

QStringList modelsIn(const Catalogue& catalogue, const Topic& topic, const Filter& scope)
{
    QStringList models;
    for (const Results& entry : resultsFor(catalogue, topic, scope))
        models << entry.model;
    models.removeDuplicates();
    models.sort(Qt::CaseInsensitive);
    return models;
}

Analysis analyse(Database& db, const Catalogue& catalogue, const Topic& topic, const Filter& filter,
                 const std::optional<Filter>& scope)
{
    // An id that no item can have gives the analysis its columns, and any figures for reference.
    Analysis analysis = topic.make(db, scope.value_or(Filter{.items = {"\n"}}));
    analysis.report.title = topic.title();
    analysis.report.notesInData = true;
    if (topic.shape == Topic::Shape::Coded) {
        analysis.report.notes = analysis.warnings + analysis.report.notes;
        if (analysis.report.rows.isEmpty())
            analysis.finding.clear();
        else if (!analysis.report.sets.isEmpty())
            analysis.report.notes << Tr::tr("Data: %1").arg(analysis.report.sets.join(" + ")) + '.';
        if (analysis.report.rows.isEmpty() && analysis.lack.text.isEmpty())
            analysis.lack.text =
                Tr::tr("No turn within these filters has a label that this analysis can read.");
        return analysis;
    }
    analysis.report.sets = scope.value_or(Filter()).sets;
    if (!scope)
        analysis.lack = lackOfResults(catalogue, topic, filter);
    else if (!topic.pass.isEmpty() && topic.kinds.first() != Kind::Choice
             && judgesIn(catalogue, topic.pass, *scope).isEmpty())
        analysis.lack = {.text = Tr::tr("This needs a judging pass.") + ' '
                                 + passDescription(topic.pass),
                         .remedy = Lack::Remedy::Judge,
                         .subject = topic.pass};
    if (scope && (topic.pass == pairwisePass || topic.shape == Topic::Shape::Interaction)
        && !scope->judge.isEmpty()) {
        const Filter replies{.sets = topic.pass.isEmpty() ? QStringList() : scope->sets,
                             .models = scope->models,
                             .language = scope->language,
                             .kind = keyOf(Kind::Open)};
        if (const auto cutOff =
                std::ranges::count(responseRows(db, replies), Outcome::Truncated,
                                   [](const ResponseRow& row) { return row.result.outcome; }))
            analysis.warnings << truncatedRepliesText(static_cast<int>(cutOff));
    }
    if (analysis.lack.remedy == Lack::Remedy::AddBattery && catalogue.hasBattery)
        analysis.lack = {
            .text = analysis.lack.text, .remedy = Lack::Remedy::Run, .subject = batterySet};
    if (analysis.report.rows.isEmpty()) {
        analysis.report.notes = analysis.warnings;
        analysis.finding.clear();
        if (analysis.lack.text.isEmpty())
            analysis.lack = lackOfScores(catalogue, topic, scope.value_or(filter));
        return analysis;
    }
    if (filter.models.contains(peopleGroup) && topic.tab != "people" && topic.key != "people")
        analysis.warnings << Tr::tr("This resamples items alone, and so holds only for these "
                                    "people. The People page resamples the people too.");
    analysis.report.notes = analysis.warnings + analysis.report.notes;
    if (scope) {
        analysis.report.notes << provenanceNote(catalogue, topic, *scope, analysis.report);
        const auto isModel = [&](const Catalogue::Judging& judging) {
            return judging.judge == scope->judge && judging.origin == Origin::Model;
        };
        const auto isPersonInPass = [&](const Catalogue::Judging& judging) {
            return judging.pass == (topic.pass.isEmpty() ? pairwisePass : topic.pass)
                   && judging.origin != Origin::Model;
        };
        if (std::ranges::any_of(catalogue.judgings, isModel))
            analysis.report.notes << (std::ranges::any_of(catalogue.judgings, isPersonInPass)
                                          ? Tr::tr("People have judged some of these too, so the "
                                                   "judge can be compared with them.")
                                          : Tr::tr(
                                                "The judge has not been checked against people."));
        const bool comparesOverall =
            topic.kinds.contains(Kind::Intensity) && scope->kind == keyOf(Kind::Choice);
        if (comparesOverall && scope->sets.size() > 1 && differInChance(responseRows(db, *scope))) {
            analysis.report.notes << correctedForChanceNote();
            analysis.finding += ' ' + correctedForChanceRemark();
            analysis.chart.valueTitle =
                Tr::tr("%1, corrected for chance")
                    .arg(analysis.report.column(analysis.chart.value).title);
        }
        if (comparesOverall && scope->sets.contains(batterySet))
            analysis.report.notes << overallNote();
        if (catalogue.hasBattery && includesBattery(scope->sets))
            analysis.report.notes << batteryNotice();
    }
    analysis.report.notes.removeAll(QString());
    return analysis;
}

Report analysisReport(Database& db, const Topic& topic, const Filter& filter)
{
    if (topic.shape == Topic::Shape::Pair
        && (filter.models.size() != 2 || filter.models.first() == filter.models.last()))
        throw UsageError(Tr::tr("Name two different respondents, each with --model."));
    const Catalogue catalogue = loadCatalogue(db);
    if (topic.shape == Topic::Shape::Coded) {
        Analysis analysis = analyse(db, catalogue, topic, filter, filter);
        analysis.report.notes.prepend(
            QString(analysis.finding + ' ' + analysis.lack.text).trimmed());
        return analysis.report;
    }
    QList<std::optional<Filter>> scopes;
    std::ranges::copy(scopesOf(catalogue, topic, filter), std::back_inserter(scopes));
    if (scopes.isEmpty())
        scopes.append(std::nullopt);

    Report report{.title = topic.title(), .notesInData = true};
    QStringList methods;
    for (const std::optional<Filter>& given : std::as_const(scopes)) {
        const Filter scope = given.value_or(Filter());
        const Analysis analysis = analyse(db, catalogue, topic, filter, given);
        QStringList languages = catalogue.distinct(&Results::language, [&](const Results& entry) {
            return isWithin(entry, scope)
                   && (topic.pass.isEmpty() || scope.judge.isEmpty()
                       || !judgesIn(catalogue, topic.pass,
                                    {.sets = scope.sets,
                                     .language = entry.language,
                                     .judge = scope.judge})
                               .isEmpty());
        });
        QList<std::pair<Column, QString>> leading{
            {textColumn("set", Tr::tr("Set")), scope.sets.join('+')},
            {textColumn("language", Tr::tr("Language")),
             scope.sets.isEmpty() ? QString() : languages.join('+')},
            {textColumn("simulator", Tr::tr("Simulator")), scope.simulator},
            {dataColumn("prompt"), scope.prompt},
            {textColumn("judge", Tr::tr("Judge")), scope.judge},
            {keyColumn("scale", Tr::tr("Scale"), scaleName), scope.scale}};
        leading.removeIf(
            [&](const auto& one) { return !analysis.report.column(one.first.key).key.isEmpty(); });
        report.columns.clear();
        Report::Row lead;
        for (const auto& [column, value] : std::as_const(leading)) {
            report.columns << column;
            lead << orNull(value);
        }
        report.columns += analysis.report.columns;
        for (const Report::Row& row : analysis.report.rows)
            report.rows.append(lead + row);
        const QString name = scopeName(catalogue, scope);
        const QString said = (QStringList{analysis.finding, analysis.lack.text} + analysis.warnings)
                                 .join(' ')
                                 .simplified();
        report.notes << (name.isEmpty() ? said : Tr::tr("%1: %2").arg(name, said));
        methods += analysis.report.notes.mid(analysis.warnings.size());
    }
    methods.removeDuplicates();
    report.notes += methods;
    return report;
}

} // namespace undertone
