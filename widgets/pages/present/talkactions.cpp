#include "pages/present/presentpage.h"

#include "analysis/lookups.h"
#include "controls/dialogs.h"
#include "jobs/studyedits.h"
#include "stage/handouts.h"
#include "stage/showing.h"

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
            const auto preview = [stage, contents](const QString& text) {
                stage->setScene(text, contents);
                stage->setStep(
                    contents.form == SceneContents::Form::Transcript ? 0 : stage->stepCount() - 1);
            };
            QObject::connect(title, &QLineEdit::textChanged, stage, preview);
            preview({});
            QDialog* dialog =
                makeDialog(parent, Tr::tr("Add to Talk"),
                           makeColumn({new Card({stage}, 6), captioned(Tr::tr("Title"), title),
                                       captioned(Tr::tr("Notes, which only you will see"), notes)},
                                      12),
                           Tr::tr("Add"));
            onSubmit(dialog, [=, &document] {
                const qsizetype count = saveScene(document.db(), {.title = title->text().trimmed(),
                                                                  .notes = notes->toPlainText(),
                                                                  .state = contents.pinned});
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
