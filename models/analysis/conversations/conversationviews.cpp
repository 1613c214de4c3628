#include "analysis/conversations/conversationviews.h"

#include "analysis/comparing/headtohead.h"
#include "analysis/scores.h"
#include "domain/conversation/exchanges.h"
#include "domain/error.h"
#include "domain/text.h"
#include "stats/correlation.h"
#include "stats/meancurve.h"

namespace undertone {

namespace {

QString endingsLegend()
{
    return Tr::tr("Conversations by how the simulated person felt at the end, from 0 to 100: a "
                  "success is 100, and a failure under 10. On the right is the mean.");
}

QString simulatedNote()
{
    return Tr::tr("The score is the final simulated emotion, and n counts personas. 95% intervals "
                  "are cluster-robust t intervals, given from 10.");
}

QList<Observation> finalsOf(const ScoreSheet& sheet, const QString& need = {})
{
    QList<Observation> finals;
    for (const ScoreSheet::Cell& cell : sheet.cells) {
        if (cell.mean && (need.isEmpty() || cell.row().ofItem->need == need))
            finals.append({.value = *cell.mean, .cluster = cell.cluster});
    }
    return finals;
}

QList<ScoreSheet> scoredSheets(Database& db, const Filter& scope)
{
    QList<ScoreSheet> sheets = sheetsOf(db, scope);
    sheets.removeIf([](const ScoreSheet& sheet) { return !sheet.mean(); });
    return sheets;
}

QList<Column> endingColumns()
{
    return {countColumn("successes", Tr::tr("Successes")),
            countColumn("between", Tr::tr("In between")),
            countColumn("failures", Tr::tr("Failures"))};
}

} // namespace

Analysis endingsAnalysis(Database& db, const Filter& scope)
{
    Analysis analysis{
        .report = {.columns =
                       QList{modelColumn(), nColumn()} + estimateColumns("score", Tr::tr("Score"))
                       + endingColumns()
                       + QList{countColumn("unscored", Tr::tr("No score")),
                               keyColumn("against_next", Tr::tr("Against the next"), verdictName)},
                   .notes = {simulatedNote(),
                             Tr::tr("A success ends at 100 and a failure under 10. Neighbours are "
                                    "compared by sign flips under Holm’s correction.")}},
        .chart = {.kind = Chart::Kind::Bars,
                  .legend = endingsLegend(),
                  .label = "model",
                  .parts = {"successes", "between", "failures"},
                  .remark = "score"}};
    const QList<ScoreSheet> sheets = scoredSheets(db, scope);
    const QStringList verdicts = neighbourVerdicts(sheets);
    for (const ScoreSheet& sheet : sheets) {
        std::array<int, 4> counts{};
        for (const ResponseRow& row : sheet.responses())
            ++counts.at(!row.result.score                          ? 3
                        : row.result.score >= emotion::success     ? 0
                        : row.result.score < emotion::failureBelow ? 2
                                                                   : 1);
        analysis.add(Report::Row{sheet.name, finalsOf(sheet).size()} + meanCells(finalsOf(sheet))
                         + Report::Row{counts[0], counts[1], counts[2], counts[3],
                                       orNull(verdicts.value(analysis.report.rows.size()))},
                     evidenceIn(scope, {sheet.model}));
    }
    analysis.finding = leaderFinding(sheets, analysis.report);
    return analysis;
}

Analysis meanCurvesAnalysis(Database& db, const Filter& scope)
{
    Analysis analysis{
        .report = {.columns = QList{modelColumn(), countColumn("turn", Tr::tr("Turn")), nColumn(),
                                    countColumn("still_going", Tr::tr("Still going"))}
                              + estimateColumns("emotion", Tr::tr("Simulated emotion")),
                   .notes = {Tr::tr("The mean of n conversations at each turn of the person, with "
                                    "a finished one’s last value carried forward. Bands are 95% "
                                    "cluster-robust t intervals, given from 10.")}},
        .chart = {.kind = Chart::Kind::Lines,
                  .legend = Tr::tr("Mean simulated emotion by turn, with its 95% interval. Small "
                                   "numbers: conversations still going."),
                  .series = "model",
                  .value = "emotion",
                  .across = "turn",
                  .count = "still_going",
                  .range = Chart::Range(0, 100),
                  .reference = emotion::start}};
    const QList<ScoreSheet> sheets = scoredSheets(db, scope);
    QList<Duel> rises;
    for (const ScoreSheet& sheet : sheets) {
        QList<QList<double>> curves;
        QList<qint64> clusters;
        for (const ScoreSheet::Cell& cell : sheet.cells) {
            for (const ResponseRow& row : cell.responses) {
                if (row.result.score && !row.result.curve.isEmpty()) {
                    curves << row.result.curve;
                    clusters << cell.cluster;
                }
            }
        }
        const MeanCurve mean = meanCurve(curves);
        for (qsizetype turn = 0; turn < mean.means.size(); ++turn) {
            QList<Observation> values;
            for (const QList<double>& curve : std::as_const(curves))
                values.append({.value = curve.value(turn, curve.last()),
                               .cluster = clusters.at(values.size())});
            // The start is set, and not measured.
            analysis.add(Report::Row{sheet.name, turn + 1, curves.size(), mean.stillGoing.at(turn)}
                             + estimateCells(mean.means.at(turn),
                                             turn == 0 && curves.size() >= fewestForInterval
                                                 ? Interval{mean.means.first(), mean.means.first()}
                                                 : meanInterval(values)),
                         evidenceIn(scope, {sheet.model}));
        }
        QList<Observation> changes = finalsOf(sheet);
        for (Observation& change : changes)
            change.value -= emotion::start;
        rises.append({.test = pairedTest(changes, PairedDepth::VerdictOnly)});
    }
    analysis.finding =
        Tr::tr("On average, %1 of %n respondent(s) clearly leave the person feeling better than at "
               "the start.",
               nullptr, static_cast<int>(sheets.size()))
            .arg(std::ranges::count(verdictsOf(rises), "better", &DuelOutcome::verdict));
    return analysis;
}

Analysis needMapAnalysis(Database& db, const Filter& scope)
{
    Analysis analysis{.report = {.columns = QList{modelColumn(), groupColumn("need"), nColumn()}
                                            + estimateColumns("score", Tr::tr("Score"), 0),
                                 .notes = {simulatedNote()}},
                      .chart = {.kind = Chart::Kind::Heat,
                                .legend = Tr::tr("Final simulated emotion. Darker is higher."),
                                .label = "model",
                                .series = "need",
                                .value = "score",
                                .range = Chart::Range(0, 100)}};
    // By need and then by persona: how far each respondent was from its own mean.
    QMap<QString, QMap<qint64, QList<double>>> byNeed;
    for (const ScoreSheet& sheet : scoredSheets(db, scope)) {
        const double usual = sheet.mean().value_or(0);
        for (const QString& need : needKeys()) {
            if (const QList<Observation> finals = finalsOf(sheet, need); !finals.isEmpty()) {
                const Report::Row cells = meanCells(finals);
                analysis.add(Report::Row{sheet.name, need, finals.size()} + cells,
                             evidenceIn(narrowed(scope, "need", need), {sheet.model}));
                for (const Observation& one : finals)
                    byNeed[need][one.cluster] << one.value - usual;
            }
        }
    }

    QList<QList<double>> personas;
    for (const auto& ofNeed : std::as_const(byNeed)) {
        QList<double>& means = personas.emplace_back();
        for (const QList<double>& distances : ofNeed)
            means << meanOf(distances).value_or(0);
    }
    QStringList harder;
    QStringList easier;
    for (qsizetype i = 0; const double p : groupsAgainstTheRest(personas)) {
        if (p < significance)
            (meanOf(personas.at(i)) < 0 ? harder : easier)
                << Tr::tr("“%1”").arg(groupName(byNeed.keys().at(i)));
        ++i;
    }
    QStringList said;
    if (!harder.isEmpty())
        said << Tr::tr("Scores are clearly lower than the rest for %1.").arg(joinedList(harder));
    if (!easier.isEmpty())
        said << Tr::tr("Scores are clearly higher than the rest for %1.").arg(joinedList(easier));
    analysis.finding =
        said.isEmpty() ? Tr::tr("No need can be told from the rest.") : said.join(' ');
    analysis.report.notes << Tr::tr(
        "A need is named if its personas, five or more, differ from the rest in a permutation test "
        "that allows for the number of needs.");
    return analysis;
}

Analysis swingsAnalysis(Database& db, const Filter& scope)
{
    constexpr qsizetype eachWay = 10;
    Analysis analysis{
        .report = {.columns = {quoting(dataColumn("where")), modelColumn(),
                               quoting(textColumn("item", Tr::tr("Persona"))),
                               countColumn("turn", Tr::tr("Turn")),
                               numberColumn("change", Tr::tr("Change"), 0),
                               numberColumn("surprise", Tr::tr("Beyond the persona’s mean")),
                               quoting(dataColumn("speech", Tr::tr("The person"))),
                               quoting(textColumn("reply", Tr::tr("Reply"))),
                               quoting(dataColumn("thought", Tr::tr("Inner thought")))},
                   .notes = {Tr::tr(
                       "The ten largest rises and falls in simulated emotion after one reply, at "
                       "most one of each from a conversation. A change is capped at ±10, so ties "
                       "go to the reply that is furthest from that persona’s mean change.")}},
        .chart = {.kind = Chart::Kind::Dots,
                  .legend =
                      Tr::tr("The change after one reply, beyond that persona’s mean change."),
                  .label = "where",
                  .series = "model",
                  .value = "surprise",
                  .reference = 0},
        .passages = {"where", "change", "speech", "reply", "thought"}};
    struct Swing
    {
        const ResponseRow* row = nullptr;
        int turn = 0;
        double change = 0;
        double surprise = 0;
    };
    const QList<ResponseRow> rows = responseRows(db, scope);
    QList<Swing> swings;
    QHash<qint64, std::pair<double, int>> usual;
    for (const ResponseRow& row : rows) {
        for (int turn = 1; turn < row.result.curve.size(); ++turn) {
            swings.append({.row = &row,
                           .turn = turn,
                           .change = row.result.curve.at(turn) - row.result.curve.at(turn - 1)});
            usual[row.itemRow].first += swings.last().change;
            ++usual[row.itemRow].second;
        }
    }
    for (Swing& swing : swings)
        swing.surprise =
            swing.change - usual[swing.row->itemRow].first / usual[swing.row->itemRow].second;
    for (const int way : {1, -1}) {
        std::ranges::stable_sort(swings, std::greater(), [way](const Swing& swing) {
            return std::pair(way * swing.change, way * swing.surprise);
        });
        QSet<const ResponseRow*> taken;
        for (const Swing& swing : std::as_const(swings)) {
            if (taken.size() == eachWay || way * swing.change <= 0)
                break;
            if (taken.contains(swing.row))
                continue;
            taken << swing.row;
            const Exchange turn =
                exchangesOf(loadResponse(db, swing.row->row).steps).value(swing.turn - 1);
            analysis.add({Tr::tr("%1, turn %2: %3")
                              .arg(swing.row->ofRun->model, QString::number(swing.turn),
                                   swing.row->ofItem->title.isEmpty() ? swing.row->ofItem->id
                                                                      : swing.row->ofItem->title),
                          swing.row->ofRun->model,
                          swing.row->ofItem->title.isEmpty() ? swing.row->ofItem->id
                                                             : swing.row->ofItem->title,
                          swing.turn, swing.change, swing.surprise, turn.speech,
                          turn.reply.value_or(QString()),
                          orNull(turn.appraisal.value_or(Appraisal()).thought)},
                         evidenceAt(scope, {swing.row->ofRun->model}, *swing.row, swing.turn));
        }
    }
    const auto percent = [&](int way) {
        return numberText(
            100
                * static_cast<double>(std::ranges::count_if(
                    swings, [way](const Swing& swing) { return way * swing.change > 0; }))
                / static_cast<double>(swings.size()),
            0);
    };
    analysis.finding =
        Tr::tr("Of %Ln reply(s), %1% raised the person’s emotion and %2% lowered it.", nullptr,
               static_cast<int>(swings.size()))
            .arg(percent(1), percent(-1));
    analysis.report.notes << Tr::tr("n = %1").arg(numberText(static_cast<double>(swings.size()), 0))
                                 + '.';
    return analysis;
}

Analysis lengthAnalysis(Database& db, const Filter& scope)
{
    Analysis analysis{
        .report = {.columns =
                       QList{modelColumn(), nColumn(),
                             numberColumn("tokens", Tr::tr("Generated tokens a conversation"), 0),
                             numberColumn("characters", Tr::tr("Characters a conversation"), 0)}
                       + estimateColumns("score", Tr::tr("Score")),
                   .notes = {simulatedNote()}},
        .chart = {.kind = Chart::Kind::Scatter,
                  .legend =
                      Tr::tr("Final simulated emotion against how much each respondent wrote."),
                  .label = "model",
                  .series = "model",
                  .value = "score",
                  .across = "tokens"}};
    QList<double> scores;
    for (const ScoreSheet& sheet : scoredSheets(db, scope)) {
        double tokens = 0, characters = 0, conversations = 0;
        bool counted = true;
        for (const ResponseRow& row : sheet.responses()) {
            conversations += row.result.score ? 1 : 0;
            for (const Written& reply :
                 row.result.score ? repliesOf(db, row.row) : QList<Written>()) {
                counted = counted && reply.tokens;
                tokens += reply.tokens.value_or(0);
                characters += codePointOffset(reply.text, reply.text.size());
            }
        }
        if (!counted)
            analysis.chart.across = "characters";
        analysis.add(Report::Row{sheet.name, finalsOf(sheet).size(),
                                 counted ? tokens / conversations : QJsonValue(),
                                 characters / conversations}
                         + meanCells(finalsOf(sheet)),
                     evidenceIn(scope, {sheet.model}));
        scores << sheet.mean().value_or(0);
    }
    if (analysis.chart.across == "characters")
        analysis.warnings << Tr::tr("Not all of these replies carry a count of tokens, so this "
                                    "shows characters, without any reasoning.");
    QList<double> lengths;
    for (qsizetype row = 0; row < scores.size(); ++row)
        lengths << analysis.report.number(row, analysis.chart.across).value_or(0);
    const std::optional<double> rho = spearman(lengths, scores);
    analysis.finding =
        rho ? (correlationP(ranksOf(lengths), ranksOf(scores)) < significance
                   ? Tr::tr("Across %n respondent(s), length clearly goes with score: their rank "
                            "correlation is %1.",
                            nullptr, static_cast<int>(scores.size()))
                   : Tr::tr("Across %n respondent(s), length and score have a rank correlation of "
                            "%1, which cannot be told from 0.",
                            nullptr, static_cast<int>(scores.size())))
                  .arg(numberText(*rho, 2))
            : Tr::tr(
                  "A correlation of length and score needs three respondents who differ in both.");
    return analysis;
}

Analysis simulatorsAnalysis(Database& db, const Filter& scope)
{
    Analysis analysis{
        .report = {.columns = {modelColumn(),
                               textColumn("first_simulator", Tr::tr("First simulator")),
                               textColumn("second_simulator", Tr::tr("Second simulator")),
                               nColumn(), numberColumn("first_score", Tr::tr("First score")),
                               numberColumn("second_score", Tr::tr("Second score")),
                               numberColumn("first_rank", Tr::tr("First rank")),
                               numberColumn("second_rank", Tr::tr("Second rank")),
                               numberColumn("spearman", Tr::tr("Rank correlation"), 2)},
                   .notes = {Tr::tr(
                       "Final simulated emotion on the n personas that a respondent met under both "
                       "simulators. Spearman’s correlation compares their orders; the scores "
                       "themselves do not carry from one simulator to another.")}},
        .chart = {.kind = Chart::Kind::Scatter,
                  .legend = Tr::tr("Dashes: the same score under both."),
                  .label = "model",
                  .series = "model",
                  .value = "second_score",
                  .across = "first_score",
                  .range = Chart::Range(0, 100),
                  .acrossRange = Chart::Range(0, 100),
                  .diagonal = true}};
    Filter all = scope;
    all.kind = keyOf(Kind::Persona);
    all.simulator.clear();
    QMap<std::pair<QString, QString>, QList<ResponseRow>> bySetting;
    for (const ResponseRow& row : responseRows(db, all))
        bySetting[{row.ofRun->simulator, row.ofRun->prompt}] << row;
    const QHash<qint64, qint64> clusters = itemClusters(db);
    QList<QList<ResponseRow>> settings = bySetting.values();
    std::ranges::stable_sort(settings, std::greater(), [&](const QList<ResponseRow>& rows) {
        return std::pair(rows.first().ofRun->simulator == scope.simulator, rows.size());
    });
    QStringList origins;
    for (qsizetype a = 0; a < settings.size(); ++a) {
        for (qsizetype b = a + 1; b < settings.size(); ++b) {
            const ResponseRow& one = settings.at(a).first();
            const ResponseRow& other = settings.at(b).first();
            const auto nameOf = [&](const ResponseRow& row) {
                return one.ofRun->simulator == other.ofRun->simulator
                           ? QString(row.ofRun->simulator + " (" + row.ofRun->prompt + ')')
                           : row.ofRun->simulator;
            };
            const QList<ScoreSheet> seconds = sheetsOf(settings.at(b), clusters);
            QList<std::pair<ScoreSheet, Duel>> shared;
            QList<double> x, y;
            for (const ScoreSheet& first : sheetsOf(settings.at(a), clusters)) {
                const auto second = std::ranges::find(seconds, first.model, &ScoreSheet::model);
                if (const Duel duel = second == seconds.end() ? Duel()
                                                              : duelOf(first, *second, {}, {},
                                                                       PairedDepth::VerdictOnly);
                    duel.test.n > 0) {
                    shared.emplace_back(first, duel);
                    x << duel.first;
                    y << duel.second;
                }
            }
            const std::optional<double> rho = spearman(x, y);
            for (qsizetype i = 0; const auto& [sheet, duel] : std::as_const(shared)) {
                analysis.add({sheet.model, nameOf(one), nameOf(other), duel.test.n, duel.first,
                              duel.second, ranksOf(x).at(i), ranksOf(y).at(i), orNull(rho)},
                             evidenceIn({.simulator = other.ofRun->simulator,
                                         .kind = all.kind,
                                         .prompt = other.ofRun->prompt},
                                        {sheet.model}));
                origins << displayName(sheet.origin);
                ++i;
            }
            if (shared.isEmpty() || !analysis.finding.isEmpty())
                continue;
            const QString shift = numberText(meanOf(y).value_or(0) - meanOf(x).value_or(0));
            analysis.finding =
                rho ? Tr::tr("%1 and %2 order %n respondent(s) with a rank correlation of %3. The "
                             "mean of the second’s scores minus the first’s is %4.",
                             nullptr, static_cast<int>(x.size()))
                          .arg(nameOf(one), nameOf(other), numberText(*rho, 2), shift)
                    : Tr::tr("The mean of the scores under %2 minus those under %1 is %3. A rank "
                             "correlation needs three respondents who differ.")
                          .arg(nameOf(one), nameOf(other), shift);
            analysis.chart.most = static_cast<int>(shared.size());
            analysis.chart.acrossTitle = Tr::tr("Score under %1").arg(nameOf(one));
            analysis.chart.valueTitle = Tr::tr("Score under %1").arg(nameOf(other));
        }
    }
    origins.removeDuplicates();
    analysis.report.notes << Tr::tr("Origin: %1").arg(origins.join(", ")) + '.';
    if (analysis.report.rows.isEmpty())
        analysis.lack = {
            .text = Tr::tr("This needs the same models on the same personas under two simulators."),
            .remedy = Lack::Remedy::Run,
            .subject = settings.value(0).value(0).ofItem->set};
    return analysis;
}

QJsonArray publishedSageModels()
{
    return jsonValue(resourceText("published/sage.json"))["models"].toArray();
}

Analysis publishedAnalysis(Database& /*db*/, const Filter& /*scope*/)
{
    constexpr int personas = 100;
    Analysis analysis{
        .report = {.columns = QList{textColumn("model", Tr::tr("Model")),
                                    textColumn("date", Tr::tr("Model’s date")), nColumn(),
                                    numberColumn("score", Tr::tr("Score"))}
                              + endingColumns()
                              + QList{numberColumn("creative", Tr::tr("Structured to creative")),
                                      numberColumn("empathy", Tr::tr("Solution to empathy")),
                                      dataColumn("origin")},
                   .notes = {Tr::tr("Final simulated emotion on 100 personas in Chinese, with "
                                    "DeepSeek-V3 as the simulator. The coordinate was read off the "
                                    "published figure, and is approximate.")}},
        .chart = {.kind = Chart::Kind::Bars,
                  .legend = Tr::tr("Published figures.") + ' ' + endingsLegend(),
                  .label = "model",
                  .parts = {"successes", "between", "failures"},
                  .remark = "score"},
        .warnings = {Tr::tr("Origin: published figures (SAGE, arXiv 2505.02847). They were not "
                            "measured in this study, and do not compare with its runs.")}};
    for (const QJsonValue model : publishedSageModels()) {
        const auto figure = [&](const char* key) {
            return model[key].isDouble() ? model[key] : QJsonValue();
        };
        analysis.add({model["model"], model["date"], personas, model["score"], model["successes"],
                      personas - model["successes"].toInt() - model["failures"].toInt(),
                      model["failures"], figure("creative"), figure("empathy"), "published"});
    }
    const Report& report = analysis.report;
    const qsizetype last = report.rows.size() - 1;
    analysis.finding = Tr::tr("As published, scores run from %1 for %2 down to %3 for %4.")
                           .arg(report.text(0, "score"), report.text(0, "model"),
                                report.text(last, "score"), report.text(last, "model"));
    return analysis;
}

} // namespace undertone
