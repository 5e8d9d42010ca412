#include "tuning/command_line.h"

#include <algorithm>
#include <filesystem>
#include <set>
#include <thread>

#include "base/flags.h"
#include "base/os/output_file.h"
#include "base/refusal.h"
#include "base/status_macros.h"
#include "base/text.h"

namespace quatro {
namespace {

constexpr int kMostThreads = 1024;

// An empty name is most likely a shell variable that was never set.
Flag NameFlag(std::string form, std::string help, std::string& value) {
  const auto parse = [](const std::string& text) -> absl::StatusOr<std::string> {
    if (text.empty()) return Refusal("the value is empty");
    return text;
  };
  return ParsedFlag(std::move(form), std::move(help), parse, value);
}

absl::Status Require(const std::string& value, std::string_view flag) {
  return value.empty() ? Refusal("%s: this flag is needed", flag) : absl::OkStatus();
}

Flag ThreadsFlag(int& threads) {
  threads = std::clamp<int>(std::thread::hardware_concurrency(), 1, kMostThreads);
  const auto parse = [](const std::string& text) {
    return ParseIntegerWithin(text, 1, kMostThreads);
  };
  return ParsedFlag("--threads N", "how many to run (one for each core)", parse, threads);
}

std::vector<Flag> WithSelfPlayFlags(std::vector<Flag> flags, SelfPlaySettings& play) {
  // Whether the variant takes them is checked once all flags are read.
  const auto house_rules = [](const std::string& text) {
    return ParseHouseRules(Variant::kQuatrochess, text);
  };
  flags.insert(
      flags.end(),
      {ParsedFlag("--variant NAME", "quatrochess (the default), quatrochess-teams or 4pc-teams",
                  ParseVariant, play.variant),
       ParsedFlag("--house-rules WORDS", "such as 'mate=on-turn heir=checker promotion=QRBN'",
                  house_rules, play.house_rules),
       NameFlag("--weights FILE", "to play with (the built-in ones)", play.weights_path),
       NumberFlag("--nodes N", "for each search", 1, INT32_MAX, play.nodes),
       NumberFlag("--seed N", "give each file its own", 0, INT64_MAX, play.seed),
       ThreadsFlag(play.threads)});
  return flags;
}

// Each subcommand has a heading for the help, its flags, and a check of what they said together.
struct GenerateFlags {
  static constexpr std::string_view kHeading =
      "generate --out GAMES      Plays games into a file. Run it again to go on.";
  static constexpr size_t kMostFiles = 0;

  std::vector<Flag> Flags() {
    const auto set_odds = [this](Flag flag) {
      flag.apply = [this, apply = flag.apply](const std::string& text) {
        has_odds = true;
        return apply(text);
      };
      return flag;
    };
    return WithSelfPlayFlags(
        {NameFlag("--out GAMES", "the file", settings.path),
         NumberFlag("--games N", "how many the file should hold", 1, INT32_MAX, settings.games),
         set_odds(RealFlag("--odds P", "the part of the games that start with unequal armies", 0, 1,
                           settings.odds)),
         set_odds(RealFlag("--endings P",
                           "the part of the games that start with a third of the men", 0, 1,
                           settings.endings)),
         RealFlag("--play-out P", "the part in which nobody resigns", 0, 1, settings.play_out),
         NameFlag("--swap MAN:MAN",
                  "instead of --odds: two seats have, say, knight:camel; prints their score", swap),
         NameFlag("--starts FILE", "instead of --odds: a book of positions to start from",
                  settings.starts_path),
         NumberFlag("--random-plies N", "quiet random moves that vary each of those positions", 0,
                    kMaxRandomOpeningPlies, settings.random_plies),
         ParsedFlag("--shard K/N",
                    "plays only the Kth of N parts of the games, from 1, into a file of its own",
                    Shard::Parse, settings.shard)},
        settings.play);
  }

  absl::Status Finish(const std::vector<std::string>& /*files*/) {
    if (!settings.starts_path.empty() && (has_odds || !swap.empty())) {
      return Refusal("--starts: it does not go with --odds, --endings or --swap");
    }
    if (settings.starts_path.empty() && settings.random_plies != GenerateSettings().random_plies) {
      return Refusal("--random-plies: it needs --starts");
    }
    if (!swap.empty()) {
      if (has_odds) return Refusal("--swap: it does not go with --odds or --endings");
      settings.swap = ParseSwap(settings.play.variant, swap);
      if (!settings.swap) {
        return Refusal(
            "--swap: %s is not two of the variant's men, as in knight:bishop, other than king and "
            "pawn",
            Quoted(swap));
      }
    }
    return Require(settings.path, "--out");
  }

