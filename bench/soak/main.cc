#include <iostream>
#include <stdexcept>
#include <string>
#include <vector>

#include "absl/flags/flag.h"
#include "bench/conversation.h"
#include "bench/soak/soak.h"

ABSL_FLAG(std::string, quatro, "quatro", "The engine");
ABSL_FLAG(std::vector<std::string>, args, {}, "Its arguments, with commas between them");
ABSL_FLAG(std::string, runner, "quatro-match", "The runner of matches");
ABSL_FLAG(int, games, 5000, "How many games to play");
ABSL_FLAG(int, maxmoves, 0, "The rounds after which a game is drawn; 0 plays each to its end");
ABSL_FLAG(std::string, shard, "1/1", "K/N plays only every Nth game, from the Kth");
ABSL_FLAG(uint32_t, seed, 1, "Of the openings and the settings");
ABSL_FLAG(int, timeout, 30'000, "The milliseconds after which a program has hung");

namespace quatro {
namespace {

void Insist(const absl::Status& status) {
  if (!status.ok()) throw std::runtime_error(std::string(status.message()));
}

void Soak() {
  const absl::StatusOr<Shard> shard = Shard::Parse(absl::GetFlag(FLAGS_shard));
  Insist(shard.status());
  SoakSettings settings = {.engine = {absl::GetFlag(FLAGS_quatro), absl::GetFlag(FLAGS_args)},
                           .runner = absl::GetFlag(FLAGS_runner),
                           .games = absl::GetFlag(FLAGS_games),
                           .shard = *shard,
                           .seed = absl::GetFlag(FLAGS_seed),
                           .timeout = Milliseconds(absl::GetFlag(FLAGS_timeout))};
  if (const int rounds = absl::GetFlag(FLAGS_maxmoves); rounds > 0) settings.max_rounds = rounds;
  if (shard->ShareOf(settings.games) < 1) throw std::invalid_argument("there is no game to play");
  if (settings.timeout.count() < 1) throw std::invalid_argument("--timeout must be at least 1");
  Insist(FindProgram({settings.runner}).status());
  Insist(SoakEngines(settings, std::cout));
  Insist(SoakRunner(settings, std::cout));
  std::cout << "The soak passed.\n";
}

}  // namespace
}  // namespace quatro

int main(int argc, char** argv) {
  return quatro::RunTool(
      argc, argv,
      "Plays many quick games, and fails on a crash, an illegal move or pv, a hang, or growth in "
      "memory.",
      quatro::Soak);
}
