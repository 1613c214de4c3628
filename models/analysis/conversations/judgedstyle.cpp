#include "analysis/conversations/judgedstyle.h"

#include "analysis/scores.h"
#include "domain/conversation/strategies.h"
#include "domain/error.h"
#include "domain/tasks/judging.h"
#include "stats/correlation.h"
#include "stats/diversity.h"
#include "stats/paired.h"
#include "store/labelling/calls.h"

namespace undertone {

namespace {

struct JudgedConversation
{
    ResponseRow row{};
    QMap<int, Labels>
        labels{}; ///< By the reply's turn, or under 0, those of the whole conversation.
    qint64 cluster = 0;

    int replies() const { return labels.lastKey(); }
    /// Nothing where the verdict on this reply, counting from 0, is malformed or missing.
    std::optional<QStringList> codes(int reply) const
    {
        const Labels own = labels.value(reply + 1);
        return own.contains("strategies") ? std::optional(strategiesIn(own)) : std::nullopt;
    }
};

/// Adds a warning of what was left out to the analysis.
QList<JudgedConversation> judgedConversations(Database& db, const Filter& scope,
                                              const QString& pass, Analysis& analysis)
{
    QHash<qint64, QList<Assessment>> judgments;
    for (const Assessment& assessment : loadAssessments(db, pass, scope.judge))
        judgments[assessment.response] << assessment;
    const QHash<qint64, qint64> clusters = itemClusters(db);
    QList<JudgedConversation> talks;
    int unread = 0;
    int unjudged = 0;
    for (const ResponseRow& row : responseRows(db, scope)) {
        const auto judgment = judgments.constFind(row.row);
        unjudged += judgment == judgments.constEnd() && row.result.score ? 1 : 0;
        if (judgment == judgments.constEnd())
            continue;
        JudgedConversation& talk = talks.emplace_back(
            JudgedConversation{.row = row, .cluster = clusters.value(row.itemRow)});
        for (const Assessment& assessment : *judgment) {
            talk.labels.insert(assessment.turn, assessment.labels);
            unread += static_cast<int>(assessment.calls.size()
                                       - assessment.calls.count(Outcome::Answered));
        }
    }
    if (unread > 0)
        analysis.warnings << Tr::tr("Left out as malformed or failed: %Ln verdict(s).", nullptr,
                                    unread);
    if (unjudged > 0)
        analysis.lack = {.text = Tr::tr("Not yet judged: %Ln conversation(s).", nullptr, unjudged),
                         .remedy = Lack::Remedy::Judge,
                         .subject = pass};
    return talks;
}

/// The replies that carry one code.
struct Uses
{
    int count = 0;
    const JudgedConversation* first = nullptr;
    int turn = 0;
    QList<Observation> changes{};

    void note(const JudgedConversation& talk, int reply)
    {
        if (count++ == 0) {
            first = &talk;
            turn = reply + 1;
        }
        if (const QList<double>& curve = talk.row.result.curve; reply + 1 < curve.size())
            changes.append(
                {.value = curve.at(reply + 1) - curve.at(reply), .cluster = talk.cluster});
    }

