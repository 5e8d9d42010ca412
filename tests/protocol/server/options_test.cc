#include "search/options.h"

#include <filesystem>
#include <fstream>
#include <random>
#include <string>

#include "engine/variant.h"
#include "eval/weights.h"
#include "tests/protocol/server/process.h"

namespace quatro {
namespace {

using ::testing::AllOf;
using ::testing::Contains;
using ::testing::ContainsRegex;
using ::testing::Each;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsSupersetOf;
using ::testing::Not;
using ::testing::StartsWith;

TEST(Options, AreListedWithTheirTypesAndRanges) {
  const Lines lines = Script("uci");
  EXPECT_THAT(lines.at(0), StartsWith("id name Quatro "));
  EXPECT_THAT(lines.at(1), StartsWith("id author "));
  EXPECT_EQ(lines.back(), "uciok");
  EXPECT_THAT(lines, Contains("option name UCI_Variant type combo default quatrochess"
                              " var quatrochess var quatrochess-teams var 4pc-teams var 4pc-ffa"));
  EXPECT_THAT(lines, Contains(StartsWith("option name Algorithm type combo default auto var ")));
  EXPECT_THAT(lines, IsSupersetOf({
                         "option name Hash type spin default 64 min 1 max 65536",
                         "option name Clear Hash type button",
                         "option name Threads type spin default 1 min 1 max 256",
                         "option name MultiPV type spin default 1 min 1 max 256",
                         "option name Ponder type check default false",
                         "option name Move Overhead type spin default 10 min 0 max 5000",
                         "option name Skill Level type spin default 20 min 0 max 20",
                         "option name Seed type spin default 0 min 0 max 2147483647",
                         "option name EvalFile type string default <empty>",
                         "option name UCI_ShowShares type check default false",
                         "option name Dialect type combo default uci var uci var titan",
                         "option name HouseRules type string default <empty>",
                         "option name Aggression type spin default 50 min 0 max 100",
                         "option name UCI_AnalyseMode type check default false",
                     }));
}

TEST(Options, AggressionGivesWayToAnalysis) {
  const auto search = [](const std::string& options, const std::string& go) {
    Process engine;
    engine.Send(options + "\nposition startpos moves b4c6 d13f12 m11l9 k2i3\n" + go);
    const std::string line = engine.ReadThrough("info depth 5").back();
    return line.substr(0, line.find(" nps")) + line.substr(line.find(" pv"));
  };
  const std::string brawler = "setoption name Aggression value 100";
  const std::string plain = search("setoption name Aggression value 0", "go depth 5");
  EXPECT_NE(search(brawler, "go depth 5"), plain);
  EXPECT_EQ(search(brawler + "\nsetoption name UCI_AnalyseMode value true", "go depth 5"), plain);
  EXPECT_EQ(search(brawler, "go infinite"), plain);
  EXPECT_EQ(search(brawler, "go"), plain);
}

TEST(Options, AreTakenInAnyLetterCase) {
  Lines settings = {"hash value 2",        "CLEAR  hash",           "threads value 2",
                    "multipv value 3",     "ponder value TRUE",     "move\toverhead value 0",
                    "skill level value 0", "seed value 2147483647", "Algorithm value MaxN"};
  for (const std::string_view name : kAlgorithmNames) {
    settings.push_back("Algorithm value " + std::string(name));
  }
  Process engine;
  for (const std::string& setting : settings) {
    engine.Send("setoption name " + setting + "\ngo nodes 200");
    EXPECT_THAT(WithoutSearchInfo(engine.ReadThrough("bestmove")), ElementsAre(IsBestMove()));
  }
}

TEST(Options, ABadOneIsNamedAndChangesNothing) {
  const std::vector<std::pair<std::string, std::string>> faults = {
      {"", "name"},
      {"Hash value 1", "name"},
      {"name Hush value 1", "'Hush'"},
      {"name Hash", "Hash: needs a whole number from 1 to 65536"},
      {"name Hash value 0", "'0'"},
      {"name Threads value 257", "'257'"},
      {"name MultiPV value 1.5", "'1.5'"},
      {"name Skill Level value 21", "'21'"},
      {"name Seed value -1", "'-1'"},
      {"name Ponder value yes", "'yes'"},
      {"name Algorithm value best", "paranoid"},
      {"name UCI_Variant value chess", "'chess'"}};
  Process engine;
  engine.Send("position startpos moves a5a7");
  for (const auto& [arguments, naming] : faults) {
    engine.Send("setoption " + arguments + "\nstatus");
    EXPECT_THAT(engine.ReadThrough("status"), ElementsAre(IsError(naming), HasSubstr("turn r")));
  }
}

TEST(Options, AVariantSetsItsStartAndOutlastsANewGame) {
  const std::string fen = "fen " + std::string(StartFen(Variant::k4pcTeams));
  EXPECT_THAT(Script("setoption name UCI_Variant value 4PC-Teams\nfen\n"
                     "position startpos moves h2h3\nucinewgame\nfen"),
              ElementsAre(fen, fen));
}

TEST(Options, SharesStandBeforeThePv) {
  EXPECT_THAT(Script("go depth 1"), Each(Not(HasSubstr("shares"))));
  EXPECT_THAT(Script("setoption name UCI_ShowShares value true\ngo depth 1"),
              Contains(ContainsRegex(" shares [0-9]+ [0-9]+ [0-9]+ [0-9]+ pv ")));
}

TEST(Options, EvalFileReplacesTheWeightsUnlessItIsRefused) {
  const std::string path =
      testing::TempDir() + "My  Weights " + std::to_string(std::random_device()());
  Weights weights = BuiltInWeights(Variant::kQuatrochess);
  weights.values.fill({7, 7});
  std::ofstream(path) << "\xEF\xBB\xBF" << WriteWeights(weights);
  Process engine;
  const auto evaluation_after = [&](const std::string& value) {
    engine.Send("setoption name evalfile value " + value + "\neval");
    return engine.ReadThrough("share");
  };
  const Lines built_in = evaluation_after("");
  const Lines replaced = evaluation_after(path);
  EXPECT_THAT(replaced, Each(Not(IsError(""))));
  EXPECT_NE(replaced, built_in);

  std::ofstream(path) << "no weights";
  EXPECT_THAT(evaluation_after(path).front(), IsError(path + ", line 1"));
  std::filesystem::resize_file(path, 33 << 20);
  EXPECT_THAT(evaluation_after(path).front(), IsError("32 MiB"));
  std::filesystem::remove(path);
  const Lines refused = evaluation_after(path);
  EXPECT_THAT(refused.front(), IsError("No such file"));
  EXPECT_EQ(Lines(refused.begin() + 1, refused.end()), replaced);
  EXPECT_EQ(evaluation_after("<empty>"), built_in);
}

constexpr const char* kSpeakTitan =
    "setoption name UCI_Variant value 4pc-teams\nsetoption name Dialect value titan\n";

TEST(TitanDialect, WritesMovesWithADash) {
  const std::string position =
      "position fen R-0,0,0,0-0,0,0,0-0,0,0,0-0,0,0,0-0-7,yK,6/14/14/14/10,rP,3/14/13,gK/bK,13/"
      "14/14/14/14/14/7,rK,6\n";
  const Lines lines = Script(kSpeakTitan + position + "moves\ngo depth 1 searchmoves k10k11q");
  EXPECT_THAT(lines.front(), AllOf(HasSubstr(" h1-h2"), HasSubstr(" k10-k11=N")));
  EXPECT_THAT(lines, Contains(HasSubstr(" pv k10-k11=Q")));
  EXPECT_EQ(lines.back(), "bestmove k10-k11=Q");
}

TEST(TitanDialect, SaysWhenTheGameIsOver) {
  EXPECT_THAT(Script(std::string(kSpeakTitan) +
                     "position startpos moves resign\ngo\n"
                     "position startpos moves h2-h3 resign\ngo movetime 5\n"
                     "position fen R-0,0,0,0-0,0,0,0-0,0,0,0-0,0,0,0-0-7,yK,6/14/14/14/14/14/13,gK/"
                     "bK,13/14/14/14/14/5,bQ,8/3,rK,10\ngo depth 1"),
              ElementsAre("info string Game completed. BG won.", kNoMove,
                          "info string Game completed. RY won.", kNoMove,
                          "info string Game completed. Stalemate.", kNoMove));
}

// Whether Green is out at once, after each of these commands in turn.
std::string MateIsJudged(const Lines& commands) {
  std::string script;
  for (const std::string& command : commands) script += command + '\n';
  const Lines lines = Script(script + "position fen " + kMateInOne + " moves c5n5\nevents");
  return lines.back() == "events" ? "on turn" : "at once";
}

TEST(HouseRulesOption, LastsUntilItIsClearedOrTheVariantHasNone) {
  const std::string set = "setoption name HouseRules value MATE=on-turn";
  const std::string variant = "setoption name UCI_Variant value ";
  EXPECT_EQ(MateIsJudged({set, "ucinewgame", variant + "quatrochess-teams"}), "on turn");
  EXPECT_EQ(MateIsJudged({set, "setoption name HouseRules value mate=never"}), "on turn");
  EXPECT_EQ(MateIsJudged({set, "setoption name HouseRules value <empty>"}), "at once");
  EXPECT_EQ(MateIsJudged({set, variant + "4pc-teams", variant + "quatrochess"}), "at once");
}

TEST(HouseRulesOption, SetsTheStartPositionOrIsRefused) {
  const std::string set = "setoption name HouseRules value ";
  EXPECT_THAT(
      Script("position startpos moves a5a7\n" + set + "heir=checker\nfen\n" + set +
             "heir=me\nsetoption name UCI_Variant value 4pc-teams\n" + set + "heir=checker"),
      ElementsAre("fen " + std::string(StartFen(Variant::kQuatrochess)), IsError("'heir=me'"),
                  IsError("4pc-teams")));
}

}  // namespace
}  // namespace quatro
