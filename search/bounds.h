// The most that a search may be asked for, through the protocol or the library.
#pragma once

#include <cstdint>

namespace quatro {

inline constexpr int kMaxHashMiB = 1 << 16;
inline constexpr int kMaxThreads = 256;
inline constexpr int kMaxMultiPv = 256;

// Larger limits mean the same as these, with which no arithmetic overflows.
inline constexpr int64_t kMostSteps = 1'000'000;  // Of plies, rounds or moves.
inline constexpr int64_t kMostNodes = int64_t{1} << 60;
inline constexpr int64_t kMostMilliseconds = int64_t{1} << 40;

}  // namespace quatro
