#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "search/context.h"
#include "search/hash_memory.h"
#include "search/reporting/publisher.h"

namespace quatro {

struct SearchTask {
  const SearchContext& context;
  NodeMeter& meter;  // The calling thread's.
  Publisher& publisher;
  std::span<const Move> moves;  // Those of the root to search.
  int max_depth = kMaxDepth;
};

struct SearchSummary {
  int64_t table_hits = 0;
  // It stopped early, having found the game lost against rivals who act together.
  bool gave_up = false;
  std::vector<MoveVisits> visits;
};

// A family of search algorithms, with all that it keeps from one search to the next. The two are
// MCTS and iterative deepening.
class Strategy {
 public:
  virtual ~Strategy() = default;

  // Keeps state for so many threads. May throw std::bad_alloc.
  virtual void SetThreads(int /*count*/) {}
  // Forgets what its threads have learnt.
  virtual void Clear() {}
  // The strategies take turns with the hash memory, so it may hold anything.
  virtual void UseMemory(const HashMemory& memory) = 0;

  // Searches on the calling thread and the helpers, and publishes at least one line.
  virtual SearchSummary Search(const SearchTask& task) = 0;
  // In thousandths of the memory, counting only the current search's entries.
  virtual int Hashfull() = 0;
};

}  // namespace quatro
