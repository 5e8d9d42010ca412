#include <string>
#include <vector>

#include "tests/protocol/server/process.h"
#include "tests/support/random_games.h"

namespace quatro {
namespace {

using ::testing::Contains;
using ::testing::Each;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::Not;
using ::testing::StartsWith;

// Has a limit, but would outlast any test.
constexpr const char* kLongSearch = "go movetime 99999999\n";

TEST(Order, QuestionsAreAnsweredDuringASearch) {
  const std::string questions = "fen\nmoves\nstatus\nevents\nd\neval\nhelp\nisready";
  Process engine;
  engine.Send(kLongSearch + questions);
  EXPECT_EQ(WithoutSearchInfo(engine.ReadThrough("readyok")), Script(questions));
  EXPECT_TRUE(engine.HoldsBack("bestmove"));
  engine.Send("stop");
  EXPECT_THAT(engine.ReadThrough("bestmove").back(), IsBestMove());
}

TEST(Order, QuestionsWaitForAPerft) { EXPECT_EQ(Script("go perft 3\nisready").back(), "readyok"); }

TEST(Order, ChangesWaitForASearchWithALimit) {
  const Lines lines = Script("go depth 4\nposition startpos moves a5a7\nstatus\ngo depth 1");
  EXPECT_THAT(lines, Contains(StartsWith("info depth 4 ")));
  EXPECT_THAT(WithoutSearchInfo(lines),
              ElementsAre(IsBestMove(), HasSubstr("turn r"), IsBestMove()));
}

TEST(Order, ChangesStopAnEndlessSearch) {
  Process engine;
  for (const char* search : {"go", "go infinite", "go ponder depth 1"}) {
    for (const char* change :
         {"position startpos", "perft 0", "ucinewgame", "setoption name Hash value 1"}) {
      engine.Send(std::string(search) + '\n' + change + "\nisready");
      EXPECT_THAT(WithoutSearchInfo(engine.ReadThrough("readyok")).front(), IsBestMove());
    }
  }
  engine.Send("go infinite\ngo depth x");
  EXPECT_THAT(WithoutSearchInfo(engine.ReadThrough(kNoMove)),
              ElementsAre(IsBestMove(), IsError("'x'"), kNoMove));
}

TEST(Order, AnInfiniteSearchKeepsItsMoveUntilItIsStopped) {
  Process engine;
  engine.Send("go infinite depth 1");
  engine.ReadThrough("info depth 1");
  engine.Send("ponderhit");
  EXPECT_TRUE(engine.HoldsBack("bestmove"));
  engine.Send("stop");
  EXPECT_THAT(engine.ReadThrough("bestmove"), ElementsAre(IsBestMove()));
}

TEST(Order, PonderingLastsUntilTheHit) {
  Process engine;
  engine.Send("ponderhit\ngo ponder movetime 1");
  engine.ReadThrough("info depth 1");
  EXPECT_TRUE(engine.HoldsBack("bestmove"));
  engine.Send("ponderhit");
  EXPECT_THAT(engine.ReadThrough("bestmove").back(), IsBestMove());
}

TEST(Order, AHitReachesASearchThatHasNotBegun) {
  const Lines lines = Script("go movetime 100\ngo ponder depth 4\nponderhit");
  const auto first_move = std::ranges::find(lines, Starting("bestmove", lines).at(0));
  EXPECT_THAT(Lines(first_move, lines.end()), Contains(StartsWith("info depth 4 ")));
}

TEST(Order, StopEndsAllThatWasSentBeforeItAndNothingAfter) {
  Process engine;
  engine.Send(std::string(kLongSearch) + "perft 20\nbench\n" + kLongSearch + "perft 0\nstop");
  engine.Send("isready\ngo depth 4");
  const Lines stopped = engine.ReadThrough("readyok");
  EXPECT_THAT(WithoutSearchInfo(stopped), ElementsAre(IsBestMove(), IsBestMove(), "readyok"));
  EXPECT_THAT(engine.CloseAndRead(), Contains(StartsWith("info depth 4 ")));
}

TEST(Order, AStoppedPerftPrintsNoTotal) {
  Process engine;
  engine.Send("isready\ngo perft 20");
  engine.ReadThrough("readyok");
  EXPECT_TRUE(engine.HoldsBack("Nodes"));
  engine.Send("stop\nisready");
  EXPECT_THAT(engine.ReadThrough("readyok"), ElementsAre("readyok"));
}

TEST(Order, QuitStopsAndAnswersWhatCameBeforeIt) {
  Process engine;
  engine.Send(std::string(kLongSearch) + "position startpos\nevents\nquit\nisready");
  EXPECT_THAT(WithoutSearchInfo(engine.ReadToExit()), ElementsAre(IsBestMove(), "events"));
}

TEST(Order, TheEndOfInputStopsOnlyAnEndlessSearch) {
  EXPECT_THAT(Script("go depth 4"), Contains(StartsWith("info depth 4 ")));
  for (const char* search : {"go", "go ponder wtime 99999999", "go ponder\nponderhit"}) {
    EXPECT_THAT(WithoutSearchInfo(Script(search)), ElementsAre(IsBestMove()));
  }
}

TEST(Order, InAnyRaceEachGoGetsOneMoveAfterItsLine) {
  const Lines commands = {
      "go nodes 300", "go infinite", "go ponder nodes 300", "go movetime 1", "stop",
      "ponderhit",    "isready",     "position startpos"};
  Dice dice(3);
  for (int trial = 0; trial < 8; ++trial) {
    Process engine;
    Lines sent;
    Lines answers;
    while (sent.size() < 60) {
      sent.push_back(dice.Pick(commands));
      engine.Send(sent.back());
      if (sent.back() != "isready") continue;
      for (const std::string& line : engine.ReadThrough("readyok")) answers.push_back(line);
    }
    if (dice.OneIn(2)) engine.Send("quit");
    for (const std::string& line : engine.CloseAndRead()) answers.push_back(line);

    EXPECT_EQ(Starting("bestmove", answers).size(), Starting("go", sent).size());
    std::erase(answers, "readyok");
    EXPECT_THAT(answers, Each(Not(IsError(""))));
    for (size_t index = 0; index < answers.size(); ++index) {
      if (!answers[index].starts_with("bestmove ")) continue;
      EXPECT_THAT(answers.at(index - 1), HasSubstr(" pv " + answers[index].substr(9)));
    }
  }
}

}  // namespace
}  // namespace quatro