  GenerateSettings settings;
  std::string swap;
  bool has_odds = false;
};

struct MergeFlags {
  static constexpr std::string_view kHeading =
      "merge SHARDS... --out GAMES      Joins shards into the file that one run would make.";
  static constexpr size_t kMostFiles = SIZE_MAX;

  std::vector<Flag> Flags() {
    return {NameFlag("--out GAMES", "the file", settings.path),
            NumberFlag("--games N", "only the first N (all that the shards were to play)", 1,
                       INT32_MAX, settings.games)};
  }

  absl::Status Finish(const std::vector<std::string>& files) {
    if (files.empty()) return Refusal("needs the files of the shards");
    for (const std::string& path : files) {
      if (std::error_code absent; std::filesystem::equivalent(path, settings.path, absent)) {
        return Refusal("--out: %s is among the shards", settings.path);
      }
    }
    settings.shard_paths = files;
    return Require(settings.path, "--out");
  }

  MergeSettings settings;
};

// An output must not take the place of games, and games given twice would count twice.
absl::Status RefuseRepeatedFiles(const std::vector<std::string>& paths) {
  std::set<std::filesystem::path> seen;
  for (const std::string& path : paths) {
    std::error_code error;
    const auto file = weakly_canonical(std::filesystem::absolute(path, error), error);
    if (error || path.starts_with("/dev/") || seen.insert(file).second) continue;
    return Refusal("%s is named twice", path);
  }
  return absl::OkStatus();
}

Flag LambdaFlag(double& lambda) {
  return RealFlag("--lambda X", "1 aims at results alone; less, more at the searches' next scores",
                  0, 1, lambda);
}

// What `fit` and `train` share.
template <typename Settings>
std::vector<Flag> WithLearningFlags(std::vector<Flag> flags, Settings& settings) {
  Sampling& sampling = settings.sampling;
  flags.insert(
      flags.begin(),
      {NameFlag("--out WEIGHTS", "the file", settings.weights_path),
       NameFlag("--weights FILE", "to start from (the built-in ones)", settings.start_path),
       NameFlag("--report FILE", "the page of plots (WEIGHTS, ending in .html)",
                settings.report_path),
       LambdaFlag(sampling.lambda),
       NumberFlag("--stride N", "the least number of plies between positions", 1, 1000,
                  sampling.stride),
       RealFlag("--held-out P", "the part of the games that is kept for checking", 0.001, 0.9,
                sampling.held_out)});
  return flags;
}

template <typename Settings>
absl::Status FinishLearning(std::vector<std::string> files, Settings& settings) {
  RETURN_IF_ERROR(Require(settings.weights_path, "--out"));
  if (files.empty()) return Refusal("needs a file of games");
  settings.game_paths = files;
  if (settings.report_path.empty() && IsStream(settings.weights_path)) {
    return Refusal("--report: this flag is needed when --out is a pipe or a device");
  }
  if (settings.report_path.empty()) {
    settings.report_path =
        std::filesystem::path(settings.weights_path).replace_extension(".html").string();
  }
  files.insert(files.end(), {settings.weights_path, settings.report_path});
  return RefuseRepeatedFiles(files);
}

struct TrainFlags {
  static constexpr std::string_view kHeading =
      "train GAMES... --out WEIGHTS      Trains the net and the weights. Run it again to go on.";
  static constexpr size_t kMostFiles = SIZE_MAX;

  std::vector<Flag> Flags() {
    Schedule& schedule = settings.schedule;
    return WithLearningFlags(
        {NumberFlag("--epochs N", "passes through the positions", 1, 1000, schedule.epochs),
         RealFlag("--rate X", "the size of the first steps", 1e-6, 0.1, schedule.rate),
         RealFlag("--ridge X", "the pull towards no net and the starting weights", 0, 1e6,
                  schedule.ridge),
         NumberFlag("--seed N", "for a new net, and the order of the positions", 0, INT64_MAX,
                    schedule.seed),
         ThreadsFlag(settings.threads)},
        settings);
  }

  absl::Status Finish(const std::vector<std::string>& files) {
    return FinishLearning(files, settings);
  }

  TrainSettings settings;
};

struct FitFlags : TrainFlags {
  static constexpr std::string_view kHeading =
      "fit GAMES... --out WEIGHTS      The same without a net: trains linear weights.";

  FitFlags() { settings = TrainSettings::WithoutNet(); }
};

struct WorthFlags {
  static constexpr std::string_view kHeading =
      "worth GAMES...      Measures what the men are worth, from the games at odds.";
  static constexpr size_t kMostFiles = SIZE_MAX;

  std::vector<Flag> Flags() {
    return {
        LambdaFlag(settings.lambda),
        NameFlag("--picture FILE", "draws each man's best squares, in SVG", settings.picture_path),
        NameFlag("--weights FILE", "for the picture (the built-in ones)", settings.weights_path)};
  }

