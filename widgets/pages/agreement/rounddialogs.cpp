#include "pages/agreement/rounddialogs.h"

#include "analysis/labels/roster.h"
#include "analysis/lookups.h"
#include "controls/controls.h"
#include "controls/dialogs.h"
#include "controls/pickers.h"
#include "domain/labelling/codebookedit.h"
#include "domain/labelling/units.h"
#include "jobs/labelling/edits.h"
#include "jobs/labelling/roundedits.h"
#include "jobs/labelling/sample.h"
#include "pages/label/codingdialog.h"
#include "ui/desk.h"
#include "ui/document.h"
#include "ui/transcriptsmodel.h"

#include <QCheckBox>
#include <QDialog>

namespace undertone {

namespace {

class SampleForm : public QWidget
{
public:
    SampleForm(Document& document, const Round& round)
        : m_catalogue(document.catalogue())
        , m_round(round)
    {
        document.attempt([&] {
            m_codebook = codebookInUse(document.db(), round.name).codebook;
            m_fields = itemFields(document.db());
            for (const Catalogue::Set& set : std::as_const(m_catalogue.conversationSets))
                m_facets.insert(set.name, listTranscripts(document.db(), {.sets = {set.name}}, true)
                                              .facets.value_or(ConversationFacets()));
        });
        QList<Choice> sources;
        if (!m_catalogue.setNames(Kind::Choice).isEmpty()
            || !m_catalogue.setNames(Kind::Case).isEmpty())
            sources.append({"items", Tr::tr("Items")});
        if (m_catalogue.hasResults(Kind::Persona))
            sources.append({"turns", Tr::tr("Turns of simulations")});
        if (!m_catalogue.conversationSets.isEmpty())
            sources += QList<Choice>{{"imported", Tr::tr("Turns of transcripts")},
                                     {"sequential", Tr::tr("Transcripts, coded turn by turn")},
                                     {"whole", Tr::tr("Transcripts, rated as a whole")}};
        m_source->setChoices(sources, round.rules.sequential ? "sequential" : "");
        m_source->setObjectName("source");
        m_set->setObjectName("set");
        m_strata->setObjectName("strata");
        m_size->setObjectName("size");
        m_fresh->setChecked(true);
        QVBoxLayout* column = makeColumn({}, 10);
        column->addLayout(
            makeRow({captioned(Tr::tr("Draw from"), m_source), captioned(Tr::tr("Set"), m_set)}));
        column->addLayout(makeRow(
            {captioned(Tr::tr("Language"), m_language), captioned(Tr::tr("Only"), m_narrow)}));
        column->addLayout(makeRow({captioned(Tr::tr("How many"), m_size),
                                   captioned(Tr::tr("Stratify by"), m_strata),
                                   captioned(Tr::tr("Seed"), m_seed)}));
        for (QCheckBox* box : {m_equal, m_errors, m_fresh})
            column->addWidget(box);
        column->addWidget(m_rules);
        column->addWidget(captioned(Tr::tr("Earlier turns to show with each case"), m_context));
        m_context->setObjectName("context");
        m_context->setValue(round.contextTurns.value_or(usualContextTurns));
        column->addWidget(makeParagraph(
            Tr::tr("The same seed gives the same sample. No text comes twice, a simulation gives "
                   "at most one turn, and practice and main rounds share no persona or story."),
            "small"));
        setLayout(column);
        for (const Picker* picker : {m_source, m_set, m_strata})
            connect(picker, &Picker::chosen, this, [this] { sync(); });
        sync();
    }

    SampleRequest request() const
    {
        Filter filter{.sets = m_set->key().isEmpty() ? QStringList() : QStringList{m_set->key()},
                      .language = m_language->key()};
        if (areImported()) {
            filter.kind = conversationKind;
            filter.speaker = m_narrow->key();
        } else if (!turns())
            filter.dimension = m_narrow->key();
        else if (!m_narrow->key().isEmpty())
            filter.models = QStringList{m_narrow->key()};
        if (turns())
            filter.kind = keyOf(Kind::Persona);
        return {.filter = filter,
                .cases = m_source->key() == "whole" ? CaseKind::Conversations
                         : turns() || areImported() ? CaseKind::Turns
                                                    : CaseKind::Items,
                .contextTurns = m_source->key() == "imported" ? std::optional(m_context->value())
                                                              : std::nullopt,
                .size = m_size->value(),
                .seed = m_seed->value(),
                .strata = m_strata->key(),
                .equalStrata = m_equal->isChecked(),
                .errors = m_errors->isChecked() && !areImported(),
                .fresh = m_fresh->isChecked(),

                .rules = m_rules->rules()};
    }

private:
    bool turns() const { return m_source->key() == "turns"; }

