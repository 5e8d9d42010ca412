// What a game remembers: its moves, eliminations, keys and scores.
#include "engine/game.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <string>

#include "tests/support/games.h"

namespace quatro {
namespace {

using testing::DoubleEq;
using testing::ElementsAre;

// White mates Red with e2e14.
std::string MateInOne() { return BoardWith("wKa1 rKa14 bKn11 gKn1 wRd13 wRe2 rFk6") + " w"; }

uint64_t KeyOf(const std::string& men, const std::string& fields) {
  const std::string board = BoardWith("wKa1 rKa14 bKn14 gKn1 " + men);
  return GameAfter(Variant::kQuatrochess, board + ' ' + fields).keys().back();
}

TEST(Game, ACopyIsUntouchedByLaterMoves) {
  Game game(Variant::kQuatrochess);
  const Game before = game;
  const Move move(Square(1, 5), Square(1, 7));
  game.Play(move);
  EXPECT_EQ(before.Fen(), game.start_fen());
  EXPECT_TRUE(before.moves().empty());
  ASSERT_EQ(game.moves().size(), 1U);
  EXPECT_EQ(game.moves()[0], move);
  EXPECT_EQ(game.PieceAt(move.to()), Piece::Pawn(0, kNorth));
  EXPECT_FALSE(game.PieceAt(move.from()));
  EXPECT_EQ(game.turn(), 1);
}

TEST(Game, ResigningIsLegalButNotListed) {
  const Game game(Variant::kQuatrochess);
  EXPECT_TRUE(game.IsLegal(Move::Resign()));
  EXPECT_THAT(game.LegalMoves(), testing::Not(testing::Contains(Move::Resign())));
  EXPECT_FALSE(game.IsLegal(Move::None()));
  EXPECT_FALSE(game.IsLegal(Move(Square(1, 5), Square(1, 8))));
}

TEST(Eliminations, NameTheHeirOfEachVariant) {
  EXPECT_THAT(EventTexts(GameAfter(Variant::kQuatrochess, MateInOne(), "e2e14")),
              ElementsAre("1,r,mate,w,w"));
  EXPECT_THAT(EventTexts(GameAfter(Variant::kQuatrochessTeams, MateInOne(), "e2e14")),
              ElementsAre("1,r,mate,w,g"));
}

TEST(Eliminations, TellStalemateFromTheCaptureOfAKing) {
  const std::string fen = BoardWith("wKa1 rKa14 bKn14 gKn1 wQc3 bRn9") + " w";
  EXPECT_THAT(EventTexts(GameAfter(Variant::kQuatrochess, fen, "c3c13 n9n1")),
              ElementsAre("1,r,stalemate,w,w", "2,g,capture,b,b"));
}

TEST(Eliminations, ByResigningHaveAnHeirOnlyInALivingPartner) {
  EXPECT_THAT(EventTexts(GameAfter(Variant::kQuatrochess, "startpos", "a5a6 resign")),
              ElementsAre("2,r,resign,r,-"));
  EXPECT_THAT(EventTexts(GameAfter(Variant::kQuatrochessTeams, "startpos", "resign a10a9 resign")),
              ElementsAre("1,w,resign,w,b", "3,b,resign,b,-"));
}

TEST(Eliminations, OnReadingHavePlyZeroAndAreNotInTheStartPosition) {
  const Game game =
      GameAfter(Variant::kQuatrochess, BoardWith("wKa1 rKa14 bKn11 wRd13 wRe14") + " r");
  EXPECT_THAT(EventTexts(game), ElementsAre("0,r,mate,w,w"));
  EXPECT_EQ(game.start_fen(), game.Fen());
}

TEST(Scores, AreSharedAmongTheLiving) {
  EXPECT_THAT(Game(Variant::kQuatrochess).Scores(), testing::Each(0.25));
  const auto third = DoubleEq(1.0 / 3);
  EXPECT_THAT(GameAfter(Variant::kQuatrochess, MateInOne(), "e2e14").Scores(),
              ElementsAre(third, 0, third, third));
  EXPECT_THAT(GameAfter(Variant::kQuatrochess, "startpos", "resign resign resign").Scores(),
              ElementsAre(0, 0, 0, 1));
}

TEST(Scores, OfAnEliminatedPlayerAreHisTeams) {
  EXPECT_THAT(GameAfter(Variant::kQuatrochessTeams, "startpos", "resign").Scores(),
              testing::Each(0.5));
  EXPECT_THAT(GameAfter(Variant::kQuatrochessTeams, "startpos", "resign resign resign").Scores(),
              ElementsAre(0, 1, 0, 1));
  EXPECT_THAT(GameAfter(Variant::k4pcTeams, "startpos", "h2h3 resign").Scores(),
              ElementsAre(1, 0, 1, 0));
}

TEST(Draws, ComeAtFiftyQuietMovesForEachLivingPlayer) {
  const auto reason = [](Variant variant, const std::string& fen) {
    return GameAfter(variant, fen).Status().reason;
  };
  const std::string two = BoardWith("wKa1 rKa14 wNe5");
  EXPECT_EQ(reason(Variant::kQuatrochess, two + " w - 99"), EndReason::kNone);
  EXPECT_EQ(reason(Variant::kQuatrochess, two + " w - 100"), EndReason::kNoProgress);
  EXPECT_EQ(reason(Variant::kQuatrochess, BoardWith("wKa1 rKa14") + " w - 100"),
            EndReason::kBareKings);
  const std::string head = "R-0,0,0,0-0,0,0,0-0,0,0,0-0,0,0,0-";
  const std::string four = BoardWith("rKh1 bKa7 yKg14 gKn8");
  EXPECT_EQ(reason(Variant::k4pcTeams, head + "199-" + four), EndReason::kNone);
  EXPECT_EQ(reason(Variant::k4pcTeams, head + "200-" + four), EndReason::kNoProgress);
}

TEST(Draws, ByRepetitionTakeCastlingRightsIntoAccount) {
  const std::string fen =
      "R-0,0,0,0-1,0,0,0-0,0,0,0-0,0,0,0-0-" + BoardWith("rKh1 rRk1 bKa7 yKg14 gKn8");
  const std::string cycle = "k1j1 a7a6 g14f14 n8n9 j1k1 a6a7 f14g14 n9n8 ";
  EXPECT_EQ(GameAfter(Variant::k4pcTeams, fen, cycle + cycle).Status().reason, EndReason::kNone);
  EXPECT_EQ(GameAfter(Variant::k4pcTeams, fen, cycle + cycle + "k1j1").Status().reason,
            EndReason::kRepetition);
}

TEST(Keys, TellApartOwnersHeadingsTurnsAndRights) {
  const uint64_t key = KeyOf("wPnb7", "r");
  EXPECT_NE(KeyOf("gPnb7", "r"), key);
  EXPECT_NE(KeyOf("wPeb7", "r"), key);
  EXPECT_NE(KeyOf("wPnb7", "b"), key);
  EXPECT_NE(KeyOf("wPnb7", "r b6"), key);
  EXPECT_EQ(KeyOf("wPnb7", "r - 12 34"), key);
}

TEST(Eliminations, NameTheCheckerOfAMate) {
  const Game game = GameAfter(
      Variant::k4pcTeams,
      "R-0,0,0,0-0,0,0,0-0,0,0,0-0,0,0,0-0-" + BoardWith("rKh1 bKa7 yKg14 gKn8 rRm5 rRk4"),
      "k4n4 a7a8 g14g13");
  EXPECT_THAT(EventTexts(game), ElementsAre("3,g,mate,y,-"));
  EXPECT_EQ(game.eliminations()[0].checker, 0);
}

Game AfterPasses(Game game, int count) {
  while (count-- > 0) game.Play(game.ParseMoveOrPass("0000").value());
  return game;
}

TEST(Passes, GiveTheTurnAwayAndRepeatNothing) {
  const Game game = AfterPasses(GameAfter(Variant::kQuatrochess, "startpos", "b3c7"), 12);
  EXPECT_EQ(game.turn(), 1);
  EXPECT_EQ(game.round(), 4);
  EXPECT_EQ(game.quiet_count(), 1);
  EXPECT_EQ(game.moves().back().ToString(), "0000");
  EXPECT_EQ(game.keys_since_progress().size(), 1);
  EXPECT_EQ(game.Status().state, GameState::kPlaying);
  EXPECT_FALSE(game.IsLegal(Move::Pass()));
}

TEST(Passes, AreRefusedInCheckAndAfterTheEnd) {
  const auto refusal = [](const Game& game) {
    return game.ParseMoveOrPass("0000").status().ToString();
  };
  EXPECT_THAT(refusal(GameAfter(Variant::kQuatrochess, BoardWith("wKa1 rKn14 rRa9") + " w")),
              testing::HasSubstr("White is in check"));
  EXPECT_THAT(refusal(GameAfter(Variant::k4pcTeams, "startpos", "resign")),
              testing::HasSubstr("over"));
}

TEST(GameResult, SplitsThePointInWholeParts) {
  using testing::ElementsAre;
  const SeatSet three = SeatSet::All() - SeatSet::Of(1);
  EXPECT_THAT(GameResult::DrawnAmong(Variant::kQuatrochess, three).Split(1000),
              ElementsAre(333, 0, 333, 333));
  EXPECT_THAT(GameResult::DrawnAmong(Variant::k4pcTeams, three).Split(1000), testing::Each(250));
  EXPECT_THAT(GameResult::WonBy(SideOf(Variant::k4pcTeams, 1)).Split(1'200'000),
              ElementsAre(0, 600'000, 0, 600'000));
}

TEST(GameResult, ComesBackOnlyFromPossibleScores) {
  for (const Variant variant : kVariants) {
    for (unsigned bits = 1; bits <= SeatSet::All().bits(); ++bits) {
      const GameResult drawn = GameResult::DrawnAmong(variant, SeatSet(bits));
      EXPECT_EQ(GameResult::FromScores(variant, drawn.Scores(variant)), drawn);
    }
    for (const PerSeat<double>& scores : {PerSeat<double>{1, 1, 1, 1},
                                          {0, 0, 0, 0},
                                          {1, 1, 0, 0},
                                          {0.3, 0.7, 0, 0},
                                          {2, -1, 0, 0}}) {
      EXPECT_EQ(GameResult::FromScores(variant, scores), std::nullopt);
    }
  }
}

}  // namespace
}  // namespace quatro
