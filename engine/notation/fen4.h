// The position notation of four-player chess:
// TURN-DEAD-SHORT-LONG-POINTS-QUIET-[{'resigned':(…),'enPassant':(…)}-]BOARD.
#pragma once

#include <string>
#include <string_view>

#include "absl/status/statusor.h"
#include "engine/diagram.h"

namespace quatro {

// How many squares the rook stands from the king, for a SHORT right and for a LONG one.
inline constexpr int kShortCastling = 3;
inline constexpr int kLongCastling = 4;

absl::StatusOr<Diagram> ReadFen4(Variant variant, std::string_view text);
std::string WriteFen4(const Diagram& diagram);

}  // namespace quatro
