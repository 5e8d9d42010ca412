#include "play/review/review.h"

#include "play/review/annotation.h"
#include "play/review/summary.h"
#include "records/reader.h"
#include "records/writer.h"
#include "tests/play/fixtures.h"
#include "tests/support/games.h"

namespace quatro {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

GameRecord RecordOf(std::string_view text) { return ReadRecords(text).front().value(); }

EngineKeeper Scripted(const std::string& behaviour) {
  return EngineKeeper(
      ParseEngineCommand(std::string("name=Stub \"") + kScriptedEngine + "\" " + behaviour)
          .value());
}

absl::Status ReviewQuietly(const GameRecord& record, EngineKeeper engine,
                           const std::stop_token& stop = {}) {
  return ReviewGame(
      record, engine, {.depth = 1}, [](const PositionReview&) {}, stop);
}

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

TEST(Appraise, EstimatesMissingSharesAndCutsAnIllegalLine) {
  const Appraisal level =
      Appraise(Game(Variant::kQuatrochess), {.centipawns = 0, .pv = {"a5a6", "a6a7", "a10a9"}});
  EXPECT_THAT(level.shares, ElementsAre(250, 250, 250, 250));
  EXPECT_EQ(level.line.size(), 1);
  const Game teams(Variant::k4pcTeams);
  EXPECT_THAT(Appraise(teams, {.mate = -2}).shares, ElementsAre(0, 500, 0, 500));
  EXPECT_GT(Appraise(teams, {.centipawns = 100}).shares[2], 250);
}

TEST(Annotate, KeepsWhatThePlayerWroteThroughASecondReview) {
  GameRecord record = RecordOf("1. a5a6! {Mine.} *");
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
    GameRecord record = RecordOf(text);
    Annotate(FirstMoveJudged(Verdict::kMistake), record);
    Annotate(FirstMoveJudged(Verdict::kSound), record);
    EXPECT_THAT(WritePgn(record), HasSubstr("(1. d5-d7 d10-d8")) << text;
  }
}

TEST(Summarise, CountsEachSeatsReviewedMoves) {
  const std::string shares = "[%shares 250 250 250 250]";
  const PerSeat<SeatSummary> summaries = Summarise(
      RecordOf("1. a5a6 $2 {" + shares + " [%better d5-d7] [%cost 360]} a10a9 $4 {" + shares +
               "} n10n9 $6 {" + shares + " [%better k10-k9]} n5n6 2. b5b6 {" + shares + "} *"));
  EXPECT_EQ(summaries[0].moves, 2);
  EXPECT_EQ(summaries[0].mistakes, 1);
  EXPECT_DOUBLE_EQ(summaries[0].accuracy, (12.5 + 100) / 2);
  EXPECT_EQ(summaries[1].blunders, 0);  // That glyph is a person's.
  EXPECT_EQ(summaries[2].inaccuracies, 1);
  EXPECT_DOUBLE_EQ(summaries[2].accuracy, 50);
  EXPECT_EQ(summaries[3].moves, 0);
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

TEST(ReviewGame, NamesWhatAnEngineLacks) {
  const GameRecord record = RecordOf("1. a5a6 a10a9 n10n9 *");
  EXPECT_EQ(ReviewQuietly(record, Scripted("")).message(), "Stub gives no score");
  EXPECT_EQ(ReviewQuietly(record, Scripted("score")).message(),
            "Stub ignores `searchmoves`, which a review needs");
}

TEST(ReviewGame, BelievesTheBestMoveOnlyAsFarAsItProvesItselfAlone) {
  const std::string script = R"(while read -r line; do case $line in
      uci) echo uciok;; isready) echo readyok;; quit) exit;;
      *searchmoves*a5a6*) echo 'info depth 1 score cp 0 shares 200 300 250 250'; echo bestmove a5a6;;
      *searchmoves*) echo 'info depth 1 score cp 0 shares 210 290 250 250'; echo bestmove d5d7;;
      go*) echo 'info depth 1 score cp 0 shares 400 100 250 250'; echo bestmove d5d7;;
    esac; done)";
  EngineKeeper engine({"Stub", {.command = {"/bin/sh", {"-c", script}}}});
  std::stop_source stop;
  std::optional<MoveReview> played;
  const auto take_first = [&](const PositionReview& position) {
    played = position.played;
    stop.request_stop();
  };
  EXPECT_TRUE(absl::IsCancelled(
      ReviewGame(RecordOf("1. a5a6 *"), engine, {.depth = 1}, take_first, stop.get_token())));
  EXPECT_EQ(played.value().loss.share, 10);
  EXPECT_EQ(played.value().verdict, Verdict::kInaccuracy);
}

TEST(ReviewGame, CanBeCancelled) {
  std::stop_source stop;
  stop.request_stop();
  EXPECT_TRUE(
      absl::IsCancelled(ReviewQuietly(RecordOf("1. a5a6 *"), Scripted("score"), stop.get_token())));
}

TEST(EngineKeeper, RestartsAnEngineOnceAndRefusesAnIllegalMove) {
  const Game game(Variant::kQuatrochess);
  const Consultation quick = {.go = {.limits = {.depth = 1}}};
  EngineKeeper frail = Scripted("crash 2");
  for (int move = 0; move < 3; ++move) EXPECT_TRUE(frail.Consult(game, quick).ok());
  EXPECT_THAT(Scripted("crash 1").Consult(game, quick).status().ToString(),
              HasSubstr("Stub exited with status 3"));
  EXPECT_THAT(Scripted("say:a1n14").Consult(game, quick).status().ToString(),
              HasSubstr("Stub chose a bad move"));
}

TEST(ParseEngineCommand, TakesSettingsBeforeTheProgram) {
  const NamedEngine engine =
      ParseEngineCommand(R"(dialect=titan "option.Move Overhead=5" /bin/sh name=x "a b")").value();
  EXPECT_EQ(engine.name, "sh");
  EXPECT_EQ(engine.config.dialect, Dialect::kTitan);
  EXPECT_EQ(engine.config.options.at(0).name, "Move Overhead");
  EXPECT_THAT(engine.config.command.args, ElementsAre("name=x", "a b"));
  EXPECT_THAT(ParseEngineCommand("name=x").status().ToString(), HasSubstr("names no program"));
  EXPECT_THAT(ParseEngineCommand("sh \"-c").status().ToString(), HasSubstr("quote is not closed"));
}

}  // namespace
}  // namespace quatro
