// Moves as people type them, and as the engine writes them.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <set>
#include <string>

#include "engine/game.h"
#include "tests/support/games.h"
#include "tests/support/random_games.h"

namespace quatro {
namespace {

std::string Understood(const Game& game, std::string_view typed) {
  const absl::StatusOr<Move> move = game.ParseMove(typed);
  return move.ok() ? move->ToString() : move.status().ToString();
}

void ExpectMoveRefused(const Game& game, const std::string& typed) {
  const absl::StatusOr<Move> move = game.ParseMove(typed);
  ASSERT_FALSE(move.ok()) << typed;
  EXPECT_THAT(std::string(move.status().message()), testing::HasSubstr(typed));
}

Game GameWithAPromotion() {
  return GameAfter(Variant::kQuatrochess,
                   BoardWith("wKa1 rKa12 bKn14 gKn1 wPnd13 rNe14 wGb3 gRc7 wBb2 wNc2") + " w");
}

Game GameWithCastling() {
  return GameAfter(Variant::k4pcTeams, "R-0,0,0,0-1,1,1,1-1,1,1,1-0,0,0,0-0-" +
                                           BoardWith("rKh1 rRd1 rRk1 bKa7 yKg14 gKn8 rPe10"));
}

TEST(TypedMoves, TakeEitherLetterCaseAndTheLongForms) {
  const Game start(Variant::kQuatrochess);
  for (const char* typed : {"a5a7", "A5A7", "a5-a7", "Pa5-a7"}) {
    EXPECT_EQ(Understood(start, typed), "a5a7");
  }
  const Game game = GameWithAPromotion();
  for (const char* typed :
       {"Gb3-c7", "Gb3xc7+", "gb3xc7", "GB3XC7", "Gb3xRc7#", "b3xc7", "Gb3c7"}) {
    EXPECT_EQ(Understood(game, typed), "b3c7");
  }
}

TEST(TypedMoves, TellAMansLetterFromAFile) {
  const Game game = GameWithAPromotion();
  for (const char* typed : {"b2c3", "B2C3", "Bb2-c3", "bb2c3"}) {
    EXPECT_EQ(Understood(game, typed), "b2c3");
  }
}

TEST(TypedMoves, NameAPromotion) {
  const Game game = GameWithAPromotion();
  for (const char* typed : {"d13d14c", "d13d14C", "d13-d14=C", "D13-D14=c+"}) {
    EXPECT_EQ(Understood(game, typed), "d13d14c");
  }
  EXPECT_EQ(Understood(game, "d13xNe14=G"), "d13e14g");
  EXPECT_EQ(Understood(GameWithCastling(), "e10-e11=Q"), "e10e11q");
}

TEST(TypedMoves, NameCastling) {
  const Game game = GameWithCastling();
  for (const char* typed : {"O-O", "o-o", "O-O+", "h1j1", "Kh1-j1"}) {
    EXPECT_EQ(Understood(game, typed), "h1j1");
  }
  EXPECT_EQ(Understood(game, "O-O-O"), "h1f1");
  ExpectMoveRefused(Game(Variant::k4pcTeams), "O-O");
  ExpectMoveRefused(Game(Variant::kQuatrochess), "O-O");
}

TEST(TypedMoves, MayResignUnlessTheGameIsWon) {
  EXPECT_EQ(Understood(Game(Variant::kQuatrochess), "Resign"), "resign");
  const Game won = GameAfter(Variant::k4pcTeams, "startpos", "resign");
  EXPECT_FALSE(won.IsLegal(Move::Resign()));
  ExpectMoveRefused(won, "resign");
  ExpectMoveRefused(won, "b7c7");
}

TEST(TypedMoves, AreRefusedIfTheLetterNamesTheWrongMan) {
  ExpectMoveRefused(GameWithAPromotion(), "Nb3-c7");
  ExpectMoveRefused(GameWithAPromotion(), "Qd13-d14=Q");
}

TEST(TypedMoves, AreRefusedWithAWrongPromotion) {
  for (const char* typed : {"d13d14", "d13d14k", "d13d14p", "d13d14z", "d13d14qq", "b3c7q"}) {
    ExpectMoveRefused(GameWithAPromotion(), typed);
  }
  ExpectMoveRefused(GameWithCastling(), "e10e11g");
}

TEST(TypedMoves, AreRefusedIfIllegalOrMalformed) {
  for (const char* typed : {"a5a8", "a6a7", "a10a9", "a1a2", "a5a5", "g7g6", "a5", "a5a15", "a0a1",
                            "o5o6", "a5a7a9", "0000", "(none)", "-", ""}) {
    ExpectMoveRefused(Game(Variant::kQuatrochess), typed);
  }
}

TEST(WrittenMoves, AreDistinctAndReadBack) {
  Dice dice(11);
  for (const Variant variant : kVariants) {
    for (int round = 0; round < 20; ++round) {
      const Game game = GameAfter(variant, ScatteredFen(variant, 24, dice));
      std::set<std::string> names;
      for (const Move move : game.LegalMoves()) {
        EXPECT_TRUE(names.insert(move.ToString()).second) << move.ToString();
        EXPECT_TRUE(game.IsLegal(move));
        EXPECT_EQ(game.ParseMove(move.ToString()).value_or(Move::None()), move) << game.Fen();
      }
    }
  }
}

}  // namespace
}  // namespace quatro
