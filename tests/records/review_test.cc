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
  const Game start(Variant::kQuatrochess);
  PositionReview review = {.best = {.shares = {260, 240, 250, 250}},
                           .played = MoveReview{1, {.cost = LeastCost(verdict)}}};
  if (verdict == Verdict::kSound) return review;
  const std::vector<Move> played = ReadLine(start, "a5a6 a10a9");
  review.played->explanation = {"Too slow.", {played[1]}, ReadLine(start, "d5d7 d10d8")};
  return review;
}

// Reviews a team game by an engine that always chooses the move that was played, if it may.
// `share_of` gives the first team's, from the moves so far and whether the search is a study.
std::vector<PositionReview> ReviewBy(
    const std::function<int(std::span<const Move>, bool)>& share_of) {
  const Game played = GameAfter(Variant::kQuatrochessTeams, "startpos",
                                "a5a6 a10a9 n10n9 n5n6 b5b6 b10b9 m10m9 m5m6");
  const auto appraise = [&](const Game& game, const Query& query) -> absl::StatusOr<Appraisal> {
    const std::vector<Move>& allowed = query.limits.root_moves;
    const std::vector<Move> moves = allowed.empty() ? game.LegalMoves() : allowed;
    const auto own = std::ranges::find_first_of(moves, played.moves());
    const int half = share_of(game.moves(), query.is_afresh) / 2;
    return Appraisal{.shares = {half, 500 - half, half, 500 - half},
                     .line = {own == moves.end() ? moves.front() : *own}};
  };
  std::vector<PositionReview> positions;
  const auto collect = [&](const PositionReview& position) { positions.push_back(position); };
  EXPECT_TRUE(ReviewGame(GameRecord(played), appraise, {.nodes = 1}, {collect}).ok());
  return positions;
}

std::string Marks(const std::vector<PositionReview>& positions) {
  std::string marks;
  for (const PositionReview& position : positions) {
    if (position.played) marks += ToString(position.played->loss.verdict()).front();
  }
  return marks;
}

TEST(ReviewGame, SearchesBackwardsUntilTheBlameForAJumpIsPlaced) {
  // The first move loses, which a study sees once it is made, and a glance only five plies later.
  const std::vector<PositionReview> positions =
      ReviewBy([](std::span<const Move> moves, bool is_study) {
        return moves.size() >= (is_study ? 1 : 6) && moves[0].ToString() == "a5a6" ? 50 : 440;
      });
  EXPECT_EQ(Marks(positions), "bsssssss");
  const MoveReview& blamed = positions[0].played.value();
  EXPECT_EQ(blamed.loss.share, 390);
  EXPECT_EQ(blamed.explanation.refutation.size(), kSeatCount);
  EXPECT_EQ(blamed.explanation.better.size(), kSeatCount);
  EXPECT_EQ(positions[1].best.shares[0], 25);
}

TEST(ReviewGame, MarksNothingThatALongerSearchDoesNotSee) {
  EXPECT_EQ(Marks(ReviewBy([](std::span<const Move> moves, bool is_study) {
              return moves.size() == 3 && !is_study ? 50 : 440;
            })),
            "ssssssss");
}

