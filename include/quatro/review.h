#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "quatro/game.h"
#include "quatro/record.h"
#include "quatro/search.h"

namespace quatro::v1 {

// What a move gave away, beside the best one.
struct MoveReview {
  Move move;
  Seat seat = 0;
  double loss = 0;      // Of its side's share of one point.
  int cost = 0;         // In centipawns, which the verdict goes by.
  std::string verdict;  // "sound", "inaccuracy", "mistake" or "blunder".
  // These two are empty for a sound move.
  std::string why;               // A sentence, such as "Red's knight takes the queen."
  std::vector<Move> refutation;  // The play after the move that shows it.
};

struct PositionReview {
  int ply = 0;                 // It stands after so many moves of the main line.
  std::vector<double> shares;  // By seat: the expected parts of one point.
  std::vector<Move> best;      // The best play; empty if the game has ended.
  // For the player to move, as in a Line. There is one of the two, unless the game has ended.
  std::optional<int> centipawns;
  std::optional<int> mate;
  std::optional<MoveReview> played;  // The move made here; none in the last position.
};

// How well one seat played.
struct SeatSummary {
  int moves = 0;
  double accuracy = 0;  // From 0 to 100; 0 if it has no moves.
  int inaccuracies = 0;
  int mistakes = 0;
  int blunders = 0;
};

struct Review {
  Record record;  // A copy, with the review in its comments, glyphs and variations.
  std::vector<PositionReview> positions;  // From the start.
  bool complete = false;                  // False if it was stopped.
};

// Clears the searcher, and judges each move of the main line with it. The limits are for the first
// search of each position: `depth`, `nodes` or `move_time`, with `stop` for the whole review.
// `on_position` is called on this thread as each is done; if it throws, the review ends and the
// exception is passed on.
Review ReviewGame(Searcher& searcher, const Record& record, const Limits& limits,
                  const std::function<void(const PositionReview&)>& on_position = {});

// By seat, from the review that a record holds, be it new or read from a file.
std::vector<SeatSummary> Summarise(const Record& record);

}  // namespace quatro::v1
