#include "play/match/flags/setting_flags.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <string_view>
#include <thread>

#include "absl/strings/numbers.h"
#include "absl/strings/str_join.h"
#include "absl/time/clock.h"
#include "absl/time/time.h"
#include "base/decode.h"
#include "base/text.h"
#include "play/match/flags/flag_values.h"

namespace quatro {
namespace {

constexpr std::string_view kBare = FlagValues::kBare;

void ReadVariant(FlagValues& values, MatchSettings& settings) {
  const absl::StatusOr<Variant> variant = ParseVariant(values.Text(kBare).value_or(""));
  if (!variant.ok()) values.Refuse(kBare, std::string(variant.status().message()));
  settings.variant = variant.value_or(settings.variant);
}

void ReadTournament(FlagValues& values, MatchSettings& settings) {
  const bool gauntlet = values.OneOf(kBare, {"roundrobin", "gauntlet", "round-robin"}) == 1;
  settings.kind = gauntlet ? TournamentKind::kGauntlet : TournamentKind::kRoundRobin;
}

// From 0 down, it leaves that many of the processor's threads free.
void ReadConcurrency(FlagValues& values, MatchSettings& settings) {
  constexpr int kMostAtATime = 1024;
  int games = values.Count(kBare, -kMostAtATime, kMostAtATime).value_or(1);
  if (games <= 0) games += static_cast<int>(std::thread::hardware_concurrency());
  settings.concurrency = std::clamp(games, 1, kMostAtATime);
}

void ReadSeed(FlagValues& values, MatchSettings& settings) {
  const std::string text = values.Text(kBare).value_or("0");
  if (absl::SimpleAtoi(text, &settings.seed)) return;
  values.Refuse(kBare, Quoted(text) + " is not a whole number from 0 to 2^64 - 1");
}

void ReadOpenings(FlagValues& values, MatchSettings& settings) {
  if (!values.Has("plies") && !values.Has("book") && !values.Has("policy")) values.Require("file");
  if (values.Has("file") && values.Has("book")) values.Refuse("book", "give file= or book=");
  settings.openings = {.file = values.Text("file").value_or(""),
                       .shuffled = values.OneOf("order", {"sequential", "random"}) == 1,
                       .plies = values.Count("plies", 0),
                       .start = values.Count("start", 1).value_or(1)};
  if (const std::optional<int> book = values.OneOf("book", {"level", "sharp"})) {
    settings.openings.installed_book = *book == 0 ? "level" : "sharp";
  }
  values.Text("format");  // The text itself shows it.
  values.Ignore("policy", "each round has an opening of its own", "round");
}

void ReadSprt(FlagValues& values, MatchSettings& settings) {
  SprtSettings& sprt = settings.sprt.emplace();
  values.Require("elo0");
  values.Require("elo1");
  sprt.elo0 = values.Real("elo0", -kWidestSprtElo, kWidestSprtElo).value_or(sprt.elo0);
  sprt.elo1 = values.Real("elo1", -kWidestSprtElo, kWidestSprtElo).value_or(sprt.elo1);
  sprt.alpha = values.Real("alpha", 0, kMostSprtRisk).value_or(sprt.alpha);
  sprt.beta = values.Real("beta", 0, kMostSprtRisk).value_or(sprt.beta);
  sprt.model =
      static_cast<SprtModel>(values.OneOf("model", {"logistic", "normalized"}).value_or(0));
  if (!values.Has("model")) {
    values.Warn("takes its bounds as logistic Elo; for fastchess's default, add model=normalized");
  }
  if (sprt.elo0 >= sprt.elo1) values.Refuse("elo1", "it must be above elo0");
}

void ReadDraw(FlagValues& values, MatchSettings& settings) {
  if (!values.Has("movenumber") && !values.Has("movecount")) values.Require("score");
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

void ReadPgnOut(FlagValues& values, MatchSettings& settings) {
  if (values.Has("file") || values.Has(kBare)) {
    settings.pgn_path = FileName(values);
  } else {
    settings.pgn_path =
        absl::FormatTime("quatro_%Y%m%d_%H%M%S.pgn", absl::Now(), absl::LocalTimeZone());
    values.Warn("names no file, so the records go to " + settings.pgn_path);
  }
  settings.pgn_is_bare = values.TakeWord("min");
  settings.pgn_is_bare |= values.OneOf("min", {"false", "true"}) == 1;
  values.TakeWord("fi");  // Only finished games are ever written.
  values.Ignore("notation", "moves are written in long algebraic", "lan");
  values.Ignore("append", "games are always appended", "true");
  for (const char* key : {"nodes", "seldepth", "nps", "hashfull", "tbhits", "timeleft", "latency",
                          "pv", "match_line"}) {
    values.Ignore(key, "a move is recorded with its score, depth and time", "false");
  }
}

void ReadLog(FlagValues& values, MatchSettings& settings) {
  if (values.Has("file") || values.Has(kBare)) {
    settings.log_path = FileName(values);
  } else if (!values.Has("level")) {
    values.Warn("names no file, so nothing is logged; -debug logs to stderr");
  }
  constexpr std::string_view kCause = "a log's file gains every line to and from the engines";
  values.Ignore("level", kCause);
  values.Ignore("compress", "a log is plain text", "false");
  for (const char* key : {"engine", "realtime", "append"}) values.Ignore(key, kCause, "true");
}

void ReadMaxMoves(FlagValues& values, MatchSettings& settings) {
  std::optional<int>& max_rounds = settings.adjudication.max_rounds;
  max_rounds = values.Count(kBare, 0);
  if (max_rounds == 0) max_rounds.reset();
}

void ReadDebug(FlagValues& values, MatchSettings& settings) {
  values.TakeWord("all");
  settings.shows_talk = true;
}

// A title may be given without quotes.
std::string Phrase(FlagValues& values) { return DecodeText(absl::StrJoin(values.All(kBare), " ")); }

enum class Takes : uint8_t { kNothing, kValue, kKeys };

struct SettingFlag {
  std::string_view name;
  Takes takes;
  void (*read)(FlagValues&, MatchSettings&);
};

constexpr auto kSettingFlags = std::to_array<SettingFlag>({
    {"variant", Takes::kValue, ReadVariant},
    {"tournament", Takes::kValue, ReadTournament},
    {"rounds", Takes::kValue,
     [](auto& in, auto& out) { out.rounds = in.Count(kBare, 1, kMostMatchRounds); }},
    {"concurrency", Takes::kValue, ReadConcurrency},
    {"openings", Takes::kKeys, ReadOpenings},
    {"srand", Takes::kValue, ReadSeed},
    {"sprt", Takes::kKeys, ReadSprt},
    {"maxmoves", Takes::kValue, ReadMaxMoves},
    {"wait", Takes::kValue,
     [](auto& in, auto& out) { out.wait = Milliseconds(in.Count(kBare, 0).value_or(0)); }},
    {"draw", Takes::kKeys, ReadDraw},
    {"resign", Takes::kKeys, ReadResign},
    {"shard", Takes::kValue, ReadShard},
    {"journal", Takes::kKeys, [](auto& in, auto& out) { out.journal_path = FileName(in); }},
    {"pgnout", Takes::kKeys, ReadPgnOut},
    {"html", Takes::kKeys, [](auto& in, auto& out) { out.html_path = FileName(in); }},
    {"csv", Takes::kKeys, [](auto& in, auto& out) { out.csv_path = FileName(in); }},
    {"log", Takes::kKeys, ReadLog},
    {"debug", Takes::kNothing, ReadDebug},
    {"event", Takes::kValue, [](auto& in, auto& out) { out.event = Phrase(in); }},
    {"site", Takes::kValue, [](auto& in, auto& out) { out.site = Phrase(in); }},
    {"ratinginterval", Takes::kValue,
     [](auto& in, auto& out) { out.rating_interval = in.Count(kBare, 0).value_or(0); }},
    // Its value is used once the engines are known.
    {"games", Takes::kValue, [](auto& in, auto& /*out*/) { in.Count(kBare, 1); }},
    {"repeat", Takes::kNothing, [](auto& in, auto& /*out*/) { in.Count(kBare, 1); }},
    {"recover", Takes::kNothing, [](auto& /*in*/, auto& /*out*/) {}},
});

// Flags of fastchess and cutechess-cli that have nothing to do here.
struct IgnoredFlags {
  std::string_view names;
  const char* cause;
};

constexpr auto kIgnoredFlags = std::to_array<IgnoredFlags>({
    {"report", "intervals always come from whole rounds"},
    {"output resultformat scoreinterval outcomeinterval show-latency testEnv",
     "the output has one form; see -html and -csv"},
    {"use-affinity force-concurrency", "the system decides where engines run"},
    {"config autosaveinterval", "-journal stores every game, and resumes"},
    {"noswap reverse seeds", "-tournament alone decides the seatings"},
    {"tb tbpieces tbignore50 tbadjudicate bookmode", "such files are for chess of two players"},
    {"epdout crc32", "-pgnout and -journal hold the games"},
    {"startup-ms ucinewgame-ms ping-ms", "an engine's timeout= sets that"},
    {"check-mate-pvs", "only an engine's move is checked, not its pv"},
    {"strict", "a warning ends no match"},
});

}  // namespace

absl::Status ReadSettingFlag(const std::string& name, std::span<const std::string> words,
                             MatchSettings& settings, std::vector<std::string>& warnings) {
  for (const SettingFlag& flag : kSettingFlags) {
    if (flag.name != name) continue;
    FlagValues values("-" + name, words, flag.takes == Takes::kKeys);
    if (flag.takes == Takes::kValue) values.Require(kBare);
    flag.read(values, settings);
    warnings.insert(warnings.end(), values.warnings().begin(), values.warnings().end());
    return values.Finish();
  }
  for (const auto& [names, cause] : kIgnoredFlags) {
    if (std::ranges::count(SplitWords(names), name) == 0) continue;
    warnings.push_back("-" + name + " is ignored: " + cause);
    return absl::OkStatus();
  }
  return absl::InvalidArgumentError("unknown flag " + Quoted("-" + name));
}

}  // namespace quatro
