#include "gui/core/game/current_game.h"

#include "base/text.h"
#include "engine/position.h"
#include "gmock/gmock.h"
#include "gtest/gtest.h"
#include "gui/core/compose.h"
#include "gui/core/sleep_watch.h"
#include "records/reader.h"
#include "records/writer.h"
#include "tests/support/random_games.h"

namespace quatro::gui {
namespace {

using testing::EndsWith;
using testing::HasSubstr;

// The time on the clocks' own clock, which moves only when a test moves it.
TickingClocks::Time now;

CurrentGame GameFor(const Seating& seating, Mode mode = Mode::kPlay,
                    Variant variant = Variant::kQuatrochess) {
  return CurrentGame({.record = GameRecord(Game(variant)),
                      .seating = seating,
                      .clocks = TickingClocks(seating.clock, [] { return now; }),
                      .mode = mode});
}

void EnterAll(CurrentGame& current, std::string_view moves) {
  for (const std::string_view move : SplitWords(moves)) {
    ASSERT_EQ(current.Enter(move), absl::OkStatus());
  }
}

void PlayAny(CurrentGame& current) {
  current.Play(current.record().FinalGame().LegalMoves().front());
}

Milliseconds Remaining(const CurrentGame& current, Seat seat) {
  return current.state().clocks.at_start().Read(seat)->remaining;
}

TEST(CurrentGame, APersonMovesOnlyOnTheirTurnAtTheEndOfTheGame) {
  CurrentGame current = GameFor({{Occupant{}, Occupant{.engine = 0}}});
  EnterAll(current, "a5a6");
  EXPECT_THAT(current.Enter("a10a9").ToString(), HasSubstr("Red's turn"));
  current.Step(Direction::kBack);
  EXPECT_THAT(current.Enter("b5b6").ToString(), HasSubstr("earlier position"));
  PlayAny(current);
  EXPECT_EQ(current.state().cursor, GameRecord::kRoot) << "an engine's move does not end browsing";
}

TEST(CurrentGame, TakesBackToThePersonsLastTurnAndReopensAnEndedGame) {
  const Occupant engine = {.engine = 0};
  CurrentGame current = GameFor({{engine, Occupant{}, engine, engine}});
  PlayAny(current);
  EXPECT_FALSE(current.TakeBack().ok());
  for (int ply = 0; ply < 3; ++ply) PlayAny(current);
  ASSERT_TRUE(current.End().ok());
  ASSERT_TRUE(current.TakeBack().ok());
  EXPECT_EQ(current.record().MainLine().size(), 4);
  ASSERT_TRUE(current.TakeBack().ok());
  EXPECT_EQ(current.record().MainLine().size(), 1);
  EXPECT_EQ(current.AwaitedSeat(), 1);
}

TEST(CurrentGame, AnalysisDoesNotLengthenAGameInProgress) {
  CurrentGame current = GameFor({});
  EnterAll(current, "a5a6");
  for (const char* tried : {"a10a9", "b10b9"}) {
    current.SetMode(Mode::kAnalyse);
    EnterAll(current, tried);
    current.SetMode(Mode::kPlay);
  }
  EnterAll(current, "c10c9");
  EXPECT_THAT(WritePgn(current.record()),
              EndsWith("1. a5-a6 (1. a5-a6 a10-a9 (1... b10-b9)) c10-c9 *\n\n"));
}

TEST(CurrentGame, NestsVariationsOnlyAsDeepAsCanBeReadBack) {
  CurrentGame current = GameFor({}, Mode::kAnalyse);
  absl::Status status;
  int depth = 0;
  for (; status.ok(); ++depth) {
    const std::vector<Move> moves = current.record().GameAt(current.state().cursor).LegalMoves();
    EnterAll(current, moves[0].ToString());
    current.Step(Direction::kBack);
    status = current.Enter(moves[1 + depth % 7].ToString());
  }
  EXPECT_EQ(depth, kMaxVariationDepth + 1);
  EXPECT_TRUE(ReadRecords(WritePgn(current.record())).front().ok());
}

TEST(CurrentGame, ClocksWaitForTheFirstMoveAndAreRefunded) {
  const TimeControl control = {std::chrono::hours(1), std::chrono::minutes(10)};
  CurrentGame current = GameFor({.clock = control});
  EXPECT_EQ(current.state().clocks.running(), std::nullopt);
  EnterAll(current, "a5a6 a10a9");
  EXPECT_EQ(Remaining(current, 0), control.base + control.increment);
  EXPECT_EQ(current.state().clocks.running(), 2);
  ASSERT_TRUE(current.TakeBack().ok());
  EXPECT_EQ(Remaining(current, 1), control.base);
  current.SetMode(Mode::kAnalyse);
  EXPECT_EQ(current.state().clocks.running(), std::nullopt);
}

TEST(CurrentGame, TakeBackReturnsTimeSpentBeforeAPauseAndOnAnUnfinishedMove) {
  const TimeControl control = {std::chrono::hours(1), std::chrono::seconds(5)};
  CurrentGame current = GameFor({.clock = control});
  const auto think_and_pause = [&] {
    now += Milliseconds(3000);
    current.SetPaused(true);
  };
  EnterAll(current, "a5a6");
  think_and_pause();
  current.SetPaused(false);
  EnterAll(current, "a10a9");
  think_and_pause();
  for (int ply = 0; ply < 2; ++ply) ASSERT_TRUE(current.TakeBack().ok());
  EXPECT_TRUE(current.state().paused);
  current.SetPaused(false);
  EXPECT_EQ(current.state().clocks.running(), std::nullopt);
  for (const Seat seat : kSeats) EXPECT_EQ(Remaining(current, seat), control.base);
}

TEST(CurrentGame, NobodyIsChargedWhileTheClocksAreHeldOrTheComputerSleeps) {
  CurrentGame current = GameFor({.clock = TimeControl{Milliseconds(1000)}});
  EnterAll(current, "a5a6");
  now += Milliseconds(100);
  current.HoldClocks();
  now += Milliseconds(5000);
  PlayAny(current);
  EXPECT_EQ(Remaining(current, 1), Milliseconds(900));
  EXPECT_EQ(current.record().notes(current.live()).stats.time, Milliseconds(100));

  const TickingClocks::Time asleep_at = now + Milliseconds(300);
  now += std::chrono::hours(8);
  current.PauseAsOf(asleep_at);
  EXPECT_EQ(Remaining(current, 2), Milliseconds(700));
  EXPECT_EQ(current.state().clocks.FlagFall(), std::nullopt);
}

TEST(SleepWatch, NoticesAGapOnEitherClock) {
  const Milliseconds step = SleepWatch::kInterval;
  const Milliseconds night = std::chrono::hours(8);
  for (const auto& [steady_gap, wall_gap] :
       {std::pair(night, night), {step, night}, {night, step}}) {
    SleepWatch watch;
    SleepWatch::Reading time{};
    watch.Restart(time);
    for (int look = 0; look < 100; ++look) {
      time = {time.steady + step, time.wall + step};
      ASSERT_EQ(watch.Look(time), std::nullopt);
    }
    const SleepWatch::Reading morning = {time.steady + steady_gap, time.wall + wall_gap};
    EXPECT_EQ(watch.Look(morning), time.steady);
    EXPECT_EQ(watch.Look(morning), time.steady) << "whoever looks second learns of it too";
    watch.Restart(morning);
    EXPECT_EQ(watch.Look(morning), std::nullopt);
  }
}

TEST(CurrentGame, AnEngineResignsOnlyADuelThatStaysHopeless) {
  CurrentGame current = GameFor({});
  const auto play_rounds = [&](std::initializer_list<int> shares_of_white) {
    for (const int share : shares_of_white) {
      do {
        const Game game = current.record().FinalGame();
        std::vector<Move> moves = game.LegalMoves();
        std::erase_if(moves, [&](Move move) { return !game.PieceAt(move.from()).is_pawn(); });
        current.PlayOrResign(moves.front(), Thousandths{share, 1000 - share, 0, 0});
      } while (current.AwaitedSeat().value_or(0) != 0);
    }
  };
  play_rounds({0, 0, 0});
  EXPECT_EQ(current.record().FinalGame().Status().alive.size(), 4);
  EnterAll(current, "e1f1 e14f14 resign resign");
  play_rounds({50, 50, 51, 50, 50});
  EXPECT_FALSE(current.is_over());
  play_rounds({50});
  EXPECT_EQ(current.record().move(current.live()), Move::Resign());
}

TEST(CurrentGame, OnlyAnEngineThatIsAheadDeclinesADraw) {
  const Occupant engine = {.engine = 0};
  const CurrentGame current = GameFor({{Occupant{}, engine, engine, engine}});
  EXPECT_EQ(current.WhoDeclinesDraw({400, 275, 200, 125}), SeatSet());
  EXPECT_EQ(current.WhoDeclinesDraw({224, 250, 276, 250}), SeatSet::Of(2));
}

TEST(CurrentGame, ALineIsOneChangeOrNone) {
  CurrentGame current = GameFor({}, Mode::kAnalyse);
  EXPECT_FALSE(current.Enter(SplitWords("a5a6 a10a9 nonsense")).ok());
  EXPECT_FALSE(current.can_undo());
  ASSERT_TRUE(current.Enter(SplitWords("a5a6 a10a9 n10n9")).ok());
  ASSERT_TRUE(current.Undo().ok());
  EXPECT_TRUE(current.record().MainLine().empty());
}

TEST(CurrentGame, AnAdjudicationStaysWithItsLine) {
  const std::string pgn = "[Variant \"quatrochess-teams\"]\n1. a5a6 a10a9 {Given up.} 1-0";
  CurrentGame current({.record = *ReadRecords(pgn).front(), .mode = Mode::kAnalyse});
  current.Step(Direction::kLast);
  EnterAll(current, "n10n9");
  ASSERT_TRUE(current.Promote().ok());
  EXPECT_FALSE(current.is_over());

  CurrentGame reopened({.record = *ReadRecords(WritePgn(current.record())).front()});
  ASSERT_TRUE(reopened.GoTo(reopened.record().children(1).back()).ok());
  ASSERT_TRUE(reopened.Promote().ok());
  EXPECT_THAT(WritePgn(reopened.record()), EndsWith("{Given up.} (1... a10-a9 n10-n9) 1-0\n\n"));

  ASSERT_TRUE(current.Remove().ok());
  EXPECT_TRUE(current.is_over()) << "the same moves end the same way";
}

TEST(CurrentGame, UndoesAndRedoesAnyChanges) {
  Dice dice(3);
  CurrentGame current = GameFor({}, Mode::kAnalyse);
  std::vector<std::string> stages = {WritePgn(current.record())};
  while (stages.size() < 40) {
    const int64_t revision = current.revision();
    current.GoTo(dice.Below(current.record().node_count())).IgnoreError();
    const std::vector<Move> moves = current.record().GameAt(current.state().cursor).LegalMoves();
    switch (dice.Below(8)) {
      case 0:
        current.Promote().IgnoreError();
        break;
      case 1:
        current.Remove().IgnoreError();
        break;
      case 2:
        current.End().IgnoreError();
        break;
      case 3:
        current.TakeBack().IgnoreError();
        break;
      default:
        EnterAll(current, moves[dice.Below(3)].ToString());
    }
    if (current.revision() != revision) stages.push_back(WritePgn(current.record()));
  }
  for (size_t stage = stages.size() - 1; stage-- > 0;) {
    ASSERT_TRUE(current.Undo().ok());
    ASSERT_EQ(WritePgn(current.record()), stages[stage]);
  }
  EXPECT_FALSE(current.Undo().ok());
  while (current.Redo().ok()) continue;
  EXPECT_EQ(WritePgn(current.record()), stages.back());
}

TEST(CurrentGame, TheCursorLeavesAVariationThatASecondReviewReplaces) {
  CurrentGame current = GameFor({}, Mode::kAnalyse);
  const auto review = [&](std::string_view better) {
    const Move move = current.record().start().ParseMove(better).value();
    current.Annotate(
        {.played = MoveReview{1, {.cost = LeastCost(Verdict::kBlunder)}, {.better = {move}}}});
  };
  EnterAll(current, "a5a6");
  review("d5d6");
  current.Step(Direction::kBelow);
  ASSERT_EQ(current.record().move(current.state().cursor).ToString(), "d5d6");
  review("d5d7");
  EXPECT_EQ(current.state().cursor, GameRecord::kRoot);
}

TEST(CurrentGame, AZombieHasNoClockAndIsNobodysToMoveOrTakeBack) {
  const TimeControl control = {std::chrono::seconds(10), std::chrono::seconds(1)};
  CurrentGame current = GameFor({.clock = control}, Mode::kPlay, Variant::k4pcFfa);
  EnterAll(current, "h2h3 b7c7 g13g12 m8l8");
  const NodeId before_the_flag = current.live();
  now += std::chrono::seconds(12);
  PlayAny(current);
  ASSERT_TRUE(current.record().notes(current.live()).lost_on_time);
  EXPECT_EQ(current.AwaitedSeat(), 0);
  EXPECT_FALSE(current.state().clocks.FlagFall());
  EXPECT_THAT(current.Enter("h1h2").ToString(), HasSubstr("a zombie moves by itself"));
  PlayAny(current);
  EXPECT_EQ(Remaining(current, 0), Milliseconds(0));
  EXPECT_EQ(current.state().clocks.running(), 1);
  EXPECT_EQ(current.TakeBackTarget(), before_the_flag);
}

TEST(CurrentGame, AnEnginePlaysOnInADuelForItsPlace) {
  Draft draft = {.variant = Variant::k4pcFfa, .dead = SeatSet(0b1010)};
  draft.pieces = Game(draft.variant).position().ToDiagram().board;
  CurrentGame current({.record = GameRecord(*Game::FromFen(draft.variant, ComposeFen(draft)))});
  for (int ply = 0; ply < 6; ++ply) {
    current.PlayOrResign(current.record().FinalGame().LegalMoves().back(),
                         Thousandths{0, 333, 500, 167});
  }
  EXPECT_TRUE(current.record().FinalGame().eliminations().empty());
}

TEST(ComposeFen, WritesWhatTheRulesReadBack) {
  Dice dice(7);
  for (const Variant variant : kVariants) {
    const Game game = PlayRandomly(Game(variant), 60, dice);
    Draft draft = {.variant = variant, .turn = game.turn()};
    for (int index = 0; index < Square::kCount; ++index) {
      if (IsOnBoard(variant, Square(index))) draft.pieces[index] = game.PieceAt(Square(index));
    }
    const Game read = Game::FromFen(variant, ComposeFen(draft)).value();
    EXPECT_EQ(read.turn(), game.turn());
    for (int index = 0; index < Square::kCount; ++index) {
      EXPECT_EQ(read.PieceAt(Square(index)), game.PieceAt(Square(index)));
    }
  }
}

}  // namespace
}  // namespace quatro::gui
