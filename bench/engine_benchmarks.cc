#include <atomic>
#include <utility>
#include <vector>

#include "bench/suite.h"
#include "engine/attacks.h"
#include "engine/movegen.h"
#include "engine/perft.h"

namespace quatro {
namespace {

// An item is the question whether an enemy attacks one of the mover's pieces.
void TimeAttacks(benchmark::State& state, const Game& game) {
  TimeNear(state, game, [](const Position& position) {
    const Bitboard enemies = position.enemies(position.turn());
    const Bitboard blockers = position.blockers();
    int questions = 0;
    position.pieces(position.turn()).ForEach([&](Square square) {
      benchmark::DoNotOptimize(IsAttacked(position, square, enemies, blockers));
      ++questions;
    });
    return questions;
  });
}

// An item is a list of legal moves.
void TimeGeneration(benchmark::State& state, const Game& game) {
  MoveList moves;
  TimeNear(state, game, [&](const Position& position) {
    moves.Generate(position);
    benchmark::DoNotOptimize(moves.begin());
    benchmark::ClobberMemory();
    return 1;
  });
}

// An item is a move made and settled.
void TimeMakingMoves(benchmark::State& state, const Game& game) {
  const std::vector<Position> parents = PositionsNear(game);
  std::vector<std::pair<const Position*, Move>> moves;
  for (const Position& parent : parents) {
    for (const Move move : MoveList(parent)) moves.emplace_back(&parent, move);
  }
  Position child;
  for ([[maybe_unused]] const auto iteration : state) {
    for (const auto& [parent, move] : moves) {
      child.MakeMove(*parent, move);
      benchmark::DoNotOptimize(&child);
    }
  }
  state.SetItemsProcessed(state.iterations() * std::ssize(moves));
}

// An item is a leaf.
void TimePerft(benchmark::State& state, const Game& game) {
  const std::atomic<bool> stop = false;
  int64_t leaves = 0;
  for ([[maybe_unused]] const auto iteration : state) {
    leaves += static_cast<int64_t>(Perft(game.position(), 4, stop).value());
  }
  state.SetItemsProcessed(leaves);
}

}  // namespace

void RegisterEngineBenchmarks() {
  RegisterForEachPosition("attacks", TimeAttacks);
  RegisterForEachPosition("generate", TimeGeneration);
  RegisterForEachPosition("make", TimeMakingMoves);
  RegisterForEachPosition("perft", TimePerft);
}

}  // namespace quatro
