#include <array>
#include <cmath>
#include <numeric>

#include "gmock/gmock.h"
#include "play/stats/intervals.h"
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

std::vector<Rating> RateOneRun(const std::vector<Seating>& seatings,
                               const std::vector<Points>& rounds,
                               Payout payout = Payout::kToWinners) {
  std::vector<int> engines(rounds.front().size());
  std::iota(engines.begin(), engines.end(), 0);
  std::vector<Rating> ratings;
  for (const auto& rating :
       EstimateRatings(std::ssize(engines), {{{engines, seatings, rounds, {}, payout}}})) {
    ratings.push_back(rating.value());
  }
  return ratings;
}

TEST(RatingsTest, OneAgainstThreeFollowsTheFormulaWithOneMoreDraw) {
  const double score = (4.5 + 0.25) / (12 + 1);
  const std::vector<Rating> ratings = RateOneRun(Alone(), {{2, 2}, {1, 3}, {1.5, 2.5}});
  EXPECT_NEAR(ratings[0].elo, 400 * std::log10(3 * score / (1 - score)), 1e-3);
  EXPECT_NEAR(ratings[1].elo, -ratings[0].elo, 1e-9);
}

TEST(RatingsTest, TeamsFollowElosFormulaWithOneMoreDraw) {
  EXPECT_NEAR(RateOneRun(Teams(), {{2, 0}, {1, 1}})[0].elo, 400 * std::log10(3.5 / 1.5), 1e-3);
  EXPECT_NEAR(RateOneRun(Teams(), {{2, 0}})[0].elo, 400 * std::log10(2.5 / 0.5), 1e-3);
}

TEST(RatingsTest, PlacesPayAsSixContestsOfTwo) {
  const double alone = (2 + 1.5 + 0.25) / (8 + 1);
  EXPECT_NEAR(RateOneRun(Alone(), {{2, 2}, {1.5, 2.5}}, Payout::kByPlace)[0].elo,
              400 * std::log10(2 * alone / (1 - 2 * alone)), 1e-3);
  const double paired = (4 + 0.5) / (6 + 1) / 2;
  EXPECT_NEAR(RateOneRun(Mixed(2), {{4, 2}}, Payout::kByPlace)[0].elo,
              400 * std::log10((12 * paired - 1) / (5 - 12 * paired)), 1e-3);
}

TEST(RatingsTest, OneLopsidedRoundGivesFiniteFigures) {
  const std::vector<Rating> ratings = RateOneRun(Mixed(4), {{9, 2, 1, 0}});
  for (int engine = 1; engine < 4; ++engine)
    EXPECT_LT(ratings[engine].elo, ratings[engine - 1].elo);
  for (const Rating& rating : ratings) {
    EXPECT_LT(std::abs(rating.elo), 500);
    EXPECT_THAT(rating.margin, testing::AllOf(testing::Gt(200), testing::Lt(1500)));
  }
}

TEST(RatingsTest, RunsAreJoinedByTheirCommonEngines) {
  const std::vector<Seating> teams = Teams();
  const std::vector<Points> rounds = {{2, 0}, {1, 1}};
  const std::vector<std::vector<int>> pairs = {{0, 1}, {2, 3}, {4, 2}, {5, 0}};
  const std::vector<RatedRun> runs = {{pairs[0], teams, rounds},
                                      {pairs[1], teams, rounds},
                                      {pairs[2], teams, rounds},
                                      {pairs[3], teams, {}}};
  const Ratings ratings = EstimateRatings(6, runs);
  const Rating pair = RateOneRun(teams, rounds)[0];
  EXPECT_THAT(ratings[0].value(), testing::FieldsAre(testing::DoubleNear(pair.elo, 1e-3),
                                                     testing::DoubleNear(pair.margin, 1e-3), 1));
  // 4 is as far above 2 as that is above 3.
  EXPECT_NEAR(ratings[4].value().elo, 1.5 * pair.elo, 1e-3);
  EXPECT_NEAR(ratings[2].value().elo, 0, 1e-3);
  EXPECT_EQ(ratings[3].value().group, 0);
  EXPECT_FALSE(ratings[5]);
}

