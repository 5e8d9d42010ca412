#include <string>
#include <utility>
#include <vector>

#include "absl/strings/str_replace.h"
#include "gmock/gmock.h"
#include "gtest/gtest.h"
#include "records/writer.h"
#include "tests/records/reading.h"
#include "tests/support/games.h"

namespace quatro {
namespace {

using ::testing::ElementsAre;
using ::testing::EndsWith;
using ::testing::HasSubstr;

Kind KindAtStart(const GameRecord& record, std::string_view square) {
  return record.start().PieceAt(*Square::Parse(square)).kind();
}

TEST(Pgn4, WritesWhatItReads) {
  const std::string moves =
      "1. h2-h3 { Frees the bishop. } .. b4-c4 ( .. b5-c5 .. d13-d12 ) .. k13-k12 .. m4-l4\n"
      "2. Nj1-i3 (2.. d2-d4 ) .. c4-d4 .. k12-k11 .. l4-k4\n"
      "3. Bi1-h2 .. d4-e4 .. k11-k10 .. k4-j4\n"
      "4. O-O .. e4-f4 .. k10-k9 .. j4xNi3\n"
      "5. T\n\n";
  const GameRecord record =
      ReadOne("[Variant \"Teams\"]\n[Blue \"B\"]\n[Result \"0-1\"]\n\n\n\n" + moves);
  EXPECT_EQ(record.FinalGame().Result(), record.result());
  const std::string text = WritePgn4(record).value();
  EXPECT_THAT(text, EndsWith("[Blue \"B\"]\n[Result \"0-1\"]\n\n" + moves));
  EXPECT_THAT(text, HasSubstr("[StartFen4 \"" + std::string(StartFen(Variant::k4pcTeams))));
}

TEST(Pgn4, TakesTheArrayInWhichTheMovesAreLegal) {
  EXPECT_EQ(KindAtStart(ReadOne("1. h2-h3 .. b7-c7"), "a7"), kKing);
  const GameRecord older = ReadOne("1. h2-h3 .. b8-c8 .. g13-g12 .. m7-l7\n2. Qg1xQn8+");
  EXPECT_EQ(KindAtStart(older, "a8"), kKing);
  EXPECT_EQ(KindAtStart(older, "n7"), kKing);
}

TEST(Pgn4, ReportsTheErrorOfTheArrayThatWentFurthest) {
  EXPECT_THAT(Outcomes("1. h2-h3 .. b8-c8 .. g13-g12 .. m7-l7\n2. Qg1xQn8+ .. b4-e4"),
              ElementsAre(HasSubstr("line 2, move 2 of Blue: 'b4-e4'")));
}

TEST(Pgn4, ReadsAStartThatIsBrokenOverLinesOrNamed) {
  const std::string fen(StartFen(Variant::k4pcTeams));
  const std::string broken = absl::StrReplaceAll(fen, {{"/", "/\r\n"}, {"-x", "-\r\nx"}});
  EXPECT_EQ(ReadOne("[StartFen4 \"" + broken + "\"]\n1. h2-h3").start().Fen(), fen);
  EXPECT_EQ(ReadOne("[StartFen4 \"4PC\"]\n1. h2-h3").start().Fen(), fen);
}

TEST(Pgn4, SkipsTheMarkOfAMatedPlayer) {
  EXPECT_THAT(Outcomes("1. h2-h3 .. R .. # { over }"), ElementsAre("h2h3 resign"));
}

TEST(Pgn4, RefusesOtherVariantsByName) {
  EXPECT_THAT(Outcomes("[Variant \"Solo\"]\n1. h2-h3\n\n"
                       "[Variant \"Teams\"]\n[RuleVariants \"EnPassant KotH\"]\n1. h2-h3\n\n"
                       "[Variant \"Teams\"]\n[RuleVariants \"PromoteTo=BNRQ\"]\n1. h2-h3"),
              ElementsAre(HasSubstr("'Solo'"), HasSubstr("'KotH'"), "h2h3"));
}

TEST(Pgn4, CannotHoldQuatrochess) {
  EXPECT_FALSE(WritePgn4(GameRecord(Game(Variant::kQuatrochess))).ok());
}

TEST(Pgn4, GamesWithoutMovesStayApart) {
  const std::string text = WritePgn4(GameRecord(Game(Variant::k4pcTeams))).value();
  EXPECT_THAT(Outcomes(text + text + "1. h2-h3"), ElementsAre("", "h2h3"));
}

std::string Pgn4From(const std::string& pieces, const std::string& moves) {
  const std::string fen = "R-0,0,0,0-0,0,0,0-0,0,0,0-0,0,0,0-0-" + BoardWith(pieces);
  const std::string text = WritePgn4(GameRecord(GameAfter(Variant::k4pcTeams, fen, moves))).value();
  EXPECT_EQ(MainLineText(ReadOne(text)), moves);
  return text.substr(text.find("\n\n") + 2);
}

TEST(Pgn4, MarksEachNewAttackerAndGivesTheMatedPlayerHisTurn) {
  EXPECT_EQ(Pgn4From("rKh1 bKa7 yKg14 gKn8 rRk6 yRj9", "k6n6 a7a8 j9n9"),
            "1. Rk6-n6+ .. Ka7-a8 .. Rj9-n9+\n\n");
  EXPECT_EQ(Pgn4From("rKh1 bKa7 yKg14 gKn8 rRm5 rRk4", "k4n4 a7a8 g14g13"),
            "1. Rk4-n4+ .. Ka7-a8 .. Kg14-g13 .. #\n\n");
  EXPECT_EQ(Pgn4From("rKh1 bKa7 yKg14 gKn8 bRd2 gRk5", "h1g1 a7a8 g14g13 k5k1"),
            "1. Kh1-g1 .. Ka7-a8 .. Kg14-g13 .. Rk5-k1+\n2. #\n\n");
  EXPECT_EQ(Pgn4From("rKh1 bKa4 yKg14 gKn8 rQf5", "f5c5"), "1. Qf5-c5 .. S\n\n");
}

TEST(Pgn4, CountsItsClockInMinutes) {
  const auto tagged = [](const std::string& clock) { return "[TimeControl \"" + clock + "\"]\n"; };
  const std::vector<std::pair<std::string, std::string>> clocks = {{"2+10", "120+10"},
                                                                   {"0.25+0", "15+0"},
                                                                   {"0.166667+0.1", "10+0.1"},
                                                                   {"10", "600"},
                                                                   {"-", "-"}};
  for (const auto& [minutes, seconds] : clocks) {
    const std::string pgn =
        WritePgn(ReadOne("[Variant \"Teams\"]\n" + tagged(minutes) + "1. h2-h3"));
    EXPECT_THAT(pgn, HasSubstr(tagged(seconds)));
    EXPECT_THAT(WritePgn4(ReadOne(pgn)).value(), HasSubstr(tagged(minutes)));
  }
  EXPECT_EQ(ReadOne(tagged("2 | 10") + "1. h2-h3").FindTag("TimeControl"), "120+10");
  EXPECT_EQ(ReadOne(tagged("4 min") + "1. h2-h3").FindTag("TimeControl"), "240");
  const GameRecord delayed = ReadOne(WritePgn(ReadOne(tagged("1+15D") + "1. h2-h3")));
  EXPECT_EQ(delayed.FindTag("TimeControl"), std::nullopt);
  EXPECT_THAT(WritePgn4(delayed).value(), HasSubstr(tagged("1+15D")));
}

TEST(Pgn4, SkipsRulesThatChangeNoMove) {
  EXPECT_THAT(Outcomes("[RuleVariants \"EnPassant SemiAnonymous PointsForMate=3\"]\n1. h2-h3"),
              ElementsAre("h2h3"));
}

}  // namespace
}  // namespace quatro
