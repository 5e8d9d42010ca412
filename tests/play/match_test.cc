#include "play/match/match.h"

#include <csignal>

#include "play/match/flags/flags.h"
#include "records/reader.h"
#include "tests/play/fixtures.h"

namespace quatro {
namespace {

using testing::ContainsRegex;
using testing::HasSubstr;
using testing::Not;

using MatchTest = MatchFixture;

TEST_F(MatchTest, ReportsScoresSeatsAndEndings) {
  const ProgramRun run = Match(Pair() + Args{"-maxmoves", "2", "-concurrency", "2"});
  EXPECT_THAT(run, ExitsWith(0, "A round has 6 games. 2 rounds, 12 games in all."));
  EXPECT_THAT(run.output, ContainsRegex("\nA +12 +0.250 +\\+0.0 \\+/- [0-9.]+ +0 +2.50 +\\+0.0 "));
  EXPECT_THAT(run.output, ContainsRegex("Score by seat +White +Red +Black +Green\nA +0.250"));
  EXPECT_THAT(run.output, HasSubstr("Endings: max-moves 12"));
  EXPECT_THAT(run.output, Not(HasSubstr("\x1b")));
}

TEST_F(MatchTest, ShowsForfeitsAndTheRatingsWithoutThem) {
  // Each of B's processes lasts for two rounds and a half.
  const ProgramRun run = Match(Pair("crash 6") + Args{"-variant", "4pc-teams", "-maxmoves", "1",
                                                      "-rounds", "3", "-journal", "j"});
  EXPECT_THAT(run, ExitsWith(0, "Elo is over 3 complete rounds, 2 without forfeits."));
  EXPECT_THAT(run.output, ContainsRegex("\nB +6 +0.417 +-50.0 \\+/- [0-9.]+ +1 +\\+0.0 "));
  EXPECT_THAT(run.output, HasSubstr("Forfeits of B: crash 1"));
  EXPECT_THAT(Read("j"), HasSubstr(R"("forfeits":[{"ply":9,"seat":"r","cause":"crash")"));
}

TEST_F(MatchTest, SprtEndsTheMatchForGood) {
  const Args args = Pair("say:resign 2") + Args{"-variant", "4pc-teams", "-maxmoves", "2", "-sprt",
                                                "elo0=0",   "elo1=200",  "-journal",  "j"};
  EXPECT_THAT(Match(args), ExitsWith(0, "accepted after"));
  const std::string journal = Read("j");
  EXPECT_THAT(Match(args), ExitsWith(0, "accepted after"));
  EXPECT_EQ(Read("j"), journal);
}

TEST_F(MatchTest, FaultsOfSetupAreErrorsBeforeTheFirstGame) {
  Write("text", "not a book\n");
  const std::vector<std::pair<Args, const char*>> cases = {
      {{"-engine", "cmd=./missing"}, "cannot start ./missing: No such file"},
      {{"-engine", "cmd=./text"}, "Permission denied"},
      {{"-engine", "cmd=true"}, "the engine true exited with status 0"},
      {{"-engine", "cmd=./engine", "dir=nowhere"}, "no directory nowhere"},
      {{"-engine", "cmd=./engine", "name=A"}, "two engines are named 'A'"},
      {{"-openings", "file=missing"}, "missing"},
      {{"-openings", "file=text"}, "the book text"},
      {{"-pgnout", "nowhere/games.pgn"}, "cannot open nowhere/games.pgn"},
      {{"-journal", "text"}, "not a journal"}};
  for (const auto& [args, cause] : cases) {
    const ProgramRun run = Match(Pair() + args);
    EXPECT_THAT(run, ExitsWith(1, cause));
    EXPECT_THAT(run.output, Not(HasSubstr("Game 1")));
  }
  EXPECT_EQ(Read("text"), "not a book\n");
  EXPECT_THAT(Match({"-nonsense"}), ExitsWith(2, "unknown flag"));
  EXPECT_THAT(Match({"-help"}), ExitsWith(0, "-concurrency"));
}

TEST_F(MatchTest, RecordsReadBackInEveryVariant) {
  const std::string name = "a \"name\"\n[of] two lines";
  for (const Variant variant : kVariants) {
    const std::string file(VariantName(variant));
    EXPECT_THAT(Match({"-engine", "cmd=./engine", "name=" + name, "args=score 25", "-engine",
                       "cmd=./engine", "args=say:} 3", "-each", "depth=1", "-variant", file,
                       "-maxmoves", "4", "-rounds", "1", "-pgnout", file}),
                ExitsWith(0, "illegal-move"));
    const auto records = ReadRecordFile(Path(file)).value();
    ASSERT_EQ(records.size(), HasTeams(variant) ? 2 : 6);
    for (const auto& record : records) ASSERT_TRUE(record.ok()) << record.status();
    EXPECT_EQ(records[0]->variant(), variant);
    EXPECT_THAT(records[0]->players(), testing::Contains(name).Times(2));
    // The two who forfeit share the last places.
    EXPECT_THAT(records[0]->result()->Fractions(),
                testing::Contains(ScoresPoints(variant) ? 1.0 / 12 : 0).Times(2));
    EXPECT_THAT(records[0]->notes(9).stats,
                testing::FieldsAre(25, std::nullopt, 3, testing::Ne(std::nullopt)));
  }
}

TEST_F(MatchTest, RecordsTellTheTimeControlsAndMayBeBare) {
  const auto records = [&](const Args& more) {
    std::filesystem::remove(Path("pgn"));
    Match(Pair("score 7") + Args{"-maxmoves", "1", "-rounds", "1", "-pgnout", "pgn"} + more);
    return Read("pgn");
  };
  EXPECT_THAT(records({}), testing::AllOf(HasSubstr("[TimeControl \"-\"]"), HasSubstr("{")));
  EXPECT_THAT(records({"min", "-each", "st=60"}),
              testing::AllOf(HasSubstr("[TimeControl \"60/move\"]"), Not(HasSubstr("{"))));
  EXPECT_THAT(records({"-each", "tc=120+1", "-variant", "4pc-teams"}),
              HasSubstr("[TimeControl \"2+1\"]"));
  EXPECT_THAT(records({"-engine", "cmd=./engine", "tc=600"}),
              HasSubstr("[TimeControl \"?\"]\n[WhiteTimeControl \"-\"]\n[RedTimeControl \"-\"]\n"
                        "[BlackTimeControl \"600\"]"));
}

TEST_F(MatchTest, RestartsAnEngineIfAskedAndShowsItsTalk) {
  // B would crash in its second game.
  const Args args = Pair("crash 2") + Args{"-variant", "4pc-teams", "-maxmoves", "1", "-wait", "1"};
  EXPECT_THAT(Match(args), ExitsWith(0, "Forfeits of B"));
  const ProgramRun run = Match(args + Args{"-each", "restart=on", "-debug"});
  EXPECT_THAT(run, ExitsWith(0, "game 4 r B <- uci\n"));
  EXPECT_THAT(run.output, Not(HasSubstr("Forfeits of B")));
}

TEST_F(MatchTest, PlaysUnderHouseRulesWithEnginesThatListThem) {
  const Args rules = {"-house-rules", "promotion=QR", "mate=on-turn", "-maxmoves", "1"};
  EXPECT_THAT(Match(Pair("house") + rules), ExitsWith(1, "does not list the option HouseRules"));
  const Args args = {"-engine", "cmd=./engine", "-engine", "cmd=./engine", "-each", "args=house",
                     "nodes=1", "-rounds",      "1",       "-journal",     "j",     "-log",
                     "log",     "-pgnout",      "pgn"};
  EXPECT_THAT(Match(args + rules), ExitsWith(0, "quatrochess with mate=on-turn promotion=QR,"));
  EXPECT_THAT(Read("log"), HasSubstr("name HouseRules value mate=on-turn promotion=QR\n"));
  EXPECT_THAT(Read("j"), testing::StartsWith(R"({"format":"quatro-match","version":3,)"));
  const std::string pgn = Read("pgn");
  EXPECT_THAT(pgn, HasSubstr("[HouseRules \"mate=on-turn promotion=QR\"]"));
  Write("pgn", "");
  EXPECT_THAT(Match(args + rules), ExitsWith(0, "games so far: 6."));
  EXPECT_EQ(Read("pgn"), pgn);
  EXPECT_THAT(Match(args + Args{"-maxmoves", "1"}), ExitsWith(1, "house-rules was"));
}

TEST_F(MatchTest, FindsEachVariantsInstalledBook) {
  for (const Variant variant : kVariants) {
    const Args more = {"-variant", std::string(VariantName(variant)), "-openings", "book=level"};
    EXPECT_THAT(Match(Pair() + more + Args{"-maxmoves", "1", "-rounds", "1"}),
                ExitsWith(0, "The book has 1000 openings."));
  }
}

TEST_F(MatchTest, FindsTheSharpBookWhereItIsInstalledForAllVersusAllOnly) {
  std::filesystem::create_directories(Path("share/quatro/books"));
  std::filesystem::create_directory(Path("bin"));
  std::filesystem::copy_file(QUATRO_BIN_DIR "/quatro-match", Path("bin/quatro-match"));
  const std::string fen = RandomOpening(Variant::kQuatrochess, 7, 0).Fen();
  Write("share/quatro/books/sharp.txt", fen + "\n");
  const auto play = [&](const std::string& variant) {
    const Args more = {"-openings", "book=sharp", "-maxmoves", "1", "-rounds", "1", "-pgnout", "p"};
    return Finish(*StartProgram("bin/quatro-match", Pair() + more + Args{"-variant", variant}));
  };
  EXPECT_THAT(play("quatrochess"), ExitsWith(0, "The book has 1 opening."));
  EXPECT_THAT(Read("p"), HasSubstr(fen));
  for (const char* variant : {"quatrochess-teams", "4pc-teams"}) {
    EXPECT_THAT(play(variant), ExitsWith(1, "the book sharp is only for quatrochess"));
  }
}

TEST_F(MatchTest, PlaysFewerGamesAtATimeIfMemoryIsShort) {
#ifdef QUATRO_IS_SANITIZED
  GTEST_SKIP() << "a sanitiser needs far more address space";
#endif
  const ProgramRun run =
      Match(Pair() + Args{"-maxmoves", "1", "-rounds", "4", "-concurrency", "1024"},
            "ulimit -s 8192; ulimit -v 131072");
  EXPECT_THAT(run, ExitsWith(0, "at a time, not 1024"));
  EXPECT_THAT(run.output, HasSubstr("Endings: max-moves 24"));
}

TEST_F(MatchTest, NamesTheConcurrencyIfFilesRunOut) {
  const Args many = {"-maxmoves", "1", "-rounds", "4", "-concurrency", "1024"};
  EXPECT_THAT(Match(Pair() + many, "ulimit -n 64"),
              ExitsWith(1, "Too many open files; if the system has run short, try a lower -conc"));
}

TEST_F(MatchTest, WaitsBetweenGames) {
  const auto start = std::chrono::steady_clock::now();
  const Args two_games = {"-variant", "4pc-teams", "-maxmoves", "1", "-rounds", "1"};
  EXPECT_THAT(Match(Pair() + two_games + Args{"-wait", "700"}), ExitsWith(0, "max-moves 2"));
  EXPECT_GE(std::chrono::steady_clock::now() - start, Milliseconds(700));
}

TEST_F(MatchTest, LogsEachSeatsTalk) {
  EXPECT_THAT(
      Match({"-engine", "cmd=./engine", "name=A", "option.Hash=1", "-engine", "cmd=./engine",
             "-each", "tc=60+1", "-maxmoves", "1", "-rounds", "1", "-log", "log"}),
      ExitsWith(0, "does not list the option 'Hash'"));
  EXPECT_THAT(Read("log"), HasSubstr("game 1 r A <- setoption name Hash value 1\n"));
  EXPECT_THAT(Read("log"), HasSubstr("game 1 w A <- go wtime 60000 winc 1000 rtime 60000"));
  EXPECT_THAT(Read("log"), HasSubstr("game 6 g A -> bestmove"));
}

TEST_F(MatchTest, ReportsALogOrAnOutputThatCannotBeWritten) {
  const Args brief = Pair() + Args{"-maxmoves", "1", "-rounds", "1"};
  EXPECT_THAT(Match(brief + Args{"-log", "log"}, "ulimit -f 1"),
              ExitsWith(1, "cannot write log: File too large"));
  EXPECT_THAT(Read("log"), testing::EndsWith("\n"));
  const Args to_full = {"-c", R"("$0" "$@" >/dev/full)", QUATRO_BIN_DIR "/quatro-match"};
  EXPECT_THAT(Finish(*StartProgram("/bin/sh", to_full + brief)),
              ExitsWith(1, "cannot write to stdout: No space left"));
}

TEST_F(MatchTest, AnInterruptShowsTheFiguresSoFar) {
  const auto process = Start(Pair() + Args{"-maxmoves", "2", "-rounds", "100000"});
  while (!process->ReadLine(Soon()).value().starts_with("Game")) continue;
  kill(process->pid(), SIGINT);
  EXPECT_THAT(Finish(*process), ExitsWith(130, "Score by seat"));
}

TEST_F(MatchTest, NoEngineOutlivesAKilledRunner) {
  // A wrapper script, and a hung engine behind it, hold a lock for as long as either lives.
  Write("wrapper.sh", "exec 9>>lock; flock -s 9; ./engine hang; exit");
  const auto process = Start({"-engine", "cmd=sh", "args=wrapper.sh", "-engine", "cmd=./engine",
                              "-each", "nodes=1", "-log", "log"});
  for (const Deadline deadline = Soon(); Read("log").find("<- go") == std::string::npos;) {
    ASSERT_LT(std::chrono::steady_clock::now(), deadline);
    process->Wait(DeadlineIn(Milliseconds(10)));
  }
  const auto lock_within = [&](const char* seconds) {
    return ChildProcess::Start({"flock", {"-w", seconds, Path("lock"), "true"}})
        .value()
        ->Wait(Soon());
  };
  EXPECT_EQ(lock_within("0"), 1);
  kill(process->pid(), SIGKILL);
  EXPECT_EQ(lock_within("30"), 0);
}

TEST_F(MatchTest, ComplianceTellsFaultsFromOmissions) {
  EXPECT_THAT(Match({"--compliance", QUATRO_BIN_DIR "/quatro"}),
              ExitsWith(0, "ok    gives a legal"));
  EXPECT_THAT(Match({"--compliance", "./engine"}), ExitsWith(0, "note  gives a score"));
  EXPECT_THAT(Match({"--compliance", "./engine", "say:a1a1", "2"}),
              ExitsWith(1, "FAIL  moves after `position ... moves`"));
  EXPECT_THAT(Match({"--compliance", "true"}), ExitsWith(1, "FAIL  answers `uci`"));
}

TEST(LiveTableTest, IsRedrawnInPlace) {
  const std::string command = std::string("cmd=") + kScriptedEngine;
  const Args args = {"-engine", command, "name=A",  "-engine",   command,
                     "name=B",  "-each", "nodes=1", "-maxmoves", "1"};
  std::ostringstream out;
  ASSERT_TRUE(
      RunMatch(ParseMatchFlags(args)->settings, out, out, /*is_terminal=*/true, false).ok());
  EXPECT_THAT(out.str(),
              ContainsRegex("6 of 12 games \\(50%\\), [0-9:]+ gone, about [0-9:]+ left"));
  // An empty line, the heading, two engines, the count of rounds and the progress.
  EXPECT_THAT(out.str(), HasSubstr("\x1b[6A"));
  EXPECT_THAT(out.str(), Not(HasSubstr("Game 1")));
}

}  // namespace
}  // namespace quatro
