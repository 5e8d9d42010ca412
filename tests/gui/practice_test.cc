#include "gui/core/game/practice.h"

#include "gmock/gmock.h"
#include "gui/core/views/views.h"
#include "records/reader.h"
#include "tests/support/games.h"

namespace quatro::gui {
namespace {

using Stage = Practice::Stage;

GameRecord StoredReview(const std::string& name) {
  return ReadRecordFile(QUATRO_SOURCE_DIR "/tests/data/board/" + name)->front().value();
}

TEST(MistakesOf, TakesOneSeatsMarksFromAReviewOfAnyRelease) {
  const std::vector<Exercise> mistakes = MistakesOf(StoredReview("reviewed-2.pgn"), 0);
  ASSERT_EQ(mistakes.size(), 1);
  EXPECT_EQ(mistakes[0].why, "Red's pawn takes the queen.");
  EXPECT_EQ(mistakes[0].mistake.at(1).ToString(), "d10c9");
  EXPECT_GE(mistakes[0].solution.size(), kSeatCount);
  EXPECT_TRUE(MistakesOf(StoredReview("reviewed-2.pgn"), 1).empty());
  EXPECT_EQ(MistakesOf(StoredReview("reviewed-1.pgn"), 0).at(0).solution.at(0).ToString(), "d5d7");
}

TEST(Practice, JudgesTheKnownMovesAtOnceAndHidesTheAnswerUntilThen) {
  Practice practice("", MistakesOf(StoredReview("reviewed-2.pgn"), 0), 0, -1);
  const Exercise exercise = practice.exercise();
  practice.Try(exercise.mistake.front());
  EXPECT_EQ(practice.stage(), Stage::kWrong);
  EXPECT_EQ(practice.blow().ToString(), "d10c9");
  EXPECT_THAT(PracticeView(practice), testing::Not(testing::HasSubstr("solution")));
  EXPECT_FALSE(practice.AwaitsTry());
  practice.board().Step(Direction::kBack);
  EXPECT_TRUE(practice.AwaitsTry());

  practice.Try(exercise.game.ParseMove("a1b1").value());
  EXPECT_EQ(practice.stage(), Stage::kJudging);
  practice.Try(exercise.solution.front());
  EXPECT_EQ(practice.stage(), Stage::kRight);
  practice.board().Step(Direction::kBack);
  EXPECT_FALSE(practice.AwaitsTry());
  EXPECT_FALSE(practice.Choose(1).ok());
  EXPECT_EQ(practice.stage(), Stage::kRight);
}

TEST(ReadPuzzles, LeavesAFileWithAnythingElseToBeOpenedAsGames) {
  const std::string puzzle = "[PuzzleTheme \"fork\"]\n\n1. a5a6 {Why.} *\n\n";
  EXPECT_EQ(ReadPuzzles(puzzle + puzzle).at(1).why, "Why.");
  for (const char* other : {"[White \"A\"]\n\n1. a5a6 *", "[PuzzleTheme \"fork\"]\n\n1. a5a9 *",
                            "[PuzzleTheme \"fork\"]\n\n*"}) {
    EXPECT_TRUE(ReadPuzzles(puzzle + other).empty()) << other;
  }
}

}  // namespace
}  // namespace quatro::gui
