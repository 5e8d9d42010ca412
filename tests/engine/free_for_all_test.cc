// Each rule of `4pc-ffa`, in a position of its own.
#include <gmock/gmock.h>

#include <set>

#include "absl/strings/str_format.h"
#include "engine/learning/playout.h"
#include "engine/position.h"
#include "tests/support/games.h"

namespace quatro {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

constexpr Variant kFfa = Variant::k4pcFfa;
constexpr std::string_view kNobodyOut = "R-0,0,0,0-0,0,0,0-0,0,0,0-0,0,0,0-0-";
constexpr std::string_view kBlueZombie =
    "R-0,0,0,0-0,0,0,0-0,0,0,0-0,0,0,0-0-{'resigned':(null,true,null,null)}-";
constexpr std::string_view kRedAndYellow = "R-0,1,0,1-0,0,0,0-0,0,0,0-0,0,0,0-0-";

Game Ffa(std::string_view men, std::string_view moves = "", std::string_view head = kNobodyOut) {
  return GameAfter(kFfa, std::string(head) + BoardWith(men), moves);
}

// With kings that are out of the way.
Game Among(std::string_view men, std::string_view moves = "", std::string_view head = kNobodyOut) {
  return Ffa("rKd1 bKa11 yKk14 gKn4 " + std::string(men), moves, head);
}

Piece On(const Game& game, std::string_view square) {
  return game.PieceAt(Square::Parse(square).value());
}

TEST(FreeForAll, CapturesScoreByKind) {
  for (const auto& [victim, points] : {std::pair("bP", 1),
                                       {"bD", 1},
                                       {"bN", 3},
                                       {"bB", 5},
                                       {"bR", 5},
                                       {"bQ", 9},
                                       {"dbQ", 0},
                                       {"dbK", 0},
                                       {"drP", 0}}) {
    const Game game = Among(absl::StrFormat("rRf2 %sf6", victim), "f2f6");
    EXPECT_THAT(game.Points(), ElementsAre(points, 0, 0, 0)) << victim;
    EXPECT_TRUE(game.eliminations().empty());
  }
}

TEST(FreeForAll, APawnBecomesAOnePointQueenOnItsEighthLine) {
  const Game game = Among("rPk7 bPg5");
  EXPECT_THAT(SortedMoves(game), Contains("k7k8d"));
  for (const char* text : {"k7k8d", "k7k8q", "k7-k8=D", "k8=Q", "k7k8"}) {
    EXPECT_EQ(game.ParseMove(text).value().ToString(), "k7k8d");
  }
  EXPECT_THAT(game.ParseMove("k7k8n").status().message(), HasSubstr("cannot become a knight"));
  const Game after = Among("rPk7 bPg5", "k7k8d g5h5d");
  EXPECT_EQ(On(after, "k8"), Piece::OnePointQueen(0));
  EXPECT_THAT(after.Fen(), HasSubstr("bD"));
}

TEST(FreeForAll, EveryPromotionKeepsItsSquaresAndItsLetter) {
  for (const Variant variant : {Variant::k4pcTeams, kFfa}) {
    const Rules& rules = RulesOf(variant);
    for (const Heading heading : kHeadings) {
      (rules.pre_promotion_lines[heading] & rules.board).ForEach([&](Square from) {
        for (const Step step : {Forward(heading), ForwardLeft(heading), ForwardRight(heading)}) {
          if (!rules.board.contains(from + step)) continue;
          const Move move = PromotionIn(rules, from, from + step, kQueen);
          EXPECT_EQ(move.promotion(), kQueen);
          EXPECT_EQ(move.ToString(),
                    Move(from, from + step).ToString() + (variant == kFfa ? 'd' : 'q'));
        }
      });
    }
  }
}

TEST(FreeForAll, AGreyPieceBlocksAndAttacksNothing) {
  const Game game = Among("dbQd2 yRd9");
  EXPECT_THAT(SortedMoves(game), ElementsAre("d1e1", "d1e2"));
  EXPECT_THAT(game.ParseMove("d2d3").status().message(), HasSubstr("is grey"));
}

TEST(FreeForAll, NewChecksOfSeveralLiveKingsScore) {
  constexpr std::string_view kThree = "rKd1 bKa8 yKh14 gKn8 rQg7";
  EXPECT_THAT(Ffa(kThree, "g7g14").Points(), ElementsAre(1, 0, 0, 0));
  EXPECT_THAT(Ffa(kThree, "g7h8").Points(), ElementsAre(5, 0, 0, 0));
  EXPECT_THAT(Ffa(kThree, "g7h8", kBlueZombie).Points(), ElementsAre(1, 0, 0, 0));
  EXPECT_THAT(Ffa(kThree, "g7h7").Points(), ElementsAre(0, 0, 0, 0));
  // Blue's old check does not count, but one that is uncovered does, whoever gives it.
  EXPECT_THAT(Ffa("rKd1 bKa8 yKh14 gKn4 gRf8 rRg7", "g7h7").Points(), ElementsAre(0, 0, 0, 0));
  EXPECT_THAT(Ffa("rKd1 bKa8 yKe14 gKn4 gRf8 rRe8", "e8e9").Points(), ElementsAre(1, 0, 0, 0));
}

TEST(FreeForAll, AMateScoresForTheMoverAtOnce) {
  const Game game = Among("bRe13 bRe14 rNf14", "f14g12");
  EXPECT_THAT(EventTexts(game), ElementsAre("1,y,mate,r,-"));
  EXPECT_THAT(game.Points(), ElementsAre(20, 0, 0, 0));
  EXPECT_EQ(On(game, "k14"), Piece(2, kKing).Greyed());
  EXPECT_EQ(StatusText(game), "playing turn b alive rbg check - reason -");
}

TEST(FreeForAll, TwoMatesAreJudgedOnTheSameBoard) {
  // Blue's knight guards Yellow's flight square, and would not if it were grey.
  const Game game = Ffa("rKd1 bKa4 yKk14 gKn9 bNh13 rRi5 rNh12 rQk3", "k3k4");
  EXPECT_THAT(EventTexts(game), ElementsAre("1,b,mate,r,-", "1,y,mate,r,-"));
  EXPECT_THAT(game.Points(), ElementsAre(41, 0, 0, 0));
}

TEST(FreeForAll, AKingIsNotCapturedByAPinnedPiece) {
  EXPECT_THAT(Among("rRk5", "k5k14").Points(), ElementsAre(20, 0, 0, 0));
  EXPECT_THAT(SortedMoves(Among("rRd4 bRd9")), Not(Contains("d4n4")));
}

TEST(FreeForAll, AStalemateWaitsForTheSeatsTurn) {
  const Game boxed = Among("rRe13 rRi5", "i5j5");
  EXPECT_TRUE(boxed.eliminations().empty());
  const Game game = Among("rRe13 rRi5", "i5j5 a11a10");
  EXPECT_THAT(EventTexts(game), ElementsAre("2,y,stalemate,b,-"));
  EXPECT_THAT(game.Points(), ElementsAre(0, 0, 20, 0));
  EXPECT_EQ(game.turn(), 3);
}

TEST(FreeForAll, AZombiesStalemateIsSharedAndRoundedUp) {
  const Game game = Among("rRe10 rRc5", "c5b5", kBlueZombie);
  EXPECT_THAT(game.Points(), ElementsAre(7, 0, 7, 7));
  EXPECT_TRUE(game.eliminations().back().was_zombie);
}

TEST(FreeForAll, WhoResignsBecomesAZombieAndKeepsTheTurn) {
  const Game game = Among("rQe2 bNd2 yPh10", "resign");
  EXPECT_EQ(game.Status().zombies, SeatSet::Of(0));
  EXPECT_THAT(SortedMoves(game), ElementsAre("d1d2", "d1e1", "d1e2"));
  EXPECT_THAT(game.ParseMove("resign").status().message(), HasSubstr("Red has resigned already"));
  EXPECT_THAT(Among("rQe2 bNd2 yPh10", "resign d1d2").Points(), ElementsAre(0, 0, 0, 0));
}

TEST(FreeForAll, AZombieWhoCouldOnlyTakeHisOwnLosesATurn) {
  const Game game = GameAfter(kFfa, "startpos", "resign");
  EXPECT_EQ(game.turn(), 1);
  EXPECT_THAT(SortedMoves(GameAfter(kFfa, "startpos", "resign b4c4 d13d12 m4l4")),
              ElementsAre("h1g1", "h1g2", "h1h2", "h1i1", "h1i2"));
}

TEST(FreeForAll, WhoResignsWithoutAKingsMoveIsMatedByHisChecker) {
  const Game game = Among("rNf3 bRk2 yRj1", "resign");
  EXPECT_THAT(EventTexts(game), ElementsAre("1,r,resign,r,-", "1,r,mate,y,-"));
  EXPECT_THAT(game.Points(), ElementsAre(0, 0, 20, 0));
}

TEST(FreeForAll, AZombieCastlesWithAGreyRook) {
  const Game game =
      Ffa("rKh1 rRk1 bKa11 yKj14 gKn4 bPb5", "resign h1j1", "R-0,0,0,0-1,0,0,0-0,0,0,0-0,0,0,0-0-");
  EXPECT_EQ(On(game, "i1"), Piece(0, kRook).Greyed());
}

TEST(FreeForAll, AGreyPawnIsTakenEnPassantUntilTheTurnPassesItsSeat) {
  constexpr std::string_view kMen = "rKd1 rPj2 bKa11 yKk14 gKn4 bRg2 bRh5 gPk4";
  constexpr std::string_view kMoves = "j2j4 h5h1 k14k13";
  EXPECT_THAT(SortedMoves(Ffa(kMen, kMoves)), Contains("k4j3"));
  const Game taken = Ffa(kMen, std::string(kMoves) + " k4j3");
  EXPECT_FALSE(On(taken, "j4"));
  EXPECT_THAT(taken.Points(), ElementsAre(0, 20, 0, 0));
  EXPECT_THAT(Ffa(kMen, std::string(kMoves) + " n4n5").Fen(), Not(HasSubstr("enPassant")));
}

TEST(FreeForAll, TheLeaderClaimsTheWinByResigning) {
  const auto leading_by = [](int points) {
    return Ffa("rKd1 yKk14 yQe9", "",
               absl::StrFormat("R-0,1,0,1-0,0,0,0-0,0,0,0-%d,5,0,0-0-", points));
  };
  EXPECT_FALSE(leading_by(20).CanClaimWin());
  Game game = leading_by(21);
  EXPECT_TRUE(game.CanClaimWin());
  game.Play(Move::Resign());
  EXPECT_EQ(game.Status().state, GameState::kWon);
  EXPECT_THAT(game.Points(), ElementsAre(21, 5, 20, 0));
  EXPECT_THAT(game.Places(game.Result()), ElementsAre(1, 3, 2, 4));
  EXPECT_EQ(GameAfter(kFfa, game.Fen()).Points(), game.Points());
}

TEST(FreeForAll, ADeadSeatMayComeFirst) {
  const Game game = Ffa("rKd1 yKk14 yQe9", "resign", "R-0,1,0,1-0,0,0,0-0,0,0,0-3,50,0,3-0-");
  EXPECT_EQ(game.position().winners(), SeatSet::Of(1));
  EXPECT_THAT(game.Result().Split(12), ElementsAre(1, 6, 4, 1));
}

TEST(FreeForAll, SeatsWithEqualPointsShareTheirPlaces) {
  const auto split = [](PerSeat<int> points) { return GameResult::ByPlaces(points).Split(12); };
  EXPECT_THAT(split({1, 4, 3, 2}), ElementsAre(0, 6, 4, 2));
  EXPECT_THAT(split({9, 9, 3, 2}), ElementsAre(5, 5, 2, 0));
  EXPECT_THAT(split({9, 3, 3, 2}), ElementsAre(6, 3, 3, 0));
  EXPECT_THAT(split({9, 9, 9, 2}), ElementsAre(4, 4, 4, 0));
  EXPECT_THAT(split({9, 2, 2, 2}), ElementsAre(6, 2, 2, 2));
  EXPECT_THAT(split({0, 0, 0, 0}), ElementsAre(3, 3, 3, 3));
}

TEST(FreeForAll, TooLittleMaterialDrawsAndScores) {
  EXPECT_THAT(Among("drQf5").Points(), ElementsAre(15, 15, 15, 15));
  EXPECT_THAT(Among("", "", kBlueZombie).Points(), ElementsAre(20, 0, 20, 20));
  EXPECT_EQ(Among("rNf5").Status().state, GameState::kPlaying);
  const Game knight = Ffa("rKd1 yKk14 rNf5", "", kRedAndYellow);
  EXPECT_EQ(knight.Status().reason, EndReason::kInsufficientMaterial);
  EXPECT_THAT(knight.Points(), ElementsAre(10, 0, 10, 0));
  EXPECT_EQ(Ffa("rKd1 yKk14 rDf5", "", kRedAndYellow).Status().state, GameState::kPlaying);
}

TEST(FreeForAll, OnlyLiveSeatsMovesCountTowardsNoProgress) {
  constexpr std::string_view kHead =
      "R-0,0,0,0-0,0,0,0-0,0,0,0-0,0,0,0-148-{'flagged':(null,true,null,null)}-";
  EXPECT_EQ(Among("rRf5 dbPf6", "f5f6 a11a10", kHead).quiet_count(), 149);
  EXPECT_EQ(Among("rRf5 dbPf6", "f5f6 a11a10 k14k13", kHead).Status().reason,
            EndReason::kNoProgress);
}

TEST(FreeForAll, ARepetitionIgnoresPointsAndCountsZombiesMoves) {
  constexpr std::string_view kMen = "rKd1 bKa11 yKh14 gKn8 rRg7";
  const std::string cycle = "g7g6 a11a10 h14i14 n8n9 g6g7 a10a11 i14h14 n9n8 ";
  EXPECT_EQ(Ffa(kMen, cycle + cycle, kBlueZombie).Status().reason, EndReason::kRepetition);
  // Each of Red's moves checks Yellow and Green.
  const std::string checks = "h8i9 a11a10 i14h14 n9n8 i9h8 a10a11 h14i14 n8n9 ";
  const Game game = Ffa("rKd1 bKa11 yKi14 gKn9 rQh8", checks + checks);
  EXPECT_EQ(game.Status().reason, EndReason::kRepetition);
  EXPECT_EQ(game.position().points(0), 4);
  EXPECT_NE(game.key(), game.AtStart().key());
}

TEST(FreeForAll, AZombiesMoveFollowsTheSeed) {
  const Game game = Among("bPb5", "resign");
  std::set<std::string> moves;
  for (uint64_t seed = 0; seed < 40; ++seed) moves.insert(RandomMove(game, seed).ToString());
  EXPECT_THAT(moves, testing::ElementsAreArray(SortedMoves(game)));
}

TEST(FreeForAll, AFen4HoldsPointsZombiesAndGreyPieces) {
  const Game game =
      Among("bQb5 gRm5 yDf9", "",
            "G-0,0,0,1-0,0,0,0-0,0,0,0-1,2,3,44-0-"
            "{'flagged':(false,true,false,true),'stalemated':(null,null,null,true)}-");
  EXPECT_THAT(game.Fen(),
              testing::StartsWith(
                  "R-0,0,0,1-0,0,0,0-0,0,0,0-1,2,3,44-0-{'resigned':(null,true,null,null)}-"));
  for (const char* cell : {"/bK,", "dbQ", "dgR", "dgK", "yD"})
    EXPECT_THAT(game.Fen(), HasSubstr(cell));
}

TEST(FreeForAll, AGreyPieceNeedsNoColour) {
  EXPECT_EQ(Among("dPf12 dKf5").Fen(), Among("drPf12 drKf5").Fen());
}

TEST(FreeForAll, ABadFen4IsRefused) {
  const auto refusal = [](Variant variant, std::string_view head, const std::string& men) {
    return Game::FromFen(variant, std::string(head) + BoardWith("rKd1 yKk14 gKn4 " + men))
        .status()
        .ToString();
  };
  EXPECT_THAT(refusal(kFfa, "R-1,1,1,1-0,0,0,0-0,0,0,0-0,0,0,0-0-", ""), HasSubstr("all four"));
  EXPECT_THAT(refusal(kFfa, "R-0,1,0,0-0,0,0,0-0,0,0,0-10000,0,0,0-0-", ""),
              HasSubstr("POINTS has 10000"));
  EXPECT_THAT(refusal(kFfa, kBlueZombie, "dbKa11"), HasSubstr("Blue has no king"));
  EXPECT_THAT(refusal(kFfa, std::string(kNobodyOut) + "{'resigned':(true)}-", "bKa11"),
              HasSubstr("'resigned' is"));
  EXPECT_THAT(refusal(kFfa, kNobodyOut, "bKa11 rPf8"), HasSubstr("must have promoted"));
  EXPECT_THAT(refusal(Variant::k4pcTeams, kNobodyOut, "bKa11 rDf8"),
              HasSubstr("not a piece of 4pc-teams"));
}

}  // namespace
}  // namespace quatro
