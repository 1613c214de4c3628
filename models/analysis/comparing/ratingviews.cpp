#include "analysis/comparing/ratingviews.h"

#include "analysis/comparing/headtohead.h"
#include "analysis/comparing/matches.h"
#include "analysis/scores.h"
#include "domain/error.h"
#include "domain/tasks/judging.h"

namespace undertone {

namespace {

QString shrunkName(const QString& mark)
{
    return mark == "yes" ? Tr::tr("Shrunk") : QString();
}

Lack lackOfVerdicts()
{
    return {.text = Tr::tr("No pair has a readable verdict. Ask again where a verdict was "
                           "malformed, or use a stronger judge."),
            .remedy = Lack::Remedy::Judge,
            .subject = pairwisePass};
}

Analysis standingsBy(Database& db, const Filter& scope, const QString& by, bool asWinRates)
{
    Analysis analysis{
        .report = {
            .columns = QList{modelColumn(), groupColumn(), nColumn()}
                       + (asWinRates ? estimateColumns("win_rate", Tr::tr("Win rate"))
                                           << numberColumn("rating", Tr::tr("Rating"), 0)
                                     : estimateColumns("rating", Tr::tr("Rating"), 0)
                                           << numberColumn("win_rate", Tr::tr("Win rate")))
                       + QList{keyColumn("shrunk", Tr::tr("Few matches"), shrunkName),
                               countColumn("left_out", Tr::tr("Left out"))},
            .notes = {Tr::tr(
                "Bradley–Terry ratings, centred on 1000; n counts matches. A tie is half a win "
                "each, and every pair that met gets half a win a side, which shrinks ratings that "
                "rest on under ten matches a pair. The win rate is the expected percentage against "
                "the others. 95% intervals are a bootstrap over items.")}}};
    const QList<JudgedPair> pairs = judgedPairs(db, scope);
    QStringList groups{"all"};
    for (const JudgedPair& pair : pairs)
        groups << groupOf(pair.first, by);
    groups.removeDuplicates();
    groups.removeAll(QString());
    std::ranges::sort(groups, groupComesFirst);
    for (const QString& group : std::as_const(groups)) {
        const QList<JudgedPair> own = pairsOn(pairs, by, group);
        const Standings standings = standingsOf(own);
        const QList<double> rates = winRates(standings.ratings);
        const QList<std::optional<Interval>> intervals = standings.intervals(asWinRates);
        for (const int i : standings.order()) {
            const QString& model = standings.models.at(i);
            const auto rating =
                rates.isEmpty() ? std::nullopt : std::optional(standings.ratings.at(i));
            const auto rate = rates.isEmpty() ? std::nullopt : std::optional(rates.at(i));
            const qint64 leftOut = std::ranges::count_if(own, [&](const JudgedPair& pair) {
                return !pair.points
                       && (pair.first.ofRun->model == model || pair.second.ofRun->model == model);
            });
            analysis.add(Report::Row{model, group, standings.played.at(i)}
                             + estimateCells(asWinRates ? rate : rating, intervals.at(i))
                             + Report::Row{orNull(asWinRates ? rating : rate),
                                           standings.shrunk ? "yes" : QJsonValue(), leftOut},
                         analysisIn("verdicts", narrowed(scope, by, group), {model}));
        }
        if (group == "all" && !standings.apart.isEmpty())
            analysis.lack = {.text = Tr::tr("These groups never met, so they have no ratings: %1.")
                                         .arg(standings.apart),
                             .remedy = Lack::Remedy::Judge,
                             .subject = pairwisePass};
    }
    analysis.warnings = judgeWarnings(pairs);
    QStringList unjudged;
    for (const ScoreSheet& sheet : sheetsOf(db, scope)) {
        if (std::ranges::none_of(pairs, [&](const JudgedPair& pair) {
                return pair.first.ofRun->model == sheet.model
                       || pair.second.ofRun->model == sheet.model;
            }))
            unjudged << sheet.model;
    }
    if (scope.models.size() == 1)
        analysis.lack = {.text = Tr::tr("Ratings need two or more respondents.")};
    else if (!unjudged.isEmpty())
        analysis.lack = {.text = Tr::tr("Not yet judged: %1.").arg(listText(unjudged)),
                         .remedy = Lack::Remedy::Judge,
                         .subject = pairwisePass};
    else if (analysis.report.rows.isEmpty())
        analysis.lack = lackOfVerdicts();
    return analysis;
}

} // namespace

Analysis ratingsAnalysis(Database& db, const Filter& scope)
{
    Analysis analysis = standingsBy(db, scope, scope.by, false);
    analysis.chart = {.kind = Chart::Kind::Dots,
                      .legend = Tr::tr("Dot: rating. Line: 95% interval. Dashes: the mean."),
                      .label = "model",
                      .section = scope.by.isEmpty() ? "" : "group",
                      .series = "model",
                      .value = "rating",
                      .remark = "shrunk",
                      .reference = 1000};
    const Report& report = analysis.report;
    if (!report.number(0, "rating"))
        return analysis;
    if (clearWinner(judgedPairs(db, scope)) == report.text(0, "model"))
        analysis.finding =
            Tr::tr("%1 is rated highest, at %2, and clearly wins against every other respondent.")
                .arg(report.text(0, "model"), estimateText(report, 0, "rating"));
    else
        analysis.finding = Tr::tr("No respondent clearly wins against all the others.");
    return analysis;
}

Analysis interactionAnalysis(Database& db, const Filter& scope)
{
    Analysis analysis = standingsBy(db, scope, "branch", true);
    analysis.chart = {
        .kind = Chart::Kind::Radar,
        .legend = Tr::tr(
            "Expected win rate against the field. Bands are 95% intervals. Grey dashes: even."),
        .label = "group",
        .series = "model",
        .value = "win_rate",
        .reference = 50};
    const QList<JudgedPair> pairs = judgedPairs(db, scope);
    QMap<QString, QStringList> led;
    for (const QString& branch : branchKeys()) {
        if (const QString winner =
                clearWinner(pairsOn(pairs, "branch", branch),
                            significance / static_cast<double>(branchKeys().size()));
            !winner.isEmpty())
            led[winner] << groupName(branch).toLower();
    }
    QStringList said;
    for (const auto& [model, branches] : led.asKeyValueRange())
        said << Tr::tr("%1 in %2").arg(model, listText(branches));
    analysis.finding =
        said.isEmpty()
            ? Tr::tr("No respondent clearly leads in any branch.")
            : Tr::tr("Clearly ahead of every other respondent: %1.").arg(said.join("; "));
    return analysis;
}

Analysis politeAnalysis(Database& db, const Filter& scope)
{
    Analysis analysis{
        .report = {.columns = QList{modelColumn()}
                              + duelColumns(Tr::tr("Its share"), Tr::tr("Polite’s share")),
                   .notes = {Tr::tr("Each respondent’s share of the points in its matches with the "
                                    "baseline “polite”, which gives stock sympathy whatever was "
                                    "said, under Holm’s correction over respondents.")
                             + ' ' + duelMethod()}},
        .chart = {.kind = Chart::Kind::Dots,
                  .legend =
                      Tr::tr("Wins minus losses against stock sympathy, in percent of matches."),
                  .label = "model",
                  .series = "model",
                  .value = "difference",
                  .remark = "verdict",
                  .range = Chart::Range(-100, 100),
                  .reference = 0}};
    Filter withPolite = scope;
    withPolite.models.clear();
    QMap<QString, QList<Observation>> margins;
    QList<JudgedPair> met;
    for (const JudgedPair& pair : judgedPairs(db, withPolite)) {
        const bool isFirst = pair.second.origin == Origin::Baseline;
        const QString& model = (isFirst ? pair.first : pair.second).ofRun->model;
        if ((!isFirst && pair.first.origin != Origin::Baseline)
            || !(scope.models.isEmpty() || scope.models.contains(model)))
            continue;
        met << pair;
        if (pair.points)
            margins[model].append({.value = (200 * *pair.points - 100) * (isFirst ? 1 : -1),
                                   .cluster = pair.cluster});
    }
    QList<Duel> duels;
    for (const QList<Observation>& own : std::as_const(margins)) {
        const PairedTest test = pairedTest(own);
        duels.append(
            {.test = test, .first = 50 + test.difference / 2, .second = 50 - test.difference / 2});
    }
    QMap<QString, QStringList> byVerdict;
    for (auto model = margins.keyBegin(); const Report::Row& row : duelRows(duels)) {
        analysis.add(Report::Row{*model} + row, analysisIn("verdicts", scope, {*model, "polite"}));
        byVerdict[row.last().toString()] << *model++;
    }
    analysis.sortBy("difference");
    QStringList said;
    if (byVerdict.contains("cannot_tell"))
        said << Tr::tr("Cannot be told from stock sympathy: %1.")
                    .arg(listText(byVerdict["cannot_tell"]));
    if (byVerdict.contains("worse"))
        said << Tr::tr("Worse than stock sympathy: %1.").arg(listText(byVerdict["worse"]));
    analysis.finding =
        said.isEmpty() ? Tr::tr("Every respondent is better than stock sympathy.") : said.join(' ');
    analysis.warnings = judgeWarnings(met);
    if (duels.isEmpty() && !met.isEmpty()) {
        analysis.lack = lackOfVerdicts();
    } else if (duels.isEmpty()) {
        const bool hasPolite =
            std::ranges::count(responseRows(db, withPolite), Origin::Baseline, &ResponseRow::origin)
            > 0;
        analysis.lack =
            hasPolite
                ? Lack{.text = Tr::tr(
                           "This judge has not yet compared anyone with the baseline “polite”."),
                       .remedy = Lack::Remedy::Judge,
                       .subject = pairwisePass}
                : Lack{.text = Tr::tr("This needs the baseline “polite” on these items, and then a "
                                      "judging pass."),
                       .remedy = Lack::Remedy::Polite,
                       .subject = scope.sets.value(0)};
    }
    return analysis;
}

} // namespace undertone
