#include "analysis/coding/coding.h"
#include "analysis/coding/codingviews.h"
#include "domain/error.h"
#include "domain/labelling/curve.h"
#include "domain/labelling/reading.h"
#include "domain/text.h"
#include "stats/bootstrap.h"
#include "stats/sequence.h"
#include "stats/standouts.h"
#include "store/conversationsearch.h"

#include <QSet>

namespace undertone {

namespace {

using TurnsByGroup = QList<std::pair<QString, QList<const CodedTurn*>>>;

/// The turns that have a label of the variable, the largest group first.
TurnsByGroup groupedTurns(const Coding& coding, const Filter& scope, const Variable& variable,
                          const QString& facet)
{
    QMap<QString, QList<const CodedTurn*>> groups;
    for (const CodedTurn& turn : coding.turns) {
        if (const QString group = turn.group(facet);
            turn.given.contains(variable.id) && fitsSpeaker(turn, scope) && !group.isEmpty())
            groups[group] << &turn;
    }
    TurnsByGroup ordered(groups.keyValueBegin(), groups.keyValueEnd());
    std::ranges::stable_sort(ordered, std::greater(),
                             [](const auto& group) { return group.second.size(); });
    return ordered;
}

QList<Column> boundColumns(int decimals)
{
    return {numberColumn("low", Tr::tr("95% low"), decimals),
            numberColumn("high", Tr::tr("95% high"), decimals)};
}

/// Of the mean, if the observations come from enough conversations.
std::optional<Interval> intervalOverConversations(const QList<Observation>& observations,
                                                  const Scale& scale)
{
    QSet<qint64> conversations;
    for (const Observation& one : observations)
        conversations << one.cluster;
    return conversations.size() < fewestConversations ? std::nullopt
                                                      : meanInterval(observations, scale);
}

Report::Row meanWithBounds(const QList<Observation>& observations, const Scale& scale)
{
    QList<double> values;
    std::ranges::transform(observations, std::back_inserter(values), &Observation::value);
    const std::optional<Interval> interval = intervalOverConversations(observations, scale);
    return {orNull(meanOf(values)), interval ? interval->low : QJsonValue(),
            interval ? interval->high : QJsonValue()};
}

Filter withinGroup(Filter scope, const Variable& variable, const QString& facet,
                   const QString& group)
{
    scope.variable = variable.id;
    scope.across.clear();
    scope.then.clear();
    if (facet == "speaker")
        scope.speaker = group;
    else if (facet != "none")
        scope.where << facet + '=' + group;
    return scope;
}

/// Draws only so many of the largest groups, and says so.
void drawFirstGroups(Analysis& analysis, const TurnsByGroup& groups, qsizetype most)
{
    if (groups.size() <= most)
        return;
    while (analysis.chart.most < analysis.report.rows.size()
           && analysis.report.value(analysis.chart.most, "group") != groups.at(most).first)
        ++analysis.chart.most;
    analysis.chart.legend +=
        ' ' + Tr::tr("These are the %1 largest of %2 groups.").arg(most).arg(groups.size());
}

} // namespace

Analysis codeCountsAnalysis(Database& db, const Filter& scope)
{
    const Coding coding = loadCoding(db, scope);
    Analysis analysis = codingAnalysis(db, coding, scope);
    const Variable* variable = chooseVariable(
        analysis, coding,
        {.field = "variable", .title = Tr::tr("Variable"), .chosen = scope.variable}, hasCodes);
    const QString facet =
        variable ? chooseFacet(analysis, coding, scope.across, "speaker") : QString();
    analysis.report.columns =
        QList{facetColumn(facet, coding),         dataColumn("code"),
              textColumn("name", Tr::tr("Code")), countColumn("count", Tr::tr("Turns")),
              countColumn("n", Tr::tr("Of")),     numberColumn("share", "%")}
        + boundColumns(1);
    if (!variable)
        return analysis;
    offerSpeakers(analysis, coding, scope);
    const TurnsByGroup groups = groupedTurns(coding, scope, *variable, facet);
    const QStringList codes = coding.codesInUse(*variable);
    int total = 0;
    for (auto [group, turns] : groups) {
        turns.removeIf([&](const CodedTurn* turn) { return !turn->finals.contains(variable->id); });
        total += static_cast<int>(turns.size());
        for (const QString& code : turns.isEmpty() ? QStringList() : codes) {
            QList<Observation> has;
            for (const CodedTurn* turn : std::as_const(turns))
                has.append({.value = turn->codes(variable->id).contains(code) ? 100.0 : 0.0,
                            .cluster = turn->row.conversation});
            const auto count =
                static_cast<int>(std::ranges::count(has, 100.0, &Observation::value));
            analysis.add(Report::Row{group, code, variable->codeName(code), count, turns.size()}
                             + meanWithBounds(has, {}),
                         count > 0 ? ViewState{.view = "passages",
                                               .filter = withField(
                                                   withinGroup(scope, *variable, facet, group),
                                                   "code", code)}
                                   : ViewState());
        }
    }
    analysis.finding =
        Tr::tr("%Ln turn(s) with a code of “%1”.", nullptr, total).arg(variable->name);
    analysis.chart = {.kind = Chart::Kind::Heat,
                      .legend =
                          Tr::tr("The percentage of each group’s coded turns that have the code."),
                      .label = "group",
                      .series = "name",
                      .value = "share"};
    drawFirstGroups(analysis, groups, 12);
    analysis.report.notes =
        QStringList{Tr::tr("Intervals take the conversation as the unit, and need five.")};
    analysis.warnings = coding.notesOn({variable});
    return analysis;
}

Analysis groupCurvesAnalysis(Database& db, const Filter& scope)
{
    constexpr int parts = 10;
    const Coding coding = loadCoding(db, scope);
    Analysis analysis = codingAnalysis(db, coding, scope);
    const Variable* variable = chooseVariable(
        analysis, coding,
        {.field = "variable", .title = Tr::tr("Variable"), .chosen = scope.variable}, hasHeights);
    const QString facet =
        variable ? chooseFacet(analysis, coding, scope.across, "speaker") : QString();
    analysis.report.columns =
        QList{facetColumn(facet, coding), countColumn("position", Tr::tr("% of the way through")),
              countColumn("n", Tr::tr("Conversations")),
              numberColumn("value", variable ? variable->name : Tr::tr("Value"), 2)}
        + boundColumns(2);
    if (!variable) {
        if (!coding.turns.isEmpty())
            analysis.lack.text =
                Tr::tr("A curve needs an ordered variable, or codes with a valence. Give them one "
                       "in the codebook, on the Agreement page.");
        return analysis;
    }
    offerSpeakers(analysis, coding, scope);
    QHash<qint64, int> lengths;
    for (const ConversationRow& row : conversationRows(db, {.sets = coding.sets}))
        lengths.insert(row.row, row.turns);
    for (const CodedTurn& turn : coding.turns)
        lengths[turn.row.conversation] = std::max(lengths.value(turn.row.conversation), turn.order);
    const TurnsByGroup groups = groupedTurns(coding, scope, *variable, facet);
    for (const auto& [group, turns] : groups) {
        QMap<int, QMap<qint64, QList<double>>> heights; // By part, and then by conversation.
        for (const CodedTurn* turn : turns) {
            if (const std::optional<double> height = turn->height(*variable))
                heights[parts * (2 * turn->order - 1) / (2 * lengths.value(turn->row.conversation))]
                       [turn->row.conversation]
                    << *height;
        }
        for (const auto& [part, byConversation] : heights.asKeyValueRange()) {
            QList<Observation> means;
            for (const auto& [conversation, own] : byConversation.asKeyValueRange())
                means.append({.value = meanOf(own).value_or(0), .cluster = conversation});
            const auto [least, most] = rangeOfHeights(*variable);
            analysis.add(
                Report::Row{group, (100 * part + 50) / parts, means.size()}
                    + meanWithBounds(means, {.least = least, .most = most}),
                {.view = "transcripts", .filter = withinGroup(scope, *variable, facet, group)});
        }
    }
    analysis.finding =
        Tr::tr("“%1” from the start of a conversation to its end.").arg(variable->name);
    analysis.chart = {
        .kind = Chart::Kind::Lines,
        .legend = Tr::tr("The mean over conversations, with its 95% interval where there are ten."),
        .series = "group",
        .value = "value",
        .across = "position",
        .range = rangeOfHeights(*variable),
        .acrossRange = Chart::Range(0, 100)};
    drawFirstGroups(analysis, groups, 6);
    analysis.report.notes << Tr::tr("Each conversation is cut into tenths by its turns, and counts "
                                    "once in each. A turn has the mean of its raters.");
    if (variable->type == Variable::Type::Single || variable->type == Variable::Type::Multiple)
        analysis.report.notes << Tr::tr("Each code is drawn at its valence in the codebook.");
    QStringList leftOut;
    for (const Code& code : variable->codes) {
        if (!heightOf(*variable, code.id))
            leftOut << code.name;
    }
    if (!leftOut.isEmpty())
        analysis.warnings
            << Tr::tr(
                   "These codes have no valence in the codebook, so the curves leave them out: %1.")
                   .arg(leftOut.join(", "));
    analysis.warnings += coding.byModels.contains(variable->id)
                             ? coding.notesOn({variable}).mid(0, 1)
                             : QStringList();
    return analysis;
}

Analysis soundAnalysis(Database& db, const Filter& scope)
{
    const Coding coding = loadCoding(db, scope);
    Analysis analysis = codingAnalysis(db, coding, scope);
    analysis.report.columns = QList{dataColumn("code"),
                                    textColumn("name", Tr::tr("Code")),
                                    countColumn("n", Tr::tr("Turns")),
                                    numberColumn("text", Tr::tr("% from the text")),
                                    numberColumn("sound", Tr::tr("% with sound")),
                                    numberColumn("difference", Tr::tr("Difference"))}
                              + boundColumns(1);
    const Variable* variable =
        chooseVariable(analysis, coding,
                       {.field = "variable", .title = Tr::tr("Variable"), .chosen = scope.variable},
                       &Variable::isCoded);
    if (!variable)
        return analysis;
    offerSpeakers(analysis, coding, scope);
    QSet<qint64> withSound;
    for (const Round& round : coding.rounds) {
        if (round.rules.withSound)
            withSound << round.row;
    }
    QList<const CodedTurn*> both;
    for (const CodedTurn& turn : coding.turns) {
        const QList<CodedTurn::Given> given = turn.given.value(variable->id);
        if (const auto heard = std::ranges::count_if(
                given, [&](const CodedTurn::Given& one) { return withSound.contains(one.round); });
            heard > 0 && heard < given.size() && fitsSpeaker(turn, scope))
            both << &turn;
    }
    QList<double> ps;
    for (const Code& code : variable->codes) {
        QList<double> read;
        QList<double> heard;
        QList<Observation> differences;
        for (const CodedTurn* turn : std::as_const(both)) {
            QMap<bool, QList<double>> has;
            for (const CodedTurn::Given& one : turn->given.value(variable->id))
                has[withSound.contains(one.round)]
                    << (codesOf(one.value).contains(code.id) ? 100 : 0);
            read << meanOf(has[false]).value_or(0);
            heard << meanOf(has[true]).value_or(0);
            differences.append(
                {.value = heard.last() - read.last(), .cluster = turn->row.conversation});
        }
        if (meanOf(read + heard).value_or(0) == 0)
            continue;
        const Scale scale{.least = -100};
        const Report::Row difference = meanWithBounds(differences, scale);
        const std::optional<Interval> interval = intervalOverConversations(differences, scale);
        ps << (interval ? impliedP(difference.first().toDouble(), *interval) : 1);
        analysis.add(
            Report::Row{code.id, code.name, both.size(), orNull(meanOf(read)),
                        orNull(meanOf(heard))}
                + difference,
            {.view = "passages",
             .filter = withField(withinGroup(scope, *variable, "none", {}), "code", code.id)});
    }
    QStringList changed;
    for (qsizetype row = 0; const double p : holm(ps)) {
        if (p < significance)
            changed << Tr::tr("“%1” (%2 points)")
                           .arg(analysis.report.text(row, "name"),
                                signedNumber(std::round(
                                    analysis.report.number(row, "difference").value_or(0))));
        ++row;
    }
    if (both.isEmpty())
        analysis.lack = {
            .text = Tr::tr("No turn has been coded both in a text-only round and in one with "
                           "sound. Code the same conversations in a round of each kind."),
            .remedy = Lack::Remedy::CodeConversations};
    analysis.finding =
        changed.isEmpty()
            ? Tr::tr("No code is clearly more or less common with sound.")
            : Tr::tr("With sound, these clearly change: %1.").arg(joinedList(changed));
    analysis.chart = {
        .kind = Chart::Kind::Dots,
        .legend = Tr::tr(
            "Percentage points with sound less those from the text alone, with 95% intervals."),
        .label = "name",
        .value = "difference",
        .reference = 0};
    analysis.report.notes << Tr::tr(
        "Only turns that were coded both ways count. Intervals take the conversation as the unit. "
        "If other people coded each round, a difference may be theirs.");
    return analysis;
}

} // namespace undertone
