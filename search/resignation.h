// Where places go by points, resigning can pay: the last live seat gets a king's points for it, and
// the game is over.
#pragma once

#include <optional>

#include "engine/points.h"
#include "eval/shares.h"

namespace quatro {

// The result if the mover resigns, where that ends the game without its falling behind the other.
inline std::optional<Shares> SharesByResigning(const Position& position) {
  if (!position.rules().scores_points) [[likely]] {
    return std::nullopt;
  }
  const Seat mover = position.turn();
  const SeatSet live = position.live();
  if (live.size() != 2 || !live.contains(mover) ||
      position.points(mover) < position.points(live.After(mover)) + kKingPoints) {
    return std::nullopt;
  }
  Position resigned = position;
  resigned.Resign();
  return resigned.Result().Split(kShareTotal);
}

}  // namespace quatro
