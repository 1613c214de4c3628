#include "analysis/people/readerviews.h"

#include "analysis/labels/ratings.h"
#include "analysis/scores.h"
#include "domain/error.h"
#include "domain/labelling/people.h"
#include "domain/labelling/reading.h"
#include "jobs/people/curverating.h"
#include "stats/correlation.h"
#include "stats/twoway.h"
#include "store/labelling/curves.h"

namespace undertone {

namespace {

/// A rated curve beside the simulated one, over the turns that both have.
struct CurvePair
{
    Curve rated{};
    ResponseRow conversation{};
    QList<double> own{};
    QList<double> simulated{};

    /// For each step from one turn to the next, 100 if both rise, both fall or both stay.
    QList<Observation> directions() const
    {
        QList<Observation> steps;
        for (qsizetype i = 1; i < own.size(); ++i) {
            const bool alike =
                (own.at(i) <=> own.at(i - 1)) == (simulated.at(i) <=> simulated.at(i - 1));
            steps.append({.value = alike ? 100.0 : 0.0, .cluster = conversation.row});
        }
        return steps;
    }
};

QList<CurvePair> curvePairs(Database& db, Filter scope)
{
    const QList<Curve> curves = ratedEmotions(db);
    scope.kind = keyOf(Kind::Persona);
    QHash<qint64, ResponseRow> conversations;
    for (const ResponseRow& row : curves.isEmpty() ? QList<ResponseRow>() : responseRows(db, scope))
        conversations.insert(row.row, row);
    QList<CurvePair> pairs;
    for (const Curve& curve : curves) {
        const ResponseRow row = conversations.value(curve.response);
        const qsizetype turns = std::min(curve.values.size(), row.result.curve.size());
        if (row.row != 0
            && (scope.raters.isEmpty() ? curve.rater.origin != Origin::Model
                                       : scope.raters.contains(curve.rater.name)))
            pairs.append({.rated = curve,
                          .conversation = row,
                          .own = curve.values.first(turns),
                          .simulated = row.result.curve.first(turns)});
    }
    return pairs;
}

Lack lackOfCurves()
{
    return {
        .text = Tr::tr(
            "A rater moves a slider turn by turn, without seeing the simulator’s values, and their "
            "curve is then drawn over the simulated one. This needs a rated conversation."),
        .remedy = Lack::Remedy::RateCurves};
}

QString curveMethod()
{
    return Tr::tr(
        "Direction is the percentage of steps from one turn to the next in which both curves rose, "
        "both fell or both stayed level. The correlation is Pearson’s, of the values themselves.");
}

} // namespace

Analysis understoodAnalysis(Database& db, const Filter& scope)
{
    Analysis analysis{
        .report =
            {.columns = QList{modelColumn(), nColumn(),
                              countColumn("n_swapped", Tr::tr("Of them swapped")),
                              numberColumn("own", Tr::tr("Own message"), 2),
                              numberColumn("swapped", Tr::tr("Another message"), 2)}
                        + estimateColumns("gap", Tr::tr("Gap"), 2),
             .notes = {Tr::tr(
                 "How understood a reply would make the rater feel, from 1 to 7, under the message "
                 "that it answers and under another of the same dimension. A small gap means that "
                 "the reader, and not the reply, is doing the work. A name or a detail can give a "
                 "swap away, which widens the gap. The interval resamples messages, from 10 "
                 "replies on each side, and holds for these raters.")}},
        .chart = {.kind = Chart::Kind::Dots,
                  .legend = Tr::tr(
                      "What a reply gains by being written for the case, with the 95% interval."),
                  .label = "model",
                  .series = "model",
                  .value = "gap",
                  .reference = 0}};
    QHash<qint64, qint64> answered;
    for (const ResponseRow& row : responseRows(db, {.kind = keyOf(Kind::Open)}))
        answered.insert(row.row, row.itemRow);
    const QHash<qint64, qint64> clusters = itemClusters(db);
    QMap<QString, std::array<QList<Observation>, 2>> sides;
    QString round;
    for (const RoundData& data : loadRoundData(db, scope)) {
        const Variable* variable = data.codebook.variable("understood");
        if (data.codebook.id != understoodCodebook || !variable)
            continue;
        round = data.round.name;
        const QMap<QString, double> scale = scaleOf(*variable);
        for (const CaseRow& row : data.cases) {
            QList<double> ratings;
            for (const RoundData::Sheet& sheet : data.sheets) {
                if (const Reading reading = readLabel(*variable, sheet.labels.value(row.unit));
                    reading.state == Reading::Given)
                    ratings << scale.value(reading.value.toString());
            }
            if (const auto mean = meanOf(ratings); mean && answered.contains(row.response))
                sides[row.model]
                    .at(answered.value(row.response) == row.itemRow ? 0 : 1)
                    .append({.value = *mean, .cluster = clusters.value(row.itemRow)});
        }
    }
    for (const auto& [model, lots] : sides.asKeyValueRange()) {
        const QJsonValue own = meanCells(lots[0]).first();
        const QJsonValue swapped = meanCells(lots[1]).first();
        if (!own.isNull() && !swapped.isNull())
            analysis.add(
                Report::Row{model, lots[0].size() + lots[1].size(), lots[1].size(), own, swapped}
                    + estimateCells(own.toDouble() - swapped.toDouble(),
                                    gapInterval(lots[0], lots[1])),
                {.view = "agreement",
                 .filter = {.models = {model}, .round = round},
                 .selection = {{"tab", "tables"}}});
    }
    analysis.sortBy("gap");
    const Report& report = analysis.report;
    analysis.finding =
        Tr::tr("On a scale of 1 to 7, what a reply gains by being written for the case is %1.")
            .arg(report.rows.size() == 1 ? estimateText(report, 0, "gap")
                                         : spreadText(report, "gap"));
    if (const auto row = standingOut(report, "gap", allRows(report)))
        analysis.finding +=
            ' ' + Tr::tr("It is clearly highest with %1.").arg(report.text(*row, "model"));
    if (report.rows.isEmpty())
        analysis.lack =
            round.isEmpty()
                ? Lack{.text = Tr::tr("Raters say how understood a reply would make them feel, "
                                      "blind to whether it was written for the message above it or "
                                      "for another. This needs a round of such replies."),
                       .remedy = Lack::Remedy::SwapRound}
                : Lack{.text = Tr::tr("The round “%1” needs ratings. Rate it here, or send it out "
                                      "in packets from the Agreement page.")
                                   .arg(round),
                       .remedy = Lack::Remedy::Label,
                       .subject = round};
    return analysis;
}

Analysis believabilityAnalysis(Database& db, const Filter& scope)
{
    Analysis analysis{
        .report =
            {.columns = QList{textColumn("simulator", Tr::tr("Simulator")),
                              textColumn("rater", Tr::tr("Rater")), nColumn(),
                              countColumn("steps", Tr::tr("Steps"))}
                        + estimateColumns("direction", Tr::tr("Same direction"))
                        + QList{numberColumn("r", Tr::tr("Correlation"), 2),
                                numberColumn("r_low", Tr::tr("Low"), 2),
                                numberColumn("r_high", Tr::tr("High"), 2)},
             .notes =
                 {curveMethod() + ' '
                  + Tr::tr(
                      "n counts conversations, each of which is one cluster in the intervals.")}},
        .chart = {.kind = Chart::Kind::Dots,
                  .legend = Tr::tr(
                      "How often rater and simulator moved the same way, with the 95% interval."),
                  .label = "rater",
                  .section = "simulator",
                  .value = "direction",
                  .range = Chart::Range(0, 100)}};
    QMap<std::pair<QString, QString>, QList<CurvePair>> lots;
    for (const CurvePair& pair : curvePairs(db, scope)) {
        if (pair.own.size() > 1)
            lots[{pair.conversation.ofRun->simulator, pair.rated.rater.name}] << pair;
    }
    for (const auto& [key, pairs] : lots.asKeyValueRange()) {
        QList<Observation> steps;
        QList<double> own;
        QList<double> simulated;
        QList<qint64> clusters;
        for (const CurvePair& pair : pairs) {
            steps += pair.directions();
            own += pair.own;
            simulated += pair.simulated;
            clusters.resize(own.size(), pair.conversation.row);
        }
        constexpr int fewestConversations = 5;
        analysis.add(
            Report::Row{key.first, key.second, pairs.size(), steps.size()} + meanCells(steps)
                + estimateCells(pearson(own, simulated),
                                pairs.size() < fewestConversations
                                    ? std::nullopt
                                    : pearsonInterval(own, simulated, clusters)),
            {.view = "rated-curves", .filter = {.simulator = key.first, .raters = {key.second}}});
    }
    const Report& report = analysis.report;
    analysis.finding = Tr::tr("%1 and the simulator %2 moved the same way in %3 percent of steps, "
                              "and their values correlate at %4.")
                           .arg(report.text(0, "rater"), report.text(0, "simulator"),
                                estimateText(report, 0, "direction"), report.text(0, "r"));
    if (report.rows.isEmpty())
        analysis.lack = lackOfCurves();
    return analysis;
}

Analysis ratedCurvesAnalysis(Database& db, const Filter& scope)
{
    Analysis analysis{
        .report = {.columns = {quoting(textColumn("name", Tr::tr("Conversation"))),
                               dataColumn("item"), dataColumn("set"), modelColumn(),
                               textColumn("simulator", Tr::tr("Simulator")),
                               textColumn("rater", Tr::tr("Rater")),
                               numberColumn("direction", Tr::tr("Same direction"), 0),
                               numberColumn("r", Tr::tr("Correlation"), 2),
                               textColumn("rated", Tr::tr("Rated")),
                               textColumn("simulated", Tr::tr("Simulated"))},
                   .notes = {curveMethod()}},
        .chart = {
            .kind = Chart::Kind::Dots,
            .legend = Tr::tr(
                "The least alike first. Click one for the rated curve over the simulated one."),
            .label = "name",
            .series = "model",
            .value = "direction",
            .remark = "rater",
            .range = Chart::Range(0, 100),
            .most = 24}};
    ItemShelf items(db);
    for (const CurvePair& pair : curvePairs(db, scope)) {
        const ResponseRow& row = pair.conversation;
        analysis.add({items.nameOf(row.itemRow), row.ofItem->id, row.ofItem->set, row.ofRun->model,
                      row.ofRun->simulator, pair.rated.rater.name,
                      meanCells(pair.directions()).first(),
                      orNull(pearson(pair.own, pair.simulated)), toJson(pair.rated.values),
                      toJson(row.result.curve)},
                     evidenceAt({.simulator = row.ofRun->simulator, .kind = keyOf(Kind::Persona)},
                                {row.ofRun->model}, row));
    }
    analysis.sortBy("direction", Qt::AscendingOrder);
    analysis.finding =
        Tr::tr("Of %Ln rated curve(s), the least like the simulator’s is that of %1 for “%2”.",
               nullptr, static_cast<int>(analysis.report.rows.size()))
            .arg(analysis.report.text(0, "rater"), analysis.report.text(0, "name"));
    if (analysis.report.rows.isEmpty())
        analysis.lack = lackOfCurves();
    return analysis;
}

} // namespace undertone
