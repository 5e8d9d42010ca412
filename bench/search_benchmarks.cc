#include "bench/suite.h"
#include "eval/evaluate.h"
#include "search/searcher.h"

namespace quatro {
namespace {

// An item is an evaluation.
void TimeEvaluation(benchmark::State& state, const Game& game) {
  Evaluator evaluator(BuiltInWeights(game.variant()));
  TimeNear(state, game, [&](const Position& position) {
    benchmark::DoNotOptimize(evaluator.Evaluate(position));
    return 1;
  });
}

// An item is a node, of a search that starts with an empty table.
template <Algorithm kAlgorithm>
void TimeSearch(benchmark::State& state, const Game& game) {
  Searcher searcher;
  searcher.options().algorithm = kAlgorithm;
  const Signals signals;
  int64_t nodes = 0;
  for ([[maybe_unused]] const auto iteration : state) {
    state.PauseTiming();
    searcher.Clear();
    state.ResumeTiming();
    nodes += searcher.Search(game, {.nodes = 300'000}, signals).line.nodes;
  }
  state.SetItemsProcessed(nodes);
}

}  // namespace

void RegisterSearchBenchmarks() {
  RegisterForEachPosition("evaluate", TimeEvaluation);
  RegisterForEachPosition("search/auto", TimeSearch<Algorithm::kAuto>);
  RegisterForEachPosition("search/paranoid", TimeSearch<Algorithm::kParanoid>);
  RegisterForEachPosition("search/maxn", TimeSearch<Algorithm::kMaxN>);
}

}  // namespace quatro
