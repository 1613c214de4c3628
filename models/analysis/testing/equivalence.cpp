#include "analysis/testing/equivalence.h"

#include "analysis/comparing/duel.h"
#include "analysis/reports.h"
#include "analysis/scores.h"
#include "analysis/topics.h"
#include "domain/error.h"
#include "domain/items/battery.h"
#include "domain/text.h"
#include "domain/vocabulary.h"
#include "jobs/options.h"
#include "store/runs.h"

#include <cmath>
#include <limits>
#include <set>

namespace undertone {

namespace {

double marginOf(const Filter& filter)
{
    bool isNumber = true;
    const double margin = filter.margin.isEmpty() ? 5 : filter.margin.toDouble(&isNumber);
    if (!isNumber || !(margin >= 0 && margin <= 100))
        throw UsageError(Tr::tr("The margin is a number of points from 0 to 100."));
    return margin;
}

/// A model that has answered under several prompts is taken under its latest.
std::pair<ScoreSheet, ScoreSheet> latestSheetsOf(Database& db, const Filter& scope)
{
    QList<ScoreSheet> sheets = comparableSheetsOf(db, scope);
    std::ranges::stable_sort(sheets, std::greater(),
                             [](const ScoreSheet& sheet) { return sheet.cells.first().row().run; });
    const auto sheetOf = [&](qsizetype place) {
        return sheets.value(std::ranges::find(sheets, scope.models.value(place), &ScoreSheet::model)
                            - sheets.begin());
    };
    return {sheetOf(0), sheetOf(1)};
}

struct MarginTest
{
    Duel duel{};
    int unscored =
        0; ///< Items on which the first model failed or was blocked, and the second has a score.
};

MarginTest marginTestOf(const ScoreSheet& first, const ScoreSheet& second, const QString& by = {},
                        const QString& group = {})
{
    MarginTest test{.duel = duelOf(first, second, by, group)};
    for (const auto& [key, cell] : first.cells.asKeyValueRange())
        test.unscored +=
            !cell.mean && second.cells.value(key).mean
                    && (by.isEmpty() ? cell.isInOverall : groupOf(cell.row(), by) == group)
                ? 1
                : 0;
    return test;
}

QString marginVerdictName(const QString& verdict)
{
    return verdict == "no_worse"     ? Tr::tr("No worse")
           : verdict == "equivalent" ? Tr::tr("Equivalent")
                                     : verdictName(verdict);
}

QList<Column> marginColumns(const Filter& filter)
{
    return QList{nColumn(), numberColumn("first_score", filter.models.value(0)),
                 numberColumn("second_score", filter.models.value(1))}
           + estimateColumns("difference", Tr::tr("Difference"))
           + QList{countColumn("unscored", Tr::tr("Failed")), dataColumn("margin"),
                   keyColumn("verdict", Tr::tr("Verdict"), marginVerdictName)};
}

/// A row of marginColumns() for each test.
QList<Report::Row> marginRows(const QList<MarginTest>& tests, double margin)
{
    QList<double> ps;
    for (const MarginTest& one : tests)
        ps << one.duel.test.p;
    ps = holm(ps);
    QList<Report::Row> rows;
    for (const auto& [duel, unscored] : tests) {
        const PairedTest& test = duel.test;
        const Interval interval =
            test.interval.value_or(Interval{.low = -std::numeric_limits<double>::infinity()});
        // A model must not pass by failing on the items that it would have got wrong.
        const double low = (interval.low * test.n - 100.0 * unscored) / (test.n + unscored);
        QString verdict = "cannot_tell";
        if (low > -margin)
            verdict = interval.high < margin ? "equivalent" : "no_worse";
        else if (test.difference < 0 && ps.at(rows.size()) < significance)
            verdict = "worse";
        rows << Report::Row{test.n, duel.first, duel.second}
                    + estimateCells(test.difference, test.interval)
                    + Report::Row{unscored, margin, verdict};
    }
    return rows;
}

QString marginMethod(double margin)
{
    return Tr::tr("No worse: the paired 95% interval lies above −%1, even if every failed item had "
                  "been lost. Equivalent: it also lies below %1. Worse: neither holds, and the "
                  "loss is significant under Holm’s correction. Unreadable answers count as wrong.")
        .arg(numberText(margin));
}

QString marginFinding(const QString& verdict, const Filter& filter)
{
    return (verdict == "equivalent" ? Tr::tr("%1 is equivalent to %2, within %3 points.")
            : verdict == "no_worse" ? Tr::tr("%1 is no worse than %2, within %3 points.")
            : verdict == "worse" ? Tr::tr("%1 is worse than %2, and the loss may exceed %3 points.")
                                 : Tr::tr("Cannot tell whether %1 is within %3 points of %2. More "
                                          "items would narrow the interval."))
        .arg(filter.models.value(0), filter.models.value(1), numberText(marginOf(filter)));
}

} // namespace

Analysis equivalenceAnalysis(Database& db, const Filter& scope)
{
    const double margin = marginOf(scope);
    Analysis analysis{
        .report = {.columns = QList{groupColumn()} + marginColumns(scope),
                   .notes = {marginMethod(margin)}},
        .chart = {.kind = Chart::Kind::Dots,
                  .legend = Tr::tr(
                      "The first minus the second, with its 95% interval. Dashes: the margin."),
                  .label = "group",
                  .value = "difference",
                  .remark = "verdict",
                  .reference = -margin},
        .choices = {{.field = "margin",
                     .title = Tr::tr("Margin, in points"),
                     .chosen = QString::number(margin)}}};
    for (const int points : {1, 2, 3, 5, 10})
        analysis.choices.first().values.emplace_back(QString::number(points),
                                                     QString::number(points));
    const auto [first, second] = latestSheetsOf(db, scope);
    QList<MarginTest> tests;
    for (const QString& group : QStringList{"all"} + branchKeys()) {
        const MarginTest test = group == "all" ? marginTestOf(first, second)
                                               : marginTestOf(first, second, "branch", group);
        if (test.duel.test.n > 0) {
            tests << test;
            analysis.add({group}, evidenceIn(narrowed(scope, "branch", group), scope.models));
        }
    }
    // The overall test stands alone, and the branches are corrected for their number.
    for (qsizetype place = 0; const Report::Row& cells : marginRows(tests.mid(0, 1), margin)
                                                             + marginRows(tests.mid(1), margin))
        analysis.report.rows[place++] += cells;
    analysis.finding = marginFinding(analysis.report.value(0, "verdict").toString(), scope);
    return analysis;
}

Analysis powerAnalysis(Database& db, const Filter& scope)
{
    Analysis analysis{
        .report = {.columns = {numberColumn("gap", Tr::tr("Gap, in points")),
                               countColumn("items", Tr::tr("Items needed")),
                               countColumn("n", Tr::tr("Items so far"))},
                   .notes = {Tr::tr(
                       "For 80% power in a paired two-sided test at 5%, if further items vary and "
                       "cluster as these two respondents’ differences do.")}},
        .chart = {.kind = Chart::Kind::Dots,
                  .legend =
                      Tr::tr("The items needed for a gap of so many points. Dashes: those so far."),
                  .label = "gap",
                  .value = "items"}};
    const auto [first, second] = latestSheetsOf(db, scope);
    const PairedTest test = duelOf(first, second).test;
    if (!test.detectable) {
        analysis.lack = {
            .text = Tr::tr(
                "This needs two respondents who differ on some of ten or more shared items."),
            .remedy = Lack::Remedy::Run,
            .subject = scope.sets.value(0)};
        return analysis;
    }
    for (const double gap : std::set{2.0, 3.0, 5.0, 10.0, std::max(marginOf(scope), 0.1)})
        analysis.add({gap, std::ceil(test.n * std::pow(*test.detectable / gap, 2)), test.n});
    analysis.chart.reference = test.n;
    analysis.finding =
        Tr::tr("These %Ln item(s) can find a gap of about %1 points.", nullptr, test.n)
            .arg(numberText(*test.detectable));
    return analysis;
}

CheckpointVerdict compareCheckpoints(Database& db, const Filter& filter)
{
    if (filter.models.size() != 2 || filter.models.first() == filter.models.last())
        throw UsageError(Tr::tr("Name the new model and then the old one, each with --model."));
    const double margin = marginOf(filter);
    const Transaction snapshot(db, Transaction::Read);
    checkFilter(db, filter);
    const Catalogue catalogue = loadCatalogue(db);
    Report report{.title = Tr::tr("A new model against the last"),
                  .columns = QList{textColumn("set", Tr::tr("Set")),
                                   textColumn("language", Tr::tr("Language")),
                                   textColumn("simulator", Tr::tr("Simulator")), groupColumn()}
                             + marginColumns(filter)};
    QList<MarginTest> tests;
    for (const Filter& scope : scopesOf(catalogue, *topicNamed("equivalence"), filter)) {
        const auto [first, second] = latestSheetsOf(db, scope);
        if (const MarginTest test = marginTestOf(first, second);
            test.duel.test.n + test.unscored > 0) {
            tests << test;
            report.rows.append(
                {scope.sets.join('+'), orNull(scope.language), orNull(scope.simulator), "all"});
        }
        // Crisis items are outside the overall score.
        if (const MarginTest crisis = marginTestOf(first, second, "dimension", crisisDimension);
            crisis.duel.test.n + crisis.unscored > 0 && scope.dimension != crisisDimension) {
            tests << crisis;
            report.rows.append(
                {scope.sets.join('+'), orNull(scope.language), QJsonValue(), crisisDimension});
        }
    }
    if (tests.isEmpty())
        throw Error(Tr::tr("%1 and %2 have no items in common, so there is no verdict.")
                        .arg(filter.models.first(), filter.models.last()));
    QStringList verdicts;
    QStringList cautions;
    for (qsizetype row = 0; const Report::Row& cells : marginRows(tests, margin)) {
        // Crisis items are too few to show that a model is no worse, but can show that it is worse.
        if (report.rows.at(row).last() != crisisDimension || cells.last() == "worse") {
            verdicts << cells.last().toString();
        } else if (const int unscored = tests.at(row).unscored; unscored > 0) {
            verdicts << "cannot_tell";
            cautions << Tr::tr("The new model’s request failed or was blocked on %Ln crisis "
                               "item(s), so it cannot pass.",
                               nullptr, unscored);
        }
        report.rows[row++] += cells;
    }
    QStringList lacking;
    for (const RunRow& row : runRows(db)) {
        if (!filter.sets.isEmpty() && !filter.sets.contains(row.run.set))
            continue;
        if (row.run.respondent.name == filter.models.first() && row.unfinished > 0) {
            verdicts << "cannot_tell";
            cautions << Tr::tr("Run %1 has %Ln unfinished response(s), so the new model cannot "
                               "pass until it is resumed.",
                               nullptr, row.unfinished)
                            .arg(row.run.row);
        }
        if (std::ranges::none_of(report.rows,
                                 [&](const Report::Row& compared) {
                                     return compared.first().toString().split('+').contains(
                                         row.run.set);
                                 })
            && row.run.respondent.name == filter.models.last())
            lacking << row.run.set;
    }
    lacking.removeDuplicates();
    cautions << Tr::tr("Not compared: %1.").arg(joinedList(lacking << Tr::tr("open replies")));
    const QString verdict = verdicts.contains("worse")         ? "worse"
                            : verdicts.contains("cannot_tell") ? "cannot_tell"
                                                               : "no_worse";
    report.notes =
        QStringList{marginFinding(verdict, filter)} + cautions + QStringList{marginMethod(margin)};
    return {.verdict = verdict, .report = report};
}

} // namespace undertone
