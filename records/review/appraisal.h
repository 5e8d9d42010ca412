#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "engine/game.h"

namespace quatro {

// What an engine makes of a position, checked against the rules.
struct Appraisal {
  int depth = 0;
  std::optional<int> centipawns;  // For the seat to move, like `mate`.
  std::optional<int> mate;
  Thousandths shares{};
  std::vector<Move> line;  // Legal: it ends before the first move that is not.
};

Game After(Game game, Move move);
bool IsOver(const Game& game);
// The teams, or the players, that are in the game. With points, a seat that is out still contends.
int SideCount(const Game& game);
// The share of a side that is sure to come first.
inline int WinnersShare(const Game& game) { return ScoresPoints(game.variant()) ? 500 : 1000; }

// The share of a seat and its partner.
int SideShare(const Game& game, Seat seat, const Thousandths& shares);
inline int MoversShare(const Game& game, const Appraisal& appraisal) {
  return SideShare(game, game.turn(), appraisal.shares);
}

// What a position is worth if `move` is played, from an appraisal of the position after it.
Appraisal Through(const Game& game, Move move, const Appraisal& after);

// In proportion to the weights, and summing to 1000.
Thousandths InThousandths(const PerSeat<double>& weights);

// The shares of a game that is over.
Thousandths FinalShares(const Game& game);

// The thousandths of the game that a queen, of 1,000 centipawns, is worth to a side that is level
// with the others. docs/review.md has the method.
int ShareOfAQueen(const Game& game);

// The shares that go with the mover's score, for an engine that gives none.
Thousandths EstimateShares(const Game& game, std::optional<int> mate, int centipawns);

// The inverse: the centipawns that go with the share of the mover's side.
int ScoreOf(const Game& game, int share);

// Legal moves as records write them: "Gb3xc7+".
std::vector<std::string> DescribeLine(Game game, std::span<const Move> line);
// Reads moves that stand between spaces, up to the first that is not legal, or is a resignation
// that is no part of the play.
std::vector<Move> ReadLine(Game game, std::string_view text);

}  // namespace quatro
