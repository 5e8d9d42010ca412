#pragma once

#include "eval/shares.h"
#include "tests/support/random_games.h"
#include "tuning/games/game_file.h"

namespace quatro {

inline Thousandths SharesBy(const Weights& weights, const Position& position) {
  return ToThousandths(weights.variant,
                       ToShares(position, Evaluate(position, weights), weights.scale));
}

// Random moves among scattered pieces, with the shares that `truth` gives. One side wins, by lot,
// with the chances that they start with.
inline StoredGame GameMadeWith(const Weights& truth, int most_pieces, int plies, Dice& dice) {
  Game game = Game::FromFen(truth.variant, ScatteredFen(truth.variant, most_pieces, dice)).value();
  StoredGame stored = {.start_fen = game.start_fen()};
  while (std::ssize(stored.plies) < plies && game.Status().state == GameState::kPlaying) {
    stored.plies.push_back({dice.Pick(game.LegalMoves()), SharesBy(truth, game.position())});
    game.Play(stored.plies.back().move);
  }
  if (stored.plies.empty()) return GameMadeWith(truth, most_pieces, plies, dice);
  Seat winner = 0;
  for (int lot = dice.Below(1000); (lot -= stored.plies[0].expected[winner]) >= 0;) ++winner;
  stored.result[winner] = 1000;
  return stored;
}

}  // namespace quatro
