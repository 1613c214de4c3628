#include "pages/runs/runform.h"

#include "analysis/lookups.h"
#include "asking/accessdialog.h"
#include "asking/endpointdialog.h"
#include "controls/dialogs.h"
#include "domain/items/battery.h"
#include "pages/runs/prompteditor.h"
#include "theme/theme.h"
#include "ui/document.h"

#include <QDialog>
#include <QPointer>

namespace undertone {

namespace {

/// Nothing if the field is empty. Throws if it holds anything but a number in this range.
std::optional<double> numberIn(const QLineEdit* field, double least, double most, bool whole = true)
{
    const std::optional<double> number = typedNumber(field->text());
    if (!field->text().trimmed().isEmpty()
        && (!number || *number < least || *number > most
            || (whole && *number != std::trunc(*number))))
        throw Error(RunForm::tr("“%1” takes a number from %2 to %3.")
                        .arg(field->accessibleName())
                        .arg(least)
                        .arg(most, 0, 'f', 0));
    return number;
}

/// The form opens as it was last sent, for as long as the study is open.
QString lastChoice(const Document& document, const QByteArray& field)
{
    return document.property(("run/" + field).constData()).toString();
}

QList<RunPlan> planAll(Database& db, const QList<RunRequest>& requests)
{
    QList<RunPlan> plans;
    for (const RunRequest& request : requests) {
        for (const RunPlan& plan : planRuns(db, request)) {
            const auto same = [&](const RunPlan& other) {
                return other.run.respondent.name == plan.run.respondent.name
                       && other.run.config == plan.run.config;
            };
            if (std::ranges::none_of(plans, same))
                plans.append(plan);
        }
    }
    return plans;
}

} // namespace

RunForm::RunForm(Document& document, const QString& set)
    : m_document(document)

