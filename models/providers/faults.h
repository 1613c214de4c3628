#pragma once

#include "providers/protocol.h"

namespace undertone {

struct HttpReply
{
    int status = 0;
    QByteArray body{};
    QString host{};
    QByteArray retryAfter{};
    QByteArray retryAfterMs{};
    QByteArray shouldRetry{};
};

/// What a reply that is not a completed chat means, in any protocol: a filter's block, a fault of
/// this request, or one that is worth retrying or stopping for.
ChatReply readFault(const HttpReply& reply);

/// HTTP 200 is not success until the body has no error and has the protocol's shape.
ChatReply readChatReply(const Protocol& protocol, const HttpReply& reply);

} // namespace undertone
