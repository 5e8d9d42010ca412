// Sentences from the facts of a line. Each line starts with the move that is in question.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "records/review/appraisal.h"
#include "records/review/line_facts.h"

namespace quatro {

// Why a move is worse than another. Each line has a round, or as much as bears the sentence out.
struct MoveExplanation {
  std::string why;               // "Red's knight takes the queen."
  std::vector<Move> refutation;  // What follows the move.
  std::vector<Move> better;      // What should have been played, and what follows that.
};
MoveExplanation Explain(const Game& game, const Appraisal& actual, const Appraisal& better);

// What a line does to the side that starts it.
struct Harm {
  std::string why;
  int blow = 0;  // The index of the move that hurts, or of the first by the player who will.
  bool is_at_once = false;  // It is done within a round.
};
// Nothing if the side loses no material, and nobody else puts a player out.
std::optional<Harm> HarmIn(const Game& game, std::span<const Move> line);

// What a line wins for the side that starts it. It must put an enemy out or win material.
std::string DescribeWin(const Game& game, const LineFacts& facts);

// The start of a line: a round, or as much as shows its facts.
std::vector<Move> Excerpt(std::span<const Move> line, int plies);

}  // namespace quatro
