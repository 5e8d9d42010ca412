#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <cmath>
#include <set>
#include <string>
#include <vector>

#include "engine/notation/fen.h"
#include "search/mcts/playout.h"
#include "tests/search/searching.h"

namespace quatro {
namespace {

using testing::AllOf;
using testing::Each;
using testing::Ge;
using testing::Le;

Game AmongFour(std::string_view men, std::string_view turn = "w") {
  return GameOf(Variant::kQuatrochess, men, turn);
}

Searched Analyse(const Game& game, const Limits& limits) {
  return SearchOnce(game, limits, WithFixedWeights({.analyse_mode = true}));
}

TEST(Mcts, IsWhatAutoUsesAmongRivals) {
  const Game game(Variant::kQuatrochess);
  EXPECT_EQ(SearchOnce(game, {.nodes = 3000}).result.line.moves,
            SearchOnce(game, {.nodes = 3000}, {.algorithm = Algorithm::kMcts}).result.line.moves);
}

TEST(Mcts, FindsTheStartLevel) {
  for (const int64_t nodes : {5'000, 50'000}) {
    const Line line = Analyse(Game(Variant::kQuatrochess), {.nodes = nodes}).result.line;
    EXPECT_THAT(line.centipawns, AllOf(Ge(-100), Le(100)));
    EXPECT_THAT(line.shares, Each(AllOf(Ge(230), Le(270))));
  }
}

TEST(Mcts, ShowsAnExtraRookAheadWhoeverIsToMove) {
  Diagram diagram = Game(Variant::kQuatrochess).position().ToDiagram();
  diagram.at(Square(3, 6)) = Piece(0, kRook);
  for (const Seat seat : kSeats) {
    diagram.turn = seat;
    const Game game = GameAfter(Variant::kQuatrochess, WriteFen(diagram));
    const Thousandths shares = Analyse(game, {.nodes = 5000}).result.line.shares;
    EXPECT_THAT(std::span(shares).subspan(1), Each(Le(shares[0] - 20))) << seat;
  }
}

TEST(Mcts, ExpectsAFreeQueenToBeTaken) {
  const Game game =
      GameAfter(Variant::kQuatrochess, "startpos", "d2f1 e12f12 j12i12 j3i3 e3f3 d10d9 n10n9 n5n6");
  const Line line =
      Analyse(game, {.nodes = 5000, .root_moves = {game.ParseMove("c1k9").value()}}).result.line;
  ASSERT_GE(line.moves.size(), 3);
  EXPECT_EQ(line.moves[2].to().ToString(), "k9");
  EXPECT_LT(line.centipawns, -500);
}

TEST(Mcts, ALeaderTurnsAwayFromAPositionThatHasStoodBefore) {
  Game game = AmongFour("wKa1 wQb5 wRf4 wPne3 rKa14 rRc11 rNd12 bKn14 bRl10 bNk12 gKn1 gRm6 gNk3");
  const auto score_of_a2 = [&](const Game& any) {
    return Analyse(any, {.nodes = 300, .root_moves = {any.ParseMove("a1a2").value()}})
        .result.line.centipawns;
  };
  for (const char* move :
       {"a1a2", "a14a13", "n14n13", "n1n2", "a2a1", "a13a14", "n13n14", "n2n1"}) {
    game.Play(game.ParseMove(move).value());
  }
  const int afresh = score_of_a2(GameAfter(Variant::kQuatrochess, game.Fen()));
  EXPECT_THAT(score_of_a2(game), AllOf(Ge(afresh / 2), Le(afresh * 9 / 10)));
}

TEST(Mcts, ALevelPlayerTurnsAwayFromAPositionThatHasStoodBefore) {
  Game game(Variant::kQuatrochess);
  const auto share_after_leap = [&](const Game& any) {
    return Analyse(any, {.nodes = 300, .root_moves = {any.ParseMove("b4c6").value()}})
        .result.line.shares[0];
  };
  const int afresh = share_after_leap(game);
  for (const char* move : {"b4c6", "d13f12", "m11l9", "k2i3", "c6b4", "f12d13", "l9m11", "i3k2"}) {
    game.Play(game.ParseMove(move).value());
  }
  EXPECT_LE(share_after_leap(game), afresh - 10);
}

// Green's rook mates on the first rank, once Red and Black have moved.
TEST(Mcts, DoesNotWalkIntoAMateThreePliesOff) {
  const Game game = AmongFour("wKa1 wPna2 wPnb2 wRd5 rKa14 rNd12 bKn14 gKn3 gRk8");
  Game after = game;
  after.Play(Analyse(game, {.nodes = 5000}).result.best);
  for (int ply = 0; ply < 3; ++ply) after.Play(Analyse(after, {.nodes = 3000}).result.best);
  EXPECT_TRUE(after.Status().alive.contains(0));
  const Move greedy = game.ParseMove("d5d12").value();
  EXPECT_LT(Analyse(game, {.nodes = 5000, .root_moves = {greedy}}).result.line.shares[0], 200);
}

// If the rook checks from e1, Black's knight closes Green's last door and inherits.
TEST(Mcts, KnowsWhoWouldInherit) {
  const Game game = AmongFour("wKa3 wRe5 rKa14 bKn14 bNj5 gKn1 gPnn2 gPnn5 gPnm6 gGn9 gGl9");
  const Move check = game.ParseMove("e5e1").value();
  const Line line = Analyse(game, {.nodes = 5000, .root_moves = {check}}).result.line;
  EXPECT_GT(line.shares[2], 400);
  EXPECT_LT(line.shares[3], 50);
  EXPECT_NE(Analyse(game, {.nodes = 5000}).result.best, check);
}

// The checkmate's value swings, as Black's queen finds checks and Green the answers.
TEST(Mcts, ComesBackToACheckmateWhoseValueHasFallen) {
  const Game game = GameAfter(
      Variant::kQuatrochess,
      "1,gC,3,bQ,8/14/bM,13/14/14/14/4,rC,1,x,x,6/6,x,x,6/14/8,gN,2,bR,2/2,rPs,10,bK/14/5,gR,8/"
      "9,rF,rK,2,gK g");
  for (const int64_t nodes : {500, 2000, 5000, 10'000, 30'000}) {
    EXPECT_EQ(Analyse(game, {.nodes = nodes}).result.best.ToString(), "i5j3") << nodes;
  }
}

TEST(Mcts, SeesACheckmateByPromotionOrByAnUncoveredCheck) {
  const Game promoting = GameAfter(
      Variant::kQuatrochess,
      "4,rA,3,rM,4,bK/4,gF,6,gPn,gL,1/3,rF,bR,4,gA,4/2,gB,11/14/1,gN,rR,5,rPe,5/1,rPw,4,x,x,6/"
      "6,x,x,6/12,gR,1/14/2,rM,3,rN,2,bPs,4/9,gPn,4/bQ,12,rA/8,rK,4,gK g - 1 1");
  EXPECT_EQ(Analyse(promoting, {.nodes = 1000}).result.best.ToString(), "l13l14c");
  // Any move of the wazir off the first rank uncovers the rook.
  Game uncovering = AmongFour("wKa3 wRd1 wWe1 rKa14 bKn14 gKn1 gPnn2 gPnm2 gGk9");
  uncovering.Play(Analyse(uncovering, {.nodes = 300}).result.best);
  EXPECT_FALSE(uncovering.Status().alive.contains(3));
}

// Sends playouts down one edge of the root, to the node behind it.
class OneEdge {
 public:
  OneEdge(const Game& game, std::string_view move, const Tunables& tunables)
      : game_(game),
        options_(WithFixedWeights({.tunables = tunables})),
        edge_{.move = game.ParseMove(move).value()} {
    EXPECT_TRUE(memory_.Resize(4).ok());
    graph_.Use(memory_);
    Path& path = threads_[0]->path;
    path.Push(edge_.move);
    key_ = playouts_.Key();
    reply_count_ = MoveList(path.position()).size();
    path.Pop();
    Play(1);  // The first only evaluates the position.
  }

