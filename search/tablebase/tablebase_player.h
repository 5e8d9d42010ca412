#pragma once

#include <optional>
#include <span>
#include <vector>

#include "engine/game.h"
#include "search/budget.h"
#include "search/reporting/reporter.h"
#include "search/tablebase/tablebase.h"

namespace quatro {

// Plays a king and one or two pieces against a bare king perfectly, from a table that it keeps.
class TablebasePlayer {
 public:
  // The best `count` of `moves`, with their exact worth. Empty if the position is no such ending,
  // or if the time ran out before the table was complete; the next call then goes on with it.
  std::vector<Finding> Probe(const Game& game, std::span<const Move> moves, size_t count,
                             Budget& budget);

  // Null if the time ran out, likewise, or the memory. It lasts until another is asked for.
  const Tablebase* TableOf(const Material& material, Budget& budget);

  // For when the game is over, or has left the ending.
  void FreeLargeTable();

 private:
  struct Choice {
    Move move = Move::None();
    std::optional<int> plies;
  };

  std::optional<int> PliesToWin(const Position& position) const;
  Choice BestChoice(const Position& position) const;
  Finding ProbeMove(const Game& game, Move move) const;
  void CompleteLine(const Position& root, RootMove& judged) const;

  std::optional<Tablebase> table_;
};

}  // namespace quatro
