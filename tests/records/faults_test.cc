// Records of kinds that were once refused or misread, each with its relatives.
#include <string>
#include <utility>
#include <vector>

#include "absl/strings/str_format.h"
#include "base/decode.h"
#include "gmock/gmock.h"
#include "gtest/gtest.h"
#include "records/notation.h"
#include "records/writer.h"
#include "tests/records/reading.h"

namespace quatro {
namespace {

using ::testing::AllOf;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::StartsWith;

std::string FaultFile(const std::string& name) {
  return ReadTextFile(QUATRO_SOURCE_DIR "/tests/data/faults/" + name).value();
}

std::string KingSquares(const GameRecord& record) {
  PerSeat<std::string> kings;
  for (int index = 0; index < Square::kCount; ++index) {
    const Piece piece = record.start().PieceAt(Square(index));
    if (piece && piece.kind() == kKing) kings[piece.owner()] = Square(index).ToString();
  }
  return kings[0] + ' ' + kings[1] + ' ' + kings[2] + ' ' + kings[3];
}

std::string ResultOf(const std::string& text) {
  const GameRecord record = ReadOne(text);
  return ResultText(record.variant(), record.result());
}

TEST(Faults, ANamedArrayIsTheOneThatItNames) {
  EXPECT_EQ(KingSquares(ReadOne(FaultFile("classic-start.pgn4"))), "h1 a8 g14 n7");
  const std::vector<std::pair<std::string, std::string>> arrays = {{"4PC", "h1 a7 g14 n8"},
                                                                   {"4PCb", "h1 a7 h14 n7"},
                                                                   {"4pcn", "h1 a7 h14 n8"},
                                                                   {" 4PCrg ", "g1 a8 g14 n8"}};
  for (const auto& [name, kings] : arrays) {
    const GameRecord record = ReadOne("[StartFen4 \"" + name + "\"]\n1. h2-h3");
    EXPECT_EQ(KingSquares(record), kings);
    EXPECT_THAT(record.start().Fen(), HasSubstr("-1,1,1,1-1,1,1,1-"));
  }
  EXPECT_THAT(Outcomes("[StartFen4 \"4PCx\"]\n1. h2-h3"), ElementsAre(HasSubstr("'4PCx'")));
  EXPECT_THAT(
      Outcomes("[StartFen4 \"4PCo\"]\n1. h2-h3 .. b8-c8 .. g13-g12 .. m9-l9\n2. d2-d3 .. Qa8-b8"),
      ElementsAre(HasSubstr("there is no queen on a8")));
  EXPECT_THAT(Outcomes("[Variant \"quatrochess\"]\n[FEN \"4PC\"]\n*"),
              ElementsAre(HasSubstr("tag FEN")));
}

TEST(Faults, TheMarkOfADrawEndsTheGame) {
  const GameRecord record = ReadOne(FaultFile("draw-marker.pgn4"));
  EXPECT_EQ(record.MainLine().size(), 16);
  EXPECT_THAT(record.result()->Scores(record.variant()), testing::Each(0.5));
  for (const char* text : {"1. h2-h3 .. D", "1. h2-h3 .. d { agreed }", "1. h2-h3 .. D 1/2-1/2"}) {
    EXPECT_EQ(ResultOf(text), "1/2-1/2") << text;
  }
  EXPECT_THAT(Outcomes("1. h2-h3 .. D .. g13-g12"), ElementsAre(HasSubstr("'D'")));
}

TEST(Faults, AResignationOrALossOnTimeMayBeMarkedAsMate) {
  EXPECT_THAT(Outcomes("1. h2-h3 .. R#\n1. h2-h3 .. T#"),
              ElementsAre("h2h3 resign", "h2h3 resign"));
  EXPECT_TRUE(ReadOne("1. h2-h3 .. T#").notes(2).lost_on_time);
}

TEST(Faults, SignsAreGlyphs) {
  const auto records = ReadRecords(FaultFile("signs.pgn"));
  ASSERT_EQ(records.size(), 2);
  EXPECT_THAT(records[0].value().notes(1).nags, ElementsAre(2, 16));
  EXPECT_THAT(records[1].value().notes(1).nags, ElementsAre(18));
  const std::vector<std::pair<std::string, int>> signs = {{" -+", 19},  {"+-", 18}, {"∓", 17},
                                                          {" +/=", 14}, {" =", 10}, {"+ ∞", 13},
                                                          {" N", 146},  {"‼", 3}};
  for (const auto& [sign, nag] : signs) {
    const GameRecord record = ReadOne("1. a5-a7" + sign + " d10-d8 *");
    EXPECT_EQ(MainLineText(record), "a5a7 d10d8");
    EXPECT_THAT(record.notes(1).nags, ElementsAre(nag)) << sign;
  }
}

TEST(Faults, TheMarkOfEnPassantIsSkipped) {
  const std::string moves = "k2k3 b11c11 d13d11 m4k4 k3l4 c11d12";
  EXPECT_THAT(Outcomes(FaultFile("en-passant-suffix.pgn4")), ElementsAre(moves));
  for (const std::string mark : {"e.p.", " E.P.", " ep", "ep", " e.p.+", " e.p", " (e.p.)"}) {
    EXPECT_THAT(
        Outcomes("1. k2-k3 .. b11-c11 .. d13-d11 .. m4-k4\n2. k3xl4" + mark + " .. c11xd12"),
        ElementsAre(moves))
        << mark;
  }
}

TEST(Faults, AVariationThatPassesIsKeptAsAComment) {
  const GameRecord record = ReadOne(FaultFile("null-move.pgn"));
  EXPECT_EQ(MainLineText(record), "a5a7 d10d8 k10k8");
  EXPECT_EQ(record.notes(2).comment, "(1... -- k10-k8)");
  EXPECT_EQ(ReadOne(WritePgn(record)).notes(2), record.notes(2));
  for (const std::string variation : {"(Z0 k10k8)", "(c10c8 0000 j2h2)", "(-- k10k8 (l10l8))"}) {
    const GameRecord relative = ReadOne("1. a5a7 d10d8 " + variation + " (b10b8) k10k8 *");
    EXPECT_EQ(relative.notes(2).comment, variation);
    EXPECT_EQ(relative.children(1).size(), 2);
  }
  EXPECT_EQ(ReadOne("1. a5a7 (b5b7 d10d8 (-- k10k8)) *").notes(3).comment, "(-- k10k8)");
  EXPECT_THAT(Outcomes("1. a5a7 -- k10k8 *\n1. a5a7 0000 *"),
              ElementsAre(HasSubstr("Red: '--' passes"), HasSubstr("Red: '0000' passes")));
}

TEST(Faults, ShortMovesAreRead) {
  EXPECT_THAT(Outcomes(FaultFile("short-moves.pgn4")), ElementsAre("h2h3 a5c6 g13g12 n10l9"));
  EXPECT_THAT(Outcomes("1. b7 d8 *\n1. Gc7 (a6) *\nh3 Nc6 g12 Nl9"),
              ElementsAre("b5b7 d10d8", "b3c7", "h2h3 a5c6 g13g12 n10l9"));
  EXPECT_THAT(Outcomes("[FEN \"rK,13/14/14/14/14/14/14/14/14/14/14/14/14/wK,wN,1,wN,10 w\"] Nc3"),
              ElementsAre(HasSubstr("ambiguous, and could be b1c3 or d1c3")));
}

TEST(Faults, OperationsMayFollowAPosition) {
  const std::string board = "rK,12,bK/14/14/14/14/14/6,x,x,6/wPn,5,x,x,6/14/14/14/14/14/wK,12,gK";
  const GameRecord record = ReadOne(FaultFile("opcodes.epd"));
  EXPECT_EQ(record.start().Fen(), board + " r - 12 30");
  EXPECT_EQ(record.notes(GameRecord::kRoot).comment, "id \"one\";");
  const std::vector<std::pair<std::string, std::string>> endings = {
      {" r a6 id \"a; hmvc 9; #1\"; fmvn 7;", " r a6 0 7"},
      {" r - 3 4 bm Ka14-b14#;", " r - 3 4"},
      {" r – hmvc 3;", " r - 3 1"},
      {" r hmvc 5", " r - 5 1"},
      {" r - c0 \"x\"; hmvc 2;", " r - 2 1"},
      {" r - 1 2 ; hmvc 9;", " r - 1 2"}};
  for (const auto& [typed, fields] : endings) {
    EXPECT_EQ(ReadOne(board + typed).start().Fen(), board + fields) << typed;
  }
  const std::string fen4(StartFen(Variant::k4pcTeams));
  EXPECT_EQ(ReadOne(fen4 + " bm h2-h3;").notes(GameRecord::kRoot).comment, "bm h2-h3;");
  EXPECT_THAT(Outcomes(board + " r - hmvc many;"), ElementsAre(HasSubstr("QUIET is 'many'")));
}

TEST(Faults, AResultIsReadOrReported) {
  EXPECT_EQ(ResultOf(FaultFile("long-dash.pgn")), "1-0");
  const std::string teams = "[Variant \"quatrochess-teams\"]\n";
  const std::vector<std::pair<std::string, std::string>> results = {
      {"0—1", "0-1"}, {"½–½", "1/2-1/2"}, {"1:0", "1-0"}, {"0.5-0.5", "1/2-1/2"}, {"1−0", "1-0"}};
  for (const auto& [typed, result] : results) {
    EXPECT_EQ(ResultOf(absl::StrFormat("%s[Result \"%s\"]\n1. a5a7 *", teams, typed)), result);
    EXPECT_EQ(ResultOf(absl::StrFormat("%s1. a5a7 %s", teams, typed)), result);
  }
  EXPECT_EQ(ResultOf("1. a5–a7 0–0–1–0"), "0-0-1-0");
  EXPECT_EQ(ReadOne("1. a5a7 1-0").variant(), Variant::kQuatrochessTeams);
  EXPECT_THAT(Outcomes(teams + "[Result \"won\"]\n1. a5a7 *"),
              ElementsAre(HasSubstr("'won' is no result")));
  EXPECT_THAT(Outcomes(teams + "1. a5a7 1-1"), ElementsAre(HasSubstr("'1-1' is no result")));
  EXPECT_THAT(Outcomes(teams + "[Result \"1-0\"]\n1. a5a7 0-1"),
              ElementsAre(HasSubstr("not the result")));
}

TEST(Faults, WhatIsLeftOpenSwallowsNoGame) {
  const auto first_fails = [](const char* cause) {
    return AllOf(StartsWith("game 1, "), HasSubstr(cause));
  };
  EXPECT_THAT(Outcomes(FaultFile("open-comment-1.pgn")),
              ElementsAre(first_fails("comment is not closed"), "b5b7", "c5c7 e14g14"));
  EXPECT_THAT(Outcomes(FaultFile("open-comment-2.pgn")),
              ElementsAre(first_fails("comment is not closed"), "b5b7", "c5c7"));
  for (const std::string open : {"1. {a5a7\n", "1. a5a7 (\n\n", "1. a5a7 (b5b7 *\n",
                                 "1. a5a7 (b5b7\n\n", "[Event \"x\"]\n1. a5a7 {oops\n",
                                 "[Event \"x\n\n1. a5a7 *\n", "1. a5a7 {oops d10d8 {fine} *\n"}) {
    EXPECT_THAT(Outcomes(open + "1. b5b7 {fine} *\n1. c5c7 *"),
                ElementsAre(first_fails("not closed"), "b5b7", "c5c7"))
        << open;
  }
  EXPECT_THAT(Outcomes("1. a5a7 {Or\n1. b5b7, which is slower.} d10d8 {a { b} *"),
              ElementsAre("a5a7 d10d8"));
}

TEST(Faults, AMistypedGameIsNamed) {
  EXPECT_THAT(Outcomes(FaultFile("typo.pgn")), ElementsAre("a5a7 e14g14", HasSubstr("'a5-7'")));
  const std::string tagged = "[Event \"x\"]\n1. a5a7 *\n\n";
  for (const std::string typo : {"1. z5a7", "1. oops *", "a5-7 e14g14 n10n8", "l. a5a7 e14g14 *"}) {
    EXPECT_THAT(Outcomes(absl::StrFormat("%s%s\n\n%s", tagged, typo, tagged)),
                ElementsAre("a5a7", StartsWith("game 2, line 4"), "a5a7"))
        << typo;
  }
  EXPECT_THAT(Outcomes("1. The first game\n" + tagged), ElementsAre("a5a7"));
}

TEST(Faults, AWebAddressIsRefusedAsOne) {
  for (const char* address : {"https://example.org/variants/4-player-chess/game/123/4/5",
                              "www.example.org/a", "HTTP://example.org/"}) {
    EXPECT_THAT(Outcomes(address), ElementsAre(HasSubstr("is a web address")));
    EXPECT_THAT(Game::FromFen(Variant::k4pcTeams, address).status().ToString(),
                HasSubstr("is a web address"));
  }
}

TEST(Faults, ADamagedTagIsNoTitle) {
  for (const std::string tag :
       {"HouseRules \"heir=checker\"]", "> [Event \"x\"]", "x[Red \"y\"] "}) {
    EXPECT_THAT(Outcomes(tag + "\n[Result \"*\"]\n1. a5a7 *"),
                ElementsAre(HasSubstr("is a damaged tag"), "a5a7"));
  }
}

}  // namespace
}  // namespace quatro
