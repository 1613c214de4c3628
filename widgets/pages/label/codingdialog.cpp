#include "pages/label/codingdialog.h"

#include "analysis/labels/roster.h"
#include "controls/controls.h"
#include "controls/dialogs.h"
#include "domain/conversation/roles.h"
#include "domain/error.h"
#include "domain/labelling/codebookedit.h"
#include "domain/text.h"
#include "jobs/labelling/roundedits.h"
#include "jobs/labelling/sample.h"
#include "ui/desk.h"
#include "ui/document.h"
#include "ui/transcriptsmodel.h"

#include <QDialog>
#include <QLineEdit>

namespace undertone {

namespace {

/// A choice's key is the speaker's name, after a sign that says whether they are taken or left out.
QString keyOfChoice(const SpeakerChoice& choice)
{
    return choice.name.isEmpty() ? QString() : (choice.isLeftOut ? '-' : '+') + choice.name;
}

/// The one speaker who has the variable's role, or else all but the one who has the opposite role.
std::optional<SpeakerChoice> likelySpeakers(const Variable& variable, const QStringList& speakers)
{
    const SpeakerRole wanted = roleNamed(variable.id).value_or(SpeakerRole::Other);
    QStringList alike;
    QStringList opposite;
    for (const QString& name : wanted == SpeakerRole::Other ? QStringList() : speakers) {
        if (const SpeakerRole role = roleNamed(name).value_or(SpeakerRole::Other);
            role != SpeakerRole::Other)
            (role == wanted ? alike : opposite) << name;
    }
    if (alike.size() == 1)
        return SpeakerChoice{.name = alike.first()};
    if (opposite.size() != 1)
        return std::nullopt;
    return speakers.size() == 2
               ? SpeakerChoice{.name = speakers.at(1 - speakers.indexOf(opposite.first()))}
               : SpeakerChoice{.name = opposite.first(), .isLeftOut = true};
}

/// A codebook of one variable, typed in two lines.
class OwnCodesForm : public QWidget
{
public:
    OwnCodesForm()
    {
        setLayout(makeColumn({captioned(Tr::tr("What you are coding"), m_name),
                              captioned(Tr::tr("Its codes, with commas between them"), m_codes)},
                             10));
    }

