#include "records/limits.h"

#include <string>

#include "absl/strings/str_format.h"
#include "base/json_limits.h"
#include "gmock/gmock.h"
#include "records/writer.h"
#include "tests/records/reading.h"

namespace quatro {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

constexpr const char* kNextGame = "\n[Event \"next\"]\n1. b5b7 *";

TEST(RecordLimits, AGameWithTooManyMovesIsRefusedUnplayed) {
  EXPECT_THAT(Outcomes(Repeated("a5a7 ", kMaxMovesInRecord) + kNextGame),
              ElementsAre(HasSubstr("there is no piece on a5"), "b5b7"));
  EXPECT_THAT(Outcomes(Repeated("a5a7 ", kMaxMovesInRecord + 1) + kNextGame),
              ElementsAre(HasSubstr("at most 100000 moves"), "b5b7"));
}

TEST(RecordLimits, ALongTagOrPositionIsRefused) {
  const auto with_tag = [](size_t size) {
    return "[A \"" + std::string(size - 1, 'b') + "\"] a5a7";
  };
  EXPECT_THAT(Outcomes(with_tag(kMaxTagKiB << 10)), ElementsAre("a5a7"));
  EXPECT_THAT(Outcomes(with_tag((kMaxTagKiB << 10) + 1)), ElementsAre(HasSubstr("at most 64 KiB")));
  EXPECT_THAT(Outcomes(Repeated("14/", 3000)), ElementsAre(HasSubstr("at most 8 KiB")));
  EXPECT_THAT(Outcomes("R-0," + Repeated("0,", 5000)), ElementsAre(HasSubstr("at most 8 KiB")));
}

TEST(RecordLimits, AGameWithAllTheTagsThatItMayHaveReadsBack) {
  std::string tags;
  for (int number = 0; number < kMaxTags; ++number) tags += absl::StrFormat("[T%d \"\"]\n", number);
  const GameRecord record = ReadOne(tags + "h2h3");
  EXPECT_EQ(ReadOne(WritePgn(record)).tags(), record.tags());
  EXPECT_EQ(ReadOne(WritePgn4(record).value()).tags().size(), kMaxTags + 1);
  EXPECT_THAT(Outcomes(tags + "[More \"\"] h2h3"), ElementsAre(HasSubstr("at most 256 tags")));
}

TEST(RecordLimits, CountsThatPlayCarriesPastTheirLimitReadBack) {
  for (const std::string start :
       {"[FEN \"rK,12,bK/14/14/14/14/14/14/14/14/14/14/14/14/wK,12,gK g - 1000000 1000000\"] n1m1",
        "[FEN \"R-0,0,0,0-0,0,0,0-0,0,0,0-0,0,0,0-1000000-"
        "3,yK,10/14/14/bK,12,gK/14/14/14/14/14/14/14/14/14/3,rK,10\"] d1e1"}) {
    const Game game = ReadOne(start).FinalGame();
    EXPECT_EQ(Game::FromFen(game.variant(), game.Fen()).value().quiet_count(), 1'000'000);
  }
}

TEST(SlowRecordLimits, NoGameIsLostOrSpoiltWhereTheWindowMoves) {
  constexpr int kGames = 60;
  const std::string remark(1 << 20, 'x');
  const std::string text = Repeated("{" + remark + "}\r\n1. a5a7 *\r\n", kGames) + "1. a5a9";
  RecordReader reader(text, Variant::kQuatrochess);
  for (int number = 0; number < kGames; ++number) {
    ASSERT_TRUE(reader.Next()->value().notes(GameRecord::kRoot).comment == remark) << number;
  }
  EXPECT_THAT(reader.Next()->status().ToString(), HasSubstr("game 61, line 121"));
  EXPECT_FALSE(reader.Next());
}

TEST(JsonLimits, CountBracketsOutsideStrings) {
  const auto nested = [](int depth) { return Repeated("[", depth) + Repeated("]", depth); };
  EXPECT_TRUE(CheckJsonLimits(nested(kMaxJsonDepth) + nested(kMaxJsonDepth)).ok());
  EXPECT_TRUE(CheckJsonLimits("\"\\\"" + nested(99) + "\"").ok());
  EXPECT_THAT(CheckJsonLimits("{\"\\\\\":" + nested(kMaxJsonDepth)).ToString(),
              HasSubstr("at most 32 deep"));
}

TEST(JsonLimits, CountTheKeysOfEachObjectAndAllValues) {
  const std::string object = "{" + Repeated("\"a\":0,", kMaxJsonKeys);
  EXPECT_TRUE(CheckJsonLimits("[" + object + "}," + object).ok());
  EXPECT_THAT(CheckJsonLimits(object + "\"b\":").ToString(), HasSubstr("at most 1000 keys"));
  EXPECT_THAT(CheckJsonLimits(std::string(kMaxJsonValues, ',')).ToString(), HasSubstr("values"));
}

}  // namespace
}  // namespace quatro
