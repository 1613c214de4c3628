#include "pages/people/peopledialogs.h"

#include "analysis/lookups.h"
#include "controls/controls.h"
#include "controls/dialogs.h"
#include "controls/pickers.h"
#include "domain/items/battery.h"
#include "domain/text.h"
#include "jobs/labelling/queueing.h"
#include "jobs/people/sitting.h"
#include "jobs/people/withdrawal.h"
#include "transcript/episodetext.h"
#include "ui/desk.h"
#include "ui/document.h"

#include <QCheckBox>
#include <QDialog>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPointer>
#include <QSpinBox>

namespace undertone {

void askToEnrol(QWidget* parent, Document& document)
{
    const Catalogue& catalogue = document.catalogue();
    QLineEdit* names = makeField("pseudonyms", {}, Tr::tr("P01, P02, P03"));
    auto* set = new Picker(Tr::tr("Set"));
    set->setObjectName("set");
    set->setChoices(choicesOf(catalogue.setNames(Kind::Choice))
                        << Choice{.name = Tr::tr("No test: episodes only")},
                    batterySet);
    auto* language = new Picker(Tr::tr("Language"));
    const auto listLanguages = [language, set, &document] {
        language->setChoices(
            choicesOf(document.catalogue().languages(set->key()), {}, languageName),
            language->key());
    };
    QObject::connect(set, &Picker::chosen, language, listLanguages);
    listLanguages();
    QSpinBox* size = makeNumberField(1, 10'000, TestPlan().size);
    size->setObjectName("size");
    QSpinBox* seed = makeNumberField(0, 1'000'000, 1);
    auto* crisis = new QCheckBox(Tr::tr("Include crisis items, for those who agree to them"));
    QLineEdit* folder = makeField("folder", {}, Tr::tr("Leave empty for this computer"));

    QVBoxLayout* body = makeColumn(
        {makeParagraph(Tr::tr(
             "The same set, number and seed give everyone the same items, each in their own order. "
             "Keep the list of who is who outside the study.")),
         captioned(Tr::tr("Pseudonyms, with commas between them"), names)},
        12);
    body->addLayout(
        makeRow({captioned(Tr::tr("Set"), set), captioned(Tr::tr("Language"), language)}));
    body->addLayout(makeRow({captioned(Tr::tr("Items"), size), captioned(Tr::tr("Seed"), seed)}));
    body->addWidget(crisis);
    body->addWidget(
        captioned(Tr::tr("Write packets, which hold no keys, into"), withFolderButton(folder)));
    QDialog* dialog = makeDialog(parent, Tr::tr("Enrol Participants"), body, Tr::tr("Enrol"));
    onSubmit(dialog, [=, &document] {
        const TestPlan plan{
            .filter = {.sets = set->key().isEmpty() ? QStringList() : QStringList{set->key()},
                       .language = language->key()},
            .size = size->value(),
            .seed = seed->value(),
            .crisis = crisis->isChecked()};
        workBehind(dialog, document,
                   [&document, plan, parent = QPointer(parent), people = namesIn(names->text()),
                    place = folder->text().trimmed().isEmpty()
                                ? QString()
                                : folderIn(document, *folder)](Database& db) {
                       const Report report =
                           place.isEmpty() ? Report() : writeTestPackets(db, people, plan, place);
                       if (place.isEmpty())
                           enrol(db, people, plan);
                       return [&document, parent, report] {
                           emit document.viewRequested({.view = "people"});
                           if (parent && !report.rows.isEmpty())
                               showReport(parent, Tr::tr("Packets"), report);
                       };
                   });
    });
    openDialog(dialog, 540);
}

void askForSession(QWidget* parent, Document& document, const QString& pseudonym)
{
    QLineEdit* word = makeField("word", {}, Tr::tr("None"));
    word->setEchoMode(QLineEdit::Password);
    QDialog* dialog = makeDialog(
        parent, Tr::tr("Start a Session for %1").arg(pseudonym),
        makeColumn({makeParagraph(Tr::tr("The window becomes theirs alone until you take it back, "
                                         "even if Undertone is closed and opened again.")),
                    captioned(Tr::tr("A word that ends the session"), word),
                    makeParagraph(Tr::tr("It keeps the curious out of the rest of the window. It "
                                         "does not protect the file."),
                                  "small")},
                   10),
        Tr::tr("Start"));
    onSubmit(dialog, [dialog, word, pseudonym, &document] {
        document.desk().startSession(knownParticipant(document.db(), pseudonym), word->text());
        dialog->accept();
    });
    openDialog(dialog, 460);
}

void editConsentForm(QWidget* parent, Document& document)
{
    const ConsentForm form = presentConsentForm(document.db());
    QPlainTextEdit* consent = makeTextBox("consent", form.consent, 190);
    QPlainTextEdit* debrief = makeTextBox("debrief", form.debrief, 110);
    QPlainTextEdit* support = makeTextBox("support", supportContacts(document.db()), 56);
    QDialog* dialog = makeDialog(
        parent, Tr::tr("Consent and Debrief"),
        makeColumn(
            {makeParagraph(Tr::tr("The built-in wording is only a start: put in what your ethics "
                                  "board has approved. A change makes a new version, and each "
                                  "participant is asked again at their next session.")),
             captioned(Tr::tr("Consent, version %1").arg(std::max(form.version, 1)), consent),
             captioned(Tr::tr("Debrief"), debrief),
             captioned(Tr::tr("Who can help, if something upsets them"), support)},
            10),
        Tr::tr("Save"));
    onSubmit(dialog, [=, &document] {
        saveConsentForm(document.db(), consent->toPlainText(), debrief->toPlainText());
        setSupportContacts(document.db(), support->toPlainText());
        dialog->accept();
    });
    openDialog(dialog, 700);
}

void askToWithdrawParticipant(QWidget* parent, Document& document, const QString& pseudonym,
                              const std::function<void()>& then)
{
    QDialog* dialog =
        showReport(parent, Tr::tr("Withdraw from the Study?"),
                   withdrawalReport(document.db(), pseudonym), {}, Tr::tr("Withdraw"));
    dialog->findChild<QPushButton*>("accept")->setDefault(false);
    onSubmit(dialog, [dialog, parent = QPointer(parent), pseudonym, then, &document] {
        workBehind(dialog, document, [parent, pseudonym, then](Database& db) {
            return [parent, then, report = withdrawParticipant(db, pseudonym)] {
                if (!parent)
                    return;
                then();
                showReport(parent, Tr::tr("Withdrawn"), report);
            };
        });
    });
}

void showEpisodes(QWidget* parent, Document& document, const QString& key)
{
    Database& db = document.db();
    QList<Episode> episodes;
    QStringList authors;
    for (const auto& [episode, author] : episodesForLead(db, key)) {
        episodes << episode;
        authors << author + " · " + episode.key.left(8);
    }
    auto* entries = new ProseView(Tr::tr("Episodes"));
    auto* reveal = new QCheckBox(Tr::tr("Show what the authors recorded in private"));
    const auto write = [entries, episodes, authors, readings = readingsOf(db, episodes),
                        codebook = codebookOfEpisodes(db)](bool revealed) {
        ProseView::Writer writer(*entries);
        for (qsizetype i = 0; const Episode& episode : episodes)
            writeEpisodeText(writer, authors.at(i++), episode, codebook,
                             readings.value(episode.unit), revealed);
        if (episodes.isEmpty())
            writer.paragraph().text(Tr::tr("Nobody has written an episode yet."),
                                    ProseView::look(13));
    };
    QObject::connect(reveal, &QCheckBox::toggled, entries, write);
    write(false);
    QDialog* dialog =
        makeDialog(parent, Tr::tr("Episodes"), makeColumn({new Card({entries}), reveal}, 12));
    dialog->resize(760, 600);
    dialog->open();
}

} // namespace undertone
