#include "search/mcts/puct.h"

#include <algorithm>
#include <cassert>
#include <climits>
#include <cmath>
#include <utility>

namespace quatro {
namespace {

constexpr int kStaticValueUnit = 32;

// In sixteenths. A square root is rounded exactly, so it is the same on every machine.
int64_t Sqrt16(int64_t n) { return static_cast<int64_t>(std::sqrt(static_cast<double>(256 * n))); }

// Likewise a quotient of doubles, which takes a fifth of the time of one of long integers.
int64_t Quotient(int64_t dividend, int64_t divisor) {
  return static_cast<int64_t>(static_cast<double>(dividend) / static_cast<double>(divisor));
}

}  // namespace

// How far each share of the mover's falls short of the best edge's, in the evaluation's units, at
// the slope that holds for that edge.
class Puct::Regrets {
 public:
  Regrets(Seat mover, int best, int64_t slope, int64_t visits)
      : mover_(mover), best_(best), slope_(slope), visits_(visits) {}

  int Of(int share) const { return static_cast<int>((best_ - share) * slope_ >> kSlopeBits); }
  int Of(const Edge& edge) const { return Of(edge.shares.of(mover_)); }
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

Puct::Regrets Puct::RegretsOf(std::span<const Edge> edges) const {
  int best = 0;
  int64_t visits = 0;
  for (const Edge& edge : edges) {
    visits += edge.visits;
    if (edge.has_value()) best = std::max(best, edge.shares.of(mover_));
  }
  const int64_t own = std::clamp(best * side_size_, 2 * kLeastShare, kShareTotal - 2 * kLeastShare);
  const int64_t slope =
      Quotient((int64_t{scale_} * side_size_ << Regrets::kSlopeBits) * kShareTotal,
               own * (kShareTotal - own));
  return {mover_, best, slope, visits};
}

StaticValue StaticValueOf(const Position& position, Score score, int scale) {
  return static_cast<StaticValue>(ShareOfScore(position, score, scale) / kStaticValueUnit);
}

bool Puct::IsAlarmed(std::span<const Edge> edges, StaticValue static_value) const {
  return RegretsOf(edges).Of(static_value * kStaticValueUnit) < -tuned_.alarm_margin;
}

Edge& Puct::Select(std::span<Edge> edges, StaticValue static_value, int exploration) const {
  const Regrets regrets = RegretsOf(edges);
  // In sixteenths of the evaluation's units, for a prior of 1.
  const int64_t bonus = exploration * Sqrt16(regrets.visits() + 1);
  // Against a threat that the evaluation does not see, any untried move may be the defence.
  const int untried = std::min(tuned_.first_play_margin,
                               regrets.Of(static_value * kStaticValueUnit) + tuned_.alarm_margin);
  Edge* chosen = &edges.front();
  int64_t greatest = INT64_MIN;
  bool has_seen_untried = false;
  for (Edge& edge : edges) {
    // Of those that are untried, the first has the greatest prior.
    if (edge.visits == 0 && std::exchange(has_seen_untried, true)) continue;
    const int regret = edge.has_value() ? regrets.Of(edge) : untried;
    const auto whole = static_cast<uint32_t>(std::min<int64_t>(bonus * edge.prior >> 16, INT_MAX));
    const int64_t urgency = int64_t{whole / (1 + edge.visits)} - 16 * regret;
    if (urgency > greatest) {
      greatest = urgency;
      chosen = &edge;
    }
  }
  return *chosen;
}

Shares Puct::Value(std::span<const Edge> edges, PackedShares leaf_value) const {
  const Regrets regrets = RegretsOf(edges);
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
    const int64_t liking = Falloff(regrets.Of(edge), tuned_.backup_temperature) >> 12;
    return liking * std::min<uint32_t>(edge.visits, 1U << 26);
  });
  // Now and then a rival plays what looks good, and not what is. Nobody should stake its king on
  // another's seeing that a check would only make a third player rich.
  if (is_rival_) {
    const int64_t slip = total * tuned_.tremble >> 8;
    add_edges([&](const Edge& edge) { return slip * edge.prior >> 16; });
  }
  // The first move or two that are tried say less about a position than its evaluation does.
  add(leaf_value, Quotient(total * tuned_.first_sight_visits, regrets.visits()));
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

Edge& Puct::Best(std::span<Edge> edges) const {
  const Regrets regrets = RegretsOf(edges);
  const auto doubt = [&](const Edge& edge) -> int64_t {
    if (!edge.has_value()) return INT_MAX;
    return regrets.Of(edge) + 16 * tuned_.choice_doubt / Sqrt16(edge.visits);
  };
  return *std::ranges::min_element(edges, {}, doubt);
}

}  // namespace quatro
