#include <csignal>
#include <regex>

#include "base/decode.h"
#include "tests/play/fixtures.h"

namespace quatro {
namespace {

class MergeTest : public MatchFixture {
 protected:
  static std::string Name(int number) { return std::to_string(number) + ".jsonl"; }

  Args ShardOf(int number, int count) const {
    const std::string shard = std::to_string(number) + "/" + std::to_string(count);
    return match_ + Args{"-shard", shard, "-journal", Name(number)};
  }

  // Gives their journals, the last first.
  Args PlayShards(int count, const Args& more = {}) {
    Args names;
    for (int number = count; number >= 1; --number) {
      EXPECT_THAT(Match(ShardOf(number, count) + more), ExitsWith(0, "(100%)"));
      names.push_back(Name(number));
    }
    return names;
  }

  ProgramRun Merge(const Args& more, const std::string& prelude = ":") const {
    return Match(Args{"-journal", "merged.jsonl", "-pgnout", "merged.pgn", "-merge"} + more,
                 prelude);
  }

  // But for the times, and the id that each match draws for itself.
  static std::string Timeless(const std::string& text) {
    static const std::regex kChanging(R"("finished":"[^"]*"|"ms":\d+|"match":"\w+|)"
                                      R"(GameId "\w+|Date "[^"]*|\d+\.\d{3}s|[\d:]+ gone)");
    return std::regex_replace(std::regex_replace(text, kChanging, ""), std::regex(R"(\s+)"), " ");
  }

  // Merges, and expects what one run of the match gives.
  void ExpectWhole(const Args& shards, const Args& more = {}) {
    const ProgramRun whole =
        Match(match_ + Args{"-journal", "whole.jsonl", "-pgnout", "whole.pgn"} + more);
    const ProgramRun merged = Merge(shards);
    ASSERT_THAT(merged, ExitsWith(0, "Merged"));
    const auto tables = [](const std::string& text) { return text.substr(text.rfind("\nEngine")); };
    EXPECT_EQ(Timeless(tables(merged.output)), Timeless(tables(whole.output)));
    EXPECT_EQ(Timeless(Read("merged.jsonl")), Timeless(Read("whole.jsonl")));
    EXPECT_EQ(Timeless(Read("merged.pgn")), Timeless(Read("whole.pgn")));
  }

  void ExpectRefused(const Args& shards, const std::string& cause) {
    EXPECT_THAT(Merge(shards), ExitsWith(1, cause));
    EXPECT_FALSE(std::filesystem::exists(Path("merged.jsonl")));
    EXPECT_FALSE(std::filesystem::exists(Path("merged.pgn")));
  }

  void set_match(Args match) { match_ = std::move(match); }

