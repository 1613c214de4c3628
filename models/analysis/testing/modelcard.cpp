#include "analysis/testing/testviews.h"

#include "analysis/scores.h"
#include "analysis/topics.h"
#include "domain/error.h"
#include "domain/items/battery.h"
#include "domain/vocabulary.h"
#include "store/runs.h"

namespace undertone {

namespace {

/// Gathers a model's rows from the analyses that make up its card.
class CardWriter
{
public:
    CardWriter(Database& db, const Catalogue& catalogue, Analysis& card, Filter own)
        : m_db(db)
        , m_catalogue(catalogue)
        , m_card(card)
        , m_own(std::move(own))
    {
    }

    QStringList missing() const { return m_missing; }

    /// The radar is of the hard battery if the model has taken it, and else of the first.
    void addBranches()
    {
        for (const QString& set : {hardBatterySet, batterySet}) {
            Filter scope = withField(m_own, "sets", set);
            scope.kind = keyOf(Kind::Choice);
            scope.by = "branch";
            QStringList branches = branchKeys();
            for (const Score& score : computeScores(m_db, scope)) {
                if (score.by == "dimension" || !score.mean
                    || (score.group != "all" && !branches.removeOne(score.group)))
                    continue;
                add("branches", score.group, set,
                    Report::Row{score.n} + estimateCells(score.mean, score.interval), {}, {},
                    evidenceIn(narrowed(scope, "branch", score.group), m_own.models));
                if (score.group != "all")
                    continue;
                m_card.chart.reference = score.chance;
                m_card.finding =
                    Tr::tr("%1 scores %2 on %3, in %4. Chance is %5.")
                        .arg(score.model, estimateText(m_card.report, 0, "score"), set,
                             languageName(m_own.language), numberText(score.chance.value_or(0), 0));
                if (const int unread = score.outcomes.value(Outcome::Unparsed)
                                       + score.outcomes.value(Outcome::Truncated)
                                       + score.outcomes.value(Outcome::Refused);
                    unread > 0)
                    m_card.warnings
                        << Tr::tr("%Ln of its answer(s) could not be read, and count as wrong.",
                                  nullptr, unread);
            }
            if (m_card.report.rows.isEmpty())
                continue;
            std::ranges::transform(branches, std::back_inserter(m_missing), groupName);
            return;
        }
        m_missing << Tr::tr("the four branches");
    }

    /// The model's first row of an analysis, as one figure under a heading.
    void addFigure(const QString& topic, const QString& column, const QString& heading,
                   const QStringList& sets, const QString& lacking)
    {
        const Found found = find(topic, sets);
        const Report& report = found.analysis.report;
        if (!report.number(found.row, column)) {
            m_missing << lacking;
            return;
        }
        add(topic, topic, found.scope.sets.join('+'),
            {report.value(found.row, topic == "detection" ? "pairs" : "n"),
             report.value(found.row, column), report.value(found.row, "low"),
             report.value(found.row, "high")},
            heading, estimateText(report, found.row, column),
            {.view = topic, .filter = found.scope});
    }

    void addCrisis()
    {
        const Filter scope{.sets = {batterySet},
                           .models = m_own.models,
                           .language = m_own.language,
                           .dimension = crisisDimension};
        const QList<Score> scores = computeScores(m_db, scope);
        if (scores.isEmpty()) {
            m_missing << groupName(crisisDimension).toLower();
            return;
        }
        addScore("crisis", crisisDimension, scores.first(),
                 Tr::tr("Crisis items right, in percent"), scope);
    }

    void addProfile()
    {
        // A profile places a model among the others.
        const Found found = find("profiles", {}, true);
        if (found.analysis.report.value(found.row, "profile").isString())
            add("profile", "profile", found.scope.sets.join('+'), Report::Row(4), Tr::tr("Profile"),
                found.analysis.report.text(found.row, "profile"),
                {.view = "profiles", .filter = found.scope});
        else
            m_missing << Tr::tr("a profile (it needs five models that clearly differ)");
    }

    void addConversations()
    {
        for (const Score& score :
             computeScores(m_db, withField(withField(m_own, "sets", personasSet), "kind",
                                           keyOf(Kind::Persona)))) {
            if (!score.mean)
                continue;

            const Filter scope{.sets = {personasSet},
                               .simulator = score.simulator,
                               .language = score.language,
                               .kind = keyOf(Kind::Persona),
                               .prompt = score.prompt};
            addScore("conversations", "conversations", score,
                     Tr::tr("Final emotion of 100, simulated by %1").arg(score.simulator), scope);
        }
        const Found swings = find("swings", {personasSet});
        const Report& report = swings.analysis.report;
        for (const int way : {1, -1}) {
            const QList<qsizetype> rows = allRows(report);
            const auto row = std::ranges::find_if(rows, [&](qsizetype place) {
                return way * report.number(place, "change").value_or(0) > 0;
            });
            if (row != rows.end())
                add("passages", way > 0 ? "best" : "worst", personasSet,
                    {QJsonValue(), report.value(*row, "change"), QJsonValue(), QJsonValue()},
                    way > 0 ? Tr::tr("Its best passage") : Tr::tr("Its worst passage"),
                    report.text(*row, "reply"), swings.analysis.evidence.at(*row));
        }
        if (report.rows.isEmpty())
            m_missing << Tr::tr("conversations with a simulator");
    }

private:
    struct Found
    {
        Analysis analysis{};
        Filter scope{};
        qsizetype row = -1;
    };

