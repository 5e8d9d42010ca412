#include <sys/resource.h>
#include <unistd.h>

#include <atomic>
#include <csignal>
#include <cstdlib>
#include <iostream>
#include <string>
#include <vector>

#include "play/match/compliance.h"
#include "play/match/flags/entrants.h"
#include "play/match/flags/flags.h"
#include "play/match/match.h"
#include "play/match/merge.h"

namespace quatro {
namespace {

constexpr int kUsageStatus = 2;
constexpr int kInterruptedStatus = 130;

std::atomic<bool> interrupted = false;

// The first signal ends the match in good order, and a second one ends it at once.
void OnInterrupt(int signal) {
  interrupted = true;
  std::signal(signal, SIG_DFL);
}

// Each engine takes four files, and the usual limit is a thousand.
void RaiseOpenFileLimit() {
  rlimit limit{};
  if (getrlimit(RLIMIT_NOFILE, &limit) != 0) return;
  limit.rlim_cur = limit.rlim_max;
  setrlimit(RLIMIT_NOFILE, &limit);
}

bool CanRedraw() {
  const char* terminal = std::getenv("TERM");
  return isatty(STDOUT_FILENO) != 0 && (terminal == nullptr || std::string(terminal) != "dumb");
}

absl::Status Play(MatchSettings& settings) {
  RaiseOpenFileLimit();
  if (absl::Status status = AdmitEntrants(settings, std::cerr); !status.ok()) return status;
  std::signal(SIGINT, OnInterrupt);
  std::signal(SIGTERM, OnInterrupt);
  return RunMatch(settings, std::cout, CanRedraw(), interrupted);
}

absl::Status Perform(MatchCommand& command) {
  MatchSettings& settings = command.settings;
  switch (command.task) {
    case MatchCommand::Task::kPlay:
      return Play(settings);
    case MatchCommand::Task::kMerge:
      return MergeMatch(command.shard_paths, settings, std::cout);
    case MatchCommand::Task::kCompliance:
      return CheckCompliance(settings.entrants.front().config, settings.variant, std::cout);
    case MatchCommand::Task::kHelp:
      std::cout << MatchHelp();
      break;
    case MatchCommand::Task::kVersion:
      std::cout << "quatro-match " QUATRO_VERSION "\n";
      break;
  }
  return absl::OkStatus();
}

int Main(const std::vector<std::string>& args) {
  absl::StatusOr<MatchCommand> command = ParseMatchFlags(args);
  if (!command.ok()) {
    std::cerr << "quatro-match: " << command.status().message() << "\nSee quatro-match -help.\n";
    return kUsageStatus;
  }
  std::signal(SIGXFSZ, SIG_IGN);  // A file at its size limit is then an error like a full disk.
  const absl::Status status = Perform(*command);
  if (status.ok()) return EXIT_SUCCESS;
  std::cerr << "quatro-match: " << status.message() << '\n';
  return absl::IsCancelled(status) ? kInterruptedStatus : EXIT_FAILURE;
}

}  // namespace
}  // namespace quatro

int main(int argc, char** argv) { return quatro::Main({argv + 1, argv + argc}); }
