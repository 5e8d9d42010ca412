#include "records/record.h"

#include "gtest/gtest.h"
#include "records/notation.h"
#include "tests/records/reading.h"
#include "tests/support/games.h"

namespace quatro {
namespace {

std::string Described(Variant variant, std::string_view pieces, std::string_view move) {
  Game game = GameAfter(variant, BoardWith(pieces) + " w");
  return PlayAndDescribe(game, game.ParseMove(move).value());
}

TEST(GameRecord, KeepsAGameAndItsStart) {
  const Game game = GameAfter(Variant::kQuatrochess, "startpos", "a5a7 e12g12 resign");
  const GameRecord record(game);
  EXPECT_EQ(record.start().Fen(), StartFen(Variant::kQuatrochess));
  EXPECT_EQ(MainLineText(record), "a5a7 e12g12 resign");
  EXPECT_EQ(record.FinalGame().Fen(), game.Fen());
  EXPECT_EQ(record.GameAt(2).moves().size(), 2);
}

TEST(GameRecord, PromotesAndRemovesVariations) {
  GameRecord record(GameAfter(Variant::kQuatrochess, "startpos", "a5a7 e12g12"));
  const Move other = record.start().ParseMove("b5b7").value();
  EXPECT_EQ(record.FindChild(GameRecord::kRoot, other), std::nullopt);
  const GameRecord::NodeId branch = record.AddMove(GameRecord::kRoot, other);
  EXPECT_EQ(record.FindChild(GameRecord::kRoot, other), branch);
  record.Promote(record.AddMove(branch, Move::Resign()));
  EXPECT_EQ(MainLineText(record), "b5b7 resign");
  record.Remove(branch);
  EXPECT_EQ(MainLineText(record), "a5a7 e12g12");
}

TEST(Notation, MarksCapturesPromotionsChecksAndMates) {
  const Variant variant = Variant::kQuatrochess;
  EXPECT_EQ(Described(variant, "wKa1 rKn13 wGb3 rNc7", "b3c7"), "Gb3xc7");
  EXPECT_EQ(Described(variant, "wKa1 rKa14 bKn14 wPnd13", "d13d14c"), "d13-d14=C++");
  EXPECT_EQ(Described(variant, "wKa1 gKn1 wRm8 wRa5", "a5n5"), "Ra5-n5#");
}

TEST(Notation, ResultsReadBack) {
  for (const char* text : {"0-0-1-0", "1/2-0-1/2-0", "1/3-1/3-0-1/3", "1/4-1/4-1/4-1/4", "*"}) {
    EXPECT_EQ(ResultText(Variant::kQuatrochess, ParseResult(Variant::kQuatrochess, text)), text);
  }
  EXPECT_EQ(ParseResult(Variant::kQuatrochessTeams, "0-1"),
            GameResult::WonBy(SideOf(Variant::kQuatrochessTeams, 1)));
  EXPECT_EQ(ResultText(Variant::k4pcTeams, ParseResult(Variant::k4pcTeams, "½-½")), "1/2-1/2");
  EXPECT_EQ(ParseResult(Variant::kQuatrochess, "1-0"), std::nullopt);
  EXPECT_EQ(ParseResult(Variant::kQuatrochess, "1-1-0-0"), std::nullopt);
}

}  // namespace
}  // namespace quatro
