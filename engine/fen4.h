// The position notation of `4pc-teams`:
// TURN-DEAD-SHORT-LONG-POINTS-QUIET-[{'enPassant':(…)}-]BOARD.
#pragma once

#include <string>
#include <string_view>

#include "absl/status/statusor.h"
#include "engine/diagram.h"
#include "engine/position.h"

namespace quatro {

absl::StatusOr<Diagram> ReadFen4(std::string_view text);
std::string WriteFen4(const Position& position);

}  // namespace quatro
