#include "search/ordering/move_picker.h"

#include <algorithm>
#include <utility>

#include "engine/movegen.h"
#include "eval/worth.h"
#include "search/ordering/policy.h"
#include "search/ordering/see.h"
#include "search/ordering/threats.h"

namespace quatro {

[[gnu::noinline]] MovePicker::MovePicker(ThreadState& thread, OrderingTables& tables,
                                         const Tunables& tunables, Move table_move)
    : thread_(thread), tables_(tables), position_(thread.path.position()), tunables_(tunables) {
  const MoveList moves(position_);
  single_ = table_move_ = table_move && moves.contains(table_move) ? table_move : Move::None();
  RankedMove* noisy = bad_end_ = begin_ = tables.move_stack.Reserve(moves.size());
  RankedMove* quiet = end_ = begin_ + moves.size();
  // Without a branch: each move is written at both ends, and stays at one.
  const auto sort_out = [&](auto is_noisy) {
    for (const Move move : moves) {
      *noisy = quiet[-1] = move.bits();
      const int step = is_noisy(move) ? 1 : 0;
      noisy += step;
      quiet += step - 1;
    }
  };
  if (MayPromote(position_)) [[unlikely]] {
    sort_out([&](Move move) { return IsNoisy(position_, move); });
  } else {
    sort_out([&](Move move) { return static_cast<bool>(position_.at(move.to())); });
  }
  quiet_ = quiet;
}

Move MovePicker::Next() {
  while (stage_ != kDone) {
    if (const Move move = NextInStage()) return move;
    Advance();
  }
  return Move::None();
}

Move MovePicker::NextInStage() {
  if (good_noisy_only_ && stage_ > kGoodNoisy) return Move::None();
  if (stage_ == kTableMove || stage_ == kKiller) return std::exchange(single_, Move::None());
  while (first_ < last_) {
    const Move move = TakeBest();
    if (move == table_move_ || move == killer_) continue;
    if (stage_ != kGoodNoisy || IsWorthTaking(move)) return move;
    std::swap(*bad_end_++, first_[-1]);
  }
  return Move::None();
}

// Among rivals an even trade costs both traders, so neither is expected to begin one.
bool MovePicker::IsWorthTaking(Move move) const {
  const int least = position_.side_count() > 2 ? tunables_.trade_margin_among_rivals : 0;
  return SeeAtLeast(position_, move, least);
}

void MovePicker::Advance() {
  stage_ = good_noisy_only_ && stage_ >= kGoodNoisy ? kDone : static_cast<Stage>(stage_ + 1);
  if (stage_ == kGoodNoisy) {
    RankNoisy();
  } else if (stage_ == kKiller) {
    const Move killer = tables_.history.killer(thread_.path.ply());
    if (killer && killer != table_move_ && std::count(quiet_, end_, killer.bits()) > 0) {
      single_ = killer_ = killer;
    }
  } else if (stage_ == kQuiet && uses_policy_ && !skip_quiets_) {
    RankQuietByPolicy();
  } else if (stage_ == kQuiet) {
    RankQuiet();
  } else if (stage_ == kBadNoisy) {
    first_ = begin_;
    last_ = bad_end_;
  }
}

void MovePicker::RankNoisy() {
  first_ = begin_;
  last_ = quiet_;
  for (RankedMove& ranked : std::span(first_, last_)) {
    const Move move = MoveOf(ranked);
    const int stake = RoughWorth(position_.at(move.from()));
    ranked = Ranked(move, 4 * ImmediateGain(position_, move) - stake / 8 +
                              tables_.history.CaptureHistory(position_, move) / 8);
  }
}

void MovePicker::RankQuiet() {
  const History::View quiet_history(tables_.history, thread_.path);
  const CheckSquares& checks = check_squares();
  const Threats threats(thread_.evaluator.Map(position_), position_.turn());
  first_ = last_ = quiet_;
  for (const RankedMove unranked : std::span(quiet_, end_)) {
    const Move move = MoveOf(unranked);
    const bool is_check = checks.IsCheck(move);
    if (skip_quiets_ && !is_check) continue;
    int rank = quiet_history.Of(move) + quiet_history.Gain(move) * tunables_.gain_order_weight;
    if (is_check) {
      rank += tunables_.check_order_bonus;
    } else {
      rank += threats.Relief(position_, move) * tunables_.threat_order_weight;
    }
    *last_++ = Ranked(move, rank);
  }
}

void MovePicker::RankQuietByPolicy() {
  const History::View quiet_history(tables_.history, thread_.path);
  const Policy policy(thread_, position_);
  first_ = quiet_;
  last_ = end_;
  for (RankedMove& ranked : std::span(first_, last_)) {
    const Move move = MoveOf(ranked);
    const int rank = quiet_history.Of(move) + policy.Odds(move) * tunables_.policy_order_weight;
    ranked = Ranked(move, rank / kRankUnit);
    best_rank_ = std::max(best_rank_, RankOf(ranked));
  }
}

void MovePicker::SkipQuietMoves() {
  if (std::exchange(skip_quiets_, true) || stage_ != kQuiet) return;
  last_ =
      std::remove_if(first_, last_, [&](RankedMove ranked) { return !IsCheck(MoveOf(ranked)); });
}

Move MovePicker::TakeBest() {
  // Two plain loops, which the compiler vectorises, beat one that tracks the index.
  const std::span<RankedMove> left(first_, last_);
  RankedMove best = INT32_MIN;
  for (const RankedMove ranked : left) best = std::max(best, ranked);
  const RankedMove front = left.front();
  for (RankedMove& ranked : left) ranked = ranked == best ? front : ranked;
  *first_++ = best;
  return MoveOf(best);
}

const CheckSquares& MovePicker::check_squares() {
  if (!check_squares_) check_squares_.emplace(position_);
  return *check_squares_;
}

}  // namespace quatro
