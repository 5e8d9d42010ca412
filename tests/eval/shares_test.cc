#include "eval/shares.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <cmath>
#include <numeric>

#include "eval/worth.h"
#include "tests/support/games.h"
#include "tests/support/random_games.h"

namespace quatro {
namespace {

constexpr int kScale = 600;

int Sum(const PerSeat<int>& values) { return std::accumulate(values.begin(), values.end(), 0); }

TEST(Shares, HaveAFixedSumAndEqualPartners) {
  Dice dice(3);
  for (const Variant variant : kVariants) {
    const Game game(variant);
    for (int i = 0; i < 2000; ++i) {
      Strengths strengths;
      for (int& strength : strengths) strength = dice.Below(i * i + 1) - i * i / 2;
      const Shares shares = ToShares(game.position(), strengths, kScale);
      const PerSeat<int> rounded = ToThousandths(variant, shares);
      ASSERT_EQ(Sum(shares), kShareTotal);
      ASSERT_THAT(shares, testing::Each(testing::Ge(kLeastShare)));
      ASSERT_EQ(Sum(rounded), 1000);
      ASSERT_TRUE(!HasTeams(variant) || (rounded[0] == rounded[2] && rounded[1] == rounded[3]));
      ASSERT_LE(std::abs(ToScore(game.position(), strengths, kScale, game.position())),
                kMaxEstimate);
    }
  }
}

TEST(Shares, AgreeWithTheScore) {
  const Game game(Variant::kQuatrochess);
  const int unit = ScaleIn(game.position(), kScale);
  const Strengths strengths = {900, 300, 1200, 0};
  const double share = 1.0 * ToShares(game.position(), strengths, kScale)[0] / kShareTotal;
  EXPECT_NEAR(ToScore(game.position(), strengths, kScale, game.position()),
              unit * std::log(3 * share / (1 - share)), 12);
  EXPECT_EQ(DrawnScore(game.position(), kScale, game.position()), 0);
  for (const int scale : {100, kScale, 5000}) {
    for (const int own : {30'000, 300'000, 900'000}) {
      EXPECT_NEAR(ShareOfScore(game.position(), ScoreOfShare(game.position(), own, scale), scale),
                  own, own / 100.0);
    }
  }
}

TEST(Shares, AnEvenTradeCostsBothTraders) {
  const Shares shares =
      ToShares(Game(Variant::kQuatrochess).position(), {700, 700, 1000, 1000}, kScale);
  EXPECT_LT(shares[0], kShareTotal / 4);
  EXPECT_LT(shares[1], kShareTotal / 4);
}

TEST(Shares, TheEliminatedHaveNoneButTheirTeams) {
  const Game alone = GameAfter(Variant::kQuatrochess, "startpos", "resign");
  EXPECT_THAT(ToShares(alone.position(), {}, kScale),
              testing::ElementsAre(0, 400'000, 400'000, 400'000));
  const Game teams = GameAfter(Variant::kQuatrochessTeams, "startpos", "resign");
  EXPECT_THAT(DrawnShares(teams.position()), testing::Each(kShareTotal / 4));
}

TEST(Shares, ByPlacesAreThePairsThatASeatWins) {
  const Game start(Variant::k4pcFfa);
  const int unit = ScaleIn(start.position(), kScale);
  const double above = 1 / (1 + std::exp(-1.0));
  EXPECT_NEAR(ToShares(start.position(), {unit, 0, 0, 0}, kScale)[0], above * kShareTotal / 2,
              2000);
  EXPECT_EQ(ToScore(start.position(), {}, kScale, start.position()), 0);

  // Blue and Green are out and level. Red has passed them, and Yellow still may.
  Diagram diagram = start.position().ToDiagram();
  diagram.alive = SeatSet(0b0101);
  diagram.points = {30, 20, 10, 20};
  EXPECT_THAT(ToShares(Position(diagram), {}, kScale),
              testing::ElementsAre(500'000, 200'000, 300'000, 200'000));
}

TEST(Shares, CentipawnsHangOnTheHeavyMen) {
  for (const Variant variant : kVariants) {
    EXPECT_THAT(PawnWorth(BuiltInWeights(variant)),
                testing::AllOf(testing::Gt(25), testing::Lt(200)));
  }
  Weights plain = {.variant = Variant::kQuatrochessTeams, .scale = kScale};
  for (const Kind kind : kKindsByWorth) {
    plain.values[WeightIndex(Term::kMaterial, kind)] = {2 * RoughWorth(kind), 2 * RoughWorth(kind)};
  }
  plain.values[WeightIndex(Term::kMaterial, kPawn)] = {77, 500};
  EXPECT_EQ(PawnWorth(plain), 200);
}

TEST(Shares, NoPieceReadsAsMoreThanFifteenPawns) {
  Weights weights = {.variant = Variant::k4pcTeams, .scale = kScale};
  weights.values[WeightIndex(Term::kMaterial, kQueen)] = {3000, 3000};
  weights.values[WeightIndex(Term::kMaterial, kRook)] = {100, 100};
  EXPECT_EQ(PawnWorth(weights), 200);
}

TEST(Shares, AQueenReadsAsInChess) {
  for (const Variant variant : kVariants) {
    const Weights& weights = BuiltInWeights(variant);
    const Game game(variant);
    const Position& start = game.position();
    Diagram without = start.ToDiagram();
    std::ranges::replace(without.board, Piece(0, kQueen), Piece());
    const auto score = [&](const Position& position) {
      return ToScore(position, Evaluate(position, weights), weights.scale, start);
    };
    EXPECT_THAT((score(start) - score(Position(without))) * 100 / PawnWorth(weights),
                testing::AllOf(testing::Ge(700), testing::Le(1600)));
  }
}

TEST(Shares, PartnersAUnitApartAreRoundedAlike) {
  EXPECT_THAT(ToThousandths(Variant::kQuatrochessTeams, {300'599, 299'400, 300'600, 299'401}),
              testing::ElementsAre(250, 250, 250, 250));
}

}  // namespace
}  // namespace quatro
