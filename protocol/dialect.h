// The text that differs between UCI and the other `4pc-teams` programs, for both ends of a pipe.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

#include "engine/move.h"

namespace quatro {

enum class Dialect : uint8_t { kUci, kTitan };

// The values of the `Dialect` option, in the enum's order.
inline constexpr std::array<std::string_view, 2> kDialectNames = {"uci", "titan"};

// "h2h3" and "k10k11q", or "h2-h3" and "k10-k11=Q". Game::ParseMove() reads both.
std::string MoveText(Move move, Dialect dialect);

// What an engine of the titan dialect answers to `go` when there is no legal move, up to the
// outcome: "RY won.", "BG won." or "Stalemate.".
inline constexpr std::string_view kGameCompleted = "info string Game completed. ";

}  // namespace quatro
