#include "pages/agreement/codebooktab.h"

#include "analysis/labels/roster.h"
#include "analysis/labels/roundreports.h"
#include "controls/dialogs.h"
#include "jobs/labelling/edits.h"
#include "jobs/labelling/roundedits.h"
#include "pages/agreement/codebookforms.h"

namespace undertone {

CodebookTab::CodebookTab(Document& document) : AgreementTab(document)
{
    QHBoxLayout* footer = makeRow({m_status, m_problem, m_showRecoding, m_undo});
    footer->setStretch(0, 1);
    footer->setStretch(1, 1);
    QHBoxLayout* cards = makeRow({}, cardGap);
    cards->addWidget(makeVariableList(m_draft), 27);
    cards->addWidget(makeVariableForm(m_draft), 37);
    cards->addWidget(makeCodeForm(m_draft), 36);
    QVBoxLayout* column = makeColumn({}, 10);
    column->addLayout(cards, 1);
    column->addLayout(footer);
    setLayout(column);
    m_showRecoding->hide();
    m_showRecoding->setObjectName("recoding");
    connect(&m_draft, &CodebookDraft::edited, this, &CodebookTab::save);
    connect(m_undo, &QPushButton::clicked, &m_draft, &CodebookDraft::undo);
    connect(m_showRecoding, &QPushButton::clicked, this,
            [this] { showReport(this, tr("Recoding"), m_recoding); });
}

void CodebookTab::refresh()
{
    const bool isNewRound = std::exchange(m_roundRow, round().row) != round().row;
    if (isNewRound || m_draft.isUnused()) {
        const CodebookInUse stored = codebookInUse(document().db(), round().name);
        // Labels can arrive while the tab is open, and its ids must then stay as they are.
        if (isNewRound || !stored.isUnused) {
            m_draft.reset(stored.codebook, stored.namedVariables, stored.isUnused);
            showState({});
        }
    }
    query().run([name = round().name](Database& db) { return recodingReport(db, {.round = name}); },
                [this](const Report& report) {
                    m_recoding = report;
                    m_showRecoding->setText(tr("%Ln label(s) with an old code…", nullptr,
                                               static_cast<int>(report.rows.size())));
                    m_showRecoding->setVisible(!report.rows.isEmpty());
                });
}

void CodebookTab::hideEvent(QHideEvent* event)
{
    AgreementTab::hideEvent(event);
    if (m_unsaved && !event->spontaneous())
        emit document().failed(tr("The codebook’s latest changes are not saved yet. Finish them on "
                                  "its tab, where the reason is given."));
    // Labels may be given meanwhile, after which an undo could take their codes away.
    if (!m_unsaved && !event->spontaneous())
        m_roundRow = 0;
}

void CodebookTab::save()
{
    try {
        m_draft.markSaved(saveLocalisedCodebook(document().db(), round().name, m_draft.codebook()));
        document().reload();
        showState({});
    } catch (const Error& error) {
        showState(error.message());
    }
}

void CodebookTab::showState(const QString& problem)
{
    m_unsaved = !problem.isEmpty();
    m_problem->setText(tr("Not saved yet: %1").arg(problem));
    m_problem->setVisible(m_unsaved);
    m_status->setVisible(!m_unsaved);
    m_undo->setEnabled(m_draft.canUndo());
    document().attempt([this] {
        const Codebook& codebook = m_draft.codebook();
        m_status->setText((codebookInUse(document().db(), round().name).isFrozen
                               ? tr("Version %1 is in use, and frozen. Your first change starts a "
                                    "new version; labels keep the one that they were given under.")
                               : tr("Version %1. Changes are saved as you make them, until a label "
                                    "or a packet freezes it."))
                              .arg(codebook.version));
    });
}

} // namespace undertone
