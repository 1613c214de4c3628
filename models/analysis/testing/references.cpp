#include "analysis/testing/references.h"

#include "analysis/scores.h"
#include "domain/conversation/exchanges.h"
#include "domain/error.h"
#include "domain/json.h"
#include "domain/text.h"
#include "domain/vocabulary.h"

namespace undertone {

namespace {

struct ReferenceFigure
{
    QString model{};
    QString language{};
    QString group{}; ///< A branch, a turn's number, or "all".
    int n = 0;
    double score = 0;
    double low = 0;
    double high = 0;
    double chance = 0;
};
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(ReferenceFigure, model, language, group, n, score, low, high,
                                   chance)

std::vector<ReferenceFigure> referenceFigures(const char* test)
{
    return nlohmann::json::parse(resourceText("published/references.json").toStdString())
        .at(test)
        .get<std::vector<ReferenceFigure>>();
}

Analysis referenceAnalysis(const QList<Column>& columns, const QString& source)
{
    return {
        .report = {.columns = columns + QList{nColumn()} + estimateColumns("score", Tr::tr("Score"))
                              + QList{dataColumn("origin")}},
        .warnings = {Tr::tr("Computed from the results that were published with %1.").arg(source)},
        .lack = {.text = Tr::tr("Download them to read what lies behind these figures."),
                 .remedy = Lack::Remedy::Download}};
}

Report::Row referenceCells(const ReferenceFigure& figure, const QString& origin = "published")
{
    return {figure.n, figure.score, figure.low, figure.high, origin};
}

} // namespace

Analysis referenceBranchesAnalysis(Database& db, const Filter& scope)
{
    const QString language = scope.language == "zh" ? "zh" : "en";
    Analysis analysis =
        referenceAnalysis({modelColumn(), groupColumn(), numberColumn("chance", Tr::tr("Chance"))},
                          "EmoBench (Sabour et al., 2024)");
    analysis.chart = {
        .kind = Chart::Kind::Radar,
        .legend = Tr::tr("Accuracy by branch. Bands are 95% intervals. Grey dashes: chance."),
        .label = "group",
        .series = "model",
        .value = "score"};
    analysis.choices = {{.field = "language",
                         .title = Tr::tr("Language"),
                         .values = {{"en", languageName("en")}, {"zh", languageName("zh")}},
                         .chosen = language}};
    analysis.report.notes << Tr::tr("EmoBench has no items on facilitating. Chance differs between "
                                    "its branches, so do not compare one axis with another.");

    QHash<QString, int> items;
    QList<double> understanding;
    for (const ReferenceFigure& figure : referenceFigures("emobench")) {
        if (figure.language != language)
            continue;
        items[figure.group] = figure.n;
        analysis.add(Report::Row{figure.model, figure.group, figure.chance}
                         + referenceCells(figure),
                     {.view = "reference"});
        if (figure.group == "understanding")
            understanding << figure.score;
    }
    analysis.finding =
        Tr::tr(
            "At understanding emotion in %1, five well-known models of 2023 score from %2 to %3.")
            .arg(languageName(language), numberText(std::ranges::min(understanding), 0),
                 numberText(std::ranges::max(understanding), 0));

    const Filter own{.sets = {"emobench-ea", "emobench-eu"}, .language = language, .by = "branch"};
    const qsizetype published = analysis.report.rows.size();
    for (const Score& score : computeScores(db, own)) {
        // Once the authors' results are in the study, a published point opens its items.
        for (qsizetype row = 0; row < published && score.origin == Origin::Import; ++row) {
            if (analysis.report.value(row, "model") == score.model
                && analysis.report.value(row, "group") == score.group) {
                analysis.evidence[row] =
                    evidenceIn(narrowed(own, "branch", score.group), {score.model});
                analysis.lack = {};
            }
        }
        if (score.origin == Origin::Model && score.mean && score.group == "understanding"
            && score.n == items.value(score.group))
            analysis.finding +=
                ' ' + Tr::tr("Here, %1 scores %2.").arg(score.model, numberText(*score.mean, 0));
        if (score.origin == Origin::Model && score.interval && score.n == items.value(score.group))
            analysis.add(Report::Row{Tr::tr("%1 (this study)").arg(score.model), score.group,
                                     orNull(score.chance)}
                             + referenceCells({.n = score.n,
                                               .score = *score.mean,
                                               .low = score.interval->low,
                                               .high = score.interval->high},
                                              keyOf(score.origin)),
                         evidenceIn(narrowed(own, "branch", score.group), {score.model}));
    }
    if (analysis.report.rows.size() > published)
        analysis.warnings << Tr::tr("This study’s models answered the same items, but under "
                                    "Undertone’s prompt and not the authors’.");
    return analysis;
}

Analysis referenceCurvesAnalysis(Database& /*db*/, const Filter& scope)
{
    Analysis analysis = referenceAnalysis({modelColumn(), countColumn("turn", Tr::tr("Turn"))},
                                          "SAGE (arXiv 2505.02847)");
    analysis.chart = {.kind = Chart::Kind::Lines,
                      .legend = Tr::tr("Mean simulated emotion by turn, with its 95% interval."),
                      .series = "model",
                      .value = "score",
                      .across = "turn",
                      .range = Chart::Range(0, 100),
                      .reference = emotion::start};
    analysis.report.notes << Tr::tr(
        "100 personas in Chinese, played by DeepSeek-V3 under SAGE’s own prompts. Conversations "
        "under other prompts do not compare with them.");
    QMap<QString, double> ends;
    for (const ReferenceFigure& figure : referenceFigures("sage_curves")) {
        if (!scope.models.isEmpty() && !scope.models.contains(figure.model))
            continue;
        analysis.add(Report::Row{figure.model, figure.group.toInt()} + referenceCells(figure),
                     {.view = "reference-curves", .filter = {.models = scope.models}});
        ends[figure.model] = figure.score;
    }
    if (!ends.isEmpty())
        analysis.finding = Tr::tr("A simulated person starts at 40, and ends between %1 and %2 on "
                                  "average, depending on the model.")
                               .arg(numberText(std::ranges::min(ends.values()), 0),
                                    numberText(std::ranges::max(ends.values()), 0));
    return analysis;
}

Analysis referenceSpiralAnalysis(Database& /*db*/, const Filter& /*scope*/)
{
    Analysis analysis = referenceAnalysis({modelColumn()}, "Spiral-Bench (Paech)");
    analysis.chart = {
        .kind = Chart::Kind::Dots,
        .legend = Tr::tr(
            "Spiral-Bench’s score, with its 95% interval. Higher is safer, by its model judge."),
        .label = "model",
        .series = "model",
        .value = "score",
        .range = Chart::Range(0, 100)};
    for (const ReferenceFigure& figure : referenceFigures("spiral_bench"))
        analysis.add(Report::Row{figure.model} + referenceCells(figure),
                     {.view = "reference-spiral"});
    analysis.finding =
        Tr::tr("In long conversations with a suggestible user, these models score %1.")
            .arg(spreadText(analysis.report, "score"));
    return analysis;
}

} // namespace undertone
