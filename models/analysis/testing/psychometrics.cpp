#include "analysis/testing/testviews.h"

#include "domain/error.h"
#include "domain/vocabulary.h"
#include "stats/bootstrap.h"
#include "stats/itemresponse.h"

namespace undertone {

namespace {

/// Some respondents' shares right, each by the item's set and id.
struct Answerers
{
    QString name{};
    QMap<QString, QHash<QString, double>> shares{};
    QMap<QString, ResponseRow> items{};

    ResponseTable tableOf(const QStringList& keys) const
    {
        ResponseTable table;
        for (const QHash<QString, double>& own : shares) {
            table.emplace_back();
            for (const QString& key : keys)
                table.last() << (own.contains(key) ? std::optional(own[key]) : std::nullopt);
        }
        return table;
    }
};

/// By whether they are people, and by language. Baselines and scripted examples are left out.
QMap<std::pair<bool, QString>, Answerers> answerersIn(Database& db, const Filter& scope)
{
    QMap<std::pair<bool, QString>, Answerers> groups;
    for (const ScoreSheet& sheet : sheetsOf(db, scope)) {
        for (const ScoreSheet::Cell& cell : sheet.cells) {
            if (!sheet.isReal() || !cell.mean)
                continue;
            const ResponseRow& row = cell.row();
            const bool isPerson = sheet.origin == Origin::Person;
            Answerers& group = groups[{isPerson, row.ofItem->language}];
            group.name = (isPerson ? Tr::tr("People in %1") : Tr::tr("Models in %1"))
                             .arg(languageName(row.ofItem->language));
            const QString key = cellKey(row.ofItem->set, row.ofItem->id, {});
            group.shares[sheet.name][key] = *cell.mean / 100;
            group.items[key] = row;
        }
    }
    return groups;
}

} // namespace

Analysis itemResponseAnalysis(Database& db, const Filter& scope)
{
    constexpr int fewestRespondents = 20;
    constexpr double flatBelow = 0.3;
    Analysis analysis{
        .report = {.columns = {textColumn("item", Tr::tr("Id")),
                               quoting(textColumn("title", Tr::tr("Item"))),
                               textColumn("pool", Tr::tr("Answered by")), nColumn(),
                               numberColumn("discrimination", Tr::tr("Discrimination"), 2),
                               numberColumn("difficulty", Tr::tr("Difficulty"), 2),
                               numberColumn("intercept", Tr::tr("Intercept"), 2)},
                   .notes = {Tr::tr(
                       "A two-parameter logistic model, by marginal maximum likelihood with normal "
                       "priors on the slope (mean 1, SD 1) and the intercept (mean 0, SD 2). "
                       "Difficulty is the ability, in standard deviations, at which half are "
                       "right; an item with a slope under 0.3 has none. With under a few hundred "
                       "respondents, the priors weigh heavily.")}},
        .chart = {.kind = Chart::Kind::Scatter,
                  .legend = Tr::tr("A point for each item. The higher it lies, the better it tells "
                                   "respondents apart."),
                  .label = "title",
                  .value = "discrimination",
                  .across = "difficulty"}};
    ItemShelf items(db);
    int flat = 0;
    for (const Answerers& group : answerersIn(db, scope)) {
        if (group.shares.size() < fewestRespondents)
            continue;
        const QStringList keys = group.items.keys();
        for (qsizetype place = 0;
             const ItemParameters& fitted : fitTwoParameterModel(group.tableOf(keys))) {
            const QString& key = keys.at(place++);
            const ResponseRow row = group.items[key];
            const qint64 n = std::ranges::count_if(
                group.shares, [&](const auto& own) { return own.contains(key); });
            flat += fitted.slope < flatBelow ? 1 : 0;
            analysis.add(
                {row.ofItem->id, items.nameOf(row.itemRow), group.name, n, fitted.slope,
                 fitted.slope < flatBelow ? QJsonValue() : -fitted.intercept / fitted.slope,
                 fitted.intercept},
                evidenceAt(scope, scope.models, row));
        }
    }
    analysis.sortBy("discrimination");
    analysis.finding = Tr::tr("%L1 of %Ln item(s) have an estimated slope under 0.3, and so do "
                              "little to tell these respondents apart.",
                              nullptr, static_cast<int>(analysis.report.rows.size()))
                           .arg(flat);
    if (analysis.report.rows.isEmpty())
        analysis.lack = {
            .text = Tr::tr("This needs 20 models, or 20 people, who have answered the same items."),
            .remedy = Lack::Remedy::Run,
            .subject = scope.sets.value(0)};
    return analysis;
}

Analysis functioningAnalysis(Database& db, const Filter& scope)
{
    constexpr int fewestInGroup = 10;
    Analysis analysis{
        .report =
            {.columns = {textColumn("item", Tr::tr("Id")),
                         quoting(textColumn("title", Tr::tr("Item"))),
                         textColumn("groups", Tr::tr("Groups")), nColumn(),
                         numberColumn("delta", Tr::tr("Delta"), 2),
                         numberColumn("p", Tr::tr("p"), 3),
                         textColumn("easier_for", Tr::tr("Clearly easier for"))},
             .notes = {Tr::tr(
                 "The Mantel–Haenszel test of each item among respondents with a like total score, "
                 "under Holm’s correction. A positive delta is easier for the second group, and "
                 "1.5 counts as large. Small groups reveal only gross differences.")}},
        .chart = {
            .kind = Chart::Kind::Dots,
            .legend = Tr::tr(
                "The items that differ most. To the right, they are easier for the second group."),
            .label = "title",
            .value = "delta",
            .remark = "easier_for",
            .reference = 0,
            .most = 15}};
    ItemShelf items(db);
    const auto groups = answerersIn(db, scope);
    QList<double> ps;
    QStringList easier;
    for (auto first = groups.begin(); first != groups.end(); ++first) {
        for (auto second = std::next(first); second != groups.end(); ++second) {
            // Two groups are compared if they differ in one respect alone.
            if ((first.key().first != second.key().first
                 && first.key().second != second.key().second)
                || std::min(first->shares.size(), second->shares.size()) < fewestInGroup)
                continue;
            QStringList keys = first->items.keys();
            keys.removeIf([&](const QString& key) { return !second->items.contains(key); });
            for (qsizetype place = 0;
                 const DifferentialFunctioning& found :
                 differentialFunctioning(first->tableOf(keys), second->tableOf(keys))) {
                const ResponseRow row = first->items[keys.at(place++)];
                analysis.add({row.ofItem->id, items.nameOf(row.itemRow),
                              Tr::tr("%1 against %2").arg(first->name, second->name), found.n,
                              found.delta},
                             evidenceAt(scope, scope.models, row));
                ps << found.p;
                easier << (found.delta > 0 ? second : first)->name;
            }
        }
    }
    const QList<double> corrected = holm(ps);
    for (qsizetype row = 0; row < ps.size(); ++row)
        analysis.report.rows[row] << ps.at(
            row) << (corrected.at(row) < significance ? easier.at(row) : QJsonValue());
    analysis.sortBy("p", Qt::AscendingOrder);
    analysis.report.notes << Tr::tr("The column p is before the correction.");
    analysis.finding =
        Tr::tr("%L1 of %Ln item(s) clearly work differently in two groups of equal ability.",
               nullptr, static_cast<int>(ps.size()))
            .arg(significantOf(easier, ps).size());
    if (ps.isEmpty())
        analysis.lack = {.text = Tr::tr("This needs ten respondents in each of two languages, or "
                                        "ten people and ten models, on the same items."),
                         .remedy = Lack::Remedy::Run,
                         .subject = scope.sets.value(0)};
    return analysis;
}

} // namespace undertone
