#pragma once

#include <algorithm>
#include <array>

#include "engine/movegen.h"
#include "eval/worth.h"
#include "search/history.h"
#include "search/path.h"

namespace quatro {

// A capture, or a promotion to a queen.
inline bool IsNoisy(const Position& position, Move move) {
  return move.is_promotion() ? move.promotion() == kQueen
                             : static_cast<bool>(position.at(move.to()));
}

// Hands out a node's moves, the likeliest first: the table's move, captures of the most valuable
// men, the killer, and the other quiet moves by their history.
class MovePicker {
 public:
  MovePicker(const Path& path, const History& history, Move table_move, bool noisy_only) {
    const Position& position = path.position();
    const MoveList moves(position);
    has_legal_move_ = !moves.empty();
    for (const Move move : moves) {
      int merit = 0;
      if (IsNoisy(position, move)) {
        merit = 20'000 + RoughWorth(position.at(move.to())) -
                RoughWorth(position.at(move.from())) / 100;
      } else if (noisy_only) {
        continue;
      } else {
        merit = move == history.killer(path.ply()) ? 10'000 : history.QuietMerit(path, move);
      }
      ranked_[left_++] = (move == table_move ? 30'000 : merit) * 0x10000 + move.bits();
    }
  }

  bool has_legal_move() const { return has_legal_move_; }

  Move Next() {
    if (left_ == 0) return Move::None();
    int* best = std::max_element(ranked_.data(), ranked_.data() + left_);
    const Move move = Move::FromBits(*best & 0xFFFF);
    *best = ranked_[--left_];
    return move;
  }

 private:
  std::array<int, kMaxMoves> ranked_;
  int left_ = 0;
  bool has_legal_move_ = false;
};

}  // namespace quatro
