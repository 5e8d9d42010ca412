// Positions in which a person is to find a move: puzzles, and the marked moves of a review.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "records/record.h"
#include "records/review/loss.h"

namespace quatro::gui {

struct Exercise {
  Game game;
  PerSeat<std::string> players;
  std::vector<Move> solution;  // The move, and what follows it.
  std::string why;             // What a puzzle's solution wins, or what is wrong with the mistake.
  std::string theme;           // Of a puzzle.
  std::vector<Move> mistake;   // The move that was played, and its refutation.
  Verdict verdict = Verdict::kSound;  // On that.
};

// Nothing unless every record of the text is a puzzle.
std::vector<Exercise> ReadPuzzles(std::string_view text);

// A seat's marked moves in the main line.
std::vector<Exercise> MistakesOf(const GameRecord& record, Seat seat);

}  // namespace quatro::gui
