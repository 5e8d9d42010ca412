#include <cstdlib>
#include <iostream>
#include <vector>

#include "base/os/program.h"
#include "tuning/command_line.h"

namespace quatro {
namespace {

constexpr int kUsageStatus = 2;

struct Performer {
  absl::Status operator()(ShowHelp /*command*/) const { return Print(TuneHelp()); }
  absl::Status operator()(ShowVersion /*command*/) const {
    return Print("quatro-tune " QUATRO_VERSION "\n");
  }
  absl::Status operator()(const GenerateSettings& settings) const {
    return Generate(settings, console);
  }
  absl::Status operator()(const MergeSettings& settings) const {
    return MergeGames(settings, console);
  }
  absl::Status operator()(const TrainSettings& settings) const { return Train(settings, console); }
  absl::Status operator()(const WorthSettings& settings) const {
    return EstimatePieceValues(settings, console);
  }
  absl::Status operator()(const SpsaSettings& settings) const { return RunSpsa(settings, console); }
  absl::Status operator()(const BookSettings& settings) const {
    return MakeBook(settings, console);
  }

  absl::Status Print(std::string_view text) const {
    console.out << text;
    return absl::OkStatus();
  }

  Console console = StandardConsole();
};

int Main(const std::vector<std::string>& args) {
  const absl::StatusOr<TuneCommand> command = ParseTuneCommand(args);
  if (!command.ok()) {
    std::cerr << "quatro-tune: " << command.status().message() << "\nSee quatro-tune --help.\n";
    return kUsageStatus;
  }
  const absl::Status status = std::visit(Performer(), *command);
  if (!status.ok()) Complain(status);
  return status.ok() ? EXIT_SUCCESS : EXIT_FAILURE;
}

}  // namespace
}  // namespace quatro

int main(int argc, char** argv) {
  return quatro::RunProgram("quatro-tune", EXIT_FAILURE, [&] {
    return quatro::Main({argv + 1, argv + argc});
  });
}
