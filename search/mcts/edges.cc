#include "search/mcts/edges.h"

#include <cassert>

namespace quatro {

EdgeBlock EdgeBlock::Of(std::span<const Edge> edges) {
  assert(edges.size() <= kSize);
  EdgeBlock block{};
  for (Row& row : block.shares) row.fill(kNoValue);
  for (int index = 0; index < std::ssize(edges); ++index) block.Set(index, edges[index]);
  return block;
}

std::vector<Edge> EdgeBlock::ToVector() const {
  std::vector<Edge> edges;
  for (int index = 0; index < kSize && priors[index] > 0; ++index) edges.push_back(Get(index));
  return edges;
}

void MakeEdges(std::span<const RankedMove> ranked, int temperature, std::span<Edge> edges) {
  const int reach = 16 * temperature;
  const float unit = 1 / static_cast<float>(reach);
  int total = 0;
  for (size_t i = 0; i < ranked.size(); ++i) {
    const int left = std::max(reach - RankOf(ranked.front()) + RankOf(ranked[i]), reach / 4);
    edges[i] = {.move = MoveOf(ranked[i]),
                .prior = static_cast<uint16_t>(Decay(static_cast<float>(left) * unit) * 60'000)};
    total += edges[i].prior;
  }
  const int64_t factor = (int64_t{UINT16_MAX - 1} << 32) / total;
  for (Edge& edge : edges.first(ranked.size())) {
    edge.prior = static_cast<uint16_t>(1 + (edge.prior * factor >> 32));
  }
}

void InheritValues(std::span<const Edge> known, std::span<Edge> edges) {
  for (const Edge& old : known) {
    const auto edge = std::ranges::find(edges, old.move, &Edge::move);
    if (edge == edges.end()) continue;
    edge->shares = old.shares;
    edge->visits = old.visits;
  }
}

}  // namespace quatro
