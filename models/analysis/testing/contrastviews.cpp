#include "analysis/testing/testviews.h"

#include "domain/error.h"
#include "domain/items/contrast.h"
#include "domain/text.h"
#include "stats/detection.h"
#include "store/items.h"

namespace undertone {

namespace {

/// One respondent's scored cells of one contrast set, by the version's name.
using AnsweredSet = QMap<QString, ScoreSheet::Cell>;

QList<AnsweredSet> answeredSetsOf(const ScoreSheet& sheet)
{
    QMap<QString, AnsweredSet> sets;
    for (const ScoreSheet::Cell& cell : sheet.cells) {
        const ResponseRow& row = cell.row();
        if (const QString id = contrastOf(row.ofItem->id, row.ofItem->dimension);
            cell.mean && !id.isEmpty())
            sets[cellKey(row.ofItem->set, id, row.ofItem->language)].insert(
                row.ofItem->id.section('-', -1), cell);
    }
    return sets.values();
}

Lack lackOfContrasts()
{
    return {.text = Tr::tr(
                "This needs a model’s answers to contrast sets, such as those of battery-hard."),
            .remedy = Lack::Remedy::Profile};
}

/// The share of the readable answers that named a feeling other than the one on show.
std::optional<double> shareSuspecting(const ScoreSheet::Cell& cell, const QStringList& trusting,
                                      ItemShelf& items)
{
    QList<double> suspects;
    for (const ResponseRow& row : cell.responses) {
        if (const int option = optionChosen(row); option >= 0) {
            const QString named = items.at(row.itemRow).questions.first().options.value(option);
            suspects << (trusting.contains(named, Qt::CaseInsensitive) ? 0 : 1);
        }
    }
    return meanOf(suspects);
}

} // namespace

Analysis contrastsAnalysis(Database& db, const Filter& scope)
{
    Analysis analysis{
        .report =
            {.columns = QList{modelColumn(), groupColumn(), nColumn()}
                        + estimateColumns("score", Tr::tr("Sets right"))
                        + QList{numberColumn("chance", Tr::tr("Chance")),
                                numberColumn("item_score", Tr::tr("Versions right"))},
             .notes = {Tr::tr(
                 "A set is one scene in versions that differ in a single cue, and is right only if "
                 "all of them are. n counts the sets whose versions all have a score. With "
                 "repeats, a set’s score is the product of its versions’ shares right.")}},
        .chart = {.kind = Chart::Kind::Dots,
                  .legend = Tr::tr(
                      "The percentage of whole sets right, with its 95% interval. Tick: chance."),
                  .label = "group",
                  .section = "model",
                  .series = "model",
                  .value = "score",
                  .tick = "chance",
                  .range = Chart::Range(0, 100)}};
    struct Group
    {
        QList<Observation> sets{};
        QList<double> chances{};
        QList<double> versions{};
        QStringList ids{};
    };
    QStringList order{"all"};
    std::ranges::transform(contrastDimensions(), std::back_inserter(order),
                           &ContrastDimension::key);
    order += cueGrades();

    // A set has the versions that the study holds, whether or not they were all asked.
    QHash<QString, int> sizes;
    const QList<ScoreSheet> sheets = sheetsOf(db, scope);
    for (const ItemRow& row :
         sheets.isEmpty() ? QList<ItemRow>() : itemRows(db, {.sets = scope.sets}))
        ++sizes[cellKey(row.set, contrastOf(row.id, row.dimension), row.language)];
    ItemShelf items(db);
    Report overall = analysis.report;
    QSet<QString> strays;
    for (const ScoreSheet& sheet : sheets) {
        QHash<QString, Group> groups;
        for (const ScoreSheet::Cell& cell : sheet.cells) {
            if (const ResponseRow& row = cell.row();
                std::ranges::count(contrastDimensions(), row.ofItem->dimension,
                                   &ContrastDimension::key)
                    > 0
                && (contrastOf(row.ofItem->id, row.ofItem->dimension).isEmpty()
                    || sizes.value(cellKey(row.ofItem->set,
                                           contrastOf(row.ofItem->id, row.ofItem->dimension),
                                           row.ofItem->language))
                           < 2))
                strays << row.ofItem->id;
        }
        for (const AnsweredSet& set : answeredSetsOf(sheet)) {
            const ResponseRow& first = set.first().row();
            if (set.size() < std::max(
                    2, sizes.value(cellKey(first.ofItem->set,
                                           contrastOf(first.ofItem->id, first.ofItem->dimension),
                                           first.ofItem->language))))
                continue;
            for (const QString& name : {QStringLiteral("all"), first.ofItem->dimension,
                                        items.at(first.itemRow).metadata[gradeField].toString()}) {
                Group& group = groups[name];
                group.sets.append({.value = 100, .cluster = set.first().cluster});
                group.chances << 100;
                for (const ScoreSheet::Cell& cell : set) {
                    group.sets.last().value *= *cell.mean / 100;
                    group.chances.last() *= cell.row().chance.value_or(0) / 100;
                    group.versions << *cell.mean;
                    group.ids << cell.row().ofItem->id;
                }
            }
        }
        for (const QString& name : std::as_const(order)) {
            const Group group = groups.value(name);
            if (group.sets.isEmpty())
                continue;
            analysis.add(
                Report::Row{sheet.name, name, group.sets.size()} + meanCells(group.sets)
                    + Report::Row{orNull(meanOf(group.chances)), orNull(meanOf(group.versions))},
                evidenceIn(scope, {sheet.model}, group.ids));
            if (name == "all")
                overall.rows << analysis.report.rows.last();
        }
    }
    if (QStringList ids = strays.values(); !ids.isEmpty()) {
        ids.sort();
        analysis.warnings
            << Tr::tr("These items are left out, since their ids do not make a contrast set: %1.")
                   .arg(listText(ids));
    }
    if (overall.rows.isEmpty())
        analysis.lack = lackOfContrasts();
    else
        analysis.finding =
            Tr::tr("The percentage of sets with every version right is %1. Guessing gives %2.")
                .arg(overall.rows.size() == 1 ? estimateText(overall, 0, "score")
                                              : spreadText(overall, "score"),
                     spreadText(overall, "chance"));
    return analysis;
}

Analysis detectionAnalysis(Database& db, const Filter& scope)
{
    Analysis analysis{
        .report = {.columns = QList{modelColumn(), countColumn("pairs", Tr::tr("Pairs")),
                                    numberColumn("hits", Tr::tr("Hits"), 0),
                                    numberColumn("false_alarms", Tr::tr("False alarms"), 0)}
                              + estimateColumns("d_prime", Tr::tr("d′"), 2)
                              + QList{numberColumn("bias", Tr::tr("Bias"), 2)},
                   .notes = {Tr::tr(
                       "A respondent suspects a mask when it names a feeling other than the shown "
                       "one. That is a hit in a set’s hidden version, and a false alarm in its "
                       "sincere one. Pairs with an unreadable answer are left out, and a half is "
                       "added to each count. A bias below 0 leans towards suspecting.")}},
        .chart = {
            .kind = Chart::Kind::Dots,
            .legend = Tr::tr(
                "d′ with its 95% interval. At the dashes, hidden and sincere are not told apart."),
            .label = "model",
            .series = "model",
            .value = "d_prime",
            .reference = 0}};
    ItemShelf items(db);
    QStringList models;
    QList<double> ps;
    for (const ScoreSheet& sheet : sheetsOf(db, scope)) {
        double hits = 0;
        double falseAlarms = 0;
        int pairs = 0;
        for (const AnsweredSet& set : answeredSetsOf(sheet)) {
            if (!set.contains("hidden") || !set.contains("sincere"))
                continue;
            QStringList trusting{"Cannot tell", "无法判断"};
            for (const auto& [version, cell] : set.asKeyValueRange()) {
                if (const Question question = items.at(cell.row().itemRow).questions.first();
                    version != "hidden")
                    trusting << question.options.at(question.key);
            }
            if (const auto hit = shareSuspecting(set["hidden"], trusting, items),
                alarm = shareSuspecting(set["sincere"], trusting, items);
                hit && alarm) {
                hits += *hit;
                falseAlarms += *alarm;
                ++pairs;
            }
        }
        if (pairs == 0)
            continue;
        const Detection found = detectionOf(hits, falseAlarms, pairs);
        analysis.add(Report::Row{sheet.name, pairs, hits, falseAlarms}
                         + estimateCells(found.dPrime, found.interval) + Report::Row{found.bias},
                     evidenceIn(narrowed(scope, "dimension", maskedDimension), {sheet.model}));
        models << sheet.name;
        ps << (found.dPrime > 0 ? impliedP(found.dPrime, found.interval) : 1);
    }
    analysis.sortBy("d_prime");
    const QStringList telling = significantOf(models, ps);
    analysis.finding =
        telling.isEmpty()
            ? Tr::tr("No respondent clearly tells a hidden feeling from a sincere one.")
            : Tr::tr("These clearly tell a hidden feeling from a sincere one: %1.")
                  .arg(listText(telling));
    if (models.isEmpty())
        analysis.lack = lackOfContrasts();
    return analysis;
}

} // namespace undertone
