#include <csignal>
#include <set>

#include "base/decode.h"
#include "base/text.h"
#include "play/match/flags/flags.h"
#include "play/match/journal/journal_json.h"
#include "records/reader.h"
#include "tests/play/fixtures.h"
#include "tests/support/random_games.h"

namespace quatro {
namespace {

class ResumeTest : public MatchFixture {
 protected:
  // Each game's players and final position.
  using Games = std::multiset<std::string>;

  // Stores its games in NAME.jsonl and NAME.pgn.
  static Args Stored(const std::string& name, const Args& more = {}) {
    return Pair() + Args{"-maxmoves", "3", "-journal", name + ".jsonl", "-pgnout", name + ".pgn"} +
           more;
  }

  Games InPgn(const std::string& name) const {
    Games games;
    for (const auto& record : ReadRecords(Read(name + ".pgn"))) {
      std::string players;
      for (const std::string& player : record.value().players()) players += player;
      games.insert(players + record->FinalGame().Fen());
    }
    return games;
  }

  Games InJournal(const std::string& name) const {
    const MatchSettings settings = ParseMatchFlags(Pair())->settings;
    const std::string text = Read(name + ".jsonl");
    const std::vector<std::string_view> lines = Split(Trim(text), '\n');
    Games games;
    for (const std::string_view line : std::span(lines).subspan(1)) {
      const MatchGame game = ReadJournalGame(line, settings).value();
      std::string players;
      for (const int engine : game.seating) players += "AB"[engine];
      games.insert(players + game.played.game.Fen());
    }
    return games;
  }

  // Finishes the match "cut", which must then have the games of the match "whole".
  void ExpectResumes(const Args& more = {}) {
    ASSERT_THAT(Match(Stored("cut", more)), ExitsWith(0, "(100%)"));
    EXPECT_EQ(InJournal("cut"), InJournal("whole"));
    EXPECT_EQ(InPgn("cut"), InJournal("whole"));
  }

