#pragma once

#include <memory>
#include <vector>

#include "search/depthfirst/tree_search.h"
#include "search/strategy.h"

namespace quatro {

// Iterative deepening, by max-n or by alpha-beta. Threads work by Lazy SMP: the helpers search the
// same position, and help by what they leave in the transposition table.
class IterativeDeepening final : public Strategy {
 public:
  void SetThreads(int count) override;
  void Clear() override;
  void UseMemory(const HashMemory& memory) override { table_.Use(memory); }
  SearchSummary Search(const SearchTask& task) override;
  int Hashfull() override { return table_.Hashfull(); }

 private:
  TranspositionTable table_;
  std::vector<std::unique_ptr<ThreadTables>> tables_;  // By thread.
};

}  // namespace quatro
