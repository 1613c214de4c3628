#include "analysis/testing/testviews.h"

#include "analysis/comparing/duel.h"
#include "analysis/comparing/matches.h"
#include "analysis/scores.h"
#include "analysis/topics.h"
#include "domain/error.h"
#include "domain/tasks/judging.h"
#include "domain/text.h"
#include "stats/adjustedratings.h"
#include "stats/correlation.h"
#include "stats/standouts.h"
#include "store/responses.h"
#include "store/runs.h"

#include <cmath>

namespace undertone {

namespace {

QString variationName(const QString& key)
{
    return QMap<QString, QString>{{"wording", Tr::tr("Another prompt")},
                                  {"order", Tr::tr("Another order")},
                                  {"repeat", Tr::tr("Asked again")}}
        .value(key);
}

/// For each model with its settings, a sheet for each prompt and repeat, the earliest first.
QList<QList<ScoreSheet>> variationsIn(Database& db, const Filter& scope)
{
    // A model under an edited prompt has a name of its own, so its run says which model it is.
    QHash<qint64, QString> identities;
    for (const RunRow& row : runRows(db)) {
        if (const QString model = row.run.config["respondent"]["model"].toString();
            !model.isEmpty())
            identities[row.run.row] = model + jsonText(row.run.respondent.settings);
    }
    QMap<QString, QMap<std::pair<QString, int>, QList<ResponseRow>>> lots;
    for (const ResponseRow& row : responseRows(db, scope))
        lots[identities.value(row.run, row.ofRun->model)][{row.ofRun->prompt, row.repeat}] << row;
    const QHash<qint64, qint64> clusters = itemClusters(db, scope.sets);
    QList<QList<ScoreSheet>> models;
    for (const auto& variations : std::as_const(lots)) {
        QList<ScoreSheet>& sheets = models.emplace_back();
        for (const QList<ResponseRow>& rows : variations)
            sheets += sheetsOf(rows, clusters);
        std::ranges::stable_sort(
            sheets, {}, [](const ScoreSheet& sheet) { return sheet.cells.first().row().run; });
    }
    return models;
}

/// What sets the second sheet apart, and the percentage of answers that it changed.
std::pair<QString, std::optional<double>> variationOf(Database& db, const ScoreSheet& first,
                                                      const ScoreSheet& second)
{
    constexpr int mostLookedAt = 20;
    QString kind = first.prompt == second.prompt ? "repeat" : "wording";
    QList<double> changed;
    for (const auto& [key, cell] : second.cells.asKeyValueRange()) {
        const auto other = first.cells.find(key);
        if (other == first.cells.end() || !cell.mean || !other->mean)
            continue;
        changed << (cell.row().result.answer == other->row().result.answer ? 0 : 100);
        if (kind == "repeat" && changed.size() <= mostLookedAt
            && toJson(loadResponse(db, cell.row().row).presented)
                   != toJson(loadResponse(db, other->row().row).presented))
            kind = "order";
    }
    return {kind, meanOf(changed)};
}

} // namespace

Analysis sensitivityAnalysis(Database& db, const Filter& scope)
{
    Analysis analysis{
        .report = {.columns =
                       QList{modelColumn(), keyColumn("change", Tr::tr("Change"), variationName),
                             textColumn("variant", Tr::tr("Variant")),
                             numberColumn("changed", Tr::tr("% of answers changed"))}
                       + duelColumns(Tr::tr("Later"), Tr::tr("At first")),
                   .notes = {Tr::tr("Each later pass of a model minus its first, on the same "
                                    "items, under Holm’s correction.")
                             + ' ' + duelMethod()}},
        .chart = {.kind = Chart::Kind::Dots,
                  .legend = Tr::tr("How far the score moved, with its 95% interval."),
                  .label = "variant",
                  .section = "model",
                  .series = "model",
                  .value = "difference",
                  .remark = "change",
                  .reference = 0}};
    QList<Duel> duels;
    for (const QList<ScoreSheet>& sheets : variationsIn(db, scope)) {
        for (const ScoreSheet& sheet : sheets.mid(1)) {
            const auto [kind, changed] = variationOf(db, sheets.first(), sheet);
            if (!changed)
                continue;
            duels << duelOf(sheet, sheets.first());
            const QString pass = Tr::tr("pass %1").arg(sheet.cells.first().row().repeat);
            analysis.add({sheets.first().model, kind,
                          kind == "wording" ? QString(sheet.prompt + ", " + pass) : pass, *changed},
                         evidenceIn(scope, {sheet.model}));
        }
    }
    QStringList moved;
    for (qsizetype place = 0; const Report::Row& cells : duelRows(duels)) {
        if (cells.last() != "cannot_tell")
            moved << analysis.report.text(place, "model");
        analysis.report.rows[place++] += cells;
    }
    moved.removeDuplicates();
    analysis.finding =
        (moved.isEmpty() ? Tr::tr("No score clearly moves with the order or the wording.")
                         : Tr::tr("The score clearly moves for %1.").arg(listText(moved)))
        + ' '
        + Tr::tr("The percentage of answers that change is %1.")
              .arg(spreadText(analysis.report, "changed"));
    if (duels.isEmpty())
        analysis.lack = {.text = Tr::tr("This needs a second run of a model on the same items, "
                                        "with the options shuffled or the prompt edited."),
                         .remedy = Lack::Remedy::Run,
                         .subject = scope.sets.value(0)};
    return analysis;
}

Analysis lengthHeldAnalysis(Database& db, const Filter& scope)
{
    Analysis analysis{
        .report = {.columns = QList{modelColumn(), nColumn()}
                              + estimateColumns("rating", Tr::tr("At equal length"), 0)
                              + QList{numberColumn("raw_rating", Tr::tr("Rating"), 0),
                                      numberColumn("words", Tr::tr("Mean words"), 0)},
                   .notes = {Tr::tr(
                       "Bradley–Terry ratings with a term for the logarithm of the ratio of the "
                       "two replies’ lengths. 95% intervals are a bootstrap over items. Where one "
                       "model is always the longer, length and merit cannot be parted well.")}},
        .chart = {
            .kind = Chart::Kind::Dots,
            .legend = Tr::tr(
                "Dot: the rating at equal length, with its 95% interval. Tick: the plain rating."),
            .label = "model",
            .series = "model",
            .value = "rating",
            .tick = "raw_rating",
            .reference = 1000}};
    QList<JudgedPair> pairs = judgedPairs(db, scope);
    analysis.warnings = judgeWarnings(pairs);
    pairs.removeIf([](const JudgedPair& pair) { return !pair.points; });
    const Standings standings = standingsOf(pairs);
    if (standings.ratings.isEmpty()) {
        analysis.lack = {.text =
                             Tr::tr("This needs pairwise verdicts that link all the respondents."),
                         .remedy = Lack::Remedy::Judge,
                         .subject = pairwisePass};
        return analysis;
    }
    QHash<QString, QHash<qint64, double>> lengths;
    const auto lengthOf = [&](const ResponseRow& row) {
        QHash<qint64, double>& own = lengths[row.ofRun->model];
        if (!own.contains(row.row))
            own[row.row] =
                static_cast<double>(words(loadResponse(db, row.row).steps.value(0).text).size());
        return own[row.row];
    };
    QList<double> ratios;
    for (const JudgedPair& pair : std::as_const(pairs))
        ratios << std::log((lengthOf(pair.first) + 1) / (lengthOf(pair.second) + 1));
    const AdjustedRatings adjusted =
        adjustedRatings(standings.matches, ratios, static_cast<int>(standings.models.size()));
    const auto intervals =
        Standings{.models = standings.models, .draws = adjusted.draws}.intervals(false);
    for (qsizetype i = 0; i < standings.models.size(); ++i) {
        const QString& model = standings.models.at(i);
        analysis.add(
            Report::Row{model, standings.played.at(i)}
                + estimateCells(adjusted.ratings.at(i), intervals.at(i))
                + Report::Row{standings.ratings.at(i), orNull(meanOf(lengths[model].values()))},
            analysisIn("verdicts", scope, {model}));
    }
    analysis.sortBy("rating");
    analysis.finding = Tr::tr("In this fit, a reply twice as long gains %1 points of rating.")
                           .arg(numberText(adjusted.effect * std::log(2.0), 0));
    return analysis;
}

Analysis correlationsAnalysis(Database& db, const Filter& scope)
{
    constexpr int fewestModels = 5;
    Analysis analysis{
        .report = {.columns = QList{textColumn("first", Tr::tr("First")),
                                    textColumn("second", Tr::tr("Second")), nColumn()}
                              + estimateColumns("r", Tr::tr("Pearson’s r"), 2)
                              + QList{numberColumn("spearman", Tr::tr("Spearman’s rho"), 2),
                                      numberColumn("p", Tr::tr("p"), 3)},
                   .notes = {Tr::tr(
                       "Over the n models that have the same name in both tests; people and "
                       "baselines are left out. The 95% interval is Fisher’s, and p is from 2,000 "
                       "shuffles, before Holm’s correction. Models of one family are not "
                       "independent, and noise in the scores lowers a correlation.")}},
        .chart = {.kind = Chart::Kind::Dots,
                  .legend = Tr::tr("The correlation of two tests’ scores, with its 95% interval."),
                  .label = "second",
                  .section = "first",
                  .value = "r",
                  .range = Chart::Range(-1, 1),
                  .reference = 0}};
    const Catalogue catalogue = loadCatalogue(db);
    const Topic& scored = *topicNamed("neighbours");
    QList<std::pair<QString, QMap<QString, double>>> tests;
    for (const Filter& test : scopesOf(catalogue, scored, scope)) {
        tests.emplace_back(scopeName(catalogue, test), QMap<QString, double>());
        for (const ScoreSheet& sheet : modelsIn(catalogue, scored, test).size() < fewestModels
                                           ? QList<ScoreSheet>()
                                           : sheetsOf(db, test)) {
            if (const auto mean = sheet.mean();
                mean && sheet.isReal() && sheet.origin != Origin::Person)
                tests.last().second[sheet.name] = *mean;
        }
    }
    QStringList names;
    QList<double> ps;
    for (qsizetype a = 0; a < tests.size(); ++a) {
        for (const auto& [name, scores] : tests.mid(a + 1)) {
            QList<double> x;
            QList<double> y;
            for (const auto& [model, score] : tests.at(a).second.asKeyValueRange()) {
                if (scores.contains(model)) {
                    x << score;
                    y << scores[model];
                }
            }
            const std::optional<double> r = pearson(x, y);
            if (!r || x.size() < fewestModels)
                continue;
            const double z = std::atanh(std::clamp(*r, -0.999999, 0.999999));
            const double margin = 1.959964 / std::sqrt(static_cast<double>(x.size() - 3));
            names << name;
            ps << correlationP(x, y);
            analysis.add(Report::Row{tests.at(a).first, name, x.size()}
                         + estimateCells(r, Interval{.low = std::tanh(z - margin),
                                                     .high = std::tanh(z + margin)})
                         + Report::Row{orNull(spearman(x, y)), ps.last()});
        }
    }
    analysis.finding = Tr::tr("Scores are clearly correlated in %L1 of %Ln pair(s) of tests.",
                              nullptr, static_cast<int>(ps.size()))
                           .arg(significantOf(names, ps).size());
    if (ps.isEmpty())
        analysis.lack = {
            .text = Tr::tr("This needs five models that have each taken the same two tests."),
            .remedy = Lack::Remedy::Run};
    return analysis;
}

} // namespace undertone
