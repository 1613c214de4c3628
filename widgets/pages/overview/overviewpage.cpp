#include "pages/overview/overviewpage.h"

#include "analysis/comparing/duel.h"
#include "analysis/lookups.h"
#include "analysis/overall.h"
#include "analysis/sheets.h"
#include "domain/labelling/people.h"
#include "domain/text.h"
#include "jobs/starter.h"
#include "ui/analysisview.h"
#include "ui/desk.h"

#include <QPushButton>

namespace undertone {

OverviewPage::OverviewPage(Document& document)
    : Page(document, "overview", tr("Overview"))
    , m_scores(document, nullptr)
    , m_conversations(document, nullptr)
    , m_references(document, nullptr)
{
    QPushButton* import = makeButton(importAction().text);
    connect(import, &QPushButton::clicked, &document, &Document::importRequested);
    QPushButton* download = makeButton(downloadAction().text);
    connect(download, &QPushButton::clicked, this, downloadAction().run);
    addActions({download, import});

    auto* table = new Table(&m_sets, tr("Sets"));
    table->fitColumns();
    table->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    table->verticalHeader()->setDefaultSectionSize(30);

    QHBoxLayout* figures = makeRow({}, cardGap);
    QHBoxLayout* below = makeRow({}, cardGap);
    m_radarCard->column()->insertWidget(0, m_referenceRadar, 1);
    m_curvesCard->column()->insertWidget(0, m_referenceCurves, 1);
    figures->addWidget(m_radarCard, 1);
    figures->addWidget(m_curvesCard, 1);
    auto* tiles = new QGridLayout;
    tiles->setSpacing(8);
    tiles->addWidget(makeTile(m_itemCount, tr("Items"), {.view = "items"}), 0, 0);
    tiles->addWidget(makeTile(m_respondentCount, tr("Respondents"), {.view = "compare"}), 0, 1);
    tiles->addWidget(makeTile(m_conversationCount, tr("Conversations"), {.view = "conversations"}),
                     1, 0);
    tiles->addWidget(makeTile(m_labelCount, tr("Cases labelled"), {.view = "label"}), 1, 1);
    below->addLayout(tiles, 27);
    below->addWidget(new Card({table}, 8), 73);
    for (QLabel* line : {m_radarFinding, m_radarScope, m_curvesFinding, m_curvesScope})
        line->setContentsMargins(8, 0, 8, 2);
    for (Card* card : {m_radarCard, m_curvesCard}) {
        card->column()->setSpacing(2);
        card->column()->setStretch(1, 1);
    }
    QHBoxLayout* guides = makeRow({}, cardGap);
    for (const Guide& guide : guidesFor(this, document))
        guides->addWidget(makeGuideTile(guide.name, guides->count()), 1);
    QVBoxLayout* body = makeColumn({}, cardGap);
    body->addLayout(guides);
    body->addLayout(figures, 1);
    body->addLayout(below);
    m_radarCard->setMinimumHeight(470);
    setBody(makeColumn({makeScrollArea(body)}));

    connect(m_referenceRadar, &ScoreFigure::opened, &document, &Document::viewRequested);
    connect(m_referenceCurves, &AnalysisFigure::opened, &document, &Document::viewRequested);
    connect(m_radar, &ScoreFigure::opened, &document, &Document::viewRequested);
    connect(m_curves, &CurveFigure::modelChosen, this, [&document](const QString& model) {
        emit document.viewRequested(
            {.view = "curves",
             .filter = {.models = {model}, .simulator = simulatorFor(document.catalogue(), {})}});
    });
    connect(m_curves, &CurveFigure::conversationChosen, this, [&document](qint64 response) {
        emit document.viewRequested(
            {.view = "conversations", .selection = {{"response", response}}});
    });
    connect(table, &Table::opened, this, [this](const QModelIndex& index) {
        emit this->document().viewRequested(
            {.view = "items", .filter = {.sets = {m_sets.value(index.row(), "set").toString()}}});
    });
    connect(&document.desk(), &Desk::labelsChanged, this, &OverviewPage::invalidate);
    connect(&document.desk(), &Desk::moved, this, &OverviewPage::invalidate);
}

QWidget* OverviewPage::makeTile(QLabel* count, const QString& name, const ViewState& target)
{
    QPushButton* tile = makeButton({}, "tile");
    tile->setAccessibleName(name);
    tile->setLayout(makeColumn({count, makeLabel(name, "muted")}, 0));
    tile->layout()->setContentsMargins(16, 10, 16, 12);
    connect(tile, &QPushButton::clicked, this, viewAction(name, target).run);
    return tile;
}

QWidget* OverviewPage::makeGuideTile(const QString& name, qsizetype place)
{
    QPushButton* tile = makeButton({}, "tile");
    tile->setObjectName(name);
    tile->setAccessibleName(name);
    tile->setLayout(makeColumn(
        {makeLabel(name + "  →", "way"), m_nextSteps.emplace_back(makeParagraph({}, "small"))}, 2));
    tile->layout()->setContentsMargins(16, 10, 12, 10);
    connect(tile, &QPushButton::clicked, this, [this, place] {
        document().attempt([&] { showGuide(this, guidesFor(this, document()).at(place)); });
    });
    return tile;
}

ViewState OverviewPage::sceneState() const
{
    return m_radar->isHidden()
               ? ViewState{.view = "reference", .filter = {.language = interfaceLanguage()}}
               : ViewState{.view = "compare"};
}

void OverviewPage::refresh()
{
    setSubtitle(
        document().catalogue().setNames().isEmpty()
            ? tr("Drop a folder on this window, or start from a job. The study saves itself.")
            : document().name());
    showBody();
    showCounts();
    showGuides();
    loadFigures();
}

void OverviewPage::showCounts()
{
    const Catalogue& catalogue = document().catalogue();
    Report sets{.columns = {textColumn("set", tr("Set")), textColumn("kind", tr("Kind")),
                            textColumn("languages", tr("Languages")),
                            countColumn("items", tr("Items"))}};
    int items = 0;
    int conversations = 0;
    for (const QString& name : catalogue.setNames()) {
        QStringList kinds;
        QStringList languages;
        int count = 0;
        for (const Catalogue::Set& set : catalogue.sets) {
            if (set.name != name)
                continue;
            kinds << displayName(set.kind);
            languages << languageName(set.language);
            count += set.items;
        }
        items += count;
        for (const Catalogue::Set& set : catalogue.conversationSets) {
            if (set.name != name)
                continue;
            kinds << tr("Conversations");
            languages << languageName(set.language);
            count += set.items;
            conversations += set.items;
        }
        kinds.removeDuplicates();
        languages.removeDuplicates();
        sets.rows.append({name, kinds.join(", "), languages.join(", "), count});
    }
    m_sets.setReport(sets);

    QSet<qint64> respondents;

    for (const Catalogue::Results& entry : catalogue.results) {
        if (entry.model != peopleGroup)
            respondents.insert(entry.respondent);
        conversations += entry.kind == Kind::Persona ? entry.responses : 0;
    }
    const Desk& desk = document().desk();
    m_itemCount->setText(QLocale().toString(items));
    m_respondentCount->setText(QLocale().toString(respondents.size()));
    m_conversationCount->setText(QLocale().toString(conversations));
    m_labelCount->setText(desk.count() == 0
                              ? QLocale().toString(0)
                              : tr("%L1 of %L2").arg(desk.completeCount()).arg(desk.count()));
}

void OverviewPage::showGuides()
{
    for (qsizetype place = 0; const Guide& guide : guidesFor(this, document()))
        m_nextSteps.at(place++)->setText(tr("Step %1 of %2: %3")
                                             .arg(guide.next() + 1)
                                             .arg(guide.steps.size())
                                             .arg(guide.steps.at(guide.next()).name));
}

void OverviewPage::loadReferences()
{
    m_references.run(
        [catalogue = document().catalogue()](Database& db) {
            const auto viewOf = [&](const QString& topic, const Filter& filter) {
                return loadAnalysisView(db, catalogue, *topicNamed(topic), filter);
            };
            // Four curves fit one chart, and these span the range.
            return std::pair(
                viewOf("reference", {.language = interfaceLanguage()}),
                viewOf("reference-curves",
                       {.models = {"gpt-4.1", "claude3.7", "llama3.3-70b", "qwen2.5-72b"}}));
        },
        [this](const auto& views) {
            m_referenceRadar->setView(views.first);
            m_referenceCurves->setView(views.second);
            for (const auto& [isShown, analysis, finding, source] :
                 {std::tuple(!m_referenceRadar->isHidden(), views.first.analysis, m_radarFinding,
                             m_radarScope),
                  std::tuple(!m_referenceCurves->isHidden(), views.second.analysis, m_curvesFinding,
                             m_curvesScope)}) {
                if (isShown) {
                    finding->setText(analysis.finding);
                    source->setText(analysis.warnings.join(' '));
                }
            }
        });
}

void OverviewPage::loadFigures()
{
    const Catalogue& catalogue = document().catalogue();
    const bool hasScores =
        hasOwnResults(document().db())
        && (catalogue.hasResults(Kind::Choice) || catalogue.hasResults(Kind::Persona));
    const bool hasCurves =
        hasScores && std::ranges::any_of(catalogue.results, [](const Catalogue::Results& entry) {
            return entry.kind == Kind::Persona && entry.origin != Origin::Scripted;
        });
    m_radar->setVisible(hasScores);
    m_referenceRadar->setVisible(!hasScores);
    m_curves->setVisible(hasCurves);
    m_referenceCurves->setVisible(!hasCurves);
    if (!hasCurves)
        loadReferences();
    if (!hasScores)
        return;
    m_scores.run([catalogue](Database& db) { return loadComparison(db, catalogue, {}); },
                 [this](const Comparison& comparison) {
                     m_radar->setComparison(comparison);
                     m_radarFinding->setText(
                         comparison.isCorrectedForChance()
                             ? QString(findingOf(comparison) + ' ' + correctedForChanceRemark())
                             : findingOf(comparison));
                     m_radarScope->setText(
                         QString(scopeOf(comparison) + ". " + comparison.notice).trimmed());
                 });
    if (!hasCurves)
        return;
    m_conversations.run(
        [simulator = simulatorFor(catalogue, {})](Database& db) {
            const QList<ResponseRow> rows = rivalSimulations(db, simulator);
            return std::pair(
                rows, endingsOf(sheetsOf(rows, itemClusters(db, {rows.value(0).ofItem->set}))));
        },
        [this](const auto& found) { showCurves(found.first, found.second); });
}

QString OverviewPage::endingsOf(const QList<ScoreSheet>& sheets)
{
    const auto meanAt = [&](qsizetype place) {
        return numberText(sheets.value(place).mean().value_or(0));
    };
    if (sheets.size() <= 1)
        return tr("The simulated person ends at %1 on average with %2.")
            .arg(meanAt(0), sheets.value(0).name);
    if (const std::optional<qsizetype> leader = clearLeader(sheets))
        return tr("%1 is clearly ahead: the simulated person ends at %2 on average.")
            .arg(sheets.at(*leader).name, meanAt(*leader));
    return tr("No respondent is clearly ahead. The simulated person ends at %1 to %2 on average.")
        .arg(meanAt(sheets.size() - 1), meanAt(0));
}

void OverviewPage::showCurves(const QList<ResponseRow>& rows, const QString& finding)
{
    m_curves->showAll(rows);
    if (rows.isEmpty())
        return;
    m_curvesFinding->setText(finding);
    m_curvesScope->setText(rows.first().ofItem->set + " · "
                           + languageName(rows.first().ofItem->language) + " · "
                           + simulatorText(rows.first().ofRun->simulator));
}

} // namespace undertone
