#include <string>

#include "tests/protocol/server/process.h"

namespace quatro {
namespace {

using ::testing::ElementsAre;
using ::testing::StartsWith;

std::string PaddedTo(size_t size, std::string line) {
  line.resize(size, ' ');
  return line;
}

TEST(Input, NothingIsPrintedUnasked) {
  EXPECT_THAT(Script("\n \t\r\ndebug on\nregister later\nucinewgame\nstop\nponderhit"),
              ElementsAre());
}

TEST(Input, IsTakenAsPeopleTypeIt) {
  EXPECT_EQ(Script("\xEF\xBB\xBF position\tstartpos   moves A5-A7 e12G12 \r\n\r\nfen\r"),
            Script("position startpos moves a5a7 e12g12\nfen"));
  EXPECT_THAT(Script("position fen \"rK, 12, bK / 14/14/14/14/14/14/14/14/14/14/14/14/wK,12,gK w\" "
                     "moves Ka1-b1\nstatus"),
              ElementsAre(StartsWith("status playing turn r")));
}

TEST(Input, TheLastLineNeedsNoBreak) {
  Process shell({.program = "sh", .args = {"-c", "printf isready | \"$0\"", kEnginePath}});
  EXPECT_THAT(shell.ReadToExit(), ElementsAre("readyok"));
}

TEST(Input, AnUnknownCommandGetsOneLine) {
  EXPECT_THAT(Script(std::string("hello there\n\x1B[A\0b\nisready", 25)),
              ElementsAre(IsError("'hello'"), IsError("unknown"), "readyok"));
}

TEST(Input, LinesOfAnyLengthUpToTheLimitAreRead) {
  for (const size_t size : {4094, 4095, 4096, 8190, 4 << 20}) {
    EXPECT_THAT(Script(PaddedTo(size, "isready") + "\n" + PaddedTo(size, "events") + "\r"),
                ElementsAre("readyok", "events"));
  }
}

TEST(Input, ALongerLineIsRefusedAsItsCommandWouldBe) {
  const auto too_long = IsError("4 MiB");
  EXPECT_THAT(Script(PaddedTo((4 << 20) + 1, "go depth 1") + "\n" + PaddedTo(5 << 20, "quit") +
                     "\nevents\n" + PaddedTo(5 << 20, "position startpos") + "\nevents"),
              ElementsAre(too_long, kNoMove, too_long, "events", too_long, IsError("no position")));
}

TEST(Input, ALineThatNeverEndsIsRefusedAtOnce) {
  Process shell({.program = "sh", .args = {"-c", "exec \"$0\" < /dev/zero", kEnginePath}});
  EXPECT_THAT(shell.ReadThrough("info"), ElementsAre(IsError("4 MiB")));
}

TEST(Input, PastedSpacesAreTakenAndUtf16IsNamed) {
  EXPECT_EQ(Script("position\u00A0startpos moves\u202Fa5a7\nfen"),
            Script("position startpos moves a5a7\nfen"));
  EXPECT_THAT(Script(std::string("\xFF\xFE"
                                 "d\0",
                                 4)),
              ElementsAre(IsError("not UTF-16")));
}

}  // namespace
}  // namespace quatro
