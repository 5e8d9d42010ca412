#pragma once

#include "engine/game.h"
#include "eval/shares.h"
#include "search/ordering/threats.h"
#include "search/tunables.h"

namespace quatro {

// The `Aggression` option. Among rivals an even trade helps those who stay out of it, so an engine
// that plays for the score alone waits for ever. This says how much score it may pay for a livelier
// move. It applies only to the choice at the root, so the graph and the reported shares stay true.
class Aggression {
 public:
  // `level` is from 0 to 100, and `shares` are the static ones of the game's position.
  Aggression(const Game& game, const AttackMap& map, const Shares& shares, int level,
             const Tunables& tunables);

  // In the evaluation's units. It is negative for a retreat.
  int Bonus(Move move) const;

 private:
  // Among four, trades open the game. Among three they would leave a level duel with too little to
  // win it, so the bonuses are for attacking kings, whose armies the winner inherits.
  bool IsKingHunt() const { return position_.side_count() == 3; }
  int CaptureBonus(Move move) const;
  int QuietBonus(Move move) const;
  int Pressure(Piece piece, Square square) const;

  const Position& position_;
  const Threats threats_;
  const Tunables& tuned_;
  const int level_;
  int percent_;            // Of the default bonuses.
  PerSeat<int> appeal_{};  // Of each rival as a target, in percent.
  Move last_move_ = Move::None();
};

}  // namespace quatro
