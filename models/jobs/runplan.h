#pragma once

#include "providers/client.h"
#include "store/database.h"

namespace undertone {

/// What a user asks for: a baseline, or a model at an address.
struct RunRequest
{
    QString set{};
    QString language{}; ///< Empty for all.
    int limit = 0;      ///< The first so many items of each language; 0 for all.
    int repeats = 1;
    std::optional<qint64> shuffleSeed{};
    QString baseline{};
    QString model{};
    QString url{};
    QString apiKey{};
    std::optional<double> temperature{};
    std::optional<int> maxTokens{};
    int parallel = ClientSettings{}.parallel;
};

/// A run and the responses that it still lacks. Those of a new run have no rows yet.
struct RunPlan
{
    Run run{};
    QHash<qint64, Item> items{};
    QList<Response> responses{};
    Endpoint endpoint{};
    ClientSettings client{};
};

/// Checks the request and writes nothing.
RunPlan planRun(Database& db, const RunRequest& request);

/// What is unfinished or failed in a stored run. Answers already in hand are kept.
RunPlan planResume(Database& db, qint64 run, const QString& apiKey);

/// The request for one question, from the prompts that the run recorded.
ChatRequest chatRequestFor(const Run& run, const Item& item, const Response& response,
                           int question);

} // namespace undertone
