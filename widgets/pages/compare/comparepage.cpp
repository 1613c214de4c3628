#include "pages/compare/comparepage.h"

#include "common/exportbutton.h"

#include <QPushButton>
#include <QScrollArea>
#include <QScrollBar>
#include <QSplitter>

namespace undertone {

ComparePage::ComparePage(Document& document)
    : Page(document, "compare", tr("Compare"))
    , m_query(document, nullptr)
{
    auto* exports = new ExportButton(document);
    exports->addFigure(tr("Radar…"), "radar", m_radar);
    exports->addFigure(tr("Dot Plot…"), "dots", m_dots);
    exports->addReport(tr("Leaderboard…"), "leaderboard",
                       [this] { return fixedReport(m_leaderboard.report()); });
    exports->addReport(tr("Scores with Intervals…"), "scores",
                       [this] { return reportReader("scores", m_comparison.filter); });
    addActions({exports});

    m_table->fitColumns();
    m_table->verticalHeader()->setDefaultSectionSize(28);
    auto* board = new Card({m_finding, m_caution, m_table}, 14);
    board->column()->setSpacing(3);
    QSplitter* figures = makeSplitter(
        Qt::Horizontal,
        {new Card({m_radar}, 8), new Card({makeScrollArea(makeColumn({m_dots}))}, 8)}, {54, 46});
    QVBoxLayout* body = makeColumn({}, 12);
    body->addLayout(
        makeRow({m_branches, m_needs, nullptr, m_sets, m_language, m_simulator, m_models}));
    body->addWidget(makeSplitter(Qt::Vertical, {figures, board}, {64, 36}), 1);
    setBody(body);
    connectControls();
}

void ComparePage::connectControls()
{
    m_needs->setObjectName("needs");
    connect(m_branches, &QPushButton::clicked, this, [this] { switchTo("branch"); });
    connect(m_needs, &QPushButton::clicked, this, [this] { switchTo("need"); });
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
    connect(m_radar, &ScoreFigure::opened, &document(), &Document::viewRequested);
    connect(m_dots, &ScoreFigure::opened, &document(), &Document::viewRequested);
    connect(m_table, &Table::opened, this, &ComparePage::openCell);
}

Figure* ComparePage::figure(const QString& view)
{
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

void ComparePage::switchTo(const QString& breakdown)
{
    restore({.view = "compare", .filter = {.by = breakdown}});
}

void ComparePage::refresh()
{
    const Catalogue& catalogue = document().catalogue();
    if (!catalogue.hasResults(Kind::Choice) && !catalogue.hasResults(Kind::Persona)) {
        setSubtitle({});
        showInvitation(
            {.icon = "compare",
             .title = tr("Nothing to compare yet"),
             .text = tr("Scores by branch appear here as a radar, with their intervals. Run a "
                        "model or a baseline, or import results."),
             .actions = {viewAction(tr("Start a run"), {.view = "runs"}), importAction()}});
        return;
    }
    showBody();
    m_query.run(
        [catalogue, state = state()](Database& db) { return loadComparison(db, catalogue, state); },
        [this](const Comparison& comparison) { showComparison(comparison); });
}

void ComparePage::showComparison(const Comparison& comparison)
{
    m_comparison = comparison;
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
    m_caution->setText(cautionOf(comparison.entries));
    m_caution->setVisible(!m_caution->text().isEmpty());
}

void ComparePage::syncControls()
{
    using Results = Catalogue::Results;
    const Catalogue& catalogue = document().catalogue();
    const Filter& filter = m_comparison.filter;
    const bool conversations = m_comparison.conversations;
    m_branches->setChecked(!conversations);
    m_needs->setChecked(conversations);
    m_branches->setVisible(catalogue.hasResults(Kind::Choice));
    m_needs->setVisible(catalogue.hasResults(Kind::Persona));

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
        choicesOf(catalogue.distinct(&Results::simulator, ofKind), {},
                  [](const QString& name) { return tr("Simulator: %1").arg(name); }),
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
    emit document().viewRequested(
        evidenceFor(m_comparison, model, isAxis ? m_comparison.axesBy : QString(), key));
}

} // namespace undertone
