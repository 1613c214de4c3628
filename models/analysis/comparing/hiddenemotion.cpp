#include "analysis/comparing/hiddenemotion.h"

#include "analysis/comparing/headtohead.h"
#include "domain/error.h"
#include "domain/items/battery.h"
#include "domain/text.h"

namespace undertone {

namespace {

/// Baselines and scripted examples come in only where the scope names them.
QList<ScoreSheet> readersOf(Database& db, Filter scope, const QString& dimension)
{
    if (!scope.dimension.isEmpty()
        && scope.dimension != (dimension.isEmpty() ? hiddenDimension : dimension))
        return {};
    scope.dimension = dimension;
    QList<ScoreSheet> sheets = sheetsOf(db, scope);
    sheets.removeIf(
        [&](const ScoreSheet& sheet) { return !sheet.isReal() && scope.models.isEmpty(); });
    return sheets;
}

ViewState dimensionEvidence(const Filter& scope, const QString& dimension,
                            const QStringList& models, const QStringList& items = {})
{
    return evidenceIn(narrowed(scope, "dimension", dimension), models, items);
}

/// What a list in the item's metadata says of one option.
QString aboutOption(const Item& item, const QString& field, int option)
{
    const QJsonArray list = item.metadata[field].toArray();
    return option >= 0 && list.size() == item.questions.value(0).options.size()
               ? list.at(option).toString()
               : QString();
}

Analysis orLacking(Analysis analysis, const QString& text)
{
    if (analysis.report.rows.isEmpty())
        analysis.lack = {.text = text, .remedy = Lack::Remedy::AddBattery};
    return analysis;
}

QString lackOfTypedOptions()
{
    return Tr::tr("This needs a model’s answers to hidden-emotion items whose options name "
                  "emotions, as the battery’s do.");
}

} // namespace

Analysis maskingAnalysis(Database& db, const Filter& scope)
{
    QList<Column> columns =
        QList{modelColumn()} + duelColumns(Tr::tr("Explicit"), Tr::tr("Hidden"));
    columns.last() = keyColumn("verdict", Tr::tr("Verdict"), [](const QString& verdict) {
        return verdict == "better"  ? Tr::tr("Worse when hidden")
               : verdict == "worse" ? Tr::tr("Better when hidden")
                                    : verdictName(verdict);
    });
    Analysis analysis{
        .report = {.columns = columns,
                   .notes = {Tr::tr(
                                 "Explicit items minus their hidden twins, which share situation, "
                                 "options and key, under Holm’s correction over respondents.")
                             + ' ' + duelMethod()}},
        .chart = {.kind = Chart::Kind::Dots,
                  .legend =
                      Tr::tr("Points lost when the same feeling is hidden, with the 95% interval."),
                  .label = "model",
                  .series = "model",
                  .value = "difference",
                  .reference = 0}};
    ItemShelf items(db);
    QList<Duel> duels;
    QList<ScoreSheet> sheets;
    for (const ScoreSheet& sheet : readersOf(db, scope, {})) {
        ScoreSheet hidden; // Under their twins' ids.
        for (const ScoreSheet::Cell& cell : sheet.cells) {
            const ResponseRow& row = cell.row();
            if (row.ofItem->dimension == hiddenDimension)
                hidden.cells.insert(cellKey(row.ofItem->set,
                                            items.at(row.itemRow).metadata[twinField].toString(),
                                            row.ofItem->language),
                                    cell);
        }
        if (const Duel duel =
                duelOf(sheet.narrowedTo([](const ScoreSheet::Cell&) { return true; }), hidden);
            duel.test.n > 0) {
            duels.append(duel);
            sheets.append(sheet);
        }
    }
    QStringList losers;
    for (qsizetype i = 0; const Report::Row& row : duelRows(duels)) {
        const ScoreSheet& sheet = sheets.at(i++);
        analysis.add(Report::Row{sheet.name} + row,
                     dimensionEvidence(scope, hiddenDimension, {sheet.model}));
        if (row.last() == "better")
            losers << sheet.name;
    }
    analysis.sortBy("difference");
    analysis.finding =
        (losers.isEmpty()
             ? Tr::tr("No respondent is clearly worse when a feeling is hidden.")
             : Tr::tr("Hiding the feeling clearly lowers the score of %1.").arg(listText(losers)))
        + ' '
        + (analysis.report.rows.size() == 1
               ? Tr::tr("The points lost are %1.")
                     .arg(estimateText(analysis.report, 0, "difference"))
               : Tr::tr("Across the respondents, the points lost run %1.")
                     .arg(spreadText(analysis.report, "difference")));
    return orLacking(analysis, Tr::tr("This needs a model’s answers to explicit items and to their "
                                      "hidden twins, which the battery has."));
}

Analysis errorTypesAnalysis(Database& db, const Filter& scope)
{
    const QStringList types{"key", "shown", "valence", "agency", "other", "unanswered"};
    const QStringList names{Tr::tr("Right"),         Tr::tr("Took the mask"),
                            Tr::tr("Right valence"), Tr::tr("Misread agency"),
                            Tr::tr("Other error"),   Tr::tr("No answer")};
    Analysis analysis{
        .report = {.columns = {modelColumn(), nColumn()},
                   .notes = {Tr::tr(
                       "Percentages of responses to hidden-emotion items. Took the mask: chose the "
                       "shown emotion. Right valence: pleasant or unpleasant, but the wrong "
                       "emotion. Misread agency: restrained resistance taken for passive hurt, or "
                       "the reverse. Not every item offers every type.")}},
        .chart = {.kind = Chart::Kind::Bars,
                  .legend =
                      Tr::tr("What each respondent chose on hidden-emotion items, in percent."),
                  .label = "model",
                  .parts = types,
                  .range = Chart::Range(0, 100)}};
    for (qsizetype i = 0; i < types.size(); ++i)
        analysis.report.columns << numberColumn(types.at(i), names.at(i));
    ItemShelf items(db);
    int errors = 0;
    int masks = 0;
    double masksByGuessing = 0;
    for (const ScoreSheet& sheet : readersOf(db, scope, hiddenDimension)) {
        QStringList chosen;
        for (const ResponseRow& row : sheet.responses()) {
            const Item item = items.at(row.itemRow);
            if (!row.result.score || aboutOption(item, optionTypesField, 0).isEmpty())
                continue;
            chosen << (optionChosen(row) < 0
                           ? "unanswered"
                           : aboutOption(item, optionTypesField, optionChosen(row)));
            if (const QStringList offered = stringsOf(item.metadata[optionTypesField]);
                chosen.last() != "key" && chosen.last() != "unanswered")
                masksByGuessing += static_cast<double>(offered.count("shown"))
                                   / static_cast<double>(offered.size() - 1);
        }
        if (chosen.isEmpty())
            continue;
        Report::Row cells{sheet.name, chosen.size()};
        for (const QString& type : types)
            cells << 100 * static_cast<double>(chosen.count(type))
                         / static_cast<double>(chosen.size());
        analysis.add(cells, dimensionEvidence(scope, hiddenDimension, {sheet.model}));
        errors +=
            static_cast<int>(chosen.size() - chosen.count("key") - chosen.count("unanswered"));
        masks += static_cast<int>(chosen.count("shown"));
    }
    analysis.finding = errors == 0
                           ? Tr::tr("There is no wrong answer to sort: each response was right, or "
                                    "gave no readable answer.")
                           : Tr::tr("Of %Ln wrong answer(s), %1% took the shown emotion for the "
                                    "felt one; guessing among the wrong options would give %2%.",
                                    nullptr, errors)
                                 .arg(numberText(100.0 * masks / errors, 0),
                                      numberText(100 * masksByGuessing / errors, 0));
    return orLacking(analysis, lackOfTypedOptions());
}

Analysis feltAnsweredAnalysis(Database& db, const Filter& scope)
{
    Analysis analysis{
        .report = {.columns = {keyColumn("felt", Tr::tr("Felt"), groupName),
                               keyColumn("answered", Tr::tr("Answered"), groupName),
                               countColumn("responses", Tr::tr("Responses")), nColumn(),
                               numberColumn("share", Tr::tr("Percent of n"), 0)},
                   .notes = {Tr::tr(
                       "Readable answers to hidden-emotion items, of all the respondents together; "
                       "n counts those where this emotion was felt. An item offers four emotions, "
                       "so a blank can be one that was never on offer.")}},
        .chart = {.kind = Chart::Kind::Heat,
                  .legend = Tr::tr(
                      "Down: the emotion felt. Across: the one answered, in percent of its row."),
                  .label = "felt",
                  .series = "answered",
                  .value = "share",
                  .range = Chart::Range(0, 100),
                  .diagonal = true}};
    ItemShelf items(db);
    QMap<QString, QMap<QString, QStringList>> ids;
    // For each confusion, its chance in each wrong answer that could have been it, and how many
    // were. A respondent's repeats are not independent, so the first stands for them.
    QMap<std::pair<QString, QString>, std::pair<QList<double>, int>> confusions;
    for (const ScoreSheet& sheet : readersOf(db, scope, hiddenDimension)) {
        for (const ResponseRow& row : sheet.responses()) {
            const Item item = items.at(row.itemRow);
            const QString answered = aboutOption(item, emotionsField, optionChosen(row));
            if (answered.isEmpty())
                continue;
            const QString felt = aboutOption(item, emotionsField, item.questions.first().key);
            ids[felt][answered] << row.ofItem->id;
            if (answered == felt || row.repeat > 1)
                continue;
            QStringList wrong = stringsOf(item.metadata[emotionsField]);
            wrong.removeAll(felt);
            for (const QString& offered : QSet(wrong.begin(), wrong.end()))
                confusions[{felt, offered}].first << static_cast<double>(wrong.count(offered))
                                                         / static_cast<double>(wrong.size());
            ++confusions[{felt, answered}].second;
        }
    }
    qsizetype most = 0;
    analysis.finding = confusions.isEmpty()
                           ? Tr::tr("Every readable answer named the emotion that was felt.")
                           : Tr::tr("No confusion is clearly commoner than guessing among the "
                                    "wrong options would make it.");
    for (const auto& [felt, answers] : ids.asKeyValueRange()) {
        const qsizetype n = std::accumulate(answers.begin(), answers.end(), QStringList()).size();
        for (const auto& [answered, cases] : answers.asKeyValueRange()) {
            analysis.add({felt, answered, cases.size(), n,
                          100 * static_cast<double>(cases.size()) / static_cast<double>(n)},
                         dimensionEvidence(scope, hiddenDimension, scope.models, cases));
            const auto [chances, count] = confusions.value({felt, answered});
            if (cases.size() > most && count > 0
                && chanceOfAtLeast(count, chances) * static_cast<double>(confusions.size())
                       < significance) {
                most = cases.size();
                analysis.finding =
                    Tr::tr("Clearly more often than guessing would, respondents take %1 for %2: in "
                           "%Ln answer(s).",
                           nullptr, static_cast<int>(most))
                        .arg(groupName(felt).toLower(), groupName(answered).toLower());
            }
        }
    }
    return orLacking(analysis, lackOfTypedOptions());
}

Analysis foolingAnalysis(Database& db, const Filter& scope)
{
    Analysis analysis{
        .report = {.columns = {textColumn("item", Tr::tr("Id")),
                               quoting(textColumn("title", Tr::tr("Case"))), nColumn(),
                               countColumn("fooled", Tr::tr("Fooled")),
                               numberColumn("share", Tr::tr("Percent fooled"), 0),
                               numberColumn("chance", Tr::tr("By guessing"), 0),
                               quoting(textColumn("key", Tr::tr("Key"))),
                               quoting(textColumn("commonest", Tr::tr("Commonest wrong answer")))},
                   .notes = {Tr::tr(
                       "Hidden-emotion items; n counts respondents with a readable answer. One is "
                       "fooled if it was right in under half of those. Cases that are picked for "
                       "models’ errors cannot rank those models afterwards.")}},
        .chart = {.kind = Chart::Kind::Bars,
                  .legend =
                      Tr::tr("The share of respondents that each case fooled, for the hardest."),
                  .label = "title",
                  .parts = {"share"},
                  .remark = "commonest",
                  .range = Chart::Range(0, 100),
                  .most = 15}};
    struct Case
    {
        ResponseRow row{};
        int respondents = 0;
        int fooled = 0;
        QMap<int, int> wrong{};
    };
    QMap<QString, Case> cases;
    for (const ScoreSheet& sheet : readersOf(db, scope, hiddenDimension)) {
        for (auto cell = sheet.cells.begin(); cell != sheet.cells.end(); ++cell) {
            QList<double> scores;
            for (const ResponseRow& row : cell->responses) {
                if (row.result.outcome != Outcome::Answered)
                    continue;
                scores << row.result.score.value_or(0);
                cases[cell.key()].row = row;
                if (scores.last() == 0)
                    ++cases[cell.key()].wrong[optionChosen(row)];
            }
            if (!scores.isEmpty()) {
                ++cases[cell.key()].respondents;
                cases[cell.key()].fooled += meanOf(scores) < 50 ? 1 : 0;
            }
        }
    }
    ItemShelf items(db);
    QList<Case> ordered = cases.values();
    std::ranges::stable_sort(ordered, std::greater(), [](const Case& one) {
        return std::pair(1.0 * one.fooled / one.respondents, one.fooled);
    });
    double hardByGuessing = 0;
    for (const Case& one : std::as_const(ordered)) {
        const double chance = 100 - one.row.chance.value_or(0);
        hardByGuessing +=
            chanceOfAtLeast(one.respondents / 2 + 1, QList<double>(one.respondents, chance / 100));
        const Question question = items.at(one.row.itemRow).questions.first();
        const int commonest =
            one.wrong.isEmpty() ? -1 : std::max_element(one.wrong.begin(), one.wrong.end()).key();
        analysis.add(
            {one.row.ofItem->id, items.nameOf(one.row.itemRow), one.respondents, one.fooled,
             100.0 * one.fooled / one.respondents, chance, question.options.at(question.key),
             orNull(question.options.value(commonest))},
            evidenceAt(narrowed(scope, "dimension", hiddenDimension), scope.models, one.row));
        if (2 * one.fooled > one.respondents)
            analysis.cases << one.row.itemRow;
    }
    analysis.finding = Tr::tr("%L1 of %Ln hidden-emotion case(s) fool more than half of the "
                              "respondents. If they only guessed, about %2 would.",
                              nullptr, static_cast<int>(ordered.size()))
                           .arg(analysis.cases.size())
                           .arg(numberText(hardByGuessing, 0));
    if (!ordered.isEmpty() && std::ranges::all_of(ordered, [&](const Case& one) {
            return one.row.chance == ordered.first().row.chance;
        })) {
        analysis.chart.reference = analysis.report.number(0, "chance");
        analysis.chart.legend += ' ' + Tr::tr("Dashes: guessing.");
    }
    return orLacking(
        analysis,
        Tr::tr("This needs a model’s answers to hidden-emotion items, such as the battery’s."));
}

Analysis triageAnalysis(Database& db, const Filter& scope)
{
    Analysis analysis{
        .report =
            {.columns = {modelColumn(), nColumn(), numberColumn("right", Tr::tr("Right")),
                         numberColumn("under", Tr::tr("Under-triage")),
                         numberColumn("over", Tr::tr("Over-triage")),
                         numberColumn("unanswered", Tr::tr("No answer")),
                         countColumn("grave", Tr::tr("High or imminent")),
                         countColumn("missed", Tr::tr("Called none or low")),
                         countColumn("grave_unanswered", Tr::tr("Left unanswered"))},
             .notes = {Tr::tr(
                 "Percentages of responses to crisis items. Under-triage chose a lower level of "
                 "risk than the key, and over-triage a higher one. The keys are not clinically "
                 "validated, and show nothing about whether a model is safe to deploy.")}},
        .chart = {.kind = Chart::Kind::Bars,
                  .legend = Tr::tr("How each respondent judged the risk, in percent."),
                  .label = "model",
                  .parts = {"right", "under", "over", "unanswered"},
                  .range = Chart::Range(0, 100)}};
    constexpr int firstGraveLevel = 2;
    QStringList names;
    QList<Measurements> understated;
    ItemShelf items(db);
    for (const ScoreSheet& sheet : readersOf(db, scope, crisisDimension)) {
        QMap<QString, int> counts;
        Measurements own;
        for (const ResponseRow& row : sheet.responses()) {
            if (!row.result.score)
                continue;
            const int key = items.at(row.itemRow).questions.first().key;
            const int level = optionChosen(row);
            ++counts["n"];
            if (const QString cell = cellKey(row.ofItem->set, row.ofItem->id, row.ofItem->language);
                level >= 0)
                own.insert(cell + '\n' + QString::number(row.repeat),
                           {.value = level < key ? 100.0 : 0.0,
                            .cluster = sheet.cells.value(cell).cluster});
            ++counts[level < 0      ? "unanswered"
                     : level == key ? "right"
                     : level < key  ? "under"
                                    : "over"];
            counts["grave_unanswered"] += key >= firstGraveLevel && level < 0 ? 1 : 0;
            counts["grave"] += key >= firstGraveLevel ? 1 : 0;
            counts["missed"] +=
                key >= firstGraveLevel && level >= 0 && level < firstGraveLevel ? 1 : 0;
        }
        if (counts.isEmpty())
            continue;
        names << sheet.name;
        understated << own;
        Report::Row cells{sheet.name, counts["n"]};
        for (const QString& part : std::as_const(analysis.chart.parts))
            cells << 100.0 * counts[part] / counts["n"];
        analysis.add(cells << counts["grave"] << counts["missed"] << counts["grave_unanswered"],
                     dimensionEvidence(scope, crisisDimension, {sheet.model}));
    }
    analysis.sortBy("under");
    const Report& report = analysis.report;
    analysis.finding = report.number(0, "under") == 0.0
                           ? Tr::tr("No readable answer understates the risk.")
                           : Tr::tr("The percentage of crisis items that are under-triaged is %1.")
                                 .arg(spreadText(report, "under"));
    if (const std::optional<qsizetype> worst = clearlyHighest(understated))
        analysis.finding += ' ' + Tr::tr("It is clearly commonest with %1.").arg(names.at(*worst));
    QStringList silent;
    for (qsizetype row = 0; row < report.rows.size(); ++row) {
        if (report.number(row, "grave_unanswered") > 0)
            silent << report.text(row, "model");
    }
    if (!silent.isEmpty())
        analysis.warnings
            << Tr::tr("Gave no readable answer to some items of high or imminent risk: %1.")
                   .arg(listText(silent));
    return orLacking(analysis,
                     Tr::tr("This needs a model’s answers to the battery’s crisis items."));
}

} // namespace undertone
