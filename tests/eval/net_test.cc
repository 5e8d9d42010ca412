#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>

#include "eval/features.h"
#include "eval/net/inputs.h"
#include "tests/eval/motley_net.h"
#include "tests/support/games.h"

namespace quatro {
namespace {

// The net one number at a time, in sums that cannot overflow.
int PlainCorrection(const Net& net, const AttackMap& map, Seat reader) {
  PerSeat<std::array<int64_t, Net::kWidth>> sums{};
  for (const Feature& input : NetInputs(map)) {
    for (int i = 0; i < Net::kWidth; ++i) {
      sums[input.seat][i] += input.count * net.values[input.weight * Net::kWidth + i];
    }
  }
  const auto factor = [&](Seat seat, int i) {
    const auto wrapped = static_cast<int16_t>(sums[seat][i] + net.values[Net::kBiases + i]);
    return std::clamp<int64_t>(wrapped, 0, Net::kOne - 1) / 4;
  };
  int64_t output = 0;
  for (int unit = 0; unit < Net::kHidden; ++unit) {
    int64_t hidden = net.values[Net::kHiddenBiases + unit] * 4096;
    for (const Seat seat : map.position().alive()) {
      const int first = unit * Net::kHeadInputs + SeatsBetween(reader, seat) * Net::kActivations;
      for (int i = 0; i < Net::kActivations; ++i) {
        hidden += factor(seat, i) * factor(seat, i + Net::kActivations) / 16 *
                  net.values[Net::kHiddenWeights + first + i];
      }
    }
    output += std::clamp<int64_t>(hidden / 4096, 0, Net::kLargestHidden) *
              net.values[Net::kOutputs + unit];
  }
  return static_cast<int>(output / Net::kOne);
}

TEST(Net, AgreesToTheBitWithPlainArithmeticUpToTheLargestWeights) {
  Dice dice(3);
  Net largest;
  std::fill(largest.values.begin() + Net::kBiases, largest.values.end(), Net::kLargestWeight);
  for (const Net& net : {MotleyNet(dice, 60), MotleyNet(dice, Net::kLargestWeight), largest}) {
    for (int i = 0; i < 30; ++i) {
      Game game = PlayRandomly(Game(kVariants[i % kVariants.size()]), 4 * i, dice);
      if (i % 2 == 0 && game.variant() == Variant::kQuatrochess) game.Play(Move::Resign());
      AttackMap map;
      map.Update(game.position());
      Strengths expected{};
      for (const Seat seat : game.position().alive()) {
        expected[seat] = PlainCorrection(net, map, seat);
      }
      ASSERT_EQ(NetCorrections(game.position(), net), expected) << game.Fen();
    }
  }
}

TEST(Net, KnowsWhoAttacksWhomAndSquaresAsTheOwnerSeesThem) {
  const Game game =
      GameAfter(Variant::kQuatrochess, BoardWith("wKa1 rKa14 bKn14 gKn1 bRj10 gNj5 gRb9") + " w");
  AttackMap map;
  map.Update(game.position());
  std::vector<int> green;
  for (const Feature& input : NetInputs(map)) {
    if (input.seat == 3 && input.weight >= kAttackedInputs) green.push_back(input.weight);
  }
  // Black, three seats on, attacks the knight. The rook bears on two squares by each of two kings.
  EXPECT_THAT(green, testing::UnorderedElementsAre(kAttackedInputs + 6 * kKnight + 4,
                                                   kSiegeInputs + 1, kSiegeInputs + 3 + 1));
  EXPECT_EQ(SquareInput(Piece(1, kCamel), Square(2, 3).Turned()),
            SquareInput(Piece(0, kCamel), Square(2, 3)));
}

TEST(Net, EachBuiltInOneIsUnderAMebibyte) {
  for (const Variant variant : kVariants) {
    EXPECT_TRUE(BuiltInWeights(variant).net);
    EXPECT_LT(WriteWeights(BuiltInWeights(variant)).size(), 1 << 20);
  }
}

}  // namespace
}  // namespace quatro