    bool areImported() const
    {
        return QStringList{"imported", "sequential", "whole"}.contains(m_source->key());
    }

    void syncImported()
    {
        const ConversationFacets facets = m_facets.value(m_set->key());
        m_language->setChoices({{.name = Tr::tr("All languages")}}, {});
        m_narrow->setChoices(choicesOf(facets.speakers, Tr::tr("All speakers")), m_narrow->key());
        m_strata->setChoices(QList<Choice>{{.name = Tr::tr("Nothing")},
                                           {"speaker", Tr::tr("Speaker")},
                                           {"conversation", Tr::tr("Conversation")}}
                                 + choicesOf(facets.fields.keys()),
                             m_strata->key());
        m_equal->setEnabled(!m_strata->key().isEmpty());
    }

    void sync()
    {
        m_errors->setHidden(areImported());
        m_context->parentWidget()->setVisible(m_source->key() == "imported");
        if (areImported())
            m_set->setChoices(choicesOf(m_facets.keys()), m_set->key());
        if (const QString source = m_source->key() + m_set->key();
            std::exchange(m_rulesFor, source) != source) {
            DeskRules rules = m_round.rules;
            rules.sequential = m_source->key() == "sequential"
                                   ? std::optional(rules.sequential.value_or(Sequential()))
                                   : std::nullopt;
            m_rules->setRound(m_codebook, m_facets.value(m_set->key()).speakers, rules,
                              m_round.draws.isEmpty());
        }
        m_rules->setVisible(areImported());
        if (areImported()) {
            syncImported();
            return;
        }
        QStringList sets =
            turns() ? m_catalogue.setNames(Kind::Persona)
                    : m_catalogue.setNames(Kind::Case) + m_catalogue.setNames(Kind::Choice);
        sets.removeDuplicates();
        m_set->setChoices(choicesOf(sets, Tr::tr("All sets")), m_set->key());
        m_language->setChoices(
            choicesOf(m_catalogue.languages(m_set->key()), Tr::tr("All languages"), languageName),
            m_language->key());
        const QStringList models =
            m_catalogue.distinct(&Catalogue::Results::model, [](const Catalogue::Results& entry) {
                return entry.kind == Kind::Persona;
            });
        m_narrow->setChoices(
            turns() ? choicesOf(models, Tr::tr("All respondents"))
                    : choicesOf(m_catalogue.branches.keys(), Tr::tr("All dimensions"), groupName),
            m_narrow->key());
        const QList<Choice> ofTurns{{"need", Tr::tr("Hidden need")},
                                    {"temperament", Tr::tr("Temperament")},
                                    {"model", Tr::tr("Respondent")}};
        QList<Choice> ofItems{{"dimension", Tr::tr("Dimension")},
                              {"branch", Tr::tr("Branch")},
                              {"language", Tr::tr("Language")},
                              {"set", Tr::tr("Set")}};
        ofItems += choicesOf(m_fields);
        m_strata->setChoices(QList{Choice{.name = Tr::tr("Nothing")}}
                                 + (turns() ? ofTurns : ofItems),
                             m_strata->key());
        m_equal->setEnabled(!m_strata->key().isEmpty());
        m_errors->setText(
            turns() ? Tr::tr("Only turns after a reply that made the person feel worse")
                    : Tr::tr("Only the cases that at least half of the models got wrong"));
        m_errors->setEnabled(!m_catalogue.results.isEmpty());
    }

