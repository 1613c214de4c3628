#include "analysis/comparing/headtohead.h"

#include "analysis/scores.h"
#include "domain/error.h"
#include "stats/bootstrap.h"

namespace undertone {

namespace {

/// The scope's two respondents, in its order, under each of their prompts.
QList<std::pair<ScoreSheet, ScoreSheet>> rivalsIn(Database& db, const Filter& scope)
{
    const QList<ScoreSheet> sheets = comparableSheetsOf(db, scope);
    QList<std::pair<ScoreSheet, ScoreSheet>> rivals;
    for (const ScoreSheet& first : std::as_const(sheets)) {
        for (const ScoreSheet& second : std::as_const(sheets)) {
            if (first.model == scope.models.value(0) && second.model == scope.models.value(1))
                rivals.emplace_back(first, second);
        }
    }
    return rivals;
}

QString duelFinding(const Report& report, const QString& first, const QString& second)
{
    const QString verdict = report.value(0, "verdict").toString();
    const QString gap = estimateText(report, 0, "difference");
    if (verdict != "cannot_tell")
        return (verdict == "better" ? Tr::tr("%1 is better than %2: the difference is %3.")
                                    : Tr::tr("%1 is worse than %2: the difference is %3."))
            .arg(first, second, gap);
    if (report.value(0, "reason") == "unparsed")
        return report.number(0, "difference_answered")
                   ? Tr::tr("Cannot tell %1 from %2: the difference is %3, but it rests on "
                            "unparsed replies. Among the %Ln item(s) that both answered, it is %4.",
                            nullptr, report.value(0, "n_answered").toInt())
                         .arg(first, second, gap, report.text(0, "difference_answered"))
                   : Tr::tr("Cannot tell %1 from %2: the difference is %3, but it rests on "
                            "unparsed replies. There is no item that both answered.")
                         .arg(first, second, gap);
    if (report.value(0, "reason") == "reversible")
        return Tr::tr("Cannot tell %1 from %2: the difference is %3, but truncated, filtered and "
                      "failed items could reverse it.")
            .arg(first, second, gap);
    if (!report.number(0, "detectable"))
        return Tr::tr("Cannot tell %1 from %2: the difference is %3.").arg(first, second, gap);
    return Tr::tr("Cannot tell %1 from %2: the difference is %3, and this many items can detect a "
                  "gap of about %4.")
        .arg(first, second, gap, report.text(0, "detectable"));
}

Analysis differenceBy(Database& db, const Filter& scope, const QStringList& breakdowns)
{
    Analysis analysis{
        .report = {.columns = QList{dataColumn("first"), dataColumn("second"), groupColumn("by"),
                                    groupColumn()}
                              + duelColumns(scope.models.value(0, Tr::tr("First")),
                                            scope.models.value(1, Tr::tr("Second"))),
                   .notes = {Tr::tr("First minus second, on the items that both have.") + ' '
                                 + duelMethod(),
                             Tr::tr("The overall p is uncorrected; Holm’s correction covers the "
                                    "groups of each breakdown.")}},
        .chart = {.kind = Chart::Kind::Dots,
                  .legend = Tr::tr("Right of the dashes, %1 leads; left of them, %2. Lines are 95% "
                                   "intervals; a group’s verdict allows for the number of groups.")
                                .arg(scope.models.value(0), scope.models.value(1)),
                  .label = "group",
                  .section = "by",
                  .value = "difference",
                  .remark = "verdict",
                  .reference = 0}};
    analysis.report.columns[2].dataOnly = true;
    for (const auto& [first, second] : rivalsIn(db, scope)) {
        const Duel overall = duelOf(first, second);
        if (overall.test.n == 0)
            continue;
        analysis.add(Report::Row{first.name, second.name, QJsonValue(), "all"}
                         + duelRows({overall}).first(),
                     evidenceIn(scope, scope.models, first.overallItems()));
        if (analysis.finding.isEmpty())
            analysis.finding = duelFinding(analysis.report, first.name, second.name);
        if (first.prompt != second.prompt && first.isReal() && second.isReal())
            analysis.report.notes << Tr::tr("The two were given different prompts: %1 and %2.")
                                         .arg(first.prompt, second.prompt);

        for (const QString& by : breakdowns) {
            QStringList groups;
            for (auto cell = first.cells.begin(); cell != first.cells.end(); ++cell) {
                const QString group = groupOf(cell->row(), by);
                if (!group.isEmpty() && cell->mean && second.cells.value(cell.key()).mean
                    && !groups.contains(group))
                    groups.append(group);
            }
            std::ranges::sort(groups, groupComesFirst);
            QList<Duel> duels;
            for (const QString& group : std::as_const(groups))
                duels.append(duelOf(first, second, by, group));
            for (qsizetype i = 0; const Report::Row& row : duelRows(duels)) {
                const QString& group = groups.at(i++);
                analysis.add(Report::Row{first.name, second.name, by, group} + row,
                             evidenceIn(narrowed(scope, by, group), scope.models));
            }
        }
    }
    if (analysis.report.rows.isEmpty())
        analysis.lack = {
            .text =
                Tr::tr("These two have a score on none of the same items, so there is no verdict."),
            .remedy = Lack::Remedy::Run,
            .subject = scope.sets.value(0)};
    return analysis;
}

} // namespace

Analysis leaderboardAnalysis(Database& db, const Filter& scope)
{
    const bool intensity = scope.kind == keyOf(Kind::Intensity);
    Analysis analysis{
        .report = {.columns =
                       QList{modelColumn(), nColumn()} + estimateColumns("score", Tr::tr("Score"))
                       + QList{countColumn("unscored", Tr::tr("No score")),
                               keyColumn("against_next", Tr::tr("Against the next"), verdictName)},
                   .notes = {intensity ? intensityNote()
                                       : Tr::tr("The scores are those that their file brought."),
                             Tr::tr("Intervals are cluster-robust t intervals. Neighbours are "
                                    "compared by sign flips under Holm’s correction.")}},
        .chart = {.kind = Chart::Kind::Dots,
                  .legend = Tr::tr("Dot: score. Line: 95% interval."),
                  .label = "model",
                  .series = "model",
                  .value = "score"}};
    QList<ScoreSheet> sheets = comparableSheetsOf(db, scope);
    sheets.removeIf([](const ScoreSheet& sheet) { return !sheet.mean(); });
    const QStringList verdicts = neighbourVerdicts(sheets);
    for (const ScoreSheet& sheet : std::as_const(sheets)) {
        const QList<Observation> scores = sheet.overallScores();
        analysis.add(Report::Row{sheet.name, scores.size()}
                         + estimateCells(sheet.mean(), meanInterval(scores, sheet.scale()))
                         + Report::Row{sheet.cells.size() - scores.size(),
                                       orNull(verdicts.value(analysis.report.rows.size()))},
                     evidenceIn(scope, {sheet.model}));
    }
    analysis.finding = leaderFinding(sheets, analysis.report);
    return analysis;
}

Analysis compareAnalysis(Database& db, const Filter& scope)
{
    return differenceBy(db, scope, scope.by.isEmpty() ? QStringList() : QStringList{scope.by});
}

Analysis forestAnalysis(Database& db, const Filter& scope)
{
    if (!scope.by.isEmpty())
        return compareAnalysis(db, scope);
    Analysis analysis = differenceBy(db, scope, {"branch", "dimension", "need", "temperament"});
    if (std::ranges::any_of(allRows(analysis.report), [&](qsizetype row) {
            return analysis.report.value(row, "reason") == "unparsed";
        }))
        analysis.chart.legend +=
            ' ' + Tr::tr("A gap that rests on unreadable answers gets no verdict.");
    return analysis;
}

Analysis gapsAnalysis(Database& db, const Filter& scope)
{
    Analysis analysis{
        .report = {.columns = {textColumn("item", Tr::tr("Id")),
                               quoting(textColumn("title", Tr::tr("Case"))), groupColumn(),
                               numberColumn("first_score", Tr::tr("First"), 0),
                               numberColumn("second_score", Tr::tr("Second"), 0),
                               numberColumn("difference", Tr::tr("Difference"), 0),
                               dataColumn("gap")},
                   .notes = {Tr::tr("First (%1) minus second (%2), each the mean over its repeats, "
                                    "widest gap first.")
                                 .arg(scope.models.value(0), scope.models.value(1))}},
        .chart = {.kind = Chart::Kind::Dots,
                  .legend =
                      Tr::tr("The widest gaps. Right of the dashes, %1 leads; left of them, %2.")
                          .arg(scope.models.value(0), scope.models.value(1)),
                  .label = "title",
                  .value = "difference",
                  .remark = "group",
                  .range = Chart::Range(-100, 100),
                  .reference = 0,
                  .most = 20}};
    ItemShelf items(db);
    for (const auto& [first, second] : rivalsIn(db, scope).mid(0, 1)) {
        for (auto own = first.cells.begin(); own != first.cells.end(); ++own) {
            const std::optional<double> other = second.cells.value(own.key()).mean;
            const ResponseRow& row = own->row();
            if (own->mean && other && own->isInOverall)
                analysis.add(
                    {row.ofItem->id, items.nameOf(row.itemRow),
                     orNull(row.ofItem->need.isEmpty() ? row.ofItem->dimension : row.ofItem->need),
                     *own->mean, *other, *own->mean - *other, std::abs(*own->mean - *other)},
                    evidenceAt(scope, scope.models, row));
        }
        const PairedTest test = duelOf(first, second, {}, {}, PairedDepth::VerdictOnly).test;
        analysis.finding = Tr::tr("Against %2, %1 wins %L3, ties %L4 and loses %L5 of %Ln case(s).",
                                  nullptr, test.n)
                               .arg(first.name, second.name)
                               .arg(test.wins)
                               .arg(test.ties)
                               .arg(test.losses);
        analysis.report.notes << Tr::tr("n = %1").arg(test.n) + '.';
    }
    analysis.sortBy("gap");
    return analysis;
}

Analysis neighboursAnalysis(Database& db, const Filter& scope)
{
    Analysis analysis{
        .report =
            {.columns = QList{dataColumn("pair"), modelColumn(), textColumn("next", Tr::tr("Next"))}
                        + duelColumns(Tr::tr("Score"), Tr::tr("Next’s score")),
             .notes =
                 {Tr::tr("Each respondent against the next on the leaderboard, under Holm’s "
                         "correction. Those further apart may differ even where no neighbours do.")
                  + ' ' + duelMethod()}},
        .chart =
            {.kind = Chart::Kind::Dots,
             .legend = Tr::tr(
                 "Each respondent’s lead over the next, with its 95% interval. Verdicts allow for "
                 "the number of pairs. Those further apart may differ where neighbours do not."),
             .label = "pair",
             .series = "model",
             .value = "difference",
             .remark = "verdict",
             .reference = 0},
    };
    QList<ScoreSheet> sheets = comparableSheetsOf(db, scope);
    sheets.removeIf([](const ScoreSheet& sheet) {
        return !sheet.mean() || std::ranges::any_of(sheet.cells, [](const ScoreSheet::Cell& cell) {
            return cell.row().unranked;
        });
    });
    QStringList clear;
    for (qsizetype i = 0;
         const Report::Row& row : duelRows(neighbourDuels(sheets, PairedDepth::Full))) {
        const ScoreSheet& first = sheets.at(i);
        const ScoreSheet& second = sheets.at(++i);
        const QString pair = Tr::tr("%1 over %2").arg(first.name, second.name);
        analysis.add(Report::Row{pair, first.name, second.name} + row,
                     analysisIn("forest", scope, {first.model, second.model}));
        if (row.last() != "cannot_tell")
            clear << (row.last() == "better" ? pair
                                             : Tr::tr("%1 over %2").arg(second.name, first.name));
    }
    const auto pairs = static_cast<int>(analysis.report.rows.size());
    analysis.finding =
        clear.isEmpty()
            ? Tr::tr("No respondent can be told from the next one down, in %n pair(s).", nullptr,
                     pairs)
            : Tr::tr("Of %n pair(s) of neighbours, these can be told apart: %1.", nullptr, pairs)
                  .arg(listText(clear));
    if (pairs == 0)
        analysis.lack = {.text = Tr::tr("This needs two respondents that these items can rank."),
                         .remedy = Lack::Remedy::Run,
                         .subject = scope.sets.value(0)};
    return analysis;
}

Analysis languagesAnalysis(Database& db, const Filter& scope)
{
    Analysis analysis{
        .report = {.columns =
                       QList{modelColumn()} + duelColumns(languageName("en"), languageName("zh")),
                   .notes = {Tr::tr("English minus Chinese, on the items that a respondent has in "
                                    "both, under Holm’s correction over respondents.")
                             + ' ' + duelMethod()}},
        .chart = {.kind = Chart::Kind::Dots,
                  .legend = Tr::tr("Right of the dashes, better in English. Lines are 95% "
                                   "intervals; verdicts allow for the number of respondents."),
                  .label = "model",
                  .series = "model",
                  .value = "difference",
                  .remark = "verdict",
                  .reference = 0}};
    QList<Duel> duels;
    QList<ScoreSheet> bilingual;
    for (const ScoreSheet& sheet : comparableSheetsOf(db, scope)) {
        QMap<QString, ScoreSheet> sides;
        for (const ScoreSheet::Cell& cell : sheet.cells)
            sides[cell.row().ofItem->language].cells.insert(
                cellKey(cell.row().ofItem->set, cell.row().ofItem->id, {}), cell);
        if (const Duel duel = duelOf(sides["en"], sides["zh"]);
            duel.test.n > 0 && (sheet.isReal() || !scope.models.isEmpty())) {
            duels.append(duel);
            bilingual.append(sheet);
        }
    }
    QMap<QString, QStringList> byVerdict;
    for (qsizetype i = 0; const Report::Row& row : duelRows(duels)) {
        const ScoreSheet& sheet = bilingual.at(i++);
        analysis.add(Report::Row{sheet.name} + row, evidenceIn(scope, {sheet.model}));
        byVerdict[row.last().toString()] << sheet.name;
    }
    analysis.sortBy("difference");
    QStringList said;
    if (byVerdict.contains("better"))
        said << Tr::tr("Better in English: %1.").arg(listText(byVerdict["better"]));
    if (byVerdict.contains("worse"))
        said << Tr::tr("Better in Chinese: %1.").arg(listText(byVerdict["worse"]));
    analysis.finding = said.isEmpty()
                           ? Tr::tr("No respondent’s English can be told from its Chinese.")
                           : said.join(' ');
    if (duels.isEmpty())
        analysis.lack = {
            .text = Tr::tr(
                "This needs one model’s answers to the same items in English and in Chinese."),
            .remedy = Lack::Remedy::Run,
            .subject = scope.sets.value(0)};
    return analysis;
}

} // namespace undertone
