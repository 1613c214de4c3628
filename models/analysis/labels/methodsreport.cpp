#include "analysis/labels/methodsreport.h"

#include "analysis/labels/agreementreport.h"
#include "analysis/labels/ratersreport.h"
#include "analysis/sheets.h"
#include "domain/conversation/roles.h"
#include "domain/error.h"
#include "domain/text.h"
#include "jobs/gate.h"
#include "store/labelling/labels.h"
#include "store/labelling/revisions.h"

#include <QCoreApplication>

namespace undertone {

namespace {

QString listOf(const QStringList& parts)
{
    return joinedList(parts);
}

QString wholePercent(double value)
{
    return QString::number(qRound(value));
}

QStringList materialSentences(const RoundData& data)
{
    QStringList sentences;
    int drawn = 0;
    for (const Draw& draw : data.round.draws) {
        drawn += draw.drawn;
        if (draw.drawn == draw.pool && draw.errorsOf.isEmpty() && data.round.rules.sequential) {
            sentences << Tr::tr("We chose %Ln conversation(s) from %1, with no random draw. [Say "
                                "how they were chosen.]",
                                nullptr, draw.drawn)
                             .arg(listOf(draw.sets));
            continue;
        }
        sentences << (draw.conversations || data.round.rules.sequential
                          ? Tr::tr("We drew %Ln whole conversation(s) from %1 in "
                                   "%2, at random with seed %3.",
                                   nullptr, draw.drawn)
                      : draw.turns && draw.imported
                          ? Tr::tr("We drew %Ln turn(s) from %1 in %2, at random with seed %3.",
                                   nullptr, draw.drawn)
                      : draw.turns
                          ? Tr::tr("We drew %Ln turn(s), at most one from each of %1 conversations "
                                   "in %2, at random with seed %3.",
                                   nullptr, draw.drawn)
                          : Tr::tr("We drew %Ln text(s) from %1 in %2, at random with seed %3.",
                                   nullptr, draw.drawn))
                         .arg(QString::number(draw.pool), listOf(draw.sets),
                              QString::number(draw.seed));
        if (!draw.strata.isEmpty())
            sentences << (draw.equalStrata
                              ? Tr::tr("The draw was stratified by %1, with equal shares.")
                              : Tr::tr("The draw was stratified by %1, in proportion."))
                             .arg(draw.strata);
        if (!draw.errorsOf.isEmpty())
            sentences << Tr::tr("It was confined to cases on which models had erred (%1), so it "
                                "does not represent the whole.")
                             .arg(listOf(draw.errorsOf));
    }
    QSet<qint64> conversations;
    for (const CaseRow& row : data.cases)
        conversations << row.conversation;
    if (drawn != (data.round.rules.sequential ? conversations.size() : data.cases.size()))
        sentences << Tr::tr("The round held %Ln case(s) [how they were chosen].", nullptr,
                            static_cast<int>(data.cases.size()));
    return sentences;
}

QStringList deskSentences(const RoundData& data, const Gate& gate)
{
    const bool isPrivate = std::ranges::any_of(data.cases, [&](const CaseRow& row) {
        return gate.withholds(Outlet::Publication, row.set);
    });
    const DeskRules& rules = data.round.rules;
    QStringList sentences;
    if (const auto& sequential = rules.sequential) {
        sentences << (sequential->hidesLaterTurns
                          ? Tr::tr("Raters coded each conversation from its first turn to its "
                                   "last, and saw no turn before they reached it.")
                          : Tr::tr("Raters coded each conversation from its first turn to its "
                                   "last, with the whole transcript in view."));
        QMap<QString, QStringList> bySentence;
        for (const Variable& variable : data.variables) {
            const SpeakerChoice choice = sequential->speakersOf(variable.id);
            const QString sentence =
                variable.isOfWhole ? Tr::tr("At the end, they rated the conversation on %1.")
                : variable.type == Variable::Type::Span
                    ? Tr::tr("Raters could also mark passages as %1.")
                : choice.name.isEmpty() ? Tr::tr("Every turn was coded on %1.")
                : choice.isLeftOut      ? Tr::tr("The turns of everyone but %2 were coded on %1.")
                                        : Tr::tr("The turns of %2 were coded on %1.");
            if (variable.type != Variable::Type::Text)
                bySentence[QString(sentence).replace("%2", isPrivate && !roleNamed(choice.name)
                                                               ? Tr::tr("one chosen speaker")
                                                               : choice.name)]
                    << Tr::tr("“%1”").arg(variable.name);
        }
        QStringList asked;
        for (const auto& [sentence, names] : bySentence.asKeyValueRange())
            asked.prepend(QString(sentence).replace("%1", listOf(names)));
        sentences += asked;
    }
    if (rules.withSound)
        sentences << Tr::tr("Raters could hear each turn of a conversation that had a recording.");
    else if (rules.sequential)
        sentences << Tr::tr("They had the text alone, without sound.");
    if (rules.allowsNewCodes)
        sentences << Tr::tr("They could add codes as they read.");
    return sentences;
}

QStringList designSentences(Database& db, const RoundData& data)
{
    QStringList versions;
    QList<int> perCase;
    int unassigned = 0;
    for (const RoundData::Sheet& sheet : data.sheets) {
        unassigned += sheet.share.isEmpty() ? 1 : 0;
        for (const QMap<QString, Stamp>& stamps : loadStamps(db, data.round.row, sheet.rater.row)) {
            for (const Stamp& stamp : stamps) {
                if (!versions.contains(QString::number(stamp.codebookVersion)))
                    versions << QString::number(stamp.codebookVersion);
            }
        }
    }
    versions.sort();
    for (const CaseRow& row : data.cases) {
        perCase << static_cast<int>(
            std::ranges::count_if(data.sheets, [&](const RoundData::Sheet& sheet) {
                return std::ranges::any_of(data.variables, [&](const Variable& variable) {
                    return readLabel(variable, sheet.labels.value(row.unit)).state
                           == Reading::Given;
                });
            }));
    }
    const auto raters = static_cast<int>(data.sheets.size());
    QStringList sentences{Tr::tr("%n rater(s) [who they were, their languages, training and pay] "
                                 "used the codebook “%1” (version %2).",
                                 nullptr, raters)
                              .arg(data.codebook.name, listOf(versions))};
    if (data.hasAnonymousRaters())
        sentences.first() = Tr::tr("Each case had up to %n rating(s) from raters whom the data do "
                                   "not name [who they were, their languages, training and pay].",
                                   nullptr, raters);
    if (const auto models =
            std::ranges::count(data.sheets, Origin::Model,
                               [](const RoundData::Sheet& sheet) { return sheet.rater.origin; }))
        sentences << Tr::tr("Language models made up %1 of the raters, whose labels are therefore "
                            "model-labelled.")
                         .arg(models);
    sentences << Tr::tr("Of %Ln case(s), %1 had labels from two or more raters, and %2 from all.",
                        nullptr, static_cast<int>(perCase.size()))
                     .arg(std::ranges::count_if(perCase, [](int count) { return count > 1; }))
                     .arg(perCase.count(raters));
    if (!data.round.sharing || unassigned > 0)
        sentences << Tr::tr("[Whether the raters worked independently, and what they could see.]");
    else if (data.round.rules.sequential)
        sentences << Tr::tr("Each rater was given whole conversations in their own random order, "
                            "without titles, fields or other raters’ labels.");
    else if (data.codebook.showsKey)
        sentences << Tr::tr("Each rater was given their cases in their own random order, without "
                            "model answers or other raters’ labels.");
    else
        sentences << Tr::tr("Each rater was given their cases in their own random order, without "
                            "keys, model names or answers, or other raters’ labels.");
    return sentences;
}

QStringList raterSentences(Database& db, const RoundData& data, const QList<RoundData>& everyRound)
{
    QStringList sentences;
    for (const RoundData& practice : everyRound) {
        QList<double> scores;
        int passed = 0;
        for (const RoundData::Sheet& sheet :
             practice.round.isPractice() ? practice.sheets : QList<RoundData::Sheet>()) {
            const PracticeResult record = recordOf(db, practice, sheet).practice;
            if (record.passed && std::ranges::any_of(data.sheets, [&](const RoundData::Sheet& own) {
                    return own.rater.row == sheet.rater.row;
                })) {
                scores << record.score.value_or(0);
                passed += *record.passed ? 1 : 0;
            }
        }
        if (!scores.isEmpty()) {
            sentences << Tr::tr(
                             "In a practice round of %Ln case(s) with feedback, %1 of the %2 who "
                             "finished it reached the pass mark of %3% (scores from %4% to %5%).",
                             nullptr, static_cast<int>(practice.cases.size()))
                             .arg(passed)
                             .arg(scores.size())
                             .arg(practice.round.passMark)
                             .arg(wholePercent(std::ranges::min(scores)),
                                  wholePercent(std::ranges::max(scores)));
        }
    }
    int retests = 0;
    int skipped = 0;
    double matched = 0;
    for (const RoundData::Sheet& sheet : data.sheets) {
        const RaterRecord record = recordOf(db, data, sheet);
        retests += record.retests;
        skipped += record.skipped;
        matched += record.retests * record.retestMatch.value_or(0);
    }
    if (retests > 0)
        sentences << Tr::tr("On %Ln case(s) shown a second time without notice, raters matched %1% "
                            "of their first answers.",
                            nullptr, retests)
                         .arg(wholePercent(matched / retests));
    if (skipped > 0)
        sentences << Tr::tr("Raters skipped a case %Ln time(s).", nullptr, skipped);
    return sentences;
}

QString settlingSentence(const RoundData& data)
{
    QMap<FinalLabel::Basis, int> counts;
    int total = 0;
    for (const CaseRow& row : data.cases) {
        for (const FinalLabel& label : data.finalsOf(row)) {
            ++counts[label.basis];
            ++total;
        }
    }
    const QStringList phrases{Tr::tr("%L1 unanimous"),
                              Tr::tr("%L1 by majority"),
                              Tr::tr("%L1 adjudicated with the raters’ names hidden [by whom]"),
                              Tr::tr("%L1 marked ambiguous"),
                              Tr::tr("%L1 from one rater alone"),
                              Tr::tr("%L1 still disputed")};
    QStringList parts;
    for (const auto& [basis, count] : counts.asKeyValueRange())
        parts << phrases.at(basis).arg(count);
    return Tr::tr("Of the %Ln label(s) to be settled, there were %1.", nullptr, total)
        .arg(listOf(parts));
}

} // namespace

Report methodsReport(Database& db, const Filter& filter)
{
    Report report{
        .title = Tr::tr("Agreement between raters before adjudication"),
        .columns = {
            textColumn("round", Tr::tr("Round")), textColumn("variable", Tr::tr("Variable")),
            textColumn("level", Tr::tr("Level")), textColumn("statistic", Tr::tr("Statistic")),
            numberColumn("value", Tr::tr("Value"), 2), numberColumn("low", Tr::tr("95% low"), 2),
            numberColumn("high", Tr::tr("95% high"), 2), countColumn("units", Tr::tr("N")),
            textColumn("reason", Tr::tr("Note"))}};
    const QList<RoundData> everyRound = loadRoundData(db, {}, LabelScope::Everything);
    for (RoundData data : loadRoundData(db, filter)) {
        data.sheets.removeIf([](const RoundData::Sheet& sheet) { return sheet.labels.isEmpty(); });
        if (data.sheets.isEmpty())
            continue;
        QStringList cautions;
        if (const auto conflicts = static_cast<int>(loadConflicts(db, data.round.row).size()))
            cautions << Tr::tr("[Resolve the conflicts between copies of packets before "
                               "publishing: %Ln label(s).]",
                               nullptr, conflicts);
        QList<Estimate> alphas;
        qsizetype alphaRow = 0;
        for (const Variable& variable : data.variables) {
            const auto agreement = agreementOn(data, variable, filter.level, Depth::Headline);
            for (const QString& caution : agreement ? agreement->cautions : QStringList())
                cautions << Tr::tr("For “%1”: %2").arg(variable.name, caution);
            if (!agreement || agreement->raters == 0)
                continue;
            const Coefficient& headline = agreement->coefficients.first();
            const Estimate& estimate = headline.estimate;
            report.rows.append(
                {data.round.name, variable.name,
                 variable.type == Variable::Type::Multiple ? "MASI" : agreement->level,
                 statisticName(headline.statistic), orNull(estimate.value),
                 estimate.interval ? estimate.interval->low : QJsonValue(),
                 estimate.interval ? estimate.interval->high : QJsonValue(), estimate.units,
                 orNull(whyUndefined(estimate))});
            if (estimate.value && variable.isRequired()) {
                alphas << estimate;
                alphaRow = report.rows.size() - 1;
            }
        }
        QStringList sentences = materialSentences(data) + designSentences(db, data)
                                + deskSentences(data, Gate(db))
                                + raterSentences(db, data, everyRound);
        if (!alphas.isEmpty()) {
            const auto [lowest, highest] = std::ranges::minmax(alphas, {}, &Estimate::value);
            sentences << (alphas.size() == 1
                              ? Tr::tr("Before adjudication, Krippendorff’s alpha was %1.")
                                    .arg(estimateText(report, alphaRow, "value"))
                              : Tr::tr("Before adjudication, Krippendorff’s alpha ran from %1 to "
                                       "%2 over %3 variables.")
                                    .arg(lowest.value.value_or(0), 0, 'f', 2)
                                    .arg(highest.value.value_or(0), 0, 'f', 2)
                                    .arg(alphas.size()))
                      << intervalMethod(alphas);
        }
        sentences
            << cautions << settlingSentence(data)
            << Tr::tr("Agreement was computed with Undertone %1. [Ethical approval and consent.]")
                   .arg(QCoreApplication::applicationVersion());
        report.notes << Tr::tr("%1. %2").arg(data.round.name, sentences.join(' '));
    }
    return report;
}

} // namespace undertone
