#pragma once

#include <cstdint>
#include <optional>

#include "search/context.h"
#include "search/ordering/checks.h"
#include "search/ordering/history.h"
#include "search/ordering/ranked_move.h"
#include "search/ordering/see.h"

namespace quatro {

struct OrderingTables {
  History history;
  MoveStack move_stack;
};

// Staged move ordering: hands out the legal moves at the end of a thread's path, the likeliest
// first. Each stage is ranked only when it is reached, since most nodes are cut off before the
// quiet moves.
class MovePicker {
 public:
  enum Stage : uint8_t { kTableMove, kGoodNoisy, kKiller, kQuiet, kBadNoisy, kDone };

  MovePicker(ThreadState& thread, OrderingTables& tables, const Tunables& tunables,
             Move table_move);
  MovePicker(const MovePicker&) = delete;
  MovePicker& operator=(const MovePicker&) = delete;
  ~MovePicker() { tables_.move_stack.Release(begin_); }

  bool has_legal_move() const { return begin_ != end_; }

  // Move::None() after the last.
  Move Next();
  // The stage of the move that Next() has just given.
  Stage stage() const { return stage_; }

  // How far the policy and the histories rank that move below the best quiet one, in hundredths of
  // log-odds. It is 0 unless they have ranked it.
  int shortfall() const {
    if (stage_ != kQuiet || best_rank_ == kUnranked) return 0;
    return (best_rank_ - RankOf(first_[-1])) * kRankUnit / tunables_.policy_order_weight;
  }

  // From now on, no quiet move but a check.
  void SkipQuietMoves();
  // From now on, only captures and promotions that lose nothing.
  void KeepToGoodNoisy() { good_noisy_only_ = true; }

  // The policy then orders the quiet moves, in place of their known gains and threats.
  void UsePolicy() { uses_policy_ = true; }

  bool IsCheck(Move move) { return check_squares().IsCheck(move); }

 private:
  static constexpr int kRankUnit = 16;  // History points, in a rank that has the policy in it.
  static constexpr int kUnranked = INT16_MIN;

  const CheckSquares& check_squares();
  bool IsWorthTaking(Move move) const;
  void Advance();
  void RankNoisy();
  void RankQuiet();
  void RankQuietByPolicy();
  Move NextInStage();
  Move TakeBest();

  ThreadState& thread_;
  OrderingTables& tables_;
  const Position& position_;
  const Tunables& tunables_;
  Move table_move_;
  Move killer_ = Move::None();
  Move single_;  // The move of a stage that has only one, until it is given.
  Stage stage_ = kTableMove;
  bool skip_quiets_ = false;
  bool good_noisy_only_ = false;
  bool uses_policy_ = false;
  int best_rank_ = kUnranked;
  std::optional<CheckSquares> check_squares_;

  // The noisy moves, of which the bad ones collect at the front, and then the quiet ones.
  RankedMove* begin_;
  RankedMove* bad_end_;
  RankedMove* quiet_;
  RankedMove* end_;
  // What is left of the current stage.
  RankedMove* first_ = nullptr;
  RankedMove* last_ = nullptr;
};

}  // namespace quatro
