// What every search algorithm is given, and what it gives back.
#pragma once

#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "search/budget.h"
#include "search/helper_threads.h"
#include "search/leaf_evaluator.h"
#include "search/options.h"
#include "search/path.h"

namespace quatro {

// A move of the root, and what the search has found out about it.
struct RootMove {
  Move move() const { return line.front(); }

  std::vector<Move> line;
  Score score = 0;
  std::optional<Shares> shares;  // The paranoid family knows only the root side's.
  bool is_lower_bound = false;   // It failed high, so its line is not known either.
  int depth = 0;
  int selective_depth = 0;
  int64_t effort = 0;  // How hard it is to refute, which orders moves of no known or equal score.
};

// What a thread keeps from one search to the next, whichever algorithm runs.
struct ThreadState {
  // The weights must last until the next Reset().
  explicit ThreadState(const Weights& weights)
      : evaluator(weights), policy_net(&weights.PolicyOrBuiltIn()) {}

  // As good as a new one. Allocating a new one for each game would fragment the heap.
  void Reset(const Weights& weights) {
    evaluator = LeafEvaluator(weights);
    policy_net = &weights.PolicyOrBuiltIn();
  }

  LeafEvaluator evaluator;
  const PolicyNet* policy_net;
  Path path;
  BestLines lines;
};

// What all threads of one search have in common.
struct SearchContext {
  const Position& root() const { return game.position(); }
  ThreadState& main_thread() const { return *threads.front(); }

  const Game& game;
  const SearchOptions& options;
  const Weights& weights;
  int aggression;  // That of the options, or 0 in analysis.
  Budget& budget;
  HelperThreads& helpers;
  std::span<const std::unique_ptr<ThreadState>> threads;
};

}  // namespace quatro
