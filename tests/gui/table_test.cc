#include "gui/core/table.h"

#include "base/text.h"
#include "gmock/gmock.h"
#include "gtest/gtest.h"
#include "gui/core/compose.h"
#include "records/reader.h"
#include "records/writer.h"
#include "tests/support/random_games.h"

namespace quatro::gui {
namespace {

using testing::EndsWith;
using testing::HasSubstr;

Table TableFor(const Seating& seating, Mode mode = Mode::kPlay) {
  return Table({.record = GameRecord(Game(Variant::kQuatrochess)),
                .seating = seating,
                .clocks = TickingClocks(seating.clock),
                .mode = mode});
}

void EnterAll(Table& table, std::string_view moves) {
  for (const std::string_view move : SplitWords(moves)) {
    ASSERT_EQ(table.Enter(move), absl::OkStatus());
  }
}

void PlayAny(Table& table) { table.Play(table.record().FinalGame().LegalMoves().front()); }

Milliseconds Remaining(const Table& table, Seat seat) {
  return table.state().clocks.at_start().Read(seat)->remaining;
}

TEST(Table, APersonMovesOnlyOnHisTurnAtTheEndOfTheGame) {
  Table table = TableFor({{Occupant{}, Occupant{.engine = 0}}});
  EnterAll(table, "a5a6");
  EXPECT_THAT(table.Enter("a10a9").ToString(), HasSubstr("Red's turn"));
  table.Step(Direction::kBack);
  EXPECT_THAT(table.Enter("b5b6").ToString(), HasSubstr("earlier position"));
  PlayAny(table);
  EXPECT_EQ(table.state().cursor, GameRecord::kRoot) << "an engine's move does not end browsing";
}

TEST(Table, TakesBackToThePersonsLastTurnAndReopensAnEndedGame) {
  const Occupant engine = {.engine = 0};
  Table table = TableFor({{engine, Occupant{}, engine, engine}});
  PlayAny(table);
  EXPECT_FALSE(table.TakeBack().ok());
  for (int ply = 0; ply < 3; ++ply) PlayAny(table);
  ASSERT_TRUE(table.End().ok());
  ASSERT_TRUE(table.TakeBack().ok());
  EXPECT_EQ(table.record().MainLine().size(), 4);
  ASSERT_TRUE(table.TakeBack().ok());
  EXPECT_EQ(table.record().MainLine().size(), 1);
  EXPECT_EQ(table.AwaitedSeat(), 1);
}

TEST(Table, AnalysisDoesNotLengthenAGameInProgress) {
  Table table = TableFor({});
  EnterAll(table, "a5a6");
  for (const char* tried : {"a10a9", "b10b9"}) {
    table.SetMode(Mode::kAnalyse);
    EnterAll(table, tried);
    table.SetMode(Mode::kPlay);
  }
  EnterAll(table, "c10c9");
  EXPECT_THAT(WritePgn(table.record()),
              EndsWith("1. a5-a6 (1. a5-a6 a10-a9 (1... b10-b9)) c10-c9 *\n\n"));
}

TEST(Table, NestsVariationsOnlyAsDeepAsCanBeReadBack) {
  Table table = TableFor({}, Mode::kAnalyse);
  absl::Status status;
  int depth = 0;
  for (; status.ok(); ++depth) {
    const std::vector<Move> moves = table.record().GameAt(table.state().cursor).LegalMoves();
    EnterAll(table, moves[0].ToString());
    table.Step(Direction::kBack);
    status = table.Enter(moves[1 + depth % 7].ToString());
  }
  EXPECT_EQ(depth, kMaxVariationDepth + 1);
  EXPECT_TRUE(ReadRecords(WritePgn(table.record())).front().ok());
}

TEST(Table, ClocksWaitForTheFirstMoveAndAreRefunded) {
  const TimeControl control = {std::chrono::hours(1), std::chrono::minutes(10)};
  Table table = TableFor({.clock = control});
  EXPECT_EQ(table.state().clocks.running(), std::nullopt);
  EnterAll(table, "a5a6 a10a9");
  EXPECT_EQ(Remaining(table, 0), control.base + control.increment);
  EXPECT_EQ(table.state().clocks.running(), 2);
  ASSERT_TRUE(table.TakeBack().ok());
  EXPECT_NEAR(Remaining(table, 1).count(), control.base.count(), 1);
  table.SetMode(Mode::kAnalyse);
  EXPECT_EQ(table.state().clocks.running(), std::nullopt);
}

TEST(ComposeFen, WritesWhatTheRulesReadBack) {
  Dice dice(7);
  for (const Variant variant : kVariants) {
    const Game game = PlayRandomly(Game(variant), 60, dice);
    Draft draft = {.variant = variant, .turn = game.turn()};
    for (int index = 0; index < Square::kCount; ++index) {
      if (IsOnBoard(variant, Square(index))) draft.men[index] = game.PieceAt(Square(index));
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
