#include "asking/llmpicker.h"

#include "asking/endpointdialog.h"
#include "domain/tasks/baselines.h"
#include "providers/client.h"
#include "providers/savedendpoints.h"
#include "ui/document.h"
#include "ui/jobs.h"

#include <QApplication>
#include <QMenu>
#include <QPointer>
#include <QSettings>

namespace undertone {

namespace {

const QString baselinePrefix = QStringLiteral("baseline/");
const QString editKey = QStringLiteral("edit/");

} // namespace

LlmPicker::LlmPicker(Document& document, const QString& role, bool withBaselines)
    : m_document(document)
    , m_role(role)
    , m_withBaselines(withBaselines)
    , m_model(makeField(role, QSettings().value(role + "/model").toString(), tr("Model’s name")))
{
    m_endpoint->setObjectName(role + "Endpoint");
    m_endpoint->setFixedWidth(190);
    m_model->setAccessibleName(tr("Model"));
    m_list->setToolTip(tr("Ask the server which models it has"));
    m_list->menu()->setStyleSheet("QMenu { menu-scrollable: 1; }");
    setLayout(makeRow({m_endpoint, m_model, m_list}, 6));
    connect(m_endpoint, &Picker::chosen, this, [this](const QString& key) {
        listEndpoints(key == editKey ? QString() : key);
        if (key == editKey)
            editEndpoints(this, m_document, [this](const QString& name) { listEndpoints(name); });
    });
    connect(m_model, &QLineEdit::textChanged, this, &LlmPicker::changed);
    connect(m_list->menu(), &QMenu::aboutToShow, this, &LlmPicker::listModels);
    // An endpoint may be added from another picker of the same dialog.
    connect(qApp, &QApplication::focusChanged, this, [this] {
        if (m_endpoint->key().isEmpty() && !savedEndpoints().isEmpty())
            listEndpoints({});
    });
    listEndpoints(QSettings().value(role + "/endpoint").toString());
}

void LlmPicker::listEndpoints(const QString& current)
{
    QList<Choice> choices;
    for (const SavedEndpoint& saved : savedEndpoints())
        choices.append({saved.name, saved.name});
    const bool none = choices.isEmpty();
    if (none)
        choices.append({{}, tr("No endpoint yet")});
    choices.append({editKey, none ? tr("Add an endpoint…") : tr("Endpoints…")});
    for (const QString& key : m_withBaselines ? baselineKeys() : QStringList())
        choices.append({baselinePrefix + key, tr("Baseline: %1").arg(key)});
    m_endpoint->setChoices(choices, current);
    m_endpoint->setToolTip(baseline().isEmpty() ? tr("Endpoint") : baselineDescription(baseline()));
    m_model->setEnabled(baseline().isEmpty());
    m_list->setEnabled(baseline().isEmpty() && !none);
    emit changed();
}

QString LlmPicker::baseline() const
{
    return m_endpoint->key().startsWith(baselinePrefix)
               ? m_endpoint->key().mid(baselinePrefix.size())
               : QString();
}

QString LlmPicker::modelName() const
{
    return m_model->text().trimmed();
}

Llm LlmPicker::draftLlm() const
{
    const QList<SavedEndpoint> endpoints = savedEndpoints();
    const auto saved = std::ranges::find(endpoints, m_endpoint->key(), &SavedEndpoint::name);
    return {.endpoint = saved == endpoints.end() ? Endpoint{.url = "http://unused.invalid"}
                                                 : saved->endpoint,
            .model = modelName().isEmpty() ? "?" : modelName()};
}

Llm LlmPicker::llm() const
{
    const QList<SavedEndpoint> endpoints = savedEndpoints();
    // One may have been added from another picker since this one was filled.
    const auto saved = m_endpoint->key().isEmpty()
                           ? endpoints.begin()
                           : std::ranges::find(endpoints, m_endpoint->key(), &SavedEndpoint::name);
    if (saved == endpoints.end())
        throw Error(tr("Add an endpoint: the server that the model runs on."));
    if (m_endpoint->key().isEmpty())
        m_endpoint->setChoices({{saved->name, saved->name}, {editKey, tr("Endpoints…")}}, {});
    QSettings settings;
    settings.setValue(m_role + "/endpoint", saved->name);
    settings.setValue(m_role + "/model", m_model->text());
    return {.endpoint = saved->endpoint, .model = modelName()};
}

void LlmPicker::listModels()
{
    const auto show = [menu = QPointer(m_list->menu()), field = m_model](const QStringList& names,
                                                                         const QString& remark) {
        if (!menu)
            return;
        menu->clear();
        if (names.isEmpty())
            menu->addAction(plainCaption(remark.simplified().left(110)))->setEnabled(false);
        for (const QString& name : names)
            menu->addAction(plainCaption(name), field, [field, name] { field->setText(name); });
        // Showing it again fits it to the screen, and must not ask the server again.
        if (const QSignalBlocker quiet(menu); menu->isVisible())
            menu->popup(menu->pos());
    };
    show({}, tr("Asking the server…"));
    m_document.attempt([&] {
        const Endpoint endpoint = llm().endpoint;
        withKeys(this, m_document, {endpoint},
                 [&jobs = m_document.jobs(), endpoint, show](const Keys& keys) {
                     jobs.startTask(
                         [=, cancelled = jobs.closing()](Database&) {
                             return [show, names = fetchModels(endpoint, keys.value(endpoint.url),
                                                               cancelled)] {
                                 show(names, tr("The server lists no model."));
                             };
                         },
                         [show](const QString& message) { show({}, message); });
                 });
    });
}

} // namespace undertone
