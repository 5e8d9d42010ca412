#include "eval/worth.h"

#include <cmath>

#include "eval/features.h"
#include "tests/tuning/fixtures.h"
#include "tuning/games/odds.h"
#include "tuning/random.h"
#include "tuning/worth/odds_regression.h"
#include "tuning/worth/worth_study.h"

namespace quatro {
namespace {

// Each side has up to two of each piece but the fers, and wins by lot, as their rough worths have
// it.
OddsGame GameByRoughWorths(int sides, std::mt19937_64& random) {
  OddsGame game = {.sides = sides};
  PerSeat<double> odds{};
  for (int side = 0; side < sides; ++side) {
    int worth = 0;
    for (const Kind kind : kKindsByWorth) {
      if (kind == kFers) continue;
      worth += RoughWorth(kind) * (game.pieces[side][kind] = static_cast<int>(random() % 3));
    }
    odds[side] = (side > 0 ? odds[side - 1] : 0) + std::exp(worth / 1500.0);
  }
  const double lot = RandomFraction(random) * odds[sides - 1];
  game.scores[std::upper_bound(odds.begin(), odds.begin() + sides, lot) - odds.begin()] = 1;
  return game;
}

TEST(WorthTest, RecoversKnownWorthsWithinItsErrors) {
  std::mt19937_64 random(1);
  double squares = 0;
  int count = 0;
  for (const int sides : {2, 4, 2, 4}) {
    std::vector<OddsGame> games(2000);
    for (OddsGame& game : games) game = GameByRoughWorths(sides, random);
    const std::array<Estimate, kKindCount> worths = RegressWorths(games);
    EXPECT_TRUE(std::isnan(worths[kFers].value));
    for (const Kind kind : kKindsByWorth) {
      if (kind == kFers) continue;
      EXPECT_LT(worths[kind].error, 100);
      squares += std::pow((worths[kind].value - RoughWorth(kind)) / worths[kind].error, 2);
      ++count;
    }
  }
  EXPECT_NEAR(std::sqrt(squares / count), 1, 0.3);
}

using WorthStudyTest = TuningTest;

TEST_F(WorthStudyTest, SortsStartsIntoOpeningsAndEndings) {
  std::mt19937_64 random(1);
  for (const Variant variant : kVariants) {
    std::string games = EncodeHead({variant, "by lot"});
    for (int i = 0; i < 5; ++i) {
      const Game game =
          i < 2 ? RandomOddsOpening(variant, random) : RandomOddsEnding(variant, random);
      games += EncodeGame({.start_fen = game.start_fen(), .result = {500, 0, 500, 0}});
    }
    const std::string picture = PathOf("picture.svg");
    const size_t before = out().size();
    ASSERT_TRUE(EstimatePieceValues({{Save("games", games)}, "", picture}, console()).ok());
    EXPECT_THAT(out().substr(before), HasSubstr("opening, from 2 games:\ntoo few"));
    EXPECT_THAT(out().substr(before), HasSubstr("ending, from 3 games"));
    EXPECT_THAT(BytesOf(picture), HasSubstr("knight"));
  }
}

}  // namespace
}  // namespace quatro