 private:
  Args match_ = Pair() + Args{"-maxmoves", "3"};
};

TEST_F(MergeTest, TheRealEngineGivesTheUnshardedMatch) {
  const std::string engine = "cmd=" QUATRO_BIN_DIR "/quatro";
  set_match({"-engine", engine, "nodes=300", "-engine", engine, "nodes=30", "-each",
             "option.Hash=1", "-variant", "4pc-teams", "-maxmoves", "5", "-rounds", "3"});
  ExpectWhole(PlayShards(2));
}

TEST_F(MergeTest, KeepsTheSeatingTheClockTagAndTheForfeits) {
  set_match(Pair("crash 2") + Args{"-engine", "cmd=./engine", "-each", "tc=600+1", "-tournament",
                                   "gauntlet", "-maxmoves", "3", "-rounds", "1"});
  ExpectWhole(PlayShards(3));
  EXPECT_THAT(Read("merged.pgn"), testing::HasSubstr("[TimeControl \"600+1\"]"));
}

TEST_F(MergeTest, ThereMayBeMoreShardsThanGames) {
  set_match(Pair() + Args{"-maxmoves", "3", "-variant", "quatrochess-teams", "-rounds", "1"});
  ExpectWhole(PlayShards(5));
}

TEST_F(MergeTest, TheBytesDependNeitherOnTheOrderNorOnBreaks) {
  ASSERT_THAT(Merge(PlayShards(3)), ExitsWith(0, "Merged 12 games from 3 shards."));
  const std::string journal = Read("merged.jsonl");
  const std::string pgn = Read("merged.pgn");
  for (const size_t eighths : {0, 3, 8}) {
    Write("merged.jsonl", journal.substr(0, journal.size() * eighths / 8));
    Write("merged.pgn", pgn.substr(0, pgn.size() * eighths / 16));
    EXPECT_EQ(Merge({Name(2), Name(1), Name(3)}).status, 0);
    EXPECT_EQ(Read("merged.jsonl"), journal);
    EXPECT_EQ(Read("merged.pgn"), pgn);
  }
  Write("merged.jsonl", "");
  EXPECT_THAT(Merge({Name(2), Name(1), Name(3)}, "ulimit -f 10"), ExitsWith(1, "cannot write"));
}

TEST_F(MergeTest, WithoutAJournalDoublesNoGame) {
  const Args merge = Args{"-pgnout", "merged.pgn", "-merge"} + PlayShards(2);
  ASSERT_THAT(Match(merge + Args{"-csv", "csv"}), ExitsWith(0, "Merged 12 games"));
  EXPECT_THAT(Read("csv"), testing::HasSubstr("\"A\",12,"));
  const std::string pgn = Read("merged.pgn");
  for (const Args& more : {Args{}, Args{"-rounds", "1"}, Args{"-journal", "merged.jsonl"}}) {
    EXPECT_EQ(Match(merge + more).status, 0);
    EXPECT_EQ(Read("merged.pgn"), pgn);
  }
  for (const size_t size : {pgn.size() / 2, pgn.rfind("[Round")}) {
    Write("merged.pgn", pgn.substr(0, size));
    EXPECT_EQ(Match(merge).status, 0);
    EXPECT_EQ(Read("merged.pgn"), pgn);
  }
  EXPECT_FALSE(std::filesystem::exists(Path("merged.pgn.aside")));
}

TEST_F(MergeTest, ResumesMergesAndRatesAJournalOfVersionThree) {
  WriteProgram("engine.sh", "exec ./engine house\n");
  Write(Name(2), ReadTextFile(QUATRO_SOURCE_DIR "/tests/data/journal-3.jsonl").value());
  set_match(
      Args{"-engine", "name=A", "-engine", "name=B", "-each", "cmd=./engine.sh", "nodes=1"} +
      Args{"-variant", "quatrochess-teams", "-house-rules", "mate=on-turn", "-maxmoves", "3"} +
      Args{"-sprt", "elo0=0", "elo1=5", "model=normalized", "-rounds", "2"});
  EXPECT_THAT(Match(ShardOf(2, 2)), ExitsWith(0, "games so far: 1."));
  EXPECT_THAT(Merge(PlayShards(2)), ExitsWith(0, "SPRT [0, 5] in normalized Elo"));
  EXPECT_THAT(Read("merged.jsonl"), testing::HasSubstr("\"version\":3"));
  EXPECT_THAT(Match({"-ratings", "merged.jsonl"}), ExitsWith(0, "with mate=on-turn: 4 games"));
}

TEST_F(MergeTest, ARunCanBeExtended) {
  const Args shards = PlayShards(2);
  ExpectWhole(shards);
  Match(ShardOf(1, 2) + Args{"-rounds", "3"});
  EXPECT_THAT(Merge(shards), ExitsWith(1,
                                       "shard 2/2: 2.jsonl has the first 6 of its 9 games\n"
                                       "-rounds 2 merges"));
  ExpectWhole(shards + Args{"-rounds", "2"});
  ExpectWhole(PlayShards(2, {"-rounds", "3"}), {"-rounds", "3"});
  EXPECT_THAT(Merge(shards + Args{"-rounds", "2"}), ExitsWith(1, "the merge ends with game 12"));
  EXPECT_THAT(Match(Pair() + Args{"-maxmoves", "3", "-rounds", "4", "-journal", "merged.jsonl"}),
              ExitsWith(0, "games so far: 18."));
}

TEST_F(MergeTest, AKilledOrTornShardResumes) {
  for (int kills = 0; kills < 4; ++kills) {
    const auto process = Start(ShardOf(2, 2) + Args{"-rounds", "6", "-concurrency", "2"});
    for (int lines = 0; lines < 2 * kills; ++lines) process->ReadLine(Soon()).IgnoreError();
    kill(process->pid(), SIGKILL);
  }
  const Args shards = PlayShards(2, {"-rounds", "6"});
  const std::string first = Read(Name(1));
  for (const size_t size : {first.find("{\"rounds") + 11, first.size() - 9}) {
    Write(Name(1), first.substr(0, size));
    ExpectRefused(shards, "unfinished: shard 1/2");
    EXPECT_EQ(Read(Name(1)).size(), size);
    Match(ShardOf(1, 2) + Args{"-rounds", "6"});
  }
  ExpectWhole(shards, {"-rounds", "6"});
}

TEST_F(MergeTest, AnSprtEndsWhereOneRunWould) {
  set_match(Pair("crash 1") +
            Args{"-variant", "quatrochess-teams", "-sprt", "elo0=0", "elo1=200", "-rounds", "20"});
  const Args shards = PlayShards(3);
  ExpectWhole(shards);
  EXPECT_THAT(Merge(shards), ExitsWith(0, "H1 accepted"));
  EXPECT_THAT(Merge(shards), ExitsWith(0, "Later games, which stay in the shards"));
  // The verdict need not wait for a straggler's later games, but it does for its early ones.
  const std::string second = Read(Name(2));
  Write(Name(2), second.substr(0, second.find("{\"id\":32,")));
  ExpectWhole(shards);
  Write(Name(2), second.substr(0, second.find("{\"id\":5,")));
  EXPECT_THAT(Merge(shards), ExitsWith(1, "unfinished: shard 2/3"));
}

TEST_F(MergeTest, NamesAWrongShardAndWritesNothing) {
  PlayShards(3);
  const std::string second = Read(Name(2));
  const std::string third = Read(Name(3));
  Write("copy", second);
  Write("spoilt", std::string(second).insert(second.find("\"moves\""), "?"));
  Write("mixed", second + third.substr(third.find("{\"id\"")));
  Write("notes", "notes\n");
  Write("empty", "");
  Match(ShardOf(2, 3) + Args{"-journal", "seed", "-srand", "2"});
  Match(ShardOf(2, 4) + Args{"-journal", "quarter"});
  Match(Pair() + Args{"-maxmoves", "3", "-journal", "whole"});
  const std::vector<std::pair<Args, const char*>> cases = {
      {{}, "missing: shard 2 of 3"},
      {{Name(2), "copy"}, "doubled: shard 2/3 is both 2.jsonl and copy"},
      {{Name(2), Name(2)}, "doubled: shard 2/3"},
      {{"spoilt"}, "damaged: shard 2/3: spoilt, line 3"},
      {{"mixed"}, "line 7: game 3 is not of shard 2/3"},
      {{"seed"}, "foreign: seed is not of the same run as 1.jsonl: srand is 2, not 1"},
      {{"quarter"}, "the number of shards is 4, not 3"},
      {{Name(2), "whole"}, "foreign: whole is a whole run"},
      {{"notes"}, "unreadable: notes: it is not a journal"},
      {{"empty"}, "unreadable: empty: it is empty"},
      {{"absent"}, "unreadable: absent: No such file"},
      {{"."}, "it is not a plain file"}};
  for (const auto& [others, cause] : cases) ExpectRefused(Args{Name(1), Name(3)} + others, cause);
}

TEST_F(MergeTest, OverwritesNothing) {
  const Args shards = PlayShards(2);
  EXPECT_THAT(Merge(shards + Args{"-pgnout", "./1.jsonl"}), ExitsWith(2, "a shard and an output"));
  Match(Pair() + Args{"-maxmoves", "3", "-journal", "same"});
  Match(Pair() + Args{"-maxmoves", "2", "-journal", "other"});
  const std::string same = Read("same");
  std::string renumbered = same.substr(0, same.find("{\"id\":2,"));
  renumbered.replace(renumbered.find("\"id\":1"), 16, R"("id":7,"round":2)");
  const std::vector<std::pair<std::string, const char*>> cases = {
      {"notes\n", "not a journal"},
      {Read("other"), "maxmoves was 2"},
      {Read(Name(1)), "shard was 1/2, and is now not set"},
      {renumbered, "the shards have another game 7"}};
  for (const auto& [text, cause] : cases) {
    Write("merged.jsonl", text);
    EXPECT_THAT(Merge(shards), ExitsWith(1, cause));
    EXPECT_EQ(Read("merged.jsonl"), text);
  }
}

TEST_F(MergeTest, AShardsFilesServeOnlyThatShardAndOneCopyOfIt) {
  Match(ShardOf(1, 4));
  const std::string before = Read(Name(1));
  EXPECT_THAT(Match(ShardOf(1, 5)), ExitsWith(1, "shard was 1/4, and is now 1/5"));
  EXPECT_THAT(Match(ShardOf(2, 4) + Args{"-journal", Name(1)}), ExitsWith(1, "is now 2/4"));
  EXPECT_THAT(Match(Pair() + Args{"-maxmoves", "3", "-journal", Name(1)}),
              ExitsWith(1, "shard was 1/4, and is now not set"));
  EXPECT_EQ(Read(Name(1)), before);

  const Args endless = {"-rounds", "100000", "-pgnout", "common.pgn"};
  const auto running = Start(ShardOf(1, 4) + endless);
  ASSERT_TRUE(running->ReadLine(Soon()).ok());
  EXPECT_THAT(Match(ShardOf(1, 4) + endless), ExitsWith(1, "1.jsonl is in use by another run"));
  EXPECT_THAT(Match(ShardOf(2, 4) + endless), ExitsWith(1, "common.pgn is in use"));
}

TEST_F(MergeTest, ResumesAndMergesAJournalOfVersionTwo) {
  // Its engine is a script, so that the fingerprint is the same everywhere.
  WriteProgram("engine.sh", "exec ./engine \"$@\"\n");
  Write(Name(2), ReadTextFile(QUATRO_SOURCE_DIR "/tests/data/journal-2.jsonl").value());
  set_match({"-engine", "cmd=./engine.sh", "name=A", "-engine", "cmd=./engine.sh", "name=B",
             "-each", "nodes=1", "-variant", "quatrochess-teams", "-maxmoves", "3"});
  EXPECT_THAT(Match(ShardOf(2, 2)), ExitsWith(0, "games so far: 1."));
  EXPECT_THAT(Merge(PlayShards(2)), ExitsWith(0, "Merged 4 games"));
}

}  // namespace
}  // namespace quatro
