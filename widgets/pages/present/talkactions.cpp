#include "pages/present/presentpage.h"

#include "analysis/lookups.h"
#include "controls/dialogs.h"
#include "jobs/studyedits.h"
#include "stage/handouts.h"
#include "stage/showing.h"

#include <QCheckBox>
#include <QDialog>

namespace undertone {

void askToAddScene(QWidget* parent, Document& document, const ViewState& state)
{
    forEachScene(
        parent, document, {state},
        [parent, &document, state](qsizetype, const SceneContents& contents) {
            if (contents.pinned.view != state.view && contents.form == SceneContents::Form::Title)
                throw Error(contents.finding);
            auto* stage = new Stage;
            stage->setFixedSize(576, 324);
            QLineEdit* title = makeField("title", contents.title);
            QPlainTextEdit* notes = makeTextBox("notes", {}, 76);
            auto* brief = new QCheckBox(Tr::tr("Only the curve and its turning points"));
            brief->setObjectName("brief");
            QLabel* steps = makeLabel({}, "small");
            QPlainTextEdit* lines = makeTextBox("text", {}, 76);
            const auto chosen = [contents, brief, lines] {
                SceneContents scene = contents;
                if (scene.pinned.view.isEmpty()) {
                    scene.pinned.selection["text"] = lines->toPlainText();
                    scene.finding = scene.names.masked(lines->toPlainText());
                }
                if (brief->isChecked())
                    scene.pinned.selection["brief"] = true;
                return scene;
            };
            const auto preview = [=] {
                stage->setScene(title->text(), chosen());
                stage->setStep(
                    contents.form == SceneContents::Form::Transcript ? 0 : stage->stepCount() - 1);
                steps->setText(Tr::tr("It unfolds in %n step(s).", nullptr, stage->stepCount()));
            };
            QObject::connect(title, &QLineEdit::textChanged, stage, preview);
            QObject::connect(brief, &QCheckBox::toggled, stage, preview);
            QObject::connect(lines, &QPlainTextEdit::textChanged, stage, preview);
            preview();
            auto* card = new Card({stage}, 6);
            card->column()->addLayout(makeRow({brief, nullptr, steps}));
            brief->setHidden(contents.form != SceneContents::Form::Conversation);
            steps->setHidden(stage->stepCount() == 1);
            QWidget* under = captioned(Tr::tr("Under the title"), lines);
            QVBoxLayout* body = makeColumn({card, captioned(Tr::tr("Title"), title)}, 12);
            body->addLayout(
                makeRow({under, captioned(Tr::tr("Notes, which only you will see"), notes)}));
            QDialog* dialog = makeDialog(parent, Tr::tr("Add to Talk"), body, Tr::tr("Add"));
            under->setHidden(!contents.pinned.view.isEmpty());
            onSubmit(dialog, [=, &document] {
                const qsizetype count = saveScene(document.db(), {.title = title->text().trimmed(),
                                                                  .notes = notes->toPlainText(),
                                                                  .state = chosen().pinned});
                dialog->accept();
                emit document.sceneAdded(static_cast<int>(count));
                emit document.announced(
                    Tr::tr("It is scene %1 of the talk, on the Present page.").arg(count));
            });
            title->selectAll();
            title->setFocus();
            openDialog(dialog, 630);
        });
}

void askToStartNewTalk(QWidget* parent, Document& document)
{
    const auto count = static_cast<int>(scenesOfTalk(document.db()).size());
    if (count == 0) {
        askToAddScene(parent, document, {});
        return;
    }
    QDialog* dialog =
        makeDialog(parent, Tr::tr("Start a New Talk?"),
                   makeColumn({makeParagraph(
                       Tr::tr("A study holds one talk. The present one has %n scene(s), which will "
                              "go, with their notes. To keep them, first use File › Save a Copy.",
                              nullptr, count))}),
                   Tr::tr("Remove all scenes"));
    onSubmit(dialog, [dialog, &document] {
        clearTalk(document.db());
        dialog->accept();
        emit document.talkChanged();
        emit document.viewRequested({.view = "present"});
    });
    openDialog(dialog, 440);
}

void startTalk(QWidget* owner, Document& document, qsizetype first)
{
    const QList<Scene> scenes = scenesOfTalk(document.db());
    if (scenes.isEmpty())
        throw Error(Tr::tr("The study has no talk yet. Use “Add to talk” on any view."));
    if (!owner->window()->findChild<Showing*>())
        new Showing(owner, document, scenes, std::clamp<qsizetype>(first, 0, scenes.size() - 1));
}

void askToSaveTalk(QWidget* parent, Document& document)
{
    askForSavePath(parent, Tr::tr("Save the Talk"), "talk",
                   {Tr::tr("PDF (*.pdf)"), Tr::tr("PowerPoint, with your notes (*.pptx)")},
                   [parent, &document](const QString& path) {
                       document.attempt([&] { saveTalk(parent, document, path); });
                   });
}

void askToSaveFindings(QWidget* parent, Document& document)
{
    askForSavePath(parent, Tr::tr("Save the Findings"), "findings", {Tr::tr("Web page (*.html)")},
                   [parent, &document](const QString& path) {
                       emit document.announced(
                           Tr::tr("Working out every analysis. You can go on meanwhile."));
                       saveFindings(parent, document, path);
                   });
}

} // namespace undertone