    Catalogue m_catalogue;
    Round m_round;
    Codebook m_codebook;
    RulesForm* m_rules = new RulesForm;
    QString m_rulesFor; ///< The source and the set that those were last shown for.
    QStringList m_fields;
    QMap<QString, ConversationFacets> m_facets; ///< By set of imported conversations.
    Picker* m_source = new Picker(Tr::tr("Draw from"));
    Picker* m_set = new Picker(Tr::tr("Set"));
    Picker* m_language = new Picker(Tr::tr("Language"));
    Picker* m_narrow = new Picker(Tr::tr("Only"));
    Picker* m_strata = new Picker(Tr::tr("Stratify by"));
    QSpinBox* m_size = makeNumberField(0, 1'000'000, 100, Tr::tr("All"));
    QSpinBox* m_seed = makeNumberField(0, 1'000'000'000, 1);
    QSpinBox* m_context = makeNumberField(0, 100'000, 0);
    QCheckBox* m_equal =
        new QCheckBox(Tr::tr("Give the strata equal shares, whatever their sizes"));
    QCheckBox* m_errors = new QCheckBox;
    QCheckBox* m_fresh = new QCheckBox(Tr::tr("Leave out the cases of other rounds"));
};

} // namespace

void askForRound(QWidget* parent, Document& document,
                 const std::function<void(const QString&)>& made)
{
    QStringList names;
    QList<Codebook> offered;
    QList<Choice> codebooks;
    const bool read = document.attempt([&] {
        names =
            QStringList{freeRoundName(document.db(), false), freeRoundName(document.db(), true)};
        offered = codebooksOnOffer(document.db());
        for (const Codebook& codebook : std::as_const(offered))
            codebooks.append({codebook.row == 0 ? codebook.id : QString::number(codebook.row),
                              codebook.row == 0
                                  ? Tr::tr("%1, as built in").arg(codebook.name)
                                  : Tr::tr("%1, version %2")
                                        .arg(codebook.name, QString::number(codebook.version))});
    });
    if (!read)
        return;
    QLineEdit* name = makeField("name", names.first());
    QLineEdit* lead =
        makeField("lead", document.desk().rater().name, Tr::tr("Your name or initials"));
    QSpinBox* passMark = makeNumberField(0, 100, Round().passMark);
    passMark->setSuffix("%");
    auto* codebook = new Picker(Tr::tr("Codebook"));
    codebook->setObjectName("codebook");
    codebook->setChoices(codebooks << Choice{.name = Tr::tr("A new codebook")},
                         codebooks.value(0).key);
    auto* practice =
        new QCheckBox(Tr::tr("For practice: raters see the key and its reason after each case"));
    practice->setObjectName("practice");
    auto* details = new QWidget;
    details->setLayout(makeRow({captioned(Tr::tr("Whose labels are the key"), lead),
                                captioned(Tr::tr("Pass mark"), passMark)}));
    details->setEnabled(false);
    QObject::connect(practice, &QCheckBox::toggled, details, [=](bool on) {
        details->setEnabled(on);
        if (names.contains(name->text()))
            name->setText(names.at(on ? 1 : 0));
    });
    QDialog* dialog =
        makeDialog(parent, Tr::tr("New Round"),
                   makeColumn({captioned(Tr::tr("Name"), name),
                               captioned(Tr::tr("Codebook"), codebook), practice, details},
                              10),
                   Tr::tr("Make it"));
    onSubmit(dialog, [=, &document] {
        if (practice->isChecked() && lead->text().trimmed().isEmpty())
            throw Error(Tr::tr("Name the person who will write the key."));
        const QString called = name->text().simplified();
        makeRound(document.db(), called, offered.value(codebook->currentIndex()),
                  practice->isChecked() ? lead->text() : QString(), passMark->value());
        document.reload();
        made(called);
        dialog->accept();
    });
    openDialog(dialog, 500);
}

void askForSample(QWidget* parent, Document& document, const Round& round)
{
    if (document.catalogue().setNames().isEmpty()) {
        emit document.announced(Tr::tr("There is nothing to draw from yet. Import a table of "
                                       "cases, or write some on the Items page."));
        return;
    }
    auto* form = new SampleForm(document, round);
    QDialog* dialog = makeDialog(parent, Tr::tr("Draw a Sample for %1").arg(round.name),
                                 makeColumn({form}), Tr::tr("Draw"));
    onSubmit(dialog, [dialog, form, &document, round] {
        workBehind(dialog, document,
                   [&document, name = round.name, request = form->request()](Database& db) {
                       const Sampled sampled = drawSample(db, currentRound(db, name), request);
                       return
                           [&document, sampled] { emit document.announced(sampledText(sampled)); };
                   });
    });
    openDialog(dialog, 560);
}

} // namespace undertone
