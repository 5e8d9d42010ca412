#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>

#include "eval/features.h"
#include "eval/net/inputs.h"
#include "eval/terms/points.h"
#include "tests/eval/motley_net.h"
#include "tests/support/games.h"

namespace quatro {
namespace {

// The net one number at a time, in sums that cannot overflow.
int PlainCorrection(const Net& net, const AttackMap& map, Seat reader) {
  PerSeat<std::array<int64_t, kNetWidths.back()>> sums{};
  for (const Feature& input : NetInputs(map)) {
    for (int i = 0; i < net.width; ++i) {
      sums[input.seat][i] += input.count * net.values[input.weight * net.width + i];
    }
  }
  const auto factor = [&](Seat seat, int i) {
    const auto wrapped = static_cast<int16_t>(sums[seat][i] + net.values[net.biases() + i]);
    return std::clamp<int64_t>(wrapped, 0, Net::kOne - 1) / 4;
  };
  int64_t output = 0;
  for (int unit = 0; unit < Net::kHidden; ++unit) {
    int64_t hidden = net.values[net.hidden_biases() + unit] * 4096;
    for (const Seat seat : Contenders(map.position())) {
      const int first = unit * net.head_inputs() + SeatsBetween(reader, seat) * net.activations();
      for (int i = 0; i < net.activations(); ++i) {
        hidden += factor(seat, i) * factor(seat, i + net.activations()) / 16 *
                  net.values[net.hidden_weights() + first + i];
      }
    }
    output += std::clamp<int64_t>(hidden / 4096, 0, Net::kLargestHidden) *
              net.values[net.outputs() + unit];
  }
  return static_cast<int>(output / Net::kOne);
}

TEST(Net, AgreesToTheBitWithPlainArithmeticUpToTheLargestWeights) {
  Dice dice(3);
  std::vector<Net> nets;
  for (const int width : kNetWidths) {
    nets.push_back(MotleyNet(dice, 60, width));
    nets.push_back(MotleyNet(dice, Net::kLargestWeight, width));
    Net& largest = nets.emplace_back(NetLayout{width});
    for (const NetRow& row : largest.Rows()) {
      if (row.start < largest.biases()) continue;
      std::fill_n(&largest.values[row.start], row.size, row.largest);
    }
  }
  for (const Net& net : nets) {
    for (int i = 0; i < 12; ++i) {
      Game game = PlayRandomly(Game(kVariants[i % kVariants.size()]), 10 * i, dice);
      if (i % 8 == 4 && game.variant() == Variant::kQuatrochess) game.Play(Move::Resign());
      AttackMap map;
      map.Update(game.position());
      Strengths expected{};
      for (const Seat seat : Contenders(game.position())) {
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
  // Black, three seats on, attacks the knight, and could check from n10 with nothing to stop it.
  // Green's rook bears on two squares by each of two kings.
  EXPECT_THAT(green,
              testing::UnorderedElementsAre(kAttackedInputs + 6 * kKnight + 4,
                                            kAttackedByInputs + 2 * (kKindCount * kKnight + kRook),
                                            kCheckInputs + 18 * kRook + 6 * 2 + 3 + 2,
                                            kSiegeInputs + 1, kSiegeInputs + 3 + 1));
  EXPECT_EQ(SquareInput(Piece(1, kCamel), Square(2, 3).Turned()),
            SquareInput(Piece(0, kCamel), Square(2, 3)));
}

TEST(Net, KnowsWhoBearsOnTheSquaresNearAKing) {
  const Game game =
      GameAfter(Variant::kQuatrochess, BoardWith("wKa1 rKa14 bKn14 gKn1 rRc9 gNe2") + " w");
  AttackMap map;
  map.Update(game.position());
  std::vector<int> white;
  for (const Feature& input : NetInputs(map)) {
    if (input.seat == 0 && input.weight >= kRingInputs) white.push_back(input.weight);
  }
  // Red's rook attacks c1, c2 and c3, and Green's knight c1 and c3.
  EXPECT_THAT(white, testing::UnorderedElementsAre(kRingInputs + 2, kRingAttackerInputs + 3 * kRook,
                                                   kRingInputs + 18 + 1,
                                                   kRingAttackerInputs + 3 * kKnight + 2));
}

TEST(Net, EachBuiltInOneIsUnderAMebibyteAndHasAPolicy) {
  for (const Variant variant : kVariants) {
    EXPECT_TRUE(BuiltInWeights(variant).net);
    EXPECT_TRUE(BuiltInWeights(variant).policy);
    EXPECT_LT(WriteWeights(BuiltInWeights(variant)).size(), 1 << 20);
  }
}

}  // namespace
}  // namespace quatro
