// Records and reviews of `4pc-ffa`.
#include <string>

#include "gmock/gmock.h"
#include "records/review/annotation.h"
#include "records/review/summary.h"
#include "records/writer.h"
#include "tests/records/reading.h"
#include "tests/support/games.h"

namespace quatro {
namespace {

using testing::ElementsAre;
using testing::EndsWith;
using testing::HasSubstr;

constexpr Variant kFfa = Variant::k4pcFfa;

Game FfaGame(const std::string& men, std::string_view moves = "",
             const std::string& head = "R-0,0,0,0-0,0,0,0-0,0,0,0-0,0,0,0-0-") {
  return GameAfter(kFfa, head + BoardWith("rKd1 bKa11 yKk14 gKn4 " + men), moves);
}

std::string SiteMoves(const std::string& men, const std::string& moves) {
  const std::string text = WritePgn4(GameRecord(FfaGame(men, moves))).value();
  EXPECT_EQ(MainLineText(ReadOne(text)), moves);
  return text.substr(text.find("\n\n") + 2);
}

// Blue takes Red's pawn, and the other three resign.
std::string ShortGame(const std::string& tags) {
  return "[Variant \"FFA\"]\n" + tags +
         "\n\n1. d2-d4 .. b5-c5 .. g13-g12 .. m8-l8\n2. h2-h3 .. c5xd4 .. Kg14-g13R .. Kn8-m8T\n3. "
         "R\n";
}

constexpr const char* kPlayers = R"([Red "a-1"] [Blue "b: c"] [Yellow "y"] [Green "g"] )";

TEST(FfaPgn4, MarksMatesCapturedKingsAndStalemates) {
  EXPECT_EQ(SiteMoves("rRe13 rRf5", "f5f14 a11a10"), "1. Rf5-f14+# .. Ka11-a10\n\n");
  EXPECT_EQ(SiteMoves("rRk5", "k5k14"), "1. Rk5xKk14#\n\n");
  EXPECT_EQ(SiteMoves("rRe13 rRi5", "i5j5 a11a10 n4m4"),
            "1. Ri5-j5 .. Ka11-a10 .. S .. Kn4-m4\n\n");
  // Blue's king can only take its own pawns, so it loses a turn, and is captured.
  EXPECT_EQ(SiteMoves("bPa10 bPb10 bNd9 rRe5", "e5e11 resign k14k13 n4n5 e11a11"),
            "1. Re5-e11+ .. R .. Kk14-k13 .. Kn4-n5\n2. Re11xKa11#S\n\n");
}

TEST(FfaPgn4, WritesAPromotedQueenAsAQueen) {
  EXPECT_EQ(SiteMoves("rPf7 bDf10", "f7f8d f10f8"), "1. f7-f8=D .. Qf10xQf8\n\n");
}

TEST(FfaPgn4, JoinsAResignationToTheZombiesFirstMove) {
  const GameRecord record = ReadOne(ShortGame(""));
  EXPECT_THAT(MainLineText(record), EndsWith("resign g14g13 resign n8m8 resign"));
  EXPECT_THAT(WritePgn4(record).value(), EndsWith("Kg14-g13R .. Kn8-m8T\n3. R\n\n"));
  const GameRecord varied =
      ReadOne("[Variant \"FFA\"] 1. h2-h3 .. b7-c7 .. g13-g12 .. m8-l8 2. Kh1-h2R (2.. d2-d4)");
  EXPECT_EQ(varied.children(4).size(), 2);
}

TEST(FfaPgn4, MatchesTheResultsNamesToTheSeats) {
  const GameRecord record =
      ReadOne(ShortGame(kPlayers + std::string("[Result \"y: 0 - b: c: 61 - g: 0 - a-1: 0\"]")));
  EXPECT_THAT(record.result()->Split(12), ElementsAre(2, 6, 2, 2));
  EXPECT_EQ(record.FindTag("Points"), std::nullopt);
  EXPECT_THAT(WritePgn4(record).value(), HasSubstr("[Result \"a-1: 0 - b: c: 61 - y: 0 - g: 0\"]"));
  EXPECT_EQ(ReadOne(ShortGame("[Result \"p: 61 - q: 0 - r: 0 - s: 0\"]")).result(),
            record.result());
  EXPECT_THAT(
      Outcomes(ShortGame(kPlayers + std::string("[Result \"y: 0 - z: 61 - g: 0 - a-1: 0\"]"))),
      ElementsAre(HasSubstr("no points for 'b: c', who plays Blue")));
}

TEST(FfaPgn4, KeepsStatedPointsThatAreNotThoseOfTheMoves) {
  const std::string result = "[Result \"Red: 9 - Blue: 61 - Yellow: 0 - Green: 0\"]";
  const GameRecord record = ReadOne(WritePgn(ReadOne(ShortGame(result))));
  EXPECT_EQ(record.FindTag("Points"), "9-61-0-0");
  EXPECT_THAT(WritePgn4(record).value(), HasSubstr(result));
}

TEST(FfaPgn4, RefusesOlderRulesByName) {
  EXPECT_THAT(Outcomes(ShortGame("[RuleVariants \"EnPassant PromoteTo=D\"]")),
              ElementsAre(HasSubstr("lacks the rule 'DeadKingWalking'")));
  EXPECT_THAT(Outcomes(ShortGame("[RuleVariants \"DeadKingWalking EnPassant PromoteTo=QRBN\"]")),
              ElementsAre(HasSubstr("'PromoteTo=QRBN' is not played")));
}

TEST(FfaReader, TellsTheVariantOfAFen4AndOfBareMoves) {
  const std::string level = FfaGame("rPf5").Fen();
  EXPECT_EQ(ReadOne(level).variant(), Variant::k4pcTeams);
  EXPECT_EQ(ReadOne(level, kFfa).variant(), kFfa);
  EXPECT_EQ(ReadOne(FfaGame("drPf5").Fen()).variant(), kFfa);
  EXPECT_EQ(ReadOne(FfaGame("rRf2 bPf5", "f2f5").Fen()).variant(), kFfa);
  EXPECT_EQ(ReadOne("1. h2-h3 .. b7-c7", kFfa).variant(), kFfa);
  EXPECT_EQ(ReadOne("[RuleVariants \"DeadKingWalking EnPassant PromoteTo=D\"] 1. h2-h3").variant(),
            kFfa);
}

std::string WhyInFfa(const Game& game, const std::string& actual, const std::string& better) {
  return Explain(game, {.line = ReadLine(game, actual)}, {.line = ReadLine(game, better)}).why;
}

TEST(FfaReview, SentencesCountPoints) {
  EXPECT_EQ(WhyInFfa(FfaGame("rQf2 bNg8"), "f2f6 g8f6", "f2f3"),
            "Blue's knight takes the queen for 9 points.");
  EXPECT_EQ(WhyInFfa(FfaGame("rRe13 rRf5"), "f5f6", "f5f14"),
            "It misses a chance to checkmate Yellow in 1 for 20 points.");
  EXPECT_EQ(WhyInFfa(FfaGame("rQh8"), "h8h7", "h8k11"),
            "It misses a line that scores 1 point more.");
  EXPECT_THAT(WhyInFfa(FfaGame("rRf2 dbQf6"), "f2f3", "f2f6"), HasSubstr("No material is lost"));
}

std::vector<PositionReview> ReviewInFfa(GameRecord& record, const Appraiser& appraise) {
  std::vector<PositionReview> positions;
  const auto collect = [&](const PositionReview& position) { positions.push_back(position); };
  EXPECT_TRUE(ReviewGame(record, appraise, {.nodes = 100}, {collect}).ok());
  for (const PositionReview& position : positions) Annotate(position, record);
  return positions;
}

// Has the first move that it may, and shares that favour Red if that goes to a10.
absl::StatusOr<Appraisal> FavourA10(const Game& game, const Query& query) {
  const std::vector<Move>& allowed = query.limits.root_moves;
  const Move move = (allowed.empty() ? game.LegalMoves() : allowed).front();
  const int lead = move.to().ToString() == "a10" ? 150 : 0;
  return Appraisal{.shares = {250 + lead, 250 - lead, 250, 250}, .line = {move}};
}

TEST(FfaReview, AZombiesPositionIsWorthTheMeanOfItsMovesAndNoneIsJudged) {
  GameRecord record(FfaGame("rPf3", "f3f4 resign a11a10 k14k13"));
  const std::vector<PositionReview> positions = ReviewInFfa(record, FavourA10);
  EXPECT_THAT(positions.at(2).best.shares, ElementsAre(300, 200, 250, 250));
  EXPECT_EQ(positions.at(2).played.value().loss.cost, 0);
  EXPECT_EQ(Summarise(record)[1].moves, 0);
  EXPECT_EQ(Summarise(record)[2].moves, 1);
}

TEST(FfaReview, TellsOfAWinThatCouldHaveBeenClaimed) {
  GameRecord record(FfaGame("rPf3", "f3f4", "R-0,1,0,1-0,0,0,0-0,0,0,0-30,9,0,0-0-"));
  const PositionReview first = ReviewInFfa(record, FavourA10).front();
  EXPECT_THAT(first.best.shares, ElementsAre(500, 167, 333, 0));
  EXPECT_EQ(first.played.value().explanation.why, "It misses a chance to claim the win.");
  EXPECT_THAT(WritePgn(record), HasSubstr("(1. resign)"));
}

TEST(FfaReview, AScoreGivesAtMostFirstPlace) {
  EXPECT_THAT(EstimateShares(Game(kFfa), std::nullopt, 0), testing::Each(250));
  EXPECT_NEAR(EstimateShares(Game(kFfa), 1, 0)[0], 500, 1);
  EXPECT_NEAR(ScoreOf(Game(kFfa), 250 + ShareOfAQueen(Game(kFfa))), 1000, 1);
}

}  // namespace
}  // namespace quatro
