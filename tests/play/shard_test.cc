#include "play/shards/shard.h"

#include <algorithm>

#include "play/shards/shard_set.h"
#include "tests/play/fixtures.h"

namespace quatro {
namespace {

TEST(ShardTest, ReadsKOfN) {
  EXPECT_EQ(Shard::Parse("2/8").value(), (Shard{2, 8}));
  EXPECT_EQ(Shard::Parse("007/1000").value().ToString(), "7/1000");
  const std::vector<std::pair<const char*, const char*>> cases = {
      {"0/4", "from 1/4 to 4/4"}, {"5/4", "from 1/4 to 4/4"}, {"-1/4", "from 1/4 to 4/4"},
      {"1/0", "from 1 to"},       {"1/4294967297", "from 1"}, {"3", "is not K/N"},
      {"1/2/3", "is not K/N"},    {"/4", "is not K/N"},       {"", "is not K/N"}};
  for (const auto& [text, cause] : cases) {
    EXPECT_THAT(Shard::Parse(text).status().ToString(), testing::HasSubstr(cause)) << text;
  }
}

TEST(ShardTest, DealsEveryGameOnce) {
  for (int count = 1; count <= 9; ++count) {
    for (int games = 0; games <= 20; ++games) {
      std::vector<int> dealt(games);
      for (Shard shard = {1, count}; shard.number <= count; ++shard.number) {
        for (int place = 0; place < shard.ShareOf(games); ++place) {
          const int64_t game = shard.GameAt(place);
          ++dealt.at(game);
          EXPECT_TRUE(shard.Holds(game));
          EXPECT_EQ(shard.PlaceOf(game), place);
        }
      }
      EXPECT_THAT(dealt, testing::Each(1));
    }
  }
}

ShardSurvey Surveyed(const std::string& path, Shard shard, int games, const char* seed = "1") {
  return {path, absl::OkStatus(), shard, {{"seed", seed}}, /*goal=*/18, games, games};
}

TEST(ShardSetTest, NamesEveryFaultWhateverTheOrder) {
  std::vector<ShardSurvey> files = {Surveyed("a", {2, 9}, 2, "7"),      Surveyed("b", {1, 9}, 2),
                                    Surveyed("c", {1, 9}, 2),           Surveyed("d", {3, 9}, 1),
                                    Surveyed("e", {4, 9}, 0),           Surveyed("f", {5, 6}, 3),
                                    Surveyed("g", {8, 9}, 2),           {.path = "h"},
                                    {"i", absl::NotFoundError("i: no")}};
  files[4].fault = absl::DataLossError("e, line 2");
  for (size_t turn = 0; turn < files.size(); ++turn) {
    std::rotate(files.begin(), files.begin() + 1, files.end());
    EXPECT_EQ(ShardSet(files).Check(18).message(), R"(nothing was merged:
  missing: shards 2,5-7,9 of 9
  foreign: a is not of the same run as b: seed is 7, not 1
  doubled: shard 1/9 is both b and c
  damaged: shard 4/9: e, line 2
  foreign: f is not of the same run as b: the number of shards is 6, not 9
  foreign: h is a whole run, not a shard
  unreadable: i: no
  unfinished: shard 3/9: d has the first 1 of its 2 games)");
  }
}

TEST(ShardSetTest, KnowsHowFarTheRunIsUnbroken) {
  const ShardSet set({Surveyed("b", {2, 2}, 3), Surveyed("a", {1, 2}, 9)});
  EXPECT_EQ(set.unbroken(), 7);
  EXPECT_TRUE(set.Check(7).ok());
  EXPECT_FALSE(set.Check(8).ok());
  EXPECT_EQ(set.FileOf(6), 1);
  EXPECT_THAT(set.DescribeMerge(7), testing::HasSubstr("stay in the shards: 5."));
}

}  // namespace
}  // namespace quatro
