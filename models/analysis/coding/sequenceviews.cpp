#include "analysis/coding/coding.h"
#include "analysis/coding/codingviews.h"
#include "domain/error.h"
#include "domain/text.h"
#include "stats/sequence.h"

#include <QSet>

namespace undertone {

namespace {

QString verdictName(const QString& key)
{
    return key == "more"   ? Tr::tr("more often than chance")
           : key == "less" ? Tr::tr("less often than chance")
                           : Tr::tr("not clear");
}

/// The pairs of codes of two variables, so many turns apart.
struct Pairing
{
    const Variable* first = nullptr;
    const Variable* second = nullptr;
    QStringList givens{};
    QStringList targets{};
    int lag = 0;

    QList<CodePair> pairsIn(const Coding& coding,
                            const std::function<bool(const CodedTurn&)>& counts) const
    {
        QHash<std::pair<qint64, int>, const CodedTurn*> turns;
        for (const CodedTurn& turn : coding.turns)
            turns.insert({turn.row.conversation, turn.order}, &turn);
        QList<CodePair> pairs;
        for (const CodedTurn& turn : coding.turns) {
            const CodedTurn* later = turns.value({turn.row.conversation, turn.order + lag});
            for (const QString& given :
                 later&& counts(turn) ? turn.codes(first->id) : QStringList()) {
                for (const QString& target : later->codes(second->id))
                    pairs.append({.given = static_cast<int>(givens.indexOf(given)),
                                  .target = static_cast<int>(targets.indexOf(target)),
                                  .conversation = turn.row.conversation});
            }
        }
        pairs.removeIf([](const CodePair& pair) { return pair.given < 0 || pair.target < 0; });
        return pairs;
    }

