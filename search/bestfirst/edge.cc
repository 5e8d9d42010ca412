#include "search/bestfirst/edge.h"

#include <algorithm>
#include <cassert>
#include <climits>
#include <cmath>
#include <utility>

namespace quatro {
namespace {

constexpr int kHopeUnit = 32;

// In sixteenths. A square root is rounded exactly, so it is the same on every machine.
int64_t Root16(int64_t n) { return static_cast<int64_t>(std::sqrt(static_cast<double>(256 * n))); }

// Likewise a quotient of doubles, which takes a fifth of the time of one of long integers.
int64_t Quotient(int64_t dividend, int64_t divisor) {
  return static_cast<int64_t>(static_cast<double>(dividend) / static_cast<double>(divisor));
}

}  // namespace

// Turns the mover's shares into the evaluation's units, at the slope that holds for his best edge.
class EdgeJudge::Yardstick {
 public:
  Yardstick(Seat mover, int best, int64_t slope, int64_t visits)
      : mover_(mover), best_(best), slope_(slope), visits_(visits) {}

  int Shortfall(int share) const {
    return static_cast<int>((best_ - share) * slope_ >> kSlopeBits);
  }
  int Shortfall(const Edge& edge) const { return Shortfall(edge.shares.of(mover_)); }
  int64_t visits() const { return visits_; }

  static constexpr int kSlopeBits = 20;

 private:
  Seat mover_;
  int best_;
  int64_t slope_;
  int64_t visits_;
};

void MakeEdges(std::span<const RankedMove> ranked, const Tunables& tunables, Edge* edges) {
  const auto odds = [&](RankedMove move) {
    return Falloff(RankOf(ranked.front()) - RankOf(move), tunables.prior_temperature);
  };
  int64_t total = 0;
  for (const RankedMove move : ranked) total += odds(move);
  const int64_t unit = (int64_t{UINT16_MAX - 1} << 32) / total;
  for (const RankedMove move : ranked) {
    *edges++ = {.move = MoveOf(move),
                .prior = static_cast<uint16_t>(1 + (odds(move) * unit >> 32))};
  }
}

EdgeJudge::Yardstick EdgeJudge::Measure(std::span<const Edge> edges) const {
  int best = 0;
  int64_t visits = 0;
  for (const Edge& edge : edges) {
    visits += edge.visits;
    if (edge.has_value()) best = std::max(best, edge.shares.of(mover_));
  }
  const int64_t own = std::clamp(best * side_size_, 2 * kLeastShare, kShareTotal - 2 * kLeastShare);
  const int64_t slope =
      Quotient((int64_t{scale_} * side_size_ << Yardstick::kSlopeBits) * kShareTotal,
               own * (kShareTotal - own));
  return {mover_, best, slope, visits};
}

Hope EdgeJudge::HopeOf(Score score) const {
  const int64_t odds = Falloff(std::abs(score), scale_);
  const int64_t share =
      Quotient(int64_t{kShareTotal} * (score < 0 ? odds : kFalloffOne), kFalloffOne + odds);
  return static_cast<Hope>(share / side_size_ / kHopeUnit);
}

bool EdgeJudge::IsAlarmed(std::span<const Edge> edges, Hope hope) const {
  return Measure(edges).Shortfall(hope * kHopeUnit) < -tuned_.alarm_margin;
}

Edge& EdgeJudge::Select(std::span<Edge> edges, Hope hope, int exploration) const {
  const Yardstick yardstick = Measure(edges);
  // In sixteenths of the evaluation's units, for a prior of 1.
  const int64_t bonus = exploration * Root16(yardstick.visits() + 1);
  // Against a threat that the evaluation does not see, any untried move may be the defence.
  const int untried = std::min(tuned_.first_play_margin,
                               yardstick.Shortfall(hope * kHopeUnit) + tuned_.alarm_margin);
  Edge* chosen = &edges.front();
  int64_t greatest = INT64_MIN;
  bool has_seen_untried = false;
  for (Edge& edge : edges) {
    // Of those that are untried, the first has the greatest prior.
    if (edge.visits == 0 && std::exchange(has_seen_untried, true)) continue;
    const int shortfall = edge.has_value() ? yardstick.Shortfall(edge) : untried;
    const auto whole = static_cast<uint32_t>(std::min<int64_t>(bonus * edge.prior >> 16, INT_MAX));
    const int64_t urgency = int64_t{whole / (1 + edge.visits)} - 16 * shortfall;
    if (urgency > greatest) {
      greatest = urgency;
      chosen = &edge;
    }
  }
  return *chosen;
}

Shares EdgeJudge::Value(std::span<const Edge> edges, PackedShares first_sight) const {
  const Yardstick yardstick = Measure(edges);
  std::array<int64_t, kSeatCount - 1> sums{};
  int64_t total = 0;
  const auto add = [&](PackedShares shares, int64_t weight) {
    total += weight;
    for (const Seat seat : {0, 1, 2}) sums[seat] += weight * shares.of(seat);
  };
  const auto add_edges = [&](auto weight_of) {
    for (const Edge& edge : edges) {
      if (edge.has_value()) add(edge.shares, weight_of(edge));
    }
  };
  add_edges([&](const Edge& edge) {
    const int64_t liking = Falloff(yardstick.Shortfall(edge), tuned_.backup_temperature) >> 12;
    return liking * std::min<uint32_t>(edge.visits, 1U << 26);
  });
  // Now and then a rival plays what looks good, and not what is. Nobody should stake his king on
  // another's seeing that a check would only make a third player rich.
  if (is_rival_) {
    const int64_t slip = total * tuned_.tremble >> 8;
    add_edges([&](const Edge& edge) { return slip * edge.prior >> 16; });
  }
  // The first move or two that are tried say less about a position than its evaluation does.
  add(first_sight, Quotient(total * tuned_.first_sight_visits, yardstick.visits()));
  assert(total > 0);
  // What rounding leaves goes to the mover, who is sure to be alive.
  Shares shares{};
  int64_t last = total * kShareTotal;
  for (const Seat seat : {0, 1, 2}) {
    shares[seat] = static_cast<int>(Quotient(sums[seat], total));
    last -= sums[seat];
  }
  shares[3] = static_cast<int>(Quotient(last, total));
  shares[mover_] += kShareTotal - shares[0] - shares[1] - shares[2] - shares[3];
  return shares;
}

Edge& EdgeJudge::Best(std::span<Edge> edges) const {
  const Yardstick yardstick = Measure(edges);
  const auto doubt = [&](const Edge& edge) -> int64_t {
    if (!edge.has_value()) return INT_MAX;
    return yardstick.Shortfall(edge) + 16 * tuned_.choice_doubt / Root16(edge.visits);
  };
  return *std::ranges::min_element(edges, {}, doubt);
}

}  // namespace quatro
