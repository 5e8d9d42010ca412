#include "search/ordering/policy.h"

#include <algorithm>
#include <functional>

namespace quatro {

static_assert(PolicyInputs::kMostInputs * PolicyNet::kLargestWeight <= INT16_MAX);

[[gnu::flatten]] Policy::Policy(const PolicyNet& net, const AttackMap& map)
    : values_(net.values), inputs_(map) {
  Tally of_position = {values_};
  inputs_.OfPosition(of_position);
  for (const Square square : SquareList(map.position().pieces(map.position().turn()))) {
    Tally tally = of_position;
    inputs_.OfPiece(square, tally);
    pieces_[square.index()] = tally.sum.lanes;
  }
}

[[gnu::flatten]] int Policy::Odds(Move move) const {
  Tally tally = {values_, {pieces_[move.from().index()]}};
  inputs_.OfMove(move, tally);
  const Hidden outputs = Hidden::Of(values_, PolicyNet::kInputCount);
  Int32Lanes products{};
  for (int i = 0; i < Hidden::kRegisters; ++i) {
    const Int16Lanes active = ClampLanes(Int16Lanes(tally.sum.lanes[i]), int16_t{INT16_MAX});
    products += MultiplyAddPairs(Int32Lanes(active), Int32Lanes(outputs.lanes[i]));
  }
  return SumOfLanes(products) / PolicyNet::kOne;
}

std::span<RankedMove> Policy::Rank(std::span<const Move> moves, std::span<RankedMove> best) const {
  // Padded, so that the loop below needs no remainder.
  constexpr size_t kStride = 16;
  std::array<RankedMove, kMaxMoves + kStride> room;
  for (size_t i = 0; i < moves.size(); ++i) room[i] = Ranked(moves[i], Odds(moves[i]));
  best = best.first(std::min(best.size(), moves.size()));
  if (best.size() > kStride) {
    std::ranges::partial_sort_copy(std::span(room).first(moves.size()), best, std::greater<>());
    return best;
  }
  // For a few, a pass over all the moves for each is quicker than a sort: it has no branch to miss.
  std::fill_n(&room[moves.size()], kStride, INT32_MIN);
  const auto all = std::span(room).first((moves.size() + kStride - 1) / kStride * kStride);
  uint32_t bar = INT32_MAX;
  for (RankedMove& next : best) {
    uint32_t gap = UINT32_MAX;  // For a move above the bar, it wraps round.
    for (const RankedMove move : all) gap = std::min(gap, bar - static_cast<uint32_t>(move));
    next = static_cast<RankedMove>(bar - gap);
    bar -= gap + 1;
  }
  return best;
}

}  // namespace quatro
