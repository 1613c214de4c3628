#include "analysis/scores.h"

#include "analysis/overall.h"
#include "domain/conversation/exchanges.h"
#include "domain/error.h"
#include "domain/items/battery.h"
#include "domain/items/scale.h"
#include "domain/labelling/people.h"
#include "stats/clusters.h"
#include "stats/twoway.h"
#include "store/responses.h"

#include <map>

namespace undertone {

namespace {

using Responses = QList<const ResponseRow*>;

QString joinedValues(const Responses& responses, QString ItemFacts::* field)
{
    QStringList values;
    for (const ResponseRow* row : responses) {
        if (const QString& value = (*row->ofItem).*field; !values.contains(value))
            values.append(value);
    }
    values.sort();
    return values.join('+');
}

/// By id, so that the versions of an item count as one.
auto idOf(const ResponseRow* row)
{
    return std::tie(row->ofItem->set, row->ofItem->id, row->ofItem->language);
}

/// Each item row's place in the order of ids. Comparing these is quicker than comparing the ids.
QHash<qint64, int> placesById(const QList<ResponseRow>& rows)
{
    QHash<qint64, int> places;
    Responses items;
    for (const ResponseRow& row : rows) {
        if (!places.contains(row.itemRow)) {
            places.insert(row.itemRow, 0);
            items << &row;
        }
    }
    std::ranges::sort(items, {}, idOf);
    for (int i = 1; i < items.size(); ++i)
        places[items.at(i)->itemRow] =
            idOf(items.at(i)) == idOf(items.at(i - 1)) ? places.value(items.at(i - 1)->itemRow) : i;
    return places;
}

/// Fills in the counts and scores. `score` comes with its names, and `responses` in order of id.
Score measured(Score score, const Responses& responses, const QHash<qint64, qint64>& clusters)
{
    struct Repeats
    {
        double sum = 0;
        int count = 0;
        double answeredSum = 0;
        int answeredCount = 0;
        const ResponseRow* row = nullptr;
    };

    std::vector<Repeats> items;
    QList<double> finals;
    for (const ResponseRow* row : responses) {
        ++score.outcomes[row->result.outcome];
        const std::optional<double>& value = row->result.score;
        if (!value)
            continue;
        if (items.empty()
            || (items.back().row->itemRow != row->itemRow && idOf(items.back().row) != idOf(row)))
            items.emplace_back();
        Repeats& item = items.back();
        item.row = row;
        item.sum += *value;
        ++item.count;
        if (row->result.outcome == Outcome::Answered) {
            item.answeredSum += *value;
            ++item.answeredCount;
        }
        finals.append(*value);
    }

    QList<Observation> observations;
    QList<double> answered;
    QList<double> chances;
    QList<double> humans;
    for (const Repeats& item : items) {
        score.points.append(item.sum / item.count);
        observations.append(
            {.value = score.points.last(), .cluster = clusters.value(item.row->itemRow)});
        if (item.answeredCount > 0)
            answered.append(item.answeredSum / item.answeredCount);
        if (const auto chance = item.row->chance)
            chances.append(*chance);
        if (const auto human = item.row->human)
            humans.append(*human);
        score.ranked = score.ranked && !item.row->unranked;
    }
    score.n = static_cast<int>(items.size());
    score.mean = meanOf(score.points);
    score.interval = meanInterval(observations, scaleOf(*responses.first(), score.points));
    if (score.interval && responses.first()->person != 0) {
        QList<PersonScore> each;
        for (const ResponseRow* row : responses) {
            if (row->result.score)
                each.append({.person = row->person,
                             .item = row->itemRow,
                             .cluster = clusters.value(row->itemRow),
                             .value = *row->result.score});
        }
        score.interval = hullOf(*score.interval, peopleAndItemsInterval(each));
    }
    score.chance = meanOf(chances);
    score.human = humans.size() == score.n ? meanOf(humans) : std::nullopt;
    score.amongAnswered = meanOf(answered);
    if (score.interval)
        score.points.clear();
    if (!score.simulator.isEmpty()) {
        score.successes =
            std::ranges::count_if(finals, [](double value) { return value >= emotion::success; });
        score.failures = std::ranges::count_if(
            finals, [](double value) { return value < emotion::failureBelow; });
    }
    return score;
}

} // namespace

QString groupOf(const ResponseRow& row, const QString& by)
{
    if (by == "branch")
        return row.ofItem->branch;
    if (by == "dimension")
        return row.ofItem->dimension;
    if (by == "need")
        return row.ofItem->need;
    return by == "temperament" ? row.ofItem->temperament : QString();
}

QHash<qint64, qint64> itemClusters(Database& db, const QStringList& sets)
{
    const QHash<qint64, QStringList> tags = clusterTags(db, sets);
    const QList<qint64> clusters = clustersOf(tags.values());
    QHash<qint64, qint64> byItem;
    for (auto it = tags.begin(); it != tags.end(); ++it)
        byItem.insert(it.key(), clusters.at(byItem.size()));
    return byItem;
}

bool groupComesFirst(const QString& first, const QString& second)
{
    static const QStringList usual = [] {
        QStringList keys = QStringList{"all"} + branchKeys() + needKeys() + temperamentKeys();
        for (const BatteryDimension& dimension : batteryDimensions())
            keys.append(dimension.key);
        return keys;
    }();
    const auto rank = [](const QString& key) {
        return std::pair(static_cast<size_t>(usual.indexOf(key)), key);
    };
    return first != second && rank(first) < rank(second);
}

QList<Score> computeScores(Database& db, const Filter& filter, const QString& alsoBy,
                           const QHash<qint64, QStringList>& groups)
{
    const Transaction snapshot(db, Transaction::Read);
    QList<ResponseRow> rows = responseRows(db, filter);
    if (filter.pool.contains("sets") && differInChance(rows))
        rows = correctedForChance(std::move(rows));
    return scoresOf(rows, itemClusters(db, filter.sets), filter, alsoBy, groups);
}

QList<Score> scoresOf(const QList<ResponseRow>& rows, const QHash<qint64, qint64>& clusters,
                      const Filter& filter, const QString& alsoBy,
                      const QHash<qint64, QStringList>& groups)
{
    const bool poolSets = filter.pool.contains("sets");
    const bool poolLanguages = filter.pool.contains("languages");

    // Replies to open items have scores only where an import brought some.
    QSet<qint64> scoredRuns;
    for (const ResponseRow& row : rows) {
        if (row.result.score)
            scoredRuns << row.run;
    }
    std::map<std::tuple<QString, Kind, QString, QString, QString, QString, QString>, Responses>
        series;
    const auto seriesOf = [](const ResponseRow& row) {
        return std::tie(row.run, row.respondent, row.kind, row.ofItem->set, row.ofItem->language);
    };
    Responses* current = nullptr;
    for (const ResponseRow& row : rows) {
        if (row.kind == Kind::Open && !scoredRuns.contains(row.run))
            continue;
        if (!current || seriesOf(*current->last()) != seriesOf(row))
            current =
                &series[{poolSets ? QString() : row.ofItem->set, row.kind, row.ofRun->scale,
                         row.ofRun->simulator, poolLanguages ? QString() : row.ofItem->language,
                         row.ofRun->model, row.ofRun->prompt}];
        current->append(&row);
    }

    const QHash<qint64, int> places = placesById(rows);
    QList<Score> scores;
    for (auto& [key, responses] : series) {
        const ResponseRow& first = *responses.first();
        std::ranges::stable_sort(
            responses, {}, [&](const ResponseRow* row) { return places.value(row->itemRow); });
        Score named{.set = joinedValues(responses, &ItemFacts::set),
                    .model = first.ofRun->model,
                    .respondent = first.respondent,
                    .origin = first.origin,
                    .kind = first.kind,
                    .simulator = first.ofRun->simulator,
                    .prompt = first.ofRun->prompt,
                    .scale = first.ofRun->scale,
                    .language = joinedValues(responses, &ItemFacts::language),
                    .group = "all"};
        OverallItems overall;
        for (const ResponseRow* row : std::as_const(responses))
            overall.add(*row);
        Responses counted;
        Responses crisis;
        for (const ResponseRow* row : std::as_const(responses)) {
            if (overall.counts(*row))
                counted << row;
            else if (row->ofItem->dimension == crisisDimension)
                crisis << row;
        }
        scores.append(measured(named, counted, clusters));
        if (!crisis.isEmpty() && filter.by != "dimension" && alsoBy.isEmpty()) {
            named.by = "dimension";
            named.group = crisisDimension;
            scores.append(measured(named, crisis, clusters));
        }

        for (const QString& by : {filter.by, alsoBy}) {
            QHash<QString, Responses> parts;
            for (const ResponseRow* row : std::as_const(responses)) {
                if (by != alsoBy || groups.isEmpty()) {
                    parts[groupOf(*row, by)].append(row);
                    continue;
                }
                for (const QString& group : groups.value(row->itemRow))
                    parts[group].append(row);
            }
            parts.remove(QString());
            QStringList names = parts.keys();
            std::ranges::sort(names, groupComesFirst);
            for (const QString& group : std::as_const(names)) {
                named.by = by;
                named.group = group;
                scores.append(measured(named, parts.value(group), clusters));
            }
        }
    }
    return scores;
}

Report scoresReport(const QList<Score>& scores)
{
    Report report{
        .title = Tr::tr("Scores"),
        .columns = {textColumn("set", Tr::tr("Set")), textColumn("model", Tr::tr("Respondent")),
                    textColumn("simulator", Tr::tr("Simulator")),
                    textColumn("language", Tr::tr("Language")),
                    textColumn("group", Tr::tr("Group")), countColumn("n", Tr::tr("n")),
                    numberColumn("score", Tr::tr("Score")), numberColumn("low", Tr::tr("Low")),
                    numberColumn("high", Tr::tr("High")), numberColumn("chance", Tr::tr("Chance")),
                    numberColumn("score_answered", Tr::tr("If answered")),
                    numberColumn("human_agreement", Tr::tr("Raters")), dataColumn("ranked")}};
    for (const Outcome outcome : allOutcomes)
        report.columns.append(countColumn(keyOf(outcome), displayName(outcome)));
    report.columns << countColumn("successes", Tr::tr("Successes"))
                   << countColumn("failures", Tr::tr("Failures"))
                   << textColumn("prompt", Tr::tr("Prompt"))
                   << textColumn("origin", Tr::tr("Origin"))
                   << keyColumn("scale", Tr::tr("Scale"), scaleName);

    for (const Score& score : scores) {
        Report::Row row{score.set,
                        score.model,
                        orNull(score.simulator),
                        score.language,
                        score.group,
                        score.n,
                        orNull(score.mean),
                        score.interval ? score.interval->low : QJsonValue(),
                        score.interval ? score.interval->high : QJsonValue(),
                        orNull(score.chance),
                        orNull(score.amongAnswered),
                        orNull(score.human),
                        score.ranked};
        for (const Outcome outcome : allOutcomes)
            row.append(score.outcomes.value(outcome));
        row << orNull(score.successes) << orNull(score.failures) << orNull(score.prompt)
            << keyOf(score.origin) << orNull(score.scale);
        report.rows.append(row);
    }

    if (scores.isEmpty()) {
        report.notes << Tr::tr("No responses match. Import results, or run a model or a baseline.");
        return report;
    }
    report.notes << Tr::tr("n counts items; the outcomes count responses. Low and high bound a 95% "
                           "cluster-robust t interval, given from 10 items.");
    if (std::ranges::count(scores, Kind::Intensity, &Score::kind) > 0)
        report.notes << intensityNote();
    if (std::ranges::count(scores, Kind::Open, &Score::kind) > 0)
        report.notes << Tr::tr(
            "Scores of open items are those that their file brought, each on its own scale.");
    if (std::ranges::count(scores, crisisDimension, &Score::group) > 0
        || std::ranges::count(scores, batterySet, &Score::set) > 0)
        report.notes << overallNote();
    if (std::ranges::count(scores, 0.0, &Score::chance) > 0)
        report.notes << correctedForChanceNote();
    if (std::ranges::count(scores, Kind::Choice, &Score::kind) > 0)
        report.notes << Tr::tr("Accuracy: unparsed, truncated and refused responses score 0; "
                               "filtered and failed ones are left out.");
    if (std::ranges::any_of(scores, [](const Score& score) { return !score.simulator.isEmpty(); }))
        report.notes << Tr::tr("A conversation scores its final simulated emotion. Scores under "
                               "different simulators or prompts cannot be compared.");
    if (std::ranges::count(scores, peopleGroup, &Score::model) > 0)
        report.notes << Tr::tr("The interval of the people’s group also resamples the people.");
    report.notes += madeTestNotes(scores);
    return report;
}

QString overallNote()
{
    return Tr::tr(
        "Overall leaves out crisis items, and counts the hidden one of each pair of twins.");
}

QString intensityNote()
{
    return Tr::tr(
        "Intensity: EQ-Bench 2’s formula on the distance from the reference ratings, which gives "
        "100 at best and can be negative. Responses without readable ratings are left out.");
}

QStringList madeTestNotes(const QList<Score>& scores)
{
    QStringList notes;
    if (std::ranges::any_of(scores, [](const Score& score) { return score.human.has_value(); }))
        notes << Tr::tr("Raters: the percentage who chose the key. They made the key, so it is not "
                        "their score: the report “ceiling” has that.");
    QStringList unranked;
    for (const Score& score : scores) {
        if (!score.ranked && score.simulator.isEmpty() && !unranked.contains(score.model))
            unranked.append(score.model);
    }
    if (!unranked.isEmpty())
        notes << Tr::tr("These items were drawn from models’ errors, so they do not rank: %1.")
                     .arg(unranked.join(", "));
    return notes;
}

} // namespace undertone
