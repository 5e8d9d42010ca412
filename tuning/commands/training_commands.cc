// The flags of train, fit and worth.

#include <algorithm>
#include <filesystem>
#include <set>
#include <utility>

#include "absl/strings/str_join.h"
#include "base/os/output_file.h"
#include "base/refusal.h"
#include "base/status_macros.h"
#include "base/text.h"
#include "tuning/commands/subcommand.h"

namespace quatro {
namespace {

// Games that are named twice would count twice.
absl::Status CheckGameFiles(const std::vector<std::string>& paths) {
  if (paths.empty()) return Refusal("needs a file of games");
  std::set<std::filesystem::path> seen;
  for (const std::string& path : paths) {
    std::error_code error;
    const auto file = weakly_canonical(std::filesystem::absolute(path, error), error);
    if (!error && !seen.insert(file).second) return Refusal("%s is named twice", path);
  }
  return absl::OkStatus();
}

Flag LambdaFlag(double& lambda) {
  return RealFlag("--lambda X", "1 aims at results alone; less, more at the searches' next scores",
                  0, 1, lambda);
}

absl::StatusOr<int> ParseWidth(const std::string& text) {
  const int64_t width = ParseInteger(text).value_or(0);
  if (std::ranges::count(kNetWidths, width) > 0) return static_cast<int>(width);
  return Refusal("%s is not one of %s", Quoted(text), absl::StrJoin(kNetWidths, ", "));
}

struct TrainCommand : Subcommand {
  TrainCommand(std::string_view line, TrainSettings defaults)
      : Subcommand(line, /*takes_files=*/true), settings(std::move(defaults)) {}

  std::vector<Flag> Flags() override {
    Sampling& sampling = settings.sampling;
    Schedule& schedule = settings.schedule;
    return {NameFlag("--out WEIGHTS", "the file", settings.weights_path),
            NameFlag("--weights FILE", "to start from (the built-in ones)", settings.start_path),
            NameFlag("--report FILE", "the page of plots (WEIGHTS, ending in .html)",
                     settings.report_path),
            ParsedFlag("--width N", "of the net: 32, 64 or 128 (that of the starting weights)",
                       ParseWidth, settings.width),
            SwitchFlag("--new-net", "trains a net from scratch, in place of the starting weights'",
                       settings.new_net),
            LambdaFlag(sampling.lambda),
            NumberFlag("--stride N", "the least number of plies between positions", 1, 1000,
                       sampling.stride),
            RealFlag("--held-out P", "the part of the games that is kept for checking", 0.001, 0.9,
                     sampling.held_out),
            SwitchFlag("--duels", "trains the weights for two players left, and keeps the others",
                       sampling.duels),
            RealFlag("--discount X", "with --duels, what a lead counts for one ply earlier", 0.9, 1,
                     sampling.discount),
            NumberFlag("--epochs N", "passes through the positions", 1, 1000, schedule.epochs),
            RealFlag("--rate X", "the size of the first steps", 1e-6, 0.1, schedule.rate),
            RealFlag("--ridge X", "the pull towards the starting weights", 0, 1e6, schedule.ridge),
            NumberFlag("--seed N", "for a new net, and the order of the positions", 0, INT64_MAX,
                       schedule.seed),
            ThreadsFlag(settings.threads)};
  }

  absl::StatusOr<TuneCommand> Finish(const std::vector<std::string>& files) override {
    RETURN_IF_ERROR(Require(settings.weights_path, "--out"));
    RETURN_IF_ERROR(CheckGameFiles(files));
    if (settings.width && !settings.with_net) return Refusal("--width: linear weights have no net");
    if (settings.new_net && !settings.with_net) {
      return Refusal("--new-net: linear weights have no net");
    }
    settings.game_paths = files;
    if (settings.report_path.empty() && IsStream(settings.weights_path)) {
      return Refusal("--report: this flag is needed when --out is a pipe or a device");
    }
    if (settings.report_path.empty()) {
      settings.report_path =
          std::filesystem::path(settings.weights_path).replace_extension(".html").string();
    }
    return settings;
  }

  TrainSettings settings;
};

struct WorthCommand : Subcommand {
  WorthCommand()
      : Subcommand(
            "worth GAMES...      Measures what the pieces are worth, from the games at odds.",
            /*takes_files=*/true) {}

  std::vector<Flag> Flags() override {
    return {
        LambdaFlag(settings.lambda),
        NameFlag("--picture FILE", "draws each piece's best squares, in SVG",
                 settings.picture_path),
        NameFlag("--weights FILE", "for the picture (the built-in ones)", settings.weights_path)};
  }

  absl::StatusOr<TuneCommand> Finish(const std::vector<std::string>& files) override {
    RETURN_IF_ERROR(CheckGameFiles(files));
    settings.game_paths = files;
    return settings;
  }

  WorthSettings settings;
};

}  // namespace

void AddTrainingCommands(Subcommands& commands) {
  commands.push_back(std::make_unique<TrainCommand>(
      "train GAMES... --out WEIGHTS      Trains the net and the policy. Run it again to go on.",
      TrainSettings()));
  commands.push_back(std::make_unique<TrainCommand>(
      "fit GAMES... --out WEIGHTS      The same without a net: trains linear weights.",
      TrainSettings::WithoutNet()));
  commands.push_back(std::make_unique<WorthCommand>());
}

}  // namespace quatro
