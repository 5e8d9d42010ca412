// Ratings from the order of finishing.
#include "play/stats/places.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "gmock/gmock.h"
#include "play/match/results/csv_report.h"
#include "play/match/results/html_report.h"
#include "play/match/results/text_report.h"
#include "play/stats/ratings.h"
#include "tests/support/random_games.h"

namespace quatro {
namespace {

struct PlacedRounds {
  std::vector<Seating> seatings;
  int engine_count = 0;
  std::vector<Points> points;
  std::vector<std::vector<Contest>> contests;

  template <typename PlacesIn>
  void Add(const PlacesIn& places_in) {
    points.emplace_back(engine_count);
    contests.emplace_back();
    for (const Seating& seating : seatings) {
      AddFinish(points.back(), contests.back(), seating, places_in(seating));
    }
  }

  Rating OfTheFirst() const {
    std::vector<int> engines(engine_count);
    std::iota(engines.begin(), engines.end(), 0);
    return EstimateRatings(engine_count, {{{engines, seatings, points, contests}}})[0].value();
  }
};

TEST(PlaceRatingsTest, EachOrderOfATieCountsInPart) {
  Points points(kSeatCount);
  std::vector<Contest> contests;
  AddFinish(points, contests, kSeats, {4, 1.5, 3, 1.5});
  EXPECT_THAT(points, testing::ElementsAre(0, 1, 1, 1));
  const auto contest = [](unsigned seats) {
    return testing::FieldsAre(kSeats, SeatSet(seats), 0.5);
  };
  EXPECT_THAT(contests, testing::ElementsAre(contest(13), contest(5), contest(7), contest(5)));
}

TEST(PlaceRatingsTest, MaximiseTheLikelihoodWithOneMoreTie) {
  // Alone against three, an engine comes second in all four games.
  PlacedRounds rounds = {RoundSeatings(Variant::kQuatrochess, TournamentKind::kGauntlet, 2), 2};
  rounds.Add([](const Seating& seating) {
    PerSeat<double> places{};
    const Seat own = std::ranges::find(seating, 0) - seating.begin();
    for (const Seat seat : kSeats) places[seat] = SeatsBetween(own + 3, seat) + 1;
    return places;
  });
  // With the tie it has won 4 + 3/4 contests: of 5 against three, 4 + 3/4 against two, and 1/2
  // against one.
  const double s = std::pow(10, rounds.OfTheFirst().elo / 400);
  EXPECT_NEAR(5 * s / (s + 3) + 4.75 * s / (s + 2) + 0.5 * s / (s + 1), 4.75, 1e-5);
}

TEST(PlaceRatingsTest, TellApartEnginesThatNeverWin) {
  const MatchSettings settings = {.entrants = {{"fourth"}, {"third"}, {"second"}, {"first"}}};
  Standings standings(settings);
  for (int id = 0; const Seating& seating : settings.Seatings()) {
    Game game(settings.variant);
    while (game.Status().state == GameState::kPlaying) {
      const bool is_next = seating[game.turn()] == std::ssize(game.eliminations());
      game.Play(is_next ? Move::Resign() : game.LegalMoves().front());
    }
    standings.Add({++id, 1, seating, "", {.game = game, .result = game.Result()}});
  }
  EXPECT_THAT(RatingTable(standings),
              testing::ContainsRegex("Place +Elo by place\nfirst [^\n]* 1.00 [^\n]*\n"
                                     "second [^\n]* -225.4 [^\n]* 2.00 +\\+[^\n]*\n"
                                     "third [^\n]* -225.4 [^\n]* 3.00 +-[^\n]*\n"
                                     "fourth [^\n]* -225.4 [^\n]* 4.00 +-"));
  EXPECT_THAT(CsvReport(standings),
              testing::ContainsRegex("score_green,place,place_elo,place_elo_error\n"
                                     "[^\n]*,1.0000,[0-9.]+,[0-9.]+\n"));
  EXPECT_THAT(HtmlReport(standings, "", false), testing::HasSubstr("Ratings by place"));
}

// Seats finish in the order of their ratings plus Gumbel noise, which is the Plackett-Luce model.
// In half the games the noise is that of the round's opening. With `ties`, the first two or three
// draw in a third of the games.
Rating SimulatePlaces(const std::vector<Seating>& seatings, const std::vector<double>& elo,
                      int length, bool ties, Dice& dice) {
  const auto noise = [&] {
    PerSeat<double> luck{};
    for (double& one : luck) one = -std::log(-std::log((dice.Below(1 << 30) + 0.5) / (1 << 30)));
    return luck;
  };
  PlacedRounds rounds = {seatings, static_cast<int>(elo.size())};
  for (int round = 0; round < length; ++round) {
    const PerSeat<double> opening_luck = noise();
    rounds.Add([&](const Seating& seating) {
      PerSeat<double> form = dice.OneIn(2) ? opening_luck : noise();
      for (const Seat seat : kSeats) form[seat] += elo[seating[seat]] / kEloPerLogStrength;
      const int sharers = ties && dice.OneIn(3) ? 2 + dice.Below(2) : 1;
      PerSeat<double> places{};
      for (const Seat seat : kSeats) {
        const int ahead = std::ranges::count_if(form, [&](double one) { return one > form[seat]; });
        places[seat] = ahead < sharers ? (1 + sharers) / 2.0 : 1 + ahead;
      }
      return places;
    });
  }
  return rounds.OfTheFirst();
}

// A draw draws ratings together, as it does in Elo. So with ties the truth is what a very long
// match finds.
double PlaceCoverage(TournamentKind kind, const std::vector<double>& elo, int length, bool ties) {
  constexpr int kMatches = 2000;
  const auto seatings = RoundSeatings(Variant::kQuatrochess, kind, static_cast<int>(elo.size()));
  Dice dice(1);
  const double truth =
      ties ? SimulatePlaces(seatings, elo, 20'000, ties, dice).elo
           : elo[0] - std::reduce(elo.begin() + 1, elo.end()) / (std::ssize(elo) - 1);
  double covered = 0;
  for (int trial = 0; trial < kMatches; ++trial) {
    const Rating rating = SimulatePlaces(seatings, elo, length, ties, dice);
    if (std::abs(rating.elo - truth) <= rating.margin) ++covered;
  }
  std::printf("%zu games a round, %d rounds, ties %d: coverage %.3f\n", seatings.size(), length,
              static_cast<int>(ties), covered / kMatches);
  return covered / kMatches;
}

void ExpectPlacesCovered(TournamentKind kind, const std::vector<double>& elo) {
  for (const bool ties : {false, true}) {
    EXPECT_NEAR(PlaceCoverage(kind, elo, 50, ties), 0.95, 0.015);
    EXPECT_GT(PlaceCoverage(kind, elo, 8, ties), 0.935);
  }
}

TEST(SlowSimulationTest, IntervalsByPlaceCoverTheTruth) {
  ExpectPlacesCovered(TournamentKind::kRoundRobin, {80, 0});
  ExpectPlacesCovered(TournamentKind::kGauntlet, {80, 0});
  ExpectPlacesCovered(TournamentKind::kRoundRobin, {-200, 500, 0, -100});
}

}  // namespace
}  // namespace quatro
