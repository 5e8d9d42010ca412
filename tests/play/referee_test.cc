#include "play/referee.h"

#include "play/engine_player.h"
#include "play/openings.h"
#include "play/searcher_player.h"
#include "tests/play/fixtures.h"
#include "tests/support/games.h"

namespace quatro {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

// Four scripted engines, which play at most three rounds.
class RefereeTest : public testing::Test {
 protected:
  RefereeTest() {
    for (const Seat seat : kSeats) Script(seat, {});
    setup.adjudication.max_rounds = 3;
  }

  void Script(Seat seat, const Args& args, Milliseconds patience = std::chrono::seconds(60)) {
    players[seat] = std::make_unique<EnginePlayer>(
        EngineConfig{.command = {kScriptedEngine, args}, .patience = patience});
    setup.seats[seat] = {players[seat].get(), {.nodes = 1}};
  }

  void Score(const PerSeat<int>& scores) {
    for (const Seat seat : kSeats) Script(seat, {"score", std::to_string(scores[seat])});
  }

  PlayedGame Play(const Game& opening = Game(Variant::kQuatrochess)) {
    return PlayGame(opening, setup).value();
  }

  // Red must resign at `ply`, and the others play on.
  void ExpectForfeit(int ply, const std::string& cause, const std::string& detail) {
    const PlayedGame played = Play();
    ASSERT_EQ(played.forfeits.size(), 1);
    EXPECT_THAT(played.forfeits[0], testing::FieldsAre(ply, 1, cause, HasSubstr(detail)));
    EXPECT_EQ(played.game.moves()[ply - 1], Move::Resign());
    EXPECT_THAT(played.Scores(), ElementsAre(1.0 / 3, 0, 1.0 / 3, 1.0 / 3));
  }

