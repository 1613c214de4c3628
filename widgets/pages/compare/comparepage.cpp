#include "pages/compare/comparepage.h"

#include "asking/profiledialog.h"
#include "asking/questiondialogs.h"
#include "controls/exportbutton.h"
#include "controls/flowlayout.h"
#include "domain/labelling/people.h"
#include "reports/analysispanel.h"

#include <QPushButton>
#include <QScrollArea>
#include <QScrollBar>
#include <QSplitter>

namespace undertone {

ComparePage::ComparePage(Document& document)
    : Page(document, "compare", tr("Compare"))
    , m_query(document, nullptr)
    , m_analyses(new AnalysisPanel(document))
{
    auto* exports = new ExportButton(document);
    exports->addFigure(tr("Radar…"), "radar", m_radar);
    exports->addFigure(tr("Dot Plot…"), "dots", m_dots);
    exports->addReport(tr("Leaderboard…"), "leaderboard",
                       [this] { return fixedReport(m_leaderboard.report()); });
    exports->addReport(tr("Scores with Intervals…"), "scores",
                       [this] { return namedReport("scores", m_comparison.filter); });
    m_scoreControls->setLayout(
        makeRow({m_showDots, m_sets, m_language, m_simulator, m_models, exports}));
    QPushButton* ask = makeButton(tr("Ask…"));
    ask->setToolTip(tr("Have a model answer your own question about every reply"));
    connect(ask, &QPushButton::clicked, this, [this] { askQuestion(this, this->document(), {}); });
    addActions({m_consensus, ask, m_scoreControls, m_analyses->exports()});

    auto* tabs = new FlowLayout;
    using Tabs = QList<std::pair<QString, QString>>;
    for (const auto& [key, name] :
         Tabs{{"branch", tr("Branches")}, {"need", tr("Needs")}} + analysisTabs()) {
        QPushButton* tab = m_tabs[key] = makeToggle(name);
        tab->setObjectName(key + "Tab");
        connect(tab, &QPushButton::clicked, this, [this, chosen = key] { switchTo(chosen); });
        tabs->addWidget(tab);
    }

    m_consensus->setToolTip(consensusNote());
    connect(m_consensus, &QPushButton::clicked, this, [this](bool on) {
        editableState().filter.against = on ? "consensus" : "";
        refresh();
    });

    m_scores = makeScores();
    QVBoxLayout* body = makeColumn({}, 12);
    body->addLayout(tabs);
    body->addWidget(m_scores, 1);
    body->addWidget(m_analyses, 1);
    setBody(body);
    m_analyses->hide();
    connectControls();
}

QSplitter* ComparePage::makeScores()
{
    m_table->fitColumns();
    m_table->verticalHeader()->setDefaultSectionSize(28);
    m_board = new Card({m_finding, m_caution, m_table}, 14);
    m_board->column()->setSpacing(3);
    m_dotsCard = new Card({makeScrollArea(makeColumn({m_dots}))}, 8);
    m_figures = makeSplitter(Qt::Horizontal, {new Card({m_radar}, 8), m_dotsCard}, {60, 40});
    m_showDots->setObjectName("showDots");
    m_showDots->setToolTip(tr("Show the finer scores in the leaderboard’s place"));
    return makeSplitter(Qt::Vertical, {m_figures, m_board}, {67, 33});
}

void ComparePage::resizeEvent(QResizeEvent* event)
{
    Page::resizeEvent(event);
    placeCards();
}

/// A low window has no room for two rows of cards. There the radar takes the whole height, and the
/// leaderboard and the dot plot take turns beside it.
void ComparePage::placeCards()
{
    const bool low = isLow(*this);
    if (QSplitter* holder = low ? m_figures : m_scores; m_board->parentWidget() != holder) {
        holder->addWidget(m_board);
        m_figures->setSizes(low ? QList{44'000, 56'000, 56'000} : QList{60'000, 40'000});
        m_scores->setSizes({67'000, 33'000});
    }
    const bool dotsChosen = state().view == "dimensions" || state().view == "temperaments";
    m_showDots->setVisible(low);
    m_showDots->setChecked(dotsChosen);
    m_dotsCard->setVisible(!low || dotsChosen);
    m_board->setVisible(!low || !dotsChosen);
}

void ComparePage::connectControls()
{
    connect(m_analyses, &AnalysisPanel::stateChosen, this, &Page::restore);
    connect(m_analyses, &AnalysisPanel::described, this, [this](const QString& scope) {
        if (topicOfView(state().view))
            setSubtitle(scope);
    });
    bindFilter(m_sets, &MultiPicker::chosen, &Filter::sets);
    bindFilter(m_simulator, &Picker::chosen, &Filter::simulator);
    connect(m_models, &MultiPicker::chosen, this, &ComparePage::showModels);
    connect(m_language, &Picker::chosen, this, [this](const QString& language) {
        editableState().filter.language = language;
        editableState().filter.pool = language.isEmpty() ? QStringList{"languages"} : QStringList();
        refresh();
    });
    connect(&m_leaderboard, &LeaderboardModel::toggled, this, [this](const QString& model) {
        QStringList& models = m_comparison.filter.models;
        if (!models.removeOne(model))
            models.append(model);
        showModels(models);
    });
    connect(m_showDots, &QPushButton::clicked, this, [this](bool on) {
        const QStringList views = m_comparison.conversations ? QStringList{"needs", "temperaments"}
                                                             : QStringList{"radar", "dimensions"};
        editableState().view = views.at(on ? 1 : 0);
        placeCards();
    });
    connect(m_radar, &ScoreFigure::opened, &document(), &Document::viewRequested);
    connect(m_dots, &ScoreFigure::opened, &document(), &Document::viewRequested);
    connect(m_table, &Table::opened, this, &ComparePage::openCell);
}

Figure* ComparePage::figure(const QString& view)
{
    if (topicOfView(view))
        return m_analyses->figure();
    if (!m_comparison.absent.isEmpty())
        throw Error(tr("%1 has no results within: %2.")
                        .arg(m_comparison.absent.join(", "), scopeOf(m_comparison)));
    if (m_comparison.entries.isEmpty())
        return nullptr;
    return view == "radar" || view == "needs" ? static_cast<Figure*>(m_radar) : m_dots;
}

void ComparePage::showModels(const QStringList& models)
{
    // The defaults depend on who is shown, and must not shift under a tick.
    Filter& filter = editableState().filter;
    filter.sets = m_comparison.filter.sets;
    filter.language = m_comparison.filter.language;
    filter.simulator = m_comparison.filter.simulator;
    filter.models = models;
    refresh();
}

void ComparePage::switchTo(const QString& tab)
{
    // Each tab opens as it was left, but Head to head goes on with the scores that were on show.
    const auto topic = std::ranges::find(topics(), tab, &Topic::tab);
    const bool isOfScores = topic == topics().end();
    ViewState next = m_tabStates.value(tab, {.view = isOfScores ? "compare" : topic->key});
    if (isOfScores)
        next.filter.by = tab;
    if (const Filter& shown = m_comparison.filter; tab == "duel" && !topicOfView(state().view)) {
        next.filter = {.sets = shown.sets,
                       .models = rivalsOn(m_comparison, next.filter.models),
                       .simulator = shown.simulator,
                       .language = shown.language,
                       .pool = shown.pool};
        if (shown.sets.size() < 2)
            next.filter.pool.removeAll("sets");
    }
    restore(next);
}

void ComparePage::syncTabs(const QString& current)
{
    m_tabStates.insert(current, state());
    const Catalogue& catalogue = document().catalogue();
    for (const auto& [key, tab] : m_tabs.asKeyValueRange())
        tab->setChecked(key == current);
    m_tabs["branch"]->setVisible(catalogue.hasResults(Kind::Choice));
    m_tabs["need"]->setVisible(catalogue.hasResults(Kind::Persona));
    m_tabs["other"]->setVisible(catalogue.hasOtherScores());
    const bool scores = current == "branch" || current == "need";
    m_consensus->setVisible(
        std::ranges::count(catalogue.results, peopleGroup, &Catalogue::Results::model) > 0
        && QStringList{"branch", "duel"}.contains(current));
    m_consensus->setChecked(!state().filter.against.isEmpty());
    m_scores->setVisible(scores);
    m_scoreControls->setVisible(scores);
    m_analyses->setVisible(!scores);
    m_analyses->exports()->setVisible(!scores);
}

void ComparePage::refresh()
{
    const Catalogue& catalogue = document().catalogue();
    const bool scored = catalogue.hasResults(Kind::Choice) || catalogue.hasResults(Kind::Persona);
    if (!scored && !catalogue.results.isEmpty() && !topicOfView(state().view))
        editableState().view = catalogue.hasOtherScores()         ? "leaderboard"
                               : catalogue.hasResults(Kind::Open) ? "ratings"
                                                                  : "openings";
    if (const Topic* topic = topicOfView(state().view)) {
        showBody();
        syncTabs(topic->tab);
        m_analyses->open(state());
        return;
    }
    if (!scored) {
        setSubtitle({});
        showInvitation(
            {.icon = "compare",
             .title = tr("Nothing to compare yet"),
             .text = tr("Scores by branch appear here as a radar, with their intervals. Run a "
                        "model or a baseline, or import results."),
             .actions = {{.text = tr("Profile a model…"),
                          .run = [this] { askToProfile(this, document()); }},
                         viewAction(tr("Start a run"), {.view = "runs"}),
                         downloadAction(),
                         importAction()}});
        return;
    }
    showBody();
    placeCards();
    syncTabs(comparesConversations(catalogue, state()) ? "need" : "branch");
    m_query.run(
        [catalogue, state = state()](Database& db) { return loadComparison(db, catalogue, state); },
        [this](const Comparison& comparison) { showComparison(comparison); });
}

void ComparePage::showComparison(const Comparison& comparison)
{
    m_comparison = comparison;
    if (!topicOfView(state().view))
        setSubtitle(scopeOf(comparison));
    syncControls();
    m_radar->setComparison(comparison);
    m_dots->setComparison(comparison);
    const int scrolled = m_table->verticalScrollBar()->value();
    m_leaderboard.setComparison(comparison);
    m_table->verticalScrollBar()->setValue(scrolled);
    m_finding->setText(
        comparison.entries.isEmpty()
            ? tr("Nobody has answered these items. Choose other sets or another language.")
            : findingOf(comparison));
    m_caution->setText(QString(cautionOf(comparison.entries) + ' ' + comparison.notice).trimmed());
    m_caution->setVisible(!m_caution->text().isEmpty());
}

void ComparePage::syncControls()
{
    using Results = Catalogue::Results;
    const Catalogue& catalogue = document().catalogue();
    const Filter& filter = m_comparison.filter;
    const bool conversations = m_comparison.conversations;

    const auto ofKind = [&](const Results& entry) { return keyOf(entry.kind) == filter.kind; };
    m_sets->setChoices(catalogue.distinct(&Results::set, ofKind), filter.sets,
                       filter.sets.size() == 1
                           ? filter.sets.first()
                           : tr("%n set(s)", nullptr, static_cast<int>(filter.sets.size())));
    QList<Choice> languages =
        choicesOf(catalogue.distinct(&Results::language, ofKind), {}, languageName);
    m_language->setVisible(languages.size() > 1);
    m_language->setChoices(languages << Choice{.name = tr("Languages pooled")}, filter.language);
    m_simulator->setVisible(conversations);
    m_simulator->setChoices(
        choicesOf(catalogue.distinct(&Results::simulator,
                                     [&](const Results& entry) { return ofKind(entry); }),
                  {}, [](const QString& name) { return tr("Simulator: %1").arg(name); }),
        filter.simulator);
    QStringList models;
    for (const Comparison::Entry& entry : std::as_const(m_comparison.entries))
        models.append(entry.overall.model);
    m_models->setChoices(models, filter.models,
                         tr("%n respondent(s)", nullptr, static_cast<int>(filter.models.size())));
}

void ComparePage::openCell(const QModelIndex& index)
{
    if (index.column() == 0)
        return;
    const QString key = m_leaderboard.column(index.column()).key;
    const bool isAxis = m_comparison.axes.contains(key);
    const QString model = m_comparison.entries.at(index.row()).overall.model;
    if (key == "against_next" && !m_comparison.entries.at(index.row()).againstNext.isEmpty()) {
        Filter pair = m_comparison.filter;
        pair.models = QStringList{model, m_comparison.entries.at(index.row() + 1).overall.model};
        pair.by.clear();
        emit document().viewRequested({.view = "forest", .filter = pair});
        return;
    }
    emit document().viewRequested(
        evidenceFor(m_comparison, model, isAxis ? m_comparison.axesBy : QString(), key));
}

} // namespace undertone
