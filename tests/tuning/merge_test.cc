#include "tuning/games/merge.h"

#include "base/os/child_process.h"
#include "tests/tuning/fixtures.h"
#include "tuning/games/generate.h"
#include "tuning/games/search_fingerprint.h"
#include "tuning/train/dataset.h"

namespace quatro {
namespace {

class MergeGamesTest : public TuningTest {
 protected:
  using Names = std::vector<std::string>;

  // Each game is soon over, since one team has queens for knights.
  GenerateSettings Settings(const std::string& name, int games, std::optional<Shard> shard) const {
    return {.play = {.variant = Variant::k4pcTeams, .nodes = 30},
            .path = PathOf(name),
            .games = games,
            .swap = Swap{kKnight, kQueen},
            .shard = shard};
  }
  std::string Play(const std::string& name, int games, std::optional<Shard> shard = {}) {
    EXPECT_EQ(ErrorOf(Generate(Settings(name, games, shard), console())), "");
    return BytesOf(PathOf(name));
  }
  // Gives the error, in which a file goes by its name alone.
  std::string Merge(const Names& names, std::optional<int> games = {}) {
    MergeSettings settings = {.path = PathOf("merged"), .games = games};
    for (const std::string& name : names) settings.shard_paths.push_back(PathOf(name));
    std::string error = ErrorOf(MergeGames(settings, console()));
    for (size_t at = 0; (at = error.find(PathOf(""))) != std::string::npos;) {
      error.erase(at, PathOf("").size());
    }
    return error;
  }
  // Makes a file another search's. Without a fingerprint, it becomes one of version 3.
  std::string Relabel(const std::string& name, const std::string& search) {
    const GameFileReader reader = GameFileReader::Open(PathOf(name)).value();
    GameFileHead head = reader.head();
    head.search = search;
    std::string bytes = EncodeHead(head) + BytesOf(PathOf(name)).substr(reader.offset());
    if (search.empty()) bytes[bytes.find('\n') - 1] = '3';
    Save(name, bytes);
    return bytes;
  }
  std::string merged() const { return BytesOf(PathOf("merged")); }
};

TEST_F(MergeGamesTest, GivesTheBytesAndTheReportOfOneRun) {
  const std::string whole = Play("whole", 5);
  const std::string report = out().substr(out().find(": 5 games"));
  for (const int count : {1, 2, 7}) {
    Names names;
    for (Shard shard = {count, count}; shard.number >= 1; --shard.number) {
      Play(names.emplace_back(std::to_string(10 * count + shard.number)), 5, shard);
    }
    std::filesystem::remove(PathOf("merged"));
    EXPECT_EQ(Merge(names), "");
    EXPECT_EQ(merged(), whole) << count;
    EXPECT_THAT(out(), testing::EndsWith(report));
  }
}

TEST_F(MergeGamesTest, ShardsAndMergesGoOnAfterABreak) {
  const std::string whole = Play("whole", 3);
  const std::string first = Play("a", 3, Shard{1, 2});
  Play("b", 3, Shard{2, 2});
  for (const size_t size : {size_t{20}, first.find("goal") + 2, first.size() - 1}) {
    Save("a", first.substr(0, size));
    EXPECT_THAT(Merge({"a", "b"}), HasSubstr(size == 20 ? "cut short" : "unfinished: shard 1/2"));
    EXPECT_EQ(Play("a", 3, Shard{1, 2}), first);
  }
  for (const size_t size : {size_t{20}, whole.size() - 1, whole.size()}) {
    Save("merged", whole.substr(0, size));
    EXPECT_EQ(Merge({"b", "a"}), "");
    EXPECT_EQ(merged(), whole);
  }
}

TEST_F(MergeGamesTest, ARunCanBeExtended) {
  Play("a", 2, Shard{1, 2});
  Play("b", 2, Shard{2, 2});
  EXPECT_EQ(Merge({"a", "b"}), "");
  Play("a", 4, Shard{1, 2});
  EXPECT_THAT(Merge({"a", "b"}), HasSubstr("b has the first 1 of its 2 games\n--games 3 merges"));
  EXPECT_EQ(Merge({"a", "b"}, 3), "");
  Play("b", 4, Shard{2, 2});
  EXPECT_EQ(Merge({"a", "b"}), "");
  EXPECT_THAT(Merge({"a", "b"}, 3), HasSubstr("already has more than 3 games"));
  EXPECT_EQ(merged(), Play("whole", 4));
}

TEST_F(MergeGamesTest, NamesAWrongShardAndWritesNothing) {
  Play("a", 2, Shard{1, 2});
  std::string second = Play("b", 2, Shard{2, 2});
  Play("whole", 1);
  Play("third", 1, Shard{2, 3});
  GenerateSettings other = Settings("seed", 1, Shard{2, 2});
  other.play.seed = 2;
  ASSERT_EQ(ErrorOf(Generate(other, console())), "");
  Save("copy", second);
  Save("twice", second + EncodeShardGame(1, GamesIn(PathOf("b"))->front()));
  second.back() ^= 1;
  Save("spoilt", second);
  const std::vector<std::pair<Names, const char*>> cases = {
      {{"a"}, "missing: shard 2 of 2"},
      {{"a", "b", "copy"}, "doubled: shard 2/2 is both b and copy"},
      {{"a", "spoilt"}, "damaged: shard 2/2: spoilt, game 1, at byte"},
      {{"a", "twice"}, "expected the run's game 4, not 'game 2'"},
      {{"a", "b", "seed"}, "foreign: seed is not of the same run as a: the recipe is (seed 2,"},
      {{"a", "b", "third"}, "the number of shards is 3, not 2"},
      {{"a", "b", "whole"}, "foreign: whole is a whole run"},
      {{"a", "absent"}, "unreadable: absent: No such file"}};
  for (const auto& [names, cause] : cases) {
    EXPECT_THAT(Merge(names), HasSubstr(cause));
    EXPECT_FALSE(std::filesystem::exists(PathOf("merged")));
  }
}

TEST_F(MergeGamesTest, OverwritesNothing) {
  const std::string first = Play("a", 2, Shard{1, 2});
  Play("b", 2, Shard{2, 2});
  for (const std::optional<Shard> shard : {std::optional<Shard>(), {{2, 2}}, {{1, 3}}}) {
    EXPECT_THAT(ErrorOf(Generate(Settings("a", 9, shard), console())),
                HasSubstr("shard 1/2) than these"));
    EXPECT_EQ(BytesOf(PathOf("a")), first);
  }
  const std::string other_game = Play("whole", 1) + EncodeGame(GamesIn(PathOf("a"))->front());
  const std::vector<std::pair<std::string, const char*>> cases = {
      {"notes", "not a file of games"},
      {first, "holds other games"},
      {first.substr(0, 20), "the torn start of other games"},
      {other_game, "has another game 2"}};
  for (const auto& [bytes, cause] : cases) {
    Save("merged", bytes);
    EXPECT_THAT(Merge({"a", "b"}), HasSubstr(cause));
    EXPECT_EQ(merged(), bytes);
  }
}

TEST_F(MergeGamesTest, OnlyOneCopyOfAShardRunsAndAKilledOneResumes) {
  const std::string begun = Play("a", 1, Shard{1, 2});
  auto running =
      ChildProcess::Start({QUATRO_BIN_DIR "/quatro-tune",
                           {"generate", "--variant=4pc-teams", "--nodes=30", "--swap=knight:queen",
                            "--shard=1/2", "--threads=1", "--games=1000000", "--out", PathOf("a")}})
          .value();
  while (BytesOf(PathOf("a")) == begun) {
    ASSERT_FALSE(running->Wait(DeadlineIn(std::chrono::milliseconds(5))));
  }
  EXPECT_THAT(ErrorOf(Generate(Settings("a", 3, Shard{1, 2}), console())),
              HasSubstr("in use by another run"));
  running.reset();
  Play("a", 3, Shard{1, 2});
  Play("b", 3, Shard{2, 2});
  EXPECT_EQ(Merge({"a", "b"}), "");
  EXPECT_EQ(merged(), Play("whole", 3));
}

TEST_F(MergeGamesTest, RefusesShardsOfDifferentSearches) {
  Play("a", 2, Shard{1, 2});
  Play("b", 2, Shard{2, 2});
  for (const char* search : {"0123", ""}) {
    Relabel("b", search);
    EXPECT_THAT(Merge({"a", "b"}), HasSubstr("the search is"));
    EXPECT_FALSE(std::filesystem::exists(PathOf("merged")));
  }
  Relabel("a", "");
  EXPECT_EQ(Merge({"a", "b"}), "");
  EXPECT_THAT(out(), HasSubstr("do not record their search"));
  EXPECT_EQ(GameFileReader::Open(PathOf("merged"))->head().search, "");
}

TEST_F(MergeGamesTest, NothingIsAddedToAnotherSearchsGames) {
  Play("a", 2, Shard{1, 2});
  Play("b", 2, Shard{2, 2});
  Play("merged", 1);
  for (const char* search : {"0123", ""}) {
    const std::string bytes = Relabel("merged", search);
    EXPECT_THAT(Merge({"a", "b"}), HasSubstr("1 games of another search"));
    EXPECT_THAT(ErrorOf(Generate(Settings("merged", 2, {}), console())),
                HasSubstr("another search"));
    EXPECT_EQ(Play("merged", 1), bytes);
    EXPECT_THAT(out(), HasSubstr("is complete, but another search played it"));
  }
  const std::string shard = Relabel("a", "");
  EXPECT_THAT(ErrorOf(Generate(Settings("a", 3, Shard{1, 2}), console())),
              HasSubstr("(unrecorded)"));
  EXPECT_EQ(BytesOf(PathOf("a")), shard);
}

TEST(SearchFingerprintTest, FollowsWhatTheSearchDoesAndNotWhatItDidBefore) {
  Searcher searcher;
  ASSERT_TRUE(searcher.ResizeHash(1).ok());
  const auto fingerprint = [&] { return SearchFingerprint(Variant::kQuatrochess, searcher); };
  const std::string usual = fingerprint();
  searcher.Search(Game(Variant::kQuatrochess), {.nodes = 100}, Signals());
  EXPECT_EQ(fingerprint(), usual);
  ++searcher.options().tunables.exploration;
  EXPECT_NE(fingerprint(), usual);
  searcher.options().tunables = {};
  searcher.options().algorithm = Algorithm::kParanoid;
  EXPECT_NE(fingerprint(), usual);
}

TEST_F(MergeGamesTest, ReadsVersion2) {
  const std::string path = QUATRO_SOURCE_DIR "/tests/data/tuning/version-2.games";
  GameFileReader reader = GameFileReader::Open(path).value();
  EXPECT_EQ(reader.head().shard, (Shard{2, 3}));
  EXPECT_TRUE(reader.Next().value());
  EXPECT_EQ(reader.goal(), 2);
  EXPECT_TRUE(reader.Next().value());
  EXPECT_EQ(reader.goal(), 5);
  EXPECT_FALSE(reader.Next().value());
  EXPECT_EQ(LoadDataset({&path, 1}, {.held_out = 0}, console()).value().training_games, 2);
}

}  // namespace
}  // namespace quatro
