// A vector holds one field of several edges, and there is no branch for any edge.
//
// Each operation on floats is exact to the last bit on every machine. But a compiler may fuse a
// product with a sum, so products are made whole before they are added.
#include "search/mcts/puct.h"

#include <algorithm>
#include <climits>
#include <cmath>
#include <cstring>
#include <numeric>
#include <utility>

#include "eval/net/lanes.h"

namespace quatro {
namespace {

using FloatLanes = float __attribute__((vector_size(kLanesBytes)));
using PriorLanes = uint16_t __attribute__((vector_size(kLanesBytes / 2)));

constexpr int kEdges = EdgeBlock::kSize;
constexpr EdgeBlock::Row kCountdown = {15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0};
constexpr int kParts = kEdges / kInt32Lanes;

float Real(int64_t number) { return static_cast<float>(number); }
float Real(int number) { return static_cast<float>(number); }
FloatLanes Real(Int32Lanes lanes) { return __builtin_convertvector(lanes, FloatLanes); }
int Whole(float number) { return static_cast<int>(number); }
Int32Lanes Whole(FloatLanes lanes) { return __builtin_convertvector(lanes, Int32Lanes); }

Int32Lanes Max(Int32Lanes a, Int32Lanes b) { return a > b ? a : b; }

int MaxOfLanes(Int32Lanes lanes) {
  return FoldLanes(lanes, [](auto a, auto b) { return a > b ? a : b; });
}

template <typename Lanes = Int32Lanes, typename Row>
Lanes PartOf(const Row& row, int part) {
  Lanes lanes;
  std::memcpy(&lanes, &row[part * kInt32Lanes], sizeof(lanes));
  return lanes;
}

Int32Lanes PriorsOf(const EdgeBlock& edges, int part) {
  return __builtin_convertvector(PartOf<PriorLanes>(edges.priors, part), Int32Lanes);
}

// The mover's best share, or 0, and all the visits.
[[gnu::always_inline]] inline std::pair<int, float> Survey(std::span<const EdgeBlock> blocks,
                                                           Seat mover) {
  Int32Lanes best{};
  Int32Lanes few{};
  Int32Lanes many{};
  constexpr int kFewBits = 16;  // In two sums, which cannot overflow.
  for (const EdgeBlock& edges : blocks) {
    for (int part = 0; part < kParts; ++part) {
      best = Max(best, PartOf(edges.shares[mover], part));
      few += PartOf(edges.visits, part) & ((1 << kFewBits) - 1);
      many += PartOf(edges.visits, part) >> kFewBits;
    }
  }
  return {MaxOfLanes(best), Real((int64_t{SumOfLanes(many)} << kFewBits) + SumOfLanes(few))};
}

// A zombie's moves are sampled evenly, and a new one is added only as the visits grow.
int LeastVisited(const EdgeBlock& edges) {
  const auto open = 1 + std::ranges::count_if(edges.visits, [](int visits) { return visits > 0; });
  const bool may_add =
      open * open <= 2 * std::accumulate(edges.visits.begin(), edges.visits.end(), int64_t{1});
  int least = 0;
  for (int i = 1; i < std::min<int64_t>(may_add ? open : open - 1, kEdges); ++i) {
    if (edges.priors[i] > 0 && edges.visits[i] < edges.visits[least]) least = i;
  }
  return least;
}

}  // namespace

float Puct::SpreadAt(int share) const {
  const int least = most_share_ / (kShareTotal / (2 * kLeastShare));
  const int own = std::clamp(share, least, most_share_ - least);
  return Real(own) * Real(most_share_ - own);
}

// The evaluation's units that one part of a share is worth, where the mover has this share. An
// edge's regret is how far it falls short of the best, at the slope that holds for the best.
float Puct::SlopeAt(int share) const { return Real(scale_) * Real(most_share_) / SpreadAt(share); }

bool Puct::IsAlarmed(const EdgeBlock& edges, int first_sight) const {
  const int best = Survey({&edges, 1}, mover_).first;
  return Whole(Real(first_sight - best) * SlopeAt(best)) > tuned_.alarm_margin;
}

int Puct::Select(std::span<const EdgeBlock> blocks, int first_sight, int exploration) const {
  if (is_chance_) return LeastVisited(blocks.front());
  const auto [best, visits] = Survey(blocks, mover_);
  // Urgencies are in sixteenths of the evaluation's units, and leave room for an edge's place.
  constexpr int kMost = INT_MAX / (2 * kEdges);
  const float slope = std::min(16 * SlopeAt(best), Real(kMost / kShareTotal));
  const float bonus = std::min(Real(16 * exploration) * std::sqrt(visits + 1), Real(kMost)) / 65536;
  // Against a threat that the evaluation does not see, any untried move may be the defence.
  const int untried = std::min(16 * tuned_.first_play_margin,
                               Whole(Real(best - first_sight) * slope) + 16 * tuned_.alarm_margin);
  int chosen = 0;
  int greatest = INT_MIN;
  for (int first = 0; const EdgeBlock& edges : blocks) {
    Int32Lanes most_urgent = Int32Lanes{} + INT_MIN;
    for (int part = 0; part < kParts; ++part) {
      const Int32Lanes own = PartOf(edges.shares[mover_], part);
      const Int32Lanes priors = PriorsOf(edges, part);
      const Int32Lanes urge = Whole(bonus * Real(priors) / Real(1 + PartOf(edges.visits, part)));
      const Int32Lanes regret = own < 0 ? Int32Lanes{} + untried : Whole(Real(best - own) * slope);
      const Int32Lanes urgency = (urge - regret) * kEdges + PartOf(kCountdown, part);
      most_urgent = Max(most_urgent, priors > 0 ? urgency : most_urgent);
    }
    if (const int most = MaxOfLanes(most_urgent); most > greatest) {
      greatest = most | (kEdges - 1);
      chosen = first + (greatest - most);
    }
    first += kEdges;
  }
  return chosen;
}

Shares Puct::Value(const EdgeBlock& edges, PackedShares leaf_value) const {
  const auto [best, visits] = Survey({&edges, 1}, mover_);
  // The gap in shares at which an edge's weight has fallen to nothing.
  constexpr float kFar = 1 << 29;
  const float units = Real(16 * tuned_.backup_temperature) / (Real(scale_) * Real(most_share_));
  const int reach = 1 + Whole(std::min(SpreadAt(best) * units, kFar));
  const int least = is_chance_ ? reach : 1 + reach / 8;
  const float per_share = 1 / Real(reach);
  const float per_visit = (1 << 24) / visits;
  std::array<Int32Lanes, kParts> weights;
  Int32Lanes sum{};
  for (int part = 0; part < kParts; ++part) {
    const Int32Lanes own = PartOf(edges.shares[mover_], part);
    const Int32Lanes left = Max(reach - best + own, Int32Lanes{} + least);
    const FloatLanes visited = Real(PartOf(edges.visits, part)) * per_visit;
    sum += weights[part] = (1 + Whole(Decay(Real(left) * per_share) * visited)) & (own >= 0);
  }
  // Now and then a rival plays what looks good, and not what is. Nobody should stake its king on
  // another's seeing that a check would only make a third player rich.
  if (is_rival_ && !is_chance_) {
    const float slip = Real(SumOfLanes(sum)) * (Real(tuned_.tremble) / (256 * 65536));
    for (int part = 0; part < kParts; ++part) {
      const Int32Lanes more = Whole(slip * Real(PriorsOf(edges, part))) & (weights[part] > 0);
      weights[part] += more;
      sum += more;
    }
  }
  // The first move or two that are tried say less about a position than its evaluation does.
  constexpr int kFractionBits = 8;
  const float of_edges = visits / (visits + Real(tuned_.first_sight_visits));
  const float unit = of_edges * (1 << kFractionBits) / Real(SumOfLanes(sum));
  Shares shares = leaf_value.Unpack();
  int left = kShareTotal;
#pragma GCC unroll 4
  for (Seat seat = 0; seat < kSeatCount; ++seat) {
    Int32Lanes changes{};
    for (int part = 0; part < kParts; ++part) {
      changes +=
          Whole(Real(weights[part]) * unit * Real(PartOf(edges.shares[seat], part) - shares[seat]));
    }
    const int change = (SumOfLanes(changes) + (1 << (kFractionBits - 1))) >> kFractionBits;
    left -= shares[seat] = std::max(shares[seat] + change, 0);
  }
  // What rounding leaves goes to the greatest, so a seat that is out stays at 0.
  const int low = shares[1] > shares[0] ? 1 : 0;
  const int high = shares[3] > shares[2] ? 3 : 2;
  shares[shares[high] > shares[low] ? high : low] += left;
  return shares;
}

Edge& Puct::Best(std::span<Edge> edges) const {
  int best = 0;
  for (const Edge& edge : edges) {
    if (edge.has_value()) best = std::max(best, edge.shares.of(mover_));
  }
  const float slope = is_chance_ ? 0 : SlopeAt(best);
  const auto doubt = [&](const Edge& edge) {
    if (!edge.has_value()) return INT_MAX;
    return Whole(Real(best - edge.shares.of(mover_)) * slope) +
           Whole(Real(tuned_.choice_doubt) / std::sqrt(Real(std::max(edge.visits, 1))));
  };
  return *std::ranges::min_element(edges, {}, doubt);
}

}  // namespace quatro