  PerSeat<std::unique_ptr<EnginePlayer>> players;
  GameSetup setup;
};

TEST_F(RefereeTest, CountsRoundsFromTheEndOfTheOpening) {
  const PlayedGame played = Play(RandomOpening(Variant::kQuatrochess, 1, 0, 6));
  EXPECT_EQ(played.opening_plies, 6);
  EXPECT_EQ(played.game.moves().size(), 18);
  EXPECT_EQ(played.reason, "max-moves");
  EXPECT_TRUE(played.forfeits.empty());
}

TEST_F(RefereeTest, KeepsEachMovesScore) {
  Score({1, 2, 3, 4});
  const PlayedGame played = Play();
  ASSERT_EQ(played.stats.size(), 12);
  for (int ply = 0; ply < 12; ++ply) EXPECT_EQ(played.stats[ply].centipawns, ply % kSeatCount + 1);
  EXPECT_EQ(played.stats.back().depth, 3);
}

TEST_F(RefereeTest, ASearcherPlaysAsOurEngineDoesThroughAPipe) {
  SearcherPlayer searcher;
  EnginePlayer engine({.command = {QUATRO_BIN_DIR "/quatro"}, .patience = std::chrono::minutes(1)});
  const auto moves_and_scores = [&](Player& player) {
    std::vector<std::pair<Move, std::optional<int>>> choices;
    setup.seats[0] = {&player, {.nodes = 2000}};
    const PlayedGame played = Play();
    EXPECT_TRUE(played.stats[0].centipawns);
    choices.reserve(played.stats.size());
    for (size_t ply = 0; ply < played.stats.size(); ++ply) {
      choices.emplace_back(played.game.moves()[ply], played.stats[ply].centipawns);
    }
    return choices;
  };
  const auto in_process = moves_and_scores(searcher);
  EXPECT_EQ(in_process, moves_and_scores(engine));
  EXPECT_EQ(in_process, moves_and_scores(searcher));
}

TEST_F(RefereeTest, ACrashResignsTheSeatAndTheNextGameHasANewProcess) {
  Script(1, {"crash", "2"});
  ExpectForfeit(6, "crash", "exited with status 3: 'out of memory'");
  ExpectForfeit(6, "crash", "exited with status 3");
}

TEST_F(RefereeTest, AClosedOutputIsACrash) {
  Script(1, {"close-output"});
  ExpectForfeit(2, "crash", "closed its output");
}

TEST_F(RefereeTest, AnEngineThatCannotGetReadyResignsOnItsTurn) {
  Script(1, {"crash-on-new-game"});
  ExpectForfeit(2, "crash", "status 4");
  Script(1, {"mute"}, Milliseconds(50));
  ExpectForfeit(2, "hang", "uciok");
}

TEST_F(RefereeTest, AnEngineThatDiesBetweenGamesLosesNone) {
  Script(1, {"one-game"});
  EXPECT_TRUE(Play().forfeits.empty());
  EXPECT_TRUE(Play().forfeits.empty());
}

TEST_F(RefereeTest, AHangResignsTheSeatEvenBehindAFlood) {
  for (const char* behaviour : {"hang", "flood-for-ever"}) {
    Script(1, {behaviour});
    setup.seats[1].allowance.timeout = Milliseconds(50);
    ExpectForfeit(2, "hang", "50 ms");
  }
}

TEST_F(RefereeTest, RunningOutOfTimeResignsTheSeat) {
  Script(1, {"slow", "5000"});
  setup.seats[1].allowance = {.time_control = TimeControl{Milliseconds(30)}};
  ExpectForfeit(2, "time", "30 ms");
  setup.seats[1].allowance = {.move_time = Milliseconds(10), .margin = Milliseconds(15)};
  ExpectForfeit(2, "time", "25 ms");
}

TEST_F(RefereeTest, TheMarginForgivesAnOverrun) {
  Script(1, {"slow", "10"});
  setup.seats[1].allowance = {.time_control = TimeControl{Milliseconds(1)},
                              .margin = std::chrono::seconds(60)};
  EXPECT_TRUE(Play().forfeits.empty());
}

TEST_F(RefereeTest, AStallOfTheRunnerIsNobodysForfeit) {
  // The referee looks before and after each wait, so each seems to hold a stall of this length.
  const auto with_stalls = [&](Milliseconds stall) {
    setup.time_stalled = [stall, total = Milliseconds(0)]() mutable { return total += stall; };
    return PlayGame(Game(Variant::kQuatrochess), setup).status().code();
  };
  constexpr absl::StatusCode kPlayed = absl::StatusCode::kOk;
  constexpr absl::StatusCode kAborted = absl::StatusCode::kAborted;
  EXPECT_EQ(with_stalls(std::chrono::hours(1)), kPlayed) << "no clock was running";

  setup.seats[1].allowance = {.time_control = TimeControl{std::chrono::minutes(10)}};
  EXPECT_EQ(with_stalls(std::chrono::seconds(2)), kPlayed) << "the clock lost little";
  EXPECT_EQ(with_stalls(std::chrono::minutes(2)), kAborted) << "the clock lost much";

  Script(1, {"hang"});
  setup.seats[1].allowance = {.move_time = Milliseconds(10)};
  EXPECT_EQ(with_stalls(Milliseconds(100)), kAborted) << "a loss on time";
  setup.seats[1].allowance = {.timeout = Milliseconds(10)};
  EXPECT_EQ(with_stalls(Milliseconds(100)), kPlayed) << "a hang that no such stall explains";
  EXPECT_EQ(with_stalls(std::chrono::seconds(2)), kAborted) << "a hang";
  Script(1, {"mute"}, Milliseconds(10));
  EXPECT_EQ(with_stalls(std::chrono::seconds(2)), kAborted) << "a hang in getting ready";
}

TEST_F(RefereeTest, AnIllegalMoveResignsTheSeatAndIsRecorded) {
  for (const std::string move : {"a5a6", "nonsense", "(none)", "0000", ""}) {
    Script(1, {"say:" + move, "2"});
    ExpectForfeit(6, "illegal-move", move);
  }
}

TEST_F(RefereeTest, ResigningIsNoForfeit) {
  Script(1, {"say:resign"});
  const PlayedGame played = Play();
  EXPECT_THAT(EventTexts(played.game), ElementsAre("2,r,resign,r,-"));
  EXPECT_TRUE(played.forfeits.empty());
}

TEST_F(RefereeTest, AFloodDoesNoHarm) {
  Script(1, {"flood"});
  Script(2, {"flood-stderr"});
  EXPECT_TRUE(Play().forfeits.empty());
}

TEST_F(RefereeTest, InTeamsThePartnerPlaysOn) {
  Script(1, {"crash"});
  const PlayedGame played = Play(Game(Variant::kQuatrochessTeams));
  EXPECT_THAT(EventTexts(played.game), ElementsAre("2,r,resign,r,g"));
  EXPECT_THAT(played.Scores(), ElementsAre(0.5, 0.5, 0.5, 0.5));
  EXPECT_THAT(Play(Game(Variant::k4pcTeams)).Scores(), ElementsAre(1, 0, 1, 0));
}

TEST_F(RefereeTest, MovesAZombieByTheSeedAndAsksNobody) {
  // Blue's king has room to walk, and its engine would crash again if it were asked.
  const Game opening = GameAfter(Variant::k4pcFfa, "startpos", "h2h3 b7c7 g13g12 m8l8 e2e3");
  Script(1, {"crash"});
  setup.adjudication.max_rounds = 6;
  const auto moves_with = [&](uint64_t seed) {
    setup.seed = seed;
    const PlayedGame played = Play(opening);
    EXPECT_EQ(played.forfeits.size(), 1);
    EXPECT_EQ(played.game.Status().zombies, SeatSet::Of(1));
    return std::vector(played.game.moves().begin(), played.game.moves().end());
  };
  EXPECT_EQ(moves_with(1), moves_with(1));
  EXPECT_NE(moves_with(1), moves_with(2));
}

Game FreeForAllWith(const std::string& points, std::string_view moves = "") {
  std::string fen(StartFen(Variant::k4pcFfa));
  const std::string no_points = "-0,0,0,0-0-";
  fen.replace(fen.find(no_points), no_points.size(), "-" + points + "-0-");
  return GameAfter(Variant::k4pcFfa, fen, moves);
}

TEST_F(RefereeTest, ASeatThatIsOutMayComeFirst) {
  Score({900, 0, -900, -900});
  Script(1, {"say:resign"});
  setup.adjudication = {.max_rounds = 2, .draw = DrawRule{.score = 1000}};
  const PlayedGame played = Play(FreeForAllWith("2,90,1,0"));
  EXPECT_EQ(played.reason, "max-moves");
  EXPECT_THAT(played.Scores(), ElementsAre(1.0 / 3, 0.5, 1.0 / 6, 0));
  EXPECT_THAT(played.Places(), ElementsAre(2, 1, 3, 4));
}

TEST_F(RefereeTest, ASearcherClaimsTheWin) {
  SearcherPlayer searcher;
  setup.seats[0] = {&searcher, {.nodes = 50}};
  const PlayedGame played = Play(FreeForAllWith("61,0,0,0", "h2h3 resign resign m8l8"));
  EXPECT_EQ(played.game.moves().size(), played.opening_plies + 1);
  EXPECT_THAT(played.game.Points(), ElementsAre(61, 0, 0, 60));
}

TEST_F(RefereeTest, AMissingProgramOrAStopIsNoResult) {
  std::stop_source source;
  source.request_stop();
  const Game start(Variant::kQuatrochess);
  EXPECT_TRUE(absl::IsCancelled(PlayGame(start, setup, source.get_token()).status()));
  EnginePlayer missing({.command = {"./no-such-engine"}});
  setup.seats[3].player = &missing;
  EXPECT_TRUE(absl::IsFailedPrecondition(PlayGame(start, setup).status()));
}

TEST_F(RefereeTest, ADrawNeedsEverySeatToAgreeForLongEnough) {
  // Nothing can be captured so soon, and there is no pawn.
  const std::string board = BoardWith("wKa1 wWb1 rKa14 rWb14 bKn14 bWm14 gKn1 gWm1");
  const Game quiet = GameAfter(Variant::kQuatrochess, board + " w", "");
  setup.adjudication.draw = {.move_number = 1, .move_count = 2, .score = 10};
  EXPECT_EQ(Play(quiet).reason, "max-moves");
  Score({10, -10, 0, 11});
  EXPECT_EQ(Play(quiet).reason, "max-moves");
  Score({10, -10, 0, 5});
  EXPECT_EQ(Play(quiet).reason, "draw-adjudication");
  EXPECT_EQ(Play(quiet).game.moves().size(), 8);
  setup.adjudication.draw->move_number = 3;
  EXPECT_EQ(Play(quiet).game.moves().size(), 12);
}

TEST(Adjudicator, ACaptureOrAPawnMoveRestartsTheRunOfADraw) {
  const auto plies_to_draw = [](const std::string& third_move) {
    const std::string board = BoardWith("wKa1 wRe3 wPng3 rKa14 rWe9");
    Game game = GameAfter(Variant::kQuatrochess, board + " w", "");
    Adjudicator adjudicator({.draw = DrawRule{.move_count = 2}}, game);
    const Args moves = {"a1b1", "a14b14", third_move, "b14c14", "b1c1", "c14d14"};
    for (const std::string& move : moves) {
      const Seat mover = game.turn();
      game.Play(game.ParseMove(move).value());
      adjudicator.Observe(game, mover, {.centipawns = 0});
      if (adjudicator.End(game)) return game.moves().size();
    }
    return size_t{0};
  };
  EXPECT_EQ(plies_to_draw("e3e4"), 4);
  EXPECT_EQ(plies_to_draw("e3e9"), 6);
  EXPECT_EQ(plies_to_draw("g3g4"), 6);
}

TEST_F(RefereeTest, ALossIsAdjudicatedOnlyBetweenTwoSides) {
  Score({0, -900, -900, -900});
  const Game duel = GameAfter(Variant::kQuatrochess, "startpos", "a5a6 resign resign");
  EXPECT_EQ(Play(duel).reason, "max-moves");
  setup.adjudication.resign = {.move_count = 2, .score = 900};
  EXPECT_EQ(Play().reason, "max-moves");
  EXPECT_THAT(Play(duel).Scores(), ElementsAre(1, 0, 0, 0));
  EXPECT_EQ(Play(duel).reason, "resign-adjudication");
  EXPECT_THAT(Play(Game(Variant::kQuatrochessTeams)).Scores(), ElementsAre(1, 0, 1, 0));
  setup.adjudication.resign->two_sided = true;
  EXPECT_EQ(Play(duel).reason, "max-moves");
}

}  // namespace
}  // namespace quatro
