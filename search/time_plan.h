#pragma once

#include <chrono>
#include <optional>

#include "engine/position.h"
#include "search/limits.h"

namespace quatro {

using Duration = std::chrono::microseconds;

// How long to think about one move. No value means no limit.
struct TimePlan {
  std::optional<Duration> target;  // No iteration starts after this, give or take its doubts.
  std::optional<Duration> latest;  // The search is cut off here.
};

TimePlan PlanTime(const Limits& limits, Milliseconds overhead, const Position& position);

}  // namespace quatro
