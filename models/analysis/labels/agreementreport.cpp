#include "analysis/labels/agreementreport.h"

#include "domain/error.h"
#include "stats/icc.h"
#include "stats/resample.h"

#include <numeric>

namespace undertone {

namespace {

constexpr int mostRatersForPairs = 30;

QList<QList<qsizetype>> pairsOf(const RoundData& data)
{
    QList<QList<qsizetype>> pairs;
    if (data.sheets.size() > mostRatersForPairs || data.hasAnonymousRaters())
        return pairs;
    for (qsizetype first = 0; first < data.sheets.size(); ++first) {
        for (qsizetype second = first + 1; second < data.sheets.size(); ++second)
            pairs.append({first, second});
    }
    return pairs;
}

/// Raters who have no label of this variable would make every table incomplete.
RatingTable withoutIdleRaters(RatingTable table)
{
    for (qsizetype rater = table.rows.value(0).size() - 1; rater >= 0; --rater) {
        if (std::ranges::all_of(table.rows, [&](const QList<int>& row) {
                return row.at(rater) == RatingTable::missing;
            })) {
            for (QList<int>& row : table.rows)
                row.removeAt(rater);
        }
    }
    return table;
}

void addCoefficients(VariableAgreement& agreement, const RoundData& data, const Ratings& ratings)
{
    QList<Coefficient>& list = agreement.coefficients;
    const RatingTable& table = ratings.table;
    list.append({"percent_agreement", percentAgreement(table)});
    if (ratings.metric == Metric::Nominal) {
        list.append({"gwet_ac1", gwetAc1(table)});
        list.append({"fleiss_kappa", fleissKappa(table)});
    } else if (ratings.metric != Metric::Masi) {
        for (const auto& [name, estimate] :
             intraclassCorrelations(withoutIdleRaters(table), !data.hasAnonymousRaters()))
            list.append({name, estimate});
    }
    for (const QList<qsizetype>& pair : pairsOf(data)) {
        const RatingTable two = table.pair(pair.first(), pair.last());
        if (ratings.metric == Metric::Ordinal || ratings.metric == Metric::Interval)
            list.append({"cohen_kappa_quadratic", cohenKappa(two, true), pair});
        if (ratings.metric == Metric::Masi)
            list.append({"pair_alpha", krippendorffAlpha(two, Metric::Masi), pair});
        else
            list.append({"cohen_kappa", cohenKappa(two, false), pair});
    }
    for (const Code& code : std::as_const(agreement.variable.codes)) {
        if (std::ranges::any_of(table.sets,
                                [&](const QStringList& codes) { return codes.contains(code.id); }))
            list.append({"code_alpha",
                         krippendorffAlpha(tableForCode(ratings, code.id), Metric::Nominal),
                         {},
                         code.id});
    }
}

QStringList notesOn(const VariableAgreement& agreement, const Ratings& ratings)
{
    const Variable& variable = agreement.variable;
    const Estimate& alpha = agreement.coefficients.first().estimate;
    QList<int> uses(ratings.values.size());
    for (const QList<int>& row : ratings.table.rows) {
        for (const int cell : row) {
            if (cell != RatingTable::missing)
                ++uses[cell];
        }
    }
    QStringList notes;
    if (const auto top = std::ranges::max_element(uses);
        alpha.value && *top >= 0.8 * std::reduce(uses.begin(), uses.end())) {
        notes << Tr::tr("%1% of the labels are “%2”, and the other codes are rare. Raters then "
                        "agree often by chance alone, so kappa and alpha can be low while percent "
                        "agreement and AC1 are high.")
                     .arg(QString::number(100 * *top / std::reduce(uses.begin(), uses.end())),
                          valueName(variable, ratings.values.at(top - uses.begin())));
    }
    if (ratings.metric == Metric::Masi)
        notes << Tr::tr("Alpha uses the MASI distance between sets of codes; percent agreement "
                        "counts identical sets alone.");
    if (alpha.interval && alpha.clusters < Tally::fewestForPercentiles)
        notes << intervalMethod({alpha});
    return notes;
}

QStringList cautionsOn(const Variable& variable, const Ratings& ratings)
{
    QStringList notes;
    if (ratings.notApplicable > 0)
        notes << Tr::tr(
            "Raters are compared only where this variable applies for both, which leaves out %Ln "
            "label(s). The variable that it depends on shows the rest.",
            nullptr, ratings.notApplicable);
    if (ratings.toRecode > 0)
        notes << Tr::tr("Left out until recoded: %Ln label(s).", nullptr, ratings.toRecode);
    const bool areNumbers = std::ranges::all_of(
        variable.codes, [](const Code& code) { return plainNumber(code.id).has_value(); });
    if (ratings.lacksOrder) {
        notes << Tr::tr(
            "Nothing says which code is higher. Make the variable ordinal in the codebook and put "
            "its codes in order, or name them from the lowest up with --order.");
    } else if (ratings.level != "nominal" && variable.type == Variable::Type::Single
               && !areNumbers) {
        QStringList order;
        for (const QString& code : orderOf(variable).value_or(QStringList()))
            order.append(variable.codeName(code));
        notes << Tr::tr("The codes were taken in this order: %1.").arg(order.join(" < "));
    } else if (ratings.metric == Metric::Nominal && areNumbers && variable.codes.size() > 2) {
        notes << Tr::tr("These numbers were treated as categories, so a near miss counts as much "
                        "as a far one. For ratings, choose the ordinal or the interval level.");
    }
    return notes;
}

VariableAgreement spanAgreement(const RoundData& data, const Variable& variable, Depth depth)
{
    QList<qsizetype> everyone(data.sheets.size());
    std::iota(everyone.begin(), everyone.end(), 0);
    VariableAgreement agreement{
        .variable = variable,
        .level = "nominal",
        .raters = static_cast<int>(everyone.size()),
        .coefficients = {{"span_f1", spanF1(spanOverlaps(data, variable, everyone))}},
        .notes = {Tr::tr("F1 counts the characters that both raters marked with the same code. It "
                         "is not corrected for chance.")}};
    for (const QList<qsizetype>& pair :
         depth == Depth::Full ? pairsOf(data) : QList<QList<qsizetype>>())
        agreement.coefficients.append(
            {"span_f1", spanF1(spanOverlaps(data, variable, pair)), pair});
    return agreement;
}

} // namespace

std::optional<VariableAgreement> agreementOn(const RoundData& data, const Variable& variable,
                                             const QString& level, Depth depth)
{
    if (variable.type == Variable::Type::Text)
        return std::nullopt;
    if (variable.type == Variable::Type::Span)
        return spanAgreement(data, variable, depth);
    const Ratings ratings = ratingsOf(data, variable, level);
    VariableAgreement agreement{
        .variable = variable,
        .level = ratings.level,
        .raters = ratings.raters,
        .coefficients = {{"krippendorff_alpha", krippendorffAlpha(ratings.table, ratings.metric)}}};
    if (ratings.lacksOrder)
        agreement.coefficients.first().estimate.gap = Estimate::NoOrder;
    else if (depth == Depth::Full)
        addCoefficients(agreement, data, ratings);
    agreement.cautions = cautionsOn(variable, ratings);
    agreement.notes = agreement.cautions + notesOn(agreement, ratings);
    if (std::ranges::any_of(data.sheets, [](const RoundData::Sheet& sheet) {
            return sheet.rater.origin == Origin::Model;
        }))
        agreement.notes.prepend(modelRatersNote());
    if (data.hasAnonymousRaters())
        agreement.notes << Tr::tr("The table did not say who gave each rating, so there are no "
                                  "pairs of raters to compare.");
    else if (data.sheets.size() > mostRatersForPairs)
        agreement.notes << Tr::tr(
                               "Pairs are compared for up to %1 raters. Choose some to see theirs.")
                               .arg(mostRatersForPairs);
    return agreement;
}

QList<qint64> disagreementsOf(const RoundData& data, const Variable& variable,
                              const QList<qsizetype>& pair)
{
    QList<qint64> units;
    for (const CaseRow& row : data.cases) {
        const Reading first =
            readLabel(variable, data.sheets.at(pair.first()).labels.value(row.unit));
        const Reading second =
            readLabel(variable, data.sheets.at(pair.last()).labels.value(row.unit));
        if (first.state == Reading::Given && second.state == Reading::Given
            && first.value != second.value)
            units.append(row.unit);
    }
    return units;
}

QString modelRatersNote()
{
    return Tr::tr("This counts model raters. Models that agree may only share a bias, so it says "
                  "nothing of how people would agree.");
}

QString statisticName(const QString& statistic)
{
    const QMap<QString, QString> names{{"krippendorff_alpha", Tr::tr("Krippendorff’s α")},
                                       {"percent_agreement", Tr::tr("Proportion of agreement")},
                                       {"gwet_ac1", Tr::tr("Gwet’s AC1")},
                                       {"fleiss_kappa", Tr::tr("Fleiss’ κ")},
                                       {"cohen_kappa", Tr::tr("Cohen’s κ")},
                                       {"cohen_kappa_quadratic", Tr::tr("Cohen’s κ, quadratic")},
                                       {"pair_alpha", Tr::tr("α of a pair")},
                                       {"code_alpha", Tr::tr("α of a code")},
                                       {"span_f1", Tr::tr("Character F1")},
                                       {"icc_1", "ICC(1)"},
                                       {"icc_2_1", "ICC(2,1)"},
                                       {"icc_2_k", "ICC(2,k)"},
                                       {"icc_3_1", "ICC(3,1)"},
                                       {"icc_3_k", "ICC(3,k)"}};
    return names.value(statistic);
}

QString intervalMethod(QList<Estimate> estimates)
{
    estimates.removeIf([](const Estimate& estimate) { return !estimate.interval; });
    if (estimates.isEmpty())
        return Tr::tr("An interval needs cases from more than one conversation or text.");
    const bool areGrouped = std::ranges::any_of(
        estimates, [](const Estimate& estimate) { return estimate.clusters < estimate.units; });
    const QString draws =
        areGrouped ? Tr::tr("The 95% intervals are from 2,000 bootstrap draws of whole "
                            "conversations or replies, since their cases are not independent.")
                   : Tr::tr("The 95% intervals are from 2,000 bootstrap draws of cases.");
    const int fewest = std::ranges::min(estimates, {}, &Estimate::clusters).clusters;
    return fewest >= Tally::fewestForPercentiles
               ? draws
               : QString(
                     draws + ' '
                     + Tr::tr("With as few as %1 to draw from, they are widened by Student’s t.")
                           .arg(fewest));
}

QString whyUndefined(const Estimate& estimate)
{
    return QStringList{{},
                       Tr::tr("undefined: no case has labels from two raters"),
                       Tr::tr("undefined: there is no variation in the labels"),
                       Tr::tr("undefined: the cases have different numbers of raters"),
                       Tr::tr("undefined: only one case has two labels"),
                       Tr::tr("undefined: the order of the codes is not known")}
        .at(estimate.gap);
}

QString verdictOn(const Coefficient& headline)
{
    const std::optional<double> value = headline.estimate.value;
    if (!value || headline.statistic != "krippendorff_alpha")
        return whyUndefined(headline.estimate);
    if (*value < 0.667)
        return Tr::tr("too low");
    return *value < 0.8 ? Tr::tr("tentative") : Tr::tr("reliable");
}

Report agreementReport(Database& db, const Filter& filter)
{
    Report report{
        .title = Tr::tr("Agreement"),
        .columns = {
            textColumn("round", Tr::tr("Round")), textColumn("variable", Tr::tr("Variable")),
            textColumn("level", Tr::tr("Level")), textColumn("statistic", Tr::tr("Statistic")),
            textColumn("pair", Tr::tr("Pair")), textColumn("code", Tr::tr("Code")),
            numberColumn("value", Tr::tr("Value"), 3), numberColumn("low", Tr::tr("Low"), 3),
            numberColumn("high", Tr::tr("High"), 3), countColumn("units", Tr::tr("Units")),
            countColumn("raters", Tr::tr("Raters")), textColumn("reason", Tr::tr("Reason"))}};
    for (const RoundData& data : loadRoundData(db, filter)) {
        for (const Variable& variable :
             data.sheets.isEmpty() ? QList<Variable>() : data.variables) {
            const VariableAgreement agreement =
                agreementOn(data, variable, filter.level, Depth::Full)
                    .value_or(VariableAgreement());
            if (agreement.raters == 0)
                continue;
            for (const Coefficient& each : agreement.coefficients) {
                const Estimate& estimate = each.estimate;
                const QString pair =
                    each.pair.isEmpty() ? QString()
                                        : QString(data.sheets.at(each.pair.first()).rater.name + '+'
                                                  + data.sheets.at(each.pair.last()).rater.name);
                report.rows.append({data.round.name, variable.id, agreement.level, each.statistic,
                                    orNull(pair), orNull(each.code), orNull(estimate.value),
                                    estimate.interval ? estimate.interval->low : QJsonValue(),
                                    estimate.interval ? estimate.interval->high : QJsonValue(),
                                    estimate.units, pair.isEmpty() ? agreement.raters : 2,
                                    orNull(whyUndefined(estimate))});
            }
            for (const QString& note : agreement.notes)
                report.notes << Tr::tr("%1, %2: %3").arg(data.round.name, variable.id, note);
        }
    }
    report.notes.prepend(
        report.rows.isEmpty()
            ? Tr::tr("No labels match. Merge packets, or import a table of labels.")
            : Tr::tr("Before adjudication; practice rounds and model raters count only when named. "
                     "Low and high bound 95% intervals: from the F distribution for ICCs, and "
                     "otherwise from a bootstrap over cases, or over conversations for turns. The "
                     "usual marks for alpha are .667 and .80."));
    return report;
}

} // namespace undertone
