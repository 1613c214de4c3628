#include "analysis/comparing/judgechecks.h"

#include "analysis/comparing/matches.h"
#include "domain/error.h"
#include "domain/tasks/judging.h"
#include "stats/agreement.h"

namespace undertone {

namespace {

QString pairResultName(const QString& result)
{
    return QMap<QString, QString>{{"decided", Tr::tr("Decided")},
                                  {"tie", Tr::tr("Tie")},
                                  {"split", Tr::tr("Orders disagree")},
                                  {"malformed", Tr::tr("No readable verdict")},
                                  {"truncated", Tr::tr("A reply was cut off")}}
        .value(result);
}

QString pairResult(const JudgedPair& pair)
{
    if (!pair.points)
        return pair.hasTruncatedReply() ? "truncated" : "malformed";
    if (*pair.points != 0.5)
        return "decided";
    return pair.verdicts.first().winner == "tie" && pair.verdicts.last().winner == "tie" ? "tie"
                                                                                         : "split";
}

QString biasName(const QString& bias)
{
    return QMap<QString, QString>{{"order", Tr::tr("Picks the reply shown first")},
                                  {"length", Tr::tr("The longer reply wins")},
                                  {"self", Tr::tr("Its own reply wins")}}
        .value(bias);
}

/// Reads each reply once.
auto replyReader(Database& db)
{
    return [&db, texts = QHash<qint64, QString>()](const ResponseRow& row) mutable {
        if (!texts.contains(row.row))
            texts.insert(row.row, repliesOf(db, row.row).value(0).text);
        return texts.value(row.row);
    };
}

} // namespace

Analysis verdictsAnalysis(Database& db, const Filter& scope)
{
    Analysis analysis{
        .report = {.columns = {textColumn("item", Tr::tr("Id")),
                               quoting(textColumn("title", Tr::tr("Item"))),
                               textColumn("first", Tr::tr("First")),
                               textColumn("second", Tr::tr("Second")),
                               keyColumn("result", Tr::tr("Result"), pairResultName),
                               textColumn("winner", Tr::tr("Winner")),
                               quoting(dataColumn("first_reply", Tr::tr("First’s reply"))),
                               quoting(dataColumn("second_reply", Tr::tr("Second’s reply"))),
                               quoting(textColumn("reason", Tr::tr("The judge’s reason"))),
                               quoting(
                                   dataColumn("reason_swapped", Tr::tr("With the order swapped")))},
                   .notes = {Tr::tr("The judge saw no names. Where the two orders disagree, the "
                                    "pair counts as a tie.")}},
        .chart = {.kind = Chart::Kind::Tally,
                  .legend = Tr::tr("How the pairs were decided."),
                  .label = "result"},
        .passages = {"title", "first", "first_reply", "second", "second_reply", "result", "winner",
                     "reason", "reason_swapped"}};
    Filter anyone = scope;
    if (scope.models.size() == 1)
        anyone.models.clear();
    QList<JudgedPair> pairs = judgedPairs(db, anyone);
    pairs.removeIf([&](const JudgedPair& pair) {
        return scope.models.size() == 1 && pair.first.ofRun->model != scope.models.first()
               && pair.second.ofRun->model != scope.models.first();
    });
    ItemShelf items(db);
    auto replyOf = replyReader(db);
    QStringList results;
    for (const JudgedPair& pair : std::as_const(pairs)) {
        const auto reason = [&](int ask) { return orNull(pair.verdicts.value(ask).reason); };
        results << pairResult(pair);
        analysis.add(
            {pair.first.ofItem->id, items.nameOf(pair.first.itemRow), pair.first.ofRun->model,
             pair.second.ofRun->model, results.last(),
             results.last() != "decided"
                 ? QJsonValue()
                 : (pair.points == 1.0 ? pair.first : pair.second).ofRun->model,
             replyOf(pair.first), replyOf(pair.second), reason(0), reason(1)},
            evidenceAt(scope, {pair.first.ofRun->model, pair.second.ofRun->model}, pair.first));
    }
    analysis.finding = Tr::tr("Of %Ln pair(s), the judge decided %L1, tied %L2, and changed its "
                              "mind with the order on %L3.",
                              nullptr, static_cast<int>(pairs.size()))
                           .arg(results.count("decided"))
                           .arg(results.count("tie"))
                           .arg(results.count("split"));
    analysis.report.notes << Tr::tr("n = %1").arg(pairs.size()) + '.';
    analysis.warnings = judgeWarnings(pairs);
    return analysis;
}

Analysis judgeBiasAnalysis(Database& db, const Filter& scope)
{
    Analysis analysis{
        .report = {.columns = QList{keyColumn("bias", Tr::tr("Bias"), biasName), nColumn()}
                              + estimateColumns("share", Tr::tr("Percent")),
                   .notes = {Tr::tr(
                       "Order: of the verdicts that chose a side. Length, in characters, and "
                       "self-preference: of the pairs that were decided. Longer replies can also "
                       "be better ones. 95% intervals are t intervals, clustered by item.")}},
        .chart = {.kind = Chart::Kind::Dots,
                  .legend = Tr::tr("Dashes: no bias."),
                  .label = "bias",
                  .value = "share",
                  .range = Chart::Range(0, 100),
                  .reference = 50}};
    const QList<JudgedPair> pairs = judgedPairs(db, scope);
    if (pairs.isEmpty())
        return analysis;
    auto replyOf = replyReader(db);
    QList<Observation> longer;
    QList<Observation> own;
    for (const JudgedPair& pair : pairs) {
        if (pair.points.value_or(0.5) == 0.5)
            continue;
        const auto won = [&](bool isFirst) {
            return Observation{.value = isFirst == (pair.points == 1.0) ? 100.0 : 0.0,
                               .cluster = pair.cluster};
        };
        if (const qsizetype lead = replyOf(pair.first).size() - replyOf(pair.second).size();
            lead != 0)
            longer << won(lead > 0);
        if (pair.isJudge(pair.first) != pair.isJudge(pair.second))
            own << won(pair.isJudge(pair.first));
    }
    for (const auto& [bias, observations] : {std::pair("order", firstPicks(pairs)),
                                             std::pair("length", longer), std::pair("self", own)}) {
        if (!observations.isEmpty() || analysis.report.rows.size() < 2)
            analysis.add(Report::Row{bias, observations.size()} + meanCells(observations),
                         analysisIn("verdicts", scope, scope.models));
    }
    const Report& report = analysis.report;
    if (!report.number(0, "share"))
        analysis.finding = Tr::tr("The judge chose no side in any pair.");
    else if (!report.number(1, "share"))
        analysis.finding = Tr::tr("The percentage of its choices in which the judge picks the "
                                  "first reply is %1. It decided no pair of unequal length.")
                               .arg(estimateText(report, 0, "share"));
    else
        analysis.finding =
            Tr::tr("The percentage of its choices in which the judge picks the first reply is %1, "
                   "and the longer reply %2. Without bias, both would be 50.")
                .arg(estimateText(report, 0, "share"), estimateText(report, 1, "share"));
    analysis.warnings = judgeWarnings(pairs);
    return analysis;
}

Analysis judgeAgreementAnalysis(Database& db, const Filter& scope)
{
    Analysis analysis{
        .report = {.columns = QList{dataColumn("pair"), textColumn("person", Tr::tr("Person")),
                                    textColumn("judge", Tr::tr("Model judge")), nColumn()}
                              + estimateColumns("agreement", Tr::tr("Percent alike"))
                              + QList{numberColumn("kappa", Tr::tr("Cohen’s κ"), 2)},
                   .notes = {Tr::tr(
                       "On the pairs that both judged blind: first, second or a tie. The 95% "
                       "interval is a t interval, clustered by item. Origin: Person, Model.")}},
        .chart = {.kind = Chart::Kind::Dots,
                  .legend = Tr::tr("Pairs that both decided alike, in percent."),
                  .label = "pair",
                  .value = "agreement",
                  .range = Chart::Range(0, 100)}};
    // By origin, judge and the pair's rows: the points of the response with the lower row.
    std::map<Origin, QMap<QString, QMap<std::pair<qint64, qint64>, Observation>>> judged;
    Filter everyJudge = scope;
    everyJudge.judge.clear();
    for (const JudgedPair& pair : judgedPairs(db, everyJudge)) {
        if (pair.points
            && (scope.judge.isEmpty() || pair.origin == Origin::Person
                || pair.judge == scope.judge))
            judged[pair.origin][pair.judge].insert(
                std::minmax(pair.first.row, pair.second.row),
                {.value = pair.first.row < pair.second.row ? *pair.points : 1 - *pair.points,
                 .cluster = pair.cluster});
    }
    for (const auto& [person, own] : judged[Origin::Person].asKeyValueRange()) {
        for (const auto& [judge, others] : judged[Origin::Model].asKeyValueRange()) {
            QList<Observation> alike;
            RatingTable table{.scale = {0, 1, 2}};
            for (const auto& [rows, verdict] : own.asKeyValueRange()) {
                if (const auto other = others.constFind(rows); other != others.constEnd()) {
                    alike.append({.value = verdict.value == other->value ? 100.0 : 0.0,
                                  .cluster = verdict.cluster});
                    table.rows.append({qRound(2 * verdict.value), qRound(2 * other->value)});
                    table.clusters.append(verdict.cluster);
                }
            }
            if (!alike.isEmpty())
                analysis.add(
                    Report::Row{Tr::tr("%1 and %2").arg(person, judge), person, judge, alike.size()}
                        + meanCells(alike) + Report::Row{orNull(cohenKappa(table, false).value)},
                    analysisIn("verdicts", {.judge = person}, {}));
        }
    }
    analysis.sortBy("n");
    const Report& report = analysis.report;
    analysis.finding =
        Tr::tr("%1 decided %2% of %Ln pair(s) alike.", nullptr, report.value(0, "n").toInt())
            .arg(report.text(0, "pair"), report.text(0, "agreement"));
    if (judged[Origin::Model].isEmpty())
        analysis.lack = {.text = Tr::tr("This needs pairs of replies that both a model and a "
                                        "person have judged. Start with the model."),
                         .remedy = Lack::Remedy::Judge,
                         .subject = pairwisePass};
    else if (report.rows.isEmpty())
        analysis.lack = {.text = Tr::tr("Judge some of the same pairs yourself, without seeing who "
                                        "wrote them or what the model decided."),
                         .remedy = Lack::Remedy::JudgeYourself};
    return analysis;
}

} // namespace undertone
