#pragma once

#include <string_view>

#include "absl/status/statusor.h"
#include "engine/move.h"
#include "engine/position.h"

namespace quatro {

// Reads a legal move, in any of the forms that Game::ParseMove() lists, but not `resign`.
absl::StatusOr<Move> ReadMove(const Position& position, std::string_view text);

}  // namespace quatro
