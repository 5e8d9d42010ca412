#pragma once

#include <string>

#include "records/record.h"

namespace quatro {

// How well one seat played the reviewed moves of a game.
struct SeatSummary {
  int moves = 0;
  double accuracy = 0;  // From 0 to 100; 0 if it has no moves.
  int inaccuracies = 0;
  int mistakes = 0;
  int blunders = 0;
};

// How much of the main line a review has reached. One that was cut short leaves the rest, and its
// summary is not that of the game.
struct ReviewCoverage {
  int reviewed = 0;
  int positions = 0;

  bool is_whole() const { return reviewed == positions; }
};
ReviewCoverage CoverageOf(const GameRecord& record);

// From what Annotate() has left in the main line, so it serves for a record that was stored.
PerSeat<SeatSummary> Summarise(const GameRecord& record);

// Gives a wholly reviewed record tags such as `WhiteAccuracy`, and takes them from one whose main
// line has outgrown its review.
void UpdateAccuracyTags(GameRecord& record);

// A line for each seat that has moved.
std::string DescribeSummary(const GameRecord& record);

}  // namespace quatro
