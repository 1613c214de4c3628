#include "analysis/comparing/profileviews.h"

#include "analysis/comparing/duel.h"
#include "analysis/comparing/matches.h"
#include "analysis/scores.h"
#include "domain/error.h"
#include "domain/items/battery.h"
#include "domain/tasks/judging.h"
#include "stats/correlation.h"
#include "stats/profiles.h"

namespace undertone {

namespace {

QStringList profileKeys()
{
    return {"cognitive_dominant", "interactive_dominant", "context_dependent", "unclear"};
}

QString profileName(const QString& key)
{
    return QStringList{Tr::tr("Cognitive-dominant"), Tr::tr("Interactive-dominant"),
                       Tr::tr("Context-dependent"), Tr::tr("No clear profile")}
        .value(profileKeys().indexOf(key));
}

/// What one language has for both axes. Interaction is in `talks` or in `pairs`.
struct LanguageResults
{
    QString language{};
    QList<ScoreSheet> answers{};
    QList<ScoreSheet> talks{};
    QList<JudgedPair> pairs{};
    QStringList models{}; ///< Those who are on both axes.
};

QList<LanguageResults> resultsByLanguage(Database& db, const Filter& scope)
{
    // The filters on items choose those of the accuracy axis.
    Filter choice{.sets = scope.sets,
                  .models = scope.models,
                  .language = scope.language,
                  .search = scope.search,
                  .branch = scope.branch,
                  .dimension = scope.dimension,
                  .kind = keyOf(Kind::Choice),
                  .items = scope.items};
    QStringList languages;
    for (const ResponseRow& row : responseRows(db, choice)) {
        if (!languages.contains(row.ofItem->language))
            languages << row.ofItem->language;
    }
    languages.sort();
    QList<LanguageResults> all;
    for (const QString& language : std::as_const(languages)) {
        choice.language = language;
        LanguageResults own{.language = language, .answers = sheetsOf(db, choice)};
        QSet<QString> interacting;
        if (!scope.simulator.isEmpty())
            own.talks = sheetsOf(db, {.models = scope.models,
                                      .simulator = scope.simulator,
                                      .language = language,
                                      .need = scope.need,
                                      .temperament = scope.temperament,
                                      .prompt = scope.prompt});
        else if (!scope.judge.isEmpty())
            own.pairs = judgedPairs(
                db, {.models = scope.models, .language = language, .judge = scope.judge});
        for (const ScoreSheet& sheet : std::as_const(own.talks))
            interacting << sheet.model;
        for (const JudgedPair& pair : std::as_const(own.pairs)) {
            if (pair.points)
                interacting << pair.first.ofRun->model << pair.second.ofRun->model;
        }
        for (const ScoreSheet& sheet : std::as_const(own.answers)) {
            if (sheet.isReal() && interacting.remove(sheet.model))
                own.models << sheet.model;
        }
        if (own.models.size() >= 2)
            all.append(own);
    }
    return all;
}

/// These models' scores on the items that all of them have.
struct CommonScores
{
    QList<QList<double>> scores{};
    QList<qint64> clusters{};
};

CommonScores commonScores(const QList<ScoreSheet>& sheets, const QStringList& models)
{
    QList<const ScoreSheet*> chosen;
    for (const QString& model : models) {
        if (const auto sheet = std::ranges::find(sheets, model, &ScoreSheet::model);
            sheet != sheets.end())
            chosen << &*sheet;
    }
    CommonScores common{.scores = QList<QList<double>>(models.size())};
    for (const QString& key : chosen.isEmpty() ? QStringList() : chosen.first()->cells.keys()) {
        if (!std::ranges::all_of(chosen, [&](const ScoreSheet* sheet) {
                const ScoreSheet::Cell cell = sheet->cells.value(key);
                return cell.mean && cell.isInOverall;
            }))
            continue;
        common.clusters << chosen.first()->cells.value(key).cluster;
        for (qsizetype i = 0; i < chosen.size(); ++i)
            common.scores[i] << chosen.at(i)->cells.value(key).mean.value_or(0);
    }
    return common;
}

ProfileAxis ratingAxis(const Standings& standings, const QStringList& models)
{
    const auto picked = [&](const QList<double>& ratings) {
        QList<double> own;
        for (const QString& model : models)
            own << ratings.at(standings.models.indexOf(model));
        return own;
    };
    // So far apart, one respondent wins 60% of their matches with the other.
    ProfileAxis axis{.leastSpread = 70};
    if (!standings.ratings.isEmpty())
        axis.values = picked(standings.ratings);
    std::ranges::transform(standings.draws, std::back_inserter(axis.draws), picked);
    return axis;
}

/// Whether most of these models are clearly above chance. Among those that guess, who is more
/// accurate means nothing.
bool areMostAboveChance(const QList<ScoreSheet>& sheets, const QStringList& models)
{
    const auto above = std::ranges::count_if(sheets, [&](const ScoreSheet& sheet) {
        QList<double> chances;
        for (const ScoreSheet::Cell& cell : sheet.cells) {
            if (cell.mean && cell.isInOverall)
                chances << cell.row().chance.value_or(0);
        }
        const std::optional<Interval> interval = meanInterval(sheet.overallScores());
        return models.contains(sheet.model) && interval && interval->low > meanOf(chances);
    });
    return 2 * above > models.size();
}

/// Takes back each profile that does not also hold on the items that every model answered readably.
void keepProfilesAmongAnswered(Profiles& found, QList<ProfileAxes> axes,
                               const QList<LanguageResults>& languages, const QStringList& models,
                               const Bootstrap& items)
{
    for (qsizetype l = 0; l < axes.size() && !found.profiles.isEmpty(); ++l) {
        QList<ScoreSheet> readable;
        std::ranges::transform(languages.at(l).answers, std::back_inserter(readable), readablePart);
        const CommonScores answers = commonScores(readable, models);
        axes[l].accuracy = meansAxis(answers.scores, answers.clusters, items);
    }
    const QList<Profile> held =
        found.profiles.isEmpty() ? QList<Profile>() : profilesOf(axes).profiles;
    found.profiles.resize(held.size());
    for (qsizetype model = 0; model < held.size(); ++model) {
        if (found.profiles.at(model) != held.at(model))
            found.profiles[model] = Profile::Unclear;
    }
}

QString profilesFinding(const Profiles& found, const QStringList& models)
{
    if (models.size() < fewestForProfiles)
        return Tr::tr("Profiles need five models, so these %n have only their ranks on each axis.",
                      nullptr, static_cast<int>(models.size()));
    if (found.profiles.isEmpty())
        return Tr::tr("No model is given a profile. That needs models that are above chance, and "
                      "that differ on both axes by a size that matters.");
    QMap<Profile, QStringList> named;
    for (qsizetype i = 0; i < models.size(); ++i)
        named[found.profiles.at(i)] << models.at(i);
    named.remove(Profile::Unclear);
    QStringList said;
    for (const auto& [profile, names] : named.asKeyValueRange())
        said << Tr::tr("%1: %2").arg(profileName(profileKeys().at(static_cast<int>(profile))),
                                     listText(names));
    return said.isEmpty()
               ? Tr::tr(
                     "No model has a clear profile: accuracy and interaction rank them much alike.")
               : QString(said.join("; ") + '.');
}

} // namespace

Analysis profilesAnalysis(Database& db, const Filter& scope)
{
    const bool rated = scope.simulator.isEmpty();
    Analysis analysis{
        .report =
            {.columns =
                 QList{
                     dataColumn("point"), modelColumn(),
                     keyColumn("language", Tr::tr("Language"), languageName), nColumn(),
                     numberColumn("accuracy", Tr::tr("Accuracy")),
                     countColumn("n_interaction", rated ? Tr::tr("Matches") : Tr::tr("Personas")),
                     numberColumn("interaction",
                                  rated ? Tr::tr("Pairwise rating") : Tr::tr("Conversation score"),
                                  rated ? 0 : 1),
                     numberColumn("accuracy_rank", Tr::tr("Accuracy rank")),
                     numberColumn("interaction_rank", Tr::tr("Interaction rank"))}
                 + estimateColumns("gap", Tr::tr("Gap"), 2)
                 + QList{keyColumn("profile", Tr::tr("Profile"), profileName)},
             .notes = {Tr::tr(
                 "Accuracy is on the n choice items that all these models have. The gap is "
                 "z(accuracy) minus z(interaction) among them, baselines left out. It is clear "
                 "beyond ±0.5, if it differs from 0 by bootstrap under Holm’s correction and keeps "
                 "its sign without any one other model. Context-dependent: two languages’ gaps "
                 "differ by more than 1, by the same test. Most models must be above chance, each "
                 "axis must span 10 points or 70 of rating, and a profile must also hold on the "
                 "items that all answered readably. The rule is Undertone’s own.")}},
        .chart = {.kind = Chart::Kind::Scatter,
                  .legend = Tr::tr("Towards the lower right, a model knows more than it shows; "
                                   "towards the upper left, the reverse."),
                  .label = "point",
                  .series = "model",
                  .value = "interaction",
                  .across = "accuracy",
                  .remark = "profile"}};

    // The models of the best-covered language, in every language that has all of them.
    QList<LanguageResults> languages = resultsByLanguage(db, scope);
    const QStringList models =
        languages.isEmpty() ? QStringList()
                            : std::ranges::max(languages, {}, [](const LanguageResults& one) {
                                  return one.models.size();
                              }).models;
    QList<qint64> answered;
    QList<qint64> interacted;
    languages.removeIf([&](const LanguageResults& one) {
        const bool lacksSome = std::ranges::any_of(
            models, [&](const QString& model) { return !one.models.contains(model); });
        if (lacksSome)
            analysis.warnings << Tr::tr("%1 is left out: not every model has both axes in it.")
                                     .arg(languageName(one.language));
        return lacksSome;
    });
    for (const LanguageResults& one : std::as_const(languages)) {
        answered += commonScores(one.answers, models).clusters;
        interacted += commonScores(one.talks, models).clusters;
        for (const JudgedPair& pair : one.pairs)
            interacted << pair.cluster;
    }
    const Bootstrap items(answered);
    const Bootstrap encounters(interacted, 2);
    QList<ProfileAxes> axes;
    QList<std::pair<qsizetype, QList<int>>> counts;
    for (const LanguageResults& one : std::as_const(languages)) {
        const CommonScores answers = commonScores(one.answers, models);
        const CommonScores talks = commonScores(one.talks, models);
        const Standings standings = standingsOf(one.pairs, &encounters);
        axes.append({.accuracy = meansAxis(answers.scores, answers.clusters, items),
                     .interaction = rated ? ratingAxis(standings, models)
                                          : meansAxis(talks.scores, talks.clusters, encounters)});
        counts.emplace_back(answers.clusters.size(), QList<int>());
        for (const QString& model : models)
            counts.last().second << standings.played.value(standings.models.indexOf(model),
                                                           static_cast<int>(talks.clusters.size()));
        analysis.warnings += judgeWarnings(one.pairs);
        if (answers.clusters.isEmpty()
            || (rated ? standings.ratings.isEmpty() : talks.clusters.isEmpty())) {
            analysis.lack.text = Tr::tr(
                "These models do not all have items in common on both axes. Choose fewer of them.");
            return analysis;
        }
    }
    if (axes.isEmpty()) {
        analysis.lack =
            rated
                ? Lack{.text = Tr::tr("This needs two or more models with both answers to choice "
                                      "items and judged replies to open items, or conversations."),
                       .remedy = Lack::Remedy::Judge,
                       .subject = pairwisePass}
                : Lack{.text = Tr::tr("No two models have both conversations under this simulator "
                                      "and answers to choice items in the same language."),
                       .remedy = Lack::Remedy::AddBattery};
        return analysis;
    }

    Profiles found = profilesOf(axes);
    if (!std::ranges::all_of(languages, [&](const LanguageResults& one) {
            return areMostAboveChance(one.answers, models);
        }))
        found.profiles.clear();
    keepProfilesAmongAnswered(found, axes, languages, models, items);
    for (qsizetype l = 0; l < axes.size(); ++l) {
        const QString& language = languages.at(l).language;
        const QList<double>& accuracy = axes.at(l).accuracy.values;
        const QList<double>& interaction = axes.at(l).interaction.values;
        for (qsizetype i = 0; i < models.size(); ++i) {
            const QString& model = models.at(i);
            const Profiles::Gap& gap = found.gaps.at(l).at(i);
            const Filter own{.simulator = scope.simulator,
                             .language = language,
                             .kind = keyOf(rated ? Kind::Open : Kind::Persona),
                             .prompt = scope.prompt,
                             .judge = scope.judge};
            analysis.add(
                Report::Row{axes.size() == 1 ? model : QString(model + ", " + language), model,
                            language, counts.at(l).first, accuracy.at(i), counts.at(l).second.at(i),
                            interaction.at(i), ranksOf(accuracy).at(i), ranksOf(interaction).at(i)}
                    + estimateCells(gap.value, gap.interval)
                    + Report::Row{found.profiles.isEmpty()
                                      ? QJsonValue()
                                      : profileKeys().at(static_cast<int>(found.profiles.at(i)))},
                rated ? analysisIn("verdicts", own, {model}) : evidenceIn(own, {model}));
        }
    }
    analysis.warnings.removeDuplicates();
    analysis.finding = profilesFinding(found, models);
    return analysis;
}

Analysis layersAnalysis(Database& db, const Filter& scope)
{
    Analysis analysis{
        .report =
            {.columns = QList{modelColumn(), keyColumn("layer", Tr::tr("Layer"), groupName),
                              dataColumn("heading"), nColumn()}
                        + estimateColumns("score", Tr::tr("Score"))
                        + QList{numberColumn("chance", Tr::tr("Chance"))},
             .notes = {Tr::tr(
                 "Perception and cognition are accuracy on n items, with a cluster-robust t "
                 "interval. Interaction is the expected win rate against the field in n matches, "
                 "with a bootstrap interval. The scales differ, and are never averaged.")}},
        .chart = {.kind = Chart::Kind::Dots,
                  .legend =
                      Tr::tr("Dot: score. Line: 95% interval. Tick: chance, or an even match."),
                  .label = "model",
                  .section = "heading",
                  .series = "model",
                  .value = "score",
                  .tick = "chance",
                  .range = Chart::Range(0, 100)}};
    const QList<ScoreSheet> sheets = sheetsOf(db, scope);
    QStringList said;
    constexpr double levelForThreeLayers = significance / 3;
    const auto noteLeader = [&](const QString& leader, const QString& layer) {
        if (!leader.isEmpty())
            said << Tr::tr("%1 in %2").arg(leader, groupName(layer).toLower());
    };
    for (const QString& layer : QStringList{"perception", "cognition"}) {
        QList<ScoreSheet> parts;
        for (const ScoreSheet& sheet : sheets) {
            const ScoreSheet part = sheet.narrowedTo([&](const ScoreSheet::Cell& cell) {
                return cell.mean && cell.isInOverall
                       && layerOf(cell.row().ofItem->dimension) == layer;
            });
            if (part.cells.isEmpty() || (!sheet.isReal() && scope.models.isEmpty()))
                continue;
            QList<double> chances;
            QStringList ids;
            for (const ScoreSheet::Cell& cell : part.cells) {
                chances << cell.row().chance.value_or(0);
                ids << cell.row().ofItem->id;
            }
            parts << part;
            analysis.add(
                Report::Row{sheet.name, layer, Tr::tr("%1: accuracy").arg(groupName(layer)),
                            part.cells.size()}
                    + meanCells(part.overallScores()) + Report::Row{orNull(meanOf(chances))},
                evidenceIn(scope, {sheet.model}, ids));
        }
        noteLeader(parts.value(clearLeader(parts, levelForThreeLayers).value_or(-1)).name, layer);
    }
    const QList<JudgedPair> pairs =
        scope.judge.isEmpty() ? QList<JudgedPair>() : judgedPairs(db, scope);
    const Standings standings = standingsOf(pairs);
    const qsizetype from = analysis.report.rows.size();
    Filter open = scope;
    open.kind = keyOf(Kind::Open);
    const QList<double> rates = winRates(standings.ratings);
    const QList<std::optional<Interval>> intervals = standings.intervals(true);
    for (const int i : standings.order().first(rates.size())) {
        const QString& model = standings.models.at(i);
        analysis.add(Report::Row{model, "interaction", Tr::tr("Interaction: win rate"),
                                 standings.played.at(i)}
                         + estimateCells(rates.at(i), intervals.at(i)) + Report::Row{50},
                     analysisIn("verdicts", open, {model}));
    }
    noteLeader(clearWinner(pairs, levelForThreeLayers), "interaction");
    analysis.finding =
        said.isEmpty()
            ? Tr::tr("No respondent clearly leads in any layer.")
            : Tr::tr("Clearly ahead of every other respondent: %1.").arg(said.join("; "));
    analysis.report.notes << overallNote();
    analysis.warnings = judgeWarnings(pairs);
    if (from == 0)
        analysis.lack = {
            .text =
                Tr::tr("Layers are made of the battery’s dimensions. Run a model on the battery."),
            .remedy = Lack::Remedy::AddBattery};
    else if (standings.ratings.isEmpty())
        analysis.lack = {
            .text = Tr::tr("The interaction layer needs judged pairs of replies to open items."),
            .remedy = Lack::Remedy::Judge,
            .subject = pairwisePass};
    return analysis;
}

} // namespace undertone