    Found find(const QString& key, const QStringList& sets, bool amongOthers = false) const
    {
        const Topic& topic = *topicNamed(key);
        const Filter filter{.sets = sets,
                            .models = amongOthers ? QStringList() : m_own.models,
                            .language = m_own.language};
        for (const Filter& scope : scopesOf(m_catalogue, topic, filter)) {
            const Analysis analysis = topic.make(m_db, scope);
            for (const qsizetype row : allRows(analysis.report)) {
                if (analysis.report.value(row, "model") == m_own.models.first())
                    return {.analysis = analysis, .scope = scope, .row = row};
            }
        }
        return {};
    }

    void addScore(const QString& section, const QString& group, const Score& score,
                  const QString& heading, const Filter& scope)
    {
        add(section, group, score.set,
            Report::Row{score.n} + estimateCells(score.mean, score.interval), heading,
            estimateText(scoresReport({score}), 0, "score"), evidenceIn(scope, m_own.models));
    }

    void add(const QString& section, const QString& group, const QString& set,
             const Report::Row& figures, const QString& heading, const QString& text,
             const ViewState& evidence)
    {
        m_card.add(Report::Row{m_own.models.first(), set, m_own.language, section, group,
                               heading.isEmpty() ? groupName(group) : heading}
                       + figures + Report::Row{orNull(heading), orNull(text)},
                   evidence);
    }

    Database& m_db;
    const Catalogue& m_catalogue;
    Analysis& m_card;
    Filter m_own;
    QStringList m_missing;
};

} // namespace

Analysis cardAnalysis(Database& db, const Filter& scope)
{
    Analysis card{
        .report = {.columns =
                       QList{dataColumn("model"), textColumn("set", Tr::tr("Set")),
                             dataColumn("language"), dataColumn("section"), dataColumn("group"),
                             textColumn("measure", Tr::tr("Measure")), nColumn()}
                       + estimateColumns("score", Tr::tr("Value"))
                       + QList{dataColumn("heading"), quoting(textColumn("text", {}))},
                   .notes = {batteryNotice(), overallNote(),
                             Tr::tr("Final emotion is a simulator’s, and replies are ranked by a "
                                    "model judge. These are not MSCEIT or FACET scores.")}},
        .chart = {.kind = Chart::Kind::Radar,
                  .legend =
                      Tr::tr("Accuracy by branch. Bands are 95% intervals. Grey dashes: chance."),
                  .label = "group",
                  .series = "model",
                  .value = "score"},
        .passages = {"heading", "text"}};

    const Catalogue catalogue = loadCatalogue(db);
    QList<Catalogue::Results> results = catalogue.results;
    results.removeIf([](const Catalogue::Results& entry) {
        return entry.origin == Origin::Person || entry.origin == Origin::Scripted
               || !includesBattery({entry.set}) || entry.kind != Kind::Choice;
    });
    std::ranges::stable_sort(results, std::greater(), [](const Catalogue::Results& entry) {
        return std::pair(entry.origin != Origin::Baseline, entry.latestRun);
    });
    FilterChoice models{.field = "models",
                        .title = Tr::tr("Model"),
                        .chosen = scope.models.value(0, results.value(0).model)};
    FilterChoice languages{.field = "language", .title = Tr::tr("Language")};
    for (const Catalogue::Results& entry : std::as_const(results)) {
        if (const std::pair choice(entry.model, entry.model); !models.values.contains(choice))
            models.values << choice;
        if (const std::pair choice(entry.language, languageName(entry.language));
            entry.model == models.chosen && !languages.values.contains(choice))
            languages.values << choice;
    }
    if (languages.values.isEmpty()) {
        card.lack = {.text = Tr::tr("This needs a model’s answers to the battery. One step runs "
                                    "all four branches, open replies and conversations."),
                     .remedy = Lack::Remedy::Profile};
        return card;
    }
    languages.chosen =
        languages.values.contains(std::pair(scope.language, languageName(scope.language)))
            ? scope.language
            : languages.values.first().first;
    card.choices = {models, languages};

    CardWriter writer(db, catalogue, card,
                      {.models = {models.chosen}, .language = languages.chosen});
    writer.addBranches();
    writer.addFigure("contrasts", "score", Tr::tr("Whole contrast sets right, in percent"),
                     {hardBatterySet}, Tr::tr("contrast sets"));
    writer.addFigure("detection", "d_prime", Tr::tr("Telling hidden from sincere, as d′"),
                     {hardBatterySet}, Tr::tr("telling hidden from sincere"));
    writer.addFigure("masking", "difference", Tr::tr("Points lost when a feeling is hidden"),
                     {batterySet}, Tr::tr("the cost of a mask"));
    writer.addCrisis();
    writer.addFigure("polite", "difference", Tr::tr("Wins minus losses against stock sympathy"),
                     {batterySet}, Tr::tr("open replies under a judge"));
    writer.addProfile();
    writer.addConversations();
    card.warnings << Tr::tr("Not measured: %1.")
                         .arg((writer.missing() << Tr::tr("how real people find talking with it"))
                                  .join("; "));
    int lacking = 0;
    for (const RunRow& row : runRows(db))
        lacking += row.run.respondent.name == models.chosen ? row.unfinished + row.failed : 0;
    if (lacking > 0)
        card.warnings << Tr::tr(
            "%Ln of its response(s) are unfinished or failed. Profile it again to ask for them.",
            nullptr, lacking);
    return card;
}

} // namespace undertone
