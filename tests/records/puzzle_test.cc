#include "records/review/puzzle.h"

#include <map>
#include <set>

#include "gmock/gmock.h"
#include "records/reader.h"
#include "records/review/explanation.h"
#include "records/writer.h"
#include "tests/support/games.h"

namespace quatro {
namespace {

// White's knight can fork. The other moves are worth `otherwise`, or in a study
// `on_second_thoughts`.
std::vector<GameRecord> PuzzlesIfOthersGet(int otherwise, int on_second_thoughts) {
  const Game start = GameAfter(Variant::kQuatrochess,
                               BoardWith("wKa1 rKa14 bKn14 gKn1 wNj9 bRj13 bCm12") + " w", "");
  const std::vector<Move> fork =
      ReadLine(start, "j9k11 a14b14 m12m5 n1n2 k11j13 b14a14 n14n13 n2n1 a1a2");
  const auto appraise = [&](const Game& game, const Query& query) -> absl::StatusOr<Appraisal> {
    if (query.limits.root_moves.empty()) {
      return Appraisal{.shares = {400, 200, 200, 200},
                       .line = {fork.begin() + std::ssize(game.moves()), fork.end()}};
    }
    return Appraisal{.shares = {query.is_afresh ? on_second_thoughts : otherwise},
                     .line = {query.limits.root_moves.front()}};
  };
  return FindPuzzles(GameRecord(start), appraise, {.nodes = 1}, [](int /*done*/) {}).value();
}

TEST(FindPuzzles, KeepsAPositionOnlyIfALongerSearchFindsNoSecondSolution) {
  const std::vector<GameRecord> puzzles = PuzzlesIfOthersGet(250, 250);
  ASSERT_EQ(puzzles.size(), 1);
  EXPECT_EQ(puzzles[0].FindTag(kThemeTag), "fork");
  EXPECT_THAT(
      WritePgn(puzzles[0]),
      testing::HasSubstr("1. Nj9-k11 {The knight forks Black's chancellor and rook, and takes "
                         "Black's rook.} Ka14-b14 Cm12-m5 Kn1-n2\n2. Nk11xj13 *"));
  EXPECT_TRUE(PuzzlesIfOthersGet(390, 250).empty());
  EXPECT_TRUE(PuzzlesIfOthersGet(250, 390).empty());
}

TEST(ShippedPuzzles, AreTwoHundredWhoseLinesWinWhatTheySay) {
  std::set<std::string> positions;
  std::map<std::string_view, int> by_fairy_pieces;
  const auto entries = ReadRecordFile(QUATRO_SOURCE_DIR "/gui/page/puzzles.pgn").value();
  for (const absl::StatusOr<GameRecord>& entry : entries) {
    const GameRecord& puzzle = entry.value();
    ASSERT_TRUE(IsPuzzle(puzzle));
    const Game& start = puzzle.start();
    const LineFacts facts = FactsOf(start, puzzle.FinalGame().moves());
    ASSERT_TRUE(facts.KnocksOut() || facts.Balance() >= 200) << start.Fen();
    EXPECT_EQ(puzzle.notes(1).comment, DescribeWin(start, facts));
    positions.insert(start.Fen());
    const Kind kind = start.PieceAt(puzzle.move(1).from()).kind();
    if (kind >= kChancellor && kind <= kGiraffe) ++by_fairy_pieces[*puzzle.FindTag(kThemeTag)];
  }
  EXPECT_EQ(positions.size(), 200);
  EXPECT_GE(by_fairy_pieces["fork"], 10);
  EXPECT_GE(by_fairy_pieces["checkmate"], 10);
}

}  // namespace
}  // namespace quatro
