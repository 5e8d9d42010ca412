#include "tuning/command_line.h"

#include <algorithm>
#include <filesystem>
#include <set>
#include <thread>

#include "absl/strings/numbers.h"
#include "base/refusal.h"
#include "base/text.h"
#include "play/match/flags/flag_values.h"
#include "tuning/games/odds.h"

namespace quatro {
namespace {

constexpr int kMostThreads = 1024;

struct Arguments {
  std::vector<std::string> flags;  // Each as `--NAME=VALUE`.
  std::vector<std::string> files;
};

Arguments SortArguments(std::span<const std::string> args) {
  Arguments sorted;
  for (size_t i = 0; i < args.size(); ++i) {
    if (!args[i].starts_with('-')) {
      sorted.files.push_back(args[i]);
      continue;
    }
    std::string& flag = sorted.flags.emplace_back(args[i]);
    if (flag.find('=') != std::string::npos) continue;
    flag += '=';
    if (i + 1 < args.size() && !args[i + 1].starts_with("--")) flag += args[++i];
  }
  return sorted;
}

// Each of these leaves `value` as it is if the flag is absent.
template <typename Integer>
void ReadWhole(FlagValues& flags, std::string_view name, int64_t least, int64_t most,
               Integer& value) {
  if (const auto given = flags.Integer(name, least, most)) value = static_cast<Integer>(*given);
}

void ReadReal(FlagValues& flags, std::string_view name, double least, double most, double& value) {
  const std::optional<std::string> text = flags.Text(name);
  if (!text || (absl::SimpleAtod(*text, &value) && value >= least && value <= most)) return;
  flags.Refuse(name,
               absl::StrFormat("%s is not a number from %g to %g", Quoted(*text), least, most));
}

std::string RequiredText(FlagValues& flags, std::string_view name) {
  if (!flags.Has(name)) flags.Refuse(name, "this flag is needed");
  return flags.Text(name).value_or("");
}

void ReadSelfPlay(FlagValues& flags, SelfPlaySettings& settings) {
  if (const std::optional<std::string> name = flags.Text("--variant")) {
    const absl::StatusOr<Variant> variant = ParseVariant(*name);
    if (!variant.ok()) flags.Refuse("--variant", std::string(variant.status().message()));
    settings.variant = variant.value_or(settings.variant);
  }
  settings.weights_path = flags.Text("--weights").value_or("");
  ReadWhole(flags, "--seed", 0, INT64_MAX, settings.seed);
  ReadWhole(flags, "--nodes", 1, INT32_MAX, settings.nodes);
  settings.threads = std::clamp<int>(std::thread::hardware_concurrency(), 1, kMostThreads);
  ReadWhole(flags, "--threads", 1, kMostThreads, settings.threads);
}

std::optional<Swap> ReadSwap(FlagValues& flags, Variant variant) {
  const std::optional<std::string> text = flags.Text("--swap");
  if (!text) return std::nullopt;
  if (flags.Has("--odds")) flags.Refuse("--swap", "it does not go with --odds");
  if (const std::optional<Swap> swap = ParseSwap(variant, *text)) return swap;
  flags.Refuse("--swap", Quoted(*text) + " is not two of the variant's men, as in knight:bishop, " +
                             "other than king and pawn");
  return std::nullopt;
}

GenerateSettings ReadGenerate(FlagValues& flags) {
  GenerateSettings settings = {.path = RequiredText(flags, "--out")};
  ReadSelfPlay(flags, settings.play);
  ReadWhole(flags, "--games", 1, INT32_MAX, settings.games);
  ReadReal(flags, "--odds", 0, 1, settings.odds);
  ReadReal(flags, "--play-out", 0, 1, settings.play_out);
  settings.swap = ReadSwap(flags, settings.play.variant);
  if (const std::optional<std::string> text = flags.Text("--shard")) {
    const absl::StatusOr<Shard> shard = Shard::Parse(*text);
    if (!shard.ok()) flags.Refuse("--shard", std::string(shard.status().message()));
    settings.shard = shard.value_or(Shard());
  }
  return settings;
}

MergeSettings ReadGamesMerge(FlagValues& flags, const std::vector<std::string>& files) {
  MergeSettings settings = {.shard_paths = files,
                            .path = RequiredText(flags, "--out"),
                            .games = flags.Integer("--games", 1, INT32_MAX)};
  if (files.empty()) flags.Refuse(FlagValues::kBare, "needs the files of the shards");
  for (const std::string& path : files) {
    std::error_code error;
    if (!std::filesystem::equivalent(path, settings.path, error)) continue;
    flags.Refuse("--out", settings.path + " is among the shards");
  }
  return settings;
}

// An output must not take the place of games, and games given twice would count twice.
void RefuseRepeatedFiles(FlagValues& flags, const FitSettings& settings) {
  std::vector<std::string> paths = settings.game_paths;
  paths.insert(paths.end(), {settings.weights_path, settings.report_path});
  std::set<std::filesystem::path> seen;
  for (const std::string& path : paths) {
    std::error_code error;
    const auto file = weakly_canonical(std::filesystem::absolute(path, error), error);
    if (error || path.starts_with("/dev/") || seen.insert(file).second) continue;
    flags.Refuse(FlagValues::kBare, path + " is named twice");
  }
}

FitSettings ReadFit(FlagValues& flags, const std::vector<std::string>& files) {
  FitSettings settings = {.game_paths = files,
                          .start_path = flags.Text("--weights").value_or(""),
                          .weights_path = RequiredText(flags, "--out")};
  settings.report_path =
      flags.Text("--report")
          .value_or(std::filesystem::path(settings.weights_path).replace_extension(".html"));
  ReadReal(flags, "--lambda", 0, 1, settings.sampling.lambda);
  ReadWhole(flags, "--stride", 1, 1000, settings.sampling.stride);
  ReadReal(flags, "--held-out", 0.001, 0.9, settings.sampling.held_out);
  ReadReal(flags, "--ridge", 1e-4, 1e6, settings.restraint.ridge);
  ReadReal(flags, "--smoothing", 0, 1e4, settings.restraint.smoothing);
  if (files.empty()) flags.Refuse(FlagValues::kBare, "needs a file of games");
  RefuseRepeatedFiles(flags, settings);
  return settings;
}

void ReadChoiceOfParameters(FlagValues& flags, SpsaSchedule& schedule) {
  const std::optional<std::string> names = flags.Text("--only");
  if (!names) return;
  schedule.held.set();
  for (const std::string_view name : Split(*names, ',')) {
    const auto* found = std::ranges::find(kTunables, Trim(name), &Tunable::name);
    if (found == kTunables.end())
      return flags.Refuse("--only", "the search has no parameter " + Quoted(name));
    schedule.held.reset(found - kTunables.begin());
  }
}

SpsaSettings ReadSpsa(FlagValues& flags) {
  SpsaSettings settings = {.path = RequiredText(flags, "--state")};
  ReadSelfPlay(flags, settings.play);
  ReadWhole(flags, "--rounds", 1, INT32_MAX, settings.schedule.rounds);
  ReadWhole(flags, "--batch", 1, kMostThreads, settings.batch);
  ReadReal(flags, "--rate", 0, 1, settings.schedule.rate);
  ReadChoiceOfParameters(flags, settings.schedule);
  return settings;
}

}  // namespace

absl::StatusOr<TuneCommand> ParseTuneCommand(std::span<const std::string> args) {
  if (args.empty()) return Refusal("expected generate, merge, fit or spsa");
  const std::string& name = args.front();
  const auto asks_help = [](const std::string& arg) { return arg == "--help" || arg == "-h"; };
  if (name == "help" || std::ranges::any_of(args, asks_help)) return ShowHelp{};
  if (name == "--version") return ShowVersion{};

  const Arguments arguments = SortArguments(args.subspan(1));
  FlagValues flags(name, arguments.flags, /*has_keys=*/true);
  TuneCommand command;
  if (name == "generate") {
    command = ReadGenerate(flags);
  } else if (name == "merge") {
    command = ReadGamesMerge(flags, arguments.files);
  } else if (name == "fit") {
    command = ReadFit(flags, arguments.files);
  } else if (name == "spsa") {
    command = ReadSpsa(flags);
  } else {
    return Refusal("expected generate, merge, fit or spsa, not %s", Quoted(name));
  }
  if (name != "merge" && name != "fit" && !arguments.files.empty()) {
    return Refusal("%s: expected a flag, not %s", name, Quoted(arguments.files.front()));
  }
  if (absl::Status status = flags.Finish(); !status.ok()) return status;
  return command;
}

}  // namespace quatro
