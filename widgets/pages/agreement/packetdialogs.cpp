#include "pages/agreement/packetdialogs.h"

#include "analysis/labels/roster.h"
#include "controls/controls.h"
#include "controls/dialogs.h"
#include "controls/pickers.h"
#include "domain/labelling/reading.h"
#include "domain/text.h"
#include "jobs/labelling/merge.h"
#include "jobs/labelling/packets.h"
#include "jobs/labelling/roundedits.h"
#include "pages/agreement/publishdialogs.h"
#include "ui/desk.h"
#include "ui/document.h"

#include <QCheckBox>
#include <QDialog>
#include <QPointer>

namespace undertone {

namespace {

class SharingForm : public QWidget
{
public:
    SharingForm(Document& document, const Round& round)
        : m_usual(round.sharing.value_or(Sharing()))
        , m_overlap(makeNumberField(1, 100, m_usual.overlap))
        , m_shared(makeNumberField(0, 100, m_usual.sharedPercent))
        , m_retest(makeNumberField(0, 50, m_usual.retestPercent))
    {
        QStringList known;
        document.attempt([&] { known = likelyRaters(document.db(), round); });
        names = makeField("raters", known.join(", "),
                          Tr::tr("Names or initials, with commas between them"));
        m_shared->setSuffix("%");
        m_retest->setSuffix("%");
        auto* numbers = new QWidget;
        const bool areWhole = round.rules.sequential.has_value();
        numbers->setLayout(
            makeRow({captioned(areWhole ? Tr::tr("Raters a conversation") : Tr::tr("Raters a case"),
                               m_overlap),
                     captioned(areWhole ? Tr::tr("Conversations that all code")
                                        : Tr::tr("Cases that all rate"),
                               m_shared),
                     captioned(Tr::tr("Repeated blind"), m_retest)}));
        QLabel* about = makeParagraph(
            Tr::tr("Name those who are still to label. Labels that were given before stay, and "
                   "count. With no more names than the first number, each gets everything."),
            "small");
        setLayout(makeColumn({captioned(Tr::tr("Raters"), names), numbers, about}, 10));
        about->setHidden(round.isPractice());
        numbers->setVisible(!round.isPractice());
        m_retest->parentWidget()->setHidden(round.rules.sequential.has_value());
    }

    Sharing sharing() const
    {
        return {.overlap = m_overlap->value(),
                .sharedPercent = m_shared->value(),
                .retestPercent = m_retest->value(),
                .seed = m_usual.seed};
    }

