#include "tuning/command_line.h"

#include <algorithm>

#include "base/refusal.h"
#include "base/status_macros.h"
#include "base/text.h"
#include "tuning/commands/subcommand.h"

namespace quatro {
namespace {

Subcommands AllSubcommands() {
  Subcommands commands;
  AddSelfPlayCommands(commands);
  AddTrainingCommands(commands);
  return commands;
}

absl::StatusOr<TuneCommand> ParseSubcommand(Subcommand& command,
                                            std::span<const std::string> args) {
  ASSIGN_OR_RETURN(const Arguments arguments,
                   ApplyFlags(command.Flags(), args, command.takes_files() ? SIZE_MAX : 0));
  if (arguments.help) return ShowHelp{};
  if (arguments.version) return ShowVersion{};
  return command.Finish(arguments.files);
}

}  // namespace

absl::StatusOr<TuneCommand> ParseTuneCommand(std::span<const std::string> args) {
  constexpr std::string_view kExpected =
      "expected generate, merge, fit, train, worth, spsa or book";
  if (args.empty()) return Refusal("%s", kExpected);
  const std::string& name = args.front();
  const auto asks_help = [](const std::string& arg) { return arg == "--help" || arg == "-h"; };
  if (name == "help" || std::ranges::any_of(args, asks_help)) return ShowHelp{};
  if (name == "--version") return ShowVersion{};
  for (const auto& command : AllSubcommands()) {
    if (command->name() != name) continue;
    const absl::StatusOr<TuneCommand> parsed = ParseSubcommand(*command, args.subspan(1));
    return parsed.ok() ? parsed : Refusal("%s: %s", name, parsed.status().message());
  }
  return Refusal("%s, not %s", kExpected, Quoted(name));
}

std::string TuneHelp() {
  std::string help =
      "quatro-tune makes weights, search parameters and opening books from self-play.\n";
  for (const auto& command : AllSubcommands()) {
    absl::StrAppendFormat(&help, "\nquatro-tune %s\n%s", command->usage(),
                          FlagsHelp(command->Flags()));
  }
  return help;
}

}  // namespace quatro
