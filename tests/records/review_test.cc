#include "records/review/review.h"

#include "gmock/gmock.h"
#include "records/reader.h"
#include "records/review/annotation.h"
#include "records/review/summary.h"
#include "records/writer.h"
#include "tests/records/reading.h"
#include "tests/support/games.h"

namespace quatro {
namespace {

using testing::HasSubstr;

PositionReview FirstMoveJudged(Verdict verdict) {
  const Game game = GameAfter(Variant::kQuatrochess, "startpos", "d5d7 d10d8");
  return {
      .best = {.shares = {260, 240, 250, 250}, .line = {game.moves().begin(), game.moves().end()}},
      .played = MoveReview{.node = 1, .verdict = verdict}};
}

TEST(Judge, GoesByTheCost) {
  EXPECT_EQ(Judge(119), Verdict::kSound);
  EXPECT_EQ(Judge(120), Verdict::kInaccuracy);
  EXPECT_EQ(Judge(240), Verdict::kMistake);
  EXPECT_EQ(Judge(400), Verdict::kBlunder);
}

TEST(Compare, AShareCostsMoreAmongMoreSides) {
  const auto cost = [](const Game& game) {
    return Compare(game, {.shares = {250, 250, 250, 250}}, {.shares = {220, 280, 250, 250}}).cost;
  };
  EXPECT_EQ(Judge(cost(Game(Variant::kQuatrochess))), Verdict::kBlunder);
  EXPECT_EQ(Judge(cost(GameAfter(Variant::kQuatrochess, "startpos", "a5a6 resign n10n9 n5n6"))),
            Verdict::kMistake);
  EXPECT_EQ(Judge(cost(Game(Variant::kQuatrochessTeams))), Verdict::kSound);
}

TEST(Compare, AQueenCountsUntilTheGameIsAsGoodAsDecided) {
  const auto verdict = [](int before, int after) {
    return Judge(Compare(Game(Variant::kQuatrochess), {.centipawns = -2000, .shares = {before}},
                         {.centipawns = -3000, .shares = {after}})
                     .cost);
  };
  EXPECT_EQ(verdict(60, 45), Verdict::kBlunder);
  EXPECT_EQ(verdict(5, 4), Verdict::kSound);
}

TEST(Annotate, KeepsWhatThePlayerWroteThroughASecondReview) {
  GameRecord record = ReadOne("1. a5a6! {Mine.} *");
  Annotate(FirstMoveJudged(Verdict::kBlunder), record);
  Annotate(FirstMoveJudged(Verdict::kMistake), record);
  EXPECT_THAT(WritePgn(record),
              HasSubstr("{[%shares 260 240 250 250]}\n1. a5-a6 $2 $1 "
                        "{Mine. [%better d5-d7] [%added 2]} (1. d5-d7 d10-d8) *"));
  Annotate(FirstMoveJudged(Verdict::kSound), record);
  EXPECT_THAT(WritePgn(record), HasSubstr("1. a5-a6 $1 {Mine.} *"));
}

TEST(Annotate, KeepsAVariationThatThePlayerMadeOrWorkedOn) {
  for (const char* text : {"1. a5a6 (1. d5d7 d10d8) *",
                           "1. a5a6 $2 {[%better d5-d7] [%added 2]} (1. d5d7 d10d8 {Why?}) *",
                           "1. a5a6 $2 {[%better d5-d7] [%added 2]} (1. d5d7 d10d8 n10n9) *"}) {
    GameRecord record = ReadOne(text);
    Annotate(FirstMoveJudged(Verdict::kMistake), record);
    Annotate(FirstMoveJudged(Verdict::kSound), record);
    EXPECT_THAT(WritePgn(record), HasSubstr("(1. d5-d7 d10-d8")) << text;
  }
}

TEST(Summarise, CountsEachSeatsReviewedMoves) {
  const std::string shares = "[%shares 250 250 250 250]";
  const PerSeat<SeatSummary> summaries = Summarise(
      ReadOne("1. a5a6 $2 {" + shares + " [%better d5-d7] [%cost 360]} a10a9 $4 {" + shares +
              "} n10n9 $6 {" + shares + " [%better k10-k9]} n5n6 2. b5b6 {" + shares + "} *"));
  EXPECT_EQ(summaries[0].moves, 2);
  EXPECT_EQ(summaries[0].mistakes, 1);
  EXPECT_DOUBLE_EQ(summaries[0].accuracy, (12.5 + 100) / 2);
  EXPECT_EQ(summaries[1].blunders, 0);  // That glyph is a person's.
  EXPECT_EQ(summaries[2].inaccuracies, 1);
  EXPECT_DOUBLE_EQ(summaries[2].accuracy, 50);
  EXPECT_EQ(summaries[3].moves, 0);
}

TEST(CoverageOf, TellsAReviewThatWasCutShortFromAWholeOne) {
  const std::string shares = "{[%shares 250 250 250 250]}";
  EXPECT_EQ(CoverageOf(ReadOne("1. a5a6 *")).reviewed, 0);
  EXPECT_FALSE(CoverageOf(ReadOne(shares + " 1. a5a6 " + shares + " a10a9 *")).is_whole());
  EXPECT_TRUE(CoverageOf(ReadOne(shares + " 1. a5a6 " + shares + " (1. b5b6) *")).is_whole());
}

TEST(EstimateShares, GivesAQueenHerWorthAmongAnyNumberOfRivals) {
  Game game(Variant::kQuatrochess);
  EXPECT_EQ(EstimateShares(game, std::nullopt, 485), Thousandths({280, 240, 240, 240}));
  for (int rivals = 4; rivals >= 2; --rivals, game.Play(Move::Resign())) {
    EXPECT_NEAR(EstimateShares(game, std::nullopt, 1000)[game.turn()],
                1000.0 / rivals + ShareOfAQueen(game), 2);
  }
}

TEST(ReviewedComment, ReadsTheFirstReleasesCommands) {
  const GameRecord record =
      ReadRecordFile(QUATRO_SOURCE_DIR "/tests/data/board/reviewed-1.pgn")->front().value();
  const ReviewedComment comment = ReviewedComment::Parse(record.notes(1).comment);
  EXPECT_EQ(comment.text, "Too slow.");
  EXPECT_EQ(comment.shares, Thousandths({231, 262, 255, 252}));
  EXPECT_EQ(comment.better, "d5-d7");
  EXPECT_EQ(comment.line, "a10-a9 k10-k9");
  EXPECT_EQ(ReviewedComment::Parse("[%shares 1 2 3] [%better").shares, std::nullopt);
}

}  // namespace
}  // namespace quatro
