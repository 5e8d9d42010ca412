#include "play/stats/ratings.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>
#include <set>
#include <utility>

#include "play/stats/intervals.h"
#include "play/stats/sparse_system.h"

namespace quatro {
namespace {

using Vector = std::vector<double>;

// A seating of one run, with its engines' numbers among all.
struct Encounter {
  Seating seating{};
  bool is_for_places = false;
  Payout payout{};
  // How often each set of seats, by its bits, has contended for a point. That includes its part of
  // the imagined draws.
  std::map<unsigned, double> contests;
  double games = 0;
  PerSeat<double> shares{};  // As the ratings so far expect them.

  void AddGames(double count) {
    const std::span<const SeatSet> all = ContestsOf(payout);
    for (const SeatSet seats : all) contests[seats.bits()] += count / std::ssize(all);
    games += count;
  }
};

Seating AmongAllEngines(Seating seating, const RatedRun& run) {
  for (int& engine : seating) engine = run.engines[engine];
  return seating;
}

// The engines that games connect, the largest group first. Those without games are in none.
std::vector<std::vector<int>> ConnectedGroups(int engine_count, std::span<const RatedRun> runs) {
  // A round connects all the engines of its run, which so come to share a label.
  std::vector<int> labels(engine_count, -1);
  for (const RatedRun& run : runs) {
    std::set<int> joined;
    for (const int engine : run.engines) {
      joined.insert(labels[engine] = labels[engine] < 0 ? engine : labels[engine]);
    }
    const auto is_joined = [&](int label) { return joined.contains(label); };
    std::ranges::replace_if(labels, is_joined, *joined.begin());
  }
  std::vector<std::vector<int>> groups(engine_count);
  for (int engine = 0; engine < engine_count; ++engine) {
    if (labels[engine] >= 0) groups[labels[engine]].push_back(engine);
  }
  std::erase(groups, std::vector<int>());
  std::stable_sort(groups.begin(), groups.end(),
                   [](const auto& a, const auto& b) { return a.size() > b.size(); });
  return groups;
}

// The variance of the weighted points of one decisive game.
double DecisiveVariance(const Encounter& encounter, const Vector& weights) {
  double variance = 0;
  for (const auto& [seats, count] : encounter.contests) {
    const PerSeat<double> chances = Among(SeatSet(seats), encounter.shares);
    double mean = 0;
    double mean_square = 0;
    for (const Seat seat : kSeats) {
      const double weight = weights[encounter.seating[seat]] - weights[encounter.seating[0]];
      mean += chances[seat] * weight;
      mean_square += chances[seat] * weight * weight;
    }
    variance += count / encounter.games * (mean_square - mean * mean);
  }
  // That takes each contest to be for a whole point. Those of a game that pays by place are for a
  // sixth each, and one order decides them all, which between equals adds two thirds.
  return encounter.payout == Payout::kByPlace ? variance / 6 * 5 / 3 : variance;
}

// Each round's points, less those that were to be expected of its later contests. Who takes part
// in those differs from round to round, whereas the first contests are always the same.
std::vector<Points> ComparableRounds(const RatedRun& run, const Vector& elo) {
  std::vector<Points> rounds(run.rounds.begin(), run.rounds.end());
  for (size_t round = 0; round < run.later_contests.size(); ++round) {
    for (const auto& [seating, seats, weight] : run.later_contests[round]) {
      const auto chances = Among(seats, ExpectedShares(AmongAllEngines(seating, run), elo));
      for (const Seat seat : seats) rounds[round][seating[seat]] -= weight * chances[seat];
    }
  }
  return rounds;
}

// The sum of the squared distances of the rounds' weighted points from their mean.
double SquaresBetweenRounds(const RatedRun& run, std::span<const Points> rounds,
                            const Vector& weights) {
  Vector values;
  for (const Points& round : rounds) {
    double& value = values.emplace_back();
    for (size_t own = 0; own < round.size(); ++own) value += weights[run.engines[own]] * round[own];
  }
  const double mean = std::accumulate(values.begin(), values.end(), 0.0) / std::ssize(values);
  double squares = 0;
  for (const double value : values) squares += (value - mean) * (value - mean);
  return squares;
}

void AddSlopes(const Seating& seating, double count, const PerSeat<double>& chances,
               SparseSystem::Columns& slopes) {
  for (const Seat a : kSeats) {
    for (const Seat b : kSeats) {
      if (seating[a] > seating[b]) continue;
      slopes[seating[a]][seating[b]] +=
          count * chances[a] * ((a == b ? 1 : 0) - chances[b]) / kEloPerLogStrength;
    }
  }
}

class RatingFit {
 public:
  // Every run has a round.
  RatingFit(int engine_count, std::span<const RatedRun> runs)
      : runs_(runs),
        groups_(ConnectedGroups(engine_count, runs)),
        points_(engine_count),
        elo_(engine_count) {
    for (const RatedRun& run : runs) AddRun(run);
    AddImaginedDraws();
  }

