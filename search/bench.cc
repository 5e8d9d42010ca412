#include "search/bench.h"

#include <array>
#include <chrono>

#include "engine/zobrist.h"
#include "search/searcher.h"

namespace quatro {
namespace {

struct BenchCase {
  Variant variant;
  Algorithm algorithm;
  int plies;  // Of seeded play before the search.
  int depth;
};

constexpr std::array kBenchCases = {
    BenchCase{Variant::kQuatrochess, Algorithm::kAuto, 0, 9},
    BenchCase{Variant::kQuatrochess, Algorithm::kAuto, 240, 8},
    BenchCase{Variant::kQuatrochess, Algorithm::kBrsPlus, 0, 7},
    BenchCase{Variant::kQuatrochess, Algorithm::kOpps, 16, 7},
    BenchCase{Variant::kQuatrochess, Algorithm::kParanoid, 120, 6},
    BenchCase{Variant::kQuatrochess, Algorithm::kMaxN, 24, 3},
    BenchCase{Variant::kQuatrochessTeams, Algorithm::kAuto, 0, 10},
    BenchCase{Variant::kQuatrochessTeams, Algorithm::kAuto, 200, 8},
    BenchCase{Variant::k4pcTeams, Algorithm::kAuto, 0, 9},
    BenchCase{Variant::k4pcTeams, Algorithm::kAuto, 32, 8},
    BenchCase{Variant::k4pcFfa, Algorithm::kAuto, 60, 7},
};

Game PlaySeeded(Variant variant, int plies) {
  Game game(variant);
  for (int ply = 0; ply < plies; ++ply) {
    const std::vector<Move> moves = game.LegalMoves();
    game.Play(moves[Scramble(ply + 1) % moves.size()]);
  }
  return game;
}

}  // namespace

std::optional<BenchTotal> RunBench(const Signals& signals, const BenchCallback& on_search) {
  constexpr int kHashMiB = 8;
  Searcher searcher;
  if (!searcher.ResizeHash(kHashMiB).ok()) return std::nullopt;
  const auto began = std::chrono::steady_clock::now();
  BenchTotal total;
  int number = 0;
  for (const BenchCase& bench_case : kBenchCases) {
    searcher.Clear();
    searcher.options().algorithm = bench_case.algorithm;
    const Game game = PlaySeeded(bench_case.variant, bench_case.plies);
    const int64_t nodes = searcher.Search(game, {.depth = bench_case.depth}, signals).line.nodes;
    if (signals.stop) return std::nullopt;
    total.nodes += nodes;
    if (on_search) on_search(++number, kBenchCases.size(), nodes);
  }
  total.time = std::chrono::duration_cast<Milliseconds>(std::chrono::steady_clock::now() - began);
  return total;
}

}  // namespace quatro
