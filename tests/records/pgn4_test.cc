#include <string>

#include "absl/strings/str_replace.h"
#include "gmock/gmock.h"
#include "gtest/gtest.h"
#include "records/writer.h"
#include "tests/records/reading.h"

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
  EXPECT_EQ(record.FinalGame().Scores(), record.scores());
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
  EXPECT_THAT(Outcomes("[Variant \"FFA\"]\n1. h2-h3\n\n"
                       "[Variant \"Teams\"]\n[RuleVariants \"EnPassant KotH\"]\n1. h2-h3\n\n"
                       "[Variant \"Teams\"]\n[RuleVariants \"PromoteTo=BNRQ\"]\n1. h2-h3"),
              ElementsAre(HasSubstr("'FFA'"), HasSubstr("'KotH'"), "h2h3"));
}

TEST(Pgn4, CannotHoldQuatrochess) {
  EXPECT_FALSE(WritePgn4(GameRecord(Game(Variant::kQuatrochess))).ok());
}

TEST(Pgn4, GamesWithoutMovesStayApart) {
  const std::string text = WritePgn4(GameRecord(Game(Variant::k4pcTeams))).value();
  EXPECT_THAT(Outcomes(text + text + "1. h2-h3"), ElementsAre("", "h2h3"));
}

}  // namespace
}  // namespace quatro
