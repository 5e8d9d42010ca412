#include "quatro/review.h"
#include "tests/play/fixtures.h"
#include "tests/support/games.h"

namespace quatro {
namespace {

using testing::ContainsRegex;
using testing::HasSubstr;
using testing::Not;

class Analyse : public MatchFixture {
 protected:
  ProgramRun Run(const Args& args) const {
    const Args shell = {"-c", R"(exec "$0" --depth 4 "$@" 2>&1)", QUATRO_BIN_DIR "/quatro-analyse"};
    return Finish(*ChildProcess::Start({"/bin/sh", shell + args, Path("")}).value());
  }

  const std::string position = BoardWith("wKa5 wRd13 wRe2 rKa14 bKn14 gKn1") + " w";
  // White's queen walks up to a pawn.
  const std::string blunder = "[FEN \"" + BoardWith("wKa1 wQc3 rKa14 rPsd10 rRd13 bKn14 gKn1") +
                              " w\"]\n\n1. Qc3-c9 d10xc9 *\n\n";
};

TEST_F(Analyse, MarksABlunderAndGoesOnPastABadGame) {
  Write("games.pgn", "[White \"Bad\"]\n\n1. a5a9 *\n\n" + blunder);
  const ProgramRun run = Run({"games.pgn", "--output", "out.pgn"});
  EXPECT_THAT(run, ExitsWith(1, "game 1, line 3"));
  EXPECT_THAT(run.output, HasSubstr("game 2 of 2: positions 3, moves marked 1"));
  EXPECT_THAT(Read("out.pgn"), ContainsRegex(R"(Qc3-c9 \$4 \{\[%shares [0-9 ]+\] \[%better )"));
}

TEST_F(Analyse, CallsALostQueenABlunderAmongFour) {
  const ProgramRun run = Run({QUATRO_SOURCE_DIR "/tests/data/lost-queens.pgn"});
  EXPECT_THAT(run, ExitsWith(0, "Qc1-k9 $4"));
  EXPECT_THAT(run.output, HasSubstr("a5-a6 $4"));
  EXPECT_THAT(run.output, ContainsRegex("White +accuracy +[0-9.]+, moves 4, .* blunders 1"));
}

TEST_F(Analyse, TakesHouseRulesForPositions) {
  Write("positions.txt", position + "\n");
  EXPECT_THAT(Run({"positions.txt", "--house-rules", "MATE=on-turn"}),
              ExitsWith(0, R"([HouseRules "mate=on-turn"])"));
  EXPECT_THAT(Run({"positions.txt", "--house-rules", "mate=never"}), ExitsWith(2, "never"));
}

TEST_F(Analyse, GivesTheReviewThatTheLibraryDoes) {
  const std::string path = QUATRO_SOURCE_DIR "/tests/data/lost-queens.pgn";
  v1::Searcher searcher;
  std::string reviewed;
  for (const v1::Record& record : v1::ReadRecordFile(path)) {
    reviewed += v1::ReviewGame(searcher, record, {.depth = 4}).record.ToPgn();
  }
  EXPECT_THAT(reviewed, HasSubstr("[%better "));
  EXPECT_EQ(Run({path, "--quiet"}).output, reviewed);
}

TEST_F(Analyse, GivesTheSameReviewOfItsOwnOutput) {
  Write("game.pgn", blunder);
  EXPECT_THAT(Run({"game.pgn", "--output=once.pgn"}), ExitsWith(0, ""));
  EXPECT_EQ(Run({"once.pgn", "--quiet"}).output, Read("once.pgn"));
}

TEST_F(Analyse, SetsAnalyseModeInAnEngineThatListsIt) {
  Write("game.pgn", blunder);
  WriteProgram(
      "logged",
      R"(while read -r line; do echo "$line" >>heard; echo "$line"; done | ./engine "$1")");
  const auto heard_by = [&](const std::string& behaviour) {
    Write("heard", "");
    Run({"game.pgn", "--engine", "./logged " + behaviour});
    return Read("heard");
  };
  EXPECT_THAT(heard_by("analyse"),
              ContainsRegex("setoption name UCI_AnalyseMode value true\n.*\ngo "));
  EXPECT_THAT(heard_by("score"), testing::AllOf(HasSubstr("\ngo "), Not(HasSubstr("AnalyseMode"))));
}

TEST_F(Analyse, ReviewsAGameWithALatin1NameAndSaysWhereThatIs) {
  Write("game.pgn", "[Event \"Cup\"]\n[White \"Jos\xE9\"]\n" + blunder);
  const ProgramRun run = Run({"game.pgn"});
  EXPECT_THAT(run, ExitsWith(0, "[White \"Jos\uFFFD\"]"));
  EXPECT_THAT(run.output, ContainsRegex("warning: game.pgn, line 2: .*save the file as UTF-8"));
}

TEST_F(Analyse, WritesJsonForPositions) {
  Write("positions.txt", position + "\n14/14/14/14/14/14/14 w\n");
  EXPECT_THAT(Run({"positions.txt", "--output", "out.json"}), ExitsWith(1, "position 2"));
  EXPECT_THAT(Read("out.json"), HasSubstr(R"("version": 2)"));
  EXPECT_THAT(Read("out.json"), HasSubstr(R"("best": ")"));
  EXPECT_THAT(Read("out.json"), HasSubstr(R"("error": "position 2)"));
}

TEST_F(Analyse, SaysWhyInEveryFormat) {
  Write("game.pgn",
        "[FEN \"" +
            BoardWith("wKa1 wQc3 rKa14 rPsd10 rMa13 rMb13 bKn14 bMm13 bMn13 gKn1 gMm2 gMn2") +
            " w\"]\n\n1. Qc3-c9 d10xc9 *");
  const std::string why = "Red's pawn takes the queen.";
  EXPECT_THAT(Run({"game.pgn"}).output,
              testing::AllOf(HasSubstr("[%why " + why + "] [%refutation d10xc9 "),
                             HasSubstr("[WhiteAccuracy \"")));
  EXPECT_THAT(Run({"game.pgn", "--format", "json"}).output,
              ContainsRegex("\"why\": \"" + why + "\",\n +\"refutation\": \\[\n +\"d10c9\""));
  EXPECT_THAT(Run({"game.pgn", "--format", "csv"}).output,
              HasSubstr(",blunder,\"" + why + "\",d10xc9 "));
}

TEST_F(Analyse, ReplacesAJsonReviewOfEitherVersion) {
  Write("positions.txt", position + "\n");
  for (const std::string name : {"review-1.json", "review-2.json"}) {
    std::filesystem::copy_file(QUATRO_SOURCE_DIR "/tests/data/" + name, Path(name));
    EXPECT_THAT(Run({"positions.txt", "--output", name}), ExitsWith(0, ""));
  }
}

TEST_F(Analyse, WritesATableInWhichNamesStayText) {
  Write("games.pgn",
        "[White \"Bad\"]\n\n1. a5a9 *\n\n"
        R"([White "=1+1"] [Red "A, \"B\"\nC"])"
        "\n" +
            blunder);
  EXPECT_THAT(Run({"games.pgn", "--output", "moves.csv"}), ExitsWith(1, "game 1"));
  const std::string table = Read("moves.csv");
  EXPECT_EQ(std::ranges::count(table, '\n'), 3);
  EXPECT_THAT(table, testing::StartsWith("game,ply,round,seat,player,position,move,share_1,"));
  EXPECT_THAT(table, ContainsRegex("\n2,1,1,White,\"'=1\\+1\",\"rK,[^\"]*\",Qc3-c9,([0-9]+,){4}"));
  EXPECT_THAT(table, HasSubstr("\n2,2,1,Red,\"A, \"\"B\"\" C\",\"rK,"));
  Write("positions.txt", position + "\n");
  EXPECT_THAT(Run({"positions.txt", "--output", "moves.csv"}), ExitsWith(0, ""));
  EXPECT_THAT(Read("moves.csv"), ContainsRegex("\",,([0-9]+,){4}[^,]+,,,,,\n$"));
}

TEST_F(Analyse, WritesPuzzlesOverNothingButPuzzles) {
  // White's checkmate is the only thing that saves it from Red's.
  const std::string race = BoardWith("wKn1 wRd13 wRe4 rKa14 rRf2 rRj6") + " w\n";
  Write("positions.txt", race);
  const ProgramRun run = Run({"--puzzles", "found.pgn", "positions.txt"});
  EXPECT_THAT(run, ExitsWith(0, "game 1 of 1: puzzles 1"));
  const std::string found = Read("found.pgn");
  EXPECT_THAT(found, testing::AllOf(HasSubstr("[PuzzleTheme \"checkmate\"]"),
                                    HasSubstr("1. Re4-e14# {White can checkmate Red in 1.}")));
  EXPECT_EQ(Run({"--quiet", "--puzzles", "positions.txt"}).output, found);
  EXPECT_THAT(Run({"--puzzles", "found.pgn", "positions.txt"}), ExitsWith(0, ""));
  EXPECT_THAT(Run({"--puzzles", "positions.txt", "found.pgn"}),
              ExitsWith(2, "is not a file of puzzles"));
  EXPECT_EQ(Read("positions.txt"), race);
  EXPECT_THAT(Run({"--puzzles", "positions.txt", "--format", "csv"}), ExitsWith(2, "only PGN"));
}

TEST_F(Analyse, GivesAWonGamesLastSharesByTheRules) {
  Write("won.pgn",
        "[FEN \"" + BoardWith("wKa5 wRd13 wRe2 rKa14") + " w\"]\n\n1. Re2-e14 1-0-0-0\n");
  const ProgramRun run = Run({"won.pgn"});
  EXPECT_THAT(run, ExitsWith(0, "Re2-e14# {[%shares 1000 0 0 0]}"));
  EXPECT_THAT(run.output, Not(HasSubstr("%better")));
}

TEST_F(Analyse, ReportsAFailedWriteAndLeavesNoPartOfAGame) {
  Write("games.pgn", blunder + blunder + blunder + blunder);
  const auto run = [&](const std::string& command) {
    return Finish(*StartProgram("/bin/sh", {"-c", command, QUATRO_BIN_DIR "/quatro-analyse"}));
  };
  EXPECT_THAT(run(R"("$0" --depth 1 games.pgn >/dev/full)"),
              ExitsWith(2, "cannot write to stdout: No space left"));
  EXPECT_THAT(run(R"(ulimit -f 1; "$0" --depth 1 games.pgn >cut.pgn)"),
              ExitsWith(2, "cannot write to stdout: File too large"));
  ASSERT_THAT(Run({"games.pgn", "--output", "out.pgn"}), ExitsWith(0, ""));
  const std::string earlier = Read("out.pgn");
  EXPECT_THAT(run(R"(ulimit -f 3; "$0" --depth 1 games.pgn --output out.pgn)"),
              ExitsWith(2, "cannot write out.pgn.part: File too large"));
  EXPECT_EQ(Read("out.pgn"), earlier);
  EXPECT_THAT(Read("out.pgn.part"), testing::EndsWith("*\n\n"));
}

TEST_F(Analyse, ReplacesAnEarlierReviewOnlyWithAWholeOne) {
  Write("game.pgn", blunder);
  Write("spoilt.pgn", blunder + "1. a5a9 *\n");
  for (const std::string name : {"out.pgn", "out.json"}) {
    ASSERT_THAT(Run({"game.pgn", "--output", name}), ExitsWith(0, ""));
    const std::string earlier = Read(name);
    EXPECT_THAT(Run({"game.pgn", "--output", name, "--engine", "./engine crash"}),
                ExitsWith(1, name + " is left as it was"));
    EXPECT_THAT(Run({"spoilt.pgn", "--output", name}), ExitsWith(1, "is in " + name + ".part"));
    EXPECT_EQ(Read(name), earlier);
    EXPECT_THAT(Run({"game.pgn", "--output", name, "--nodes", "1"}), ExitsWith(0, ""));
    EXPECT_NE(Read(name), earlier);
    EXPECT_FALSE(std::filesystem::exists(Path(name + ".part")));
  }
}

TEST_F(Analyse, ReplacesNothingButAReview) {
  Write("game.pgn", blunder);
  const std::string review = Run({"game.pgn", "--quiet"}).output;
  for (const std::string& text :
       {blunder, review + blunder, position, std::string(R"({"format":"quatro-match"})")}) {
    Write("other", text);
    EXPECT_THAT(Run({"game.pgn", "--output", "other"}),
                ExitsWith(2, "other exists and is not a review"));
    EXPECT_EQ(Read("other"), text);
  }
}

TEST_F(Analyse, NamesTheCauseOfABadCommandLine) {
  Write("game.pgn", blunder);
  EXPECT_THAT(Run({}), ExitsWith(2, "name a file"));
  EXPECT_THAT(Run({"absent.pgn"}), ExitsWith(2, "absent.pgn"));
  EXPECT_THAT(Run({"game.pgn", "--nodes", "0"}), ExitsWith(2, "--nodes: '0' is not"));
  EXPECT_THAT(Run({"game.pgn", "--nodes"}), ExitsWith(2, "--nodes needs a value"));
  EXPECT_THAT(Run({"game.pgn", "--fromat=json"}), ExitsWith(2, "--fromat"));
  EXPECT_THAT(Run({"game.pgn", "--output", "no/out.pgn"}),
              ExitsWith(2, "cannot write no/out.pgn: No such"));
  EXPECT_THAT(Run({"game.pgn", "--output", "./game.pgn"}), ExitsWith(2, "would overwrite"));
  EXPECT_EQ(Read("game.pgn"), blunder);
}

}  // namespace
}  // namespace quatro
