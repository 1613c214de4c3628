#include "pages/runs/runform.h"

#include "domain/baselines.h"
#include "domain/error.h"

#include <QPushButton>
#include <QScrollArea>
#include <QSettings>

namespace undertone {

RunForm::RunForm()
{
    m_respondent->setObjectName("respondent");
    m_set->setObjectName("set");
    m_start->setObjectName("start");
    m_respondent->setChoices(
        choicesOf(baselineKeys(), tr("A model on a server"),
                  [](const QString& key) { return tr("Baseline: %1").arg(key); }),
        {});
    m_limit->setToolTip(tr("The first so many items of each language"));

    QVBoxLayout* fields =
        makeColumn({captioned(tr("Who answers"), m_respondent), m_about, m_server}, 10);
    fields->addLayout(
        makeRow({captioned(tr("Set"), m_set), captioned(tr("Language"), m_language)}));
    fields->addLayout(
        makeRow({captioned(tr("Items"), m_limit), captioned(tr("Repeats"), m_repeats)}));
    fields->addWidget(m_shuffle);
    fields->addStretch(1);
    column()->addWidget(makeLabel(tr("New run"), "heading"));
    column()->addWidget(makeScrollArea(fields), 1);
    column()->addLayout(makeRow({m_size, nullptr, m_start}));

    for (const Picker* picker : {m_respondent, m_set, m_language})
        connect(picker, &Picker::chosen, this, &RunForm::sync);
    for (const QSpinBox* box : {m_limit, m_repeats})
        connect(box, &QSpinBox::valueChanged, this, &RunForm::sync);
    for (const QLineEdit* field : {m_url, m_model, m_key})
        connect(field, &QLineEdit::returnPressed, m_start, &QPushButton::click);
    connect(m_start, &QPushButton::clicked, this, &RunForm::start);
}

QWidget* RunForm::makeServerFields()
{
    const QSettings settings;
    m_url->setObjectName("url");
    m_url->setPlaceholderText("http://localhost:8080/v1");
    m_url->setText(settings.value("run/url").toString());
    m_model->setObjectName("model");
    m_model->setPlaceholderText(tr("As the server knows it"));
    m_model->setText(settings.value("run/model").toString());
    m_key->setObjectName("key");
    m_key->setEchoMode(QLineEdit::Password);
    m_key->setPlaceholderText(tr("If it needs one. Never saved."));
    m_temperature->setRange(-0.1, 2);
    m_temperature->setSingleStep(0.1);
    m_temperature->setValue(m_temperature->minimum());
    m_temperature->setSpecialValueText(tr("Server’s"));

    QVBoxLayout* fields =
        makeColumn({captioned(tr("Address"), m_url), captioned(tr("Model"), m_model),
                    captioned(tr("API key"), m_key)},
                   10);
    fields->addLayout(
        makeRow({captioned(tr("Temperature"), m_temperature),
                 captioned(tr("Most tokens"), m_maxTokens), captioned(tr("At once"), m_parallel)}));
    auto* widget = new QWidget;
    widget->setLayout(fields);
    return widget;
}

void RunForm::setCatalogue(const Catalogue& catalogue, const QString& set)
{
    m_catalogue = catalogue;
    m_set->setChoices(choicesOf(catalogue.setNames(Kind::Choice)),
                      set.isEmpty() ? m_set->key() : set);
    sync();
}

void RunForm::sync()
{
    m_language->setChoices(
        choicesOf(m_catalogue.languages(m_set->key()), tr("All languages"), languageName),
        m_language->key());
    const RunRequest wanted = request();
    m_server->setVisible(wanted.baseline.isEmpty());
    m_about->setText(wanted.baseline.isEmpty()
                         ? tr("Any OpenAI-compatible server, such as llama.cpp, Ollama or vLLM.")
                         : baselineDescription(wanted.baseline));
    int items = 0;
    for (const Catalogue::Set& set : std::as_const(m_catalogue.sets)) {
        if (set.name == wanted.set && set.kind == Kind::Choice
            && (wanted.language.isEmpty() || wanted.language == set.language))
            items += wanted.limit > 0 ? std::min(wanted.limit, set.items) : set.items;
    }
    m_size->setText(tr("%Ln response(s)", nullptr, items * wanted.repeats));
}

RunRequest RunForm::request() const
{
    return {.set = m_set->key(),
            .language = m_language->key(),
            .limit = m_limit->value(),
            .repeats = m_repeats->value(),
            .shuffleSeed = m_shuffle->isChecked() ? std::optional<qint64>(1) : std::nullopt,
            .baseline = m_respondent->key(),
            .model = m_model->text(),
            .url = m_url->text(),
            .apiKey = m_key->text(),
            .temperature =
                m_temperature->value() < 0 ? std::nullopt : std::optional(m_temperature->value()),
            .maxTokens =
                m_maxTokens->value() == 0 ? std::nullopt : std::optional(m_maxTokens->value()),
            .parallel = m_parallel->value()};
}

void RunForm::start()
{
    QSettings settings;
    try {
        settings.setValue("run/url", endpointUrl(m_url->text()).toString());
        settings.setValue("run/model", m_model->text());
    } catch (const Error&) {
        // A refused address may hold a secret, so none is remembered. The run says what is wrong.
        settings.remove("run/url");
    }
    emit started();
}

} // namespace undertone
