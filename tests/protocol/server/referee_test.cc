#include <algorithm>
#include <set>
#include <string>

#include "base/text.h"
#include "tests/protocol/server/process.h"
#include "tests/support/games.h"
#include "tests/support/vectors.h"

namespace quatro {
namespace {

using ::testing::Contains;
using ::testing::ContainsRegex;
using ::testing::ElementsAre;
using ::testing::StartsWith;
using ::testing::UnorderedElementsAreArray;

TEST(Referee, AgreesWithEveryRuleVector) {
  Process engine;
  engine.Send("setoption name Hash value 1");
  for (const RuleRow& row : ReadRuleRows()) {
    SCOPED_TRACE(row.name);
    engine.Send("setoption name UCI_Variant value " + std::string(VariantName(row.variant)));
    engine.Send("position fen " + row.start_fen + " moves " + row.moves + "\nfen\nstatus\nmoves");
    const Lines lines = engine.ReadThrough("moves");
    ASSERT_THAT(lines, ElementsAre("fen " + row.fen, "status " + row.status, testing::_));
    const std::vector<std::string_view> words = SplitWords(lines.back());
    EXPECT_THAT(Lines(words.begin() + 1, words.end()), UnorderedElementsAreArray(row.legal_moves));
  }
}

TEST(Referee, ListsEliminations) {
  const std::string position = std::string("position fen ") + kMateInOne;
  EXPECT_THAT(Script("events\n" + position + " moves c5n5 resign\nevents\n" +
                     "setoption name UCI_Variant value quatrochess-teams\n" + position +
                     " moves c5n5\nevents\nstatus"),
              ElementsAre("events", "events 1,g,mate,w,w 2,r,resign,r,-", "events 1,g,mate,w,r",
                          "status playing turn r alive wrb check - reason -"));
}

TEST(Referee, TellsPointsAndZombies) {
  const std::string position = "position fen R-0,0,0,1-0,0,0,0-0,0,0,0-0,5,30,0-0-" +
                               BoardWith("rKd1 rPk7 bKa11 yKk14") + " moves k7k8q resign";
  EXPECT_THAT(
      Script("setoption name UCI_Variant value 4pc-ffa\n" + position + "\npoints\nstatus\n" +
             position + " a11a10 resign\npoints\nevents\nsetoption name Dialect value titan\ngo"),
      ElementsAre("points 0 5 30 0", "status playing turn b alive rby check y reason - zombies b",
                  "points 40 5 30 0", "events 2,b,resign,b,- 4,y,resign,y,-",
                  "info string Game completed. R won.", kNoMove));
}

TEST(Referee, MovesAZombieBySeedAndClaimsTheWin) {
  const auto answer = [](int seed, const std::string& moves) {
    return Starting("bestmove",
                    Script("setoption name Hash value 1\nsetoption name UCI_Variant value 4pc-ffa\n"
                           "setoption name Seed value " +
                           std::to_string(seed) +
                           "\nposition fen R-0,0,0,1-0,0,0,0-0,0,0,0-0,5,50,0-0-" +
                           BoardWith("rKd1 rQf4 bKa11 yKk14") + " moves d1e1 resign" + moves +
                           "\ngo nodes 100"))
        .at(0);
  };
  std::set<std::string> answers;
  for (int seed = 1; seed <= 6; ++seed) answers.insert(answer(seed, ""));
  EXPECT_GT(answers.size(), 1);
  EXPECT_THAT(answers, testing::Each(StartsWith("bestmove a11")));
  EXPECT_EQ(answer(3, ""), answer(3, ""));
  EXPECT_EQ(answer(1, " a11a10"), "bestmove resign");
}

TEST(Referee, WritesMovesWithoutPlayingThem) {
  EXPECT_THAT(Script("notation b3c7 a10a9 resign\nnotation\nnotation a5a7 a5a7\nstatus\n" +
                     std::string("position fen ") + kMateInOne + "\nnotation c5n5"),
              ElementsAre("notation Gb3-c7 a10-a9 resign", "notation",
                          StartsWith("info string error: move 2: 'a5a7' is not a legal move"),
                          StartsWith("status playing turn w"), "notation Rc5-n5#"));
}

TEST(Referee, APositionDoesNotDependOnTheOneBefore) {
  const Lines positions = {"startpos",
                           "startpos moves",
                           "startpos moves a5a7",
                           "startpos moves a5a7",
                           "startpos moves a5a7 e12g12",
                           "startpos moves a5a7 e12g12n10n8",
                           "startpos moves a5a7 e12g12 n10n8",
                           "startpos moves a5a7 e12g12 n10n8 a1a9",
                           "startpos moves a5a7",
                           "startpos moves a5a7\nucinewgame",
                           "startpos moves a5a7 e12g12"};
  std::string script;
  Lines separately;
  for (const std::string& position : positions) {
    const std::string commands = "position " + position + "\nfen\n";
    script += commands;
    for (const std::string& line : Script(commands)) separately.push_back(line);
  }
  EXPECT_EQ(Script(script), separately);
}

TEST(Referee, ARefusedPositionLeavesNone) {
  for (const char* cure :
       {"position startpos", "ucinewgame", "setoption name UCI_Variant value quatrochess"}) {
    const auto none = IsError("no position");
    EXPECT_THAT(Script("position startpos moves a5a7 a5a9\nfen\nmoves\nstatus\nevents\nd\neval\n"
                       "go perft 1\ngo depth 1\nisready\n" +
                       std::string(cure) + "\nevents"),
                ElementsAre(IsError("move 2: 'a5a9'"), none, none, none, none, none, none, none,
                            none, kNoMove, "readyok", "events"));
  }
}

TEST(Referee, NamesWhatIsWrongWithAPosition) {
  EXPECT_THAT(Script("position\nposition start\nposition startpos a5a7\nposition fen 14/14 w\n"
                     "position fen\nposition startpos moves Qa5-a7"),
              ElementsAre(IsError("startpos or fen"), IsError("'start'"), IsError("'a5a7'"),
                          IsError("rank"), IsError(""), IsError("queen")));
}

TEST(Referee, CountsLeaves) {
  const PerftRow start = ReadPerftRows("perft.txt").front();
  const Lines lines = Script("go perft 2");
  EXPECT_EQ(lines.size(), start.counts[0] + 1);
  EXPECT_THAT(lines, Contains(ContainsRegex("^a5a7: [0-9]+$")));
  EXPECT_EQ(lines.back(), "Nodes searched: " + std::to_string(start.counts[1]));
  EXPECT_EQ(Script("perft 2"), lines);
  EXPECT_THAT(Script("perft 0\nperft\ngo perft -1\ngo perft 65\ngo perft 1 2"),
              ElementsAre("Nodes searched: 1", IsError("depth"), IsError("'-1'"), IsError("'65'"),
                          IsError("'1 2'")));
}

TEST(Referee, ShowsTheBoardAndTheEvaluation) {
  const Lines board = Script("position startpos moves a5a7\nd");
  EXPECT_THAT(board, Contains(" 7  wPn .   .   .   .   .   x   x   .   .   .   .   .   ."));
  EXPECT_THAT(board, Contains("Red to move."));
  const Lines evaluation = Script("eval");
  EXPECT_THAT(evaluation.front(), ContainsRegex("White +Red +Black +Green"));
  EXPECT_THAT(evaluation, Contains(StartsWith("total")));
}

TEST(PassAmongTheMoves, GivesTheTurnAwayUnlessInCheck) {
  EXPECT_THAT(Script("position startpos moves a7 0000\nstatus\nposition fen " +
                     std::string(kMateInOne) + " moves c5a5 0000"),
              testing::ElementsAre(testing::HasSubstr("turn b"),
                                   IsError("move 2: '0000' cannot be played: Red is in check")));
}

}  // namespace
}  // namespace quatro
