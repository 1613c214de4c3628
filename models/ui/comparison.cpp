#include "ui/comparison.h"

#include "analysis/comparing/headtohead.h"
#include "analysis/overall.h"
#include "domain/error.h"
#include "domain/items/battery.h"
#include "store/people/peoplerows.h"
#include "store/sqlite/database.h"

#include <QLocale>
#include <QSet>
#include <QtConcurrentRun>

namespace undertone {

namespace {

using Results = Catalogue::Results;

/// The key with the largest total, and the first by name on a tie.
QString commonest(const QMap<QString, int>& totals)
{
    return totals.isEmpty() ? QString() : std::max_element(totals.begin(), totals.end()).key();
}

/// The newest results that were made here and not imported. Whoever has just run a model expects
/// to find it on the radar.
QList<Results> latestOwnResults(QList<Results> results)
{
    qint64 latest = 0;
    for (const Results& entry : std::as_const(results))
        latest = std::max(latest, entry.latestRun);
    results.removeIf([&](const Results& entry) {
        return entry.latestRun != latest || entry.origin == Origin::Import;
    });
    return results;
}

QList<Results> resultsWithin(const Catalogue& catalogue, const Filter& filter)
{
    QList<Results> results = catalogue.results;
    results.removeIf([&](const Results& entry) {
        return keyOf(entry.kind) != filter.kind || entry.simulator != filter.simulator
               || (!filter.sets.isEmpty() && !filter.sets.contains(entry.set))
               || (!filter.language.isEmpty() && entry.language != filter.language)
               || (!filter.models.isEmpty() && !filter.models.contains(entry.model));
    });
    return results;
}

/// This set, and those that measure only the branches that it lacks, as the two halves of EmoBench
/// do. Most of its respondents must have answered them, and so must whoever was last run here.
QStringList withComplements(const Catalogue& catalogue, const QList<Results>& results,
                            const QString& first)
{
    QMap<QString, QSet<QString>> respondents;
    for (const Results& entry : results)
        respondents[entry.set] << entry.model;
    QHash<QString, QSet<QString>> branches;
    for (const Catalogue::Set& set : catalogue.sets)
        branches[set.name] += set.branches;

    const QString own = latestOwnResults(results).value(0).model;
    QStringList sets{first};
    QSet<QString> measured = branches.value(first);
    for (const auto& [set, models] : std::as_const(respondents).asKeyValueRange()) {
        const QSet<QString> added = branches.value(set);
        if (!measured.isEmpty() && !added.isEmpty() && !added.intersects(measured)
            && (own.isEmpty() || models.contains(own))
            && 2 * (models & respondents.value(first)).size() > respondents.value(first).size()) {
            sets << set;
            measured += added;
        }
    }
    sets.sort();
    return sets;
}

/// Chooses the language and the set that most respondents have in common. No axis pools sets unless
/// the user picks several.
Filter withDefaults(const Catalogue& catalogue, Filter filter, const QString& firstSet)
{
    const auto tally = [](const QList<Results>& results, QString Results::* field) {
        QMap<QString, int> totals;
        // Baselines only break ties, since they can be run on anything.
        for (const Results& entry : results)
            totals[entry.*field] += entry.origin == Origin::Baseline ? 1 : 10;
        return totals;
    };
    if (filter.language.isEmpty() && !filter.pool.contains("languages")) {
        QList<Results> results = resultsWithin(catalogue, filter);
        results.removeIf([&](const Results& entry) {
            return filter.sets.isEmpty() && !firstSet.isEmpty() && entry.set != firstSet;
        });
        const QList<Results> own = latestOwnResults(results);
        filter.language = commonest(tally(own.isEmpty() ? results : own, &Results::language));
    }
    if (filter.sets.isEmpty()) {
        const QList<Results> results = resultsWithin(catalogue, filter);
        const QList<Results> own =
            filter.models.isEmpty() ? latestOwnResults(results) : QList<Results>();
        if (!results.isEmpty())
            filter.sets = withComplements(
                catalogue, results,
                !firstSet.isEmpty()
                    ? firstSet
                    : commonest(tally(own.isEmpty() ? results : own, &Results::set)));
    }
    return filter;
}

void compareNeighbours(Comparison& comparison, const QList<ScoreSheet>& sheets)
{
    QList<Comparison::Entry>& entries = comparison.entries;
    QList<ScoreSheet> ranked;
    for (const Comparison::Entry& entry : std::as_const(entries)) {
        const Score& score = entry.overall;
        const Score& top = entries.first().overall;
        if (!score.ranked || score.set != top.set || score.language != top.language)
            break;
        ranked << *std::ranges::find_if(sheets, [&](const ScoreSheet& sheet) {
            return sheet.model == score.model && sheet.prompt == score.prompt;
        });
    }
    for (qsizetype i = 0; const QString& verdict : neighbourVerdicts(ranked))
        entries[i++].againstNext = verdict;
    // The headline never claims more than the table under it.
    if (entries.value(0).againstNext == "better")
        comparison.leader = ranked.value(clearLeader(ranked).value_or(-1)).model;
}

} // namespace

QList<Comparison::Entry> Comparison::shown() const
{
    QList<Entry> list = entries;
    list.removeIf([](const Entry& entry) { return !entry.shown; });
    return list;
}

QStringList Comparison::measuredAxes() const
{
    QStringList measured = axes;
    measured.removeIf([this](const QString& axis) {
        return std::ranges::none_of(
            entries, [&](const Entry& entry) { return entry.onAxes.value(axis).mean.has_value(); });
    });
    return measured;
}

bool Comparison::isCorrectedForChance() const
{
    return std::ranges::any_of(entries,
                               [](const Entry& entry) { return entry.overall.chance == 0.0; });
}

bool comparesConversations(const Catalogue& catalogue, const ViewState& state)
{
    const Filter& filter = state.filter;
    if (state.view == "needs" || state.view == "temperaments" || filter.by == "need"
        || !filter.simulator.isEmpty())
        return true;
    if (filter.by == "branch")
        return false;
    const auto has = [&](Kind kind) {
        return std::ranges::any_of(catalogue.results, [&](const Results& entry) {
            return entry.kind == kind && (filter.sets.isEmpty() || filter.sets.contains(entry.set))
                   && (filter.models.isEmpty() || filter.models.contains(entry.model));
        });
    };
    return has(Kind::Persona) && !has(Kind::Choice);
}

QString simulatorFor(const Catalogue& catalogue, const Filter& filter)
{
    if (!filter.simulator.isEmpty())
        return filter.simulator;
    QMap<QString, int> totals;
    for (const Results& entry : catalogue.results) {
        if (entry.kind == Kind::Persona
            && (filter.models.isEmpty() || filter.models.contains(entry.model)))
            totals[entry.simulator] += entry.scored;
    }
    // Never none, which would let every simulator through.
    return totals.isEmpty() && !filter.models.isEmpty() ? simulatorFor(catalogue, {})
                                                        : commonest(totals);
}

Comparison loadComparison(Database& db, const Catalogue& catalogue, const ViewState& state)
{
    const bool conversations = comparesConversations(catalogue, state);
    Comparison comparison{.conversations = conversations,
                          .axesBy = conversations ? "need" : "branch",
                          .rowsBy = conversations ? "temperament" : "dimension",
                          .axes = conversations ? needKeys() : branchKeys()};
    Filter filter = state.filter;
    filter.kind = keyOf(conversations ? Kind::Persona : Kind::Choice);
    filter.simulator = conversations ? simulatorFor(catalogue, filter) : QString();
    filter.by = comparison.axesBy;
    filter = withDefaults(catalogue, filter, state.selection["set"].toString());
    filter.pool =
        filter.language.isEmpty() ? QStringList{"sets", "languages"} : QStringList{"sets"};
    QStringList wanted = std::exchange(filter.models, {});

    QList<Comparison::Entry>& entries = comparison.entries;
    const Transaction snapshot(db, Transaction::Read);
    QList<ResponseRow> responses = responseRows(db, filter);
    const bool hasGroup =
        std::ranges::count(resultsWithin(catalogue, filter), peopleGroup, &Results::model) > 0;
    if (hasGroup)
        responses += withPeopleGrouped(responses, {.models = {peopleGroup}});
    if (filter.sets.size() > 1 && differInChance(responses))
        responses = correctedForChance(std::move(responses));
    const QHash<qint64, qint64> clusters = itemClusters(db, filter.sets);
    QFuture<QList<ScoreSheet>> sheets =
        QtConcurrent::run([responses, clusters] { return sheetsOf(responses, clusters); });
    for (const Score& score : scoresOf(responses, clusters, filter, comparison.rowsBy)) {
        if (score.by.isEmpty())
            entries.append({.overall = score});
        else
            (score.by == comparison.axesBy ? entries.last().onAxes : entries.last().inRows)
                .insert(score.group, score);
    }
    // Conversations under another version of the prompts are listed, but not ranked.
    QMap<QString, int> prompts;
    for (const Comparison::Entry& entry : std::as_const(entries))
        prompts[entry.overall.prompt] += entry.overall.n;
    for (Comparison::Entry& entry : entries)
        entry.overall.ranked =
            entry.overall.ranked && (!conversations || entry.overall.prompt == commonest(prompts));
    comparison.absent = wanted;
    comparison.absent.removeIf([&](const QString& model) {
        return std::ranges::any_of(
            entries, [&](const Comparison::Entry& entry) { return entry.overall.model == model; });
    });
    std::ranges::stable_sort(entries, std::greater(), [](const Comparison::Entry& entry) {
        if (!entry.overall.ranked) // These stay in the order of their names.
            return std::pair(qsizetype{-1}, std::optional<double>());
        return std::pair(entry.overall.set.count('+') + entry.overall.language.count('+'),
                         entry.overall.mean);
    });

    QList<ScoreSheet> ready = sheets.takeResult();
    compareNeighbours(comparison, ready);
    // The figure need not wait while tens of thousands of rows are freed.
    QThreadPool::globalInstance()->start([sheets = std::move(ready), rows = std::move(responses)] {
        Q_UNUSED(sheets) Q_UNUSED(rows)
    });
    if (catalogue.hasBattery && includesBattery(filter.sets))
        comparison.notice =
            (filter.sets.contains(batterySet) ? QString(overallNote() + ' ') : QString())
            + batteryNotice();
    const auto isWanted = [&](const Comparison::Entry& entry) {
        return wanted.contains(entry.overall.model);
    };
    if (std::ranges::none_of(entries, isWanted)) {
        const qsizetype room = state.selection["everyone"].toBool() ? entries.size() : 4;
        wanted = QStringList{state.selection["with"].toString(
            latestOwnResults(resultsWithin(catalogue, filter)).value(0).model)};
        if (hasGroup) // It stands for its members until they are asked for.
            wanted = QStringList{state.selection["with"].toString(), peopleGroup};
        wanted.removeAll(QString());
        for (const bool baselines : {false, true}) {
            for (const Comparison::Entry& entry : std::as_const(entries)) {
                if (wanted.size() < room && !isWanted(entry)
                    && !(hasGroup && entry.overall.origin == Origin::Person)
                    && baselines == (entry.overall.origin == Origin::Baseline))
                    wanted.append(entry.overall.model);
            }
        }
    }
    for (Comparison::Entry& entry : entries) {
        entry.shown = isWanted(entry);
        if (entry.shown) {
            filter.models.append(entry.overall.model);
            comparison.rows += entry.inRows.keys();
        }
    }
    comparison.rows.removeDuplicates();
    // Dimensions stand in the order of their branches.
    std::ranges::sort(comparison.rows, [&](const QString& first, const QString& second) {
        const QString a = catalogue.branches.value(first);
        const QString b = catalogue.branches.value(second);
        return a == b ? groupComesFirst(first, second) : groupComesFirst(a, b);
    });
    comparison.filter = filter;
    return comparison;
}

QString scopeOf(const Comparison& comparison)
{
    const Filter& filter = comparison.filter;
    QStringList sets;
    for (const Comparison::Entry& entry : comparison.shown())
        sets += entry.overall.set.split('+');
    QStringList drawn = filter.sets;
    drawn.removeIf([&](const QString& set) {
        return !sets.isEmpty() && !set.contains('+') && !sets.contains(set);
    });
    QStringList parts{drawn.join(" + "), filter.language.isEmpty() ? Tr::tr("languages pooled")
                                                                   : languageName(filter.language)};
    if (comparison.conversations)
        parts << simulatorText(filter.simulator);
    if (!filter.search.isEmpty())
        parts << Tr::tr("only with “%1”").arg(filter.search);
    if (!filter.against.isEmpty())
        parts << Tr::tr("against the people’s consensus");
    parts << Tr::tr("%1 of %n respondent(s) shown", nullptr,
                    static_cast<int>(comparison.entries.size()))
                 .arg(filter.models.size());
    return parts.join(" · ");
}

namespace {

QString rankingOf(const Comparison& comparison)
{
    const Score best = comparison.entries.value(0).overall;
    const Score next = comparison.entries.value(1).overall;
    if (!best.mean)
        return Tr::tr("No response has a score yet.");
    if (!best.ranked)
        return Tr::tr(
            "These items were drawn from these respondents’ errors, so they rank none of them.");
    const bool hasRival =
        next.mean && next.ranked && next.set == best.set && next.language == best.language;
    if (hasRival && comparison.leader != best.model) {
        QList<double> means;
        for (const Comparison::Entry& entry : comparison.entries) {
            if (entry.overall.mean && entry.overall.ranked && entry.overall.set == best.set)
                means << *entry.overall.mean;
        }
        return Tr::tr("No respondent is clearly ahead of all the others. They score %1.")
            .arg(Tr::tr("from %1 to %2").arg(numberText(means.last()), numberText(means.first())));
    }
    if (!best.interval)
        return Tr::tr("%1 scores %2 on %n item(s), too few for an interval.", nullptr, best.n)
            .arg(best.model, numberText(*best.mean));
    const QString figures = Tr::tr("%1 (95% interval %2 to %3)")
                                .arg(numberText(*best.mean), numberText(best.interval->low),
                                     numberText(best.interval->high));
    if (!hasRival)
        return Tr::tr("%1 scores %2 on %Ln item(s).", nullptr, best.n).arg(best.model, figures);
    return Tr::tr("%1 scores highest, at %2, and is clearly ahead of every other respondent.")
        .arg(best.model, figures);
}

} // namespace

QString findingOf(const Comparison& comparison, bool standsAlone)
{
    // The finding is about everyone who can be ranked, whether or not they are drawn.
    const QList<Comparison::Entry>& entries = comparison.entries;
    const auto withMostSets =
        static_cast<int>(std::ranges::count_if(entries, [&](const Comparison::Entry& entry) {
            return entry.overall.ranked && entry.overall.set == entries.first().overall.set;
        }));
    QString who;
    if (withMostSets < std::ranges::count_if(
            entries, [](const Comparison::Entry& entry) { return entry.overall.ranked; }))
        who = Tr::tr("Of the %n respondent(s) who answered the most sets:", nullptr, withMostSets);
    else if (standsAlone && comparison.shown().size() < entries.size())
        who = Tr::tr("Of all %n respondent(s), shown here or not:", nullptr,
                     static_cast<int>(entries.size()));
    return QString(who + ' ' + rankingOf(comparison)).trimmed();
}

QString cautionOf(const QList<Comparison::Entry>& entries)
{
    QSet<QString> coverages;
    QSet<QString> prompts;
    QList<Score> scores;
    for (const Comparison::Entry& entry : entries) {
        scores.append(entry.overall);
        coverages.insert(entry.overall.set + entry.overall.language
                         + QString::number(entry.overall.n));
        prompts.insert(entry.overall.prompt);
    }
    prompts.remove(QString()); // A baseline has none.
    QStringList cautions = madeTestNotes(scores);
    if (std::ranges::count(scores, 0.0, &Score::chance) > 0)
        cautions << correctedForChanceNote();
    if (coverages.size() > 1)
        cautions << Tr::tr("Not all answered the same items, so compare them with care; those with "
                           "fewer sets come last.");
    if (prompts.size() > 1)
        cautions << (scores.first().simulator.isEmpty()
                         ? Tr::tr("Not all were given the same prompt.")
                         : Tr::tr("The simulator had different prompts, across which conversations "
                                  "are not ranked."));
    return cautions.join(' ');
}

QStringList rivalsOn(const Comparison& comparison, const QStringList& last)
{
    const auto isLast = [&](const Comparison::Entry& entry) {
        return last.contains(entry.overall.model);
    };
    QList<Comparison::Entry> shown = comparison.shown();
    if (shown.size() != 2 && std::ranges::count_if(comparison.entries, isLast) == 2)
        return last;
    std::ranges::stable_sort(shown, {}, [](const Comparison::Entry& entry) {
        return std::pair(entry.overall.origin != Origin::Model,
                         entry.overall.origin == Origin::Baseline);
    });
    QStringList models;
    for (const Comparison::Entry& entry : shown.mid(0, 2))
        models << entry.overall.model;
    return models;
}

Report leaderboardOf(const Comparison& comparison)
{
    Report report{.title = Tr::tr("Leaderboard: %1").arg(scopeOf(comparison).section(" · ", 0, -2)),
                  .columns = {textColumn("model", Tr::tr("Respondent")),
                              numberColumn("all", Tr::tr("Overall")),
                              {.key = "interval",
                               .title = Tr::tr("95% interval"),
                               .type = Column::Type::Number},
                              countColumn("n", Tr::tr("n")),
                              keyColumn("against_next", Tr::tr("Against the next"), verdictName)},
                  .notes = {findingOf(comparison), cautionOf(comparison.entries),
                            Tr::tr("Intervals are cluster-robust t intervals. Neighbours are "
                                   "compared by sign flips under Holm’s correction."),
                            comparison.notice}};
    report.notes.removeAll(QString());
    const bool withHumans =
        std::ranges::any_of(comparison.entries, [](const Comparison::Entry& entry) {
            return entry.overall.human.has_value();
        });
    if (withHumans)
        report.columns.append(numberColumn("human_agreement", Tr::tr("Raters")));
    const QStringList axes = comparison.measuredAxes();
    for (const QString& axis : axes)
        report.columns.append(numberColumn(axis, groupName(axis)));
    // An outcome that nobody had would only be a column of zeros.
    QList<Outcome> outcomes;
    for (const Outcome outcome : allOutcomes) {
        const bool occurs =
            std::ranges::any_of(comparison.entries, [&](const Comparison::Entry& entry) {
                return entry.overall.outcomes.contains(outcome);
            });
        const bool always = !comparison.conversations
                            && (outcome == Outcome::Unparsed || outcome == Outcome::Failed);
        if (outcome != Outcome::Answered && (occurs || always))
            outcomes.append(outcome);
    }
    if (comparison.conversations)
        report.columns << countColumn("successes", Tr::tr("Successes"))
                       << countColumn("failures", Tr::tr("Failures"));
    else
        report.columns << numberColumn("score_answered", Tr::tr("If answered"));
    for (const Outcome outcome : std::as_const(outcomes))
        report.columns << countColumn(keyOf(outcome), displayName(outcome));
    report.columns << textColumn("origin", Tr::tr("Origin"));

    for (const Comparison::Entry& entry : comparison.entries) {
        const Score& score = entry.overall;
        Report::Row row{score.ranked ? score.model : Tr::tr("%1 (not ranked)").arg(score.model),
                        orNull(score.mean),
                        score.interval ? QJsonValue(numberText(score.interval->low) + "–"
                                                    + numberText(score.interval->high))
                                       : QJsonValue(),
                        score.n, orNull(entry.againstNext)};
        if (withHumans)
            row << orNull(score.human);
        for (const QString& axis : axes)
            row << orNull(entry.onAxes.value(axis).mean);
        if (comparison.conversations)
            row << orNull(score.successes) << orNull(score.failures);
        else
            row << orNull(score.amongAnswered);
        for (const Outcome outcome : std::as_const(outcomes))
            row << score.outcomes.value(outcome);
        report.rows.append(row << displayName(score.origin));
    }
    return report;
}

ViewState evidenceFor(const Comparison& comparison, const QString& model, const QString& by,
                      const QString& group)
{
    const Filter& scope = comparison.filter;
    const Filter filter{.sets = scope.sets,
                        .models = {model},
                        .simulator = scope.simulator,
                        .language = scope.language,
                        .search = scope.search};
    return {.view = comparison.conversations ? "conversations" : "items",
            .filter = narrowed(filter, by, group),
            .selection = {{"sort", comparison.conversations ? "lowest" : "wrong"},
                          {"descending", true}}};
}

} // namespace undertone