    QLineEdit* names = nullptr;

private:
    Sharing m_usual;
    QSpinBox* m_overlap;
    QSpinBox* m_shared;
    QSpinBox* m_retest;
};

} // namespace

void askForPackets(QWidget* parent, Document& document, const Round& round)
{
    auto* form = new SharingForm(document, round);
    auto* folder = new QLineEdit(freeFolderBeside(document, Tr::tr("%1 packets").arg(round.name)));
    QStringList about{
        round.isPractice()
            ? Tr::tr("A practice packet holds its key and reasons, and shows them after each case.")
        : round.rules.sequential
            ? Tr::tr("A packet opens straight on the Label page. It holds all that is said in the "
                     "rater’s conversations, and no titles, fields or others’ labels.")
            : Tr::tr("A packet opens straight on the Label page. Model names, inner thoughts, "
                     "later turns and others’ labels are not in the file at all, nor are keys "
                     "unless the round reviews them.")};
    if (round.sharing)
        about << Tr::tr("Raters keep the cases and merged labels that they have; only new cases "
                        "are shared out. Merge their present packets first.");
    auto* recordings = new QCheckBox(Tr::tr("Copy the recordings beside the packets"));
    recordings->setObjectName("recordings");
    if (!round.rules.withSound)
        recordings->hide();
    QDialog* dialog = makeDialog(
        parent, Tr::tr("Packets of %1").arg(round.name),
        makeColumn({form, recordings, captioned(Tr::tr("Folder"), withFolderButton(folder)),
                    makeParagraph(about.join(' '), "small")},
                   10),
        Tr::tr("Make packets"));
    onSubmit(dialog, [=, &document, shown = QPointer(parent)] {
        workBehind(dialog, document,
                   [shown, name = round.name, names = namesIn(form->names->text()),
                    sharing = form->sharing(), path = folderIn(document, *folder),
                    withRecordings = recordings->isChecked()](Database& db) {
                       Report report = writePackets(db, currentRound(db, name), names, sharing,
                                                    path, withRecordings);
                       const QStringList warnings = std::exchange(
                           report.notes, {Tr::tr("Send each rater their file from %1. They open it "
                                                 "in Undertone, and send the same file back.")
                                              .arg(path)});
                       return [shown, report, warnings] {
                           if (shown)
                               showReport(shown, Tr::tr("Packets"), report, warnings);
                       };
                   });
    });
    openDialog(dialog, 580);
}

void askForBlindSession(QWidget* parent, Document& document, const Round& round)
{
    auto* form = new SharingForm(document, round);
    auto* who = new Picker(Tr::tr("Who labels now"));
    who->setObjectName("who");
    const auto listNames = [form, who] {
        who->setChoices(choicesOf(namesIn(form->names->text())), who->key());
    };
    QObject::connect(form->names, &QLineEdit::textChanged, who, listNames);
    listNames();
    QLabel* about = makeParagraph(
        Tr::tr("The window then shows this rater’s own cases and nothing else, even if it is "
               "closed and opened again, until the session is ended. There is no password."),
        "small");
    QDialog* dialog = makeDialog(
        parent, Tr::tr("Label %1 Blind on This Computer").arg(round.name),
        makeColumn({form, captioned(Tr::tr("Who labels now"), who), about}, 10), Tr::tr("Start"));
    onSubmit(dialog, [=, &document, shown = QPointer(parent)] {
        workBehind(dialog, document,
                   [&document, shown, round, names = namesIn(form->names->text()),
                    sharing = form->sharing(), index = who->currentIndex()](Database& db) {
                       const Shares shares =
                           assignRaters(db, currentRound(db, round.name), names, sharing);
                       return [&document, shown, round, shares, index] {
                           const auto start = [&document, round, rater = shares.raters.at(index)] {
                               document.desk().startBlindSession(round, rater);
                           };
                           if (shares.warnings.isEmpty() || !shown)
                               start();
                           else
                               QObject::connect(showReport(shown,
                                                           Tr::tr("Before the Rater Sits Down"), {},
                                                           shares.warnings, Tr::tr("Start")),
                                                &QDialog::accepted, &document, start);
                       };
                   });
    });
    openDialog(dialog, 580);
}

void askToWithdraw(QWidget* parent, Document& document, const Round& round)
{
    QList<Choice> raters;
    document.attempt([&] {
        for (const Rater& rater : assignedRaters(document.db(), round))
            raters.append({QString::number(rater.row), rater.name});
    });
    auto* who = new Picker(Tr::tr("Rater"));
    who->setChoices(raters, {});
    QLabel* about =
        makeParagraph(Tr::tr("Only a rater without labels here can be withdrawn. Their cases are "
                             "shared out again the next time that you make packets."));
    QDialog* dialog = makeDialog(parent, Tr::tr("Withdraw a Rater"), makeColumn({about, who}, 10),
                                 Tr::tr("Withdraw"));
    onSubmit(dialog, [dialog, who, round, &document] {
        withdrawRater(document.db(), round, who->key().toLongLong());
        document.reload();
        dialog->accept();
    });
    openDialog(dialog, 440);
}

void previewMerge(QWidget* parent, Document& document, const QStringList& paths)
{
    const auto showPreview = [&document, paths, shown = QPointer(parent)](const Merged& preview) {
        if (preview.report.rows.isEmpty() || !shown) {
            emit document.failed(preview.refused.join('\n'));
            return;
        }
        QDialog* dialog = showReport(shown, Tr::tr("Merge Packets"), preview.report,
                                     preview.refused, Tr::tr("Merge"));
        onSubmit(dialog, [dialog, &document, paths] {
            workBehind(dialog, document, [&document, paths](Database& db) {
                const Report report = mergePackets(db, paths, MergeMode::Apply).report;
                return [&document, report] {
                    emit document.viewRequested(
                        {.view = "agreement",
                         .filter = {.round = report.rows.value(0).value(2).toString()},
                         .selection = {{"tab", "rounds"}}});
                    emit document.announced(
                        QStringList(QStringList{report.title} + report.notes).join(' '));
                };
            });
        });
    };
    document.jobs().startTask([paths, showPreview](Database& db) {
        return [showPreview, preview = mergePackets(db, paths, MergeMode::Preview)] {
            showPreview(preview);
        };
    });
}

void resolveConflicts(QWidget* parent, Document& document, const Round& round)
{
    document.attempt([&] {
        QVBoxLayout* list = makeColumn({}, 12);
        QList<std::pair<Conflict, Picker*>> choices;
        for (const DescribedConflict& described : describedConflicts(document.db(), round)) {
            const Conflict& conflict = described.conflict;
            const Variable& variable = described.variable;
            const auto choiceOf = [&](const QJsonValue& value) {
                return Choice{jsonText(value), value.isNull()
                                                   ? Tr::tr("No label")
                                                   : valueName(variable, value).simplified()};
            };
            if (choices.isEmpty() || choices.last().first.owner != conflict.owner
                || choices.last().first.variable != conflict.variable) {
                auto* picker = new Picker(variable.name);
                picker->addItem(
                    Tr::tr("Leave open: “%1” or “%2”")
                        .arg(choiceOf(conflict.standing).name, choiceOf(conflict.other).name),
                    QString());
                picker->addItem(choiceOf(conflict.standing).name, choiceOf(conflict.standing).key);
                auto* text = new ElidedLabel("small");
                text->setText(described.text);
                text->setToolTip(plainToolTip(text->text()));
                list->addLayout(makeColumn(
                    {makeLabel(Tr::tr("%1: %2").arg(described.rater, variable.name), "strong"),
                     text, picker},
                    3));
                choices.append({conflict, picker});
            }
            choices.last().second->addItem(choiceOf(conflict.other).name,
                                           choiceOf(conflict.other).key);
        }
        list->addStretch(1);
        QLabel* about =
            makeParagraph(Tr::tr("Two copies of one rater’s packet changed these labels equally "
                                 "often, so neither is newer. Ask the rater which they meant."));
        QDialog* dialog =
            makeDialog(parent, Tr::tr("Conflicts"), makeColumn({about, makeScrollArea(list)}, 12),
                       Tr::tr("Apply"));
        QObject::connect(dialog, &QDialog::accepted, &document, [&document, choices] {
            QList<std::pair<Conflict, QJsonValue>> chosen;
            for (const auto& [conflict, picker] : choices) {
                if (!picker->key().isEmpty())
                    chosen.emplace_back(conflict, jsonValue(picker->key()));
            }
            document.write([&](Database& db) { settleConflicts(db, chosen); });
        });
        dialog->resize(620, 460);
        dialog->open();
    });
}

} // namespace undertone
