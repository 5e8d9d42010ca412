#pragma once

#include <string>

#include "play/referee.h"
#include "play/seating.h"

namespace quatro {

// A finished game of a match.
struct MatchGame {
  int id = 0;     // From 1, in the order of the schedule.
  int round = 0;  // From 1.
  Seating seating{};
  std::string finished;  // In UTC: "2026-01-31T12:00:00Z".
  PlayedGame played;
};

}  // namespace quatro
