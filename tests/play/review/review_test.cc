#include "play/review/review.h"

#include "play/review/annotation.h"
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

TEST(Judge, AsksLessOfALossAmongMoreSides) {
  const Game teams(Variant::kQuatrochessTeams);
  EXPECT_EQ(Judge(teams, 49), Verdict::kSound);
  EXPECT_EQ(Judge(teams, 50), Verdict::kInaccuracy);
  EXPECT_EQ(Judge(teams, 100), Verdict::kMistake);
  EXPECT_EQ(Judge(teams, 150), Verdict::kBlunder);
  const Game four(Variant::kQuatrochess);
  EXPECT_EQ(Judge(four, 39), Verdict::kSound);
  EXPECT_EQ(Judge(four, 100), Verdict::kBlunder);
  EXPECT_EQ(Judge(GameAfter(Variant::kQuatrochess, "startpos", "resign resign"), 100),
            Verdict::kMistake);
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
  EXPECT_THAT(WritePgn(record), HasSubstr("{[%shares 260 240 250 250]}\n1. a5-a6 $2 $1 "
                                          "{Mine. [%better d5-d7]} (1. d5-d7 d10-d8) *"));
  Annotate(FirstMoveJudged(Verdict::kSound), record);
  EXPECT_THAT(WritePgn(record), HasSubstr("1. a5-a6 $1 {Mine.} (1. d5-d7 d10-d8) *"));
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
      *searchmoves*) echo 'info depth 1 score cp 0 shares 245 255 250 250'; echo bestmove d5d7;;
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
  EXPECT_EQ(played.value().loss, 45);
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
