// The engine and the reference play the same random games, and must agree after every move.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "engine/game.h"
#include "engine/position.h"
#include "tests/engine/reference/fen.h"
#include "tests/engine/reference/referee.h"
#include "tests/support/games.h"
#include "tests/support/random_games.h"
#include "tests/support/vectors.h"

namespace quatro {
namespace {

using reference::Manner;
using reference::Referee;

class Agreement : public testing::TestWithParam<Variant> {
 protected:
  void CompareGamesFromTheStart(int games) {
    for (int game = 0; game < games; ++game) CompareGame(std::string(StartFen(GetParam())), 500);
  }

  void CompareGamesFromScatteredMen(int games) {
    for (int game = 0; game < games; ++game) {
      CompareGame(ScatteredFen(GetParam(), dice_.Pick<int>({2, 6, 16, 40}), dice_), 40);
    }
    // Agreement means little unless the rare rules came up.
    EXPECT_THAT(seen_, testing::IsSupersetOf({"en passant", "promotion", "mate", "capture"}));
    EXPECT_THAT(seen_, testing::Contains("resign"));
    EXPECT_THAT(seen_, testing::Contains(UsesFen4(GetParam()) ? "castling" : "stalemate"));
    if (!ScoresPoints(GetParam())) return;
    EXPECT_THAT(seen_, testing::IsSupersetOf({"stalemate", "zombie's mate", "zombie's capture",
                                              "zombie's stalemate", "zombie's castling",
                                              "grey capture", "checks that score"}));
  }

  void CompareGamesUnderEachSetOfHouseRules(int games) {
    for (int choice = 1; choice < 8; ++choice) {
      const std::string rules = std::string((choice & 1) != 0 ? " mate=on-turn" : "") +
                                ((choice & 2) != 0 ? " heir=checker" : "");
      for (int game = 0; game < games; ++game) {
        const std::string promotion =
            " promotion=" + dice_.Pick<std::string>({"Q", "QRBN", "WG", "CAMFL"});
        CompareGame(ScatteredFen(GetParam(), dice_.Pick<int>({2, 6, 16, 40}), dice_), 30,
                    (choice & 4) != 0 ? rules + promotion : rules);
      }
    }
    EXPECT_THAT(seen_, testing::IsSupersetOf({"promotion", "mate", "capture", "resign", "pass",
                                              "mate by another's man"}));
  }

  void CompareGame(const std::string& fen, int plies, const std::string& rules = "") {
    if (HasFailure()) return;
    SCOPED_TRACE(rules);
    Game game = Game::FromFen(GetParam(), fen, ParseHouseRules(GetParam(), rules).value()).value();
    Referee referee(GetParam(), fen, rules);
    std::string moves;
    for (int ply = 0;; ++ply) {
      ComparePosition(game, referee);
      CheckKeyAndRoundTrip(game, reference::Identity(referee.board()));
      ASSERT_FALSE(HasFailure()) << "position fen " << fen << " moves" << moves;
      if (ply == plies || referee.legal_moves().empty()) break;
      const std::string name = ChooseMove(referee, plies);
      moves += ' ' + name;
      const absl::StatusOr<Move> move = game.ParseMoveOrPass(name);
      ASSERT_TRUE(move.ok()) << move.status() << ": position fen " << fen << " moves" << moves;
      const Position before = game.position();
      game.Play(*move);
      referee.Play(name);
      if ((game.position().NewChecks(before, *move) & before.live()).size() > 1)
        seen_.emplace("checks that score");
    }
    for (const Elimination& event : game.eliminations()) {
      seen_.emplace(ToString(event.cause));
      if (event.was_zombie) seen_.insert("zombie's " + std::string(ToString(event.cause)));
      if (event.checker && event.checker != event.by) seen_.emplace("mate by another's man");
    }
  }

 private:
  static void ComparePosition(const Game& game, const Referee& referee) {
    EXPECT_EQ(game.Fen(), reference::WriteFen(referee.board()));
    EXPECT_EQ(SortedMoves(game), referee.SortedMoves());
    EXPECT_EQ(StatusText(game), referee.Status());
    EXPECT_EQ(EventTexts(game), referee.events());
    EXPECT_EQ(game.Points(), referee.Points());
    EXPECT_EQ(game.round(), referee.board().round);
    EXPECT_EQ(game.quiet_count(), referee.board().quiet);
  }

