#include <numeric>

#include "tests/library/refuses.h"

namespace quatro {
namespace {

TEST(LibraryEvaluation, SumsItsTermsAndSeesAQueen) {
  const Evaluation evaluation = Evaluate(Game::FromFen(
      "quatrochess",
      "rK,rR,10,bR,bK/2,rQ,11/14/14/14/14/6,x,x,6/6,x,x,6/14/14/14/14/14/wK,wR,10,gR,gK w"));
  for (Seat seat = 0; seat < 4; ++seat) {
    int sum = 0;
    for (const Evaluation::Term& term : evaluation.terms) sum += term.centipawns.at(seat);
    EXPECT_EQ(evaluation.centipawns.at(seat), sum);
  }
  EXPECT_GT(evaluation.centipawns[1], evaluation.centipawns[0] + 300);
  EXPECT_GT(evaluation.shares.at(1), evaluation.shares[0]);
  EXPECT_NEAR(std::reduce(evaluation.shares.begin(), evaluation.shares.end()), 1, 1e-9);
}

TEST(LibraryEvaluation, GivesAFinishedGameItsResult) {
  Game game("4pc-teams");
  game.Play("resign");
  EXPECT_THAT(Evaluate(game).shares, testing::ElementsAre(0, 0.5, 0, 0.5));
}

}  // namespace
}  // namespace quatro
