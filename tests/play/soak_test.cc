#include "tests/play/fixtures.h"

namespace quatro {
namespace {

class SoakTest : public MatchFixture {
 protected:
  ProgramRun Soak(const Args& args) const {
    const Args programs = {"--quatro=" QUATRO_BIN_DIR "/quatro",
                           "--runner=" QUATRO_BIN_DIR "/quatro-match"};
    // The soak prints seldom, and it sets a deadline for each of its own waits.
    return Finish(*StartProgram(QUATRO_BIN_DIR "/soak", programs + args),
                  [] { return kNoDeadline; });
  }

  ProgramRun SoakScripted(const std::string& behaviour, const Args& more = {}) const {
    return Soak(Args{"--quatro=./engine", "--args=" + behaviour, "--games=2", "--maxmoves=3"} +
                more);
  }

  ProgramRun SoakWithRunner(const std::string& script, const Args& more = {}) const {
    WriteProgram("runner", script);
    return SoakScripted("pv", Args{"--runner=./runner"} + more);
  }
};

TEST_F(SoakTest, TheEnginePasses) {
  EXPECT_THAT(Soak({"--games=24", "--timeout=600000"}), ExitsWith(0, "The soak passed."));
}

TEST_F(SoakTest, FailsOnEachFaultOfAnEngine) {
  ASSERT_THAT(SoakScripted("pv"), ExitsWith(0, "The soak passed."));
  const std::vector<std::pair<const char*, const char*>> cases = {
      {"crash", "crash: exited with status 3"},
      {"crash-on-new-game", "crash: exited with status 4"},
      {"pv-and-crash-on-quit", "crash: exited with status 5"},
      {"say:a1a1", "illegal move: 'a1a1'"},
      {"pv:a1a1,3", "illegal pv: 'a1a1'"},
      {"pv:nonsense,3", "illegal pv: 'nonsense'"},
      {"pv:resign,3", "illegal pv: a search does not resign"},
      {"score", "illegal pv: the last does not start with the move played"}};
  for (const auto& [behaviour, cause] : cases) {
    EXPECT_THAT(SoakScripted(behaviour), ExitsWith(1, cause));
  }
  EXPECT_THAT(SoakScripted("hang", {"--timeout=500"}), ExitsWith(1, "hang: "));
  EXPECT_THAT(SoakScripted("pv-and-leak", {"--games=6"}),
              ExitsWith(1, "growth in memory: engine with Threads 1"));
}

TEST_F(SoakTest, FailsOnEachFaultOfTheRunner) {
  EXPECT_THAT(SoakWithRunner("echo Game 1; exit 9"), ExitsWith(1, "runner: crash: after 1 games"));
  EXPECT_THAT(SoakWithRunner("echo Game 1"), ExitsWith(1, "runner: crash: after 1 games"));
  EXPECT_THAT(SoakWithRunner("echo '  A forfeits at ply 9'"), ExitsWith(1, "runner:  A forfeits"));
  EXPECT_THAT(SoakWithRunner("sleep 60", {"--timeout=1000"}), ExitsWith(1, "hang: "));
  // The long line overfills the pipe, so the script goes on only once its size has been sampled.
  EXPECT_THAT(SoakWithRunner("for n in 1 2 3 4 5 6; do\n"
                             "  eval \"kept$n=\\$(printf %4000000s)\"; echo Game $n\n"
                             "  printf '%400000s\\n'\n"
                             "done"),
              ExitsWith(1, "growth in memory: runner"));
}

}  // namespace
}  // namespace quatro
