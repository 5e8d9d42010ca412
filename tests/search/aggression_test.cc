#include "search/mcts/aggression.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <string>

#include "tests/search/searching.h"

namespace quatro {
namespace {

constexpr Shares kLevel = {300'000, 300'000, 300'000, 300'000};

Game WithFourKings(const std::string& pieces) {
  return GameOf(Variant::kQuatrochess, "wKa1 rKa14 bKn14 gKn1 " + pieces);
}

int BonusOf(const Game& game, const char* move, const Shares& shares = kLevel,
            int level = kDefaultAggression) {
  AttackMap map;
  map.Update(game.position());
  const Tunables tunables;
  return Aggression(game, map, shares, level, tunables).Bonus(game.ParseMove(move).value());
}

int CapturesIn(int plies, int aggression) {
  Searcher searcher;
  EXPECT_TRUE(searcher.ResizeHash(1).ok());
  searcher.options() = WithFixedWeights({.aggression = aggression});
  Game game(Variant::kQuatrochess);
  const int at_start = game.position().pieces().size();
  while (plies-- > 0) game.Play(SearchWith(searcher, game, {.nodes = 300}).result.best);
  return at_start - game.position().pieces().size();
}

TEST(Aggression, PaysForAnEvenTradeButNotForASacrifice) {
  const Game game = WithFourKings("wRd5 wQc5 rRd9 rPse10");
  EXPECT_GT(BonusOf(game, "d5d9"), 0);
  EXPECT_EQ(BonusOf(game, "d5d9", kLevel, 100), 2 * BonusOf(game, "d5d9"));
  EXPECT_EQ(BonusOf(WithFourKings("wQd5 rRd9 rPse10"), "d5d9"), 0);
}

TEST(Aggression, PrefersToAttackTheLeaderAndHoldsBackWhenBehind) {
  const Game game = WithFourKings("wRd5 rRd9 rPse10 gRj5 gPnk4");
  const Shares green_leads = {300'000, 250'000, 300'000, 350'000};
  EXPECT_EQ(BonusOf(game, "d5j5"), BonusOf(game, "d5d9"));
  EXPECT_GT(BonusOf(game, "d5j5", green_leads), BonusOf(game, "d5d9", green_leads));
  EXPECT_LT(BonusOf(game, "d5d9", {150'000, 350'000, 350'000, 350'000}), BonusOf(game, "d5d9"));
}

TEST(Aggression, AmongThreeHuntsKingsInsteadOfTrading) {
  const Game game = GameOf(Variant::kQuatrochess, "wKa1 rKa14 bKn14 wRd5 rRd9 rPse10");
  const Shares level = {400'000, 400'000, 400'000, 0};
  EXPECT_EQ(BonusOf(game, "d5d9", level), 0);
  EXPECT_GT(BonusOf(game, "d5b5", level), BonusOf(game, "d5d7", level));
  EXPECT_GT(BonusOf(game, "d5b5", {300'000, 450'000, 450'000, 0}), BonusOf(game, "d5b5", level));
}

TEST(Aggression, PushesPawnsAndChargesForTakingAMoveBack) {
  Game game = GameAfter(Variant::kQuatrochess, "startpos", "b4c6 d13f12 m11l9 k2i3");
  EXPECT_GT(BonusOf(game, "a5a6"), 0);
  EXPECT_LT(BonusOf(game, "c6b4"), BonusOf(game.WithoutHistory(), "c6b4"));
}

TEST(Aggression, BrawlersCaptureMoreThanThoseWhoPlayForTheScore) {
  EXPECT_GT(CapturesIn(120, kMaxAggression), CapturesIn(120, 0) + 10);
}

TEST(Aggression, DoesNotTouchAnalysisOrGamesOfTwoSides) {
  const Game rivals = GameAfter(Variant::kQuatrochess, "startpos", "b4c6 d13f12 m11l9 k2i3");
  const auto line = [](const Game& game, Limits limits, const SearchOptions& options) {
    limits.nodes = 2000;
    const Line found = SearchOnce(game, limits, WithFixedWeights(options)).result.line;
    return std::pair(found.moves, found.shares);
  };
  const auto plain = line(rivals, {}, {.aggression = 0});
  EXPECT_NE(line(rivals, {}, {.aggression = 100}), plain);
  EXPECT_EQ(line(rivals, {}, {.aggression = 100, .analyse_mode = true}), plain);
  EXPECT_EQ(line(rivals, {.is_analysis = true}, {.aggression = 100}), plain);
  EXPECT_EQ(line(rivals, {}, {.multi_pv = 2, .aggression = 100}),
            line(rivals, {}, {.multi_pv = 2, .aggression = 0}));
  const Game teams(Variant::kQuatrochessTeams);
  EXPECT_EQ(line(teams, {}, {.algorithm = Algorithm::kMcts, .aggression = 100}),
            line(teams, {}, {.algorithm = Algorithm::kMcts, .aggression = 0}));
}

TEST(Aggression, IsNotCountedInTheSharesThatAreReported) {
  const Game game = WithFourKings("wRd5 wNc3 rRd9 rPse10 bRm12 gRm3");
  const Limits trade = {.nodes = 1000, .root_moves = {game.ParseMove("d5d9").value()}};
  EXPECT_EQ(SearchOnce(game, trade, {.aggression = 100}).result.line.shares,
            SearchOnce(game, trade, {.aggression = 0}).result.line.shares);
}

}  // namespace
}  // namespace quatro
