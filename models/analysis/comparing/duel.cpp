#include "analysis/comparing/duel.h"

#include "analysis/scores.h"
#include "domain/error.h"

#include <QtConcurrentMap>
#include <QtConcurrentRun>
#include <atomic>

namespace undertone {
namespace {

/// The item's score if every response that the respondent could not finish had scored this.
double scoreSupposing(const ScoreSheet::Cell& cell, double unknown)
{
    double sum = 0;
    for (const ResponseRow& row : cell.responses)
        sum +=
            row.result.outcome == Outcome::Truncated ? unknown : row.result.score.value_or(unknown);
    return sum / static_cast<double>(cell.responses.size());
}

/// Whether a response scored 0 for giving no answer that could be read.
bool isUnread(const ResponseRow& row)
{
    return row.kind == Kind::Choice && row.result.score && row.result.outcome != Outcome::Answered;
}

std::optional<double> meanOfAnswered(const ScoreSheet::Cell& cell)
{
    if (std::ranges::none_of(cell.responses, isUnread))
        return cell.mean;
    QList<double> scores;
    for (const ResponseRow& row : cell.responses) {
        if (row.result.score && !isUnread(row))
            scores << *row.result.score;
    }
    return meanOf(scores);
}

/// The p of the duel's own direction among the items that both answered.
double answeredP(const Duel& duel)
{
    const PairedTest test = duel.amongAnswered.value_or(duel.test);
    return test.difference * duel.test.difference > 0 ? test.p : 1;
}

QString reasonName(const QString& reason)
{
    return reason == "unparsed" ? Tr::tr("Rests on unparsed replies")
                                : Tr::tr("Unfinished items could reverse it");
}

} // namespace

Duel duelOf(const ScoreSheet& first, const ScoreSheet& second, const QString& by,
            const QString& group, PairedDepth depth)
{
    const Scale ownScale = first.scale();
    const Scale otherScale = second.scale();
    const double least = std::min(ownScale.least, otherScale.least);
    const double most = std::max(ownScale.most, otherScale.most);
    Duel duel;
    QList<Observation> differences;
    QList<Observation> answered;
    bool anyUnread = false;
    double worst = 0;
    double best = 0;
    // Both sheets are in the order of their keys, so they are walked side by side.
    auto other = second.cells.begin();
    for (auto own = first.cells.begin(); own != first.cells.end(); ++own) {
        while (other != second.cells.end() && other.key() < own.key())
            ++other;
        if (other == second.cells.end() || other.key() != own.key()
            || groupOf(own->row(), by) != group
            || (by.isEmpty() && !own->isInOverall && !other->isInOverall))
            continue;
        worst += scoreSupposing(*own, least) - scoreSupposing(*other, most);
        best += scoreSupposing(*own, most) - scoreSupposing(*other, least);
        if (!own->mean || !other->mean)
            continue;
        differences.append({.value = *own->mean - *other->mean, .cluster = own->cluster});
        duel.first += *own->mean;
        anyUnread = anyUnread || std::ranges::any_of(own->responses, isUnread)
                    || std::ranges::any_of(other->responses, isUnread);
        if (const auto a = meanOfAnswered(*own), b = meanOfAnswered(*other); a && b)
            answered.append({.value = *a - *b, .cluster = own->cluster});
    }
    duel.test = pairedTest(differences, depth, most - least);
    if (anyUnread)
        duel.amongAnswered = pairedTest(answered, depth, most - least);
    duel.first /= std::max(duel.test.n, 1);
    duel.second = duel.first - duel.test.difference;
    duel.reversible = duel.test.difference > 0 ? worst <= 0 : best >= 0;
    return duel;
}

QList<DuelOutcome> verdictsOf(const QList<Duel>& duels)
{
    QList<double> ps;
    QList<double> answeredPs;
    for (const Duel& duel : duels) {
        ps << duel.test.p;
        answeredPs << answeredP(duel);
    }
    answeredPs = holm(answeredPs);
    QList<DuelOutcome> verdicts;
    for (const double p : holm(ps)) {
        const qsizetype place = verdicts.size();
        const Duel& duel = duels.at(place);
        DuelOutcome& one = verdicts.emplace_back(DuelOutcome{.verdict = "cannot_tell", .p = p});
        if (p >= significance)
            continue;
        if (duel.reversible)
            one.reason = "reversible";
        else if (duel.amongAnswered && answeredPs.at(place) >= significance)
            one.reason = "unparsed";
        else
            one.verdict = duel.test.difference > 0 ? "better" : "worse";
    }
    return verdicts;
}

QString verdictName(const QString& verdict)
{
    return QMap<QString, QString>{{"better", Tr::tr("Better")},
                                  {"worse", Tr::tr("Worse")},
                                  {"cannot_tell", Tr::tr("Cannot tell")}}
        .value(verdict);
}

QList<Duel> neighbourDuels(const QList<ScoreSheet>& sheets, PairedDepth depth)
{
    QList<QFuture<Duel>> running;
    for (qsizetype i = 1; i < sheets.size(); ++i)
        running << QtConcurrent::run(
            [&, i] { return duelOf(sheets.at(i - 1), sheets.at(i), {}, {}, depth); });
    QList<Duel> duels;
    for (QFuture<Duel>& duel : running)
        duels << duel.takeResult();
    return duels;
}

QStringList neighbourVerdicts(const QList<ScoreSheet>& sheets)
{
    QStringList verdicts;
    std::ranges::transform(verdictsOf(neighbourDuels(sheets, PairedDepth::VerdictOnly)),
                           std::back_inserter(verdicts), &DuelOutcome::verdict);
    return verdicts;
}

std::optional<qsizetype> clearLeader(const QList<ScoreSheet>& sheets, double level)
{
    if (sheets.size() < 2)
        return std::nullopt;
    const auto top = std::ranges::max_element(sheets, {}, &ScoreSheet::mean);
    std::atomic_bool beatsAll = true;
    QtConcurrent::blockingMap(sheets.begin(), sheets.end(), [&](const ScoreSheet& other) {
        if (&other == &*top || !beatsAll)
            return;
        const Duel duel = duelOf(*top, other, {}, {}, PairedDepth::VerdictOnly);
        if (verdictsOf({duel}).first().verdict != "better"
            || std::max(duel.test.p, answeredP(duel)) >= level)
            beatsAll = false;
    });
    return beatsAll ? std::optional(top - sheets.begin()) : std::nullopt;
}

QString leaderFinding(const QList<ScoreSheet>& sheets, const Report& report)
{
    if (sheets.size() == 1)
        return Tr::tr("%1 scores %2.")
            .arg(report.text(0, "model"), estimateText(report, 0, "score"));
    // The headline never claims more than the table under it.
    if (const std::optional<qsizetype> row = clearLeader(sheets);
        row && report.value(*row, "against_next") != "cannot_tell")
        return Tr::tr("%1 scores highest, at %2, and is clearly ahead of every other respondent.")
            .arg(report.text(*row, "model"), estimateText(report, *row, "score"));
    return Tr::tr("No respondent is clearly ahead of all the others. They score %1.")
        .arg(spreadText(report, "score"));
}

QList<Column> duelColumns(const QString& first, const QString& second)
{
    return QList{nColumn(), numberColumn("first_score", first),
                 numberColumn("second_score", second)}
           + estimateColumns("difference", Tr::tr("Difference"))
           + QList{numberColumn("p", Tr::tr("p"), 3),
                   dataColumn("p_uncorrected"),
                   countColumn("wins", Tr::tr("Wins")),
                   countColumn("ties", Tr::tr("Ties")),
                   countColumn("losses", Tr::tr("Losses")),
                   numberColumn("detectable", Tr::tr("Detectable")),
                   numberColumn("difference_answered", Tr::tr("If both answered")),
                   dataColumn("n_answered"),
                   dataColumn("low_answered"),
                   dataColumn("high_answered"),
                   keyColumn("reason", Tr::tr("Caution"), reasonName),
                   keyColumn("verdict", Tr::tr("Verdict"), verdictName)};
}

QList<Report::Row> duelRows(const QList<Duel>& duels)
{
    const auto cellsOf = [](const PairedTest& test) {
        return estimateCells(test.n > 0 ? std::optional(test.difference) : std::nullopt,
                             test.interval);
    };
    QList<Report::Row> rows;
    for (const DuelOutcome& verdict : verdictsOf(duels)) {
        const Duel& duel = duels.at(rows.size());
        const PairedTest& test = duel.test;
        Report::Row answered = cellsOf(duel.amongAnswered.value_or(PairedTest()));
        answered.insert(1, duel.amongAnswered.value_or(test).n);
        rows.append(Report::Row{test.n, test.n > 0 ? duel.first : QJsonValue(),
                                test.n > 0 ? duel.second : QJsonValue()}
                    + cellsOf(test)
                    + Report::Row{verdict.p, test.p, test.wins, test.ties, test.losses,
                                  orNull(test.detectable)}
                    + answered + Report::Row{orNull(verdict.reason), verdict.verdict});
    }
    return rows;
}

QString duelMethod()
{
    return Tr::tr("The 95% interval is a paired bootstrap over stories (2,000 draws; it needs 10 "
                  "items), widened where under 30 stories differ, and p comes from 20,000 sign "
                  "flips. A verdict must also hold among the items that both answered readably. "
                  "Intervals are never corrected, so one can miss 0 beside “cannot tell”. "
                  "Detectable is the smallest gap found with 80% power.");
}

} // namespace undertone
