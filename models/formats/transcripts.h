#pragma once

#include "formats/format.h"

namespace undertone {

/// In the metadata of the item that an imported chat hangs from. Nobody can be simulated from it.
inline const QString transcriptField = QStringLiteral("transcript");

/// JSON Lines of chats, each a list of "messages" with "role" and "content".
bool isTranscripts(const QString& head);
Imported readTranscripts(const Source& source);

/// A message's content, which may be a string or a list of parts, of which only text is kept.
QString textOfContent(const QJsonValue& content);

} // namespace undertone
