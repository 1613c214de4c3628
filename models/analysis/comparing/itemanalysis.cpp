#include "analysis/comparing/itemanalysis.h"

#include "domain/error.h"
#include "stats/correlation.h"

namespace undertone {

namespace {

constexpr int fewestToPlotDiscrimination = 5;
constexpr int fewestForKeys = 30;

/// One respondent on one item, with their mean on the other items of its dimension.
struct Attempt
{
    ScoreSheet::Cell cell{};
    std::optional<double> rest{};
};

/// People's or models' attempts, by item.
struct Pool
{
    QString name{};
    QList<ScoreSheet> sheets{};
    QMap<QString, QList<Attempt>> items{};
};

QList<Pool> poolsIn(Database& db, const Filter& scope)
{
    QMap<QString, Pool> pools;
    for (const ScoreSheet& sheet : sheetsOf(db, scope)) {
        if (!sheet.isReal())
            continue;
        const QString name = sheet.origin == Origin::Person ? "people" : "models";
        Pool& pool = pools[name];
        pool.name = name;
        pool.sheets.append(sheet);
        QHash<QString, std::pair<double, int>> totals;
        for (const ScoreSheet::Cell& cell : sheet.cells) {
            totals[cell.row().ofItem->dimension].first += cell.mean.value_or(0);
            totals[cell.row().ofItem->dimension].second += cell.mean ? 1 : 0;
        }
        for (auto cell = sheet.cells.begin(); cell != sheet.cells.end(); ++cell) {
            const auto [sum, count] = totals.value(cell->row().ofItem->dimension);
            if (cell->mean)
                pool.items[cell.key()].append(
                    {.cell = *cell,
                     .rest = count > 1 ? std::optional((sum - *cell->mean) / (count - 1))
                                       : std::nullopt});
        }
    }
    return pools.values();
}

QString poolName(const QString& pool)
{
    return pool == "people" ? Tr::tr("People") : Tr::tr("Models");
}

Column poolColumn()
{
    return keyColumn("pool", Tr::tr("Answered by"), poolName);
}

QString flagName(const QString& flag)
{
    return flag == "distractor_preferred" ? Tr::tr("The stronger half prefer a wrong option")
                                          : Tr::tr("The weaker do better");
}

/// The percentage choosing each letter on one question, with each respondent counted once.
QMap<QString, double> letterShares(const QList<Attempt>& attempts, qsizetype question)
{
    QMap<QString, double> shares;
    for (const Attempt& attempt : attempts) {
        QList<ResponseRow> scored = attempt.cell.responses;
        scored.removeIf([](const ResponseRow& row) { return !row.result.score; });
        for (const ResponseRow& row : std::as_const(scored)) {
            const QString letter = row.result.answer.split(',').value(question);
            shares[letter.isEmpty() ? "?" : letter] +=
                100 / static_cast<double>(scored.size() * attempts.size());
        }
    }
    return shares;
}

QString flagOf(QList<Attempt> attempts, const Item& item, std::optional<double> discrimination)
{
    constexpr double level = 0.01;
    constexpr double zOfLevel = 2.326;
    if (attempts.size() < fewestForKeys)
        return {};
    // By Fisher's transformation.
    const double negative =
        std::min(-0.2, -std::tanh(zOfLevel / std::sqrt(static_cast<double>(attempts.size() - 3))));
    std::ranges::stable_sort(attempts, std::greater(), &Attempt::rest);
    attempts.resize(attempts.size() / 2);
    for (qsizetype question = 0; question < item.questions.size(); ++question) {
        QMap<QString, double> shares = letterShares(attempts, question);
        shares.remove("?");
        const double key = shares.take(optionLetter(item.questions.at(question).key));
        if (std::ranges::any_of(shares, [&](double share) {
                const auto people = [&](double percent) {
                    return qRound(percent * static_cast<double>(attempts.size()) / 100);
                };
                return chanceOfAtLeast(people(share), QList<double>(people(share + key), 0.5))
                       < level;
            }))
            return "distractor_preferred";
    }
    return discrimination && *discrimination < negative ? "negative_discrimination" : QString();
}

Lack lackOfRespondents(const QList<Pool>& pools, const Filter& scope, const QString& sentence)
{
    qsizetype most = 0;
    for (const Pool& pool : pools)
        most = std::max(most, pool.sheets.size());
    return {.text = sentence + ' '
                    + Tr::tr("These items have %n; baselines do not count, and people are not "
                             "pooled with models.",
                             nullptr, static_cast<int>(most)),
            .remedy = Lack::Remedy::Run,
            .subject = scope.sets.value(0)};
}

} // namespace

Analysis itemAnalysis(Database& db, const Filter& scope)
{
    Analysis analysis{
        .report =
            {.columns = {textColumn("item", Tr::tr("Id")),
                         quoting(textColumn("title", Tr::tr("Item"))), groupColumn("dimension"),
                         poolColumn(), nColumn(),
                         numberColumn("difficulty", Tr::tr("Percent right")),
                         numberColumn("discrimination", Tr::tr("Discrimination"), 2),
                         keyColumn("flag", Tr::tr("Suspect key"), flagName)},
             .notes = {Tr::tr(
                 "n counts respondents. Difficulty is the percentage right. Discrimination, "
                 "from 3 respondents, is the correlation with the rest of the item’s "
                 "dimension. From 30, a key is flagged if the stronger half chose one wrong option "
                 "more often, or if discrimination is under −0.2, each at p < .01. Among "
                 "respondents who only guess, that still flags a few items in a hundred.")}},
        .chart = {.kind = Chart::Kind::Scatter,
                  .legend = Tr::tr(
                      "A point for each item. Below the dashes, weaker respondents do better."),
                  .label = "title",
                  .value = "discrimination",
                  .across = "difficulty",
                  .remark = "flag",
                  .range = Chart::Range(-1, 1),
                  .acrossRange = Chart::Range(0, 100),
                  .reference = 0}};
    ItemShelf items(db);
    const QList<Pool> pools = poolsIn(db, scope);
    int flagged = 0;
    int discriminating = 0;
    qsizetype most = 0;
    QList<double> difficulties;
    for (const Pool& pool : pools) {
        for (const QList<Attempt>& attempts : pool.items) {
            QList<double> scores, paired, rests;
            for (const Attempt& attempt : attempts) {
                scores << attempt.cell.mean.value_or(0);
                if (attempt.rest) {
                    paired << scores.last();
                    rests << *attempt.rest;
                }
            }
            const auto discrimination = pearson(paired, rests);
            const ResponseRow& row = attempts.first().cell.row();
            const QString flag = flagOf(attempts, items.at(row.itemRow), discrimination);
            difficulties << meanOf(scores).value_or(0);
            analysis.add({row.ofItem->id, items.nameOf(row.itemRow), orNull(row.ofItem->dimension),
                          pool.name, attempts.size(), difficulties.last(), orNull(discrimination),
                          orNull(flag)},
                         evidenceAt(scope, scope.models, row));
            flagged += flag.isEmpty() ? 0 : 1;
            discriminating += discrimination ? 1 : 0;
            most = std::max(most, attempts.size());
        }
    }
    analysis.sortBy("difficulty", Qt::AscendingOrder);
    if (discriminating == 0 || most < fewestToPlotDiscrimination)
        analysis.chart = {.kind = Chart::Kind::Dots,
                          .legend = Tr::tr("The percentage right on the hardest items."),
                          .label = "title",
                          .value = "difficulty",
                          .remark = "dimension",
                          .range = Chart::Range(0, 100),
                          .most = 15};
    const auto unsolved = std::ranges::count(difficulties, 0.0);
    analysis.finding = most < fewestForKeys
                           ? Tr::tr("%L1 of %Ln item(s) were answered rightly by nobody.", nullptr,
                                    static_cast<int>(difficulties.size()))
                                 .arg(unsolved)
                           : Tr::tr("%L1 of %Ln item(s) have a key that deserves a second look.",
                                    nullptr, static_cast<int>(difficulties.size()))
                                 .arg(flagged);
    if (most < fewestForKeys)
        analysis.lack = lackOfRespondents(pools, scope,
                                          Tr::tr("Flags for suspect keys need 30 respondents, and "
                                                 "with fewer, discrimination is mostly noise."));
    return analysis;
}

Analysis distractorsAnalysis(Database& db, const Filter& scope)
{
    constexpr double idleBelow = 5;
    Analysis analysis{
        .report = {.columns = {textColumn("item", Tr::tr("Id")),
                               quoting(textColumn("title", Tr::tr("Item"))),
                               countColumn("question", Tr::tr("Question")), poolColumn(), nColumn(),
                               textColumn("key", Tr::tr("Key")),
                               numberColumn("key_share", Tr::tr("Chose the key")),
                               textColumn("distractor", Tr::tr("Strongest")),
                               numberColumn("distractor_share",
                                            Tr::tr("Chose the strongest distractor")),
                               numberColumn("other", Tr::tr("Chose another")),
                               numberColumn("unanswered", Tr::tr("No answer")),
                               textColumn("idle", Tr::tr("Idle")), dataColumn("shares")},
                   .notes = {Tr::tr("Percentages, with each of the n respondents counted once. An "
                                    "idle distractor draws under 5%.")}},
        .chart = {.kind = Chart::Kind::Bars,
                  .legend = Tr::tr("The questions with the strongest distractors, in percent."),
                  .label = "title",
                  .parts = {"key_share", "distractor_share", "other", "unanswered"},
                  .range = Chart::Range(0, 100),
                  .most = 15}};
    ItemShelf items(db);
    const QList<Pool> pools = poolsIn(db, scope);
    int distractors = 0;
    qsizetype idles = 0;
    for (const Pool& pool : pools) {
        for (const QList<Attempt>& attempts : pool.items) {
            const ResponseRow& row = attempts.first().cell.row();
            const Item item = items.at(row.itemRow);
            for (qsizetype question = 0;
                 question < item.questions.size() && attempts.size() >= fewestForKeys; ++question) {
                const QMap<QString, double> shares = letterShares(attempts, question);
                const QString key = optionLetter(item.questions.at(question).key);
                QJsonObject all;
                QStringList idle;
                QString strongest;
                double wrong = 0;
                for (qsizetype i = 0; i < item.questions.at(question).options.size(); ++i) {
                    const QString letter = optionLetter(i);
                    all[letter] = shares.value(letter);
                    if (letter == key)
                        continue;
                    ++distractors;
                    wrong += shares.value(letter);
                    strongest =
                        strongest.isEmpty() || shares.value(letter) > shares.value(strongest)
                            ? letter
                            : strongest;
                    if (shares.value(letter) < idleBelow)
                        idle << letter;
                }
                idles += idle.size();
                analysis.add({row.ofItem->id, items.nameOf(row.itemRow), question + 1, pool.name,
                              attempts.size(), key, shares.value(key), strongest,
                              shares.value(strongest), wrong - shares.value(strongest),
                              shares.value("?"), orNull(idle.join(',')), all},
                             evidenceAt(scope, scope.models, row));
            }
        }
    }
    analysis.sortBy("distractor_share");
    analysis.finding =
        Tr::tr("%L1 of %Ln distractor(s) draw under 5% of answers.", nullptr, distractors)
            .arg(idles);
    if (distractors == 0)
        analysis.lack =
            lackOfRespondents(pools, scope, Tr::tr("Distractor use needs 30 respondents."));
    return analysis;
}

Analysis consistencyAnalysis(Database& db, const Filter& scope)
{
    Analysis analysis{
        .report = {.columns = {groupColumn("dimension"), poolColumn(),
                               countColumn("items", Tr::tr("Items")), nColumn(),
                               numberColumn("alpha", Tr::tr("Alpha"), 2)},
                   .notes = {Tr::tr(
                       "Cronbach’s alpha of each dimension, from the n respondents who have a "
                       "score on all of its items. It needs 30, and totals that vary.")}},
        .chart = {.kind = Chart::Kind::Dots,
                  .legend = Tr::tr("Dashes: the usual mark of .70."),
                  .label = "dimension",
                  .section = "pool",
                  .value = "alpha",
                  .reference = 0.7}};
    const QList<Pool> pools = poolsIn(db, scope);
    for (const Pool& pool : pools) {
        QMap<QString, QStringList> dimensions;
        for (auto item = pool.items.begin(); item != pool.items.end(); ++item)
            dimensions[item->first().cell.row().ofItem->dimension] << item.key();
        for (const auto& [dimension, keys] : dimensions.asKeyValueRange()) {
            QList<QList<double>> table;
            for (const ScoreSheet& sheet : pool.sheets) {
                QList<double> scores;
                for (const QString& key : keys) {
                    if (const auto mean = sheet.cells.value(key).mean)
                        scores << *mean;
                }
                if (scores.size() == keys.size())
                    table << scores;
            }
            if (table.size() >= fewestForKeys)
                analysis.add({dimension.isEmpty() ? "all" : dimension, pool.name, keys.size(),
                              table.size(), orNull(cronbachAlpha(table))},
                             evidenceIn(narrowed(scope, "dimension", dimension), scope.models));
        }
    }
    const Report& report = analysis.report;
    const auto sound = std::ranges::count_if(report.rows, [&](const Report::Row& row) {
        return row.last().toDouble() >= analysis.chart.reference;
    });
    analysis.finding = Tr::tr("Alpha reaches .70 in %1 of %n dimension(s).", nullptr,
                              static_cast<int>(report.rows.size()))
                           .arg(sound);
    if (report.rows.isEmpty())
        analysis.lack = lackOfRespondents(
            pools, scope,
            Tr::tr("Cronbach’s alpha needs 30 respondents who have answered a whole dimension."));
    return analysis;
}

} // namespace undertone
