#include "play/match/flags/flags.h"

#include <algorithm>
#include <array>
#include <cctype>
#include <filesystem>
#include <map>
#include <utility>

#include "base/refusal.h"
#include "base/text.h"
#include "play/match/flags/entrants.h"
#include "play/match/flags/flag_values.h"

namespace quatro {
namespace {

using Task = MatchCommand::Task;
using Words = std::vector<std::string>;

constexpr std::string_view kBare = FlagValues::kBare;
constexpr int kDefaultRounds = 2;

void ReadVariant(FlagValues& values, MatchSettings& settings) {
  const absl::StatusOr<Variant> variant = ParseVariant(values.Text(kBare).value_or(""));
  if (!variant.ok()) values.Refuse(kBare, std::string(variant.status().message()));
  settings.variant = variant.value_or(settings.variant);
}

void ReadTournament(FlagValues& values, MatchSettings& settings) {
  const bool gauntlet = values.OneOf(kBare, {"roundrobin", "gauntlet"}) == 1;
  settings.kind = gauntlet ? TournamentKind::kGauntlet : TournamentKind::kRoundRobin;
}

void ReadOpenings(FlagValues& values, MatchSettings& settings) {
  if (!values.Has("plies")) values.Require("file");
  settings.openings = {.file = values.Text("file").value_or(""),
                       .shuffled = values.OneOf("order", {"sequential", "random"}) == 1,
                       .plies = values.Count("plies", 0),
                       .start = values.Count("start", 1).value_or(1)};
  values.Text("format");  // The text itself shows it.
}

void ReadSprt(FlagValues& values, MatchSettings& settings) {
  SprtSettings& sprt = settings.sprt.emplace();
  values.Require("elo0");
  values.Require("elo1");
  sprt.elo0 = values.Real("elo0", -kWidestSprtElo, kWidestSprtElo).value_or(sprt.elo0);
  sprt.elo1 = values.Real("elo1", -kWidestSprtElo, kWidestSprtElo).value_or(sprt.elo1);
  sprt.alpha = values.Real("alpha", 0, kMostSprtRisk).value_or(sprt.alpha);
  sprt.beta = values.Real("beta", 0, kMostSprtRisk).value_or(sprt.beta);
  values.OneOf("model", {"logistic"});
  if (sprt.elo0 >= sprt.elo1) values.Refuse("elo1", "it must be above elo0");
}

void ReadDraw(FlagValues& values, MatchSettings& settings) {
  values.Require("score");
  settings.adjudication.draw = {.move_number = values.Count("movenumber", 0).value_or(0),
                                .move_count = values.Count("movecount", 1).value_or(1),
                                .score = values.Count("score", 0).value_or(0)};
}

void ReadResign(FlagValues& values, MatchSettings& settings) {
  values.Require("score");
  settings.adjudication.resign = {.move_count = values.Count("movecount", 1).value_or(1),
                                  .score = values.Count("score", 1).value_or(0),
                                  .two_sided = values.OneOf("twosided", {"false", "true"}) == 1};
}

void ReadShard(FlagValues& values, MatchSettings& settings) {
  const absl::StatusOr<Shard> shard = Shard::Parse(values.Text(kBare).value_or(""));
  if (!shard.ok()) values.Refuse(kBare, std::string(shard.status().message()));
  settings.shard = shard.value_or(Shard());
}

std::string FileName(FlagValues& values) {
  if (values.Has("file")) return values.Text("file").value_or("");
  values.Require(kBare);
  return values.Text(kBare).value_or("");
}

enum class Takes : uint8_t { kNothing, kValue, kKeys };

struct Flag {
  std::string_view name;
  Takes takes;
  void (*read)(FlagValues&, MatchSettings&);
};

constexpr auto kFlags = std::to_array<Flag>({
    {"variant", Takes::kValue, ReadVariant},
    {"tournament", Takes::kValue, ReadTournament},
    {"rounds", Takes::kValue,
     [](auto& in, auto& out) { out.rounds = in.Count(kBare, 1, kMostMatchRounds); }},
    {"concurrency", Takes::kValue,
     [](auto& in, auto& out) { out.concurrency = in.Count(kBare, 1, 1024).value_or(1); }},
    {"openings", Takes::kKeys, ReadOpenings},
    {"srand", Takes::kValue,
     [](auto& in, auto& out) { out.seed = in.Integer(kBare, 0).value_or(0); }},
    {"sprt", Takes::kKeys, ReadSprt},
    {"maxmoves", Takes::kValue,
     [](auto& in, auto& out) { out.adjudication.max_rounds = in.Count(kBare, 1); }},
    {"draw", Takes::kKeys, ReadDraw},
    {"resign", Takes::kKeys, ReadResign},
    {"shard", Takes::kValue, ReadShard},
    {"journal", Takes::kKeys, [](auto& in, auto& out) { out.journal_path = FileName(in); }},
    {"pgnout", Takes::kKeys, [](auto& in, auto& out) { out.pgn_path = FileName(in); }},
    {"log", Takes::kKeys, [](auto& in, auto& out) { out.log_path = FileName(in); }},
    {"event", Takes::kValue, [](auto& in, auto& out) { out.event = in.Text(kBare).value_or(""); }},
    {"site", Takes::kValue, [](auto& in, auto& out) { out.site = in.Text(kBare).value_or(""); }},
    {"ratinginterval", Takes::kValue,
     [](auto& in, auto& out) { out.rating_interval = in.Count(kBare, 0).value_or(0); }},
    // The seatings decide how many games a round has.
    {"games", Takes::kValue, [](auto& in, auto& /*out*/) { in.Count(kBare, 1); }},
    {"repeat", Takes::kNothing, [](auto& in, auto& /*out*/) { in.Count(kBare, 1); }},
    {"recover", Takes::kNothing, [](auto& /*in*/, auto& /*out*/) {}},
});

absl::Status ReadFlag(const std::string& name, const Words& words, MatchSettings& settings) {
  for (const Flag& flag : kFlags) {
    if (flag.name != name) continue;
    FlagValues values("-" + name, words, flag.takes == Takes::kKeys);
    if (flag.takes == Takes::kValue) values.Require(kBare);
    flag.read(values, settings);
    return values.Finish();
  }
  return absl::InvalidArgumentError("unknown flag " + Quoted("-" + name));
}

// Each flag, without its dashes, and the words up to the next.
using Groups = std::vector<std::pair<std::string, Words>>;

absl::StatusOr<Groups> GroupByFlag(std::span<const std::string> args) {
  Groups groups;
  for (const std::string& arg : args) {
    const size_t dashes = arg.find_first_not_of('-');
    if ((dashes == 1 || dashes == 2) &&
        std::isalpha(static_cast<unsigned char>(arg[dashes])) != 0) {
      groups.emplace_back(arg.substr(dashes), Words());
    } else if (groups.empty()) {
      return absl::InvalidArgumentError("expected a flag, not " + Quoted(arg));
    } else {
      groups.back().second.push_back(arg);
    }
  }
  return groups;
}

absl::Status ReadEntrants(const std::vector<Words>& engines, const Words& each,
                          MatchSettings& settings) {
  FlagValues defaults("-each", each, true);
  ReadEntrant(defaults);
  if (absl::Status status = defaults.Finish(); !status.ok()) return status;
  for (const Words& words : engines) {
    FlagValues values("-engine", words, true);
    // An engine's own time limit replaces the common one, of either kind.
    std::vector<std::string_view> replaced;
    if (values.Has("tc") || values.Has("st")) replaced = {"tc", "st"};
    values.Inherit(defaults, replaced);
    values.Require("cmd");
    settings.entrants.push_back(ReadEntrant(values));
    if (absl::Status status = values.Finish(); !status.ok()) return status;
  }
  return absl::OkStatus();
}

absl::Status CheckFilesDiffer(const MatchSettings& settings) {
  std::map<std::filesystem::path, std::string> users;
  for (const auto& [flag, path] : {std::pair("-openings", settings.openings.file),
                                   {"-journal", settings.journal_path},
                                   {"-pgnout", settings.pgn_path},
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
  if (settings.shard && !settings.rounds) {
    return Refusal("-shard with -sprt needs -rounds, since no shard can see when the test ends");
  }
  if (settings.sprt && settings.entrants.size() != 2) {
    return absl::InvalidArgumentError("-sprt needs exactly two engines");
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
absl::Status ReadCandidate(const Words& words, const Words& each, MatchSettings& settings) {
  if (words.empty()) return absl::InvalidArgumentError("--compliance needs an engine");
  absl::Status status = ReadEntrants({{"cmd=" + words.front()}}, each, settings);
  if (!status.ok()) return status;
  Words& args = settings.entrants.front().config.command.args;
  args.insert(args.end(), words.begin() + 1, words.end());
  return status;
}

absl::StatusOr<MatchCommand> ReadMerge(const Groups& groups) {
  constexpr auto kMergeFlags =
      std::to_array<std::string_view>({"journal", "pgnout", "event", "site", "rounds"});
  MatchCommand command = {Task::kMerge};
  for (const auto& [flag, words] : groups) {
    if (flag == "merge") {
      command.shard_paths.insert(command.shard_paths.end(), words.begin(), words.end());
    } else if (std::count(kMergeFlags.begin(), kMergeFlags.end(), flag) == 0) {
      return Refusal(
          "-merge takes -journal, -pgnout, -event, -site and -rounds, but not %s: the shards hold "
          "the other settings",
          Quoted("-" + flag));
    } else if (absl::Status status = ReadFlag(flag, words, command.settings); !status.ok()) {
      return status;
    }
  }
  if (command.shard_paths.empty()) return Refusal("-merge needs the journals of the shards");
  for (const std::string& path : command.shard_paths) {
    for (const std::string& output : {command.settings.journal_path, command.settings.pgn_path}) {
      std::error_code error;
      if (!std::filesystem::equivalent(path, output, error)) continue;
      return Refusal("%s is both a shard and an output", output);
    }
  }
  if (absl::Status status = CheckFilesDiffer(command.settings); !status.ok()) return status;
  return command;
}

}  // namespace

absl::StatusOr<MatchCommand> ParseMatchFlags(std::span<const std::string> args) {
  const auto groups = GroupByFlag(args);
  if (!groups.ok()) return groups.status();
  const auto has = [&](std::string_view flag) {
    return std::any_of(groups->begin(), groups->end(),
                       [&](const auto& group) { return group.first == flag; });
  };
  if (has("help") || has("h")) return MatchCommand{Task::kHelp};
  if (has("version")) return MatchCommand{Task::kVersion};
  if (has("merge")) return ReadMerge(*groups);
  MatchSettings settings;
  std::vector<Words> engines;
  Words each;
  std::optional<Words> candidate;
  for (const auto& [flag, words] : *groups) {
    if (flag == "engine") {
      engines.push_back(words);
    } else if (flag == "each") {
      each.insert(each.end(), words.begin(), words.end());
    } else if (flag == "compliance") {
      candidate = words;
    } else if (absl::Status status = ReadFlag(flag, words, settings); !status.ok()) {
      return status;
    }
  }
  if (!settings.rounds && !settings.sprt) settings.rounds = kDefaultRounds;
  absl::Status status =
      candidate ? ReadCandidate(*candidate, each, settings) : ReadEntrants(engines, each, settings);
  if (status.ok() && !candidate) status = CheckMatch(settings);
  if (!status.ok()) return status;
  return MatchCommand{candidate ? Task::kCompliance : Task::kPlay, std::move(settings)};
}

}  // namespace quatro
