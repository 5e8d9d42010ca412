// From strengths to expected scores, in integers, so that searches agree on every machine.
//
// A side's expected score is in proportion to exp(strength / scale). So an even trade costs both
// traders in all versus all, and a rival's inheritance costs everybody else.
//
// Where places go by points, a seat has a sixth of the game for each seat that it finishes above.
// Each of those six pairs is estimated in the same way, unless the points have settled it.
#pragma once

#include "engine/position.h"
#include "eval/evaluate.h"

namespace quatro {

// Each seat's expected score. Partners hold half of their team's each, alive or not.
using Shares = PerSeat<int>;
inline constexpr int kShareTotal = 1'200'000;
// No living side is estimated below this, which leaves room to rank lost games by their length.
inline constexpr int kLeastShare = 1'000;

// The most that a seat can have: half of the total in teams or by places, and otherwise all.
inline int MostShare(Variant variant) {
  return HasTeams(variant) || ScoresPoints(variant) ? kShareTotal / 2 : kShareTotal;
}

// The seats that can score no more, and that `seat` is sure to finish above. Two that are sure to
// finish level each have the other.
SeatSet Outscored(const Position& position, Seat seat);

// The more rivals there are, the less a lead says about the result. The weights' scale is that for
// two sides, and this is the one that holds in a position. docs/evaluation.md has the method.
int ScaleIn(const Position& position, int scale);

// The log-odds of the root side's share less those of an equal share, times the scale that holds at
// the root.
using Score = int;
inline constexpr Score kMaxEstimate = 28'000;

// Both need a game that is not won, and ToScore() that the side to move at `root` is alive.
Shares ToShares(const Position& position, const Strengths& strengths, int scale);
Score ToScore(const Position& position, const Strengths& strengths, int scale,
              const Position& root);

// The score that goes with a share of the seat to move at `root`, and the inverse.
Score ScoreOfShare(const Position& root, int share, int scale);
int ShareOfScore(const Position& root, Score score, int scale);

// If the game were drawn here.
Shares DrawnShares(const Position& position);
Score DrawnScore(const Position& position, int scale, const Position& root);

// Rounds so that the sum is 1000, and partners stay equal.
Thousandths ToThousandths(Variant variant, const Shares& shares);

// The strength of 100 centipawns: such that in the start position the rooks and greater pieces are
// together worth what eval/worth.h says, and none of them more than 1,500.
int PawnWorth(const Weights& weights);

}  // namespace quatro
