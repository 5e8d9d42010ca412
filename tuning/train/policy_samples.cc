#include "tuning/train/policy_samples.h"

#include <algorithm>
#include <array>

#include "base/refusal.h"
#include "search/ordering/policy_inputs.h"

namespace quatro {
namespace {

static_assert(PolicyNet::kInputCount <= UINT16_MAX);

// Lists inputs under the sample's last sum.
struct SampleTally {
  void Add(int input) const {
    sample->inputs.push_back(static_cast<uint16_t>(input));
    ++sample->sums.back().input_count;
  }

  PolicySample* sample;
};

}  // namespace

absl::StatusOr<PolicySample> MakePolicySample(const AttackMap& map,
                                              std::span<const StoredGame::Visits> visits) {
  const Position& position = map.position();
  const PolicyInputs inputs(map);
  const MoveList moves(position);
  PolicySample sample;
  sample.sums.reserve(1 + position.pieces(position.turn()).size() + moves.size());
  sample.inputs.reserve(8 * sample.sums.capacity());
  const SampleTally tally = {&sample};
  sample.sums.emplace_back();
  inputs.OfPosition(tally);

  std::array<uint16_t, Square::kCount> sum_of_piece{};
  for (const Move move : moves) {
    if (sum_of_piece[move.from().index()] != 0) continue;
    sum_of_piece[move.from().index()] = static_cast<uint16_t>(sample.sums.size());
    sample.sums.emplace_back();
    inputs.OfPiece(move.from(), tally);
  }
  sample.first_move = static_cast<int>(sample.sums.size());
  for (const Move move : moves) {
    sample.sums.push_back({sum_of_piece[move.from().index()]});
    inputs.OfMove(move, tally);
  }
  for (const auto [move, part] : visits) {
    const Move* found = std::ranges::find(moves, move);
    if (found == moves.end()) return Refusal("a move that has visits is not legal");
    sample.sums[sample.first_move + (found - moves.begin())].visits = part;
  }
  sample.inputs.shrink_to_fit();
  return sample;
}

}  // namespace quatro
