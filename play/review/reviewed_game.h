#pragma once

#include <vector>

#include "records/review/review.h"

namespace quatro {

struct ReviewedGame {
  GameRecord record;  // Annotated.
  std::vector<PositionReview> positions;
};

}  // namespace quatro
