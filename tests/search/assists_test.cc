#include "search/ordering/assists.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <string>
#include <vector>

#include "engine/movegen.h"
#include "tests/search/searching.h"

namespace quatro {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::IsEmpty;

// Green is to move in both. After the blunder, the next player has an assist that pays it well.
struct Trap {
  std::string_view fen;
  std::string_view blunder;
  std::string_view assist;
};
constexpr std::array kTraps = {
    // Red's queen takes away a defence, and Black's chancellor mates on l2.
    Trap{"rK,1,rL,8,bC,1,bK/rF,5,bPw,5,bW,bF/1,rR,rW,11/14/10,gC,3/7,rB,6/6,x,x,6/6,x,x,6/14/14/"
         "bF,12,rQ/14/12,gR,gF/12,gW,gK g - 0 185",
         "k10k13", "n4k4"},
    // White's chancellor checks, and Black's queen mates on n2.
    Trap{"10,gQ,3/11,bW,1,bK/14/11,bC,2/14/13,bQ/6,x,x,6/6,x,x,6/14/14/14/1,wC,10,gM,1/"
         "wR,wW,9,gW,1,gF/wK,wF,9,gL,gK,1 g - 0 309",
         "m3m2", "b3l3"}};

FewMoves AssistsIn(const Position& position) {
  AttackMap map;
  map.Update(position);
  return FindAssists(map, MoveList(position));
}

std::vector<std::string> AssistsIn(const Game& game) {
  std::vector<std::string> texts;
  for (const Move move : AssistsIn(game.position())) texts.push_back(move.ToString());
  return texts;
}

// The enemies of the mover whom the move puts out, or whom somebody can then put out in time.
SeatSet VictimsOf(const Position& position, Move move) {
  const auto gone = [](const Position& any) {
    return (SeatSet::All() - any.alive()) | (IsMated(any) ? SeatSet::Of(any.turn()) : SeatSet());
  };
  SeatSet waiting = position.alive() - position.SideOf(position.turn());
  Position next = position;
  if (move) {
    next.MakeMove(position, move);
  } else {
    next.Pass();
  }
  if (!(gone(next) & waiting).empty() || next.alive() != position.alive()) {
    return gone(next) & waiting;
  }
  SeatSet victims;
  for (; next.turn() != position.turn(); next.Pass()) {
    waiting.erase(next.turn());
    for (const Move finish : MoveList(next)) {
      Position last;
      last.MakeMove(next, finish);
      victims = victims | (gone(last) & (waiting - position.SideOf(next.turn())));
    }
  }
  return victims;
}

TEST(Assists, AreQuietMovesAndChecksAlike) {
  for (const auto& [fen, blunder, assist] : kTraps) {
    EXPECT_THAT(AssistsIn(GameAfter(Variant::kQuatrochess, fen, blunder)), Contains(assist));
  }
  for (const Variant variant : kVariants) EXPECT_THAT(AssistsIn(Game(variant)), IsEmpty());
}

// The 4pc boards have no corners to crowd the kings into, but random play exposes them.
Game RandomGame(Variant variant, Dice& dice) {
  if (variant == Variant::kQuatrochess || variant == Variant::kQuatrochessTeams) {
    return SparseGame(variant, 4, 12, "QRRBNCAWFL", dice);
  }
  Game game(variant);
  for (int plies = dice.Below(80); plies > 0; --plies) {
    const std::vector<Move> moves = game.LegalMoves();
    Game next = game;
    next.Play(moves[dice.Below(static_cast<int>(moves.size()))]);
    if (next.Status().state != GameState::kPlaying || next.Status().alive.size() < 4) break;
    game = next;
  }
  return game;
}

TEST(Assists, AreAllTrueAndMostAreFound) {
  for (const Variant variant : kVariants) {
    Dice dice(5);
    int found = 0;
    int missed = 0;
    for (int trial = 0; trial < 1000; ++trial) {
      const Game game = RandomGame(variant, dice);
      const Position& position = game.position();
      if (!position.in_check().empty() || !VictimsOf(position, Move::None()).empty()) continue;
      const FewMoves assists = AssistsIn(position);
      for (const Move move : MoveList(position)) {
        const bool is_true = !VictimsOf(position, move).empty();
        const bool is_found = std::ranges::count(assists, move) > 0;
        EXPECT_TRUE(is_true || !is_found) << move.ToString() << " in " << game.Fen();
        found += is_found ? 1 : 0;
        missed += is_true && !is_found ? 1 : 0;
      }
    }
    EXPECT_GT(found, 20) << VariantName(variant);
    EXPECT_GT(found, 2 * missed) << VariantName(variant);
  }
}

TEST(Assists, OnlyTheLikeliestArePromoted) {
  const MoveList moves(Game(Variant::kQuatrochess).position());
  const auto ranking = [&](int count, int step) {
    std::vector<RankedMove> ranked(count);
    for (int place = 0; place < count; ++place) ranked[place] = Ranked(moves[place], step * place);
    return ranked;
  };
  const Tunables tuned;
  std::vector<RankedMove> ranked = ranking(4, -100);
  PromoteAssists(std::vector{moves[3]}, ranked, tuned);
  EXPECT_THAT(ranked, ElementsAre(Ranked(moves[3], tuned.assist_lead), Ranked(moves[0], 0),
                                  Ranked(moves[1], -100), Ranked(moves[2], -200)));

  ranked = ranking(12, -1);
  PromoteAssists(moves, ranked, tuned);
  EXPECT_EQ(std::ranges::count(ranked, tuned.assist_lead, RankOf), tuned.assist_moves);
  EXPECT_EQ(ranked.back(), Ranked(moves[11], -11));
}

TEST(Assists, MctsFearsThemAndPlaysThem) {
  for (const auto& [fen, blunder, assist] : kTraps) {
    const Game game = GameAfter(Variant::kQuatrochess, fen);
    const Move move = game.ParseMove(blunder).value();
    EXPECT_NE(SearchOnce(game, {.nodes = 1000}).result.best, move);
    const Line line = SearchOnce(game, {.nodes = 1000, .root_moves = {move}}).result.line;
    EXPECT_LT(line.shares[game.turn()], 100) << blunder;
    EXPECT_EQ(SearchOnce(AfterLine(game, {move}), {.nodes = 300}).result.best.ToString(), assist);
  }
}

// Yellow's queen goes where it can be taken, and Red mates before Blue can take it.
TEST(Assists, AlphaBetaSeesAQuietOneInThreePlies) {
  const Game game = GameAfter(
      Variant::k4pcTeams, "startpos",
      "d2d4 b11c11 f13f11 n5l6 f2f4 c11d11 d13d12 n10l9 e1f3 b9c9 i13i12 m11k11 g2g4 b7c7 h14i13 "
      "l6k4 d4d5 a6f11 g13g12 l9j10 j2j3 d11e11 g14h14 m8l8 f1n9 f11g12 f14j10 n7k10 j3k4 a5b7");
  const Line line = SearchOnce(game, {.depth = 3}).result.line;
  EXPECT_EQ(line.moves.front().ToString(), "i13c7");
  EXPECT_EQ(line.mate, 1);
}

}  // namespace
}  // namespace quatro
