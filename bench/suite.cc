#include "bench/suite.h"

#include "bench/positions.h"
#include "tests/support/games.h"
#include "tests/support/random_games.h"

namespace quatro {

void RegisterForEachPosition(const std::string& name, GameBenchmark function) {
  for (const NamedPosition& position : BenchmarkPositions()) {
    benchmark::RegisterBenchmark((name + '/' + position.name).c_str(), function,
                                 GameAfter(position.variant, position.fen))
        ->Unit(benchmark::kMicrosecond);
  }
}

std::vector<Position> PositionsNear(const Game& game) {
  constexpr size_t kCount = 256;
  constexpr int kMostPlies = 8;
  Dice dice(1);
  std::vector<Position> positions;
  while (positions.size() < kCount) {
    const Game later = PlayRandomly(game, 1 + dice.Below(kMostPlies), dice);
    if (later.Status().state == GameState::kPlaying) positions.push_back(later.position());
  }
  return positions;
}

}  // namespace quatro

int main(int argc, char** argv) {
  benchmark::Initialize(&argc, argv);
  if (benchmark::ReportUnrecognizedArguments(argc, argv)) return 1;
  quatro::RegisterEngineBenchmarks();
  quatro::RegisterSearchBenchmarks();
  benchmark::RunSpecifiedBenchmarks();
  benchmark::Shutdown();
}
