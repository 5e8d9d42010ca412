#include <gtest/gtest.h>

#include "base/text.h"
#include "engine/game.h"
#include "tests/engine/reference/fen.h"
#include "tests/engine/reference/referee.h"
#include "tests/support/games.h"
#include "tests/support/vectors.h"

namespace quatro {
namespace {

TEST(RuleVectors, HoldForTheEngine) {
  for (const RuleRow& row : ReadRuleRows()) {
    SCOPED_TRACE(row.name);
    const Game game = GameAfter(row.variant, row.start_fen, row.moves);
    EXPECT_EQ(game.Fen(), row.fen);
    EXPECT_EQ(StatusText(game), row.status);
    EXPECT_EQ(SortedMoves(game), row.legal_moves);
  }
}

TEST(RuleVectors, HoldForTheReference) {
  for (const RuleRow& row : ReadRuleRows()) {
    SCOPED_TRACE(row.name);
    reference::Referee referee(row.variant, row.start_fen);
    for (const std::string_view move : SplitWords(row.moves)) referee.Play(move);
    EXPECT_EQ(reference::WriteFen(referee.board()), row.fen);
    EXPECT_EQ(referee.Status(), row.status);
    EXPECT_EQ(referee.SortedMoves(), row.legal_moves);
  }
}

}  // namespace
}  // namespace quatro
