#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "play/match/match_game.h"
#include "play/match/settings.h"
#include "play/stats/ratings.h"
#include "play/stats/sprt.h"

namespace quatro {

struct MeanScore {
  double sum = 0;
  int count = 0;

  void Add(double score) {
    sum += score;
    ++count;
  }
};

struct EngineTally {
  int games = 0;
  MeanScore score;  // Over the seats that it held; in teams a seat has its team's.
  PerSeat<MeanScore> by_seat;
  std::map<std::string, int> forfeits;  // By cause.
};

// The figures of a match so far. Games may come in any order.
class Standings {
 public:
  explicit Standings(const MatchSettings& settings);

  void Add(const MatchGame& game);

  int games() const { return games_; }
  int games_per_round() const { return static_cast<int>(seatings_.size()); }
  const std::vector<EngineTally>& engines() const { return engines_; }
  const PerSeat<MeanScore>& by_seat() const { return by_seat_; }
  const std::map<std::string, int>& endings() const { return endings_; }
  const std::optional<Sprt>& sprt() const { return sprt_; }
  bool IsDecided() const { return sprt_ && sprt_->verdict() != SprtVerdict::kUndecided; }

  // Ratings rest on complete rounds alone, since only those are fair.
  int rounds() const { return static_cast<int>(complete_.size()); }
  std::vector<Rating> Ratings() const { return EstimateRatings(seatings_, complete_); }
  // Of the rounds without a forfeit.
  int clean_rounds() const { return static_cast<int>(clean_.size()); }
  std::vector<Rating> CleanRatings() const { return EstimateRatings(seatings_, clean_); }

 private:
  struct Round {
    Points points;
    int games = 0;
    bool has_forfeit = false;
  };

  void AddToRound(const MatchGame& game);

  std::vector<Seating> seatings_;
  int games_ = 0;
  std::vector<EngineTally> engines_;
  PerSeat<MeanScore> by_seat_;
  std::map<std::string, int> endings_;

  std::map<int, Round> rounds_;
  std::vector<Points> complete_;
  std::vector<Points> clean_;
  std::optional<Sprt> sprt_;
};

}  // namespace quatro
