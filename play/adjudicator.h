#pragma once

#include <optional>
#include <string>

#include "engine/game.h"
#include "records/record.h"

namespace quatro {

// A draw once every seat still in has scored within `score` of level for `move_count` moves in a
// row, but not before `move_number` rounds have been played. A capture or a pawn move restarts the
// count.
struct DrawRule {
  int move_number = 0;
  int move_count = 1;
  int score = 0;
};

// With two sides left, a loss for one whose every seat has scored `-score` or less for
// `move_count` moves in a row. If `two_sided`, its rival must agree.
struct ResignRule {
  int move_count = 1;
  int score = 0;
  bool two_sided = false;
};

// By default nothing is adjudicated. A round here is a move of each seat, after the opening. Where
// points decide, a score names no result, so only `max_rounds` counts.
struct Adjudication {
  std::optional<int> max_rounds;
  std::optional<DrawRule> draw;
  std::optional<ResignRule> resign;
};

inline constexpr const char* kMaxMovesAdjudication = "max-moves";
inline constexpr const char* kDrawAdjudication = "draw-adjudication";
inline constexpr const char* kResignAdjudication = "resign-adjudication";

struct GameEnd {
  GameResult result;
  std::string reason;  // The rules' word, or one of those above.
};

// Says when one game is over, by the rules or by adjudication.
class Adjudicator {
 public:
  Adjudicator(const Adjudication& rules, const Game& opening);

  // `game` is as it stands after the move.
  void Observe(const Game& game, Seat mover, const MoveStats& stats);
  std::optional<GameEnd> End(const Game& game) const;

 private:
  // For how many moves in a row each seat has given such a score.
  using Streaks = PerSeat<int>;

  int RoundsPlayed(const Game& game) const;
  std::optional<SeatSet> FindWinners(Variant variant, SeatSet alive) const;

  Adjudication rules_;
  int first_round_;
  Seat first_turn_;
  size_t elimination_count_;
  Streaks level_{};
  Streaks losing_{};
  Streaks winning_{};
};

}  // namespace quatro
