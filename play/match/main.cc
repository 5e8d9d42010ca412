#include <cstdlib>
#include <iostream>
#include <string>
#include <vector>

#include "base/os/interrupt.h"
#include "base/os/program.h"
#include "base/os/surroundings.h"
#include "base/status_macros.h"
#include "play/match/compliance.h"
#include "play/match/flags/entrants.h"
#include "play/match/flags/flags.h"
#include "play/match/match.h"
#include "play/match/merge.h"
#include "play/match/output_check.h"
#include "play/match/rating_list.h"

namespace quatro {
namespace {

constexpr int kUsageStatus = 2;
constexpr int kInterruptedStatus = 130;

absl::Status Play(MatchSettings& settings) {
  RaiseOpenFileLimit();
  KeepAwake();
  RETURN_IF_ERROR(AdmitEntrants(settings, std::cerr));
  return RunMatch(settings, std::cout, std::cerr, CanRedraw(Stream::kOutput), CatchInterrupt());
}

absl::Status Perform(MatchCommand& command) {
  MatchSettings& settings = command.settings;
  RETURN_IF_ERROR(CheckMatchOutputs(settings));
  switch (command.task) {
    case MatchCommand::Task::kPlay:
      return Play(settings);
    case MatchCommand::Task::kMerge:
      return MergeMatch(command.journals, settings, std::cout, std::cerr);
    case MatchCommand::Task::kRatings:
      return ShowRatingList(command.journals, settings, std::cout, std::cerr);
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
  for (const std::string& warning : command->warnings) std::cerr << "warning: " << warning << '\n';
  const absl::Status status = Perform(*command);
  if (status.ok()) return EXIT_SUCCESS;
  Complain(status);
  return absl::IsCancelled(status) ? kInterruptedStatus : EXIT_FAILURE;
}

}  // namespace
}  // namespace quatro

int main(int argc, char** argv) {
  return quatro::RunProgram("quatro-match", EXIT_FAILURE, [&] {
    return quatro::Main({argv + 1, argv + argc});
  });
}
