#include "search/skill.h"

#include <gtest/gtest.h>

#include <set>

#include "tests/search/searching.h"

namespace quatro {
namespace {

std::set<std::string> MovesOverSeeds(const Game& game, int level) {
  std::set<std::string> moves;
  for (uint64_t seed = 1; seed <= 20; ++seed) {
    moves.insert(SearchOnce(game, {.depth = 3}, {.skill_level = level, .seed = seed})
                     .result.best.ToString());
  }
  return moves;
}

TEST(Skill, ASeedDecidesTheChoices) {
  const Game game(Variant::kQuatrochess);
  EXPECT_GT(MovesOverSeeds(game, 3).size(), 2);
  EXPECT_EQ(MovesOverSeeds(game, 3), MovesOverSeeds(game, 3));
  EXPECT_EQ(MovesOverSeeds(game, kMaxSkillLevel).size(), 1);
}

TEST(Skill, OnlyALowLevelTakesAGuardedMan) {
  const Game game = GameOf(Variant::kQuatrochessTeams, "wKa1 rKa14 bKn14 gKn1 wRd5 rNd9 rPse10");
  EXPECT_TRUE(MovesOverSeeds(game, 0).contains("d5d9"));
  EXPECT_FALSE(MovesOverSeeds(game, 18).contains("d5d9"));
}

TEST(Skill, EachLevelLooksFurtherThanTheLast) {
  const Game game(Variant::kQuatrochess);
  const Limits unlimited = {.root_moves = game.LegalMoves()};
  int below = 0;
  for (int level = 0; level < kMaxSkillLevel; ++level) {
    int plies = 0;
    for (uint64_t seed = 1; seed <= 20; ++seed) {
      plies += Handicapped(unlimited, game, level, seed).depth.value_or(0);
    }
    EXPECT_GT(plies, below) << "level " << level;
    below = plies;
  }
}

TEST(Skill, KeepsToTheMovesAllowed) {
  const Game game(Variant::kQuatrochess);
  const Move only = game.ParseMove("b3c7").value();
  for (uint64_t seed = 1; seed <= 10; ++seed) {
    EXPECT_EQ(
        SearchOnce(game, {.root_moves = {only}}, {.skill_level = 0, .seed = seed}).result.best,
        only);
  }
}

}  // namespace
}  // namespace quatro
