// Undo, the order of finishing, and random playouts.
#include <tuple>

#include "engine/learning/playout.h"
#include "gmock/gmock.h"
#include "tests/support/random_games.h"

namespace quatro {
namespace {

auto AllThatShows(const Game& game) {
  return std::tuple(game.Fen(), game.key(), game.moves().size(), game.keys_since_progress().size(),
                    std::vector(game.eliminations().begin(), game.eliminations().end()),
                    game.LegalMoves());
}

TEST(UndoTest, RestoresEveryEarlierState) {
  Dice dice(1);
  for (const Variant variant : kVariants) {
    for (int trial = 0; trial < 10; ++trial) {
      Game game = Game::FromFen(variant, ScatteredFen(variant, 6, dice)).value();
      std::vector<Game> earlier;
      for (int step = 0; step < 300; ++step) {
        if (!game.LegalMoves().empty() && !dice.OneIn(3)) {
          earlier.push_back(game);
          const auto odd_move = game.ParseMoveOrPass(dice.OneIn(15) ? "resign" : "0000");
          game.Play(odd_move.ok() && dice.OneIn(8) ? *odd_move : dice.Pick(game.LegalMoves()));
        } else if (!earlier.empty()) {
          game.Undo();
          ASSERT_EQ(AllThatShows(game), AllThatShows(earlier.back()));
          earlier.pop_back();
        }
      }
    }
  }
}

TEST(PlacesTest, GoByScoreAndThenByWhoLastedLonger) {
  Game game(Variant::kQuatrochess);
  EXPECT_THAT(game.Places(game.Result()), testing::Each(2.5));
  game.Play(game.LegalMoves().front());
  game.Play(Move::Resign());
  EXPECT_THAT(game.Places(game.Result()), testing::ElementsAre(2, 4, 2, 2));
  game.Play(Move::Resign());
  EXPECT_THAT(game.Places(game.Result()), testing::ElementsAre(1.5, 4, 3, 1.5));
  EXPECT_THAT(game.Places(GameResult::WonBy(SeatSet::Of(3))), testing::ElementsAre(2, 4, 3, 1));
  // As with points, by which a seat that is out may come first.
  const auto by_points = GameResult::FromScores(game.variant(), {0, 6 / 12., 3 / 12., 3 / 12.});
  EXPECT_THAT(game.Places(by_points.value()), testing::ElementsAre(4, 1, 2.5, 2.5));
}

TEST(PlacesTest, AreSharedByPartners) {
  Game game(Variant::k4pcTeams);
  game.Play(Move::Resign());
  EXPECT_THAT(game.Places(game.Result()), testing::ElementsAre(3.5, 1.5, 3.5, 1.5));
}

TEST(PlayOutTest, StopsAtTheEndOrTheLimitAndFollowsItsSeed) {
  for (const Variant variant : kVariants) {
    const auto played = [&](uint64_t seed, int most_plies) {
      Game game(variant);
      PlayOut(game, seed, most_plies);
      return game;
    };
    EXPECT_EQ(played(1, 9).moves().size(), 9);
    EXPECT_EQ(played(1, 9).Fen(), played(1, 9).Fen());
    EXPECT_NE(played(1, 9).Fen(), played(2, 9).Fen());
    Game whole = played(1, 100'000);
    EXPECT_NE(whole.Status().state, GameState::kPlaying);
    whole.Undo();
    EXPECT_EQ(whole.Status().state, GameState::kPlaying);
  }
}

}  // namespace
}  // namespace quatro