TEST(Examiner, StudiesOnceAndByNodesUnderATimeLimit) {
  std::vector<Query> queries;
  Examiner examiner(
      [&](const Game& /*game*/, const Query& query) {
        queries.push_back(query);
        return Appraisal();
      },
      {.move_time = Milliseconds(10)});
  for (int time = 0; time < 2; ++time) EXPECT_TRUE(examiner.Study(Game(Variant::k4pcTeams)).ok());
  ASSERT_EQ(queries.size(), 1);
  EXPECT_TRUE(queries[0].is_afresh);
  EXPECT_EQ(queries[0].limits.nodes, 20'000);
  EXPECT_EQ(queries[0].limits.move_time, Milliseconds(120));
}

TEST(Examiner, TakesAQueenThatTheEngineDeclinesUnlessSheIsPoisoned) {
  const Game game =
      GameAfter(Variant::kQuatrochess, BoardWith("wKa1 wQc3 rKa14 rPsd10 bKn14 gKn1") + " w", "");
  const auto reply_if_taking_gets = [&](int share) {
    Examiner examiner(
        [&](const Game& next, const Query& query) {
          if (query.limits.root_moves.empty()) {
            return Appraisal{.shares = {250, 250, 250, 250}, .line = ReadLine(next, "a14a13")};
          }
          return Appraisal{.shares = {200, share, 250, 550 - share},
                           .line = query.limits.root_moves};
        },
        {.nodes = 1});
    return examiner.StudyMove(game, game.ParseMove("c3c9").value())->line.at(1).ToString();
  };
  EXPECT_EQ(reply_if_taking_gets(245), "d10c9");
  EXPECT_EQ(reply_if_taking_gets(100), "a14a13");
}

TEST(Judge, GoesByTheCost) {
  EXPECT_EQ(Judge(119), Verdict::kSound);
  EXPECT_EQ(Judge(120), Verdict::kInaccuracy);
  EXPECT_EQ(Judge(240), Verdict::kMistake);
  EXPECT_EQ(Judge(400), Verdict::kBlunder);
}

TEST(Compare, AShareCostsMoreAmongMoreSides) {
  const auto cost = [](const Game& game) {
    return Compare(game, {.shares = {250, 250, 250, 250}}, {.shares = {196, 304, 250, 250}}).cost;
  };
  EXPECT_EQ(Judge(cost(Game(Variant::kQuatrochess))), Verdict::kBlunder);
  EXPECT_EQ(Judge(cost(GameAfter(Variant::kQuatrochess, "startpos", "a5a6 resign n10n9 n5n6"))),
            Verdict::kMistake);
  EXPECT_EQ(Judge(cost(Game(Variant::kQuatrochessTeams))), Verdict::kSound);
}

TEST(Compare, CountsForHalfWhatNoMaterialExplains) {
  const Game game = GameAfter(Variant::kQuatrochessTeams,
                              BoardWith("wKa1 wBb8 rKa14 rPsd10 bKn14 gKn1") + " w", "");
  const auto cost = [&](const char* line) {
    return Compare(game, {.shares = {250, 250, 250, 250}},
                   {.shares = {210, 290, 210, 290}, .line = ReadLine(game, line)})
        .cost;
  };
  EXPECT_EQ(cost("b8c9 d10c9"), 296);
  EXPECT_EQ(cost("b8c7 d10d9"), 148);
}

TEST(Compare, AQueenCountsUntilTheGameIsAsGoodAsDecided) {
  const Game game =
      GameAfter(Variant::kQuatrochess, BoardWith("wKa1 wQc3 rKa14 rPsd10 bKn14 gKn1") + " w", "");
  const auto verdict = [&](int before, int after) {
    return Compare(game, {.shares = {before}},
                   {.shares = {after}, .line = ReadLine(game, "c3c9 d10c9")})
        .verdict();
  };
  EXPECT_EQ(verdict(60, 45), Verdict::kBlunder);
  EXPECT_EQ(verdict(5, 4), Verdict::kSound);
}

TEST(Annotate, StatesAccuraciesOnlyWhileTheReviewCoversTheGame) {
  GameRecord record = ReadOne("1. a5a6 *");
  Annotate(FirstMoveJudged(Verdict::kInaccuracy), record);
  EXPECT_FALSE(record.FindTag("WhiteAccuracy"));
  Annotate({.node = 1, .best = {.shares = {250, 250, 250, 250}}}, record);
  EXPECT_EQ(record.FindTag("WhiteAccuracy"), "50.0");
  EXPECT_FALSE(record.FindTag("RedAccuracy"));
  record.AddMove(1, record.GameAt(1).ParseMove("a10a9").value());
  UpdateAccuracyTags(record);
  EXPECT_FALSE(record.FindTag("WhiteAccuracy"));

  GameRecord foreign = ReadOne("[WhiteAccuracy \"99\"]\n\n1. a5a6 *");
  UpdateAccuracyTags(foreign);
  EXPECT_EQ(foreign.FindTag("WhiteAccuracy"), "99");
}

TEST(Annotate, KeepsWhatThePlayerWroteThroughASecondReview) {
  GameRecord record = ReadOne("1. a5a6! {Mine.} *");
  Annotate(FirstMoveJudged(Verdict::kBlunder), record);
  Annotate(FirstMoveJudged(Verdict::kMistake), record);
  EXPECT_THAT(WritePgn(record),
              HasSubstr("{[%shares 260 240 250 250]}\n1. a5-a6 $2 $1 "
                        "{Mine. [%better d5-d7] [%cost 240] [%added 2] [%why Too slow.] "
                        "[%refutation a10-a9]} (1. d5-d7 d10-d8) *"));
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
