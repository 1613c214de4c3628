#pragma once

#include "domain/response.h"

#include <QUrl>

namespace undertone {

struct Endpoint
{
    QUrl base{};
    QString apiKey{}; ///< Held in memory alone.
};

struct ChatRequest
{
    QString model{};
    QString prompt{};
    QJsonObject sampling{}; ///< Only the fields that the user set.
};

struct ChatReply
{
    enum class Fault {
        None,        ///< The step is this item's result, whatever its outcome.
        Transient,   ///< Worth asking again.
        Unreachable, ///< No connection could be made.
        Fatal,       ///< Every other request would meet it too: a bad key, a wrong address.
    };

    Step step{}; ///< After a failure, detail "error" says why.
    Fault fault = Fault::None;
};

inline ChatReply failedReply(ChatReply::Fault fault, const QString& why)
{
    return {.step = {.outcome = Outcome::Failed, .detail = {{"error", why}}}, .fault = fault};
}

} // namespace undertone
