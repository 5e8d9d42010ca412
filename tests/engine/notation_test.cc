// Moves as people type them, and as the engine writes them.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <set>
#include <string>
#include <utility>
#include <vector>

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

void ExpectUnderstood(const Game& game,
                      const std::vector<std::pair<std::string, std::string>>& cases) {
  for (const auto& [typed, meaning] : cases)
    EXPECT_THAT(Understood(game, typed), testing::EndsWith(meaning)) << typed;
}

TEST(ShortMoves, NameTheManAndWhereHeGoes) {
  ExpectUnderstood(GameWithAPromotion(), {{"Gxc7", "b3c7"},
                                          {"gc7", "b3c7"},
                                          {"GXRC7+", "b3c7"},
                                          {"Ne3", "c2e3"},
                                          {"d14=C", "d13d14c"},
                                          {"d14N", "d13d14n"},
                                          {"dxe14=Q", "d13e14q"},
                                          {"d14", "as in d13d14q"},
                                          {"Nxe3", "no such knight that can capture on e3"},
                                          {"GxQc7", "no such giraffe that can capture on c7"}});
}

TEST(ShortMoves, AreRefusedWithTheCandidatesIfAmbiguous) {
  const Game game =
      GameAfter(Variant::kQuatrochess, BoardWith("wKa1 rKn14 wNb4 wNd4 wNb8 wPnf3 wPee4") + " w");
  ExpectUnderstood(game, {{"Nc6", "could be b4c6 or b8c6 or d4c6"},
                          {"Nbc6", "could be b4c6 or b8c6"},
                          {"Ndc6", "d4c6"},
                          {"N8c6", "b8c6"},
                          {"f4", "could be e4f4 or f3f4"},
                          {"ef4", "e4f4"}});
}

TEST(ShortMoves, TellAPawnsFileFromAManByTheLetterCase) {
  const std::string men = "wKa1 rKn14 rNc6 wBe4";
  ExpectUnderstood(GameAfter(Variant::kQuatrochess, BoardWith(men + " wPnb5") + " w"),
                   {{"bxc6", "b5c6"}, {"Bxc6", "e4c6"}});
  ExpectUnderstood(GameAfter(Variant::kQuatrochess, BoardWith(men) + " w"), {{"bxc6", "e4c6"}});
  ExpectMoveRefused(GameAfter(Variant::kQuatrochess, BoardWith("wKa1 rKn14 rNc6 wPnb5") + " w"),
                    "Bxc6");
}

TEST(ShortMoves, TellAStepFromACaptureEnPassant) {
  const Game game =
      GameAfter(Variant::kQuatrochess, BoardWith("wKa1 rKn14 rPsb8 wPna8 wPea9") + " w b9");
  ExpectUnderstood(game, {{"b9", "a9b9"}, {"axb9", "a8b9"}});
}

TEST(TypedMoves, CastleWithTheKingOntoHisRook) {
  ExpectUnderstood(GameWithCastling(), {{"h1k1", "h1j1"}, {"Kh1-d1", "h1f1"}});
  ExpectUnderstood(Game(Variant::k4pcTeams), {{"h1k1", "cannot castle past Red's bishop on i1"}});
}

TEST(IllegalMoves, AreToldWhy) {
  const auto with = [](const std::string& men) {
    return GameAfter(Variant::kQuatrochess, BoardWith("wKa1 rKn14 wNa3 " + men) + " w");
  };
  ExpectUnderstood(with("rRa9 rRb9"), {{"a3b5", "pinned to the king by Red's rook on a9"},
                                       {"Nb5", "pinned to the king by Red's rook on a9"},
                                       {"a3a4", "cannot go to a4, for that is not how it moves"},
                                       {"a1b1", "would be in check from Red's rook on b9"}});
  ExpectUnderstood(with("rBe5"), {{"a3b5", "leaves the king in check from Red's bishop on e5"}});
}

TEST(IllegalMoves, AreToldWhatIsInTheWay) {
  const std::string pieces = "wKa1 rKn14 wRe7 wBc3 wPnd4 rNd5 wPej3 rNe10 rNe12 wNb7";
  ExpectUnderstood(GameAfter(Variant::kQuatrochess, BoardWith(pieces) + " w"),
                   {{"e7j7", "cannot go to j7, for the hole is in the way"},
                    {"e7g7", "that is in the hole"},
                    {"e7e14", "Red's knight on e10 is in the way"},
                    {"e7f8", "that is not how it moves"},
                    {"e7b7", "it may not capture White's knight on b7"},
                    {"c3e5", "White's pawn on d4 is in the way"},
                    {"d4d5", "Red's knight on d5 is in the way"},
                    {"d4e5", "a pawn moves diagonally only to capture"},
                    {"j3j4", "it heads east, towards the n-file, a step at a time"},
                    {"j3l3", "a pawn steps twice only from its start"}});
  ExpectUnderstood(Game(Variant::k4pcTeams), {{"d1c1", "that is off the board"}});
}

TEST(IllegalMoves, AreAllRefusedAndTheLegalAllRead) {
  Dice dice(12);
  for (int round = 0; round < 12; ++round) {
    const Variant variant = kVariants[round % kVariants.size()];
    const Game game = GameAfter(variant, ScatteredFen(variant, 6, dice));
    std::set<std::string> legal;
    for (const Move move : game.LegalMoves()) legal.insert(Move(move.from(), move.to()).ToString());
    for (int bits = 0; bits < Square::kCount * Square::kCount; ++bits) {
      const Square from(bits % Square::kCount);
      const Square to(bits / Square::kCount);
      const Piece man = game.PieceAt(from);
      if (!man || man.owner() != game.turn() || !to.is_inside()) continue;
      if (man.kind() == kKing && game.PieceAt(to) == Piece(game.turn(), kRook)) continue;
      const std::string text = from.ToString() + to.ToString();
      EXPECT_EQ(game.ParseMove(text).ok() || game.ParseMove(text + 'q').ok(), legal.contains(text))
          << text << game.Fen();
    }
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
