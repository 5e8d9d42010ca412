#pragma once

#include <span>

#include "search/job.h"
#include "search/reporting/publisher.h"

namespace quatro {

// What a strategy is asked: one that runs a whole search on the calling thread, with the helpers if
// it likes, and publishes at least one line.
struct Assignment {
  const Job& job;
  NodeMeter& meter;  // The calling thread's.
  Publisher& publisher;
  std::span<const Move> moves;  // Those of the root to search.
  int max_depth = kMaxDepth;
};

}  // namespace quatro