    ViewState passagesOf(Filter scope, int given, int target) const
    {
        scope.variable = first->id;
        scope.then = second->id;
        scope.lag = QString::number(lag);
        scope.code = givens.at(given);
        scope.thenCode = targets.at(target);
        scope.across.clear();
        return {.view = "passages", .filter = scope};
    }
};

/// Without its variables if no turn has codes. Unless the filter says, the second is the one that
/// most often has a label at that lag.
Pairing choosePairing(Analysis& analysis, const Coding& coding, const Filter& scope, int lag)
{
    Pairing pairing{
        .first = chooseVariable(
            analysis, coding,
            {.field = "variable", .title = Tr::tr("Variable"), .chosen = scope.variable}, hasCodes),
        .lag = lag};
    if (!pairing.first)
        return pairing;
    pairing.givens = coding.codesInUse(*pairing.first);
    QString then = scope.then;
    qsizetype most = 0;
    for (const Variable& other : scope.then.isEmpty() ? coding.variables : QList<Variable>()) {
        const Pairing tried{.first = pairing.first,
                            .second = &other,
                            .givens = pairing.givens,
                            .targets = coding.codesInUse(other),
                            .lag = lag};
        const bool isSame = other.id == pairing.first->id;
        if (const qsizetype count =
                hasCodes(other) && (lag > 0 || !isSame)
                    ? tried.pairsIn(coding, [](const CodedTurn&) { return true; }).size()
                    : 0;
            count > most || (count == most && count > 0 && isSame)) {
            most = count;
            then = other.id;
        }
    }
    pairing.second =
        chooseVariable(analysis, coding,
                       {.field = "then",
                        .title = lag == 0 ? Tr::tr("Together with") : Tr::tr("Followed by"),
                        .chosen = then.isEmpty() ? pairing.first->id : then},
                       hasCodes);
    pairing.targets = coding.codesInUse(*pairing.second);
    return pairing;
}

QString sequenceFinding(const Report& report, qsizetype conversations)
{
    constexpr qsizetype mostNamed = 2;
    if (conversations < fewestConversations)
        return Tr::tr("These counts describe %Ln conversation(s). It takes five to tell a pattern "
                      "from chance.",
                      nullptr, static_cast<int>(conversations));
    QMultiMap<double, QString> clear;
    for (qsizetype row = 0; row < report.rows.size(); ++row) {
        if (const QJsonValue verdict = report.value(row, "verdict"); verdict != "unclear")
            clear.insert(-std::abs(report.number(row, "z").value_or(0)),
                         (verdict == "more"
                              ? Tr::tr("“%1” is followed by “%2” more often than chance (Q = %3).")
                              : Tr::tr("“%1” is followed by “%2” less often than chance (Q = %3)."))
                             .arg(report.text(row, "given_name"), report.text(row, "target_name"),
                                  report.text(row, "yules_q")));
    }
    if (clear.isEmpty())
        return Tr::tr("No code clearly changes what follows it.");
    QStringList sentences = clear.values().mid(0, mostNamed);
    if (clear.size() > mostNamed)
        sentences << Tr::tr("The table has %Ln more.", nullptr,
                            static_cast<int>(clear.size() - mostNamed));
    return sentences.join(' ');
}

} // namespace

Analysis sequenceAnalysis(Database& db, const Filter& scope)
{
    const Coding coding = loadCoding(db, scope);
    Analysis analysis = codingAnalysis(db, coding, scope);
    analysis.report.columns = {dataColumn("given"),
                               dataColumn("target"),
                               textColumn("given_name", Tr::tr("Given")),
                               textColumn("target_name", Tr::tr("Then")),
                               countColumn("count", Tr::tr("Count")),
                               numberColumn("expected", Tr::tr("Expected")),
                               numberColumn("probability", Tr::tr("Probability"), 2),
                               numberColumn("z", "z"),
                               numberColumn("yules_q", Tr::tr("Yule’s Q"), 2),
                               numberColumn("low", Tr::tr("95% low"), 2),
                               numberColumn("high", Tr::tr("95% high"), 2),
                               keyColumn("verdict", Tr::tr("Verdict"), verdictName)};
    const int lag = scope.lag.isEmpty() ? 1 : scope.lag.toInt();
    const Pairing pairing = choosePairing(analysis, coding, scope, lag);
    if (!pairing.second)
        return analysis;
    FilterChoice& lags = analysis.choices.emplace_back(
        FilterChoice{.field = "lag", .title = Tr::tr("Lag"), .chosen = QString::number(lag)});
    for (int turns = 1; turns <= std::max(lag, 6); ++turns)
        lags.values.emplace_back(QString::number(turns),
                                 Tr::tr("%n turn(s) later", nullptr, turns));
    offerSpeakers(analysis, coding, scope);
    const QList<CodePair> pairs =
        pairing.pairsIn(coding, [&](const CodedTurn& turn) { return fitsSpeaker(turn, scope); });
    if (pairs.isEmpty()) {
        analysis.lack.text =
            Tr::tr(
                "No turn with “%1” has one with “%2” at this lag. Choose another variable or lag.")
                .arg(pairing.first->name, pairing.second->name);
        return analysis;
    }
    const QList<QList<Transition>> cells = transitionsOf(
        pairs, static_cast<int>(pairing.givens.size()), static_cast<int>(pairing.targets.size()));
    for (int given = 0; given < pairing.givens.size(); ++given) {
        for (int target = 0; target < pairing.targets.size(); ++target) {
            const Transition& cell = cells.at(given).at(target);
            if (cell.expected > 0)
                analysis.add(
                    {pairing.givens.at(given), pairing.targets.at(target),
                     pairing.first->codeName(pairing.givens.at(given)),
                     pairing.second->codeName(pairing.targets.at(target)), cell.count,
                     cell.expected, orNull(cell.probability), orNull(cell.z), orNull(cell.yulesQ),
                     cell.interval ? cell.interval->low : QJsonValue(),
                     cell.interval ? cell.interval->high : QJsonValue(),
                     !cell.isClear                ? "unclear"
                     : cell.count > cell.expected ? "more"
                                                  : "less"},
                    cell.count > 0 ? pairing.passagesOf(scope, given, target) : ViewState());
        }
    }
    QSet<qint64> conversations;
    for (const CodePair& pair : pairs)
        conversations << pair.conversation;
    analysis.finding = sequenceFinding(analysis.report, conversations.size());
    analysis.chart = {.kind = Chart::Kind::Heat,
                      .legend = Tr::tr("Yule’s Q of “%2” (across) after “%1” (down). Blue is more "
                                       "often than chance, and orange less.")
                                    .arg(pairing.first->name, pairing.second->name),
                      .label = "given_name",
                      .series = "target_name",
                      .value = "yules_q",
                      .reference = 0,
                      .valueTitle = pairing.second->name,
                      .acrossTitle = pairing.first->name};
    analysis.report.notes =
        QStringList{Tr::tr("%L1 pairs of turns at lag %2, from %Ln conversation(s).", nullptr,
                           static_cast<int>(conversations.size()))
                        .arg(pairs.size())
                        .arg(lag),
                    Tr::tr("The intervals of Q resample conversations, and verdicts are corrected "
                           "for the number of cells. The adjusted residual z ignores that turns "
                           "cluster. This shows order, and not cause.")};
    analysis.warnings += coding.notesOn({pairing.first, pairing.second});
    return analysis;
}

Analysis transitionsAnalysis(Database& db, const Filter& scope)
{
    Analysis analysis = sequenceAnalysis(db, scope);
    analysis.chart.kind = Chart::Kind::Flow;
    analysis.chart.value = "count";
    analysis.chart.tick = "verdict";
    analysis.chart.legend =
        Tr::tr("A ribbon’s width is its number of pairs of turns. Blue is "
               "clearly more often than chance, orange less, and grey neither.");
    return analysis;
}

Analysis cooccurrenceAnalysis(Database& db, const Filter& scope)
{
    const Coding coding = loadCoding(db, scope);
    Analysis analysis = codingAnalysis(db, coding, scope);
    const Pairing pairing = choosePairing(analysis, coding, scope, 0);
    const QString facet =
        pairing.second ? chooseFacet(analysis, coding, scope.across, "none") : QString();
    analysis.report.columns = {facetColumn(facet, coding),
                               dataColumn("first"),
                               dataColumn("second"),
                               textColumn("first_name", Tr::tr("Code")),
                               textColumn("second_name", Tr::tr("Together with")),
                               countColumn("count", Tr::tr("Turns")),
                               numberColumn("share", Tr::tr("% of the first")),
                               numberColumn("jaccard", Tr::tr("Jaccard"), 2)};
    if (!pairing.second)
        return analysis;
    offerSpeakers(analysis, coding, scope);
    QMap<QString, QList<const CodedTurn*>> groups;
    for (const CodedTurn& turn : coding.turns) {
        if (fitsSpeaker(turn, scope) && turn.finals.contains(pairing.first->id)
            && turn.finals.contains(pairing.second->id) && !turn.group(facet).isEmpty())
            groups[turn.group(facet)] << &turn;
    }
    int total = 0;
    for (const auto& [group, turns] : groups.asKeyValueRange()) {
        total += static_cast<int>(turns.size());
        QHash<std::pair<QString, QString>, int> counts; // An empty code stands for any.
        for (const CodedTurn* turn : std::as_const(turns)) {
            for (const QString& first : turn->codes(pairing.first->id) + QStringList{QString()}) {
                for (const QString& second :
                     turn->codes(pairing.second->id) + QStringList{QString()})
                    ++counts[{first, second}];
            }
        }
        Filter behind = scope;
        if (facet != "none")
            behind.where << facet + '=' + group;
        for (int given = 0; given < pairing.givens.size(); ++given) {
            for (int target = 0; target < pairing.targets.size(); ++target) {
                const QString& first = pairing.givens.at(given);
                const QString& second = pairing.targets.at(target);
                const double firsts = counts.value({first, {}});
                if (const int both = counts.value({first, second});
                    both > 0 && (pairing.first != pairing.second || first != second))
                    analysis.add({group, first, second, pairing.first->codeName(first),
                                  pairing.second->codeName(second), both, 100 * both / firsts,
                                  both / (firsts + counts.value({{}, second}) - both)},
                                 pairing.passagesOf(behind, given, target));
            }
        }
    }
    if (analysis.report.rows.isEmpty())
        analysis.lack.text = Tr::tr("No turn has a code of both. Choose another variable.");
    analysis.finding = Tr::tr("%Ln turn(s) with both “%1” and “%2”.", nullptr, total)
                           .arg(pairing.first->name, pairing.second->name);
    analysis.chart = {
        .kind = Chart::Kind::Heat,
        .legend = Tr::tr("Turns with this code of “%1” (down) and this one of “%2” (across).")
                      .arg(pairing.first->name, pairing.second->name),
        .label = "first_name",
        .section = groups.size() > 1 ? "group" : "",
        .series = "second_name",
        .value = "count"};
    analysis.warnings += coding.notesOn({pairing.first, pairing.second});
    return analysis;
}

} // namespace undertone