TEST(RatingsTest, RatesAGauntletOfAThousand) {
  constexpr int kCount = 1000;
  Points round(kCount);
  for (int engine = 1; engine < kCount; ++engine) round[0] += 2 - (round[engine] = engine % 3);
  const std::vector<Rating> ratings =
      RateOneRun(RoundSeatings(Variant::k4pcTeams, TournamentKind::kGauntlet, kCount), {round});
  EXPECT_NEAR(ratings[0].elo, 0, 1e-3);
  EXPECT_NEAR(ratings[2].elo, 400 * std::log10(2.5 / 0.5) * kCount / (kCount - 1), 1e-3);
}

TEST(IntervalTest, AMeanVariesByItsRoundsAndNotByItsGames) {
  MeanByRounds score;
  for (int number = 0; number < 100; ++number) {
    MeanScore round;
    for (int game = 0; game < 4; ++game) score.Add(number % 2, round);
  }
  EXPECT_EQ(score.total().mean(), 0.5);
  // The rounds' sums are 2 from their mean, and the imagined one has the variance 1.
  EXPECT_NEAR(score.Margin(0.5), 1.9842 * std::sqrt(400.0 + 1) / 400, 1e-5);
}

TEST(SprtTest, NormalizedBoundsAreInStandardDeviations) {
  Sprt sprt({.elo0 = 0, .elo1 = 5, .alpha = 1e-9, .beta = 1e-9, .model = SprtModel::kNormalized},
            Teams());
  const std::array<double, 10> points = {0.5, 0.5, 1, 1, 1, 1, 1, 1.5, 1.5, 2};
  for (int round = 0; round < 2000; ++round) sprt.Add({points[round % 10], 0});
  // As a direct search for the likeliest distribution under each hypothesis gives it.
  EXPECT_NEAR(sprt.log_likelihood_ratio(), 9.375, 1e-3);
  EXPECT_EQ(sprt.course().size(), 2001);
}

TEST(SprtTest, NormalizedEndsOnRoundsThatAllAgree) {
  for (const double elo1 : {5.0, 1999.0}) {
    for (const double points : {0.0, 1.0, 2.0}) {
      Sprt sprt({.elo0 = 0, .elo1 = elo1, .model = SprtModel::kNormalized}, Teams());
      // Draws say little of a lead in standard deviations, so many are needed.
      for (int round = 0; round < 20'000; ++round) sprt.Add({points, 2 - points});
      EXPECT_EQ(sprt.verdict(), points == 2 ? SprtVerdict::kH1 : SprtVerdict::kH0)
          << elo1 << ", " << points << ": " << sprt.log_likelihood_ratio();
    }
  }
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
    const Rating rating = RateOneRun(seatings, rounds)[0];
    if (std::abs(rating.elo - truth) <= rating.margin) ++covered;
  }
  std::printf("%zu games a round, %d rounds: coverage %.3f\n", seatings.size(), length,
              covered / kTrials);
  return covered / kTrials;
}

TEST(SimulationTest, IntervalsCoverTheTruth) {
  for (const auto& seatings : {Teams(), Mixed(2), Alone()}) {
    EXPECT_NEAR(Coverage(seatings, {80, 0}, 100), 0.95, 0.015);
    // In a short match the interval may be too wide, but not too narrow.
    for (const int length : {8, 50}) EXPECT_GT(Coverage(seatings, {80, 0}, length), 0.935);
  }
  EXPECT_NEAR(Coverage(Mixed(4), {100, 30, 0, -90}, 30), 0.95, 0.015);
}

TEST(SimulationTest, IntervalsCoverTheTruthAcrossRuns) {
  // A newcomer plays a short gauntlet against two who have played each other.
  const std::vector<Seating> pair = Mixed(2);
  const auto gauntlet = RoundSeatings(Variant::kQuatrochess, TournamentKind::kGauntlet, 3);
  const std::vector<int> old_engines = {0, 1};
  const std::vector<int> all_engines = {2, 0, 1};
  SimulatedMatch first(pair, {80, 0});
  SimulatedMatch second(gauntlet, {100, 80, 0});
  double covered = 0;
  for (int trial = 0; trial < kTrials; ++trial) {
    std::vector<Points> old_rounds(60);
    std::vector<Points> new_rounds(25);
    for (Points& round : old_rounds) round = first.PlayRound();
    for (Points& round : new_rounds) round = second.PlayRound();
    const std::vector<RatedRun> runs = {{old_engines, pair, old_rounds},
                                        {all_engines, gauntlet, new_rounds}};
    const Rating newcomer = EstimateRatings(3, runs)[2].value();
    if (std::abs(newcomer.elo - 60) <= newcomer.margin) ++covered;
  }
  std::printf("a newcomer: coverage %.3f\n", covered / kTrials);
  EXPECT_NEAR(covered / kTrials, 0.95, 0.015);
}