  void CheckKeyAndRoundTrip(const Game& game, const std::string& identity) {
    const absl::StatusOr<Game> reread =
        Game::FromFen(game.variant(), game.Fen(), game.house_rules());
    ASSERT_TRUE(reread.ok()) << reread.status() << ": " << game.Fen();
    EXPECT_EQ(reread->Fen(), game.Fen());
    EXPECT_EQ(SortedMoves(*reread), SortedMoves(game));
    ASSERT_EQ(game.keys().size(), game.moves().size() + 1);
    EXPECT_EQ(reread->keys().back(), game.keys().back());
    EXPECT_EQ(identities_.emplace(game.keys().back(), identity).first->second, identity)
        << "two positions share a key";
  }

  // Favours the moves that uniform play would seldom make.
  std::string ChooseMove(const Referee& referee, int plies) {
    const reference::Board& board = referee.board();
    const bool is_zombie = board.zombie[board.turn];
    if (dice_.OneIn(board.is_ffa() ? plies / 3 : 3 * plies) && !is_zombie) return "resign";
    if (dice_.OneIn(50) && !InCheck(board, board.turn)) {
      seen_.emplace("pass");
      return "0000";
    }
    std::vector<reference::Move> unusual = referee.legal_moves();
    std::erase_if(unusual, [&](const reference::Move& move) {
      const reference::Man victim = board[move.to];
      return move.manner == Manner::kPlain && !(victim.kind == 'K' && board.zombie[victim.owner]);
    });
    const reference::Move move =
        dice_.Pick(unusual.empty() || dice_.OneIn(2) ? referee.legal_moves() : unusual);
    if (move.manner == Manner::kEnPassant) seen_.emplace("en passant");
    if (move.manner == Manner::kCastling)
      seen_.emplace(is_zombie ? "zombie's castling" : "castling");
    if (board[move.to].grey) seen_.emplace("grey capture");
    if (move.promotion != 0) seen_.emplace("promotion");
    return move.Name();
  }

  Dice dice_{1986};
  std::map<uint64_t, std::string> identities_;
  std::set<std::string> seen_;
};

class SlowAgreement : public Agreement {};
class HouseAgreement : public Agreement {};
class SlowHouseAgreement : public Agreement {};

TEST_P(Agreement, FromTheStart) { CompareGamesFromTheStart(3); }
TEST_P(Agreement, FromScatteredMen) { CompareGamesFromScatteredMen(100); }

TEST_P(Agreement, FromTheVectors) {
  for (const RuleRow& row : ReadRuleRows()) {
    if (row.variant == GetParam()) CompareGame(row.start_fen, 8);
  }
}

TEST_P(SlowAgreement, FromTheStart) { CompareGamesFromTheStart(100); }
TEST_P(SlowAgreement, FromScatteredMen) { CompareGamesFromScatteredMen(5000); }

TEST_P(HouseAgreement, FromScatteredMen) { CompareGamesUnderEachSetOfHouseRules(20); }
TEST_P(SlowHouseAgreement, FromScatteredMen) { CompareGamesUnderEachSetOfHouseRules(500); }

std::string NameOfVariant(const testing::TestParamInfo<Variant>& info) {
  std::string name(VariantName(info.param));
  std::replace(name.begin(), name.end(), '-', '_');
  return name;
}

INSTANTIATE_TEST_SUITE_P(, Agreement, testing::ValuesIn(kVariants), NameOfVariant);
INSTANTIATE_TEST_SUITE_P(, SlowAgreement, testing::ValuesIn(kVariants), NameOfVariant);

constexpr std::array kHouseVariants = {Variant::kQuatrochess, Variant::kQuatrochessTeams};
INSTANTIATE_TEST_SUITE_P(, HouseAgreement, testing::ValuesIn(kHouseVariants), NameOfVariant);
INSTANTIATE_TEST_SUITE_P(, SlowHouseAgreement, testing::ValuesIn(kHouseVariants), NameOfVariant);

}  // namespace
}  // namespace quatro
