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
};

struct MatchSettings {
  std::vector<Entrant> entrants;
  Variant variant = Variant::kQuatrochess;
  TournamentKind kind = TournamentKind::kRoundRobin;
  std::optional<int> rounds;  // Without it, the SPRT alone ends the match.
  int concurrency = 1;
  OpeningSettings openings;
  uint64_t seed = 1;
  std::optional<SprtSettings> sprt;
  Adjudication adjudication;
  std::optional<Shard> shard;  // Only its games are played. It needs `rounds` and a journal.

  std::string journal_path;
  std::string pgn_path;
  std::string log_path;
  std::string event = "Quatro match";
  std::string site = "?";
  int rating_interval = 10;  // Rounds between tables, when not on a terminal; 0 for none.

  std::vector<Seating> Seatings() const {
    return RoundSeatings(variant, kind, static_cast<int>(entrants.size()));
  }
  // Of the whole match, or of the shard.
  std::optional<int64_t> GamesToPlay() const {
    if (!rounds) return std::nullopt;
    return shard.value_or(Shard()).ShareOf(*rounds * std::ssize(Seatings()));
  }
};

}  // namespace quatro
