#include "analysis/judges/judged.h"
#include "analysis/judges/judgeviews.h"
#include "analysis/labels/ratings.h"
#include "analysis/sheets.h"
#include "domain/error.h"
#include "domain/labelling/curve.h"
#include "domain/labelling/reading.h"
#include "jobs/options.h"
#include "stats/agreement.h"
#include "stats/bootstrap.h"
#include "stats/judgetests.h"

#include <QRegularExpression>

namespace undertone {

namespace {

Report::Row withBounds(std::optional<double> value, const std::optional<Interval>& interval)
{
    return {orNull(value), interval ? interval->low : QJsonValue(),
            interval ? interval->high : QJsonValue()};
}

QList<Column> withBoundColumns(const QString& key, const QString& title, int decimals)
{
    return {numberColumn(key, title, decimals), numberColumn("low", Tr::tr("95% low"), decimals),
            numberColumn("high", Tr::tr("95% high"), decimals)};
}

/// Pairs of labels of one unit, as a round of two raters, which is what the coefficients take.
class LabelPairs
{
public:
    explicit LabelPairs(const Variable& variable) : m_variable(variable)
    {
        m_variable.parent.clear();
    }

    void add(const JudgedUnit& unit, const QJsonValue& first, const QJsonValue& second)
    {
        m_pairs[unit.row.unit].emplace_back(first, second);
        m_clusters[unit.row.unit] = unit.cluster();
    }