    , m_simulator(new LlmPicker(document, "simulator"))
{
    m_set->setObjectName("set");
    m_set->setChoices(choicesOf(runnableSets(document.catalogue())),
                      set.isEmpty() ? lastChoice(document, "set") : set);
    m_language->setChoices(choicesOf({lastChoice(document, "language")}), {});

    QPushButton* edit = makeButton(tr("Edit the prompt…"), "link");
    connect(edit, &QPushButton::clicked, this, &RunForm::editPrompt);
    m_preview = new PromptPreview(document, edit);
    QHBoxLayout* columns = makeRow({}, 18);
    columns->addWidget(makeScrollArea(makeSettings()), 55);
    columns->addWidget(m_preview, 45);
    setLayout(columns);
    for (const Picker* picker : {m_set, m_kind, m_language, m_narrow})
        connect(picker, &Picker::chosen, this, &RunForm::sync);
    for (const QLineEdit* field : {m_limit, m_repeats, m_shuffle})
        connect(field, &QLineEdit::textEdited, this, &RunForm::preview);
    connect(m_reason, &QCheckBox::toggled, this, &RunForm::preview);
    addRespondent();
    sync();
}

QLayout* RunForm::makeSettings()
{
    QPushButton* add = makeButton(tr("Add another"), "link");
    connect(add, &QPushButton::clicked, this, &RunForm::addRespondent);
    m_simulatorBox = captioned(tr("The simulator, which plays the person"), m_simulator);
    QVBoxLayout* column = makeColumn({}, 10);
    column->addLayout(makeRow({makeLabel(tr("Who answers"), "caption"), nullptr, add}));
    column->addLayout(m_respondentRows);
    column->addLayout(makeRow({captioned(tr("Set"), m_set), captioned(tr("Kind"), m_kind)}));
    column->addLayout(
        makeRow({captioned(tr("Language"), m_language), captioned(tr("Only"), m_narrow)}));
    column->addWidget(m_simulatorBox);
    column->addLayout(
        makeRow({captioned(tr("Items a language"), m_limit), captioned(tr("Repeats"), m_repeats),
                 captioned(tr("Shuffle by seed"), m_shuffle)}));
    column->addLayout(
        makeRow({captioned(tr("Temperature"), m_temperature), captioned(tr("Top p"), m_topP),
                 captioned(tr("Most tokens"), m_maxTokens), captioned(tr("At once"), m_parallel)}));
    column->addWidget(m_reason);
    column->addStretch(1);
    return column;
}

void RunForm::addRespondent()
{
    auto* picker = new LlmPicker(
        m_document,
        m_respondents.isEmpty() ? "model" : QString("model%1").arg(m_respondents.size() + 1), true);
    auto* row = new QWidget;
    row->setLayout(makeRow({picker}, 2));
    m_respondentRows->addWidget(row);
    if (!m_respondents.isEmpty()) {
        QPushButton* remove = makeButton("✕", "link");
        remove->setAccessibleName(tr("Remove this respondent"));
        row->layout()->addWidget(remove);
        connect(remove, &QPushButton::clicked, this, [this, picker, row] {
            m_respondents.removeOne(picker);
            row->deleteLater();
            preview();
        });
    }
    // Its field may hold the name that it had last time, which typing then replaces.
    if (auto* name = picker->findChild<QLineEdit*>(); !m_respondents.isEmpty()) {
        name->setFocus();
        name->selectAll();
    }
    m_respondents.append(picker);
    connect(picker, &LlmPicker::changed, this, &RunForm::preview);
    preview();
}

QList<Kind> RunForm::kinds() const
{
    QList<Kind> kinds;
    for (const Catalogue::Set& set : m_document.catalogue().sets) {
        if (set.name == m_set->key() && isRunnable(set.kind) && !kinds.contains(set.kind))
            kinds.append(set.kind);
    }
    return kinds;
}

void RunForm::sync()
{
    const Catalogue& catalogue = m_document.catalogue();
    QList<Choice> kindChoices;
    for (const Kind kind : kinds())
        kindChoices.append({keyOf(kind), displayName(kind)});
    m_kind->setChoices(kindChoices, m_kind->key());
    const bool personas = m_kind->key() == keyOf(Kind::Persona);
    m_language->setChoices(
        choicesOf(catalogue.languages(m_set->key()), tr("All languages"), languageName),
        m_language->key());
    QList<Choice> groups{{{}, tr("Everything")}};
    const auto offer = [&](const QString& by, const QStringList& keys) {
        for (const QString& key : keys)
            groups.append({by + '/' + key, groupName(key)});
    };
    if (personas) {
        offer("need", needKeys());
    } else {
        offer("branch", branchKeys());
        offer("dimension", catalogue.branches.keys());
    }
    m_narrow->setChoices(groups, m_narrow->key());
    m_simulatorBox->setVisible(personas);
    m_reason->setEnabled(m_kind->key() == keyOf(Kind::Choice));
    m_shuffle->setEnabled(m_reason->isEnabled());
    preview();
}

RunRequest RunForm::commonRequest() const
{
    const auto seed = numberIn(m_shuffle, 0, 1e9);
    RunRequest request{
        .set = m_set->key(),
        .only = narrowed({.language = m_language->key(), .kind = m_kind->key()},
                         m_narrow->key().section('/', 0, 0), m_narrow->key().section('/', 1)),
        .limit = qRound(numberIn(m_limit, 1, 1e6).value_or(0)),
        .repeats = qRound(numberIn(m_repeats, 1, 1000).value_or(1)),
        .shuffleSeed = seed ? std::optional(qRound64(*seed)) : std::nullopt,
        .reasonFirst = m_reason->isChecked(),
        .edited = m_edited,
        .parallel = qRound(numberIn(m_parallel, 1, 256).value_or(RunRequest().parallel))};
    for (const auto& [name, value] :
         {std::pair("temperature", numberIn(m_temperature, 0, 2, false)),
          std::pair("top_p", numberIn(m_topP, 0, 1, false)),
          std::pair("max_tokens", numberIn(m_maxTokens, 1, 1e6))}) {
        if (value)
            request.llm.sampling[name] = *value;
    }
    return request;
}

QList<RunRequest> RunForm::requests() const
{
    QList<RunRequest> requests;
    for (const LlmPicker* picker : m_respondents) {
        RunRequest& request = requests.emplace_back(commonRequest());
        request.baseline = picker->baseline();
        if (request.baseline.isEmpty())
            request.llm = {.endpoint = picker->llm().endpoint,
                           .model = picker->llm().model,
                           .sampling = request.llm.sampling};
        if (m_kind->key() == keyOf(Kind::Persona))
            request.simulator = m_simulator->llm();
    }
    return requests;
}

void RunForm::preview()
{
    using Preview = PromptPreview::Contents;
    QList<RunRequest> drafts;
    try {
        // What would be asked does not depend on which model is asked, which may not be chosen yet.
        for (const LlmPicker* picker : std::as_const(m_respondents)) {
            RunRequest& draft = drafts.emplace_back(commonRequest());
            draft.baseline = picker->baseline();
            draft.llm = draft.simulator = {.endpoint = {.url = "http://unused.invalid"},
                                           .model = QString::number(drafts.size())};
        }
    } catch (const Error& error) {
        m_preview->load(
            [message = error.message()](Database&) { return Preview{.count = message}; });
        return;
    }
    const bool isBattery = m_document.catalogue().hasBattery && includesBattery({m_set->key()});
    m_preview->load(
        [drafts, notice = isBattery ? '\n' + batteryNotice() : QString()](Database& db) {
            const QList<RunPlan> plans = planAll(db, drafts);
            return Preview{.prompt = firstPromptText(db, plans.first()),
                           .count = requestCountText(plans) + notice,
                           .version = promptsOf(plans.first().run).version()};
        });
}

void RunForm::editPrompt()
{
    m_document.attempt([this] {
        const QString family = promptFamily(kindFromKey(m_kind->key()), m_reason->isChecked());
        QList<Prompts> earlier;
        for (const Run& run : listRuns(m_document.db()))
            earlier.append(promptsOf(run));
        const Prompts present =
            m_edited.value(std::ranges::find(m_edited, family, &Prompts::family) - m_edited.begin(),
                           builtInPrompts(family));
        editPrompts(this, present, earlier, [this](const Prompts& prompts) {
            m_edited.prepend(prompts);
            preview();
        });
    });
}

void askForRun(QWidget* parent, Document& document, const QString& set)
{
    auto* form = new RunForm(document, set);
    QDialog* dialog =
        makeDialog(parent, RunForm::tr("New Run"), makeColumn({form}), RunForm::tr("Start"));
    auto* start = dialog->findChild<QPushButton*>("accept");
    QPushButton* trial = makeButton(RunForm::tr("Try five items first"));
    trial->setToolTip(
        RunForm::tr("The run pauses after five responses. They count, and Resume does the rest."));
    auto* buttons = qobject_cast<QHBoxLayout*>(
        dialog->layout()->itemAt(dialog->layout()->count() - 1)->layout());
    buttons->insertWidget(buttons->indexOf(start), trial);
    const auto trying = std::make_shared<bool>(false);
    QObject::connect(trial, &QPushButton::clicked, start, [start, trying] {
        *trying = true;
        start->click();
        *trying = false;
    });
    onSubmit(dialog, [=, &document] {
        const QList<RunRequest> requests = form->requests();
        document.setProperty("run/set", requests.value(0).set);
        document.setProperty("run/language", requests.value(0).only.language);
        QList<Endpoint> endpoints;
        for (const RunRequest& request : requests)
            endpoints << request.llm.endpoint << request.simulator.endpoint;
        endpoints.removeIf([](const Endpoint& endpoint) { return endpoint.url.isEmpty(); });
        withAccess(
            dialog, document, {requests.value(0).set}, endpoints,
            [dialog, &document, requests, size = *trying ? trialSize : 0](const Access& access) {
                workBehind(
                    dialog, document,
                    [&document, requests, access, size, open = QPointer(dialog)](Database& db) {
                        QList<RunPlan> plans = planAll(db, requests);
                        for (RunPlan& plan : plans)
                            plan.trial = size;
                        return [&document, plans, access, open] {
                            if (open) // Not if the user has cancelled meanwhile.
                                document.jobs().startRuns(plans, access);
                        };
                    });
            });
    });
    dialog->resize(1000, 580);
    dialog->open();
}

} // namespace undertone
