#include "play/match/flags/flags.h"

#include <algorithm>
#include <filesystem>
#include <map>
#include <optional>
#include <set>
#include <utility>

#include "absl/strings/str_join.h"
#include "base/refusal.h"
#include "base/status_macros.h"
#include "base/text.h"
#include "play/match/flags/entrants.h"
#include "play/match/flags/flag_groups.h"
#include "play/match/flags/flag_values.h"
#include "play/match/flags/setting_flags.h"

namespace quatro {
namespace {

using Task = MatchCommand::Task;

constexpr int kDefaultRounds = 2;

absl::Status ReadEntrants(const std::vector<FlagWords>& engines, const FlagWords& each,
                          MatchCommand& command) {
  const auto finish = [&](FlagValues& values) {
    for (const std::string& warning : values.warnings()) command.warnings.push_back(warning);
    return values.Finish();
  };
  FlagValues defaults("-each", each, true);
  ReadEntrant(defaults);
  RETURN_IF_ERROR(finish(defaults));
  for (const FlagWords& words : engines) {
    FlagValues values("-engine", words, true);
    // An engine's own time limit replaces the common one, of either kind.
    std::vector<std::string_view> replaced;
    if (values.Has("tc") || values.Has("st")) replaced = {"tc", "st"};
    values.Inherit(defaults, replaced);
    values.Require("cmd");
    Entrant& entrant = command.settings.entrants.emplace_back(ReadEntrant(values));
    entrant.config.house_rules = command.settings.house_rules;
    RETURN_IF_ERROR(finish(values));
  }
  return absl::OkStatus();
}

absl::Status CheckFilesDiffer(const MatchSettings& settings) {
  std::map<std::filesystem::path, std::string> users;
  for (const auto& [flag, path] : {std::pair("-openings", settings.openings.file),
                                   {"-journal", settings.journal_path},
                                   {"-pgnout", settings.pgn_path},
                                   {"-html", settings.html_path},
                                   {"-csv", settings.csv_path},
                                   {"-log", settings.log_path}}) {
    if (path.empty() || path.starts_with("/dev/")) continue;
    std::error_code error;
    const auto file = weakly_canonical(std::filesystem::absolute(path, error), error);
    const auto [user, is_new] = users.emplace(file, flag);
    if (error || is_new) continue;
    return absl::InvalidArgumentError(user->second + " and " + flag + " both name " + path);
  }
  return absl::OkStatus();
}

absl::Status CheckMatch(const MatchSettings& settings) {
  if (settings.entrants.size() < 2) {
    return absl::InvalidArgumentError("a match needs two engines or more, each with -engine cmd=");
  }
  if (settings.entrants.size() > kMostEntrants) {
    return Refusal("a match has at most %d engines", kMostEntrants);
  }
  if (settings.shard && settings.journal_path.empty()) {
    return Refusal("-shard needs -journal, which is what -merge reads");
  }
  if (settings.shard && settings.sprt && !settings.rounds) {
    return Refusal("-shard with -sprt needs -rounds, since no shard can see when the test ends");
  }
  if (settings.sprt && settings.entrants.size() != 2) {
    return absl::InvalidArgumentError("-sprt needs exactly two engines");
  }
  if (const Adjudication& rules = settings.adjudication;
      ScoresPoints(settings.variant) && (rules.draw || rules.resign)) {
    return Refusal("-%s is not for %s, where a score does not tell the places; use -maxmoves",
                   rules.draw ? "draw" : "resign", VariantName(settings.variant));
  }
  for (const Entrant& entrant : settings.entrants) {
    const std::string& program = entrant.config.command.program;
    const Allowance& limit = entrant.allowance;
    if (!limit.time_control && !limit.move_time && !limit.nodes && !limit.depth) {
      return absl::InvalidArgumentError(program + " has no limit: give tc=, st=, nodes= or depth=");
    }
    if (entrant.config.dialect == Dialect::kTitan && settings.variant != Variant::k4pcTeams) {
      return absl::InvalidArgumentError("dialect=titan is only for -variant 4pc-teams");
    }
  }
  return CheckFilesDiffer(settings);
}

// `words` are the program and its arguments.
absl::Status ReadCandidate(const FlagWords& words, const FlagWords& each, MatchCommand& command) {
  if (words.empty()) return absl::InvalidArgumentError("--compliance needs an engine");
  RETURN_IF_ERROR(ReadEntrants({{"cmd=" + words.front()}}, each, command));
  FlagWords& args = command.settings.entrants.front().config.command.args;
  args.insert(args.end(), words.begin() + 1, words.end());
  return absl::OkStatus();
}

// For -merge and -ratings. `flags` are those that go with it.
absl::StatusOr<MatchCommand> ReadJournalTask(const FlagGroups& groups, Task task,
                                             const std::set<std::string>& flags) {
  const std::string name = task == Task::kMerge ? "merge" : "ratings";
  MatchCommand command = {task};
  MatchSettings& settings = command.settings;
  for (const auto& [flag, words] : groups) {
    if (flag == name) {
      command.journals.insert(command.journals.end(), words.begin(), words.end());
    } else if (flags.contains(flag)) {
      RETURN_IF_ERROR(ReadSettingFlag(flag, words, settings, command.warnings));
    } else {
      return Refusal("-%s takes -%s, but not %s: the journals hold the other settings", name,
                     absl::StrJoin(flags, ", -"), Quoted("-" + flag));
    }
  }
  if (command.journals.empty()) return Refusal("-%s needs the journals to read", name);
  for (const std::string& path : command.journals) {
    for (const std::string& output :
         {settings.journal_path, settings.pgn_path, settings.html_path, settings.csv_path}) {
      std::error_code error;
      if (!std::filesystem::equivalent(path, output, error)) continue;
      return Refusal("%s is both %s and an output", output,
                     task == Task::kMerge ? "a shard" : "a journal");
    }
  }
  RETURN_IF_ERROR(CheckFilesDiffer(settings));
  return command;
}

// The flags that are read last, since their meaning depends on others.
struct LateFlags {
  std::vector<FlagWords> engines;
  FlagWords each;
  FlagWords house_rules;
  std::optional<FlagWords> candidate;
  std::optional<int64_t> games;

