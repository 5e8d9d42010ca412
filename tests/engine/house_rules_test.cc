#include "engine/house_rules.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <string>
#include <vector>

#include "absl/strings/str_join.h"
#include "base/text.h"
#include "engine/game.h"
#include "tests/engine/reference/fen.h"
#include "tests/engine/reference/referee.h"
#include "tests/support/games.h"
#include "tests/support/vectors.h"

namespace quatro {
namespace {

std::string Reworded(std::string_view text, Variant variant = Variant::kQuatrochess) {
  const absl::StatusOr<HouseRules> rules = ParseHouseRules(variant, text);
  return rules.ok() ? rules->ToString() : rules.status().ToString();
}

TEST(HouseRules, AreReadInAnyOrderAndCaseAndWrittenInOne) {
  EXPECT_EQ(Reworded(" PROMOTION=nqbrq\tHeir=Checker  mate=On-Turn"),
            "mate=on-turn heir=checker promotion=QRBN");
  EXPECT_EQ(Reworded("heir=checker heir=checker"), "heir=checker");
  EXPECT_EQ(Reworded(""), "");
  EXPECT_EQ(Reworded("mate=at-once heir=mover promotion=GLFWMACNBRQ", Variant::k4pcTeams), "");
}

TEST(HouseRules, ABadWordIsNamed) {
  for (const std::string word :
       {"mate", "mate=", "mate=later", "heir=partner", "promotion=", "promotion=QK", "promotion=P",
        "promotion=Q,R", "castling=yes", "=", "mate=at-once"}) {
    EXPECT_THAT(Reworded("mate=on-turn " + word), testing::HasSubstr("'" + word + "'"));
  }
}

TEST(HouseRules, AreRefusedInFourPlayerChess) {
  constexpr Variant kVariant = Variant::k4pcTeams;
  EXPECT_THAT(Reworded("promotion=QRBN", kVariant), testing::HasSubstr("4pc-teams has no"));
  EXPECT_FALSE(Game::FromFen(kVariant, StartFen(kVariant), {.mate = MateRule::kOnTurn}).ok());
}

TEST(HouseRules, StayWithTheGameAndTellItsKeysApart) {
  const HouseRules rules = {.heir = HeirRule::kChecker};
  Game game(Variant::kQuatrochess, rules);
  EXPECT_NE(game.keys()[0], Game(Variant::kQuatrochess).keys()[0]);
  game.Play(game.LegalMoves()[0]);
  EXPECT_EQ(game.AtStart().keys()[0], game.keys()[0]);
  EXPECT_EQ(game.AtStart().house_rules(), rules);
  EXPECT_EQ(game.WithoutHistory().house_rules(), rules);
  EXPECT_EQ(game.WithoutHistory().start_fen(), game.Fen());
}

TEST(HouseRuleVectors, HoldForTheEngineAndTheReference) {
  for (const std::vector<std::string>& row : ReadRows("house-rules.txt")) {
    SCOPED_TRACE(row.at(1));
    const Variant variant = ParseVariant(row.at(2)).value();
    Game game = Game::FromFen(variant, row.at(3), ParseHouseRules(variant, row[0]).value()).value();
    reference::Referee referee(variant, row[3], row[0]);
    for (const std::string_view move : SplitWords(row.at(4))) {
      if (move == "-") continue;
      game.Play(game.ParseMove(move).value());
      referee.Play(move);
    }
    const std::vector expected(row.begin() + 5, row.end());
    EXPECT_THAT(expected, testing::ElementsAre(game.Fen(), StatusText(game),
                                               absl::StrJoin(SortedMoves(game), " ")));
    EXPECT_THAT(expected,
                testing::ElementsAre(reference::WriteFen(referee.board()), referee.Status(),
                                     absl::StrJoin(referee.SortedMoves(), " ")));
  }
}

}  // namespace
}  // namespace quatro
