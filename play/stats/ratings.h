// Ratings under the Elo model or from the order of finishing, from one run or from several that
// share engines.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "play/stats/elo_model.h"
#include "play/stats/places.h"

namespace quatro {

// The complete rounds of one run. Its seatings and points count the run's own engines.
struct RatedRun {
  std::span<const int> engines;  // The number that each has among the engines of all runs.
  std::span<const Seating> seatings;
  std::span<const Points> rounds;
  // By round, if the points are those of AddFinish(). Empty under the Elo model.
  std::span<const std::vector<Contest>> later_contests{};
  Payout payout = Payout::kToWinners;  // Under the Elo model.
};

struct Rating {
  double elo = 0;     // Above the mean of the others of its group.
  double margin = 0;  // Half the 95% interval.
  int group = 0;      // Of the engines that games connect. The largest is 0.
};

// Nothing for an engine that is in no round.
using Ratings = std::vector<std::optional<Rating>>;

// The ratings with which the model expects the points that were won. The prior, which keeps them
// finite, is one imagined draw for each engine, spread over the games that it played.
Ratings EstimateRatings(int engine_count, std::span<const RatedRun> runs);

}  // namespace quatro
