#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "play/openings.h"
#include "play/referee.h"
#include "play/seating.h"
#include "play/shards/shard.h"
#include "play/stats/sprt.h"
#include "protocol/client/engine_client.h"

namespace quatro {

inline constexpr size_t kMostEntrants = 1000;
inline constexpr int kMostMatchRounds = 1'000'000;
inline constexpr double kWidestSprtElo = 2000;
inline constexpr double kMostSprtRisk = 0.5;

struct Entrant {
  std::string name;  // If empty, AdmitEntrants() takes the engine's own.
  EngineConfig config;
  Allowance allowance;
  bool restarts = false;  // It gets a new process for each game.
};

struct MatchSettings {
  std::vector<Entrant> entrants;
  Variant variant = Variant::kQuatrochess;
  HouseRules house_rules;
  TournamentKind kind = TournamentKind::kRoundRobin;
  std::optional<int> rounds;  // Without it, the SPRT alone ends the match.
  int concurrency = 1;
  Milliseconds wait{0};      // Between one game and the next.
  Milliseconds grace{2000};  // For a signal or a shortage to show, after an engine has crashed.
  OpeningSettings openings;
  uint64_t seed = 1;
  std::optional<SprtSettings> sprt;
  Adjudication adjudication;
  std::optional<Shard> shard;  // Only its games are played. It needs `rounds` and a journal.

  std::string journal_path;
  std::string pgn_path;
  bool pgn_is_bare = false;  // No scores, depths or times.
  std::string html_path;
  std::string csv_path;
  std::string log_path;
  bool shows_talk = false;  // The log's lines go to stderr too.
  std::string event = "Quatro match";
  std::string site = "?";
  int rating_interval = 10;  // Rounds between tables, when not on a terminal; 0 for none.

  // A journal does not store these.
  void TakeRecordSettings(const MatchSettings& other) {
    pgn_path = other.pgn_path;
    pgn_is_bare = other.pgn_is_bare;
    event = other.event;
    site = other.site;
  }

  // "quatrochess", or "quatrochess with mate=on-turn".
  std::string RulesName() const {
    const std::string name(VariantName(variant));
    return house_rules.are_default() ? name : name + " with " + house_rules.ToString();
  }
  std::vector<Seating> Seatings() const {
    return RoundSeatings(variant, kind, static_cast<int>(entrants.size()));
  }
  int64_t GamesPerRound() const {
    return RoundSize(variant, kind, static_cast<int>(entrants.size()));
  }
  // Of the whole match, or of the shard.
  std::optional<int64_t> GamesToPlay() const {
    if (!rounds) return std::nullopt;
    return shard.value_or(Shard()).ShareOf(*rounds * GamesPerRound());
  }
};

}  // namespace quatro
