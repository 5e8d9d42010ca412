#pragma once

#include <atomic>
#include <cstdint>
#include <optional>

namespace quatro {

class Position;

// Deeper than any count could finish, and shallow enough for the stack.
inline constexpr int kMaxPerftDepth = 64;

// Counts the move sequences of `depth` plies, with the generator that the search uses. The last
// ply's moves are listed but not played. Returns nothing if `stop` was set on the way.
std::optional<uint64_t> Perft(const Position& position, int depth, const std::atomic<bool>& stop);

}  // namespace quatro
