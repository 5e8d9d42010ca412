#include "search/ordering/policy.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <functional>
#include <set>
#include <string>
#include <vector>

#include "tests/search/searching.h"

namespace quatro {
namespace {

using testing::Contains;
using testing::Not;

struct InputList {
  void Add(int input) { inputs.push_back(input); }
  std::vector<int> inputs;
};

std::vector<int> InputsOf(const Position& position, Move move) {
  AttackMap map;
  map.Update(position);
  const PolicyInputs inputs(map);
  InputList list;
  inputs.OfPosition(list);
  inputs.OfPiece(move.from(), list);
  inputs.OfMove(move, list);
  return list.inputs;
}

std::vector<int> InputsOf(const std::string& men, const char* move) {
  const Game game = GameOf(Variant::kQuatrochess, "wKa1 rKa14 bKn14 gKn1 " + men);
  return InputsOf(game.position(), game.ParseMove(move).value());
}

TEST(Policy, AgreesToTheBitWithPlainArithmeticAndRanksByIt) {
  Dice dice(5);
  PolicyNet net;
  for (int16_t& value : net.values) {
    value = static_cast<int16_t>(dice.Below(2 * PolicyNet::kOne + 1) - PolicyNet::kOne);
  }
  for (int i = 0; i < 24; ++i) {
    const Variant variant = kVariants[i % kVariants.size()];
    const Game game = GameAfter(variant, ScatteredFen(variant, 1 + i, dice));
    if (game.LegalMoves().empty()) continue;
    AttackMap map;
    map.Update(game.position());
    std::vector<RankedMove> expected;
    for (const Move move : game.LegalMoves()) {
      const std::vector<int> inputs = InputsOf(game.position(), move);
      ASSERT_LE(inputs.size(), PolicyInputs::kMostInputs);
      int odds = 0;
      for (int unit = 0; unit < PolicyNet::kWidth; ++unit) {
        int sum = 0;
        for (const int input : inputs) sum += net.values[input * PolicyNet::kWidth + unit];
        odds += std::max(sum, 0) * net.values[PolicyNet::kOutputs + unit];
      }
      expected.push_back(Ranked(move, odds / PolicyNet::kOne));
    }
    std::ranges::sort(expected, std::greater<>());
    for (const size_t room : {1000, 16, 3}) {
      std::vector<RankedMove> ranked(room);
      ranked.resize(Policy(net, map).Rank(game.LegalMoves(), ranked).size());
      expected.resize(std::min(room, expected.size()));
      ASSERT_EQ(ranked, expected) << game.Fen();
    }
  }
}

TEST(Policy, IsTheSameForEachSeatAtTheStart) {
  for (const Variant variant : {Variant::kQuatrochess, Variant::kQuatrochessTeams}) {
    Position position = Game(variant).position();
    const Move first(Square(2, 4), Square(3, 6));
    const std::vector<int> expected = InputsOf(position, first);
    for (Move move = first; position.turn() < 3;) {
      position.Pass();
      move = Move(move.from().Turned(), move.to().Turned());
      EXPECT_EQ(InputsOf(position, move), expected);
    }
  }
}

TEST(PolicyInputs, KnowExchangesChecksAndCheckmates) {
  EXPECT_THAT(InputsOf("wRd5 bQd9", "d5d9"),
              testing::IsSupersetOf({PolicyInput(Trait::kVictim, kQueen, 2),
                                     PolicyInput(Trait::kExchange, 0, 4 * 5 + 1),
                                     PolicyInput(Trait::kFromThreat, kRook, 2)}));
  EXPECT_THAT(InputsOf("wNd2 rPsf5", "d2e4"),
              Contains(PolicyInput(Trait::kExchange, 0, 4 * 3 + 2)));
  const int mate = PolicyInput(Trait::kEliminates, 0, 0);
  EXPECT_THAT(InputsOf("wRd5", "d5d1"),
              testing::AllOf(Contains(PolicyInput(Trait::kCheck, kRook, 4)), Not(Contains(mate))));
  EXPECT_THAT(InputsOf("wRd5 gPnn2 gPnm2", "d5d1"), Contains(mate));
  // Any move of the wazir off the first rank uncovers the rook.
  EXPECT_THAT(InputsOf("wRd1 wWe1 gPnn2 gPnm2", "e1e2"), Contains(mate));
}

TEST(PolicyInputs, MeasureTheWayToTheKings) {
  const Game game = GameOf(Variant::kQuatrochessTeams, "wKa1 rKa14 bKn14 gKn1");
  const KingDistances distances(game.position());
  EXPECT_EQ(distances.of(Square(13, 2)), 0);
  EXPECT_EQ(distances.of(Square(7, 1)), 5);
  EXPECT_EQ(distances.of(Square(13, 13)), 7);  // Black is a partner.
  EXPECT_EQ(distances.of(Square(2, 2)), 7 + 8);
  EXPECT_EQ(distances.of(Square(3, 1)), 7 + 16);
}

TEST(Exploration, VariesTheChoiceBySeedButKeepsAQueen) {
  const auto choices = [](const Game& game, Exploration exploration) {
    std::set<std::string> moves;
    for (uint64_t seed = 1; seed <= 6; ++seed) {
      const SearchOptions options = WithFixedWeights({.seed = seed, .exploration = exploration});
      moves.insert(SearchOnce(game, {.nodes = 300}, options).result.best.ToString());
    }
    return moves;
  };
  const Game start(Variant::kQuatrochess);
  EXPECT_EQ(choices(start, {}).size(), 1);
  EXPECT_GT(choices(start, {.root_noise = 100, .temperature = 30}).size(), 2);
  EXPECT_THAT(choices(GameOf(Variant::kQuatrochess, "wKa1 rKa14 bKn14 gKn1 wRd5 rQd9"),
                      {.root_noise = 100, .temperature = 30}),
              testing::ElementsAre("d5d9"));
}

}  // namespace
}  // namespace quatro
