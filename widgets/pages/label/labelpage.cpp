#include "pages/label/labelpage.h"

#include "common/dialogs.h"
#include "common/exportbutton.h"
#include "store/items.h"
#include "store/rounds.h"
#include "ui/desk.h"

#include <QMenu>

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
    auto* exports = new ExportButton(document);
    exports->addReport(tr("Labels…"), "labels", [] { return reportReader("labels", {}); });
    addActions({progress, makeQueueMenu(), exports});
    m_views->addWidget(makeSignIn());
    setBody(m_views);
    connect(&document.desk(), &Desk::moved, this, &LabelPage::invalidate);
    connect(&document.desk(), &Desk::labelsChanged, this, &LabelPage::showProgress);
}

QPushButton* LabelPage::makeQueueMenu()
{
    QPushButton* button = makeMenuButton(tr("Queue"));
    QMenu* menu = button->menu();
    Desk* desk = &document().desk();
    const auto addJump = [&](const QString& text, const std::function<bool(const Labels&)>& test) {
        menu->addAction(text, this, [this, desk, test] {
            if (!desk->moveToNext(test))
                emit document().announced(tr("There is no such case."));
        });
    };
    addJump(tr("Next Unlabelled Case"), [desk](const Labels& labels) {
        return !isComplete(desk->codebook(), labels) && !labels.contains(skippedVariable);
    });
    addJump(tr("Next Flagged Case"),
            [](const Labels& labels) { return labels.contains(flaggedVariable); });
    addJump(tr("Next Skipped Case"),
            [](const Labels& labels) { return labels.contains(skippedVariable); });
    menu->addSeparator();
    menu->addAction(tr("Whose Feeling Is Meant…"), this, [this, desk] {
        askForText(this, tr("Whose Feeling Is Meant"),
                   tr("One text about two people is two cases. If this one has labels already, it "
                      "stays, and the new one joins the queue."),
                   desk->unit().target, {},
                   [desk](const QString& target) { desk->setTarget(target); });
    });
    menu->addAction(tr("Remove This Case"), desk, &Desk::removeUnit);
    menu->addSeparator();
    menu->addAction(tr("Change Rater…"), this, [this, desk] {
        QStringList names;
        document().attempt([&] {
            for (const Rater& rater : loadRaters(document().db()))
                names.append(rater.name);
        });
        askForText(this, tr("Change Rater"),
                   tr("Each rater has their own labels and their own place in the queue."),
                   desk->rater().name, names,
                   [desk](const QString& name) { desk->setRater(name); });
    });
    return button;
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

void LabelPage::refresh()
{
    const Desk& desk = document().desk();
    if (desk.count() == 0) {
        showEmptyQueue();
        return;
    }
    showBody();
    showProgress();
    setSubtitle(tr("%1. Keys, model answers and other raters’ labels are not shown here.")
                    .arg(desk.round().name));
    if (!m_deskView || m_deskView->codebook() != desk.codebook()) {
        delete m_deskView;
        m_deskView = new DeskView(document());
        m_views->addWidget(m_deskView);
    }
    m_views->setCurrentIndex(desk.rater().row == 0 ? 0 : 1);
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
                                     itemRows(document().db(), {.dimension = "hidden_emotion"}))
                                    items.append(row.row);
                                document().desk().labelItems(items);
                            });
                        }});
    }
    actions.append(catalogue.sets.isEmpty() ? importAction()
                                            : viewAction(tr("Choose items"), {.view = "items"}));
    if (catalogue.hasResults(Kind::Persona))
        actions.append(viewAction(tr("Choose turns"), {.view = "conversations"}));
    setSubtitle({});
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
    if (!desk.labels().isEmpty())
        parts << tr("Saved");
    m_progress->setText(parts.join(" · "));
    m_bar->setRange(0, std::max(desk.count(), 1));
    m_bar->setValue(desk.completeCount());
    m_bar->setToolTip(
        tr("%L1 of %Ln case(s) fully labelled", nullptr, desk.count()).arg(m_bar->value()));
}

} // namespace undertone