  absl::Status Finish(std::vector<std::string> files) {
    if (files.empty()) return Refusal("needs a file of games");
    settings.game_paths = files;
    if (!settings.picture_path.empty()) files.push_back(settings.picture_path);
    return RefuseRepeatedFiles(files);
  }

  WorthSettings settings;
};

absl::StatusOr<std::bitset<kTunables.size()>> AllTunablesBut(const std::string& names) {
  auto others = std::bitset<kTunables.size()>().set();
  for (const std::string_view name : Split(names, ',')) {
    const auto* found = std::ranges::find(kTunables, Trim(name), &Tunable::name);
    if (found == kTunables.end()) return Refusal("the search has no parameter %s", Quoted(name));
    others.reset(found - kTunables.begin());
  }
  return others;
}

struct SpsaFlags {
  static constexpr std::string_view kHeading =
      "spsa --state FILE      Tunes the search's parameters by games. Run it again to go on.";
  static constexpr size_t kMostFiles = 0;

  std::vector<Flag> Flags() {
    SpsaSchedule& schedule = settings.schedule;
    return WithSelfPlayFlags(
        {NameFlag("--state FILE", "the values so far", settings.path),
         NumberFlag("--rounds N", "of 2 games each, or 6 all versus all", 1, INT32_MAX,
                    schedule.rounds),
         ParsedFlag("--only A,B", "the parameters to tune (all)", AllTunablesBut, schedule.held),
         RealFlag("--rate X",
                  "the part of its step by which one moves for a point of lead, at the end", 0, 1,
                  schedule.rate),
         NumberFlag("--batch N", "how many rounds can be played at once", 1, kMostThreads,
                    settings.batch)},
        settings.play);
  }

  absl::Status Finish(const std::vector<std::string>& /*files*/) const {
    return Require(settings.path, "--state");
  }

  SpsaSettings settings;
};

struct BookFlags {
  static constexpr std::string_view kHeading =
      "book --out FILE      Makes a book of level openings, for quatro-match.";
  static constexpr size_t kMostFiles = 0;

  std::vector<Flag> Flags() {
    return WithSelfPlayFlags(
        {NameFlag("--out FILE", "the book", settings.path),
         NumberFlag("--openings N", "how many", 1, 1'000'000, settings.openings),
         NumberFlag("--plies N", "the length of each", 1, kMaxRandomOpeningPlies, settings.plies),
         NumberFlag("--margin CP", "how far from level one may be", 0, 10'000, settings.margin)},
        settings.play);
  }

  absl::Status Finish(const std::vector<std::string>& /*files*/) const {
    return Require(settings.path, "--out");
  }

  BookSettings settings;
};

template <typename Subcommand>
absl::StatusOr<TuneCommand> ParseSubcommand(std::span<const std::string> args) {
  Subcommand command;
  const auto arguments = ApplyFlags(command.Flags(), args.subspan(1), Subcommand::kMostFiles);
  if (arguments.ok() && (arguments->help || arguments->version)) {
    return arguments->help ? TuneCommand(ShowHelp{}) : ShowVersion{};
  }
  absl::Status status = arguments.ok() ? command.Finish(arguments->files) : arguments.status();
  if constexpr (requires { command.settings.play; }) {
    status.Update(
        CheckHouseRules(command.settings.play.variant, command.settings.play.house_rules));
  }
  if (!status.ok()) return Refusal("%s: %s", args.front(), status.message());
  return command.settings;
}

template <typename Subcommand>
std::string SubcommandHelp() {
  return absl::StrFormat("\nquatro-tune %s\n%s", Subcommand::kHeading,
                         FlagsHelp(Subcommand().Flags()));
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
  if (name == "generate") return ParseSubcommand<GenerateFlags>(args);
  if (name == "merge") return ParseSubcommand<MergeFlags>(args);
  if (name == "fit") return ParseSubcommand<FitFlags>(args);
  if (name == "train") return ParseSubcommand<TrainFlags>(args);
  if (name == "worth") return ParseSubcommand<WorthFlags>(args);
  if (name == "spsa") return ParseSubcommand<SpsaFlags>(args);
  if (name == "book") return ParseSubcommand<BookFlags>(args);
  return Refusal("%s, not %s", kExpected, Quoted(name));
}

std::string TuneHelp() {
  return "quatro-tune makes weights, search parameters and opening books from self-play.\n" +
         SubcommandHelp<GenerateFlags>() + SubcommandHelp<MergeFlags>() +
         SubcommandHelp<TrainFlags>() + SubcommandHelp<FitFlags>() + SubcommandHelp<WorthFlags>() +
         SubcommandHelp<SpsaFlags>() + SubcommandHelp<BookFlags>();
}

}  // namespace quatro
