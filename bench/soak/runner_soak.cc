#include <unistd.h>

#include <filesystem>

#include "base/refusal.h"
#include "base/status_macros.h"
#include "base/text.h"
#include "bench/soak/memory_watch.h"
#include "bench/soak/soak.h"

namespace quatro {
namespace {

constexpr int kGamesToARound = 6;

CommandLine RunnerCommand(const SoakSettings& settings, int64_t rounds, const std::string& folder) {
  CommandLine command = {settings.runner};
  std::string args = "args=";
  for (const std::string& arg : settings.engine.args) args += arg + " ";
  for (const std::string_view word :
       SplitWords("-maxmoves 4 -engine name=A -engine name=B -each nodes=20 option.Hash=1")) {
    command.args.emplace_back(word);
  }
  command.args.insert(command.args.end(),
                      {"cmd=" + settings.engine.program, args, "-rounds", std::to_string(rounds),
                       "-journal", folder + "/soak.jsonl", "-pgnout", folder + "/soak.pgn"});
  return command;
}

absl::Status WatchRunner(const SoakSettings& settings, const std::string& folder,
                         std::ostream& out) {
  const int64_t rounds = (settings.shard.ShareOf(settings.games) - 1) / kGamesToARound + 1;
  ASSIGN_OR_RETURN(const auto runner, ChildProcess::Start(RunnerCommand(settings, rounds, folder)));
  MemoryWatch memory;
  int64_t games = 0;
  absl::StatusOr<std::string> line;
  while ((line = runner->ReadLine(DeadlineIn(settings.timeout))).ok()) {
    if (line->find(" forfeits at ply ") != std::string::npos) return Refusal("runner:%s", *line);
    if (!line->starts_with("Game ")) continue;
    memory.Sample(runner->pid());
    ++games;
  }
  const std::optional<int> status = runner->Wait(DeadlineIn(settings.timeout));
  if (!status) return Refusal("runner: hang: after %d games", games);
  if (*status != 0 || games != rounds * kGamesToARound) {
    return Refusal("runner: crash: after %d games, %s", games, line.status().message());
  }
  return memory.Report("runner", out);
}

}  // namespace

absl::Status SoakRunner(const SoakSettings& settings, std::ostream& out) {
  std::string folder = std::filesystem::temp_directory_path() / "quatro-soak-XXXXXX";
  if (mkdtemp(folder.data()) == nullptr) return Refusal("cannot make %s", folder);
  absl::Status status = WatchRunner(settings, folder, out);
  std::filesystem::remove_all(folder);
  return status;
}

}  // namespace quatro
