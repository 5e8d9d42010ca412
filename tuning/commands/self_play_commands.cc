// The flags of generate, merge, spsa and book.

#include <algorithm>
#include <filesystem>

#include "base/refusal.h"
#include "base/status_macros.h"
#include "base/text.h"
#include "tuning/commands/subcommand.h"

namespace quatro {
namespace {

std::vector<Flag> WithSelfPlayFlags(std::vector<Flag> flags, SelfPlaySettings& play) {
  // Whether the variant takes them is checked once all flags are read.
  const auto house_rules = [](const std::string& text) {
    return ParseHouseRules(Variant::kQuatrochess, text);
  };
  flags.insert(
      flags.end(),
      {ParsedFlag("--variant NAME",
                  "quatrochess (the default), quatrochess-teams, 4pc-teams or 4pc-ffa",
                  ParseVariant, play.variant),
       ParsedFlag("--house-rules WORDS", "such as 'mate=on-turn heir=checker promotion=QRBN'",
                  house_rules, play.house_rules),
       NameFlag("--weights FILE", "to play with (the built-in ones)", play.weights_path),
       NumberFlag("--nodes N", "for each search", 1, INT32_MAX, play.nodes),
       NumberFlag("--seed N", "give each file its own", 0, INT64_MAX, play.seed),
       ThreadsFlag(play.threads)});
  return flags;
}

template <typename Settings>
absl::StatusOr<TuneCommand> FinishSelfPlay(const Settings& settings, std::string_view path_flag) {
  RETURN_IF_ERROR(Require(settings.path, path_flag));
  RETURN_IF_ERROR(CheckHouseRules(settings.play.variant, settings.play.house_rules));
  return settings;
}

struct GenerateCommand : Subcommand {
  GenerateCommand()
      : Subcommand("generate --out GAMES      Plays games into a file. Run it again to go on.",
                   /*takes_files=*/false) {}

  std::vector<Flag> Flags() override {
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
                           "the part of the games that start with a third of the pieces", 0, 1,
                           settings.endings)),
         RealFlag("--play-out P", "the part in which nobody resigns", 0, 1, settings.play_out),
         RealFlag("--deep P", "the part of the searches that are deep, and train the policy", 0, 1,
                  settings.table.deep),
         NumberFlag("--deep-factor N", "how many times the nodes a deep search has", 1, 1000,
                    settings.table.deep_factor),
         SwitchFlag("--explore", "gives MCTS noise at the root, and a temperature",
                    settings.table.explores),
         SwitchFlag("--mixed", "each seat draws its aggression and its nodes",
                    settings.table.is_mixed),
         NameFlag("--rival FILE", "weights that one seat in four plays with", settings.rival_path),
         NameFlag("--swap PIECE:PIECE",
                  "instead of --odds: two seats have, say, knight:camel; prints their score", swap),
         NameFlag("--starts FILE", "instead of --odds: a book of positions to start from",
                  settings.starts_path),
         NumberFlag("--random-plies N", "quiet random moves that vary each of those positions", 0,
                    kMaxRandomOpeningPlies, settings.random_plies),
         SwitchFlag("--duels", "thins each of those positions to two players, for train --duels",
                    settings.duels),
         ParsedFlag("--shard K/N",
                    "plays only the Kth of N parts of the games, from 1, into a file of its own",
                    Shard::Parse, settings.shard)},
        settings.play);
  }

  absl::StatusOr<TuneCommand> Finish(const std::vector<std::string>& /*files*/) override {
    if (!settings.starts_path.empty() && (has_odds || !swap.empty())) {
      return Refusal("--starts: it does not go with --odds, --endings or --swap");
    }
    if (settings.starts_path.empty() && settings.random_plies != GenerateSettings().random_plies) {
      return Refusal("--random-plies: it needs --starts");
    }
    if (settings.duels && (settings.starts_path.empty() || !HasAggression(settings.play.variant))) {
      return Refusal("--duels: it needs --starts, and a variant without teams or points");
    }
    if (!swap.empty()) {
      if (has_odds) return Refusal("--swap: it does not go with --odds or --endings");
      settings.swap = ParseSwap(settings.play.variant, swap);
      if (!settings.swap) {
        return Refusal(
            "--swap: %s is not two of the variant's pieces, as in knight:bishop, other than king "
            "and "
            "pawn",
            Quoted(swap));
      }
    }
    return FinishSelfPlay(settings, "--out");
  }

  GenerateSettings settings;
  std::string swap;
  bool has_odds = false;
};

