#include "providers/savedendpoints.h"

#include "domain/text.h"

#include <QJsonArray>
#include <QSettings>

namespace undertone {

namespace {

void storeEndpoints(const QList<SavedEndpoint>& endpoints)
{
    QJsonArray array;
    for (const SavedEndpoint& saved : endpoints)
        array.append(QJsonObject{{"name", saved.name},
                                 {"endpoint", toJson(Llm{.endpoint = saved.endpoint})},
                                 {"key_variable", saved.keyVariable},
                                 {"in_keychain", saved.inKeychain}});
    QSettings().setValue("endpoints", jsonText(array));
}

} // namespace

QList<SavedEndpoint> savedEndpoints()
{
    QList<SavedEndpoint> endpoints;
    for (const QJsonValue saved : jsonValue(QSettings().value("endpoints").toString()).toArray())
        endpoints.append({.name = saved["name"].toString(),
                          .endpoint = llmFromJson(saved["endpoint"].toObject()).endpoint,
                          .keyVariable = saved["key_variable"].toString(),
                          .inKeychain = saved["in_keychain"].toBool()});
    return endpoints;
}

std::optional<SavedEndpoint> savedEndpointAt(const QString& url)
{
    for (const SavedEndpoint& saved : savedEndpoints()) {
        if (saved.endpoint.url == url)
            return saved;
    }
    return std::nullopt;
}

void saveEndpoint(const SavedEndpoint& saved)
{
    QList<SavedEndpoint> endpoints = savedEndpoints();
    endpoints.removeIf([&](const SavedEndpoint& other) { return other.name == saved.name; });
    endpoints.prepend(saved);
    storeEndpoints(endpoints);
}

void forgetEndpoint(const QString& name)
{
    QList<SavedEndpoint> endpoints = savedEndpoints();
    endpoints.removeIf([&](const SavedEndpoint& other) { return other.name == name; });
    storeEndpoints(endpoints);
}

} // namespace undertone
