#pragma once

#include "providers/chat.h"

#include <QNetworkRequest>

namespace undertone {

/// The Chat Completions protocol, which most services and local servers speak.
QNetworkRequest openAiRequest(const Endpoint& endpoint);
QByteArray openAiBody(const ChatRequest& request);
ChatReply readOpenAiReply(int status, const QByteArray& body);

} // namespace undertone
