#include "records/reader.h"

#include <string>

#include "absl/strings/ascii.h"
#include "absl/strings/str_replace.h"
#include "base/decode.h"
#include "base/text.h"
#include "gmock/gmock.h"
#include "gtest/gtest.h"
#include "records/writer.h"
#include "tests/records/reading.h"
#include "tests/support/random_games.h"

namespace quatro {
namespace {

using ::testing::AllOf;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::StartsWith;

std::string StartText(Variant variant) { return std::string(StartFen(variant)); }

TEST(ReadRecords, ReadsPositionsOfBothKinds) {
  const std::string qfen = StartText(Variant::kQuatrochess);
  const std::string fen4 = StartText(Variant::k4pcTeams);
  const std::string broken = absl::StrReplaceAll(fen4, {{"/", "/\n"}, {"-x", "-\nx"}});
  const auto records = ReadRecords("# A book\n" + qfen + " ; first\n\n\"" + fen4 + "\"\n" + broken +
                                       "\n" + broken + "\nposition fen " + qfen,
                                   Variant::kQuatrochessTeams);
  std::vector<std::string> fens;
  fens.reserve(records.size());
  for (const auto& record : records) fens.push_back(record.value().start().Fen());
  ASSERT_THAT(fens, ElementsAre(qfen, fen4, fen4, fen4, qfen));
  EXPECT_EQ(records[0]->variant(), Variant::kQuatrochessTeams);
  EXPECT_EQ(records[0]->notes(GameRecord::kRoot).comment, "first");
}

TEST(ReadRecords, ReportsBadLinesAmongPositions) {
  const std::string qfen = StartText(Variant::kQuatrochess);
  const std::string short_of_a_rank = qfen.substr(qfen.find('/') + 1);
  EXPECT_THAT(Outcomes(qfen + "\n" + short_of_a_rank + "\nhello\nthere\n" + qfen),
              ElementsAre("", AllOf(StartsWith("position 2, line 2: "), HasSubstr("rank")),
                          "line 3: 'hello' is neither a position nor a game", ""));
}

TEST(ReadRecords, NeverGivesNothing) {
  EXPECT_THAT(Outcomes(" \n"), ElementsAre("the text holds no game and no position"));
  EXPECT_THAT(Outcomes("Hello"), ElementsAre(HasSubstr("neither a position nor a game")));
  EXPECT_THAT(Outcomes("1. e4 e5"), ElementsAre(HasSubstr("'e5' is not a legal move")));
}

TEST(ReadRecords, SkipsTextAroundGamesWithTags) {
  EXPECT_THAT(Outcomes("2 games (of 12/03/2024):\n{a\nnote}\n[Event \"a\"]\n1. a5a7 *\nNext:\n"
                       "[Event \"b\"]\n1. b5b7 *\n-- sent by mail"),
              ElementsAre("a5a7", "b5b7"));
}

TEST(ReadRecords, SplitsGamesWithoutTagsAndTellsTheirVariant) {
  EXPECT_THAT(Outcomes("1. a5a7 * b5b7 *\n1. h2-h3 .. b7-c7\n1. d2d4"),
              ElementsAre("a5a7", "b5b7", "h2h3 b7c7", "d2d4"));
  EXPECT_EQ(ReadOne("{Why not} 1. a5a7").notes(GameRecord::kRoot).comment, "Why not");
}

TEST(ReadRecords, ABadGameIsNamedAndSpoilsNoOther) {
  const std::vector<std::pair<std::string, std::string>> faults = {
      {"1. a5a7 a5a9 *", "line 4, move 1 of Red: 'a5a9'"},
      {"1. a5a7 e12g12 n10n8 j2h2\n2. b5b7 (b5b8) *", "line 5, move 2 of White: 'b5b8'"},
      {"1. a5a7 {open *", "comment is not closed"},
      {"1. a5a7 (b5b7 *", "variation is not closed"},
      {"1. a5a7 ) *", "closes no variation"},
      {"(a5a7) *", "variation follows no move"},
      {"1. a5a7 $256 *", "'$256'"},
      {"! a5a7 *", "follows no move"},
      {"[White \"open\n\n1. a5a7 *", "tag is not closed"},
      {"[FEN \"14/14 w\"]\n*", "line 4, tag FEN: "},
      {"[Variant \"chess\"]\n1. e4 *", "'chess'"},
      {Repeated("[A \"b\"] [C \"d\"] ", 150) + "*", "at most 256 tags"}};
  for (const auto& [game, message] : faults) {
    EXPECT_THAT(Outcomes("[Event \"1\"]\n1. a5a7 *\n[Event \"2\"]\n" + game +
                         "\n[Event \"3\"]\n1. b5b7 {fine} *"),
                ElementsAre("a5a7", AllOf(StartsWith("game 2, "), HasSubstr(message)), "b5b7"));
  }
}

TEST(ReadRecords, LimitsTheNestingOfVariations) {
  const auto nested = [](int depth) {
    return "a5a7" + Repeated(" (b5b7", depth) + Repeated(")", depth);
  };
  EXPECT_THAT(Outcomes(nested(kMaxVariationDepth)), ElementsAre("a5a7"));
  EXPECT_THAT(Outcomes(nested(kMaxVariationDepth + 1)), ElementsAre(HasSubstr("at most 64 deep")));
}

TEST(ReadRecords, ALongGameWithAVariationAtEachRoundReadsBack) {
  const std::string there_and_back =
      "Ka1-b1 (Ka1-a2) Ka14-b14 Kn14-m14 Kn1-m1 Kb1-a1 Kb14-a14 Km14-n14 Km1-n1 ";
  const GameRecord record =
      ReadOne("[FEN \"rK,12,bK/14/14/14/14/14/14/14/14/14/14/14/14/wK,12,gK w\"]\n" +
              Repeated(there_and_back, 250));
  EXPECT_EQ(record.MainLine().size(), 2000);
  EXPECT_EQ(ReadOne(WritePgn(record)).node_count(), record.node_count());
}

TEST(ReadRecords, WhateverSurvivesDamageCanBeSavedAndReadAgain) {
  const std::string sample =
      ReadTextFile(QUATRO_SOURCE_DIR "/tests/data/records/version-1.pgn").value();
  const std::vector<std::string> splinters = {"",   "{", "}", "(", ")",  "[", "]",    "\"",
                                              "\\", ";", "$", ".", "\n", "*", "\xFF", "\n%"};
  Dice dice(2);
  int survivors = 0;
  for (int trial = 0; trial < 400; ++trial) {
    std::string text = sample;
    text.replace(dice.Below(static_cast<int>(text.size())), dice.Below(4), dice.Pick(splinters));
    if (dice.OneIn(4)) text.resize(dice.Below(static_cast<int>(text.size())));
    for (const absl::StatusOr<GameRecord>& record : ReadRecords(text)) {
      if (!record.ok()) continue;
      ++survivors;
      EXPECT_EQ(WritePgn(ReadOne(WritePgn(*record))), WritePgn(*record)) << text;
    }
  }
  EXPECT_GT(survivors, 50);
}

TEST(ReadRecords, SkipsATitleButNotAMangledGame) {
  const std::string qfen = StartText(Variant::kQuatrochess);
  EXPECT_THAT(Outcomes("My openings, 12/03/2024\n=====\n\n" + qfen), ElementsAre(""));
  EXPECT_THAT(Outcomes("2 short games\n1. a5a7\n1. b5b7"), ElementsAre("a5a7", "b5b7"));
  EXPECT_THAT(Outcomes("Mine\n1. a5 a7\n1. b5b7"), ElementsAre(HasSubstr("'a5'"), "b5b7"));
  EXPECT_THAT(Outcomes(qfen.substr(0, 50) + "\n" + qfen), ElementsAre(HasSubstr("neither"), ""));
}

TEST(ReadRecords, TakesPositionsAsPeopleSaveThem) {
  for (const Variant variant : {Variant::kQuatrochess, Variant::k4pcTeams}) {
    const std::string fen = StartText(variant);
    for (const std::string& typed :
         {"“" + fen + "”", "Position\tFEN\t" + ToLower(fen), absl::AsciiStrToUpper(fen),
          absl::StrReplaceAll(fen, {{",", ",\u00A0"}, {" ", "\u202F\t"}, {"/", " / "}})}) {
      EXPECT_EQ(ReadOne(typed).start().Fen(), fen) << typed;
    }
  }
}

TEST(ReadRecords, LetterCaseChangesNoMeaning) {
  const std::string clean =
      "[Variant \"Teams\"]\n[RuleVariants \"PromoteTo=QRBN\"]\n[Result \"Draw\"]\n"
      "1. h2-h3 {-M3/12 1.500s} .. T";
  for (const std::string& typed : {ToLower(clean), absl::AsciiStrToUpper(clean)}) {
    const GameRecord record = ReadOne(typed);
    EXPECT_EQ(record.result()->Scores(record.variant()), (PerSeat<double>{0.5, 0.5, 0.5, 0.5}));
    EXPECT_EQ(record.notes(1), (MoveNotes{{.mate = -3, .depth = 12, .time = Milliseconds(1500)}}));
    EXPECT_TRUE(record.notes(2).lost_on_time);
  }
}

TEST(ReadRecords, ATagWithoutQuotesMayHoldBrackets) {
  EXPECT_THAT(WritePgn(ReadOne("[Event Cup [A]]\n[White W]\n1. a5a7 *")),
              StartsWith("[Event \"Cup [A]\"]\n[White \"W\"]"));
}

TEST(ReadRecords, TagsAreWrittenOnceAndInOneOrder) {
  const GameRecord record = ReadOne("[A \"\"][event \"1\"][EVENT \"2\"][Red \"R\"] h2h3");
  EXPECT_THAT(WritePgn(record), StartsWith("[Event \"2\"]\n[Red \"R\"]"));
  EXPECT_EQ(ReadOne(WritePgn(record)).tags().size(), 2);
  const std::string pgn4 = WritePgn4(record).value();
  EXPECT_EQ(WritePgn4(ReadOne(pgn4)).value(), pgn4);
}

TEST(Reader, GivesTheGamesOfAWindows1252FileAndSaysWhereItsBytesAre) {
  RecordReader reader(
      "[White \"Jos\xE9\"]\r\n[Red \"\xC9mile \xF0\"]\r\n\r\n1. a5a7 *\r\n1. a5\x96"
      "a6 *",
      Variant::kQuatrochess);
  const GameRecord first = reader.Next().value().value();
  EXPECT_THAT(first.players(), testing::ElementsAre("Jos\uFFFD", "\uFFFDmile \uFFFD", "", ""));
  EXPECT_EQ(MainLineText(first), "a5a7");
  EXPECT_THAT(reader.Next()->status().ToString(), testing::EndsWith("save the file as UTF-8"));
  EXPECT_EQ(reader.EncodingWarning(),
            "lines 1, 2, 5: bytes that are not UTF-8 are read as \uFFFD; save the file as UTF-8");

  RecordReader clean("[White \"José\"]\n1. a5a7 *", Variant::kQuatrochess);
  EXPECT_TRUE(clean.Next()->ok());
  EXPECT_EQ(clean.EncodingWarning(), std::nullopt);
}

}  // namespace
}  // namespace quatro
