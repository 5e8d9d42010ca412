// What the computer does to a game is no engine's forfeit.
#include <atomic>
#include <future>

#include "play/match/flags/flags.h"
#include "play/match/match.h"
#include "tests/play/fixtures.h"

namespace quatro {
namespace {

using testing::HasSubstr;
using testing::Not;

class BlameTest : public MatchFixture {
 protected:
  // One round of the script `frail` against a sound engine.
  Args FrailMatch(const Args& more) const {
    return Args{"-engine", "cmd=./frail", "name=F", "-engine", "cmd=./engine", "name=S"} +
           Args{"-each", "nodes=1", "dir=" + Path(""), "restart=on", "-tournament", "gauntlet"} +
           Args{"-maxmoves", "1", "-rounds", "1", "-journal", Path("j"), "-log", Path("log")} +
           more;
  }

  // In this process, so that the grace can be none or endless, and no race decides the test.
  absl::Status RunWithGrace(Milliseconds grace, const Args& more = {}) {
    MatchSettings settings = ParseMatchFlags(FrailMatch(more)).value().settings;
    settings.grace = grace;
    return RunMatch(settings, output, output, /*is_terminal=*/false, interrupted);
  }

  static constexpr Milliseconds kEndless = std::chrono::hours(1);
  std::ostringstream output;
  std::atomic<bool> interrupted = false;
};

TEST_F(BlameTest, AGameDuringWhichTheRunnerStoodStillIsPlayedAgain) {
  // It stops its runner once, for longer than the runner waits for a move.
  WriteProgram("frail", R"(while read -r line; do case $line in
      uci) echo uciok;; isready) echo readyok;; quit) exit;;
      go*) if mkdir once; then kill -STOP $PPID; sleep 1; kill -CONT $PPID; fi;;
    esac; done)");
  Args args = FrailMatch({"-variant", "4pc-teams"});
  args.insert(args.begin() + 2, {"st=0.01", "timemargin=0"});
  const ProgramRun run = Match(args);
  EXPECT_THAT(run, ExitsWith(0, "game 1 is played again: the runner stood still for "));
  EXPECT_THAT(run.output, HasSubstr("Forfeits of F: time 2")) << "it never moves at all";
}

TEST_F(BlameTest, AnEngineThatLackedProcessesPlaysTheGameAgain) {
  for (const std::string last_words : {"what(): Resource temporarily unavailable", "Cannot fork"}) {
    std::filesystem::remove(Path("j"));
    std::filesystem::remove(Path("once"));
    WriteProgram("frail", "mkdir once || exec ./engine; echo '" + last_words + "' >&2; exit 2");
    output.str("");
    EXPECT_EQ(RunWithGrace({}), absl::OkStatus());
    EXPECT_THAT(output.str(),
                HasSubstr("game 1 is played again: the system is short of processes"));
    EXPECT_THAT(output.str(), HasSubstr("Endings: max-moves 4"));
    EXPECT_THAT(Read("j"), Not(HasSubstr("crash")));
  }
}

TEST_F(BlameTest, AShortageThatLastsEndsTheMatchAndStoresNothing) {
  WriteProgram("frail", "echo Cannot fork >&2; exit 2");
  EXPECT_THAT(RunWithGrace({}).ToString(), HasSubstr("game 1 could not be played in 5 tries"));
  EXPECT_THAT(Read("j"), Not(HasSubstr("\"id\"")));
}

TEST_F(BlameTest, ASilentCrashIsExcusedIfNoThreadsCanBeStarted) {
#ifdef QUATRO_IS_SANITIZED
  GTEST_SKIP() << "a sanitiser needs far more address space";
#endif
  // No limit on processes binds root, but this one leaves no room for the threads' stacks.
  WriteProgram("frail", "mkdir admitted || ! mkdir once || exit 2; exec ./engine");
  const ProgramRun run = Match(FrailMatch({}), "ulimit -s 8192; ulimit -v 131072");
  EXPECT_THAT(run, ExitsWith(0, "game 1 is played again: the system is short of processes"));
  EXPECT_THAT(Read("j"), Not(HasSubstr("crash")));
}

TEST_F(BlameTest, StoresNoCrashThatComesWithAFailureToStart) {
  // Of the first two games, one loses this engine. The other is played, but no game after it.
  WriteProgram("frail", R"(
      mkdir first || { mkdir second; while [ -e frail ]; do sleep 0.01; done; exec ./engine; }
      until [ -d second ]; do sleep 0.01; done
      rm frail)");
  EXPECT_THAT(RunWithGrace(kEndless, {"-concurrency", "2"}).ToString(), HasSubstr("cannot start"));
  EXPECT_THAT(Read("j"), testing::AllOf(HasSubstr("max-moves"), Not(HasSubstr("crash"))));
}

TEST_F(BlameTest, StoresNoForfeitOfAnEngineThatIsSignalledJustBeforeTheRunner) {
  for (const std::string signal : {"TERM", "KILL"}) {
    WriteProgram("frail", "kill -" + signal + " $$");
    Write("j", "");
    Write("log", "");
    interrupted = false;
    std::future<absl::Status> match =
        std::async(std::launch::async, [&] { return RunWithGrace(kEndless); });
    // The sound engines are dismissed once the first game is over.
    while (Read("log").find("S <- quit") == std::string::npos) {
      ASSERT_EQ(match.wait_for(Milliseconds(10)), std::future_status::timeout);
    }
    interrupted = true;
    EXPECT_TRUE(absl::IsCancelled(match.get()));
    EXPECT_THAT(Read("j"), Not(HasSubstr("\"id\"")));
  }
  interrupted = false;
  EXPECT_EQ(RunWithGrace({}), absl::OkStatus());
  EXPECT_THAT(Read("j"), HasSubstr("was ended by signal 9"));
}

}  // namespace
}  // namespace quatro
