// What a move gave away, and the mark that it gets for that.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "records/review/appraisal.h"

namespace quatro {

enum class Verdict : uint8_t { kSound, kInaccuracy, kMistake, kBlunder };

// "sound", "inaccuracy", "mistake" or "blunder".
std::string_view ToString(Verdict verdict);

// The least cost of each verdict, in centipawns.
constexpr int LeastCost(Verdict verdict) {
  constexpr std::array kLeastCosts = {0, 120, 240, 400};
  return kLeastCosts[static_cast<int>(verdict)];
}
Verdict Judge(int cost);

struct Loss {
  int share = 0;  // In thousandths: the side's share with the best move, less that with this one.
  int cost = 0;   // In centipawns, so that it means the same among four as between two.

  Verdict verdict() const { return Judge(cost); }
};

// The material that is worth so many thousandths in a level game.
int CostOfShare(const Game& game, int share);

// Compares two appraisals of the position, each with its own first move.
Loss Compare(const Game& game, const Appraisal& best, const Appraisal& actual);

}  // namespace quatro
