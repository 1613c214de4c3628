#include "analysis/comparing/sametest.h"

#include "analysis/comparing/duel.h"
#include "analysis/scores.h"
#include "domain/error.h"
#include "domain/items/battery.h"
#include "stats/twoway.h"
#include "store/people/peoplerows.h"

namespace undertone {

namespace {

struct BothSides
{
    ScoreSheet people{};
    QList<ScoreSheet> models{};
};

/// Naming some people narrows the group to them, and naming some models narrows those.
BothSides bothSidesOf(Database& db, Filter scope)
{
    QStringList named = std::exchange(scope.models, {});
    named.removeAll(peopleGroup);
    scope.pool.removeAll("people");
    QList<ResponseRow> rows = responseRows(db, scope);
    QSet<bool> narrowed;
    for (const ResponseRow& row : std::as_const(rows)) {
        if (named.contains(row.ofRun->model))
            narrowed << (row.origin == Origin::Person);
    }
    rows.removeIf([&](const ResponseRow& row) {
        return !row.result.score
               || (narrowed.contains(row.origin == Origin::Person)
                   && !named.contains(row.ofRun->model));
    });
    BothSides sides;
    for (const ScoreSheet& sheet :
         sheetsOf(withPeopleGrouped(rows, {.pool = {"people"}}), itemClusters(db))) {
        if (sheet.origin == Origin::Person)
            sides.people = sheet;
        else if (sheet.isReal() || named.contains(sheet.model))
            sides.models << sheet;
    }
    return sides;
}

/// Each person's score on the item, less this much.
QList<PersonScore> personScores(const ScoreSheet::Cell& cell, double less = 0)
{
    QList<PersonScore> scores;
    for (const ResponseRow& row : cell.responses)
        scores.append({.person = row.person,
                       .item = cell.row().itemRow,
                       .cluster = cell.cluster,
                       .value = row.result.score.value_or(0) - less});
    return scores;
}

qsizetype headCount(const QList<PersonScore>& scores)
{
    QSet<qint64> people;
    for (const PersonScore& score : scores)
        people << score.person;
    return people.size();
}

QString aheadName(const QString& key)
{
    return key == "people"  ? Tr::tr("People ahead")
           : key == "model" ? Tr::tr("Model ahead")
                            : Tr::tr("Cannot tell");
}

/// The people minus one model, on some items.
struct Gap
{
    QStringList items{};
    qsizetype people = 0;
    double modelScore = 0;
    double difference = 0;
    std::optional<Interval> interval{};

