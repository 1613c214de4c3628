#include "reports/analysispanel.h"

#include "asking/profiledialog.h"
#include "asking/questiondialogs.h"
#include "controls/exportbutton.h"
#include "data/datadialogs.h"
#include "domain/items/battery.h"
#include "domain/tasks/judging.h"
#include "reports/judgedialogs.h"
#include "ui/desk.h"
#include "ui/document.h"
#include "ui/jobs.h"

#include <QBoxLayout>

namespace undertone {

AnalysisPanel::AnalysisPanel(Document& document)
    : m_document(document)
    , m_query(document, nullptr)
    , m_exports(new ExportButton(document))
{
    m_exports->addFigure(tr("Figure…"), "figure", [this] { return figure(); });
    m_exports->addReport(tr("Table…"), "table",
                         [this] { return fixedReport(m_view.analysis.report); });
    m_topics->setObjectName("topics");
    m_topics->setAccessibleName(tr("Analyses"));
    m_topics->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_topics->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_scope->setObjectName("scope");
    m_first->setObjectName("first");
    m_second->setObjectName("second");
    m_label->setObjectName("sendToLabelling");
    m_narrowing->setToolTip(tr("Only these items are counted. Click to count them all."));

    QVBoxLayout* controls =
        makeColumn({m_topics, m_scopeBox, m_firstBox, m_secondBox, m_modelsBox, m_narrowing,
                    m_judge, m_judgeYourself, m_reword, m_checkJudge, m_label, nullptr});
    controls->insertLayout(1, m_choiceColumn);
    auto* side = new Card({makeScrollArea(controls)}, 10);
    side->setFixedWidth(240);
    QHBoxLayout* row = makeRow({side, m_body}, cardGap);
    row->setStretch(1, 1);
    setLayout(row);

    m_slow.setSingleShot(true);
    m_slow.setInterval(120);
    connect(&m_slow, &QTimer::timeout, m_body, &AnalysisBody::showWorking);
    connectControls();
}

void AnalysisPanel::connectControls()
{
    connect(m_topics, &QListWidget::currentItemChanged, this, [this](const QListWidgetItem* item) {
        if (item && item->data(Qt::UserRole) != m_state.view)
            chooseTopic(item->data(Qt::UserRole).toString());
    });
    connect(m_scope, &Picker::chosen, this, [this](const QString& place) {
        emit stateChosen({.view = m_state.view, .filter = m_view.scopes.value(place.toInt())});
    });
    connect(m_models, &MultiPicker::chosen, this, &AnalysisPanel::chooseModels);
    for (Picker* picker : {m_first, m_second}) {
        connect(picker, &Picker::chosen, this, [this] {
            QStringList models{m_first->key(), m_second->key()};
            if (models.first() == models.last()) // Choosing the other one's swaps the two.
                models = QStringList{m_view.scope.models.value(1), m_view.scope.models.value(0)};
            chooseModels(models);
        });
    }
    connect(m_narrowing, &QPushButton::clicked, this, [this] {
        Filter filter = m_state.filter;
        for (QString* field :
             {&filter.branch, &filter.dimension, &filter.need, &filter.temperament, &filter.search})
            field->clear();
        emit stateChosen({.view = m_state.view, .filter = filter});
    });
    connect(m_judge, &QPushButton::clicked, this, [this] {
        askForJudging(this, m_document, topicOfView(m_state.view)->pass, m_view.scope);
    });
    connect(m_judgeYourself, &QPushButton::clicked, this,
            [this] { judgePairsYourself(this, m_document, m_view.scope); });
    connect(m_label, &QPushButton::clicked, this,
            [this] { m_document.desk().labelItems(m_view.analysis.cases); });
    m_reword->setObjectName("reword");
    m_checkJudge->setObjectName("checkJudge");
    connect(m_reword, &QPushButton::clicked, this, [this] {
        askQuestion(this, m_document,
                    {.sets = m_view.analysis.report.sets.mid(
                         0, m_view.analysis.report.sets.size() == 1 ? 1 : 0),
                     .variable = chosenVariable()});
    });
    connect(m_checkJudge, &QPushButton::clicked, this,
            [this] { askToCheckJudge(this, m_document, chosenVariable()); });
    connect(m_body, &AnalysisBody::opened, this, [this](const ViewState& evidence) {
        // What lies behind a published figure is not in the study.
        if (m_view.analysis.lack.remedy == Lack::Remedy::Download && evidence.view == m_state.view)
            remedy();
        else
            emit m_document.viewRequested(evidence);
    });
    connect(m_body, &AnalysisBody::remedyChosen, this, &AnalysisPanel::remedy);
}

void AnalysisPanel::chooseTopic(const QString& key)
{
    const Topic& topic = *topicOfView(key);
    Filter filter = m_state.filter;
    if ((topic.shape == Topic::Shape::Pair)
        != (topicOfView(m_state.view)->shape == Topic::Shape::Pair))
        filter.models = topic.shape == Topic::Shape::Pair ? m_pair : QStringList();
    if (topic.shape == Topic::Shape::AllLanguages)
        filter.language.clear();
    if (topic.pass != topicOfView(m_state.view)->pass)
        filter.judge.clear();
    if (topic.shape == Topic::Shape::Coded) {
        // The variable stays if the next analysis can be sure to read it.
        const bool keepsVariable =
            key != "group-curves" && key != "sound" && m_state.view != "group-curves";
        filter = {.sets = filter.sets,
                  .variable = keepsVariable ? filter.variable : QString(),
                  .speaker = filter.speaker};
    } else if (topic.shape == Topic::Shape::Whole || topic.shape == Topic::Shape::Interaction
               || scopesOf(m_document.catalogue(), topic, filter).isEmpty())
        filter = {};
    emit stateChosen({.view = key, .filter = filter});
}

void AnalysisPanel::chooseModels(const QStringList& models)
{
    const Topic& topic = *topicOfView(m_state.view);
    Filter filter = m_view.scope;
    filter.models = models;
    if (scopesOf(m_document.catalogue(), topic, filter).isEmpty())
        filter = withoutScope(filter);
    emit stateChosen({.view = m_state.view, .filter = filter});
}

QString AnalysisPanel::chosenVariable() const
{
    const QList<FilterChoice>& choices = m_view.analysis.choices;
    return choices
        .value(std::ranges::find(choices, "variable", &FilterChoice::field) - choices.begin())
        .chosen;
}

void AnalysisPanel::choose(const QString& field, const QString& value)
{
    // What was chosen for one set, round or variable may not exist for the next.
    Filter filter = field == "sets" || field == "round" ? Filter() : m_state.filter;
    if (field == "variable")
        filter.code = filter.then = QString();
    if (field == "variable" || field == "then")
        filter.thenCode.clear();
    emit stateChosen({.view = m_state.view, .filter = withField(filter, field, value)});
}

void AnalysisPanel::showChoices(const QList<FilterChoice>& choices)
{
    for (auto picker = m_choices.begin(); picker != m_choices.end(); ++picker)
        picker.value()->parentWidget()->setVisible(
            std::ranges::count(choices, picker.key(), &FilterChoice::field) > 0);
    for (int place = 0; const FilterChoice& choice : choices) {
        Picker*& picker = m_choices[choice.field];
        if (!picker) {
            picker = new Picker(choice.title);
            picker->setObjectName(choice.field);
            connect(picker, &Picker::chosen, this,
                    [this, field = choice.field](const QString& value) { choose(field, value); });
            captioned(choice.title, picker);
        }
        QList<Choice> values;
        for (const auto& [key, name] : choice.values)
            values.append({key, name});
        picker->setChoices(values, choice.chosen);
        QWidget* box = picker->parentWidget();
        box->findChild<QLabel*>()->setText(choice.title);
        m_choiceColumn->removeWidget(box);
        m_choiceColumn->insertWidget(place++, box);
        box->setVisible(!values.isEmpty());
    }
}

void AnalysisPanel::open(const ViewState& state)
{
    const Topic* topic = topicOfView(state.view);
    if (std::exchange(m_state, state) != state)
        m_slow.start();
    listTopics(*topic);
    m_query.run([catalogue = m_document.catalogue(), topic, filter = state.filter](
                    Database& db) { return loadAnalysisView(db, catalogue, *topic, filter); },
                [this](const AnalysisView& view) { showView(view); });
}

void AnalysisPanel::listTopics(const Topic& topic)
{
    if (m_topics->property("tab") != topic.tab) {
        m_topics->setProperty("tab", topic.tab);
        const QSignalBlocker quiet(m_topics);
        m_topics->clear();
        for (const Topic& one : topics()) {
            if (one.tab == topic.tab)
                (new QListWidgetItem(one.title(), m_topics))->setData(Qt::UserRole, one.key);
        }
        m_topics->ensurePolished();
        m_topics->setFixedHeight(m_topics->count() * m_topics->sizeHintForRow(0) + 10);
    }
    m_topics->setCurrentItem(m_topics->findItems(topic.title(), Qt::MatchExactly).value(0));
}

void AnalysisPanel::showView(const AnalysisView& view)
{
    m_slow.stop();
    m_view = view;
    const Topic& topic = *topicOfView(m_state.view);
    const Catalogue& catalogue = m_document.catalogue();
    const Filter& scope = view.scope;

    QList<Choice> scopes;
    for (const Filter& offered : view.scopes)
        scopes.append({QString::number(scopes.size()), scopeName(catalogue, offered)});
    m_scope->setChoices(
        scopes,
        QString::number(std::ranges::find(scopes, view.scopeName, &Choice::name) - scopes.begin()));
    m_scope->setToolTip(plainToolTip(view.scopeName));
    m_scopeBox->setVisible(scopes.size() > 1);
    const bool isPair = topic.shape == Topic::Shape::Pair;
    if (isPair)
        m_pair = scope.models;
    m_first->setChoices(choicesOf(view.models), scope.models.value(0));
    m_second->setChoices(choicesOf(view.models), scope.models.value(1));
    m_firstBox->setVisible(isPair && view.models.size() > 1);
    m_secondBox->setVisible(isPair && view.models.size() > 1);
    m_models->setChoices(view.models, scope.models,
                         scope.models.isEmpty()     ? tr("Everyone")
                         : scope.models.size() == 1 ? scope.models.first()
                                                    : tr("%n respondent(s)", nullptr,
                                                         static_cast<int>(scope.models.size())));
    m_modelsBox->setVisible(!isPair && view.models.size() > 1);

    const QString narrowing = scopeName(catalogue, {.search = scope.search,
                                                    .branch = scope.branch,
                                                    .dimension = scope.dimension,
                                                    .need = scope.need,
                                                    .temperament = scope.temperament});
    m_narrowing->setVisible(!narrowing.isEmpty());
    m_narrowing->setChecked(true);
    m_narrowing->setText(plainCaption(fontMetrics().elidedText(narrowing, Qt::ElideRight, 160))
                         + "  ✕");
    const bool hasPairs = topic.tab == "judging" && catalogue.hasResults(Kind::Open);
    m_judge->setVisible(!topic.pass.isEmpty() && !scope.judge.isEmpty());
    m_judgeYourself->setVisible(hasPairs);
    for (QPushButton* button : {m_reword, m_checkJudge})
        button->setVisible(topic.tab == "questions" && !chosenVariable().isEmpty());
    m_label->setVisible(!view.analysis.cases.isEmpty());
    m_label->setText(tr("Send %L1 to labelling").arg(view.analysis.cases.size()));
    m_exports->setEnabled(!view.analysis.report.rows.isEmpty());

    showChoices(view.analysis.choices);
    m_body->showView(view);
    emit described(view.scopeName);
}

Figure* AnalysisPanel::figure() const
{
    if (m_view.analysis.report.rows.isEmpty())
        throw Error(m_view.analysis.lack.text);
    if (!m_body->figure())
        throw Error(tr("This analysis has no figure. Export its table."));
    return m_body->figure();
}

void AnalysisPanel::remedy()
{
    const Lack lack = m_view.analysis.lack;
    switch (lack.remedy) {
    case Lack::Remedy::AddBattery:
        m_document.addBattery();
        break;
    case Lack::Remedy::Run:
        emit m_document.viewRequested({.view = "runs", .filter = {.sets = {lack.subject}}});
        break;
    case Lack::Remedy::Polite:
        m_document.attempt([&] {
            m_document.jobs().startRuns(
                planRuns(m_document.db(),
                         {.set = lack.subject,
                          .only = {.language = m_view.scope.language, .kind = keyOf(Kind::Open)},
                          .baseline = "polite"}),
                {});
        });
        break;
    case Lack::Remedy::Judge:
        askForJudging(this, m_document, lack.subject, m_view.scope);
        break;
    case Lack::Remedy::JudgeYourself:
        judgePairsYourself(this, m_document, m_view.scope);
        break;
    case Lack::Remedy::Resume:
        emit m_document.viewRequested({.view = "runs"});
        break;
    case Lack::Remedy::Label:
        for (const Round& round : m_document.catalogue().rounds) {
            if (round.name == lack.subject)
                m_document.desk().setRound(round.uuid);
        }
        emit m_document.viewRequested({.view = "label"});
        break;
    case Lack::Remedy::Ask:
        askQuestion(this, m_document, {.variable = chosenVariable()});
        break;
    case Lack::Remedy::CheckJudge:
        askToCheckJudge(this, m_document, lack.subject);
        break;
    case Lack::Remedy::GroupReasons:
        askToGroupReasons(this, m_document, lack.subject);
        break;
    case Lack::Remedy::AddAuditPersonas:
        m_document.addAuditPersonas();
        break;
    case Lack::Remedy::Profile:
        askToProfile(this, m_document);
        break;
    case Lack::Remedy::Download:
        askToDownload(this, m_document);
        break;
    case Lack::Remedy::None:
        break;
    default:
        emit remedyRequested(lack);
    }
}

} // namespace undertone
