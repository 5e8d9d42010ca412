#include <fstream>
#include <iterator>
#include <string>

#include "engine/board/backend.h"
#include "tests/protocol/server/process.h"

namespace quatro {
namespace {

using ::testing::Contains;
using ::testing::ContainsRegex;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::StartsWith;

Lines RunWith(const Lines& arguments, int status = 0) {
  return Process({.program = kEnginePath, .args = arguments}).ReadToExit(status);
}

TEST(CommandLine, CarriesOutOneCommand) {
  EXPECT_THAT(RunWith({"go", "depth", "2"}).back(), IsBestMove());
  EXPECT_THAT(RunWith({"isready"}), ElementsAre("readyok"));
}

TEST(CommandLine, FailsIfTheCommandIsRefused) {
  EXPECT_THAT(RunWith({"--fast"}, 1), ElementsAre(IsError("--fast")));
  EXPECT_THAT(RunWith({"position", "startpos", "moves", "a5a9"}, 1), ElementsAre(IsError("a5a9")));
  for (const char* search : {"go", "go infinite", "go ponder depth 1"}) {
    EXPECT_THAT(RunWith({search}, 1), ElementsAre(IsError("limit"), kNoMove));
  }
}

TEST(CommandLine, HasHelpAndAVersion) {
  EXPECT_THAT(RunWith({"--version"}), ElementsAre(HasSubstr(std::string(kBackendName))));
  const Lines help = RunWith({"--help"});
  EXPECT_THAT(help.front(), StartsWith("Usage: quatro"));
  for (const std::string& line : Script("help")) EXPECT_THAT(help, Contains(line));
}

TEST(CommandLine, AClosedOutputEndsTheProgram) {
  // The input stays open, and SIGPIPE cannot do the work.
  for (const char* command : {"isready", "go infinite", "perft 3"}) {
    Process shell({.program = "sh", .args = {"-c", "trap '' PIPE; exec \"$0\" >&-", kEnginePath}});
    shell.Send(command);
    EXPECT_THAT(shell.ReadToExit(1), ElementsAre());
  }
}

TEST(SlowCommandLine, BenchEndsWithItsNodesAndSpeed) {
  const Lines lines = Script("bench\nisready");
  ASSERT_GT(lines.size(), 2);
  EXPECT_THAT(lines[lines.size() - 2], ContainsRegex("^[1-9][0-9]* nodes [0-9]+ nps$"));
  EXPECT_EQ(lines.back(), "readyok");
}

TEST(Manual, ItsClientPlaysAGameToTheEnd) {
  std::ifstream file(QUATRO_SOURCE_DIR "/docs/protocol.md");
  const std::string page(std::istreambuf_iterator<char>(file), {});
  const std::string fence = "```python\n";
  ASSERT_THAT(page, HasSubstr(fence));
  const size_t start = page.find(fence) + fence.size();
  const std::string client = page.substr(start, page.find("```", start) - start);
  const Lines lines =
      Process({.program = "python3", .args = {"-c", client, kEnginePath}}).ReadToExit();
  ASSERT_GT(lines.size(), 4);
  EXPECT_THAT(lines.back(), ContainsRegex("^status (won|drawn) "));
}

TEST(FailedOutput, IsReported) {
  for (const char* command : {"fen", "--version"}) {
    Process shell({"/bin/sh", {"-c", "exec \"$0\" \"$1\" 2>&1 >/dev/full", kEnginePath, command}});
    EXPECT_THAT(shell.ReadToExit(1), testing::ElementsAre(testing::HasSubstr("cannot write")));
  }
}

}  // namespace
}  // namespace quatro