    /// Every case weighs the same, however many people labelled it. For alpha, the cases take their
    /// pairs in rotation.
    void report(Analysis& analysis, const Report::Row& names, const QString& level,
                const ViewState& behind) const
    {
        if (m_pairs.isEmpty())
            return;
        RoundData data;
        data.codebook.variables << m_variable;
        data.sheets.resize(2);
        QList<double> matches;
        for (const auto& [unit, pairs] : m_pairs.asKeyValueRange()) {
            const auto& [first, second] = pairs.at(data.cases.size() % pairs.size());
            data.cases.append(CaseRow{.unit = unit});
            data.sheets.first().labels[unit][m_variable.id] = first;
            data.sheets.last().labels[unit][m_variable.id] = second;
            matches << 0;
            for (const auto& pair : pairs)
                matches.last() +=
                    100 * likenessOf(pair.first, pair.second) / static_cast<double>(pairs.size());
        }
        Ratings ratings = ratingsOf(data, m_variable, level);
        ratings.table.clusters = m_clusters.values();
        const Estimate alpha = krippendorffAlpha(ratings.table, ratings.metric);
        analysis.add(names + Report::Row{m_pairs.size()} + withBounds(alpha.value, alpha.interval)
                         + Report::Row{orNull(meanOf(matches))},
                     behind);
    }

private:
    Variable m_variable;
    QMap<qint64, QList<std::pair<QJsonValue, QJsonValue>>> m_pairs; ///< By unit.
    QMap<qint64, qint64> m_clusters;
};

/// "vendor/name (2)" and "name" are one model.
QString plainModelName(QString name)
{
    static const QRegularExpression extras(R"(^.*/| \(\d+\)$)");
    return name.remove(extras).toCaseFolded();
}

QString verdictText(const QString& key)
{
    return key == "pass"   ? Tr::tr("can stand in for a person")
           : key == "fail" ? Tr::tr("not shown to stand in for a person")
                           : Tr::tr("too few people");
}

} // namespace

Analysis panelAnalysis(Database& db, const Filter& scope)
{
    const Judged judged = loadJudged(db, scope);
    Analysis analysis = judgedAnalysis(judged);
    analysis.report.columns =
        QList{dataColumn("first"), dataColumn("second"), textColumn("pair", Tr::tr("Pair")),
              countColumn("n", Tr::tr("N"))}
        + withBoundColumns("alpha", Tr::tr("Krippendorff’s alpha"), 2)
        + QList{numberColumn("percent", Tr::tr("Percent alike"))};
    LabelPairs ofPeople(judged.variable);
    for (const JudgedUnit& unit : judged.units) {
        const QList<QJsonValue> values =
            unit.isTuning || unit.models.isEmpty() ? QList<QJsonValue>() : unit.people.values();
        for (qsizetype first = 0; first < values.size(); ++first) {
            for (qsizetype second = 0; second < first; ++second)
                ofPeople.add(unit, values.at(first), values.at(second));
        }
    }
    for (const QString& model : judged.models) {
        LabelPairs pairs(judged.variable);
        for (const JudgedUnit& unit : judged.units) {
            for (const QJsonValue& value : unit.models.contains(model) && !unit.isTuning
                                               ? unit.people.values()
                                               : QList<QJsonValue>())
                pairs.add(unit, unit.models.value(model), value);
        }
        pairs.report(analysis, {model, "people", Tr::tr("%1 with people").arg(model)}, scope.level,
                     {.view = "disagreements", .filter = {.variable = judged.variable.id}});
    }
    const bool isChecked = !analysis.report.rows.isEmpty();
    ofPeople.report(analysis, {"people", "people", Tr::tr("People with each other")}, scope.level,
                    {});
    for (qsizetype second = 1; second < judged.models.size(); ++second) {
        for (const QString& first : judged.models.mid(0, second)) {
            LabelPairs pairs(judged.variable);
            for (const JudgedUnit& unit : judged.units) {
                if (unit.models.contains(first) && unit.models.contains(judged.models.at(second)))
                    pairs.add(unit, unit.models.value(first),
                              unit.models.value(judged.models.at(second)));
            }
            pairs.report(analysis,
                         {first, judged.models.at(second),
                          Tr::tr("%1 with %2").arg(first, judged.models.at(second))},
                         scope.level,
                         {.view = "evidence", .filter = {.variable = judged.variable.id}});
        }
    }
    if (!isChecked && !judged.offered.isEmpty())
        analysis.lack = lackOfCheck(judged);
    analysis.finding =
        isChecked ? Tr::tr("%1: alpha is %2, where 0 is chance and 1 is full agreement.")
                        .arg(analysis.report.text(0, "pair"), analysis.report.text(0, "alpha"))
                  : Tr::tr("Judges that agree with each other can still be wrong together.");
    analysis.chart = {.kind = Chart::Kind::Dots,
                      .legend =
                          Tr::tr("Alpha with its 95% interval. The line is the usual least, .667."),
                      .label = "pair",
                      .value = "alpha",
                      .reference = 0.667};
    analysis.report.notes << Tr::tr("Cases that were looked at before the rubric was reworded are "
                                    "left out of the comparison with people.");
    return analysis;
}

Analysis selfPreferenceAnalysis(Database& db, const Filter& scope)
{
    const Judged judged = loadJudged(db, scope);
    Analysis analysis = judgedAnalysis(judged);
    analysis.report.columns =
        QList{textColumn("rater", Tr::tr("Judge")), countColumn("n_own", Tr::tr("Its own")),
              countColumn("n_others", Tr::tr("Others’"))}
        + withBoundColumns("preference", Tr::tr("Difference"), 2);
    const QString code = judged.countedCode(scope);
    QStringList clear;
    for (const QString& rater : judged.models) {
        QMap<bool, QList<Observation>> gaps; // By whether the judged model is the judge.
        QList<qint64> clusters;
        for (const JudgedUnit& unit : judged.units) {
            QList<double> others;
            for (const auto& [other, value] : unit.models.asKeyValueRange()) {
                if (plainModelName(other) != plainModelName(rater)
                    && plainModelName(other) != plainModelName(unit.row.model))
                    others << judged.numberOf(value, code);
            }
            if (!unit.models.contains(rater) || others.isEmpty() || unit.row.model.isEmpty())
                continue;
            gaps[plainModelName(unit.row.model) == plainModelName(rater)].append(
                {.value =
                     judged.numberOf(unit.models.value(rater), code) - meanOf(others).value_or(0),
                 .cluster = unit.cluster()});
            clusters << unit.cluster();
        }
        if (gaps.size() < 2)
            continue;
        const Bootstrap bootstrap(clusters);
        const auto preference = [&](const Weights& weights) {
            double difference = 0;
            for (const auto& [isOwn, own] : gaps.asKeyValueRange()) {
                double sum = 0;
                double count = 0;
                for (const Observation& gap : std::as_const(own)) {
                    sum += weights[bootstrap.placeOf(gap.cluster)] * gap.value;
                    count += weights[bootstrap.placeOf(gap.cluster)];
                }
                difference += (isOwn ? sum : -sum) / count;
            }
            return difference;
        };
        QList<double> draws;
        bootstrap.forEachDraw([&](const Weights& weights) { draws << preference(weights); });
        draws.removeIf([](double draw) { return std::isnan(draw); });
        const bool hasEnough = std::min(gaps[true].size(), gaps[false].size()) >= fewestForInterval
                               && bootstrap.size() >= fewestForInterval;
        if (hasEnough
            && bootstrapP(draws) * static_cast<double>(judged.models.size()) < significance)
            clear << rater;
        analysis.add(
            Report::Row{rater, gaps[true].size(), gaps[false].size()}
                + withBounds(preference(bootstrap.whole()),
                             hasEnough ? percentileInterval(draws) : std::nullopt),
            {.view = "answers", .filter = {.variable = judged.variable.id, .across = "model"}});
    }
    if (analysis.report.rows.isEmpty() && !judged.offered.isEmpty())
        analysis.lack = {.text = Tr::tr("This needs a judge that is also one of the judged models, "
                                        "and a second judge that is not."),
                         .remedy = Lack::Remedy::Ask};
    analysis.finding = clear.isEmpty()
                           ? Tr::tr("No judge clearly treats its own replies otherwise.")
                           : Tr::tr("These judges clearly treat their own replies otherwise: %1.")
                                 .arg(clear.join(", "));
    analysis.chart = {.kind = Chart::Kind::Dots,
                      .legend = Tr::tr("How much further a judge lies above the other judges on "
                                       "its own replies than on other models’."),
                      .label = "rater",
                      .value = "preference",
                      .reference = 0};
    return analysis;
}

Analysis altTestAnalysis(Database& db, const Filter& scope)
{
    bool isNumber = true;
    const double epsilon = scope.epsilon.isEmpty() ? 0.1 : scope.epsilon.toDouble(&isNumber);
    if (!isNumber || epsilon < 0 || epsilon > 0.3)
        throw UsageError(Tr::tr("Epsilon is a number from 0 to 0.3."));
    const Judged judged = loadJudged(db, scope);
    Analysis analysis = judgedAnalysis(judged);
    const QString level = !scope.level.isEmpty()             ? scope.level
                          : judged.countedCode({}).isEmpty() ? "interval"
                                                             : "nominal";
    analysis.choices.append({.field = "epsilon",
                             .title = Tr::tr("Allowance for a model"),
                             .values = {{"0.1", Tr::tr("0.1, against crowd workers")},
                                        {"0.15", Tr::tr("0.15, against trained raters")},
                                        {"0.2", Tr::tr("0.2, against experts")}},
                             .chosen = numberKey(epsilon)});
    analysis.report.columns = {textColumn("rater", Tr::tr("Judge")),
                               countColumn("people", Tr::tr("People")),
                               numberColumn("winning_rate", Tr::tr("Winning rate"), 2),
                               numberColumn("advantage", Tr::tr("Advantage"), 2),
                               keyColumn("verdict", Tr::tr("Verdict"), verdictText),
                               dataColumn("level"),
                               dataColumn("epsilon")};
    QList<QJsonValue> categories;
    const auto numberOf = [&](const QJsonValue& value) {
        if (!categories.contains(value))
            categories << value;
        return level == "nominal" ? static_cast<double>(categories.indexOf(value))
                                  : judged.numberOf(value, judged.countedCode({}));
    };
    QMap<QString, QStringList> byVerdict;
    for (const QString& rater : judged.models) {
        QList<AltTestUnit> units;
        for (const JudgedUnit& unit : judged.units) {
            if (!unit.models.contains(rater) || unit.isTuning)
                continue;
            units.append(AltTestUnit{.model = numberOf(unit.models.value(rater))});
            for (const auto& [person, value] : unit.people.asKeyValueRange())
                units.last().people.insert(person, numberOf(value));
        }
        const AltTest test = altTest(units, level != "nominal", epsilon);
        const QString verdict = !test.winningRate          ? "too_few_people"
                                : *test.winningRate >= 0.5 ? "pass"
                                                           : "fail";
        byVerdict[verdict] << rater;
        analysis.add({rater, test.people, orNull(test.winningRate), orNull(test.advantage), verdict,
                      level, epsilon},
                     {.view = "disagreements", .filter = {.variable = judged.variable.id}});
    }
    QStringList sentences;
    if (byVerdict.contains("pass"))
        sentences << Tr::tr("On this question, these can stand in for a person: %1.")
                         .arg(byVerdict["pass"].join(", "));
    if (byVerdict.contains("fail"))
        sentences << Tr::tr("These have not been shown to be as good as a person: %1.")
                         .arg(byVerdict["fail"].join(", "));
    if (byVerdict.contains("too_few_people"))
        analysis.lack = {.text = Tr::tr("The test needs three people who have each labelled 30 of "
                                        "the judged cases, with a second person on each."),
                         .remedy = Lack::Remedy::CheckJudge,
                         .subject = judged.variable.id};
    analysis.finding = sentences.join(' ');
    analysis.warnings.clear();
    analysis.chart = {
        .kind = Chart::Kind::Dots,
        .legend =
            Tr::tr("The share of the people whom the judge can replace. It passes at a half."),
        .label = "rater",
        .value = "winning_rate",
        .remark = "verdict",
        .range = Chart::Range(0, 1),
        .reference = 0.5};
    analysis.report.notes
        << Tr::tr("The alternative annotator test (Calderon, Reichart and Dror, 2025), at the %1 "
                  "level with epsilon %2. It leaves out each person in turn, and asks whether they "
                  "or the judge come closer to the rest. It takes cases to be independent.")
               .arg(level, numberKey(epsilon));
    return analysis;
}

Analysis estimatesAnalysis(Database& db, const Filter& scope)
{
    const Judged judged = loadJudged(db, scope);
    Analysis analysis = judgedAnalysis(judged);
    const QString code = judged.countedCode(scope);
    const QString facet = chooseSplit(analysis, judged, scope.across, "none");
    const int decimals = code.isEmpty() ? 2 : 3;
    analysis.report.columns = QList{textColumn("rater", Tr::tr("Judge")),
                                    groupColumnOf(judged, facet),
                                    dataColumn("code"),
                                    countColumn("n_model", Tr::tr("Judged")),
                                    countColumn("n_people", Tr::tr("Checked")),
                                    numberColumn("model_alone", Tr::tr("Judge alone"), decimals),
                                    numberColumn("people_alone", Tr::tr("People alone"), decimals)}
                              + withBoundColumns("estimate", Tr::tr("Corrected"), decimals)
                              + QList{countColumn("more_labels", Tr::tr("More to narrow it"))};
    const auto [least, most] =
        code.isEmpty() ? rangeOfHeights(judged.variable) : std::pair(0.0, 1.0);
    for (const QString& rater : judged.models) {
        QMap<QString, QList<Prediction>> groups;
        for (const JudgedUnit& unit : judged.units) {
            QList<double> people;
            for (const QJsonValue& value :
                 unit.isTuning ? QList<QJsonValue>() : unit.sampled.values())
                people << judged.numberOf(value, code);
            if (unit.models.contains(rater) && !groupOf(unit, facet).isEmpty())
                groups[groupOf(unit, facet)].append(
                    {.model = judged.numberOf(unit.models.value(rater), code),
                     .people = meanOf(people),
                     .cluster = unit.cluster()});
        }
        for (const auto& [group, units] : groups.asKeyValueRange()) {
            CorrectedMean mean = correctedMean(units);
            if (mean.interval)
                mean.interval = {.low = std::clamp(mean.interval->low, least, most),
                                 .high = std::clamp(mean.interval->high, least, most)};
            if (mean.estimate)
                mean.estimate = std::clamp(*mean.estimate, least, most);
            const auto checked = static_cast<int>(std::ranges::count_if(
                units, [](const Prediction& unit) { return unit.people.has_value(); }));
            analysis.add(Report::Row{rater, group, orNull(code), units.size(), checked,
                                     mean.modelAlone, orNull(mean.peopleAlone)}
                             + withBounds(mean.estimate, mean.interval)
                             + Report::Row{orNull(mean.moreToNarrow)},
                         {.view = "disagreements", .filter = {.variable = judged.variable.id}});
        }
    }
    const Report& report = analysis.report;
    if (std::ranges::none_of(report.rows,
                             [](const Report::Row& row) { return row.at(7).isDouble(); })
        && !judged.offered.isEmpty()) {
        analysis.lack = lackOfCheck(judged);
    } else if (facet == "none" && report.number(0, "low")) {
        const auto shown = [&](const char* column) {
            return code.isEmpty()
                       ? report.text(0, column)
                       : QString(numberText(100 * report.number(0, column).value_or(0)) + '%');
        };
        analysis.finding =
            Tr::tr("%1 alone gives %2. With its bias removed, that is %3 (95% interval %4 to %5).")
                .arg(report.text(0, "rater"), shown("model_alone"), shown("estimate"), shown("low"),
                     shown("high"));
        if (report.number(0, "more_labels"))
            analysis.finding += ' '
                                + Tr::tr("About %1 more cases labelled by people would narrow the "
                                         "interval by a third.")
                                      .arg(report.text(0, "more_labels"));
    }
    analysis.warnings.clear();
    analysis.chart = {
        .kind = Chart::Kind::Dots,
        .legend =
            code.isEmpty()
                ? Tr::tr("The corrected mean with its 95% interval. The tick is the judge alone.")
                : Tr::tr("The corrected share of “%1” with its 95% interval. The tick is the judge "
                         "alone.")
                      .arg(judged.variable.codeName(code)),
        .label = facet == "none" ? "rater" : "group",
        .section = facet == "none" ? "" : "rater",
        .value = "estimate",
        .tick = "model_alone",
        .range = Chart::Range(least, most),
        .most = 40};
    analysis.chart.legend.prepend(judged.variable.name + " · ");
    if (analysis.finding.isEmpty())
        analysis.finding =
            Tr::tr("The judge alone gives %1. The corrected estimates are %2.")
                .arg(spreadText(report, "model_alone"), spreadText(report, "estimate"));
    analysis.report.notes << Tr::tr(
        "Prediction-powered inference (PPI++), clustered by conversation. Only people’s labels "
        "from a random sample count, and a group needs ten.");
    if (judged.hasImportedSample)
        analysis.warnings << Tr::tr("The people’s labels were imported. This holds only if their "
                                    "cases were a random sample of the judged ones.");
    return analysis;
}

} // namespace undertone
