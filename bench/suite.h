#pragma once

#include <benchmark/benchmark.h>

#include <cstdint>
#include <string>
#include <vector>

#include "engine/game.h"
#include "engine/position.h"

namespace quatro {

using GameBenchmark = void (*)(benchmark::State& state, const Game& game);

// Registers the benchmark once for each of BenchmarkPositions(), as NAME/VARIANT/POSITION.
void RegisterForEachPosition(const std::string& name, GameBenchmark function);

void RegisterEngineBenchmarks();
void RegisterSearchBenchmarks();

// Positions a few random moves on from the game's. One position alone would be learnt by the
// processor's branch predictor, and flatter the code.
std::vector<Position> PositionsNear(const Game& game);

// Times `work(position)` over the positions near the game's. It returns how many items it did.
template <typename Work>
void TimeNear(benchmark::State& state, const Game& game, Work work) {
  const std::vector<Position> positions = PositionsNear(game);
  int64_t items = 0;
  for ([[maybe_unused]] const auto iteration : state) {
    for (const Position& position : positions) items += work(position);
  }
  state.SetItemsProcessed(items);
}

}  // namespace quatro
