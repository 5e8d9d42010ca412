// What every kind of search is given, and what it gives back.
#pragma once

#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "eval/shares.h"
#include "search/alphabeta/evaluation_cache.h"
#include "search/bestfirst/graph.h"
#include "search/budget.h"
#include "search/depthfirst/transposition_table.h"
#include "search/endings/mann_guide.h"
#include "search/helper_threads.h"
#include "search/options.h"
#include "search/ordering/gain_cache.h"
#include "search/ordering/history.h"
#include "search/path.h"

namespace quatro {

// A move of the root, and what the search has found out about it.
struct RootMove {
  Move move() const { return line.front(); }

  std::vector<Move> line;
  Score score = 0;
  std::optional<Shares> shares;  // The paranoid family knows only the root side's.
  int depth = 0;
  int selective_depth = 0;
  int64_t effort = 0;  // How hard it is to refute, which orders moves of no known or equal score.
};

// What a thread keeps from one search to the next.
struct Workspace {
  explicit Workspace(const Weights& weights) : evaluator(weights) {}

  // As good as a new one. A new one for each game would leave the heap ever more in pieces.
  void Renew(const Weights& weights) {
    evaluator = Evaluator(weights);
    std::construct_at(&evaluations);
    std::construct_at(&gains);
    std::construct_at(&history);
  }

  // The evaluation, but level if the pieces that are left cannot win.
  Strengths Estimate(const Position& position) {
    const Strengths strengths = evaluator.Evaluate(position);
    if (IsDrawnMaterial(position)) return {};
    return mann_table != nullptr ? GuideMann(*mann_table, position, strengths) : strengths;
  }

  Evaluator evaluator;
  const EndingTable* mann_table = nullptr;  // Only while the root needs it.
  EvaluationCache evaluations;
  GainCache gains;
  Path path;
  BestLines lines;
  History history;
  MoveStack move_stack;
};

// What all threads of one search have in common.
struct Job {
  const Position& root() const { return game.position(); }

  const Game& game;
  const SearchOptions& options;
  const Weights& weights;
  TranspositionTable& table;
  Graph& graph;
  Budget& budget;
  HelperThreads& helpers;
  std::span<const std::unique_ptr<Workspace>> workspaces;  // By thread, the main one's first.
};

}  // namespace quatro
