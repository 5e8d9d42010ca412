#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <unordered_set>
#include <vector>

#include "play/match/match_game.h"
#include "play/match/settings.h"
#include "play/stats/intervals.h"
#include "play/stats/ratings.h"
#include "play/stats/sprt.h"

namespace quatro {

// Scores are means over the seats that it held; in teams a seat has its team's.
struct EngineTally {
  std::string name;
  int games = 0;
  MeanScore score;
  MeanScore place;
  PerSeat<MeanByRounds> by_seat;     // Games of a round that are the same count once.
  std::map<int, MeanScore> against;  // By opponent, with one score for each game that they shared.
  std::map<std::string, int> forfeits;  // By cause.
};

// The figures of a match so far, or of several runs under the same rules. Games may come in any
// order.
class Standings {
 public:
  // The match is run 0.
  explicit Standings(const MatchSettings& settings);

  // Gives the run's number. Its engines are joined to the others by name.
  size_t AddRun(const MatchSettings& settings);
  void Add(const MatchGame& game, size_t run_number = 0);

  Variant variant() const { return variant_; }
  const std::string& rules_name() const { return rules_name_; }
  int games() const { return games_; }
  // Those that repeat an earlier game move for move.
  int duplicates() const { return games_ - static_cast<int>(distinct_games_.size()); }
  const std::vector<EngineTally>& engines() const { return engines_; }
  const PerSeat<MeanByRounds>& by_seat() const { return by_seat_; }
  const std::map<std::string, int>& endings() const { return endings_; }
  // Only of a single run.
  const std::optional<Sprt>& sprt() const { return sprt_; }
  bool IsDecided() const { return sprt_ && sprt_->verdict() != SprtVerdict::kUndecided; }

  // Ratings rest on complete rounds alone, since only those are fair.
  int rounds() const { return complete_.count; }
  const Ratings& ratings() const { return Rate(complete_); }
  // Of the rounds without a forfeit.
  int clean_rounds() const { return clean_.count; }
  const Ratings& clean_ratings() const { return Rate(clean_); }
  // From the order of finishing, which only rivals have.
  bool has_places() const { return !HasTeams(variant_); }
  const Ratings& place_ratings() const { return Rate(placed_); }

 private:
  // What is kept of a round until it is complete.
  struct OpenRound {
    Points points;
    Points place_points;
    std::vector<Contest> later_contests;
    size_t games = 0;
    bool has_forfeit = false;
    std::map<int, PerSeat<MeanScore>> by_seat;  // By engine, and -1 for all.
    std::unordered_set<uint64_t> counted;       // Each stands for a game, a seat and an engine.
  };

  struct Run {
    std::vector<int> engines;
    std::vector<Seating> seatings;
    std::map<int, OpenRound> open_rounds;
  };

  struct RatedRounds {
    std::vector<std::vector<Points>> by_run;
    std::vector<std::vector<std::vector<Contest>>> later_contests;  // Likewise, for places.
    Payout payout = Payout::kToWinners;
    int count = 0;
    mutable std::optional<Ratings> ratings;  // Kept until the next round.

    void Add(size_t run_number, const Points& points);
  };

  void AddToEngines(const PlayedGame& played, const Seating& seating);
  void AddToSeats(const PlayedGame& played, const Seating& seating, OpenRound& round);
  void CloseRound(size_t run_number, int number);
  const Ratings& Rate(const RatedRounds& rounds) const;

  Variant variant_;
  std::string rules_name_;
  std::vector<Run> runs_;
  std::map<std::string, int> engine_numbers_;
  std::vector<EngineTally> engines_;

  int games_ = 0;
  std::unordered_set<uint64_t> distinct_games_;
  PerSeat<MeanByRounds> by_seat_;
  std::map<std::string, int> endings_;

  RatedRounds complete_;
  RatedRounds clean_;
  RatedRounds placed_;
  std::optional<Sprt> sprt_;
  std::map<int, Points> early_rounds_;  // Complete, but not yet the SPRT's next.
};

}  // namespace quatro
