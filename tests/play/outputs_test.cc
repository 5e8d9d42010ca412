// No output of quatro-match harms another file, or ends a match for no good reason.
#include <csignal>
#include <optional>

#include "absl/strings/str_replace.h"
#include "base/os/append_file.h"
#include "tests/play/fixtures.h"

namespace quatro {
namespace {

using testing::HasSubstr;
using testing::Not;

class OutputsTest : public MatchFixture {
 protected:
  static Args Brief() {
    return Pair() + Args{"-variant", "4pc-teams", "-maxmoves", "1", "-rounds", "1"};
  }

  const Args all = {"-pgnout", "pgn", "-html", "html", "-csv", "csv", "-log", "log"};
};

TEST_F(OutputsTest, EachIsWrittenOnlyOverItsOwnKind) {
  ASSERT_THAT(Match(Brief() + all + Args{"-journal", "journal"}), ExitsWith(0, ""));
  for (const std::string flag : {"-pgnout", "-html", "-csv", "-log"}) {
    for (const std::string name : {"pgn", "html", "csv", "log", "journal"}) {
      if (flag.substr(1).starts_with(name)) continue;
      const std::string before = Read(name);
      const ProgramRun run = Match(Brief() + Args{flag, name});
      EXPECT_THAT(run, ExitsWith(1, name + " exists and is not"));
      EXPECT_THAT(run.output, Not(HasSubstr("Game 1")));
      EXPECT_EQ(Read(name), before);
    }
  }
  // As a spreadsheet saves it where the comma is the decimal mark.
  Write("csv", "\uFEFF" + absl::StrReplaceAll(Read("csv"), {{",", ";"}, {"name", "\"name\""}}));
  EXPECT_THAT(Match(Brief() + all), ExitsWith(0, "Game 2"));
  EXPECT_THAT(Read("csv"), testing::StartsWith("name,games"));
}

TEST_F(OutputsTest, AForgottenNameCostsNoJournalInRatingsOrAMerge) {
  for (const std::string shard : {"1", "2"}) {
    Match(Brief() + Args{"-shard", shard + "/2", "-journal", shard});
  }
  const std::string first = Read("1");
  EXPECT_THAT(Match({"-ratings", "2", "-csv", "1"}), ExitsWith(1, "1 exists and is not"));
  EXPECT_THAT(Match({"-merge", "2", "-html", "1"}), ExitsWith(1, "1 exists and is not"));
  EXPECT_EQ(Read("1"), first);
}

TEST_F(OutputsTest, RecordsAreNotAddedToUtf16) {
  std::string bytes = "\xFF\xFE";
  for (const char letter : std::string("1. a5a6 *\r\n")) bytes += {letter, '\0'};
  Write("pgn", bytes);
  EXPECT_THAT(Match(Brief() + all), ExitsWith(1, "pgn, which is not UTF-8"));
  EXPECT_EQ(Read("pgn"), bytes);
}

// A lock on its draft stands in for the spreadsheet that holds a file open on Windows.
TEST_F(OutputsTest, AReportThatCannotBeReplacedIsTriedAgainLater) {
  for (const auto& [held, other] :
       {std::pair<std::string, std::string>("csv", "html"), {"html", "csv"}}) {
    for (const std::string& name : {held, other}) std::filesystem::remove(Path(name));
    std::optional<AppendFile> lock = LockFile(Path(held + ".part")).value();
    const auto match =
        Start(Brief() + Args{"-rounds", "100000", "-wait", "50", "-csv", "csv", "-html", "html"});
    while (!match->ReadLine(Soon()).value().ends_with("the match goes on, and will try again"))
      continue;
    while (!match->ReadLine(Soon()).value().starts_with("Game")) continue;
    EXPECT_EQ(Read(held), "");
    EXPECT_NE(Read(other), "");
    lock.reset();
    while (Read(held).empty())
      EXPECT_THAT(match->ReadLine(Soon()).value(), Not(HasSubstr("warning")));
    kill(match->pid(), SIGINT);
    EXPECT_THAT(Finish(*match), ExitsWith(130, "Score by seat"));
  }
}

TEST_F(OutputsTest, AReportThatNeverCanBeReplacedIsAnErrorOnlyAfterTheLastGame) {
  const AppendFile lock = LockFile(Path("csv.part")).value();
  const ProgramRun run = Match(Brief() + all);
  EXPECT_THAT(run, ExitsWith(1, "quatro-match: csv.part is in use"));
  EXPECT_THAT(run.output, HasSubstr("Endings: max-moves 2"));
}

}  // namespace
}  // namespace quatro
