#include <cmath>
#include <numeric>

#include "gmock/gmock.h"
#include "play/stats/ratings.h"
#include "play/stats/sprt.h"
#include "tests/support/random_games.h"

namespace quatro {
namespace {

std::vector<Seating> Teams() {
  return RoundSeatings(Variant::kQuatrochessTeams, TournamentKind::kRoundRobin, 2);
}
std::vector<Seating> Alone() {
  return RoundSeatings(Variant::kQuatrochess, TournamentKind::kGauntlet, 2);
}
std::vector<Seating> Mixed(int engine_count) {
  return RoundSeatings(Variant::kQuatrochess, TournamentKind::kRoundRobin, engine_count);
}

TEST(RatingsTest, OneAgainstThreeFollowsTheFormula) {
  const std::vector<Points> rounds = {{2, 2}, {1, 3}, {1.5, 2.5}};
  const double score = 4.5 / 12;
  const std::vector<Rating> ratings = EstimateRatings(Alone(), rounds);
  EXPECT_NEAR(ratings[0].elo, 400 * std::log10(3 * score / (1 - score)), 1e-3);
  EXPECT_NEAR(ratings[1].elo, -ratings[0].elo, 1e-9);
}

TEST(RatingsTest, TeamsFollowElosFormula) {
  const std::vector<Points> rounds = {{2, 0}, {1, 1}};
  EXPECT_NEAR(EstimateRatings(Teams(), rounds)[0].elo, 400 * std::log10(3.0), 1e-3);
}

TEST(RatingsTest, SaysWhatItCannotKnow) {
  EXPECT_TRUE(EstimateRatings(Teams(), {}).empty());
  EXPECT_EQ(EstimateRatings(Teams(), {{{1, 1}}})[0].margin, INFINITY);
  EXPECT_EQ(EstimateRatings(Teams(), {{{2, 0}, {2, 0}}})[0].elo, INFINITY);
  const std::vector<Rating> ratings = EstimateRatings(Mixed(4), {{{7, 4, 1, 0}, {8, 3, 1, 0}}});
  EXPECT_EQ(ratings[3].elo, -INFINITY);
  EXPECT_GT(ratings[0].elo, ratings[1].elo);
  EXPECT_TRUE(std::isfinite(ratings[0].margin));
}

TEST(SprtTest, KeepsItsVerdict) {
  Sprt sprt({.elo0 = 0, .elo1 = 50}, Teams());
  for (int i = 0; i < 200; ++i) sprt.Add({2, 0});
  const int rounds = sprt.rounds();
  for (int i = 0; i < 2000; ++i) sprt.Add({0, 2});
  EXPECT_EQ(sprt.verdict(), SprtVerdict::kH1);
  EXPECT_EQ(sprt.rounds(), rounds);
}

// Rounds between engines of known ratings. A third of the games are split between two winners, and
// half of all wins go by the luck of the round's opening, so that its games are far from
// independent.
class SimulatedMatch {
 public:
  SimulatedMatch(const std::vector<Seating>& seatings, const std::vector<double>& elo) {
    for (const Seating& seating : seatings) {
      Points& chances = cumulative_chances_.emplace_back(elo.size());
      for (const int engine : seating) chances[engine] += std::pow(10, elo[engine] / 400);
      std::partial_sum(chances.begin(), chances.end(), chances.begin());
    }
  }

  Points PlayRound() {
    Points points(cumulative_chances_.front().size());
    const double opening_luck = Uniform();
    for (const Points& chances : cumulative_chances_) {
      const int winners = dice_.OneIn(3) ? 2 : 1;
      for (int i = 0; i < winners; ++i) {
        const double luck = (dice_.OneIn(2) ? opening_luck : Uniform()) * chances.back();
        const auto winner = std::upper_bound(chances.begin(), chances.end(), luck);
        points[winner - chances.begin()] += 1.0 / winners;
      }
    }
    return points;
  }

 private:
  double Uniform() { return dice_.Below(1 << 30) / static_cast<double>(1 << 30); }

  std::vector<Points> cumulative_chances_;
  Dice dice_{1};
};

// Over this many trials, a rate of 5% has a standard error of 0.5%.
constexpr int kTrials = 2000;

double Coverage(const std::vector<Seating>& seatings, const std::vector<double>& elo, int length) {
  const double truth = elo[0] - std::accumulate(elo.begin() + 1, elo.end(), 0.0) /
                                    static_cast<double>(elo.size() - 1);
  SimulatedMatch match(seatings, elo);
  double covered = 0;
  for (int trial = 0; trial < kTrials; ++trial) {
    std::vector<Points> rounds(length);
    for (Points& round : rounds) round = match.PlayRound();
    const Rating rating = EstimateRatings(seatings, rounds)[0];
    if (std::abs(rating.elo - truth) <= rating.margin) ++covered;
  }
  std::printf("%zu games a round, %d rounds: coverage %.3f\n", seatings.size(), length,
              covered / kTrials);
  return covered / kTrials;
}

TEST(SimulationTest, IntervalsCoverTheTruth) {
  for (const auto& seatings : {Teams(), Mixed(2), Alone()}) {
    EXPECT_NEAR(Coverage(seatings, {80, 0}, 100), 0.95, 0.015);
    // In a short match the interval errs on the wide side.
    for (const int length : {8, 50}) EXPECT_GT(Coverage(seatings, {80, 0}, length), 0.935);
  }
  EXPECT_NEAR(Coverage(Mixed(4), {100, 30, 0, -90}, 30), 0.95, 0.015);
}

double ErrorRate(const std::vector<Seating>& seatings, const SprtSettings& settings,
                 SprtVerdict truth) {
  SimulatedMatch match(seatings, {truth == SprtVerdict::kH0 ? settings.elo0 : settings.elo1, 0});
  double errors = 0;
  for (int trial = 0; trial < kTrials; ++trial) {
    Sprt sprt(settings, seatings);
    while (sprt.verdict() == SprtVerdict::kUndecided) sprt.Add(match.PlayRound());
    if (sprt.verdict() != truth) ++errors;
  }
  std::printf("%zu games a round: H%d rejected wrongly in %.3f\n", seatings.size(),
              truth == SprtVerdict::kH0 ? 0 : 1, errors / kTrials);
  return errors / kTrials;
}

// The last round oversteps the bound, so the rate is somewhat lower than asked. Far lower would be
// a waste of games.
testing::Matcher<double> KeepsTo(double rate) {
  const double standard_error = std::sqrt(rate * (1 - rate) / kTrials);
  return testing::AllOf(testing::Gt(rate / 2), testing::Lt(rate + 2 * standard_error));
}

TEST(SimulationTest, SprtKeepsItsErrorRates) {
  const SprtSettings settings = {.elo0 = 0, .elo1 = 60, .alpha = 0.05, .beta = 0.1};
  for (const auto& seatings : {Teams(), Mixed(2), Alone()}) {
    EXPECT_THAT(ErrorRate(seatings, settings, SprtVerdict::kH0), KeepsTo(settings.alpha));
    EXPECT_THAT(ErrorRate(seatings, settings, SprtVerdict::kH1), KeepsTo(settings.beta));
  }
}

}  // namespace
}  // namespace quatro
