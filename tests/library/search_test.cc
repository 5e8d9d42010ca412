#include <limits>
#include <numeric>
#include <set>
#include <thread>

#include "tests/library/refuses.h"

namespace quatro {
namespace {

using std::chrono::milliseconds;

TEST(LibrarySearch, ReportsLegalLinesOnTheCallingThread) {
  for (const std::string& variant : Variants()) {
    const Game game(variant);
    const std::thread::id caller = std::this_thread::get_id();
    std::set<int> ranks;
    Searcher searcher({.threads = 2, .hash_mib = 1, .lines = 3});
    const SearchResult result = searcher.Search(game, {.depth = 3}, [&](const Line& line) {
      EXPECT_EQ(std::this_thread::get_id(), caller);
      EXPECT_NEAR(std::reduce(line.shares.begin(), line.shares.end()), 1, 1e-9);
      Game played = game;
      for (const Move& move : line.moves) played.Play(move);
      ranks.insert(line.rank);
    });
    EXPECT_THAT(ranks, testing::ElementsAre(1, 2, 3));
    EXPECT_EQ(result.line.depth, 3);
    EXPECT_EQ(result.move, result.line.moves.front());
  }
}

TEST(LibrarySearch, FindsAMate) {
  Game game = Game::FromFen(
      "quatrochess", "rK,13/7,wR,6/14/14/14/14/6,x,x,6/6,x,x,6/14/14/14/9,wR,4/14/wK,13 w - 0 1");
  const SearchResult result = Searcher().Search(game, {.depth = 4});
  EXPECT_EQ(result.line.mate, 1);
  game.Play(result.move);
  EXPECT_EQ(game.Ending().value().scores[0], 1);
  EXPECT_THAT([&] { Searcher().Search(game, {.depth = 1}); }, Refuses("no legal move"));
}

TEST(LibrarySearch, ProvesAKnockoutAndAMate) {
  const auto rooks_and = [](const std::string& last_rank) {
    return Game::FromFen(
        "quatrochess",
        last_rank + "/14/14/14/14/14/6,x,x,6/6,x,x,6/12,wR,1/14/14/1,wR,12/14/wK,12,gK w");
  };
  Searcher searcher({.hash_mib = 1});
  const SearchResult result = searcher.Search(rooks_and("3,rK,10"), {.knockout = 2});
  EXPECT_EQ(result.line.knockout, 1);
  // The one checkmates Green, and the other stalemates it.
  EXPECT_THAT(result.move.text(), testing::AnyOf("b3n3", "b3b2"));
  EXPECT_EQ(result.knockout_proof, Proof::kFound);
  EXPECT_EQ(result.mate_proof, std::nullopt);
  const SearchResult no_mate = searcher.Search(rooks_and("3,rK,10"), {.mate = 1});
  EXPECT_FALSE(no_mate.line.mate);
  EXPECT_EQ(no_mate.mate_proof, Proof::kNone);
  EXPECT_EQ(searcher.Search(Game(), {.nodes = 500, .mate = 3}).mate_proof, Proof::kUnknown);
  EXPECT_EQ(searcher.Search(rooks_and("14"), {.mate = std::numeric_limits<int>::max()}).line.mate,
            1);
}

TEST(LibrarySearch, ChoosesAmongTheMovesGiven) {
  const Game game;
  const Move one = game.ParseMove("a5a6");
  const Move other = game.ParseMove("e1f1");
  Searcher searcher({.hash_mib = 1, .lines = 5});
  std::vector<Move> firsts;
  searcher.Search(game, {.depth = 1, .search_moves = {one, other, one}},
                  [&](const Line& line) { firsts.push_back(line.moves.front()); });
  EXPECT_THAT(firsts, testing::UnorderedElementsAre(one, other));
  const auto among = [&](const Move& move) {
    return [&, move] { searcher.Search(game, {.depth = 1, .search_moves = {move}}); };
  };
  EXPECT_THAT(among(Game("4pc-teams").ParseMove("h2h3")), Refuses("h2h3"));
  EXPECT_THAT(among(game.ParseMove("resign")), Refuses("resigning"));
  EXPECT_THAT([&] { searcher.Search(game, {.search_moves = {one}}); }, Refuses("no limit"));
}

TEST(LibrarySearch, RepeatsItselfOnceCleared) {
  Searcher searcher({.algorithm = "MaxN", .hash_mib = 1});
  const Line first = searcher.Search(Game(), {.depth = 3}).line;
  searcher.Clear();
  const Line second = searcher.Search(Game(), {.depth = 3}).line;
  EXPECT_EQ(second.nodes, first.nodes);
  EXPECT_EQ(second.moves, first.moves);
  EXPECT_NE(Searcher({.algorithm = "paranoid"}).Search(Game(), {.depth = 3}).line.nodes,
            first.nodes);
}

TEST(LibrarySearch, GivesAMoveUnderAnyLimit) {
  const Game game;
  Searcher searcher({.hash_mib = 1});
  for (const Limits& limits :
       std::vector<Limits>{{.depth = -1},
                           {.nodes = 0},
                           {.move_time = milliseconds::min()},
                           {.clock = Clock{.remaining = milliseconds(50)}},
                           {.depth = 2,
                           .nodes = std::numeric_limits<int64_t>::max(),
                           .move_time = milliseconds::max(),
                           .clock = Clock{milliseconds::max(), milliseconds::max()}}}) {
    EXPECT_THAT(game.LegalMoves(), testing::Contains(searcher.Search(game, limits).move));
  }
  EXPECT_LE(searcher.Search(game, {.nodes = 5000}).line.nodes, 5000);
}

TEST(LibrarySearch, StopsWhenAsked) {
  std::stop_source source;
  const auto stop_at_two = [&](const Line& line) {
    if (line.depth == 2) source.request_stop();
  };
  EXPECT_LE(Searcher().Search(Game(), {.stop = source.get_token()}, stop_at_two).line.depth, 4);

  int lines = 0;
  std::jthread([&](std::stop_token stop) {
    Searcher().Search(Game(), {.stop = std::move(stop)}, [&](const Line&) { ++lines; });
  }).request_stop();
  EXPECT_GE(lines, 1);
}

TEST(LibrarySearch, PassesOnTheCallbacksException) {
  Searcher searcher({.threads = 2});
  int calls = 0;
  const auto fail = [&](const Line&) { throw std::out_of_range(std::to_string(++calls)); };
  EXPECT_THROW(searcher.Search(Game(), {.depth = 100}, fail), std::out_of_range);
  EXPECT_EQ(calls, 1);
  EXPECT_EQ(searcher.Search(Game(), {.depth = 2}).line.depth, 2);
}

TEST(LibrarySearch, RefusesBadSettings) {
  EXPECT_THAT([] { return Searcher({.algorithm = "mcts"}); }, Refuses("mcts"));
  EXPECT_THAT([] { return Searcher({.threads = 0}); }, Refuses("threads is 0"));
  EXPECT_THAT([] { return Searcher({.hash_mib = -1}); }, Refuses("hash_mib is -1"));
  EXPECT_THAT([] { return Searcher({.lines = 0}); }, Refuses("lines is 0"));
  EXPECT_THAT([] { return Searcher({.skill_level = 21}); }, Refuses("not from 0 to 20"));
  EXPECT_THAT([] { return Searcher({.aggression = 101}); }, Refuses("not from 0 to 100"));
  EXPECT_THAT([] { Searcher().Search(Game(), {}); }, Refuses("no limit"));
}

}  // namespace
}  // namespace quatro
