#include "pages/label/labelpage.h"

#include "analysis/labels/roster.h"
#include "analysis/lookups.h"
#include "controls/dialogs.h"
#include "controls/exportbutton.h"
#include "jobs/labelling/queueing.h"
#include "ui/desk.h"

#include <QDialog>
#include <QMenu>
#include <QtMath>

namespace undertone {

LabelPage::LabelPage(Document& document) : Page(document, "label", tr("Label"))
{
    m_progress->setObjectName("progress");
    m_progress->setAlignment(Qt::AlignRight);
    m_bar->setFixedWidth(240);
    m_bar->setAccessibleName(tr("Cases labelled"));
    auto* progress = new QWidget;
    progress->setLayout(makeColumn({m_progress, m_bar}, 6));
    progress->layout()->setContentsMargins(0, 0, 10, 0);
    m_round->setObjectName("round");
    addActions({progress, m_round, makeQueueMenu()});
    m_round->setVisible(!document.desk().isBlind());
    connect(m_round, &Picker::chosen, &document.desk(), &Desk::setRound);
    if (!document.desk().isBlind()) {
        auto* exports = new ExportButton(document);
        exports->addReport(tr("Labels…"), "labels", [] { return namedReport("labels", {}); });
        addActions({exports});
    } else if (!document.desk().isPacket()) {
        QPushButton* end = makeButton(tr("End blind session"));
        connect(end, &QPushButton::clicked, this, [this] {
            QDialog* dialog = makeDialog(
                this, tr("End the Blind Session?"),
                makeColumn(
                    {makeParagraph(tr("The other pages show keys, model answers and everyone’s "
                                      "labels. Hand the computer back to the lead first."))}),
                tr("End it"));
            connect(dialog, &QDialog::accepted, &this->document().desk(), &Desk::endBlindSession);
            openDialog(dialog, 440);
        });
        addActions({end});
    }
    setBody(m_views);
    m_views->addWidget(makeSignIn());
    m_views->addWidget(makeContentNote());
    connect(&document.desk(), &Desk::moved, this, &LabelPage::invalidate);
    connect(&document.desk(), &Desk::labelsChanged, this, &LabelPage::showProgress);
}

QPushButton* LabelPage::makeQueueMenu()
{
    QPushButton* button = makeMenuButton(tr("Queue"));
    QMenu* menu = button->menu();
    Desk* desk = &document().desk();
    const auto addJump = [&](const QString& text, const std::function<bool(qint64)>& test) {
        menu->addAction(text, this, [this, desk, test] {
            if (!desk->moveToNext(test))
                emit document().announced(tr("There is no such case."));
        });
    };
    addJump(tr("Next Unlabelled Case"), [desk](qint64 unit) { return desk->isOpen(unit); });
    addJump(tr("Next Flagged Case"),
            [desk](qint64 unit) { return desk->labelsOf(unit).contains(flaggedVariable); });
    addJump(tr("Next Skipped Case"),
            [desk](qint64 unit) { return desk->labelsOf(unit).contains(skippedVariable); });
    const QList<QAction*> ofConversations{
        menu->addAction(tr("Next Conversation") + "\tPgDown", this,
                        [desk] { desk->moveToConversation(1); }),
        menu->addAction(tr("Previous Conversation") + "\tPgUp", this,
                        [desk] { desk->moveToConversation(-1); })};
    connect(menu, &QMenu::aboutToShow, this, [desk, ofConversations] {
        for (QAction* action : ofConversations)
            action->setVisible(desk->isSequential());
    });
    if (!desk->isBlind())
        addLeadsEntries(menu);
    return button;
}

void LabelPage::addLeadsEntries(QMenu* menu)
{
    Desk* desk = &document().desk();
    menu->addSeparator();
    QAction* retarget = menu->addAction(tr("Whose Feeling Is Meant…"), this, [this, desk] {
        askForText(this, tr("Whose Feeling Is Meant"),
                   tr("One text about two people is two cases. If this one has labels already, it "
                      "stays, and the new one joins the queue."),
                   desk->unit().target, {},
                   [desk](const QString& target) { desk->setTarget(target); });
    });
    QAction* remove = menu->addAction(tr("Remove This Case"), desk, &Desk::removeUnit);
    connect(menu, &QMenu::aboutToShow, this, [desk, retarget, remove] {
        for (QAction* action : {retarget, remove})
            action->setVisible(!desk->isSequential());
    });
    menu->addSeparator();
    menu->addAction(tr("Change Rater…"), this, [this, desk] {
        QStringList names;
        document().attempt([&] { names = namesOfPeople(document().db()); });
        askForText(this, tr("Change Rater"),
                   tr("Each rater has their own labels and their own place in the queue."),
                   desk->rater().name, names,
                   [desk](const QString& name) { desk->setRater(name); });
    });
}

QWidget* LabelPage::makeContentNote()
{
    QPushButton* back = makeButton(tr("← Back"));
    back->setShortcut(Qt::Key_Backspace);
    connect(back, &QPushButton::clicked, this,
            [this] { document().desk().moveTo(document().desk().position() - 1); });
    QPushButton* skip = makeButton(tr("Skip it  S"), "primary");
    skip->setShortcut(Qt::Key_S);
    connect(skip, &QPushButton::clicked, this, [this] { document().desk().skipSensitive(); });
    connect(m_reveal, &QPushButton::clicked, this, [this] {
        document().desk().passContentNote();
        invalidate();
    });
    QWidget* note = makeInvitation(
        {.icon = "note", .title = tr("This case may deal with suicide, self-harm or abuse")},
        {back, skip, m_reveal});
    m_support = note->findChild<QLabel*>("explanation");
    return note;
}

QString LabelPage::subtitle() const
{
    const Desk& desk = document().desk();
    const Round& round = desk.round();
    if (round.keyRater == desk.rater().uuid && round.isPractice())
        return tr("%1. Your labels are the key, and your note is the reason that raters will see.")
            .arg(round.name);
    if (const PracticeResult result = desk.practice(); round.isPractice())
        return result.score ? tr("%1. Your score so far is %2%; the pass mark is %3%.")
                                  .arg(round.name, QString::number(qFloor(*result.score + 1e-9)),
                                       QString::number(round.passMark))
                            : tr("%1. Check each answer to see the key and its reason. Your first "
                                 "answer counts.")
                                  .arg(round.name);
    return desk.isBlind()
               ? tr("%1, blind. Keys, model answers and other raters are hidden.").arg(round.name)
               : round.name;
}

QWidget* LabelPage::makeSignIn()
{
    m_name->setObjectName("rater");
    m_name->setAccessibleName(tr("Your name or initials"));
    m_name->setPlaceholderText(tr("Your name or initials"));
    m_name->setFixedWidth(260);
    QPushButton* start = makeButton(tr("Start labelling"), "primary");
    connect(m_name, &QLineEdit::returnPressed, start, &QPushButton::click);
    connect(start, &QPushButton::clicked, this, [this] {
        if (const QString name = m_name->text().simplified(); name.isEmpty())
            m_name->setFocus();
        else
            document().desk().setRater(name);
    });
    return makeInvitation({.icon = "label",
                           .title = tr("Who is labelling?"),
                           .text = tr("Each label is saved at once under this name, and the study "
                                      "reopens where you stopped.")},
                          {m_name, start});
}

ViewState LabelPage::sceneState() const
{
    ViewState scene = state();
    scene.selection["unit"] = document().desk().unit().key;
    return scene;
}

void LabelPage::refresh()
{
    Desk& desk = document().desk();
    if (desk.count() == 0) {
        showEmptyQueue();
        return;
    }
    showBody();
    showProgress();
    QList<Choice> rounds;
    for (const Round& round : document().catalogue().rounds)
        rounds.append({round.uuid, round.name});
    m_round->setChoices(rounds, desk.round().uuid);
    m_round->setVisible(rounds.size() > 1 && !desk.isBlind());
    if (!m_deskView || !m_deskView->fitsDesk()) {
        delete m_deskView;
        m_deskView = new DeskView(document());
        m_views->addWidget(m_deskView);
    }

    if (desk.rater().row == 0) {
        m_views->setCurrentIndex(0);
    } else if (!desk.mayBeShown()) {
        m_support->setText(tr("You can skip it, with no reason given.") + ' '
                           + supportContacts(document().db()));
        m_views->setCurrentIndex(1);
    } else {
        desk.passContentNote();
        m_views->setCurrentWidget(m_deskView);
    }
    takeKeyboard();
}

void LabelPage::focusInEvent(QFocusEvent* event)
{
    Page::focusInEvent(event);
    takeKeyboard();
}

void LabelPage::takeKeyboard()
{
    // Once the widgets are up, since showing them moves the focus too.
    QMetaObject::invokeMethod(
        this,
        [this] {
            if (m_name->isVisible())
                m_name->setFocus();
            else if (m_reveal->isVisible())
                m_reveal->setFocus();
            else if (m_deskView && m_deskView->isVisible()
                     && !m_deskView->isAncestorOf(window()->focusWidget()))
                m_deskView->focusOpenQuestion();
        },
        Qt::QueuedConnection);
}

void LabelPage::showEmptyQueue()
{
    const Catalogue& catalogue = document().catalogue();
    QList<Invitation::Action> actions;
    if (catalogue.branches.contains("hidden_emotion")) {
        actions.append({.text = tr("Add the hidden-emotion items"), .run = [this] {
                            document().attempt([this] {
                                QList<qint64> items;
                                for (const ItemRow& row :
                                     listItems(document().db(), {.dimension = "hidden_emotion"}))
                                    items.append(row.row);
                                document().desk().labelItems(items);
                            });
                        }});
    }
    actions.append(catalogue.sets.isEmpty() ? importAction()
                                            : viewAction(tr("Choose items"), {.view = "items"}));
    actions.append(
        viewAction(catalogue.rounds.size() > 1 ? tr("Draw a sample, or open another round")
                                               : tr("Draw a sample"),
                   {.view = "agreement", .filter = {.round = document().desk().round().name}}));
    setSubtitle(document().desk().round().name);
    showInvitation(
        {.icon = "label",
         .title = tr("No cases to label yet"),
         .text = tr("A case is an item or a turn of a conversation, with the person whose feeling "
                    "is meant. Add one with “Label” beside any item or turn."),
         .actions = actions});
}

void LabelPage::showProgress()
{
    const Desk& desk = document().desk();
    QStringList parts{tr("%L1 of %L2").arg(desk.position() + 1).arg(desk.count())};
    if (desk.isSequential()) {
        const auto [present, all] = desk.conversationCount();
        parts = QStringList{tr("Conversation %L1 of %L2").arg(present).arg(all),
                            desk.unit().turnRow == 0 ? tr("the whole")
                                                     : tr("turn %1").arg(desk.unit().turn)};
    }
    if (!desk.labels().isEmpty())
        parts << tr("Saved");
    m_progress->setText(parts.join(" · "));
    setSubtitle(subtitle());
    m_bar->setRange(0, std::max(desk.count(), 1));
    m_bar->setValue(desk.completeCount());
    m_bar->setToolTip(
        tr("%L1 of %Ln case(s) fully labelled", nullptr, desk.count()).arg(m_bar->value()));
}

} // namespace undertone
