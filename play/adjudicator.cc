#include "play/adjudicator.h"

#include <limits>

namespace quatro {
namespace {

std::optional<int> ScoreOf(const MoveStats& stats) {
  constexpr int kMate = std::numeric_limits<int>::max();
  if (stats.mate) return *stats.mate > 0 ? kMate : -kMate;
  return stats.centipawns;
}

void Extend(int& streak, bool holds) { streak = holds ? streak + 1 : 0; }

bool AllReach(const PerSeat<int>& streaks, SeatSet seats, int length) {
  for (const Seat seat : seats) {
    if (streaks[seat] < length) return false;
  }
  return true;
}

}  // namespace

Adjudicator::Adjudicator(const Adjudication& rules, const Game& opening)
    : rules_(ScoresPoints(opening.variant()) ? Adjudication{rules.max_rounds} : rules),
      first_round_(opening.round()),
      first_turn_(opening.turn()),
      elimination_count_(opening.eliminations().size()) {}

void Adjudicator::Observe(const Game& game, Seat mover, const MoveStats& stats) {
  // Scores are relative to an equal share among the living, so earlier ones no longer count.
  if (game.eliminations().size() != elimination_count_) {
    elimination_count_ = game.eliminations().size();
    level_ = losing_ = winning_ = {};
    return;
  }
  const std::optional<int> score = ScoreOf(stats);
  if (rules_.draw) {
    if (game.quiet_count() == 0) level_ = {};  // After a capture or a pawn move.
    Extend(level_[mover], score && *score >= -rules_.draw->score && *score <= rules_.draw->score);
  }
  if (rules_.resign) {
    Extend(losing_[mover], score && *score <= -rules_.resign->score);
    Extend(winning_[mover], score && *score >= rules_.resign->score);
  }
}

std::optional<GameEnd> Adjudicator::End(const Game& game) const {
  const GameStatus status = game.Status();
  if (status.state != GameState::kPlaying) {
    return GameEnd{game.Result(), std::string(ToString(status.reason))};
  }
  if (const std::optional<SeatSet> winners = FindWinners(game.variant(), status.alive)) {
    return GameEnd{GameResult::WonBy(*winners), kResignAdjudication};
  }
  const int rounds = RoundsPlayed(game);
  if (rules_.draw && rounds >= rules_.draw->move_number &&
      AllReach(level_, status.alive, rules_.draw->move_count)) {
    return GameEnd{game.Result(), kDrawAdjudication};
  }
  if (rules_.max_rounds && rounds >= *rules_.max_rounds) {
    return GameEnd{game.Result(), kMaxMovesAdjudication};
  }
  return std::nullopt;
}

int Adjudicator::RoundsPlayed(const Game& game) const {
  return game.round() - first_round_ - (game.turn() < first_turn_ ? 1 : 0);
}

std::optional<SeatSet> Adjudicator::FindWinners(Variant variant, SeatSet alive) const {
  if (!rules_.resign) return std::nullopt;
  const int length = rules_.resign->move_count;
  for (const Seat seat : alive) {
    const SeatSet side = SideOf(variant, seat);
    const SeatSet rivals = alive - side;
    if (!HasTeams(variant) && rivals.size() > 1) return std::nullopt;
    const bool agreed = !rules_.resign->two_sided || AllReach(winning_, side & alive, length);
    if (agreed && AllReach(losing_, rivals, length)) return side;
  }
  return std::nullopt;
}

}  // namespace quatro
