#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "engine/movegen.h"
#include "search/ordering/checks.h"
#include "search/ordering/history.h"
#include "search/ordering/ranked_move.h"
#include "search/tunables.h"

namespace quatro {

// A capture, or a promotion to a queen.
inline bool IsNoisy(const Position& position, Move move) {
  return move.is_promotion() ? move.promotion() == kQueen
                             : static_cast<bool>(position.at(move.to()));
}

// Hands out a node's legal moves, the likeliest first. Each stage is ranked only when it is
// reached, since most nodes are cut off before the quiet moves.
class MovePicker {
 public:
  enum Stage : uint8_t { kTableMove, kGoodNoisy, kKiller, kQuiet, kBadNoisy, kDone };

  MovePicker(const Path& path, History& history, const Tunables& tunables, Move table_move);

  bool has_legal_move() const { return !moves_.empty(); }

  // Move::None() after the last.
  Move Next();
  // The stage of the move that Next() has just given.
  Stage stage() const { return stage_; }

  // From now on, no quiet move but a check.
  void SkipCalmMoves();
  // From now on, only captures and promotions that lose nothing.
  void KeepToGoodNoisy() { good_noisy_only_ = true; }

  bool IsCheck(Move move) { return check_squares().IsCheck(move); }

 private:
  const CheckSquares& check_squares();
  bool IsWorthTaking(Move move) const;
  void Advance();
  void RankNoisy();
  void RankQuiet();
  Move NextInStage();
  Move TakeBest();

  const Path& path_;
  History& history_;
  const Tunables& tunables_;
  const MoveList moves_;
  Move table_move_;
  Move killer_ = Move::None();
  Move single_;  // The move of a stage that has only one, until it is given.
  Stage stage_ = kTableMove;
  bool skip_calm_ = false;
  bool good_noisy_only_ = false;
  std::optional<CheckSquares> check_squares_;

  // The bad noisy moves collect at the front. The current stage lies between `first_` and `last_`.
  std::array<RankedMove, kMaxMoves> ranked_;
  int bad_count_ = 0;
  int first_ = 0;
  int last_ = 0;
};

}  // namespace quatro
