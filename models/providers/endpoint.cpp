#include "providers/endpoint.h"

#include "domain/error.h"
#include "providers/protocol.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>
#include <QUrlQuery>

namespace undertone {

namespace {

/// At any depth, since some gateways take headers in the body.
void refuseSecrets(const QJsonObject& extra)
{
    static const QRegularExpression secret(
        "api.?key|authorization|secret|password|^(access_)?token$",
        QRegularExpression::CaseInsensitiveOption);
    for (QJsonArray values{extra}; !values.isEmpty();) {
        const QJsonValue value = values.takeAt(values.size() - 1);
        for (const QJsonValue member : value.toArray())
            values << member;
        for (const QString& field : value.toObject().keys()) {
            if (field.contains(secret))
                throw Error(
                    Tr::tr("The study records the extra fields, so “%1” cannot be one. Give "
                           "the API key separately.")
                        .arg(field));
            values << value[field];
        }
    }
}

} // namespace

Endpoint checked(Endpoint endpoint)
{
    static const QRegularExpression route("(/chat/completions|/messages|/api/chat)?/*$");

    protocolNamed(endpoint.protocol);
    QUrl url(endpoint.url.trimmed(), QUrl::StrictMode);
    QUrlQuery query(url);
    query.removeAllQueryItems("api-version");
    if (!url.isValid() || url.host().isEmpty()
        || (url.scheme() != "http" && url.scheme() != "https"))
        throw Error(Tr::tr("The server’s address should look like http://localhost:8080/v1."));
    if (!url.userInfo().isEmpty() || !query.isEmpty() || url.hasFragment())
        throw Error(Tr::tr("The study records the server’s address, so it cannot hold a password "
                           "or a query. Give the API key separately."));
    url.setPath(url.path().remove(route));
    endpoint.url = url.toString();
    refuseSecrets(endpoint.extra);
    for (const QString& field : endpoint.extra.keys()) {
        if (field == "model" || field == "messages" || field == "stream")
            throw Error(
                Tr::tr("“%1” cannot be an extra field, since Undertone sets it.").arg(field));
    }
    return endpoint;
}

QJsonObject extraFieldsFrom(const QString& text)
{
    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(text.toUtf8(), &error);
    if (!document.isObject() && !text.trimmed().isEmpty())
        throw Error(Tr::tr("The extra fields should be a JSON object, such as {\"top_k\": 20}. It "
                           "goes wrong at character %1.")
                        .arg(std::max(error.offset, 1)));
    return document.object();
}

QJsonObject toJson(const Llm& llm)
{
    return {{"protocol", llm.endpoint.protocol},
            {"url", llm.endpoint.url},
            {"cap_field", llm.endpoint.capField},
            {"extra", llm.endpoint.extra},
            {"model", llm.model},
            {"sampling", llm.sampling}};
}

Llm llmFromJson(const QJsonObject& object)
{
    return {.endpoint = {.protocol = object["protocol"].toString(),
                         .url = object["url"].toString(),
                         .capField = object["cap_field"].toString(),
                         .extra = object["extra"].toObject()},
            .model = object["model"].toString(),
            .sampling = object["sampling"].toObject()};
}

QList<Preset> presets()
{
    // OpenRouter would otherwise cut the middle out of a long conversation on small models.
    const QJsonObject uncut{{"plugins", QJsonArray() << QJsonObject{{"id", "context-compression"},
                                                                    {"enabled", false}}}};
    return {{"llama-server", {.url = "http://127.0.0.1:8080/v1"}},
            {"Ollama", {.protocol = "ollama", .url = "http://localhost:11434"}},
            {"vLLM", {.url = "http://localhost:8000/v1"}},
            {"LM Studio", {.url = "http://localhost:1234/v1"}},
            {"OpenAI",
             {.url = "https://api.openai.com/v1", .capField = "max_completion_tokens"},
             "OPENAI_API_KEY"},
            {"Azure OpenAI",
             {.url = "https://RESOURCE.openai.azure.com/openai/v1",
              .capField = "max_completion_tokens"},
             "AZURE_OPENAI_API_KEY"},
            {"Anthropic",
             {.protocol = "anthropic", .url = "https://api.anthropic.com"},
             "ANTHROPIC_API_KEY"},
            {"Gemini",
             {.url = "https://generativelanguage.googleapis.com/v1beta/openai"},
             "GEMINI_API_KEY"},
            {"OpenRouter",
             {.url = "https://openrouter.ai/api/v1", .extra = uncut},
             "OPENROUTER_API_KEY"},
            {"DeepSeek", {.url = "https://api.deepseek.com"}, "DEEPSEEK_API_KEY"},
            {"Qwen (Singapore)",
             {.url = "https://dashscope-intl.aliyuncs.com/compatible-mode/v1"},
             "DASHSCOPE_API_KEY"},
            {"Qwen (Beijing)",
             {.url = "https://dashscope.aliyuncs.com/compatible-mode/v1"},
             "DASHSCOPE_API_KEY"}};
}

} // namespace undertone
