// Positions as people type them, and every one that the rules refuse.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <string>

#include "absl/strings/str_replace.h"
#include "base/text.h"
#include "engine/game.h"
#include "tests/support/games.h"
#include "tests/support/random_games.h"

namespace quatro {
namespace {

void ExpectFenRefused(Variant variant, const std::string& fen, std::string_view culprit) {
  const absl::StatusOr<Game> game = Game::FromFen(variant, fen);
  ASSERT_FALSE(game.ok()) << fen;
  const std::string message(game.status().message());
  EXPECT_THAT(ToLower(message), testing::ContainsRegex(std::string(culprit))) << fen;
  EXPECT_THAT(message, testing::Not(testing::HasSubstr("\n")));
}

// `culprit` is a regular expression, in lower case.
void ExpectQfenRefused(const std::string& fen, std::string_view culprit) {
  ExpectFenRefused(Variant::kQuatrochess, fen, culprit);
}

void ExpectFen4Refused(const std::string& fen, std::string_view culprit) {
  ExpectFenRefused(Variant::k4pcTeams, fen, culprit);
}

std::string ReadBack(Variant variant, const std::string& fen) {
  return GameAfter(variant, fen).Fen();
}

std::string StartWith(Variant variant, const std::string& old_text, const std::string& new_text) {
  std::string fen(StartFen(variant));
  return fen.replace(fen.find(old_text), old_text.size(), new_text);
}

std::string QfenStartWith(const std::string& old_text, const std::string& new_text) {
  return StartWith(Variant::kQuatrochess, old_text, new_text);
}

std::string Fen4StartWith(const std::string& old_text, const std::string& new_text) {
  return StartWith(Variant::k4pcTeams, old_text, new_text);
}

std::string CornerKingsAnd(const std::string& men) {
  return BoardWith("wKa1 rKa14 bKn14 gKn1 " + men);
}

std::string Fen4Of(const std::string& men, const std::string& en_passant = "") {
  const std::string rights = en_passant.empty() ? "" : "{'enPassant':(" + en_passant + ")}-";
  return "R-0,0,0,0-0,0,0,0-0,0,0,0-0,0,0,0-0-" + rights + BoardWith("rKh1 bKa7 yKg14 gKn8 " + men);
}

TEST(Fen, TheStartReadsBackUnchanged) {
  for (const Variant variant : kVariants) {
    EXPECT_EQ(Game(variant).Fen(), StartFen(variant));
    EXPECT_EQ(Game(variant).start_fen(), StartFen(variant));
  }
}

TEST(Fen, IgnoresSpacesLineBreaksAndQuotes) {
  for (const Variant variant : kVariants) {
    const std::string fen(StartFen(variant));
    for (const std::string& typed :
         {absl::StrReplaceAll(fen, {{"/", " / "}, {",", " , "}}),
          absl::StrReplaceAll(fen, {{"/", "/\r\n"}}), absl::StrReplaceAll(fen, {{" ", " \t "}}),
          '"' + fen + '"', '\'' + fen + '\'', "  " + fen + "\r\n"}) {
      EXPECT_EQ(ReadBack(variant, typed), fen);
    }
  }
}

TEST(Fen, AMangledOneIsRefusedOrReadsBack) {
  Dice dice(7);
  for (const Variant variant : kVariants) {
    for (int round = 0; round < 300; ++round) {
      std::string fen = PlayRandomly(Game(variant), dice.Below(8), dice).Fen();
      const int size = static_cast<int>(fen.size());
      const int at = dice.Below(size);
      const int from = dice.Below(size);
      fen.replace(at, dice.Below(3), fen.substr(from, dice.Below(3)));
      const absl::StatusOr<Game> game = Game::FromFen(variant, fen);
      if (!game.ok()) continue;
      EXPECT_EQ(ReadBack(variant, game->Fen()), game->Fen());
    }
  }
}

TEST(Qfen, TheLastThreeFieldsMayBeLeftOff) {
  for (const char* ending : {" w", " w -", " w - 0"}) {
    EXPECT_EQ(ReadBack(Variant::kQuatrochess, QfenStartWith(" w - 0 1", ending)),
              StartFen(Variant::kQuatrochess));
  }
}

TEST(Qfen, TheHoleMayBeCountedAsEmptySquares) {
  EXPECT_EQ(ReadBack(Variant::kQuatrochess, QfenStartWith("6,x,x,6/6,x,x,6", "14/14")),
            StartFen(Variant::kQuatrochess));
}

TEST(Qfen, TakesTheLargestCounts) {
  const Game game = GameAfter(Variant::kQuatrochess, CornerKingsAnd("") + " w - 1000000 1000000");
  EXPECT_EQ(game.quiet_count(), 1'000'000);
  EXPECT_EQ(game.round(), 1'000'000);
}

TEST(Qfen, DropsTheLapsedRightOfTheSeatToMove) {
  EXPECT_THAT(ReadBack(Variant::kQuatrochess, CornerKingsAnd("wPnb7 rPsc8") + " w c9,b6"),
              testing::EndsWith(" w c9 0 1"));
}

TEST(Qfen, RefusesABoardOfTheWrongShape) {
  ExpectQfenRefused(QfenStartWith("/14/", "/13/"), "rank 9");
  ExpectQfenRefused(QfenStartWith("/14/", "/15/"), "rank 9");
  ExpectQfenRefused(QfenStartWith("/14/", "/14,wN/"), "rank 9");
  ExpectQfenRefused(QfenStartWith("/14/", "/99999999999999999999/"), "rank 9|99999");
  ExpectQfenRefused(QfenStartWith("/14/", "/0,14/"), "rank 9|a9");
  ExpectQfenRefused(QfenStartWith("/14/", "/"), "13 ranks|ranks.*13");
  ExpectQfenRefused(QfenStartWith("/14/", "/14/14/"), "15 ranks|ranks.*15");
  ExpectQfenRefused("", "empty|board");
}

TEST(Qfen, RefusesAMisplacedHole) {
  ExpectQfenRefused(CornerKingsAnd("wNg7") + " w", "g7");
  ExpectQfenRefused(QfenStartWith("/14/", "/2,x,11/"), "c9");
}

TEST(Qfen, RefusesAnUnknownMan) {
  for (const std::string man : {"wZ", "yN", "w", "wNn", "wPx", "wPnn"}) {
    ExpectQfenRefused(CornerKingsAnd(man + "c9") + " w", "c9");
  }
}

TEST(Qfen, RefusesASeatWithoutExactlyOneKing) {
  ExpectQfenRefused(CornerKingsAnd("rKe5") + " w", "red|e5");
  ExpectQfenRefused(BoardWith("wKa1 rKa14 gNe5") + " w", "green|e5");
}

TEST(Qfen, RefusesABadTurn) {
  ExpectQfenRefused(BoardWith("wKa1 rKa14") + " g", "turn");
  ExpectQfenRefused(CornerKingsAnd("") + " y", "turn");
  ExpectQfenRefused(CornerKingsAnd("") + " wr", "turn");
  ExpectQfenRefused(CornerKingsAnd(""), "turn");
}

TEST(Qfen, RefusesAPawnWithNoHeadingOrOnItsLastLine) {
  ExpectQfenRefused(CornerKingsAnd("wPe5") + " w", "e5");
  ExpectQfenRefused(CornerKingsAnd("wPne14") + " w", "e14");
  ExpectQfenRefused(CornerKingsAnd("wPse1") + " w", "e1");
  ExpectQfenRefused(CornerKingsAnd("wPen5") + " w", "n5");
  ExpectQfenRefused(CornerKingsAnd("wPwa5") + " w", "a5");
}

TEST(Qfen, RefusesAnImpossibleEnPassantSquare) {
  ExpectQfenRefused(CornerKingsAnd("wPne7") + " r e6", "e6");  // No double step skips it.
  ExpectQfenRefused(CornerKingsAnd("wPnb7 gNb6") + " r b6", "b6");
  ExpectQfenRefused(CornerKingsAnd("") + " r b6", "b6");
  ExpectQfenRefused(CornerKingsAnd("wPsb7") + " r b6", "b6");
  ExpectQfenRefused(CornerKingsAnd("wNb7") + " r b6", "b6");
  ExpectQfenRefused(CornerKingsAnd("wPnb7 wPnc7") + " r b6,c6", "[bc]6");
  ExpectQfenRefused(CornerKingsAnd("") + " r z9", "z9");
}

TEST(Qfen, RefusesACountOutOfRange) {
  for (const std::string quiet : {"-1", "1000001", "many", "1.5"}) {
    ExpectQfenRefused(CornerKingsAnd("") + " w - " + quiet + " 1", "quiet");
  }
  for (const std::string round : {"0", "1000001", "99999999999999999999"}) {
    ExpectQfenRefused(CornerKingsAnd("") + " w - 0 " + round, "round");
  }
}

TEST(Qfen, RefusesASixthField) {
  ExpectQfenRefused(CornerKingsAnd("") + " w - 0 1 extra", "extra|fields");
}

TEST(Fen4, TheCornersMayBeCountedAsEmptySquares) {
  const std::string fen(StartFen(Variant::k4pcTeams));
  EXPECT_EQ(ReadBack(Variant::k4pcTeams,
                     absl::StrReplaceAll(fen, {{"x,x,x,8,x,x,x", "14"}, {"x,x,x", "3"}})),
            fen);
}

TEST(Fen4, IgnoresPointsAndAnEmptyListOfRights) {
  EXPECT_EQ(ReadBack(Variant::k4pcTeams,
                     Fen4StartWith("0,0,0,0-0-", "3,0,20,1-0-{'enPassant':('','','','')}-")),
            StartFen(Variant::k4pcTeams));
}

TEST(Fen4, DropsACastlingRightWhoseMenAreNotAtHome) {
  const std::string board = BoardWith("rKh1 rRk1 rRe1 bKb7 bRa4 bRa11 yKg14 rRd14 yRk14 gKn8");
  EXPECT_THAT(ReadBack(Variant::k4pcTeams, "R-0,0,0,0-1,1,1,1-1,1,1,1-0,0,0,0-0-" + board),
              testing::StartsWith("R-0,0,0,0-1,0,0,0-0,0,1,0-"));
}

TEST(Fen4, ADeadSeatMayLackAKingAndHasLost) {
  const std::string board = BoardWith("rKh1 bNa7 yKg14 gKn8");
  EXPECT_EQ(
      StatusText(GameAfter(Variant::k4pcTeams, "Y-0,1,0,0-0,0,0,0-0,0,0,0-0,0,0,0-0-" + board)),
      "won turn y alive ry check - reason elimination");
  ExpectFen4Refused("Y-0,0,0,0-0,0,0,0-0,0,0,0-0,0,0,0-0-" + board, "blue");
}

TEST(Fen4, RefusesABadField) {
  ExpectFen4Refused(Fen4StartWith("R-", "W-"), "turn");
  ExpectFen4Refused(Fen4StartWith("R-0,0,0,0", "R-1,1,0,0"), "dead");
  ExpectFen4Refused(Fen4StartWith("R-0,0,0,0", "R-0,0,0"), "dead");
  ExpectFen4Refused(Fen4StartWith("-1,1,1,1-1,1,1,1", "-1,2,1,1-1,1,1,1"), "short");
  ExpectFen4Refused(Fen4StartWith("-1,1,1,1-1,1,1,1", "-1,1,1,1-1,1,1,1,1"), "long");
  ExpectFen4Refused(Fen4StartWith("-0-x", "-many-x"), "quiet");
  ExpectFen4Refused(std::string(StartFen(Variant::kQuatrochess)), "fen4|field");
}

TEST(Fen4, RefusesAMisplacedMan) {
  ExpectFen4Refused(Fen4Of("rNc3"), "c3");
  ExpectFen4Refused(Fen4Of("rGe5"), "e5");
  ExpectFen4Refused(Fen4Of("wNe5"), "e5");
  ExpectFen4Refused(Fen4Of("rKe5"), "red|e5");
  ExpectFen4Refused(Fen4StartWith("bP,10", "bP,x,9"), "c11");
  ExpectFen4Refused(Fen4StartWith("bP,10", "bP,9"), "rank 11");
}

TEST(Fen4, RefusesAPawnOnOrPastItsEleventhLine) {
  for (const std::string pawn : {"rPe11", "rPe12", "bPk5", "bPn5", "yPe4", "gPd5", "gPa5"}) {
    ExpectFen4Refused(Fen4Of(pawn), pawn.substr(2));
  }
}

TEST(Fen4, RefusesAnImpossibleEnPassantEntry) {
  ExpectFen4Refused(Fen4Of("", "'','c6:d6','',''"), "[cd]6");
  ExpectFen4Refused(Fen4Of("bPe6", "'','d6:e6','',''"), "[de]6");
  ExpectFen4Refused(Fen4Of("bPd6", "'','','c6:d6',''"), "[cd]6");
  ExpectFen4Refused(Fen4Of("bPd6", "'','c6:d6',''"), "en.?passant");
}

TEST(Fen4, SkipsTheExtrasThatChangeNoMove) {
  const auto with = [](const std::string& extras) {
    return Fen4StartWith("-0-x", "-0-{" + extras + "}-x");
  };
  for (const char* extras : {"", "'uniquify':94403", "'pawnsBaseRank':2, 'enPassant':('','','','')",
                             "'royal':('h1','a7','g14','n8'),'resigned':(false,false,false,false)",
                             "'gameOver':'1-0, (by time'"}) {
    EXPECT_EQ(ReadBack(Variant::k4pcTeams, with(extras)), StartFen(Variant::k4pcTeams));
  }
  ExpectFen4Refused(with("'uniquify':1,'pawnsBaseRank':8"), "pawnsbaserank:8");
  ExpectFen4Refused(with("'lives':(3,3,3,3)"), "lives");
  ExpectFen4Refused(with("'royal':('g1','a7','g14','n8')"), "royal");
}

}  // namespace
}  // namespace quatro
