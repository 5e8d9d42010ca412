// The most that a file of games or positions may hold. docs/limits.md has every limit.
#pragma once

#include <cstddef>

namespace quatro {

inline constexpr size_t kMaxRecordFileMiB = 1024;
inline constexpr int kMaxRecordsInFile = 2'000'000;

// The text of one game, or of one line between games.
inline constexpr size_t kMaxRecordMiB = 16;
// With those of its variations. The rule of no progress ends any real game sooner.
inline constexpr int kMaxMovesInRecord = 100'000;
// Moves, comments, glyphs and brackets together.
inline constexpr size_t kMaxTokensInRecord = 1'000'000;
inline constexpr int kMaxVariationDepth = 64;

// Beside those that every record is written with. Tags are looked up one by one.
inline constexpr int kMaxTags = 256;
inline constexpr size_t kMaxTagKiB = 64;

}  // namespace quatro