struct MergeCommand : Subcommand {
  MergeCommand()
      : Subcommand(
            "merge SHARDS... --out GAMES      Joins shards into the file that one run would make.",
            /*takes_files=*/true) {}

  std::vector<Flag> Flags() override {
    return {NameFlag("--out GAMES", "the file", settings.path),
            NumberFlag("--games N", "only the first N (all that the shards were to play)", 1,
                       INT32_MAX, settings.games)};
  }

  absl::StatusOr<TuneCommand> Finish(const std::vector<std::string>& files) override {
    if (files.empty()) return Refusal("needs the files of the shards");
    for (const std::string& path : files) {
      if (std::error_code absent; std::filesystem::equivalent(path, settings.path, absent)) {
        return Refusal("--out: %s is among the shards", settings.path);
      }
    }
    settings.shard_paths = files;
    RETURN_IF_ERROR(Require(settings.path, "--out"));
    return settings;
  }

  MergeSettings settings;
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

struct SpsaCommand : Subcommand {
  SpsaCommand()
      : Subcommand(
            "spsa --state FILE      Tunes the search's parameters by games. Run it again to go on.",
            /*takes_files=*/false) {}

  std::vector<Flag> Flags() override {
    SpsaSchedule& schedule = settings.schedule;
    return WithSelfPlayFlags(
        {NameFlag("--state FILE", "the values so far", settings.path),
         NumberFlag("--rounds N", "of 2 games each, or 6 all versus all", 1, INT32_MAX,
                    schedule.rounds),
         ParsedFlag("--only A,B", "the parameters to tune (all)", AllTunablesBut, schedule.held),
         RealFlag("--rate X",
                  "the part of its step by which one moves for a point of lead, at the end", 0, 1,
                  schedule.rate),
         NumberFlag("--batch N", "how many rounds can be played at once", 1, kMostTuningThreads,
                    settings.batch)},
        settings.play);
  }

  absl::StatusOr<TuneCommand> Finish(const std::vector<std::string>& /*files*/) override {
    return FinishSelfPlay(settings, "--state");
  }

  SpsaSettings settings;
};

struct BookCommand : Subcommand {
  BookCommand()
      : Subcommand("book --out FILE      Makes a book of level openings, for quatro-match.",
                   /*takes_files=*/false) {}

  std::vector<Flag> Flags() override {
    return WithSelfPlayFlags(
        {NameFlag("--out FILE", "the book", settings.path),
         NumberFlag("--openings N", "how many", 1, 1'000'000, settings.openings),
         NumberFlag("--plies N", "the length of each", 1, kMaxRandomOpeningPlies, settings.plies),
         NumberFlag("--margin CP", "how far from level one may be", 0, 10'000, settings.margin),
         SwitchFlag("--sharp", "plays each on to a middlegame in which the armies have met",
                    settings.sharp),
         SwitchFlag("--duels", "with --sharp, thins each middlegame to two players",
                    settings.duels)},
        settings.play);
  }

  absl::StatusOr<TuneCommand> Finish(const std::vector<std::string>& /*files*/) override {
    if (settings.duels && !settings.sharp) return Refusal("--duels: it needs --sharp");
    if (settings.sharp && !HasAggression(settings.play.variant))
      return Refusal("--sharp: it needs a variant without teams or points");
    return FinishSelfPlay(settings, "--out");
  }

  BookSettings settings;
};

}  // namespace

void AddSelfPlayCommands(Subcommands& commands) {
  commands.push_back(std::make_unique<GenerateCommand>());
  commands.push_back(std::make_unique<MergeCommand>());
  commands.push_back(std::make_unique<SpsaCommand>());
  commands.push_back(std::make_unique<BookCommand>());
}

}  // namespace quatro
