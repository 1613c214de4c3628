#include "pages/agreement/publishdialogs.h"

#include "analysis/labels/methodsreport.h"
#include "analysis/testing/studymethods.h"
#include "controls/controls.h"
#include "controls/dialogs.h"
#include "controls/pickers.h"
#include "domain/labelling/codebookedit.h"
#include "jobs/labelling/maketest.h"
#include "jobs/labelling/publish.h"
#include "ui/document.h"
#include "ui/reportmodel.h"

#include <QCheckBox>
#include <QDialog>
#include <QDir>
#include <QPointer>

namespace undertone {

QString freeFolderBeside(const Document& document, const QString& name)
{
    const QString stem =
        QFileInfo(document.path())
            .dir()
            .filePath(QString(name).replace('/', ' ').replace('\\', ' ').replace(':', ' '));
    QString path = stem;
    for (int number = 2; QFileInfo::exists(path); ++number)
        path = stem + ' ' + QString::number(number);
    return QDir::toNativeSeparators(path);
}

void askToPublish(QWidget* parent, Document& document, const QString& round)
{
    auto* folder =
        new QLineEdit(freeFolderBeside(document, Tr::tr("%1 published").arg(document.name())));
    auto* rounds = new Picker(Tr::tr("Rounds"));
    rounds->setChoices(
        choicesOf(round.isEmpty() ? document.catalogue().labelledRounds : QStringList{round},
                  Tr::tr("The whole study")),
        round);
    auto* level = new Picker(Tr::tr("Level"));
    level->setChoices(levelChoices(), {});
    auto* pseudonyms = new QCheckBox(Tr::tr("Replace raters’ names with R1, R2 and so on"));
    pseudonyms->setChecked(true);
    QVBoxLayout* body = makeColumn(
        {makeParagraph(Tr::tr(
            "Labels as CSV (long and wide), Excel, SPSS and JSON Lines; final "
            "labels; a data dictionary; every coefficient, with an R script that "
            "recomputes it; and a methods paragraph with its table. The whole study also has the "
            "methods of its runs and judges, and every figure with the command that remakes it."))},
        10);
    body->addLayout(
        makeRow({captioned(Tr::tr("Rounds"), rounds), captioned(Tr::tr("Level"), level)}));
    body->addWidget(captioned(Tr::tr("Folder"), withFolderButton(folder)));
    body->addWidget(pseudonyms);
    QDialog* dialog = makeDialog(parent, Tr::tr("Publish"), body, Tr::tr("Publish"));
    onSubmit(dialog, [=, &document, shown = QPointer(parent)] {
        const Filter filter{
            .round = rounds->key(), .level = level->key(), .pseudonyms = pseudonyms->isChecked()};
        workBehind(
            dialog, document, [shown, filter, path = folderIn(document, *folder)](Database& db) {
                publish(db, filter, path);
                Report methods = withoutBlankColumns(methodsReport(db, filter), {"value"});
                if (const Report runs = studyMethodsReport(db, {}); methods.rows.isEmpty())
                    methods = withoutBlankColumns(runs);
                else if (filter.round.isEmpty() && !runs.rows.isEmpty())
                    methods.notes += runs.notes;
                methods.title = Tr::tr("Wrote the folder %1. This is the methods paragraph; fill "
                                       "in what is in square brackets.")
                                    .arg(path);
                if (const QString withheld = withheldFromPublication(db, filter);
                    !withheld.isEmpty())
                    methods.notes.prepend(withheld);
                return [shown, methods] {
                    if (shown)
                        showReport(shown, Tr::tr("Ready to Publish"), methods)->resize(920, 520);
                };
            });
    });
    openDialog(dialog, 580);
}

void askToMakeTest(QWidget* parent, Document& document, const QString& round)
{
    QLineEdit* set = makeField("set", freshId(round, {}).replace('_', '-') + "-test");
    QLabel* about =
        makeParagraph(Tr::tr("Each labelled case of %1 becomes a choice item for each variable, "
                             "with its final label as the key. Under the hidden-emotion codebook, "
                             "a case becomes one item if a feeling is settled as hidden: the felt "
                             "emotion is the key, and the shown one a distractor.")
                          .arg(round));
    QDialog* dialog =
        makeDialog(parent, Tr::tr("Make a Test from Labels"),
                   makeColumn({about, captioned(Tr::tr("Name of the new set"), set)}, 10),
                   Tr::tr("Make the test"));
    onSubmit(dialog, [=, &document, shown = QPointer(parent)] {
        workBehind(
            dialog, document,
            [&document, shown, round, name = set->text().simplified()](Database& db) {
                return [&document, shown, name, test = makeTest(db, {.round = round}, name)] {
                    if (!shown)
                        return;
                    QObject::connect(showReport(shown, Tr::tr("The Test Is Ready"), test.report, {},
                                                Tr::tr("Run a model on it")),
                                     &QDialog::accepted, &document, [&document, name] {
                                         emit document.viewRequested(
                                             {.view = "runs", .filter = {.sets = {name}}});
                                     });
                };
            });
    });
    openDialog(dialog, 540);
}

} // namespace undertone