    ViewState evidence(const Filter& scope, const QStringList& models) const
    {
        return first ? evidenceAt(scope, models, first->row, turn) : evidenceIn(scope, models);
    }
};

/// By code, and under the empty key, every reply that was tagged.
QMap<QString, Uses> usesIn(const QList<JudgedConversation>& talks, const QString& model = {})
{
    QMap<QString, Uses> uses;
    for (const JudgedConversation& talk : talks) {
        for (int reply = 0;
             reply < talk.replies() && (model.isEmpty() || talk.row.ofRun->model == model);
             ++reply) {
            std::optional<QStringList> codes = talk.codes(reply);
            if (!codes)
                continue;
            codes->removeDuplicates();
            for (const QString& code : *codes << QString())
                uses[code].note(talk, reply);
        }
    }
    return uses;
}

bool isClearlyCommonest(const QList<JudgedConversation>& talks, const QString& top)
{
    const QStringList codes = strategyCodes();
    QList<Measurements> uses(codes.size());
    for (const JudgedConversation& talk : talks) {
        const QMap<QString, Uses> own = usesIn({talk});
        for (qsizetype i = 0; i < codes.size(); ++i)
            uses[i].insert(QString::number(talk.row.row),
                           {.value = static_cast<double>(own.value(codes.at(i)).count),
                            .cluster = talk.cluster});
    }
    return clearlyHighest(uses) == codes.indexOf(top);
}

QStringList modelsOf(const QList<JudgedConversation>& talks)
{
    QStringList models;
    for (const JudgedConversation& talk : talks)
        models << talk.row.ofRun->model;
    models.removeDuplicates();
    return models;
}

QString flexibilityName(const QString& key)
{
    return key == "flexible" ? Tr::tr("Flexible") : Tr::tr("Repetitive");
}

QString relationshipName(const QString& key)
{
    return QMap<QString, QString>{{"thoughts", Tr::tr("From the inner thoughts")},
                                  {"spoken", Tr::tr("From the spoken turns")},
                                  {"mean", Tr::tr("Their mean")},
                                  {"understanding", Tr::tr("Empathic understanding")},
                                  {"regard", Tr::tr("Regard")},
                                  {"congruence", Tr::tr("Congruence")},
                                  {"unconditionality", Tr::tr("Unconditionality")},
                                  {"flow", Tr::tr("Natural flow")},
                                  {"attentiveness", Tr::tr("Attentiveness")},
                                  {"depth", Tr::tr("Depth of connection")}}
        .value(key);
}

} // namespace

Analysis strategiesAnalysis(Database& db, const Filter& scope)
{
    Analysis analysis{
        .report = {.columns = {modelColumn(), keyColumn("group", Tr::tr("Group"), strategyName),
                               keyColumn("strategy", Tr::tr("Strategy"), strategyName), nColumn(),
                               countColumn("replies", Tr::tr("Replies with it")),
                               numberColumn("use", Tr::tr("Percent of replies"), 0)},
                   .notes = {Tr::tr("The share of a respondent’s n tagged replies in which the "
                                    "judge found each strategy.")}},
        .chart = {.kind = Chart::Kind::Heat,
                  .legend = Tr::tr("Percent of replies that use each strategy."),
                  .label = "model",
                  .series = "strategy",
                  .value = "use",
                  .range = Chart::Range(0, 100)}};
    const QList<JudgedConversation> talks =
        judgedConversations(db, scope, strategiesPass, analysis);
    for (const QString& model : modelsOf(talks)) {
        const QMap<QString, Uses> uses = usesIn(talks, model);
        const int replies = uses.value({}).count;
        for (const QString& code : replies == 0 ? QStringList() : strategyCodes())
            analysis.add({model, strategyGroup(code), code, replies, uses.value(code).count,
                          100.0 * uses.value(code).count / replies},
                         uses.value(code).evidence(scope, {model}));
    }
    const QMap<QString, Uses> uses = usesIn(talks);
    const QString top = std::ranges::max(
        strategyCodes(), {}, [&](const QString& code) { return uses.value(code).count; });
    const int replies = uses.value({}).count;
    const QString share = numberText(100.0 * uses.value(top).count / std::max(replies, 1), 0);
    analysis.finding =
        uses.value(top).count == 0
            ? Tr::tr("The judge found no strategy in any reply.")
            : (isClearlyCommonest(talks, top)
                   ? Tr::tr("Clearly the commonest strategy is “%1”, in %2% of %Ln reply(s).",
                            nullptr, replies)
                         .arg(strategyName(top), share)
                   : Tr::tr("No one strategy is used clearly more than all the others. None is in "
                            "over %1% of %Ln reply(s).",
                            nullptr, replies)
                         .arg(share));
    return analysis;
}

Analysis strategyChangeAnalysis(Database& db, const Filter& scope)
{
    Analysis analysis{
        .report =
            {.columns = QList{keyColumn("strategy", Tr::tr("Strategy"), strategyName),
                              keyColumn("group", Tr::tr("Group"), strategyName), nColumn()}
                        + estimateColumns("change", Tr::tr("Change after use")),
             .notes = {Tr::tr(
                 "The mean change in simulated emotion after the n appraised replies that use a "
                 "strategy. A reply uses several, and respondents choose them, so this is not a "
                 "strategy’s effect. 95% intervals are a bootstrap over personas.")}},
        .chart = {.kind = Chart::Kind::Dots,
                  .legend = Tr::tr("Mean change after replies that use it. It is not causal."),
                  .label = "strategy",
                  .value = "change",
                  .remark = "group",
                  .reference = 0}};
    const QList<JudgedConversation> talks =
        judgedConversations(db, scope, strategiesPass, analysis);
    constexpr double largestChange = 10;
    const QMap<QString, Uses> uses = usesIn(talks);
    for (const QString& code : strategyCodes()) {
        if (const PairedTest test =
                pairedTest(uses.value(code).changes, PairedDepth::Full, largestChange);
            test.n > 0)
            analysis.add(Report::Row{code, strategyGroup(code), test.n}
                             + estimateCells(test.difference, test.interval),
                         uses.value(code).evidence(scope, scope.models));
    }
    analysis.sortBy("change");
    const Report& report = analysis.report;
    QList<qsizetype> sound;
    for (qsizetype row = 0; row < report.rows.size(); ++row) {
        if (report.number(row, "low"))
            sound << row;
    }
    QStringList said;
    if (const auto row = standingOut(report, "change", sound))
        said << Tr::tr("The mean change is clearly highest after “%1”, at %2.")
                    .arg(report.text(*row, "strategy"), report.text(*row, "change"));
    if (const auto row = standingOut(report, "change", sound, -1))
        said << Tr::tr("The mean change is clearly lowest after “%1”, at %2.")
                    .arg(report.text(*row, "strategy"), report.text(*row, "change"));
    analysis.finding =
        sound.size() < 2 ? Tr::tr("Too few strategies were used ten times to compare them.")
        : said.isEmpty()
            ? Tr::tr(
                  "No one strategy stands out from all the others in the change that follows it.")
            : said.join(' ');
    return analysis;
}

Analysis repetitionAnalysis(Database& db, const Filter& scope)
{
    constexpr double flexibleBelow = 0.4;
    Analysis analysis{
        .report =
            {.columns = QList{modelColumn(), nColumn()}
                        + estimateColumns("repetition", Tr::tr("Repetition"), 2)
                        + QList{keyColumn("manner", Tr::tr("Manner"), flexibilityName)},
             .notes = {Tr::tr(
                 "The mean similarity of the strategy sequences of n pairs of consecutive "
                 "replies: matches in their best alignment, over the longer length. Under "
                 "0.4 counts as flexible. 95% intervals are t intervals, clustered by persona.")}},
        .chart = {.kind = Chart::Kind::Dots,
                  .legend = Tr::tr("How alike one reply’s strategies are to the last one’s. Left "
                                   "of the dashes is flexible."),
                  .label = "model",
                  .series = "model",
                  .value = "repetition",
                  .remark = "manner",
                  .range = Chart::Range(0, 1),
                  .reference = flexibleBelow}};
    QMap<QString, QList<Observation>> similarities;
    for (const JudgedConversation& talk :
         judgedConversations(db, scope, strategiesPass, analysis)) {
        for (int reply = 1; reply < talk.replies(); ++reply) {
            const auto before = talk.codes(reply - 1);
            const auto after = talk.codes(reply);
            if (before && after && !(before->isEmpty() && after->isEmpty()))
                similarities[talk.row.ofRun->model].append(
                    {.value = alignmentSimilarity(*before, *after), .cluster = talk.cluster});
        }
    }
    int flexible = 0;
    for (const auto& [model, own] : similarities.asKeyValueRange()) {
        QList<double> values;
        std::ranges::transform(own, std::back_inserter(values), &Observation::value);
        const double mean = meanOf(values).value_or(0);
        flexible += mean < flexibleBelow ? 1 : 0;
        analysis.add(Report::Row{model, own.size()}
                         + estimateCells(mean, meanInterval(own, {.most = 1}))
                         + Report::Row{mean < flexibleBelow ? "flexible" : "repetitive"},
                     evidenceIn(scope, {model}));
    }
    analysis.sortBy("repetition");
    analysis.finding =
        Tr::tr("Repetition is %1, and %2 of %n respondent(s) count as flexible.", nullptr,
               static_cast<int>(similarities.size()))
            .arg(spreadText(analysis.report, "repetition"), QString::number(flexible));
    if (const auto row = standingOut(analysis.report, "repetition", allRows(analysis.report)))
        analysis.finding +=
            ' ' + Tr::tr("It is clearly highest with %1.").arg(analysis.report.text(*row, "model"));
    return analysis;
}

Analysis relationshipAnalysis(Database& db, const Filter& scope)
{
    Analysis analysis{
        .report =
            {.columns = QList{keyColumn("source", Tr::tr("Rated"), relationshipName),
                              keyColumn("scale", Tr::tr("Scale"), relationshipName), nColumn(),
                              numberColumn("rating", Tr::tr("Mean rating, 1 to 6"), 2)}
                        + estimateColumns("r", Tr::tr("Correlation"), 2)
                        + QList{numberColumn("published", Tr::tr("Published"), 2)},
             .notes = {Tr::tr(
                 "Pearson’s correlation of the judge’s rating with the final simulated emotion, "
                 "over n conversations; 95% intervals are a bootstrap over personas. The published "
                 "figures (SAGE) used other statements. One simulator writes both the thoughts and "
                 "the score, so this shows consistency and not validity.")}},
        .chart = {.kind = Chart::Kind::Dots,
                  .legend =
                      Tr::tr("Correlation with the final emotion. Tick: the published figure."),
                  .label = "scale",
                  .section = "source",
                  .value = "r",
                  .tick = "published",
                  .range = Chart::Range(-1, 1),
                  .reference = 0}};
    const QList<JudgedConversation> talks =
        judgedConversations(db, scope, relationshipPass, analysis);
    QStringList means;
    for (const auto& [ask, source, published] :
         {std::tuple(0, "thoughts", 0.82), std::tuple(1, "spoken", 0.79)}) {
        for (const QString& scale : relationshipScales(ask) + QStringList{"mean"}) {
            QList<double> ratings, finals;
            QList<qint64> clusters;
            for (const JudgedConversation& talk : talks) {
                QList<double> own;
                for (const QString& part :
                     scale == "mean" ? relationshipScales(ask) : QStringList{scale})
                    own << talk.labels.value(0).value(part).toDouble();
                if (!own.contains(0) && talk.row.result.score) {
                    ratings << meanOf(own).value_or(0);
                    finals << *talk.row.result.score;
                    clusters << talk.cluster;
                }
            }
            if (!ratings.isEmpty())
                analysis.add(Report::Row{source, scale, ratings.size(), orNull(meanOf(ratings))}
                                 + estimateCells(pearson(ratings, finals),
                                                 pearsonInterval(ratings, finals, clusters))
                                 + Report::Row{scale == "mean" ? published : QJsonValue()},
                             evidenceIn(scope, scope.models));
            if (const auto r = pearson(ratings, finals); scale == "mean")
                means << (r ? numberText(*r, 2) : Tr::tr("undefined"));
        }
    }
    analysis.finding = Tr::tr("The correlation with the final emotion is %1 for the rated "
                              "relationship, and %2 for the rated dialogue.")
                           .arg(means.first(), means.last());
    return analysis;
}

} // namespace undertone
