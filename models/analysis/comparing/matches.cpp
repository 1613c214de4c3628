#include "analysis/comparing/matches.h"

#include "analysis/scores.h"
#include "domain/error.h"
#include "domain/tasks/judging.h"
#include "stats/paired.h"
#include "store/labelling/calls.h"

namespace undertone {

namespace {

/// The first side's points: 1, 0, or 0.5 for a tie and for orders that disagree.
std::optional<double> pointsOf(const QList<JudgedPair::Verdict>& verdicts)
{
    QList<double> points;
    for (const JudgedPair::Verdict& verdict : verdicts) {
        if (verdict.winner.isEmpty())
            return std::nullopt;
        const bool firstWon = (verdict.winner == "first") == points.isEmpty();
        points.append(verdict.winner == "tie" ? 0.5 : firstWon ? 1 : 0);
    }
    return points.first() == points.last() ? points.first() : 0.5;
}

} // namespace

QList<JudgedPair> judgedPairs(Database& db, Filter scope)
{
    scope.kind = keyOf(Kind::Open);
    const QList<ResponseRow> replies = responseRows(db, scope);
    QHash<qint64, qsizetype> places;
    for (const ResponseRow& row : replies)
        places.insert(row.row, places.size());

    // By judge, item, the two replies' places from the lower, and whether the higher was shown
    // first.
    QMap<std::tuple<Origin, QString, qint64, qsizetype, qsizetype>, QMap<bool, Assessment>> judged;
    for (const Assessment& one : loadAssessments(db, pairwisePass, scope.judge)) {
        const qsizetype first = places.value(one.response, -1);
        const qsizetype second = places.value(one.otherResponse, -1);
        if (first >= 0 && second >= 0 && (one.labels.contains("winner") || !one.calls.isEmpty()))
            judged[{one.origin, one.judge, replies.at(first).itemRow, std::min(first, second),
                    std::max(first, second)}]
                .insert(first > second, one);
    }
    const QHash<qint64, qint64> clusters = itemClusters(db);
    QList<JudgedPair> pairs;
    for (const QMap<bool, Assessment>& orders : std::as_const(judged)) {
        const Assessment& shown = orders.first();
        JudgedPair pair{.judge = shown.judge,
                        .origin = shown.origin,
                        .first = replies.at(places.value(shown.response)),
                        .second = replies.at(places.value(shown.otherResponse))};
        pair.cluster = clusters.value(pair.first.itemRow);
        for (const Assessment& order : orders) {
            pair.verdicts.append(
                {.winner = order.labels.value("winner").toString(), .reason = order.reason});
            pair.hasFailed = pair.hasFailed || std::ranges::any_of(order.calls, hasNoScore);
        }
        // A model is asked in both orders, and its pass may have been stopped between them.
        if (shown.origin == Origin::Model && orders.size() < 2 && !pair.hasFailed)
            continue;
        if (!pair.hasTruncatedReply())
            pair.points = pointsOf(pair.verdicts);
        pairs << pair;
    }
    return pairs;
}

QList<std::optional<Interval>> Standings::intervals(bool ofWinRates) const
{
    QList<QList<double>> byModel(models.size());
    for (const QList<double>& draw : draws) {
        for (qsizetype model = 0; const double value : ofWinRates ? winRates(draw) : draw)
            byModel[model++].append(value);
    }
    QList<std::optional<Interval>> all;
    std::ranges::transform(byModel, std::back_inserter(all), percentileInterval);
    return all;
}

QList<int> Standings::order() const
{
    QList<int> places(models.size());
    std::iota(places.begin(), places.end(), 0);
    // Rounded, so that equal ratings stay in the order of their names.
    std::ranges::stable_sort(places, std::greater(),
                             [&](int model) { return std::round(1e4 * ratings.value(model)); });
    return places;
}

Standings standingsOf(const QList<JudgedPair>& pairs, const Bootstrap* shared)
{
    constexpr int fewestMatches = 10;
    Standings standings;
    QStringList& models = standings.models;
    for (const JudgedPair& pair : pairs) {
        if (pair.points)
            models << pair.first.ofRun->model << pair.second.ofRun->model;
    }
    models.removeDuplicates();
    models.sort();
    standings.played.resize(models.size());
    QMap<std::pair<int, int>, int> meetings;
    QList<qint64> clusters;
    for (const JudgedPair& pair : pairs) {
        if (!pair.points)
            continue;
        const Match match{.first = static_cast<int>(models.indexOf(pair.first.ofRun->model)),
                          .second = static_cast<int>(models.indexOf(pair.second.ofRun->model)),
                          .points = *pair.points,
                          .cluster = pair.cluster};
        standings.matches.append(match);
        ++standings.played[match.first];
        ++standings.played[match.second];
        ++meetings[std::minmax(match.first, match.second)];
        clusters.append(pair.cluster);
    }
    standings.shrunk =
        std::ranges::any_of(meetings, [](int count) { return count < fewestMatches; });

    const auto players = static_cast<int>(models.size());
    const QList<QList<int>> groups = groupsThatMet(standings.matches, players);
    if (groups.size() != 1) {
        QStringList lots;
        for (const QList<int>& group : groups) {
            QStringList names;
            for (const int player : group)
                names << models.at(player);
            lots << names.join(", ");
        }
        standings.apart = lots.join("; ");
        return standings;
    }
    standings.ratings = bradleyTerry(standings.matches, players);
    if (const Bootstrap own(clusters); shared || own.size() >= fewestForInterval)
        standings.draws = bradleyTerryDraws(standings.matches, players, shared ? *shared : own);
    return standings;
}

QList<JudgedPair> pairsOn(QList<JudgedPair> pairs, const QString& by, const QString& group)
{
    pairs.removeIf(
        [&](const JudgedPair& pair) { return group != "all" && groupOf(pair.first, by) != group; });
    return pairs;
}

QString clearWinner(const QList<JudgedPair>& pairs, double level)
{
    QMap<QString, QMap<QString, QList<Observation>>> margins;
    for (const JudgedPair& pair : pairs) {
        if (!pair.points)
            continue;
        margins[pair.first.ofRun->model][pair.second.ofRun->model].append(
            {.value = *pair.points - 0.5, .cluster = pair.cluster});
        margins[pair.second.ofRun->model][pair.first.ofRun->model].append(
            {.value = 0.5 - *pair.points, .cluster = pair.cluster});
    }
    for (const auto& [model, rivals] : margins.asKeyValueRange()) {
        const bool beatsAll =
            rivals.size() + 1 == margins.size()
            && std::ranges::all_of(rivals, [level](const QList<Observation>& matches) {
                   const PairedTest test = pairedTest(matches, PairedDepth::VerdictOnly);
                   return test.difference > 0 && test.p < level;
               });
        if (beatsAll)
            return model;
    }
    return {};
}

QList<Observation> firstPicks(const QList<JudgedPair>& pairs)
{
    QList<Observation> picks;
    for (const JudgedPair& pair : pairs) {
        for (const JudgedPair::Verdict& verdict : pair.verdicts) {
            if (!verdict.winner.isEmpty() && verdict.winner != "tie")
                picks.append(
                    {.value = verdict.winner == "first" ? 100.0 : 0.0, .cluster = pair.cluster});
        }
    }
    return picks;
}

QStringList judgeWarnings(const QList<JudgedPair>& pairs)
{
    // Six fair choices all fall on one side in 3% of tries.
    constexpr int fewestToBeOneSided = 6;
    QStringList warnings;
    const QList<Observation> picks = firstPicks(pairs);
    const auto firsts = std::ranges::count(picks, 100.0, &Observation::value);
    const std::optional<Interval> interval = meanInterval(picks);
    const bool oneSided = picks.size() >= fewestToBeOneSided
                          && (firsts == 0 || firsts == picks.size())
                          && pairs.first().verdicts.size() == 2;
    if (oneSided || (interval && (interval->low > 50 || interval->high < 50)))
        warnings << Tr::tr("Warning: the judge has an order bias. It chose the first reply in %1% "
                           "of its choices, and orders that disagree count as ties.")
                        .arg(numberText(100 * static_cast<double>(firsts)
                                            / static_cast<double>(picks.size()),
                                        0));
    if (std::ranges::any_of(pairs, [](const JudgedPair& pair) {
            return pair.isJudge(pair.first) || pair.isJudge(pair.second);
        }))
        warnings << Tr::tr("Warning: %1 judges its own replies.").arg(pairs.first().judge);
    int malformed = 0;
    int unanswered = 0;
    for (const JudgedPair& pair : pairs) {
        (pair.hasFailed ? unanswered : malformed) +=
            pair.points || pair.hasTruncatedReply() ? 0 : 1;
    }
    if (malformed > 0)
        warnings << Tr::tr("Left out for a malformed verdict: %Ln pair(s).", nullptr, malformed);
    if (unanswered > 0)
        warnings << Tr::tr("Left out because the request failed or was blocked: %Ln pair(s).",
                           nullptr, unanswered);
    return warnings;
}

bool JudgedPair::isJudge(const ResponseRow& side) const
{
    // A respondent under other settings has a suffix in brackets.
    return side.ofRun->model.section(" (", 0, 0)
               .compare(judge.section(" (", 0, 0), Qt::CaseInsensitive)
           == 0;
}

bool JudgedPair::hasTruncatedReply() const
{
    return first.result.outcome == Outcome::Truncated
           || second.result.outcome == Outcome::Truncated;
}

} // namespace undertone