  bool Take(const std::string& flag, const FlagWords& words) {
    if (flag == "games" && !words.empty()) games = ParseInteger(words.front());
    if (flag == "engine") {
      engines.push_back(words);
    } else if (flag == "each") {
      each.insert(each.end(), words.begin(), words.end());
    } else if (flag == "house-rules") {
      house_rules = words;
    } else if (flag == "compliance") {
      candidate = words;
    } else {
      return false;
    }
    return true;
  }
};

// `games` is the value of -games: how often each pair of engines is to meet.
void SetLength(std::optional<int64_t> games, MatchCommand& command) {
  MatchSettings& settings = command.settings;
  const auto seats_first_pair = [](const Seating& seating) {
    return std::ranges::count(seating, 0) > 0 && std::ranges::count(seating, 1) > 0;
  };
  const int64_t a_round = games ? std::ranges::count_if(settings.Seatings(), seats_first_pair) : 1;
  if (!settings.rounds && !settings.sprt) {
    settings.rounds = std::max<int>(kDefaultRounds, (games.value_or(1) + a_round - 1) / a_round);
  } else if (games && *games != a_round) {
    command.warnings.push_back(absl::StrFormat(
        "-games %d is ignored: a pair of engines meets in %d games a round, and %s sets the length",
        *games, a_round, settings.rounds ? "-rounds" : "the SPRT"));
  }
}

absl::Status ReadLateFlags(const LateFlags& late, MatchCommand& command) {
  MatchSettings& settings = command.settings;
  const absl::StatusOr<HouseRules> rules =
      ParseHouseRules(settings.variant, absl::StrJoin(late.house_rules, " "));
  if (!rules.ok()) return Refusal("-house-rules: %s", rules.status().message());
  settings.house_rules = *rules;
  if (late.candidate) return ReadCandidate(*late.candidate, late.each, command);
  RETURN_IF_ERROR(ReadEntrants(late.engines, late.each, command));
  RETURN_IF_ERROR(CheckMatch(settings));
  SetLength(late.games, command);
  return absl::OkStatus();
}

}  // namespace

absl::StatusOr<MatchCommand> ParseMatchFlags(std::span<const std::string> args) {
  ASSIGN_OR_RETURN(const auto groups, GroupByFlag(args));
  const auto has = [&](std::string_view flag) {
    return std::any_of(groups.begin(), groups.end(),
                       [&](const auto& group) { return group.first == flag; });
  };
  if (has("help") || has("h")) return MatchCommand{Task::kHelp};
  if (has("version") || has("v")) return MatchCommand{Task::kVersion};
  if (has("merge")) {
    return ReadJournalTask(groups, Task::kMerge,
                           {"journal", "pgnout", "html", "csv", "event", "site", "rounds"});
  }
  if (has("ratings"))
    return ReadJournalTask(groups, Task::kRatings, {"pgnout", "html", "csv", "event", "site"});

  MatchCommand command = {has("compliance") ? Task::kCompliance : Task::kPlay};
  MatchSettings& settings = command.settings;
  LateFlags late;
  for (const auto& [flag, words] : groups) {
    if (late.Take(flag, words)) continue;
    RETURN_IF_ERROR(ReadSettingFlag(flag, words, settings, command.warnings));
  }
  RETURN_IF_ERROR(ReadLateFlags(late, command));
  std::set<std::string> said;
  std::erase_if(command.warnings, [&](const auto& text) { return !said.insert(text).second; });
  return command;
}

}  // namespace quatro
