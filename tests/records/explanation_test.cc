#include "records/review/explanation.h"

#include "absl/strings/str_join.h"
#include "gmock/gmock.h"
#include "tests/support/games.h"

namespace quatro {
namespace {

Game AmongKings(const std::string& pieces, Variant variant = Variant::kQuatrochess) {
  return GameAfter(variant, BoardWith("wKa1 rKa14 bKn14 gKn1 " + pieces) + " w", "");
}

std::vector<Move> WholeLine(const Game& game, const std::string& text) {
  std::vector<Move> line = ReadLine(game, text);
  EXPECT_EQ(line.size(), std::ranges::count(text, ' ') + 1) << text;
  return line;
}

MoveExplanation Explained(const Game& game, const std::string& actual, const std::string& better) {
  return Explain(game, {.shares = {200, 300, 250, 250}, .line = WholeLine(game, actual)},
                 {.shares = {255, 245, 250, 250}, .line = WholeLine(game, better)});
}

TEST(Explain, NamesThePieceThatIsLostAndWhatIsGotForIt) {
  EXPECT_EQ(Explained(AmongKings("wQc3 rNd11"), "c3c9 d11c9", "c3c4").why,
            "Red's knight takes the queen.");
  EXPECT_EQ(Explained(AmongKings("wQc3 rNd11 rLc9"), "c3c9 d11c9", "c3c4").why,
            "Red's knight takes the queen (a queen for a camel).");
  EXPECT_EQ(
      Explained(AmongKings("wRc3 bAc9 rNd11", Variant::kQuatrochessTeams), "c3c4 d11c9", "c3d3")
          .why,
      "Red's knight takes Black's archbishop.");
}

TEST(Explain, DoesNotBlameAMoveForWhatHappensInBothLines) {
  const Game game = AmongKings("wQc9 wRk3 rNd11 bNl10");
  EXPECT_EQ(Explained(game, "k3k8 d11c9 l10k8", "k3k4 d11c9 l10k8").why,
            "Black's knight takes the rook (a queen and a rook in all).");
}

TEST(Explain, CountsTheMovesToACheckmate) {
  const Game game = AmongKings("wPnk6 gRf2 gRj5");
  const MoveExplanation explanation =
      Explained(game, "k6k7 a14a13 n14n13 j5j4 k7k8 a13a14 n13n14 j4j1 a14a13", "a1b1");
  EXPECT_EQ(explanation.why, "It allows Green to checkmate in 2 and inherit.");
  EXPECT_EQ(explanation.refutation.size(), 7);
  EXPECT_EQ(Explained(AmongKings("wRd13 wRe2"), "e2e3", "e2e14").why,
            "It misses a chance to checkmate Red in 1.");
}

TEST(Explain, NamesAPieceGivenAwayBeforeAMissedCheckmateThatIsNotAtOnce) {
  const Game game = AmongKings("wRd13 wRe2 wQc3 rNb11");
  const std::string mate_in_2 = "e2f2 b11a9 n14m14 n1m1 f2f14";
  EXPECT_EQ(Explained(game, "c3c9 b11c9", mate_in_2).why, "Red's knight takes the queen.");
  EXPECT_EQ(Explained(game, "c3c4", mate_in_2).why, "It misses a chance to checkmate Red in 2.");
  EXPECT_EQ(Explained(game, "c3c9 b11c9", "e2e14").why,
            "It misses a chance to checkmate Red in 1.");
}

TEST(Explain, SeesAForkOnlyIfTheLineCashesIt) {
  const Game game = AmongKings("wNj9 bRj13 bCm12");
  const MoveExplanation fork = Explained(game, "a1a2", "j9k11 a14b14 m12m5 n1n2 k11j13");
  EXPECT_EQ(fork.why, "It misses a fork of Black's chancellor and rook by the knight.");
  EXPECT_EQ(fork.better.size(), 5);
  EXPECT_EQ(Explained(game, "a1a2", "j9k11 a14b14 m12m5 n1n2 a1a2").why,
            "No material is lost, but the position is worth 20.0% instead of 25.5%.");
}

TEST(Explain, FollowsAnExchangeThatOutlastsTwoRounds) {
  const Game game = AmongKings("wRc3 wPnb8 rRc12");
  const std::string wait = "a1a2 a14a13 n14n13 n1n2 a2a1 a13a14 n13n14 n2n1 ";
  EXPECT_THAT(Explained(game, wait + "c3c12", "a1b1").why, testing::StartsWith("No material"));
  const LineFacts trade =
      FactsOf(game, WholeLine(game, "c3c9 a14a13 n14n13 n1n2 a1a2 c12c9 n13n14 n2n1 b8c9 a13a14"));
  EXPECT_EQ(trade.Balance(), 0);
  EXPECT_TRUE(trade.won.empty());
  EXPECT_EQ(trade.plies, 9);
}

TEST(HarmIn, PointsPastAHarmlessMoveAtTheOneThatHurts) {
  const Game game = AmongKings("wQk8 bNl10");
  const auto after_pass = [&](const std::string& text) {
    std::vector<Move> line = WholeLine(After(game, Move::Pass()), text);
    line.insert(line.begin(), Move::Pass());
    return HarmIn(game, line);
  };
  const Harm harm = after_pass("a14a13 l10k8 n1n2").value();
  EXPECT_EQ(harm.why, "Black's knight takes the queen.");
  EXPECT_EQ(harm.blow, 2);
  EXPECT_FALSE(after_pass("a14a13 n14n13 n1n2"));
}

}  // namespace
}  // namespace quatro