// The first engine's lead in normalized Elo, measured over many rounds.
double NormalizedElo(const std::vector<Seating>& seatings, double elo) {
  constexpr int kRounds = 50'000;
  SimulatedMatch match(seatings, {elo, 0});
  double mean = 0;
  double mean_square = 0;
  for (int round = 0; round < kRounds; ++round) {
    const double points = match.PlayRound()[0];
    mean += points / kRounds;
    mean_square += points * points / kRounds;
  }
  const double lead = mean - ExpectedPoints(seatings, std::array{0.0, 0.0})[0];
  return lead / std::sqrt((mean_square - mean * mean) * std::ssize(seatings)) * 800 / std::log(10);
}

// The engines are level under H0, and 60 Elo apart under H1.
double ErrorRate(const std::vector<Seating>& seatings, const SprtSettings& settings,
                 SprtVerdict truth) {
  SimulatedMatch match(seatings, {truth == SprtVerdict::kH0 ? 0.0 : 60.0, 0});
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

TEST(SimulationTest, NormalizedSprtKeepsItsErrorRates) {
  for (const auto& seatings : {Teams(), Mixed(2), Alone()}) {
    const SprtSettings settings = {
        .elo1 = NormalizedElo(seatings, 60), .beta = 0.1, .model = SprtModel::kNormalized};
    EXPECT_THAT(ErrorRate(seatings, settings, SprtVerdict::kH0), KeepsTo(settings.alpha));
    EXPECT_THAT(ErrorRate(seatings, settings, SprtVerdict::kH1), KeepsTo(settings.beta));
  }
}

// Seats finish in the order of their ratings plus Gumbel noise, which in half the games is that of
// the round's opening.
Points RoundByPlaces(const std::vector<Seating>& seatings, double lead, Dice& dice) {
  const auto noise = [&] {
    PerSeat<double> luck{};
    for (double& one : luck) one = -std::log(-std::log((dice.Below(1 << 30) + 0.5) / (1 << 30)));
    return luck;
  };
  Points points(2);
  const PerSeat<double> opening_luck = noise();
  for (const Seating& seating : seatings) {
    PerSeat<double> form = dice.OneIn(2) ? opening_luck : noise();
    for (const Seat seat : kSeats) form[seat] += seating[seat] == 0 ? lead / kEloPerLogStrength : 0;
    for (const Seat seat : kSeats) {
      points[seating[seat]] +=
          std::ranges::count_if(form, [&](double other) { return other < form[seat]; }) / 6.0;
    }
  }
  return points;
}

// Places tell more than wins do, so narrower bounds make a test as long as those above.
TEST(SlowSimulationTest, PlacesKeepTheCoverageAndTheErrorRates) {
  const SprtSettings settings = {.elo0 = 0, .elo1 = 20, .alpha = 0.05, .beta = 0.1};
  Dice dice(1);
  for (const auto& seatings : {Mixed(2), Alone()}) {
    const auto errs = [&](double lead, SprtVerdict wrong) {
      Sprt sprt(settings, seatings, Payout::kByPlace);
      while (sprt.verdict() == SprtVerdict::kUndecided)
        sprt.Add(RoundByPlaces(seatings, lead, dice));
      return sprt.verdict() == wrong;
    };
    double covered = 0;
    double false_h1 = 0;
    double false_h0 = 0;
    for (int trial = 0; trial < kTrials; ++trial) {
      std::vector<Points> rounds(50);
      for (Points& round : rounds) round = RoundByPlaces(seatings, 80, dice);
      const Rating rating = RateOneRun(seatings, rounds, Payout::kByPlace)[0];
      if (std::abs(rating.elo - 80) <= rating.margin) covered += 1.0 / kTrials;
      if (errs(0, SprtVerdict::kH1)) false_h1 += 1.0 / kTrials;
      if (errs(settings.elo1, SprtVerdict::kH0)) false_h0 += 1.0 / kTrials;
    }
    std::printf("%zu games a round by places: coverage %.3f, false H1 %.3f, false H0 %.3f\n",
                seatings.size(), covered, false_h1, false_h0);
    EXPECT_NEAR(covered, 0.95, 0.015);
    EXPECT_THAT(false_h1, KeepsTo(settings.alpha));
    EXPECT_THAT(false_h0, KeepsTo(settings.beta));
  }
}

}  // namespace
}  // namespace quatro
