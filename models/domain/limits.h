#pragma once

#include <QtGlobal>

/// Input past these is refused by name. docs/formats.md states them for users.
namespace undertone::limits {

inline constexpr qint64 mebibyte = 1024LL * 1024;
inline constexpr qint64 fileBytes = 1024 * mebibyte;
inline constexpr qint64 unpackedBytes = 2048 * mebibyte;
inline constexpr qint64 recordBytes = 16 * mebibyte;
inline constexpr qint64 replyBytes = 4 * mebibyte;
inline constexpr int jsonDepth = 128;
inline constexpr int options = 26; // One letter each.

} // namespace undertone::limits
