#pragma once

#include <QJsonObject>
#include <QUrl>

namespace undertone {

/// Where a model is served, and how to talk to it. It holds no key, so a study may record it.
struct Endpoint
{
    QString protocol = "openai";
    QString url{};
    QString capField = "max_tokens"; ///< What the OpenAI protocol's limit on tokens is called here.
    QJsonObject extra{};             ///< Further fields for each request.

    bool operator==(const Endpoint&) const = default;
};

/// A model at an endpoint, with the settings that the user gave and no others.
struct Llm
{
    Endpoint endpoint{};
    QString model{};
    QJsonObject sampling{}; ///< temperature, top_p, seed, max_tokens
};

/// API keys by their endpoints' addresses. They are held in memory alone.
using Keys = QMap<QString, QString>;

/// With its address in one spelling. Throws unless that is http or https, and unless it and the
/// extra fields are free of anything that could be a secret.
Endpoint checked(Endpoint endpoint);

/// Throws, saying where, unless the text is empty or a JSON object.
QJsonObject extraFieldsFrom(const QString& text);

QJsonObject toJson(const Llm& llm);
Llm llmFromJson(const QJsonObject& object);

struct Preset
{
    QString name{};
    Endpoint endpoint{};
    QString keyVariable{};
};

QList<Preset> presets();

} // namespace undertone
