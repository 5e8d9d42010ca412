#include "search/ordering/move_picker.h"

#include <algorithm>
#include <utility>

#include "eval/worth.h"
#include "search/ordering/see.h"

namespace quatro {

MovePicker::MovePicker(const Path& path, History& history, const Tunables& tunables,
                       Move table_move)
    : path_(path),
      history_(history),
      tunables_(tunables),
      moves_(path.position()),
      table_move_(table_move && moves_.contains(table_move) ? table_move : Move::None()),
      single_(table_move_) {}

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
    if (stage_ != kGoodNoisy || IsWorthTaking(move)) return move;
    std::swap(ranked_[bad_count_++], ranked_[first_ - 1]);
  }
  return Move::None();
}

// Among rivals an even trade costs both traders, so neither is expected to begin one.
bool MovePicker::IsWorthTaking(Move move) const {
  const int least = path_.position().side_count() > 2 ? tunables_.trade_margin_among_rivals : 0;
  return SeeAtLeast(path_.position(), move, least);
}

void MovePicker::Advance() {
  stage_ = good_noisy_only_ && stage_ >= kGoodNoisy ? kDone : static_cast<Stage>(stage_ + 1);
  if (stage_ == kGoodNoisy) {
    RankNoisy();
  } else if (stage_ == kKiller) {
    const Move killer = history_.killer(path_.ply());
    if (killer && killer != table_move_ && !IsNoisy(path_.position(), killer) &&
        moves_.contains(killer)) {
      single_ = killer_ = killer;
    }
  } else if (stage_ == kQuiet) {
    RankQuiet();
  } else if (stage_ == kBadNoisy) {
    first_ = 0;
    last_ = bad_count_;
  }
}

void MovePicker::RankNoisy() {
  const Position& position = path_.position();
  // Most moves are quiet, so the few others are gathered first, without a branch.
  int count = 0;
  for (const Move move : moves_) {
    ranked_[count] = move.bits();
    count += static_cast<int>(static_cast<bool>(position.at(move.to()))) |
             static_cast<int>(move.is_promotion());
  }
  for (int i = 0; i < count; ++i) {
    const Move move = MoveOf(ranked_[i]);
    if (!IsNoisy(position, move) || move == table_move_) continue;
    const int prize = RoughWorth(position.at(move.to())) + (move.is_promotion() ? 800 : 0);
    const int stake = RoughWorth(position.at(move.from()));
    ranked_[last_++] =
        Ranked(move, 4 * prize - stake / 8 + history_.CaptureHistory(position, move) / 8);
  }
}

void MovePicker::RankQuiet() {
  const Position& position = path_.position();
  const History::View quiet_history(history_, path_);
  const CheckSquares& checks = check_squares();
  first_ = last_ = bad_count_;
  for (const Move move : moves_) {
    if (IsNoisy(position, move) || move == table_move_ || move == killer_) continue;
    const bool is_check = checks.IsCheck(move);
    if (skip_calm_ && !is_check) continue;
    ranked_[last_++] =
        Ranked(move, quiet_history.Of(move) + (is_check ? tunables_.check_order_bonus : 0));
  }
}

void MovePicker::SkipCalmMoves() {
  if (std::exchange(skip_calm_, true) || stage_ != kQuiet) return;
  const RankedMove* kept =
      std::remove_if(&ranked_[first_], &ranked_[last_],
                     [&](RankedMove ranked) { return !IsCheck(MoveOf(ranked)); });
  last_ = static_cast<int>(kept - ranked_.data());
}

Move MovePicker::TakeBest() {
  // Two plain loops, which the compiler vectorises, beat one that tracks the index.
  RankedMove best = INT32_MIN;
  for (int i = first_; i < last_; ++i) best = std::max(best, ranked_[i]);
  const RankedMove front = ranked_[first_];
  for (int i = first_; i < last_; ++i) ranked_[i] = ranked_[i] == best ? front : ranked_[i];
  ranked_[first_++] = best;
  return MoveOf(best);
}

const CheckSquares& MovePicker::check_squares() {
  if (!check_squares_) check_squares_.emplace(path_.position());
  return *check_squares_;
}

}  // namespace quatro
