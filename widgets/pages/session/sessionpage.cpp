#include "pages/session/sessionpage.h"

#include "analysis/lookups.h"
#include "controls/dialogs.h"
#include "domain/text.h"
#include "jobs/labelling/queueing.h"
#include "jobs/people/episodes.h"
#include "jobs/people/sitting.h"
#include "jobs/people/withdrawal.h"
#include "pages/people/peopledialogs.h"
#include "ui/desk.h"

#include <QCheckBox>
#include <QDialog>
#include <QFileInfo>
#include <QLineEdit>
#include <QScrollArea>

namespace undertone {

SessionPage::SessionPage(Document& document) : Page(document, "session", tr("Taking part"))
{
    if (!document.desk().isPacket())
        addActions({stepButton(tr("Hand the computer back…"), [this] { askToHandBack(); })});
    setBody(m_room);
}

void SessionPage::refresh()
{
    if (m_step) // A change elsewhere in the study must not wipe a half-written episode.
        return;
    showBody();
    showHome();
}

void SessionPage::showStep(const QList<QWidget*>& widgets, const QList<QWidget*>& buttons,
                           int width)
{
    if (m_step) {
        m_step->hide();
        m_step->deleteLater();
    }
    auto* card = new Card(widgets, 28);
    card->column()->setSpacing(12);
    card->column()->addSpacing(6);
    card->column()->addLayout(makeRow(buttons));
    card->setMaximumWidth(width);
    QHBoxLayout* middle = makeRow({});
    middle->addStretch(1);
    middle->addWidget(card, 100);
    middle->addStretch(1);
    QVBoxLayout* column = makeColumn({});
    column->addSpacing(12);
    column->addLayout(middle);
    column->addStretch(1);
    m_step = makeScrollArea(column);
    m_room->addWidget(m_step);
    m_step->show();
    card->setFocus(); // Nothing is ringed, and so suggested, until Tab is pressed.
    emit document().announced({});
    m_shown.start();
}

QPushButton* SessionPage::stepButton(const QString& text, const std::function<void()>& work,
                                     const char* role)
{
    QPushButton* button = makeButton(text, role);
    connect(button, &QPushButton::clicked, this, [this, work] { document().attempt(work); });
    return button;
}

double SessionPage::takeSeconds()
{
    return static_cast<double>(m_shown.elapsed()) / 1000;
}

void SessionPage::showHome()
{
    Database& db = document().db();
    m_person = participantFile(db, document().desk().session()).person;
    setSubtitle(m_person.name);
    if (m_person.row == 0) {
        showStep(
            {makeLabel(tr("You have withdrawn"), "title"),
             makeParagraph(
                 document().desk().isPacket()
                     ? tr("This file no longer holds your answers. If you sent a copy back before, "
                          "ask the lab to remove those too.")
                     : tr("Your data has been removed from the study. Thank you for your time."),
                 "reading")},
            {});
        return;
    }
    if (!hasConsented(db, m_person.row)) {
        showConsent();
        return;
    }
    QList<QWidget*> rows{
        makeLabel(tr("Take your time"), "title"),
        makeParagraph(
            tr("Everything is saved as you go. You can stop whenever you like, and go on later."))};
    const auto offer = [&](const QString& name, const QString& about, void (SessionPage::*step)()) {
        QPushButton* tile = stepButton({}, [this, step] { (this->*step)(); }, "tile");
        tile->setObjectName(name);
        tile->setAccessibleName(name);
        tile->setLayout(makeColumn({makeLabel(name + "  →", "way"), makeParagraph(about)}, 2));
        tile->layout()->setContentsMargins(16, 10, 12, 10);
        rows << tile;
    };
    const QList<Paper> papers = papersFor(db, m_person.row);
    if (const auto done = std::ranges::count_if(papers, &Paper::isDone); done < papers.size())
        offer(tr("Answer the questions"), tr("%L1 of %L2 done.").arg(done).arg(papers.size()),
              &SessionPage::showQuestion);
    if (!document().desk().isPacket())
        offer(tr("Write an episode"),
              tr("Something that happened to you, and in private, what you felt."),
              &SessionPage::showWriting);
    if (const qsizetype open = episodesToRead(db, m_person.row).size(); open > 0)
        offer(tr("Read other people’s episodes"),
              tr("%Ln episode(s) to read.", nullptr, static_cast<int>(open)),
              &SessionPage::showReading);
    if (!participantFile(db, m_person.uuid).episodes.isEmpty())
        offer(tr("My episodes"), tr("What you wrote over time, and how it was read."),
              &SessionPage::showDiary);
    showStep(rows, {stepButton(tr("My choices"), [this] { showConsent(); }),
                    stepButton(tr("Withdraw…"), [this] { askToWithdraw(); }), nullptr,
                    stepButton(tr("Finish"), [this] { showDebrief(); })});
}

void SessionPage::showConsent()
{
    Database& db = document().db();
    const QMap<QString, Consent> standing = participantFile(db, m_person.uuid).consents;
    QList<QWidget*> rows{makeLabel(tr("Before you begin"), "title"),
                         makeParagraph(presentConsentForm(db).consent, "reading")};
    QList<QCheckBox*> boxes;
    for (const QString& scope : consentScopes()) {
        if (boxes.size() == 1)
            rows << makeLabel(tr("These are up to you, and you can change them later."), "caption");
        auto* box = boxes.emplace_back(new QCheckBox(consentStatement(scope)));
        box->setObjectName(scope);
        box->setChecked(scope == consent::takingPart ? hasConsented(db, m_person.row)
                                                     : standing.value(scope).agreed);
        rows << box;
    }
    QPushButton* go = stepButton(
        tr("Go on"),
        [this, boxes] {
            QStringList agreed;
            for (const QCheckBox* box : boxes) {
                if (box->isChecked())
                    agreed << box->objectName();
            }
            giveConsent(document().db(), m_person.row, agreed);
            showHome();
        },
        "primary");
    go->setEnabled(boxes.first()->isChecked());
    connect(boxes.first(), &QCheckBox::toggled, go, &QWidget::setEnabled);
    showStep(rows, {stepButton(tr("I do not want to take part…"), [this] { askToWithdraw(); }),
                    nullptr, go});
}

void SessionPage::showDebrief()
{
    Database& db = document().db();
    QList<QWidget*> rows{makeLabel(tr("Thank you"), "title"),
                         makeParagraph(presentConsentForm(db).debrief, "reading"),
                         makeParagraph(supportContacts(db))};
    if (document().desk().isPacket())
        rows << makeParagraph(tr("Send the file %1 back to the person who invited you.")
                                  .arg(QFileInfo(document().path()).fileName()),
                              "strong");
    showStep(rows, {stepButton(tr("← Back"), [this] { showHome(); }), nullptr});
}

void SessionPage::askToWithdraw()
{
    askToWithdrawParticipant(this, document(), m_person.name, [this] { showHome(); });
}

void SessionPage::askToHandBack()
{
    QLineEdit* word = makeField("word", {}, tr("The lead’s word"));
    word->setAccessibleName(word->placeholderText());
    word->setEchoMode(QLineEdit::Password);
    QDialog* dialog = makeDialog(
        this, tr("End the Session?"),
        makeColumn({makeParagraph(tr("The rest of Undertone shows keys and other people’s entries. "
                                     "Call the person who leads the study.")),
                    word}),
        tr("End it"));
    word->setVisible(!document().desk().endsSession({}));
    onSubmit(dialog, [this, dialog, word] {
        if (!document().desk().endsSession(word->text()))
            throw Error(tr("That is not the word that the session was started with."));
        dialog->accept();
        document().desk().endSession();
    });
    openDialog(dialog, 440);
}

} // namespace undertone