    double p() const { return interval ? impliedP(difference, *interval) : 1; }
};

Gap gapOn(const ScoreSheet& people, const ScoreSheet& model, const QStringList& keys)
{
    Gap gap;
    QList<PersonScore> differences;
    QList<Observation> byItem;
    QList<double> own;
    for (const QString& key : keys) {
        if (const std::optional<double> mean = model.cells.value(key).mean) {
            const ScoreSheet::Cell cell = people.cells.value(key);
            differences += personScores(cell, *mean);
            byItem.append({.value = cell.mean.value_or(0) - *mean, .cluster = cell.cluster});
            own << *mean;
            gap.items << cell.row().ofItem->id;
        }
    }
    gap.people = headCount(differences);
    gap.modelScore = meanOf(own).value_or(0);
    gap.difference = meanOverItems(differences).value_or(0);
    // A bootstrap alone gives 0 to 0 where everyone is at the ceiling.
    if (const auto ofItems = meanInterval(byItem, {.least = -100}); ofItems && gap.people > 1)
        gap.interval = hullOf(*ofItems, peopleAndItemsInterval(differences));
    return gap;
}

/// Who is ahead in each gap, under Holm's correction. `answered` has the same gaps without the
/// model's unreadable replies.
QStringList aheadIn(const QList<Gap>& gaps, const QList<Gap>& answered)
{
    QList<double> ps;
    for (qsizetype i = 0; i < gaps.size(); ++i)
        ps << (gaps.at(i).difference * answered.at(i).difference > 0
                   ? std::max(gaps.at(i).p(), answered.at(i).p())
                   : 1);
    QStringList ahead;
    for (const double p : holm(ps))
        ahead << (p >= significance                      ? "cannot_tell"
                  : gaps.at(ahead.size()).difference > 0 ? "people"
                                                         : "model");
    return ahead;
}

/// From the overall rows, which come first, one for each of these models.
QString peopleFinding(const Report& report, const QList<ScoreSheet>& models)
{
    Report overall = report;
    overall.rows.resize(models.size());
    if (const std::optional<qsizetype> best = models.size() == 1 ? 0 : clearLeader(models)) {
        return (models.size() == 1
                    ? Tr::tr("People score %1 and %2 scores %3: a difference of %4.")
                    : Tr::tr(
                          "People score %1 and the best model, %2, scores %3: a difference of %4."))
            .arg(report.text(*best, "people_score"), report.text(*best, "model"),
                 report.text(*best, "model_score"), estimateText(report, *best, "difference"));
    }
    return Tr::tr("People score %1 and the models %2, with no one model ahead of all the others.")
        .arg(spreadText(overall, "people_score"), spreadText(overall, "model_score"));
}

Analysis withLack(Analysis analysis, const BothSides& sides, const Filter& scope)
{
    if (!scope.against.isEmpty())
        analysis.report.notes << consensusNote();
    if (!analysis.report.rows.isEmpty())
        return analysis;
    analysis.lack =
        sides.people.cells.isEmpty()
            ? lackOfPeople()
            : Lack{.text = Tr::tr(
                       "This needs a model’s answers to the items that the people answered."),
                   .remedy = Lack::Remedy::Run,
                   .subject = sides.people.cells.first().row().ofItem->set};
    if (!scope.against.isEmpty() && sides.people.cells.isEmpty())
        analysis.lack.text = consensusNote();
    return analysis;
}

} // namespace

Lack lackOfPeople()
{
    return {
        .text = Tr::tr(
            "People answer the same items as the models, here or from a packet, and are scored in "
            "the same way. Nobody has yet. Enrol some participants, or import a survey."),
        .remedy = Lack::Remedy::Enrol};
}

Analysis peopleAnalysis(Database& db, const Filter& scope)
{
    Analysis analysis{
        .report = {.columns = QList{modelColumn(), groupColumn(), nColumn(),
                                    countColumn("people", Tr::tr("People")),
                                    numberColumn("people_score", Tr::tr("People’s score")),
                                    numberColumn("model_score", Tr::tr("Model’s score"))}
                              + estimateColumns("difference", Tr::tr("People minus model"))
                              + QList{keyColumn("ahead", Tr::tr("Verdict"), aheadName)},
                   .notes = {Tr::tr(
                       "On the items that both answered; an item’s score is the mean over people. "
                       "The interval resamples both people and items, from 10 items and 2 people, "
                       "and is not corrected. Verdicts are under Holm’s correction, over the "
                       "overall rows and over the rest, and must also hold among the items that "
                       "the model answered readably.")}},
        .chart = {.kind = Chart::Kind::Dots,
                  .legend = Tr::tr("Right of the line, people did better. With the 95% interval."),
                  .label = "model",
                  .section = "group",
                  .series = "model",
                  .value = "difference",
                  .remark = "ahead",
                  .reference = 0}};
    const BothSides sides = bothSidesOf(db, scope);
    const QString by = scope.by.isEmpty() ? "dimension" : scope.by;
    std::map<QString, QStringList, decltype(&groupComesFirst)> groups(groupComesFirst);
    for (const auto& [key, cell] : sides.people.cells.asKeyValueRange()) {
        if (cell.isInOverall)
            groups["all"] << key;
        groups[groupOf(cell.row(), by)] << key;
    }
    groups.erase(QString());

    QList<ScoreSheet> compared; // On the people's items alone.
    for (const bool isOverall : {true, false}) {
        QList<std::pair<QString, ScoreSheet>> rows;
        QList<Gap> gaps;
        QList<Gap> answered;
        for (const auto& [group, keys] : groups) {
            for (const ScoreSheet& model :
                 (group == "all") == isOverall ? sides.models : QList<ScoreSheet>()) {
                const Gap gap = gapOn(sides.people, model, keys);
                if (gap.items.isEmpty())
                    continue;
                const ScoreSheet readable = readablePart(model);
                rows.emplace_back(group, model);
                gaps << gap;
                answered << (readable.cells.size() == model.cells.size()
                                 ? gap
                                 : gapOn(sides.people, readable, keys));
                if (isOverall)
                    compared << model.narrowedTo([&, counted = keys](const ScoreSheet::Cell& cell) {
                        return counted.contains(cellKey(cell.row().ofItem->set,
                                                        cell.row().ofItem->id,
                                                        cell.row().ofItem->language));
                    });
            }
        }
        for (qsizetype i = 0; const QString& ahead : aheadIn(gaps, answered)) {
            const auto& [group, model] = rows.at(i);
            const Gap& gap = gaps.at(i++);
            analysis.add(Report::Row{model.name, group, gap.items.size(), gap.people,
                                     gap.modelScore + gap.difference, gap.modelScore}
                             + estimateCells(gap.difference, gap.interval) + Report::Row{ahead},
                         evidenceIn(scope, {peopleGroup, model.model}, gap.items));
        }
    }
    analysis.finding = peopleFinding(analysis.report, compared);
    return withLack(analysis, sides, scope);
}

Analysis peopleItemsAnalysis(Database& db, const Filter& scope)
{
    Analysis analysis{
        .report = {.columns = {dataColumn("item"), quoting(textColumn("name", Tr::tr("Item"))),
                               groupColumn("dimension"), countColumn("people", Tr::tr("People")),
                               countColumn("models", Tr::tr("Models")),
                               numberColumn("people_score", Tr::tr("People’s score"), 0),
                               numberColumn("model_score", Tr::tr("Models’ score"), 0),
                               numberColumn("difference", Tr::tr("People minus models"), 0)},
                   .notes = {Tr::tr("The percentage of people, and of models, who were right. With "
                                    "few of either, a gap on one item can be chance.")}},
        .chart = {.kind = Chart::Kind::Dots,
                  .legend = Tr::tr(
                      "The items on which they part most. Right of the line, people did better."),
                  .label = "name",
                  .value = "difference",
                  .range = Chart::Range(-100, 100),
                  .reference = 0,
                  .most = 20}};
    const BothSides sides = bothSidesOf(db, scope);
    QStringList everyone{peopleGroup};
    for (const ScoreSheet& model : sides.models)
        everyone << model.model;
    ItemShelf items(db);
    std::multimap<double, std::pair<Report::Row, ViewState>> byGap;
    std::array<int, 2> parted{};
    for (const auto& [key, cell] : sides.people.cells.asKeyValueRange()) {
        QList<double> scores;
        for (const ScoreSheet& model : sides.models) {
            if (const std::optional<double> mean = model.cells.value(key).mean)
                scores << *mean;
        }
        if (scores.isEmpty())
            continue;
        const double models = meanOf(scores).value_or(0);
        const double difference = cell.mean.value_or(0) - models;
        parted.at(difference > 0 ? 0 : 1) += std::abs(difference) >= 50 ? 1 : 0;
        byGap.insert({-std::abs(difference),
                      {{cell.row().ofItem->id, items.nameOf(cell.row().itemRow),
                        orNull(cell.row().ofItem->dimension), headCount(personScores(cell)),
                        scores.size(), orNull(cell.mean), models, difference},
                       evidenceIn(scope, everyone, {cell.row().ofItem->id})}});
    }
    for (const auto& [gap, entry] : byGap)
        analysis.add(entry.first, entry.second);
    analysis.finding =
        Tr::tr("Of %Ln item(s), people lead by 50 points or more on %L1, and models on %L2.",
               nullptr, static_cast<int>(byGap.size()))
            .arg(parted[0])
            .arg(parted[1]);
    return withLack(analysis, sides, scope);
}

Analysis channelsAnalysis(Database& db, const Filter& scope)
{
    Analysis analysis{
        .report = {.columns = QList{groupColumn("dimension"),
                                    keyColumn("channel", Tr::tr("Channel"), channelName),
                                    dataColumn("heading"), modelColumn(), nColumn()}
                              + estimateColumns("score", Tr::tr("Accuracy")),
                   .notes = {Tr::tr(
                       "An item counts under each channel in which it has a cue, so the channels "
                       "overlap. Hidden and explicit items stand apart, since they differ both in "
                       "their cues and in how hard they are. Once people have answered such items, "
                       "only those items count.")}},
        .chart = {.kind = Chart::Kind::Dots,
                  .legend = Tr::tr(
                      "Accuracy on the items with a cue in each channel, with the 95% interval."),
                  .label = "model",
                  .section = "heading",
                  .series = "model",
                  .value = "score",
                  .range = Chart::Range(0, 100)}};
    const BothSides sides = bothSidesOf(db, scope);
    ItemShelf items(db);
    const auto channelsOf = [&](const ScoreSheet::Cell& cell) {
        QStringList channels;
        for (const QJsonValue cue :
             items.at(cell.row().itemRow).metadata.value(cuesField).toArray())
            channels << cue["channel"].toString();
        return channels;
    };
    const bool withPeople =
        std::ranges::any_of(sides.people.cells, [&](const ScoreSheet::Cell& cell) {
            return !channelsOf(cell).isEmpty();
        });
    // The finding is about the people, or else the first model, on the first of the dimensions.
    QStringList dimensions;
    for (const ScoreSheet& sheet : QList{sides.people} + sides.models) {
        for (const ScoreSheet::Cell& cell : sheet.cells) {
            if (!dimensions.contains(cell.row().ofItem->dimension) && !channelsOf(cell).isEmpty())
                dimensions << cell.row().ofItem->dimension;
        }
    }
    std::ranges::sort(dimensions, {}, [](const QString& dimension) {
        return std::pair(dimension != hiddenDimension, dimension);
    });
    QList<std::pair<QString, Code>> sections;
    const Codebook codebook = builtInCodebook(hiddenDimension);
    for (const QString& dimension : std::as_const(dimensions)) {
        for (const Code& channel : codebook.variable("cues")->codes)
            sections.emplace_back(dimension, channel);
    }
    QList<qsizetype> headlined;
    for (const auto& [dimension, channel] : std::as_const(sections)) {
        for (const ScoreSheet& sheet : QList{sides.people} + sides.models) {
            QList<Observation> scores;
            QList<PersonScore> each;
            QStringList ids;
            for (const auto& [key, cell] : sheet.cells.asKeyValueRange()) {
                if ((withPeople && !sides.people.cells.contains(key))
                    || cell.row().ofItem->dimension != dimension
                    || !channelsOf(cell).contains(channel.id))
                    continue;
                scores.append({.value = cell.mean.value_or(0), .cluster = cell.cluster});
                each += personScores(cell);
                ids << cell.row().ofItem->id;
            }
            if (scores.isEmpty())
                continue;
            std::optional<Interval> interval = meanInterval(scores);
            if (interval && sheet.origin == Origin::Person)
                interval = hullOf(*interval, peopleAndItemsInterval(each));
            const std::optional<double> mean = meanOverItems(each);
            if (interval && dimension == dimensions.first()
                && sheet.model == (withPeople ? peopleGroup : sides.models.first().model))
                headlined << analysis.report.rows.size();
            analysis.add(
                Report::Row{dimension, channel.id,
                            QString(groupName(dimension) + " · " + channelName(channel.id)),
                            sheet.name, scores.size()}
                    + estimateCells(mean, interval),
                evidenceIn(scope, {sheet.model}, ids));
        }
    }
    const Report& report = analysis.report;
    if (const auto weakest = standingOut(report, "score", headlined, -1))
        analysis.finding =
            Tr::tr("On “%1”, the score of %2 is clearly lowest with a cue in “%3”: %4.")
                .arg(report.text(*weakest, "dimension"), report.text(*weakest, "model"),
                     report.text(*weakest, "channel"), estimateText(report, *weakest, "score"));
    else
        analysis.finding = Tr::tr("No one channel stands out as the hardest.");
    if (!withPeople)
        analysis.lack = lackOfPeople();
    if (analysis.report.rows.isEmpty())
        analysis.lack = {.text = Tr::tr("This needs answers to items with marked cues, such as the "
                                        "battery’s hidden-emotion items."),
                         .remedy = Lack::Remedy::AddBattery};
    return analysis;
}

} // namespace undertone