  void Play(int count) { edge_.shares = PackedShares(playouts_.Play(edge_, count).value()); }
  std::vector<Edge> Replies() { return graph_.Find(key_).edges().ToVector(); }
  int reply_count() const { return reply_count_; }
  int64_t nodes() const { return meter_.nodes(); }

 private:
  const Game game_;
  const SearchOptions options_;
  const Signals signals_;
  Budget budget_{{}, std::nullopt, signals_};
  NodeMeter meter_{budget_};
  HelperThreads helpers_;
  const std::array<std::unique_ptr<ThreadState>, 1> threads_ = {
      std::make_unique<ThreadState>(FixedWeights())};
  const SearchContext context_ = {game_, options_, FixedWeights(), 0, budget_, helpers_, threads_};
  HashMemory memory_;
  Graph graph_;
  Playouts playouts_{context_, graph_, *threads_[0], meter_};
  Edge edge_;
  uint64_t key_ = 0;
  int reply_count_ = 0;
};

TEST(Mcts, WidensANodeUntilItHasSeenEveryMove) {
  const Game game = AmongFour("wKa1 wRd5 wNe3 rKa14 rRc11 rNe9 bKn14 gKn1");
  for (const int batch : {1, 7}) {
    OneEdge edge(game, "a1b1", {.rerank_visits = 8});
    std::set<uint16_t> offered;
    for (int playouts = 0; playouts < 600; playouts += batch) {
      edge.Play(batch);
      for (const Edge& reply : edge.Replies()) offered.insert(reply.move.bits());
    }
    ASSERT_GT(edge.reply_count(), 2 * EdgeBlock::kSize);
    EXPECT_EQ(offered.size(), edge.reply_count()) << batch;
  }
}

TEST(Mcts, SharesOutABatchAmongTheReplies) {
  // A widening would drop edges, with their visits.
  OneEdge edge(Game(Variant::kQuatrochess), "e4g4",
               {.rerank_visits = 2000, .widening_moves = 0, .assist_visits = 0});
  for (const int batch : {1, 64, 500, 35}) edge.Play(batch);
  int visits = 0;
  for (const Edge& reply : edge.Replies()) {
    visits += reply.visits;
    EXPECT_EQ(reply.has_value(), reply.visits > 0);
  }
  EXPECT_EQ(visits, 600);
  EXPECT_GE(edge.nodes(), 600);
  EXPECT_GE(std::ranges::count_if(edge.Replies(), &Edge::has_value), 4);
}

TEST(Mcts, AddsNoMoreVisitsThanAShortSearchAsksForAfterALongOne) {
  const Game game(Variant::kQuatrochess);
  Searcher searcher;
  const auto visits_after = [&](const Game& position, int depth) {
    int visits = 0;
    for (const MoveVisits move : searcher.Search(position, {.depth = depth}, Signals()).visits) {
      visits += move.visits;
    }
    return visits;
  };
  Game next = game;
  next.Play(searcher.Search(game, {.depth = 9}, Signals()).best);
  const int inherited = visits_after(next, 1) - 32;
  ASSERT_GT(inherited, 1000);
  EXPECT_THAT(visits_after(next, 2) - inherited, AllOf(Ge(62), Le(66)));
}

TEST(Mcts, GivesEachLineItsOwnScoreInOrder) {
  for (const int64_t nodes : {1, 300, 12'345}) {
    const Searched searched =
        SearchOnce(Game(Variant::kQuatrochess), {.nodes = nodes}, {.multi_pv = 6});
    const std::span<const Line> last = std::span(searched.lines).last(6);
    std::set<std::string> moves;
    for (size_t i = 0; i < last.size(); ++i) {
      EXPECT_LE(last[i].score, last[i == 0 ? 0 : i - 1].score);
      EXPECT_GE(last[i].moves.size(), nodes > 10'000 ? 3 : 1);
      moves.insert(last[i].moves.front().ToString());
    }
    EXPECT_EQ(moves.size(), 6);
  }
}

TEST(Mcts, KeepsItsGraphForTheNextMove) {
  Searcher searcher;
  ASSERT_TRUE(searcher.ResizeHash(8).ok());
  Game game(Variant::kQuatrochess);
  game.Play(SearchWith(searcher, game, {.nodes = 30'000}).result.best);
  EXPECT_GT(SearchWith(searcher, game, {.depth = 1}).result.line.moves.size(),
            SearchOnce(game, {.depth = 1}).result.line.moves.size());
}

TEST(Mcts, GoesOnInAFullHashAndInOneThatTheTableHasUsed) {
  Searcher searcher;
  ASSERT_TRUE(searcher.ResizeHash(1).ok());
  const Game game(Variant::kQuatrochess);
  for (const Algorithm algorithm : {Algorithm::kParanoid, Algorithm::kMcts, Algorithm::kParanoid}) {
    searcher.options().algorithm = algorithm;
    const Line line = SearchWith(searcher, game, {.nodes = 60'000}).result.line;
    AfterLine(game, line.moves);
    EXPECT_GE(line.moves.size(), 4);
    EXPECT_GT(line.hashfull, algorithm == Algorithm::kMcts ? 900 : 0);
  }
}

TEST(Puct, TrustsTheFirstSightOfANodeLessWithEachVisit) {
  const Game game(Variant::kQuatrochess);
  const Tunables tunables = {.first_sight_visits = 2};
  const Puct puct(game.position(), game.turn(), 600, tunables);
  const auto value_after = [&](int visits) {
    const Edge edge = {.shares = PackedShares(Shares{600'000, 200'000, 200'000, 200'000}),
                       .visits = visits};
    return puct.Value(EdgeBlock::Of({&edge, 1}), PackedShares(DrawnShares(game.position())));
  };
  EXPECT_EQ(value_after(2), (Shares{450'000, 250'000, 250'000, 250'000}));
  EXPECT_EQ(value_after(18), (Shares{570'000, 210'000, 210'000, 210'000}));
}

TEST(Puct, SelectsAsThePlainFormulaDoes) {
  constexpr int kScale = 600;
  constexpr int kExploration = 400;
  const Game game(Variant::kQuatrochess);
  const Tunables tunables;
  const Puct puct(game.position(), game.turn(), kScale, tunables);
  Dice dice(9);
  for (int trial = 0; trial < 300; ++trial) {
    std::vector<Edge> edges(1 + dice.Below(50));
    std::vector<EdgeBlock> blocks((edges.size() + 15) / 16, EdgeBlock::Of({}));
    double best = 0;
    double visits = 0;
    for (size_t i = 0; i < edges.size(); ++i) {
      const int own = 200'000 + dice.Below(40'000);
      edges[i].prior = 1 + dice.Below(5000);
      if (i == 0 || !dice.OneIn(4)) {
        edges[i].shares = PackedShares(Shares{own, 0, 0, kShareTotal - own});
        visits += edges[i].visits = 1 + dice.Below(1 + trial);
        best = std::max<double>(best, own);
      }
      blocks[i / 16].Set(i % 16, edges[i]);
    }
    const double slope = ScaleIn(game.position(), kScale) / (best * (1 - best / kShareTotal));
    const auto urgency = [&](const Edge& edge) {
      return kExploration * std::sqrt(visits + 1) * edge.prior / 65536 / (1 + edge.visits) -
             (edge.has_value() ? (best - edge.shares.of(0)) * slope : tunables.first_play_margin);
    };
    EXPECT_NEAR(urgency(edges.at(puct.Select(blocks, 0, kExploration))),
                urgency(std::ranges::max(edges, {}, urgency)), 0.2);
  }
}

TEST(Graph, ReplacesTheLeastVisitedAndTheOld) {
  HashMemory memory;
  ASSERT_TRUE(memory.Resize(1).ok());
  Graph graph;
  graph.Use(memory);
  // Keys that differ only in their low half share a bucket.
  constexpr uint64_t kKey = 0x1234567800000000;
  for (const int visits : {8, 2, 7, 6, 5}) graph.Insert(kKey + visits).progress().visits = visits;
  EXPECT_FALSE(graph.Find(kKey + 2));
  EXPECT_EQ(graph.Find(kKey + 5).progress().visits, 5);

  graph.NewSearch();
  EXPECT_TRUE(graph.Find(kKey + 5));
  for (const int key : {20, 21, 22}) graph.Insert(kKey + key).progress().visits = 1;
  EXPECT_TRUE(graph.Find(kKey + 5));
  EXPECT_FALSE(graph.Find(kKey + 8));
}

TEST(Mcts, AmongThreeAShareIsHardlyHigherOnItsOwnTurn) {
  constexpr int kPlies = 150;
  Searcher searcher;
  ASSERT_TRUE(searcher.ResizeHash(2).ok());
  searcher.options() = WithFixedWeights({.analyse_mode = true});
  Game game = GameAfter(Variant::kQuatrochess, "startpos", "b4c6 d13f12 m11l9 resign");
  std::vector<Thousandths> shares;
  std::vector<Seat> movers;
  while (std::ssize(shares) < kPlies) {
    const SearchResult result = SearchWith(searcher, game, {.nodes = 500}).result;
    shares.push_back(result.line.shares);
    movers.push_back(game.turn());
    game.Play(result.best);
  }
  ASSERT_EQ(game.position().side_count(), 3);
  double excess = 0;
  for (int ply = 1; ply + 1 < kPlies; ++ply) {
    const Seat seat = movers[ply];
    excess += shares[ply][seat] - (shares[ply - 1][seat] + shares[ply + 1][seat]) / 2.0;
  }
  EXPECT_NEAR(excess / (kPlies - 2), 0, 5);
}

}  // namespace
}  // namespace quatro
