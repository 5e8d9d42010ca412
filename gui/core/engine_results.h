// What the engines have found, or are finding, for the page to show.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "records/review/appraisal.h"

namespace quatro::gui {

inline constexpr int kMostLines = 5;

struct AnalysisSettings {
  bool on = true;
  int engine = 0;  // Also gives the hints and the reviews.
  int line_count = 3;
};

struct Analysis {
  std::vector<Appraisal> lines;  // Of the position on the board, the best first.
  int64_t nodes_per_second = 0;
  std::optional<Game> passed;  // For the threat: the position that the lines are of instead.
  std::optional<Appraisal> without_pass;  // What the threat is measured against.
  bool finished = false;                  // The search has ended by itself.
  Move hint = Move::None();
  SeatSet decliners;  // Of a draw that was offered here.
  std::string error;
};

struct ReviewProgress {
  bool running = false;
  int done = 0;
  int total = 0;
  std::string error;
};

}  // namespace quatro::gui
