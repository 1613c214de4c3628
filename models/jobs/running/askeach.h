#pragma once

#include "jobs/progress.h"
#include "providers/client.h"

namespace undertone {

/// For single questions that are about no item, and so are no run's. Passes each reply on as it
/// arrives, failed ones too. Cancelling waits for those in flight. Blocks, and throws if the server
/// cannot be reached or refuses the key.
void askEach(const Llm& llm, const QString& apiKey, const ClientSettings& settings,
             const QList<Chat>& chats,
             const std::function<void(qsizetype index, const Step& reply)>& take,
             const Progress& progress);

} // namespace undertone