  void PlayWhole(const Args& more = {}) {
    ASSERT_THAT(Match(Stored("whole", more)), ExitsWith(0, "(100%)"));
  }
};

TEST_F(ResumeTest, KillsAtRandomMomentsLoseAndDoubleNothing) {
  PlayWhole({"-rounds", "15"});
  ASSERT_EQ(InJournal("whole").size(), 90);
  Dice dice(1);
  for (int kills = 0; kills < 15; ++kills) {
    const auto process = Start(Stored("cut", {"-rounds", "15", "-concurrency", "2"}));
    // Most kills wait for the games to begin, however slow the machine.
    for (int lines = dice.Below(8); lines > 0; --lines) process->ReadLine(Soon()).IgnoreError();
    usleep(dice.Below(5000));
    kill(process->pid(), SIGKILL);
  }
  ExpectResumes({"-rounds", "15"});
}

TEST_F(ResumeTest, GoesOnWithMoreRoundsAndAnotherConcurrency) {
  PlayWhole();
  Match(Stored("cut", {"-rounds", "1"}));
  const std::string before = Read("cut.jsonl");
  ExpectResumes({"-concurrency", "3"});
  EXPECT_THAT(Read("cut.jsonl"), testing::StartsWith(before));
  EXPECT_THAT(Match(Stored("cut", {"-rounds", "1"})), ExitsWith(1, "-rounds is now 1"));
}

TEST_F(ResumeTest, MendsFilesThatWereTornAnywhere) {
  PlayWhole({"-rounds", "1"});
  const std::string journal = Read("whole.jsonl");
  const std::string pgn = Read("whole.pgn");
  const size_t last_record = pgn.size() - pgn.rfind("[Event");
  const std::vector<std::pair<size_t, size_t>> bytes_lost = {{1, 0},
                                                             {2, 0},
                                                             {40, 40},
                                                             {3000, 0},
                                                             {0, 1},
                                                             {0, 2},
                                                             {0, 40},
                                                             {0, last_record - 5},
                                                             {0, last_record + 70},
                                                             {0, pgn.size()},
                                                             {journal.size() - 9, pgn.size()},
                                                             {journal.size() - 90, pgn.size()}};
  for (const auto& [of_journal, of_pgn] : bytes_lost) {
    SCOPED_TRACE(testing::Message() << of_journal << ", " << of_pgn);
    Write("cut.jsonl", journal.substr(0, journal.size() - of_journal));
    Write("cut.pgn", pgn.substr(0, pgn.size() - of_pgn));
    ExpectResumes({"-rounds", "1"});
  }
}

TEST_F(ResumeTest, AFullDiskEndsTheMatchWithItsFilesWhole) {
  PlayWhole();
  EXPECT_THAT(Match(Stored("cut"), "ulimit -f 10"), ExitsWith(1, "cannot write cut."));
  EXPECT_THAT(InJournal("cut").size(), testing::AllOf(testing::Gt(0), testing::Lt(12)));
  EXPECT_THAT(Match(Stored("cut", {"-pgnout", "/dev/full"})), ExitsWith(1, "No space left"));
  ExpectResumes();
}

TEST_F(ResumeTest, KeepsTheOtherGamesOfARecordFile) {
  const std::string other = "[Variant \"quatrochess\"]\r\n\r\n1. a5-a7 *";
  Write("cut.pgn", other);
  Match(Stored("cut", {"-rounds", "1"}));
  Match(Stored("cut", {"-rounds", "1", "-journal", "second.jsonl"}));
  Match(Stored("cut"));
  EXPECT_THAT(Read("cut.pgn"), testing::StartsWith(other));
  EXPECT_EQ(InPgn("cut").size(), 1 + 6 + 12);
}

TEST_F(ResumeTest, SetsAsideTheRecordsThatTheJournalLostAndKeepsTheUsers) {
  PlayWhole({"-rounds", "1"});
  const std::string journal = Read("whole.jsonl");
  const std::string pgn = Read("whole.pgn");
  const size_t lost = pgn.rfind("[Event", pgn.rfind("[Event") - 1);
  for (const std::string own :
       {"1. a5-a7 *\n\n", "[Event \"Mine\"]\n\n1. a5-a6 {a\n\nnote} *\n\n"}) {
    std::filesystem::remove(Path("cut.pgn.aside"));
    Write("cut.jsonl", journal.substr(0, journal.find("{\"id\":5")));
    Write("cut.pgn", pgn + own);
    EXPECT_THAT(Match(Stored("cut", {"-rounds", "1"})), ExitsWith(0, "moved to cut.pgn.aside: 2"));
    EXPECT_EQ(Read("cut.pgn.aside"), pgn.substr(lost));
    EXPECT_THAT(Read("cut.pgn"), testing::StartsWith(pgn.substr(0, lost) + own));
    EXPECT_EQ(InPgn("cut").size(), 6 + 1);
  }
}

TEST_F(ResumeTest, ReplacesAStaleRecordButNotAnAnnotatedOne) {
  PlayWhole({"-rounds", "1"});
  std::string pgn = Read("whole.pgn");
  pgn.insert(pgn.find("\n2. ", pgn.rfind("[Event")), " {my note}");
  // The first record now has the moves of another game.
  const size_t moves = pgn.find("\n1. ");
  pgn.replace(moves, pgn.find("\n\n", moves) - moves, "\n1. a5-a7 *");
  Write("cut.jsonl", Read("whole.jsonl"));
  Write("cut.pgn", pgn);
  ExpectResumes({"-rounds", "1"});
  EXPECT_THAT(Read("cut.pgn"), testing::HasSubstr("{my note}"));
  EXPECT_EQ(Read("cut.pgn.aside"), pgn.substr(0, pgn.find("[Event", 1)));
}

TEST_F(ResumeTest, MendsATornRecordUnderAnotherEvent) {
  PlayWhole({"-rounds", "1"});
  const std::string pgn = Read("whole.pgn");
  const size_t last = pgn.rfind("[Event");
  for (const size_t size : {last + 12, pgn.rfind("[Round"), pgn.rfind("[GameId") + 12,
                            pgn.rfind("\n3. "), pgn.size() - 6}) {
    std::filesystem::remove(Path("cut.pgn.aside"));
    Write("cut.jsonl", Read("whole.jsonl"));
    Write("cut.pgn", pgn.substr(0, size));
    ExpectResumes({"-rounds", "1", "-event", "Another"});
    EXPECT_EQ(Read("cut.pgn.aside"), pgn.substr(last, size - last) + "\n\n");
  }
}

TEST_F(ResumeTest, ANameThatIsNotUtf8IsTheSameEverywhere) {
  const Args more = {"-engine", "cmd=./engine", "name=Jos\xE9", "-rounds", "1", "-maxmoves", "1"};
  PlayWhole(more);
  EXPECT_THAT(Read("whole.jsonl"), testing::HasSubstr("\"Jos\uFFFD\""));
  EXPECT_THAT(Read("whole.pgn"), testing::HasSubstr("\"Jos\uFFFD\""));
}

TEST_F(ResumeTest, RefusesAnotherReadingOfTheBook) {
  const Args more = {"-openings", "file=book", "-rounds", "1"};
  Write("book", "a5a7 e14g14 n10n8 j1h1 b5b7 e13g13 m10m8 j2h2\n");
  EXPECT_THAT(Match(Stored("whole", more)), ExitsWith(0, "read as one opening, of 8 plies"));
  Write("book", "a5a7 e14g14 n10n8 j1h1\nb5b7 e13g13 m10m8 j2h2\n");
  EXPECT_THAT(Match(Stored("whole", more)), ExitsWith(1, "openings book was"));
  EXPECT_THAT(Match(Stored("cut", more)), ExitsWith(0, "The book has 2 openings."));
}

TEST_F(ResumeTest, RefusesOtherChangesByName) {
  PlayWhole({"-rounds", "1"});
  const std::string before = Read("whole.jsonl");
  const std::vector<std::pair<Args, const char*>> cases = {
      {{"-srand", "2"}, "srand was 1, and is now 2"},
      {{"-maxmoves", "4"}, "maxmoves was 3, and is now 4"},
      {{"-each", "option.Hash=8"}, "engine 2 option.Hash was not set, and is now \"8\""},
      {{"-variant", "4pc-teams"}, "variant was \"quatrochess\""},
      {{"-engine", "cmd=./engine"}, "the number of engines was 2, and is now 3"}};
  for (const auto& [args, cause] : cases) {
    EXPECT_THAT(Match(Stored("whole", args)), ExitsWith(1, cause));
  }
  EXPECT_THAT(Match(Stored("whole"), "cp -L engine copy; echo >>copy; mv copy engine"),
              ExitsWith(1, "engine 1 binary was"));
  EXPECT_EQ(Read("whole.jsonl"), before);
}

TEST_F(ResumeTest, RefusesADamagedOrBusyJournal) {
  PlayWhole({"-rounds", "1"});
  const std::string journal = Read("whole.jsonl");
  std::string old_line_ends = journal;
  std::replace(old_line_ends.begin(), old_line_ends.end(), '\n', '\r');
  const std::vector<std::pair<std::string, const char*>> cases = {
      {std::string(journal).insert(journal.find("\"moves\""), "?"), "cut.jsonl, line 2"},
      {std::string(journal).insert(journal.size() - 2, ","), "cut.jsonl, line 7"},
      {old_line_ends, "not a journal"}};
  for (const auto& [damaged, cause] : cases) {
    Write("cut.jsonl", damaged);
    EXPECT_THAT(Match(Stored("cut")), ExitsWith(1, cause));
    EXPECT_EQ(Read("cut.jsonl"), damaged);
  }

  const auto running = Start(Stored("whole", {"-rounds", "100000"}));
  ASSERT_TRUE(running->ReadLine(Soon()).ok());
  EXPECT_THAT(Match(Stored("whole")), ExitsWith(1, "in use by another run"));
}

TEST_F(ResumeTest, ResumesAJournalOfVersionOne) {
  // Its engine is a script, so that the fingerprint is the same everywhere.
  Write("engine.sh", "#!/bin/sh\nexec ./engine \"$@\"\n");
  Write("old.jsonl", ReadTextFile(QUATRO_SOURCE_DIR "/tests/data/journal-1.jsonl").value());
  const ProgramRun run =
      Match({"-engine", "cmd=./engine.sh", "name=A", "args=score 25", "-engine", "cmd=./engine.sh",
             "name=B", "args=crash 2", "-each", "nodes=1", "-variant", "quatrochess-teams",
             "-maxmoves", "3", "-journal", "old.jsonl"},
            "chmod +x engine.sh");
  EXPECT_THAT(run, ExitsWith(0, "games so far: 2."));
  EXPECT_THAT(run, ExitsWith(0, "Forfeits of B: crash 8"));
}

}  // namespace
}  // namespace quatro