  Ratings Estimate() {
    constexpr int kMostSteps = 200;
    for (int count = 0; count < kMostSteps && Step(); ++count) continue;
    const SparseSystem slopes(Slopes());
    for (const RatedRun& run : runs_) rounds_.push_back(ComparableRounds(run, elo_));
    Ratings ratings(elo_.size());
    for (int number = 0; const std::vector<int>& group : groups_) {
      for (const int engine : group) {
        Vector contrast(elo_.size());
        for (const int other : group) contrast[other] = -1.0 / (std::ssize(group) - 1);
        contrast[engine] = 1;
        // To first order, the rating moves by the solution times the points.
        ratings[engine] = {std::inner_product(elo_.begin(), elo_.end(), contrast.begin(), 0.0),
                           Margin(slopes.Solve(contrast)), number};
      }
      ++number;
    }
    return ratings;
  }

 private:
  void AddRun(const RatedRun& run) {
    std::map<Seating, std::map<unsigned, double>> contests;
    for (const std::vector<Contest>& round : run.later_contests) {
      for (const auto& [seating, seats, weight] : round) contests[seating][seats.bits()] += weight;
    }
    for (const Seating& seating : run.seatings) {
      encounters_.push_back({AmongAllEngines(seating, run), !run.later_contests.empty(), run.payout,
                             contests[seating]});
      encounters_.back().AddGames(std::ssize(run.rounds));
    }
    for (const Points& round : run.rounds) {
      for (size_t own = 0; own < round.size(); ++own) points_[run.engines[own]] += round[own];
    }
  }

  // Where the engines of a game have played unequally often, the one with the fewest games decides.
  void AddImaginedDraws() {
    Vector games(points_.size());
    for (const Encounter& encounter : encounters_) {
      for (const int engine : std::set(encounter.seating.begin(), encounter.seating.end())) {
        games[engine] += encounter.games;
      }
    }
    for (Encounter& encounter : encounters_) {
      double draws = 0;
      for (const int engine : encounter.seating) {
        draws = std::max(draws, encounter.games / games[engine]);
      }
      AddDraws(encounter, draws);
    }
  }

  void AddDraws(Encounter& encounter, double draws) {
    Points points(kSeatCount);
    std::vector<Contest> contests;
    if (encounter.is_for_places) {
      AddFinish(points, contests, kSeats, {});
    } else {
      AddGame(points, kSeats, GameResult());
    }
    encounter.AddGames(draws);
    for (const Contest& one : contests) encounter.contests[one.seats.bits()] += draws * one.weight;
    for (const Seat seat : kSeats) points_[encounter.seating[seat]] += draws * points[seat];
  }

  // One step of Newton's method. False if there was no need of it.
  bool Step() {
    constexpr double kLongestStep = 200;
    constexpr double kPrecision = 1e-4;
    Vector excess = points_;
    for (Encounter& encounter : encounters_) {
      encounter.shares = ExpectedShares(encounter.seating, elo_);
      for (const auto& [seats, count] : encounter.contests) {
        const PerSeat<double> chances = Among(SeatSet(seats), encounter.shares);
        for (const Seat seat : kSeats) excess[encounter.seating[seat]] -= count * chances[seat];
      }
    }
    const Vector step = SparseSystem(Slopes()).Solve(excess);
    double length = 0;
    for (const Encounter& encounter : encounters_) {
      for (const int engine : encounter.seating) {
        length = std::max(length, std::abs(step[engine] - step[encounter.seating[0]]));
      }
    }
    if (length < kPrecision) return false;
    const double part = std::min(1.0, kLongestStep / length);
    for (size_t engine = 0; engine < elo_.size(); ++engine) elo_[engine] += part * step[engine];
    return true;
  }

  // How the expected points change with each rating.
  SparseSystem::Columns Slopes() const {
    SparseSystem::Columns slopes(elo_.size());
    for (const Encounter& encounter : encounters_) {
      for (const auto& [seats, count] : encounter.contests) {
        AddSlopes(encounter.seating, count, Among(SeatSet(seats), encounter.shares), slopes);
      }
    }
    // Only differences within a group matter, so one rating of each is held at 0.
    for (const std::vector<int>& group : groups_) slopes[group.front()][group.front()] += 1;
    for (int engine = 0; engine < std::ssize(slopes); ++engine) slopes[engine].emplace(engine, 1);
    return slopes;
  }

  // Half the 95% interval of the sum of the engines' points, weighted thus.
  double Margin(const Vector& weights) const {
    RoundVariance variance;
    auto encounter = encounters_.begin();
    for (auto rounds = rounds_.begin(); const RatedRun& run : runs_) {
      double imagined = 0;
      for (const auto end = encounter + std::ssize(run.seatings); encounter != end; ++encounter) {
        imagined += DecisiveVariance(*encounter, weights);
      }
      variance.AddRun(static_cast<int>(run.rounds.size()),
                      SquaresBetweenRounds(run, *rounds++, weights), imagined);
    }
    return variance.Margin();
  }

  std::span<const RatedRun> runs_;
  std::vector<std::vector<int>> groups_;
  std::vector<Encounter> encounters_;  // In the order of the runs.
  Vector points_;
  Vector elo_;
  std::vector<std::vector<Points>> rounds_;  // By run, as ComparableRounds() gives them.
};

}  // namespace

Ratings EstimateRatings(int engine_count, std::span<const RatedRun> runs) {
  std::vector<RatedRun> played(runs.begin(), runs.end());
  std::erase_if(played, [](const RatedRun& run) { return run.rounds.empty(); });
  return RatingFit(engine_count, played).Estimate();
}

}  // namespace quatro
