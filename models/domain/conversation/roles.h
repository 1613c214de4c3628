#pragma once

#include <QString>

#include <optional>

namespace undertone {

/// The part that a speaker plays in a conversation.
enum class SpeakerRole { Helper, Client, Other };

/// The role of a speaker who is called by one, such as "Therapist", "Client" or "Speaker 2". Such a
/// name identifies nobody. Anything else, and so any personal name, has none.
std::optional<SpeakerRole> roleNamed(const QString& speaker);

} // namespace undertone
