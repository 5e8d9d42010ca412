#include "tests/library/refuses.h"

namespace quatro {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::FieldsAre;

TEST(LibraryGame, StartsEachVariant) {
  EXPECT_THAT(Version(), testing::MatchesRegex("[0-9]+\\.[0-9]+\\.[0-9]+"));
  EXPECT_THAT(Variants(), ElementsAre("quatrochess", "quatrochess-teams", "4pc-teams", "4pc-ffa"));
  EXPECT_EQ(Game().variant(), "quatrochess");
  for (const std::string& variant : Variants()) {
    const Game game(variant);
    EXPECT_EQ(game.variant(), variant);
    EXPECT_EQ(game.turn(), 0);
    EXPECT_EQ(game.Pieces().size(), variant.starts_with("4pc") ? 64 : 100);
    EXPECT_EQ(Game::FromFen(variant, game.Fen()).LegalMoves(), game.LegalMoves());
    EXPECT_FALSE(game.Ending());
  }
  EXPECT_EQ(Game("4pc-teams").LegalMoves().size(), 20);
}

TEST(LibraryGame, DescribesThePlayersAndTheirMen) {
  const Game game =
      Game::FromFen("quatrochess-teams",
                    "rK,12,bK/14/14/14/14/14/6,x,x,6/6,x,x,6/14/14/14/14/14/wK,2,rR,9,gK w - 0 1");
  EXPECT_THAT(game.Players(), ElementsAre(FieldsAre("White", 0, true, true, 0, false),
                                          FieldsAre("Red", 1, true, false, 0, false),
                                          FieldsAre("Black", 0, true, false, 0, false),
                                          FieldsAre("Green", 1, true, false, 0, false)));
  EXPECT_THAT(game.Pieces(), Contains(FieldsAre("d1", 1, "rook", "", false, false)));
  EXPECT_THAT(Game().Pieces(), Contains(FieldsAre("e1", 0, "pawn", "e", false, false)));
  EXPECT_EQ(Game().Players()[2].side, 2);
}

TEST(LibraryGame, PlaysOnACopyAlone) {
  const Game start;
  Game game = start;
  game.Play("a5-a7");
  game.Play(game.LegalMoves().front());
  EXPECT_EQ(game.turn(), 2);
  ASSERT_EQ(game.History().size(), 2);
  EXPECT_EQ(game.History().front().text(), "a5a7");
  EXPECT_EQ(game.StartFen(), start.Fen());
  EXPECT_TRUE(start.History().empty());
  game = start;
  EXPECT_EQ(game.Fen(), start.Fen());
}

TEST(LibraryGame, WritesAMoveAndTakesItBack) {
  Game game;
  EXPECT_EQ(game.Notation(game.ParseMove("b3c7")), "Gb3-c7");
  game.Play("b3c7");
  EXPECT_NE(game.Hash(), Game().Hash());
  EXPECT_EQ(game.Undo().text(), "b3c7");
  EXPECT_EQ(game.Hash(), Game().Hash());
  EXPECT_THAT([&] { game.Undo(); }, Refuses("no move to take back"));
}

TEST(LibraryGame, TakesAMoveApart) {
  const Game game = Game::FromFen(
      "quatrochess",
      "rK,12,bK/3,wPn,10/14/14/14/14/6,x,x,6/6,x,x,6/14/14/14/14/14/wK,12,gK w - 0 1");
  const auto parts = [&](std::string_view text) {
    const Move move = game.ParseMove(text);
    return std::vector{testing::PrintToString(move), move.from(), move.to(), move.promotion()};
  };
  EXPECT_THAT(parts("d13-d14=C"), ElementsAre("d13d14c", "d13", "d14", "chancellor"));
  EXPECT_THAT(parts("Ka1-b2"), ElementsAre("a1b2", "a1", "b2", ""));
  EXPECT_THAT(parts("resign"), ElementsAre("resign", "", "", ""));
}

TEST(LibraryGame, EndsInAWinOrADraw) {
  Game game;
  for (int seat = 0; seat < 3; ++seat) game.Play("resign");
  EXPECT_THAT(game.Ending().value(),
              FieldsAre(false, "elimination", ElementsAre(0, 0, 0, 1), ElementsAre(4, 3, 2, 1)));
  EXPECT_FALSE(game.Players()[0].alive);
  EXPECT_TRUE(game.LegalMoves().empty());

  game = Game::FromFen("quatrochess",
                       "rK,13/14/14/14/14/14/6,x,x,6/6,x,x,6/14/14/14/14/14/wK,13 w - 0 1");
  EXPECT_THAT(game.Ending().value(), FieldsAre(true, "bare-kings", ElementsAre(0.5, 0.5, 0, 0),
                                               ElementsAre(1.5, 1.5, 3.5, 3.5)));
}

TEST(LibraryGame, TellsWhoWentOutAndWhoInherited) {
  Game game =
      Game::FromFen("quatrochess",
                    "rK,5,bK,7/14/14/14/14/14/6,x,x,6/6,x,x,6/12,wR,1/14/14/1,wR,12/14/wK,12,gK w");
  EXPECT_TRUE(game.Eliminations().empty());
  game.Play("b3n3");
  game.Play("resign");
  EXPECT_THAT(game.Eliminations(), ElementsAre(FieldsAre(1, 3, "mate", 0, 0),
                                               FieldsAre(2, 1, "resign", 1, std::nullopt)));
}

TEST(LibraryGame, RefusesBadInputAndStaysAsItWas) {
  EXPECT_THAT([] { return Game("chess"); }, Refuses("quatrochess-teams"));
  EXPECT_THAT([] { return Game::FromFen("quatrochess", "14/14 w - 0 1"); }, Refuses("rank"));
  Game game;
  EXPECT_THAT([&] { game.Play("a5a9"); }, Refuses("a5a9"));
  EXPECT_THAT([&] { game.Play(Game("4pc-teams").ParseMove("h2h3")); }, Refuses("h2h3"));
  EXPECT_EQ(game.Fen(), Game().Fen());
}

TEST(LibraryGame, CarriesItsHouseRulesIntoItsRecord) {
  Game game = Game::FromFen(
      "quatrochess", "rK,12,bK/3,wPn,10/14/14/14/14/6,x,x,6/6,x,x,6/14/14/14/14/14/wK,12,gK w",
      "Promotion=GF");
  EXPECT_THAT([&] { game.Play("d14=Q"); }, Refuses("cannot become a queen"));
  game.Play("d14=G");
  EXPECT_EQ(ReadRecords(Record(game).ToPgn()).at(0).FinalGame().house_rules(), "promotion=FG");
  EXPECT_EQ(ReadRecords("1. a7", {.house_rules = "heir=checker"}).at(0).FinalGame().house_rules(),
            "heir=checker");
  EXPECT_EQ(Game("quatrochess-teams", "mate=on-turn").house_rules(), "mate=on-turn");
  EXPECT_THAT([] { return Game("4pc-teams", "mate=on-turn"); }, Refuses("no house rules"));
}

TEST(LibraryGame, HasPointsZombiesAndGreyPieces) {
  Game game = Game::FromFen("4pc-ffa",
                            "R-0,1,0,1-0,0,0,0-0,0,0,0-0,5,30,0-0-"
                            "10,yK,3/14/14/dbK,13/14/14/14/10,rP,3/14/14/14/14/14/3,rK,10");
  EXPECT_EQ(game.ParseMove("k8").promotion(), "queen");
  game.Play("k7k8d");
  EXPECT_EQ(std::ranges::count(game.Pieces(), true, &Piece::grey), 1);
  EXPECT_EQ(std::ranges::count(game.Pieces(), true, &Piece::one_point), 1);
  EXPECT_TRUE(game.CanClaimWin());
  game.Play("resign");
  EXPECT_TRUE(game.Players()[2].zombie);
  EXPECT_EQ(game.Players()[0].points, 20);
  EXPECT_THAT(game.Ending().value().places, ElementsAre(2, 3, 1, 4));
}

}  // namespace
}  // namespace quatro
