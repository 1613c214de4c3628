#include "pages/agreement/roundstab.h"

#include "analysis/labels/ratersreport.h"
#include "analysis/labels/roster.h"
#include "analysis/labels/roundreports.h"
#include "controls/dialogs.h"
#include "jobs/labelling/queueing.h"
#include "jobs/labelling/roundedits.h"
#include "pages/agreement/packetdialogs.h"
#include "pages/agreement/rounddialogs.h"
#include "ui/desk.h"

#include <QMenu>

namespace undertone {

struct RoundsTab::Standing
{
    Report rounds{};
    Report raters{};
    int cases = 0;
    int keyed = 0;
    int assigned = 0;
    int conflicts = 0;
};

RoundsTab::RoundsTab(Document& document) : AgreementTab(document)
{
    auto* raters = new Table(&m_raters, tr("Raters"));
    raters->fitColumns();
    raters->setSelectionMode(QAbstractItemView::NoSelection);
    QHBoxLayout* top = makeRow({}, cardGap);
    top->addWidget(makeRoundList(), 34);
    top->addWidget(makeSteps(), 66);
    QVBoxLayout* column = makeColumn({}, cardGap);
    column->addLayout(top, 46);
    column->addWidget(new Card({makeLabel(tr("Raters’ progress, pace and drift"), "heading"),
                                raters, m_raterNote}),
                      54);
    setLayout(column);
}

QPushButton* RoundsTab::action(const QString& text, const std::function<void()>& run)
{
    QPushButton* button = makeButton(text);
    connect(button, &QPushButton::clicked, this, run);
    return button;
}

QWidget* RoundsTab::makeRoundList()
{
    m_roundTable->fitColumns();
    m_roundTable->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    connect(m_roundTable, &Table::opened, this, [this](const QModelIndex& index) {
        chooseRound(m_rounds.value(index.row(), "round").toString());
    });
    auto* card = new Card;
    QPushButton* add = action(tr("New round…"), [this] {
        askForRound(this, document(), [this](const QString& name) { chooseRound(name); });
    });
    card->column()->addLayout(makeRow({makeLabel(tr("Rounds"), "heading"), nullptr, add}));
    card->column()->addWidget(m_roundTable, 1);
    return card;
}

QWidget* RoundsTab::makeSteps()
{
    m_open = action({}, [this] { openOnDesk(); });
    m_conflicts = action({}, [this] { resolveConflicts(this, document(), round()); });
    auto* card = new Card;
    QHBoxLayout* heading = makeRow({m_name, m_open, makeMoreMenu()});
    heading->setStretch(0, 1);
    card->column()->addLayout(heading);
    card->column()->setSpacing(12);
    const auto addStep = [&](const QString& title, QLabel* state, const QList<QWidget*>& buttons) {
        QHBoxLayout* row = makeRow(buttons);
        row->insertLayout(0, makeColumn({makeLabel(title, "strong"), state}, 2), 1);
        row->insertSpacing(1, 12);
        card->column()->addStretch(1);
        card->column()->addLayout(row);
    };
    addStep(tr("1  Choose the cases"), m_cases,
            {action(tr("Import a table…"), [this] { emit document().fileImportRequested(); }),
             action(tr("Draw a sample…"), [this] { askForSample(this, document(), round()); })});
    addStep(tr("2  Share them out"), m_sharing,
            {action(tr("Label here, blind…"),
                    [this] { askForBlindSession(this, document(), round()); }),
             action(tr("Make packets…"), [this] { askForPackets(this, document(), round()); })});
    addStep(tr("3  Take the labels in"), m_returns,
            {m_conflicts, action(tr("Merge packets…"), [this] {
                 askForFiles(
                     this, tr("Merge Packets"), FileChoice::Several,
                     tr("Undertone packets (*.undertone)"),
                     [this](const QStringList& paths) { previewMerge(this, document(), paths); });
             })});
    m_conflicts->hide();
    return card;
}

QPushButton* RoundsTab::makeMoreMenu()
{
    QPushButton* button = makeMenuButton(tr("More"));
    button->menu()->addAction(tr("Rename This Round…"), this, [this] {
        askForText(
            this, tr("Rename This Round"), tr("Packets that are out will still merge."),
            round().name, {}, [this](const QString& name) {
                if (document().write([&](Database& db) { renameRound(db, round().name, name); }))
                    chooseRound(name);
            });
    });
    button->menu()->addAction(tr("Delete This Round…"), this, [this] {
        QDialog* dialog = makeDialog(
            this, tr("Delete the Round?"),
            makeColumn({makeParagraph(
                tr("“%1” and its sample of cases will go. Their items stay in the study.")
                    .arg(round().name))}),
            tr("Delete"));
        connect(dialog, &QDialog::accepted, this, [this] {
            document().write([this](Database& db) { removeRound(db, round().name); });
        });
        openDialog(dialog, 420);
    });
    button->menu()->addAction(tr("Withdraw a Rater…"), this,
                              [this] { askToWithdraw(this, document(), round()); });
    button->menu()->addSeparator();
    button->menu()->addAction(tr("Support Contacts…"), this, [this] {
        document().attempt([this] {
            askForText(this, tr("Support Contacts"),
                       tr("Raters see this with the content note before crisis material. New "
                          "packets carry it."),
                       supportContacts(document().db()), {}, [this](const QString& text) {
                           document().write([&](Database& db) { setSupportContacts(db, text); });
                       });
        });
    });
    return button;
}

void RoundsTab::chooseRound(const QString& name)
{
    change([&](ViewState& state) { state.filter = {.round = name}; });
}

void RoundsTab::openOnDesk()
{
    const Round chosen = round();
    document().attempt([&] {
        if (const QString lead = nameOfRater(document().db(), chosen.keyRater); !lead.isEmpty())
            document().desk().setRater(lead);
    });
    document().desk().setRound(chosen.uuid);
    emit document().viewRequested({.view = "label"});
}

void RoundsTab::refresh()
{
    const auto read = [round = round()](Database& db) {
        const Filter filter{.round = round.name};
        const auto [units, assigned, conflicts] = progressOf(db, round);
        Standing standing{.rounds = roundsReport(db, {}),
                          .raters = ratersReport(db, filter),
                          .cases = static_cast<int>(units.size()),
                          .assigned = assigned,
                          .conflicts = conflicts};
        for (const RoundData& data :
             round.isPractice() ? loadRoundData(db, filter) : QList<RoundData>())
            standing.keyed = static_cast<int>(std::ranges::count_if(units, [&](qint64 unit) {
                return matchWithKey(data.codebook, {}, data.key.value(unit)).has_value();
            }));
        return standing;
    };
    query().run(read, [this](const Standing& standing) { showStanding(standing); });
}

void RoundsTab::showStanding(const Standing& standing)
{
    m_rounds.setReport(withColumns(standing.rounds, {"round", "kind", "cases", "raters"}));
    for (int row = 0; row < m_rounds.rowCount(); ++row) {
        if (m_rounds.value(row, "round") == round().name) {
            m_roundTable->selectRow(row);
            m_roundTable->scrollTo(m_rounds.index(row, 0));
        }
    }
    Report raters = withoutBlankColumns(standing.raters, {"labelled"});
    raters.columns.first().dataOnly = true;
    m_raters.setReport(standing.raters.rows.isEmpty()
                           ? withColumns(raters, {"rater", "cases", "labelled"})
                           : raters);
    m_raterNote->setText(
        raters.rows.isEmpty()
            ? tr("Raters appear here once they have been given cases or have labelled some.")
            : raters.notes.first());

    m_name->setText(round().name);
    m_open->setText(round().isPractice() ? tr("Write the key") : tr("Open on the Label page"));
    QStringList cases{standing.cases == 0
                          ? tr("None yet. Draw from the study’s items or conversations.")
                          : tr("%Ln case(s).", nullptr, standing.cases)};
    if (round().isPractice() && standing.cases > 0)
        cases << tr("%L1 with a key; the pass mark is %2%.")
                     .arg(standing.keyed)
                     .arg(round().passMark);
    if (round().rules.sequential)
        cases << tr("Conversations are coded turn by turn.");
    if (round().rules.withSound)
        cases << tr("With sound.");
    if (!round().errorsOf().isEmpty())
        cases << tr("Drawn from models’ errors.");
    m_cases->setText(cases.join(' '));
    if (const auto& sharing = round().sharing; !sharing)
        m_sharing->setText(tr("Each rater gets a small file that holds only what they may see."));
    else if (round().isPractice() || standing.assigned <= sharing->overlap)
        m_sharing->setText(tr("%n rater(s), with every case.", nullptr, standing.assigned));
    else
        m_sharing->setText(tr("Shared among %n rater(s). A case goes to %1 of them, %2% of the "
                              "cases go to all, and %3% come twice.",
                              nullptr, standing.assigned)
                               .arg(sharing->overlap)
                               .arg(sharing->sharedPercent)
                               .arg(sharing->retestPercent));
    m_returns->setText(
        tr("Drop returned packets on this window, in any order and as often as you like."));
    m_conflicts->setText(tr("Resolve %Ln conflict(s)…", nullptr, standing.conflicts));
    m_conflicts->setVisible(standing.conflicts > 0);
}

} // namespace undertone
