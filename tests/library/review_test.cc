#include "tests/library/refuses.h"

namespace quatro {
namespace {

// White's queen walks up to a pawn.
Record LostQueen() {
  Game game = Game::FromFen(
      "quatrochess",
      "rK,12,bK/3,rR,10/14/14/3,rPs,10/14/6,x,x,6/6,x,x,6/14/14/14/2,wQ,11/14/wK,12,gK w");
  game.Play("c3c9");
  game.Play("d10c9");
  return Record(game);
}

TEST(LibraryReview, MarksABlunderAndStoresIt) {
  Searcher searcher({.hash_mib = 1});
  const Record record = LostQueen();
  std::vector<int> plies;
  const Review review = ReviewGame(searcher, record, {.depth = 4},
                                   [&](const PositionReview& seen) { plies.push_back(seen.ply); });
  EXPECT_TRUE(review.complete);
  ASSERT_THAT(plies, testing::ElementsAre(0, 1, 2));
  const MoveReview& blunder = review.positions.at(0).played.value();
  EXPECT_EQ(blunder.move.text(), "c3c9");
  EXPECT_EQ(blunder.verdict, "blunder");
  EXPECT_EQ(blunder.why, "It misses a chance to checkmate Black in 1.");
  EXPECT_THAT(blunder.refutation, testing::Contains(review.positions.at(1).played.value().move));
  EXPECT_GE(blunder.cost, 400);
  EXPECT_GT(blunder.loss, 0);
  EXPECT_NE(review.positions[0].best.at(0), blunder.move);
  EXPECT_EQ(review.positions.at(1).played.value().seat, 1);
  EXPECT_FALSE(review.positions.at(2).played);

  const Record stored = ReadRecords(review.record.ToPgn()).at(0);
  EXPECT_EQ(stored.Shares(1), review.positions[1].shares);
  EXPECT_EQ(Summarise(stored).at(0).blunders, 1);
  EXPECT_EQ(Summarise(stored).at(1).moves, 1);
  EXPECT_FALSE(record.Shares(1));
  EXPECT_EQ(ReviewGame(searcher, stored, {.depth = 4}).record.ToPgn(), stored.ToPgn());
}

TEST(LibraryReview, KeepsWhatWasDoneWhenStopped) {
  Searcher searcher({.hash_mib = 1});
  std::stop_source source;
  const Review review = ReviewGame(searcher, LostQueen(), {.depth = 2, .stop = source.get_token()},
                                   [&](const PositionReview&) { source.request_stop(); });
  EXPECT_FALSE(review.complete);
  EXPECT_EQ(review.positions.size(), 1);
  EXPECT_TRUE(review.record.Shares(0));
  EXPECT_FALSE(review.record.Shares(1));
}

TEST(LibraryReview, RefusesLimitsThatDoNotSuitIt) {
  Searcher searcher({.hash_mib = 1});
  const auto within = [&](const Limits& limits) {
    return [&, limits] { ReviewGame(searcher, LostQueen(), limits); };
  };
  const std::stop_source source;
  EXPECT_THAT(within({.stop = source.get_token()}), Refuses("needs a depth"));
  EXPECT_THAT(within({.depth = 1, .mate = 1}), Refuses("takes no"));
}

}  // namespace
}  // namespace quatro
