#include "pages/overview/guides.h"

#include "analysis/lookups.h"
#include "asking/endpointdialog.h"
#include "asking/profiledialog.h"
#include "controls/controls.h"
#include "controls/dialogs.h"
#include "data/datadialogs.h"
#include "domain/error.h"
#include "jobs/starter.h"
#include "pages/agreement/publishdialogs.h"
#include "pages/present/presentpage.h"
#include "providers/savedendpoints.h"
#include "ui/document.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace undertone {

namespace {

std::function<void()> opening(Document& document, const QString& view)
{
    return [&document, view] { emit document.viewRequested({.view = view}); };
}

Guide codingGuide(QWidget* parent, Document& document)
{
    const Catalogue& catalogue = document.catalogue();
    const bool hasTranscripts =
        std::ranges::any_of(catalogue.conversationSets, [](const Catalogue::Set& set) {
            return set.name != scriptedTranscriptsSet;
        });
    const auto isForCoding = [](const Round& round) {
        return round.rules.sequential && !round.isForModels;
    };
    QString coded; // The newest round of coding that has labels.
    for (const Round& round : catalogue.rounds) {
        if (isForCoding(round) && catalogue.labelledRounds.contains(round.name))
            coded = round.name;
    }
    return {
        .name = Tr::tr("Code my transcripts"),
        .steps = {
            {Tr::tr("Bring them in"),
             Tr::tr("Choose a folder of interviews, captions, chats or spreadsheets, or drop files "
                    "on the window."),
             Tr::tr("Import a folder…"), [&document] { emit document.importRequested(); },
             hasTranscripts},
            {Tr::tr("Choose a codebook"),
             Tr::tr(
                 "Open a transcript, click “Code it…”, and choose what to code and whose turns."),
             Tr::tr("Read transcripts"), opening(document, "transcripts"),
             std::ranges::any_of(catalogue.rounds, isForCoding)},
            {Tr::tr("Code the turns"),
             Tr::tr("One key gives one code, and everything saves itself. Other raters get "
                    "packets, from the Agreement page."),
             Tr::tr("Open the desk"), opening(document, "label"), !coded.isEmpty()},
            {Tr::tr("See the patterns"),
             Tr::tr("Count the codes, see what follows what, and export any figure."),
             Tr::tr("See the patterns"), opening(document, "code-counts")},
            {Tr::tr("Publish"),
             Tr::tr("Write the labels, their agreement and a methods paragraph into a folder."),
             Tr::tr("Publish…"),
             [parent, &document, coded] { askToPublish(parent, document, coded); }}}};
}

Guide testingGuide(QWidget* parent, Document& document)
{
    return {
        .name = Tr::tr("Test a model"),
        .steps = {
            {Tr::tr("Name its server"),
             Tr::tr(
                 "It can be on this computer, as with Ollama or llama.cpp, or a hosted service."),
             Tr::tr("Endpoints…"),
             [parent, &document] {
                 editEndpoints(parent, document,
                               [&document](const QString&) { document.reload(); });
             },
             !savedEndpoints().isEmpty()},
            {Tr::tr("Run the tests"),
             Tr::tr("One step runs the built-in tests of all four branches. You see the cost "
                    "first. For another set, such as EmoBench, use “New run” on the Runs page."),
             Tr::tr("Profile a model…"), [parent, &document] { askToProfile(parent, document); },
             hasOwnRun(document.db())},
            {Tr::tr("Read its card"),
             Tr::tr(
                 "The card has its radar, how it reads hidden emotion, and what was not measured."),
             Tr::tr("Model card"), opening(document, "card")}}};
}

Guide comparingGuide(QWidget* parent, Document& document)
{
    const bool hasRivals =
        document.catalogue()
            .distinct(&Catalogue::Results::model,
                      [](const Catalogue::Results& entry) {
                          return entry.scored > 0 && entry.origin != Origin::Baseline;
                      })
            .size()
        > 1;
    return {
        .name = Tr::tr("Compare results"),
        .steps = {
            {Tr::tr("Get results"),
             Tr::tr(
                 "Download public results, drop your own logs on the window, or test two models."),
             Tr::tr("Get public data…"), [parent, &document] { askToDownload(parent, document); },
             hasRivals},
            {Tr::tr("See the radar"), Tr::tr("Every point opens the items behind it."),
             Tr::tr("Compare"), opening(document, "compare")},
            {Tr::tr("Test a difference"),
             Tr::tr("Set two models against each other, overall and by branch."),
             Tr::tr("Head to head"), opening(document, "forest")},
            {Tr::tr("Publish"),
             Tr::tr("Write every finding with its figure, its method and the command that remakes "
                    "it."),
             Tr::tr("Publish…"), [parent, &document] { askToPublish(parent, document, {}); }}}};
}

Guide talkGuide(QWidget* parent, Document& document)
{
    return {
        .name = Tr::tr("Give a talk"),
        .steps = {
            {Tr::tr("Collect scenes"),
             Tr::tr(
                 "Open any figure, item or transcript, and click “Add to talk” in the side bar."),
             Tr::tr("Compare"), opening(document, "compare"),
             !scenesOfTalk(document.db()).isEmpty()},
            {Tr::tr("Arrange and rehearse"),
             Tr::tr("Put the scenes in order and write your notes. F5 presents them, with no "
                    "network."),
             Tr::tr("Open the talk"), opening(document, "present")},
            {Tr::tr("Take it with you"),
             Tr::tr("Save it as a PDF, or for PowerPoint with your notes."),
             Tr::tr("Save the talk…"), [parent, &document] { askToSaveTalk(parent, document); }}}};
}

} // namespace

qsizetype Guide::next() const
{
    return steps.rend() - std::find_if(steps.rbegin(), steps.rend(), [](const Step& step) {
               return step.isDone;
           });
}

QList<Guide> guidesFor(QWidget* parent, Document& document)
{
    return {codingGuide(parent, document), testingGuide(parent, document),
            comparingGuide(parent, document), talkGuide(parent, document)};
}

void showGuide(QWidget* parent, const Guide& guide)
{
    QVBoxLayout* rows = makeColumn({}, 16);
    QDialog* dialog = makeDialog(parent, guide.name, rows);
    for (qsizetype place = 0; const Guide::Step& step : guide.steps) {
        QLabel* mark = makeLabel(step.isDone ? QString("✓") : QString::number(place + 1), "way");
        mark->setFixedWidth(18);
        mark->setAccessibleName(step.isDone ? Tr::tr("Done") : mark->text());
        QPushButton* button = makeButton(step.button, place == guide.next() ? "primary" : "");
        button->setFixedWidth(160);
        button->setAutoDefault(true);
        QObject::connect(button, &QPushButton::clicked, dialog, [dialog, go = step.go] {
            dialog->accept();
            go();
        });
        QHBoxLayout* row = makeRow({mark}, 12);
        row->addLayout(makeColumn({makeLabel(step.name, "strong"), makeParagraph(step.about)}, 2),
                       1);
        row->addWidget(button);
        rows->addLayout(row);
        if (place++ == guide.next())
            button->setFocus();
    }
    openDialog(dialog, 680);
}

} // namespace undertone
