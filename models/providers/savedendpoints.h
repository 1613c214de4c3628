#pragma once

#include "providers/endpoint.h"

namespace undertone {

/// An endpoint that this user has accepted. These live in the user's settings and never in a study,
/// so a study from someone else cannot choose where a key goes, or which.
struct SavedEndpoint
{
    QString name{};
    Endpoint endpoint{};
    QString keyVariable{}; ///< The environment variable that holds its key.
    bool inKeychain = false;
};

QList<SavedEndpoint> savedEndpoints();
std::optional<SavedEndpoint> savedEndpointAt(const QString& url);

/// In place of the one of the same name.
void saveEndpoint(const SavedEndpoint& saved);
void forgetEndpoint(const QString& name);

} // namespace undertone
