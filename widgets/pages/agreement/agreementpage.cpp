#include "pages/agreement/agreementpage.h"

#include "controls/dialogs.h"
#include "controls/exportbutton.h"
#include "jobs/labelling/publish.h"
#include "pages/agreement/adjudicationtab.h"
#include "pages/agreement/codebooktab.h"
#include "pages/agreement/publishdialogs.h"
#include "pages/agreement/reliabilitytab.h"
#include "pages/agreement/roundstab.h"
#include "pages/agreement/tablestab.h"
#include "stage/stage.h"
#include "ui/desk.h"
#include "ui/jobs.h"

#include <QDir>
#include <QMenu>

namespace undertone {

AgreementPage::AgreementPage(Document& document) : Page(document, "agreement", tr("Agreement"))
{
    QVBoxLayout* body = makeColumn({}, 12);
    body->addLayout(m_tabRow);
    body->addLayout(m_bodies, 1);
    setBody(body);
    addTab("rounds", tr("Rounds"), new RoundsTab(document));
    addTab("codebook", tr("Codebook"), new CodebookTab(document));
    addTab("reliability", tr("Reliability"), new ReliabilityTab(document));
    addTab("tables", tr("Tables"), new TablesTab(document));
    addTab("adjudicate", tr("Adjudicate"), new AdjudicationTab(document));
    m_round->setObjectName("round");
    m_tabRow->addStretch(1);
    m_tabRow->addWidget(m_round);
    setUpActions();
    connect(m_round, &Picker::chosen, this, [this](const QString& name) {
        restore({.view = "agreement",
                 .filter = {.round = name},
                 .selection = {{"tab", state().selection["tab"]}}});
    });
    connect(&document.desk(), &Desk::labelsChanged, this, &AgreementPage::invalidate);
    connect(&document.desk(), &Desk::moved, this, &AgreementPage::invalidate);
}

void AgreementPage::addTab(const QString& key, const QString& name, AgreementTab* body)
{
    QPushButton* button = makeToggle(name);
    connect(button, &QPushButton::clicked, this, [this, key] {
        restore({.view = "agreement",
                 .filter = {.round = m_round->key()},
                 .selection = {{"tab", key}}});
    });
    connect(body, &AgreementTab::changed, this, &Page::restore);
    m_tabRow->addWidget(button);
    m_bodies->addWidget(body);
    m_tabs.append({.key = key, .button = button, .body = body});
}

void AgreementPage::setUpActions()
{
    QPushButton* test = makeButton(tr("Make a test…"));
    QPushButton* publish = makeButton(tr("Publish…"));
    connect(test, &QPushButton::clicked, this,
            [this] { askToMakeTest(this, document(), m_round->key()); });
    connect(publish, &QPushButton::clicked, this,
            [this] { askToPublish(this, document(), m_round->key()); });
    auto* exports = new ExportButton(document());
    const auto figureOf = [this](const ViewState& state) {
        SceneContents scene = loadScene(document().db(), document().catalogue(), state);
        scene.view.analysis.report.notes << scene.footer;
        scene.view.released = scene.view.analysis; // A scene has been through the gate already.
        m_figure = figureOfAnalysis(scene.view);
        if (!m_figure)
            throw Error(scene.finding);
        return m_figure.get();
    };
    exports->addFigure(tr("Figure…"), "agreement",
                       [this, figureOf] { return figureOf(sceneState()); });
    exports->addFigure(tr("Confusion Matrix as a Figure…"), "confusion", [this, figureOf] {
        return figureOf({.view = "agreement",
                         .filter = sceneState().filter,
                         .selection = {{"confusion", true}}});
    });
    const QList<Choice> reports{
        {"agreement", tr("Coefficients…")}, {"confusion", tr("Confusions…")},
        {"raters", tr("Raters…")},          {"labels", tr("Labels…")},
        {"final", tr("Final Labels…")},     {"dictionary", tr("Codebook…")}};
    exports->addReport(tr("Codebook for Other Programs…"), "codebook",
                       [this] { return namedReport("dictionary", {.round = m_round->key()}); },
                       {tr("REFI-QDA codebook (*.qdc)")});
    for (const Choice& report : reports) {
        exports->addReport(report.name, report.key, [this, name = report.key] {
            return namedReport(name, {.round = m_round->key(),
                                      .raters = state().filter.raters,
                                      .level = state().filter.level});
        });
    }
    exports->menu()->addAction(tr("Tasks for Label Studio…"), this, [this] {
        askForSavePath(
            this, tr("Export Tasks"), "tasks", {tr("JSON (*.json)")}, [this](const QString& path) {
                document().jobs().startTask(
                    [&document = document(), path, round = m_round->key()](Database& db) {
                        exportLabelStudio(db, {.round = round}, path);
                        return [&document, path] {
                            emit document.announced(
                                tr("Saved %1. Paste %1.xml into the project’s labelling interface.")
                                    .arg(QDir::toNativeSeparators(path)));
                        };
                    });
            });
    });
    addActions({test, publish, exports});
}

ViewState AgreementPage::sceneState() const
{
    ViewState scene = state();
    scene.filter.round = m_round->key();
    return scene;
}

void AgreementPage::refresh()
{
    const Catalogue& catalogue = document().catalogue();
    const auto named = [&](const QString& name) {
        return std::ranges::find(catalogue.rounds, name, &Round::name) - catalogue.rounds.begin();
    };
    // The round that is being labelled, once it has labels, and else the latest that has some.
    const QString atDesk = document().desk().round().name;
    const QStringList& labelled = catalogue.labelledRounds;
    const Round usual = catalogue.rounds.value(
        named(labelled.contains(atDesk) ? atDesk : labelled.value(labelled.size() - 1)),
        document().desk().round());
    const Round round = catalogue.rounds.value(named(state().filter.round), usual);
    ViewState shown = state();
    shown.filter.round = round.name;

    QList<Choice> rounds;
    for (const Round& each : catalogue.rounds)
        rounds.append({each.name, each.name});
    m_round->setChoices(rounds, round.name);
    setSubtitle(tr("From cases to labels that you can publish"));

    const QString asked = shown.selection.value("tab").toString(
        shown.filter.variable.isEmpty() ? "rounds" : "reliability");
    const Tab current =
        m_tabs.value(std::ranges::find(m_tabs, asked, &Tab::key) - m_tabs.begin(), m_tabs.first());
    for (const Tab& tab : std::as_const(m_tabs))
        tab.button->setChecked(tab.key == current.key);
    shown.selection["tab"] = current.key;
    m_bodies->setCurrentWidget(current.body);
    current.body->restore(shown, round);
}

} // namespace undertone
