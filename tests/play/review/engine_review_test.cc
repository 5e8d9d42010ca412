#include "play/review/engine_review.h"

#include "records/reader.h"
#include "records/review/review.h"
#include "tests/play/fixtures.h"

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
  return ReviewGame(record, AppraiserOf(engine, stop), {.depth = 1},
                    {[](const PositionReview&) {}});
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

TEST(ReviewGame, NamesWhatAnEngineLacks) {
  const GameRecord record = RecordOf("1. a5a6 a10a9 n10n9 *");
  EXPECT_EQ(ReviewQuietly(record, Scripted("")).message(), "Stub gives no score");
  EngineKeeper engine = Scripted("score");
  const Game& start = record.start();
  EXPECT_EQ(
      AppraiserOf(engine)(start, {{.root_moves = ReadLine(start, "Gb3c7")}}).status().message(),
      "Stub ignores `searchmoves`, which a review needs");
}

TEST(ReviewGame, BelievesTheBestMoveOnlyAsFarAsItProvesItselfAlone) {
  const std::string script = R"(while read -r line; do case $line in
      uci) echo uciok;; isready) echo readyok;; quit) exit;;
      position*a5a6) shares='200 300 250 250' move=a10a9;;
      position*d5d7) shares='210 290 250 250' move=a10a9;;
      position*) shares='400 100 250 250' move=d5d7;;
      go*) echo "info depth 1 score cp 0 shares $shares"; echo bestmove $move;;
    esac; done)";
  EngineKeeper engine({"Stub", {.command = {"/bin/sh", {"-c", script}}}});
  std::vector<PositionReview> positions;
  const auto collect = [&](const PositionReview& position) { positions.push_back(position); };
  // The script has no other move to offer.
  const Appraiser appraise = AppraiserOf(engine);
  const auto without_others = [&](const Game& game, const Query& query) {
    const std::vector<Move>& moves = query.limits.root_moves;
    return moves.empty() ? appraise(game, query) : Appraisal{.line = {moves.front()}};
  };
  ASSERT_TRUE(ReviewGame(RecordOf("1. a5a6 *"), without_others, {.depth = 1}, {collect}).ok());
  EXPECT_EQ(positions.at(0).played.value().loss.share, 10);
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
