#include "protocol/client/engine_client.h"

#include <thread>

#include "gmock/gmock.h"
#include "tests/base/shell.h"
#include "tests/support/games.h"

namespace quatro {
namespace {

using testing::ElementsAre;

TEST(InfoTest, ReadsEveryField) {
  const EngineInfo info = *ParseInfo(
      "info depth 9 seldepth 17 multipv 2 score mate -3 upperbound nodes 5000000000 nps 7 "
      "hashfull 12 time 400 knockout 1 shares 100 200 300 400 pv b3c7 e12g12 string depth 1");
  EXPECT_THAT(info, testing::FieldsAre(9, 17, 2, std::nullopt, -3, true, 1,
                                       PerSeat<int>{100, 200, 300, 400}, 5'000'000'000, 7, 400, 12,
                                       ElementsAre("b3c7", "e12g12"), "depth 1"));
}

TEST(InfoTest, ReadsTheTitanOrderAndSkipsNonsense) {
  const EngineInfo info =
      *ParseInfo("info depth x wdl 1 2 3 pv h2-h3 b7-c7 score -45 shares 1 nps");
  EXPECT_THAT(info.pv, ElementsAre("h2-h3", "b7-c7"));
  EXPECT_EQ(info.centipawns, -45);
  EXPECT_FALSE(info.depth || info.shares || info.nodes_per_second);
  EXPECT_FALSE(ParseInfo("information"));
}

TEST(CommandsTest, PositionFollowsTheGameForwardsAndBack) {
  PositionWriter writer(Dialect::kUci);
  for (const std::string moves : {"a5a7", "a5a7 resign", "a5a6 resign", "a5a6"}) {
    EXPECT_EQ(writer.Write(GameAfter(Variant::kQuatrochess, "startpos", moves)),
              "position startpos moves " + moves);
  }
  EXPECT_EQ(writer.Write(Game(Variant::kQuatrochess)), "position startpos");
  const Game game = GameAfter(Variant::k4pcTeams, "startpos", "h2h3");
  EXPECT_EQ(PositionWriter(Dialect::kTitan).Write(game),
            "position fen " + game.start_fen() + " moves h2-h3");
}

TEST(CommandsTest, GoNamesClocksByTheVariantsLetters) {
  const Game game(Variant::k4pcTeams);
  const SeatClock clock = {Milliseconds(900), Milliseconds(10), 5};
  const GoRequest request = {{.nodes = 7}, {clock, clock}};
  EXPECT_EQ(GoCommand(game, request, Dialect::kUci),
            "go rtime 900 rinc 10 movestogo 5 btime 900 binc 10 nodes 7");
  EXPECT_EQ(GoCommand(game, request, Dialect::kTitan),
            "go rtime 900 rinc 10 btime 900 binc 10 nodes 7");
  EXPECT_EQ(GoCommand(game, {.clocks = {std::nullopt, clock}}, Dialect::kUci), "go infinite");
}

// `cases` are further arms of a shell's `case` on each line of input.
EngineConfig ShellEngine(const std::string& cases) {
  return {.command = Shell("while read line; do case $line in quit) exit;; isready) echo readyok;;"
                           "uci) echo id name A B; echo option name Skill Level type spin;"
                           "echo uciok;;" +
                           cases + " esac; done"),
          .patience = std::chrono::minutes(1)};
}

TEST(EngineClientTest, ReportsEachLineAndKeepsTheLastOfTheBest) {
  const auto engine =
      EngineClient::Start(ShellEngine("go*) echo info score cp 1; echo info multipv 1 score cp 2;"
                                      "echo info multipv 2 score cp 3; echo info nodes 4; echo hi;"
                                      "echo bestmove a5a7 ponder e14f14;;"),
                          Variant::kQuatrochess)
          .value();
  EXPECT_EQ(engine->name(), "A B");
  EXPECT_TRUE(engine->ListsOption("skill level"));
  int lines = 0;
  const auto reply = engine->Search(Game(Variant::kQuatrochess), {}, InAMinute(),
                                    [&](const EngineInfo& /*info*/) { ++lines; });
  EXPECT_EQ(reply.value().best_move, "a5a7");
  EXPECT_EQ(reply->info.centipawns, 2);
  EXPECT_EQ(lines, 4);
}

TEST(ReplyReaderTest, KeepsTheLastExactScore) {
  const Game game(Variant::kQuatrochess);
  ReplyReader reader(game, Dialect::kUci, {});
  reader.Read("info depth 1 score cp 900 lowerbound");
  EXPECT_FALSE(reader.Read("bestmove a5a7").value()->info.has_score());
  reader.Read("info depth 2 score cp 15 pv a5a6");
  reader.Read("info depth 3 score cp 900 lowerbound pv a5a7");
  reader.Read("info depth 3 score upperbound mate -2");
  const EngineInfo info = reader.Read("bestmove a5a7").value()->info;
  EXPECT_EQ(info.centipawns, 15);
  EXPECT_EQ(info.depth, 2);
  EXPECT_FALSE(info.mate);
}

TEST(EngineClientTest, NamesMayStandInAnyWhiteSpace) {
  const EngineConfig config = {
      .command =
          Shell(R"(printf ' id\tname \t My Engine \r\noption  name\tSkill \t Level\ttype spin\n)"
                R"(uciok\n'; read line; read line)"),
      .patience = std::chrono::minutes(1)};
  const auto engine = EngineClient::Start(config, Variant::kQuatrochess).value();
  EXPECT_EQ(engine->name(), "My Engine");
  EXPECT_TRUE(engine->ListsOption("skill level"));
  EXPECT_FALSE(engine->ListsOption("skill"));
}

TEST(EngineClientTest, StopsDuringASearchOrBeforeIt) {
  const auto engine =
      EngineClient::Start(ShellEngine("go*) echo info depth 1;; stop) echo bestmove a5a7;;"),
                          Variant::kQuatrochess)
          .value();
  std::stop_source source;
  const auto stop = [&](const EngineInfo& /*info*/) {
    std::thread([&] { source.request_stop(); }).join();
  };
  const Game game(Variant::kQuatrochess);
  EXPECT_TRUE(engine->Search(game, {}, InAMinute(), stop, source.get_token()).ok());
  EXPECT_TRUE(engine->Search(game, {}, InAMinute(), {}, source.get_token()).ok());
}

TEST(EngineClientTest, SendsAGamesHouseRulesOnlyToAnEngineThatListsThem) {
  const Game game(Variant::kQuatrochess, {.mate = MateRule::kOnTurn});
  EngineConfig config = ShellEngine("go*) echo bestmove a5a7;;");
  EXPECT_THAT(
      EngineClient::Start(config, game.variant()).value()->Search(game, {}).status().ToString(),
      testing::HasSubstr("does not list the option HouseRules"));

  config.command.args.back().insert(0, "echo option name HouseRules type string;");
  std::vector<std::string> sent;
  config.transcript = [&](bool /*is_sent*/, std::string_view line) {
    if (line.starts_with("setoption")) sent.emplace_back(line.substr(line.rfind(' ') + 1));
  };
  const auto engine = EngineClient::Start(config, game.variant()).value();
  for (const Game& next :
       {game, game, Game(game.variant()), game, Game(Variant::k4pcTeams), game}) {
    EXPECT_TRUE(engine->Search(next, {}).ok());
  }
  EXPECT_THAT(sent, ElementsAre("mate=on-turn", "<empty>", "mate=on-turn", "4pc-teams",
                                "quatrochess", "mate=on-turn"));
}

TEST(EngineClientTest, PassesOnARefusedOption) {
  EngineConfig config = ShellEngine("setoption*) echo info string error: too much;;");
  EXPECT_TRUE(EngineClient::Start(config, Variant::k4pcTeams).ok());
  config.options = {{"Hash", "99"}};
  EXPECT_EQ(EngineClient::Start(config, Variant::kQuatrochess).status(),
            absl::InvalidArgumentError("refused `setoption name Hash value 99`: too much"));
}

TEST(EngineClientTest, ATitansClaimToHaveWonStandsOnlyIfItCanTakeAKing) {
  EngineConfig config = ShellEngine("go*) echo info string Game completed. RY won.;;");
  config.dialect = Dialect::kTitan;
  const auto engine = EngineClient::Start(config, Variant::k4pcTeams).value();
  EXPECT_TRUE(absl::IsInvalidArgument(engine->Search(Game(Variant::k4pcTeams), {}).status()));
  const Game game = GameAfter(Variant::k4pcTeams, "R-0,0,0,0-0,0,0,0-0,0,0,0-0,0,0,0-0-" +
                                                      BoardWith("rKh1 rRe7 bKa7 yKg14 gKn8"));
  EXPECT_EQ(engine->Search(game, {}).value().best_move, "e7a7");
}

}  // namespace
}  // namespace quatro