    Codebook codebook() const
    {
        const QString name = m_name->text().simplified();
        Variable variable{.id = freshVariableId(name, {}), .name = name};
        for (const QString& code : namesIn(m_codes->text()))
            addCode(variable, code);
        return {.name = name, .variables = {variable}};
    }

private:
    QLineEdit* m_name = makeField("variableName", Tr::tr("Emotion"));
    QLineEdit* m_codes =
        makeField("codeNames", Tr::tr("Joy, Sadness, Anger, Fear, Disgust, Surprise, Neutral"));
};

} // namespace

RulesForm::RulesForm()
{
    m_hidesLater->setObjectName("hidesLater");
    m_withSound->setObjectName("withSound");
    m_newCodes->setObjectName("newCodes");
    m_grid->setVerticalSpacing(6);
    m_grid->setColumnStretch(1, 1);
    QVBoxLayout* column = makeColumn({m_hidesLater, m_withSound, m_newCodes}, 10);
    column->insertLayout(0, m_grid);
    setLayout(column);
}

void RulesForm::setRound(const Codebook& codebook, const QStringList& speakers,
                         const DeskRules& rules, bool isNew)
{
    constexpr qsizetype mostOffered = 30;
    while (const QLayoutItem* item = m_grid->takeAt(0)) {
        delete item->widget();
        delete item;
    }
    m_pickers.clear();
    m_isSequential = rules.sequential.has_value();
    Sequential sequential = rules.sequential.value_or(Sequential());
    for (const Variable& variable : isNew ? codebook.variables : QList<Variable>()) {
        // What the user has chosen stays, as long as that speaker is there.
        const auto chosen = sequential.speakers.constFind(variable.id);
        if (chosen != sequential.speakers.cend()
            && (chosen->name.isEmpty() || speakers.contains(chosen->name)))
            continue;
        if (const auto likely = likelySpeakers(variable, speakers))
            sequential.speakers.insert(variable.id, *likely);
    }
    QList<Choice> choices{{.name = tr("Everyone’s turns")}};
    for (const QString& name : speakers.mid(0, mostOffered))
        choices.append({keyOfChoice({.name = name}), tr("Only the turns of %1").arg(name)});
    for (const QString& name : speakers.mid(0, speakers.size() > 2 ? mostOffered : 0))
        choices.append({keyOfChoice({.name = name, .isLeftOut = true}),
                        tr("All but the turns of %1").arg(name)});
    QWidget* previous = m_newCodes; // New controls would otherwise come last for Tab.
    const auto addPicker = [&](const QString& variable, const QString& name,
                               const QList<Choice>& offered, const QString& chosen) {
        auto* picker = new Picker(name);
        picker->setObjectName("speakers/" + variable);
        picker->setChoices(offered, chosen);
        const auto row = static_cast<int>(m_pickers.size());
        m_grid->addWidget(makeLabel(name, variable.isEmpty() ? "strong" : "muted"), row, 0);
        m_grid->addWidget(picker, row, 1);
        m_pickers.insert(variable, picker);
        setTabOrder(std::exchange(previous, picker), picker);
    };
    if (m_isSequential)
        addPicker({}, tr("Code"), choices, keyOfChoice(sequential.speakersOf({})));
    // A variable that depends on another goes where that one does.
    for (const Variable& variable :
         m_isSequential&& codebook.variables.size() > 1 ? codebook.variables : QList<Variable>()) {
        if (variable.isRequired() && !variable.isOfWhole && variable.parent.isEmpty()
            && !variable.aboutRater)
            addPicker(variable.id, variable.name,
                      QList<Choice>{{"same", tr("The same turns as above")}} + choices,
                      sequential.speakers.contains(variable.id)
                          ? keyOfChoice(sequential.speakersOf(variable.id))
                          : "same");
    }
    for (QWidget* box : m_pickers.isEmpty()
                            ? QList<QWidget*>()
                            : QList<QWidget*>{m_hidesLater, m_withSound, m_newCodes})
        setTabOrder(std::exchange(previous, box), box);
    m_hidesLater->setVisible(m_isSequential);
    m_hidesLater->setChecked(sequential.hidesLaterTurns);
    m_withSound->setChecked(rules.withSound);
    m_newCodes->setChecked(rules.allowsNewCodes);
}

DeskRules RulesForm::rules() const
{
    Sequential sequential{.hidesLaterTurns = m_hidesLater->isChecked()};
    for (const auto& [variable, picker] : m_pickers.asKeyValueRange()) {
        if (const QString key = picker->key(); key != "same")
            sequential.speakers.insert(variable,
                                       {.name = key.mid(1), .isLeftOut = key.startsWith('-')});
    }
    return {.sequential = m_isSequential ? std::optional(sequential) : std::nullopt,
            .withSound = m_withSound->isChecked(),
            .allowsNewCodes = m_newCodes->isChecked()};
}

void askToCode(QWidget* parent, Document& document, const Filter& listed, const Conversation& open)
{
    QList<Codebook> codebooks;
    QList<Round> rounds = document.catalogue().rounds;
    rounds.removeIf(
        [](const Round& round) { return !round.rules.sequential || round.isForModels; });
    // The words and labels that narrowed the list say which conversations are meant, and not which
    // turns.
    const Filter own{.sets = {open.set}, .items = {open.id}};
    TranscriptListing listing;
    QHash<QString, Codebook> ofRounds;
    if (!document.attempt([&] {
            codebooks = codebooksOnOffer(document.db());
            listing = listTranscripts(document.db(), listed, true);
            for (const Round& round : std::as_const(rounds))
                ofRounds.insert(round.name, codebookInUse(document.db(), round.name).codebook);
        }))
        return;
    codebooks.removeIf([](const Codebook& codebook) { return codebook.showsKey; });

    auto* what = new Picker(Tr::tr("Conversations"));
    auto* round = new Picker(Tr::tr("Round"));
    auto* codebook = new Picker(Tr::tr("Codebook"));
    auto* form = new RulesForm;
    what->setObjectName("what");
    round->setObjectName("round");
    codebook->setObjectName("codebook");
    QList<Choice> whats{{"listed", Tr::tr("All %Ln that are listed", nullptr,
                                          static_cast<int>(listing.rows.size()))}};
    if (open.row != 0)
        whats.prepend({"open", Tr::tr("The one that is open")});
    what->setChoices(whats, {});
    round->setChoices(choicesOf(ofRounds.keys(), Tr::tr("A new round")),
                      document.desk().round().name);
    QList<Choice> names;
    for (const Codebook& one : std::as_const(codebooks))
        names.append({QString::number(names.size()), one.name});
    codebook->setChoices(
        names << Choice{QString::number(names.size()), Tr::tr("Codes of your own")},
        QString::number(std::ranges::find(codebooks, "valence_arousal", &Codebook::id)
                        - codebooks.begin()));

    auto* ownCodes = new OwnCodesForm;
    QLabel* asked = makeParagraph({}, "small");
    QVBoxLayout* body =
        makeColumn({captioned(Tr::tr("Codebook"), codebook), asked, ownCodes, form,
                    makeParagraph(Tr::tr("You can code at once. To give the round to other raters, "
                                         "or to change its codebook, go to the Agreement page."),
                                  "small")},
                   12);
    body->insertLayout(
        0, makeRow({captioned(Tr::tr("Conversations"), what), captioned(Tr::tr("Round"), round)}));
    QDialog* dialog =
        makeDialog(parent, Tr::tr("Code Conversations Turn by Turn"), body, Tr::tr("Start coding"));
    QStringList ownSpeakers;
    for (const Speaker& speaker : open.speakers)
        ownSpeakers << speaker.name;
    const auto sync = [=, allSpeakers = listing.facets.value_or(ConversationFacets()).speakers] {
        const auto chosen = std::ranges::find(rounds, round->key(), &Round::name);
        codebook->parentWidget()->setVisible(chosen == rounds.end());
        const Codebook offered =
            ofRounds.value(round->key(), codebooks.value(codebook->key().toInt()));
        ownCodes->setVisible(offered.variables.isEmpty());
        asked->setVisible(!offered.variables.isEmpty());
        QStringList variables;
        std::ranges::transform(offered.variables, std::back_inserter(variables), &Variable::name);
        asked->setText(Tr::tr("It asks for: %1.").arg(variables.join(", ")));
        DeskRules entered = form->rules();
        entered.sequential = entered.sequential.value_or(Sequential());
        form->setRound(offered,
                       what->key() == "open" && chosen == rounds.end() ? ownSpeakers : allSpeakers,
                       chosen == rounds.end() ? entered : chosen->rules, chosen == rounds.end());
    };
    for (const Picker* picker : {what, round, codebook})
        QObject::connect(picker, &Picker::chosen, dialog, sync);
    sync();
    onSubmit(dialog, [=, &document] {
        const SampleRequest request{.filter = what->key() == "open" ? own : listed,
                                    .rules = form->rules()};
        workBehind(
            dialog, document,
            [&document, request, open, name = round->key(),
             chosen =
                 codebooks.value(codebook->key().toInt(), ownCodes->codebook())](Database& db) {
                return
                    [&document, open, request, uuid = startCoding(db, name, chosen, request).uuid] {
                        document.desk().setRound(uuid);
                        if (open.row != 0 && !request.filter.items.isEmpty())
                            document.desk().labelTurn(
                                open.row, std::ranges::find_if(open.turns, &Turn::isSpoken)->row);
                        emit document.viewRequested({.view = "label"});
                    };
            });
    });
    openDialog(dialog, 560);
}

} // namespace undertone
