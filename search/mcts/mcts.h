#pragma once

#include "search/mcts/graph.h"
#include "search/strategy.h"

namespace quatro {

// MCTS (Monte Carlo tree search, with an evaluation in place of rollouts), which the protocol calls
// `best-first`. Each player is expected to play for itself, and the nodes go where the players are
// likely to. Depth N is complete after 2^(N + 4) playouts.
class Mcts final : public Strategy {
 public:
  void UseMemory(const HashMemory& memory) override { graph_.Use(memory); }
  SearchSummary Search(const SearchTask& task) override;
  int Hashfull() override { return graph_.Hashfull(); }

 private:
  Graph graph_;
};

}  // namespace quatro
