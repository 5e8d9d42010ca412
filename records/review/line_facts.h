// What happens in a line of play, for the side that makes its first move. It is all by the rules,
// and nothing is estimated but the worth of a piece.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "engine/game.h"

namespace quatro {

// A capture or a promotion.
struct Gain {
  int ply = 0;  // Its index in the line, as are the other plies here.
  Piece piece;
  Piece victim;  // Nothing for a promotion.
  int worth = 0;
  Piece also_forked;  // The other piece that it attacked, if it took the victim out of a fork.
  int fork_ply = 0;
  int points = 0;  // What it scores.
};

struct Knockout {
  int ply = 0;
  Elimination elimination;
  Seat by = 0;
  int rounds = 0;       // The moves that `by` has made.
  bool is_own = false;  // The side has put an enemy out.
  int points = 0;       // What it scores.
};

struct LineFacts {
  // The greatest first. Even trades are left out.
  std::vector<Gain> won;
  std::vector<Gain> lost;
  std::optional<Knockout> knockout;  // The first.
  int checks = 0;                    // On the side's kings.
  bool is_drawn = false;
  int points = 0;           // Those that the side scores.
  bool claims_win = false;  // Its first move is a resignation that wins.
  int plies = 0;            // How much of the line it takes to show all this.

  int Balance() const;
  bool KnocksOut() const { return knockout && knockout->is_own; }
};

// The far end of a line is guesswork, so this reads only a move and the two rounds after it, unless
// an exchange goes on or a player is put out. The line is legal, but may start with a pass.
LineFacts FactsOf(const Game& game, std::span<const Move> line);

}  // namespace quatro
