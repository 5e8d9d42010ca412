// The moves of a node, and what is known of each.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "search/ordering/ranked_move.h"
#include "search/packed_shares.h"

namespace quatro {

struct Edge {
  // False until the first playout through it has come back.
  bool has_value() const { return !shares.empty(); }

  PackedShares shares;  // Of the position that it leads to, as the last playout left them.
  int visits = 0;
  Move move = Move::None();
  uint16_t prior = 0;  // Out of 65,535 for all of a node's. It is 0 only where there is no edge.
};

// Edges by field, so that a loop over them takes many at a time.
struct alignas(64) EdgeBlock {
  static constexpr int kSize = 16;
  static constexpr int kMostVisits = 1 << 30;
  static constexpr int kNoValue = -1;
  using Row = std::array<int, kSize>;

  // Takes up to kSize edges, and leaves the other places empty.
  static EdgeBlock Of(std::span<const Edge> edges);
  std::vector<Edge> ToVector() const;

  Edge Get(int index) const {
    Shares value;
    for (const Seat seat : kSeats) value[seat] = shares[seat][index];
    return {has_value(index) ? PackedShares(value) : PackedShares(), visits[index], moves[index],
            priors[index]};
  }
  void Set(int index, const Edge& edge) {
    SetShares(index, edge.has_value() ? edge.shares.Unpack() : kNoShares);
    visits[index] = edge.visits;
    moves[index] = edge.move;
    priors[index] = edge.prior;
  }
  void SetShares(int index, const Shares& value) {
    for (const Seat seat : kSeats) shares[seat][index] = value[seat];
  }
  void AddVisits(int index, int count) {
    visits[index] = std::min(visits[index] + count, kMostVisits);
  }

  bool has_value(int index) const { return shares[0][index] != kNoValue; }
  bool has_any_value() const { return std::ranges::max(shares[0]) != kNoValue; }

  static constexpr Shares kNoShares = {kNoValue, kNoValue, kNoValue, kNoValue};

  PerSeat<Row> shares;
  Row visits;
  std::array<uint16_t, kSize> priors;
  std::array<Move, kSize> moves;
};

// exp(-x) for x from 0 up, given 1 - x / 16. Products of floats are rounded exactly, so it is the
// same on every machine.
template <typename Real>
Real Decay(Real root) {
  const Real square = root * root;
  const Real fourth = square * square;
  const Real eighth = fourth * fourth;
  return eighth * eighth;
}

// An edge for each of some moves, which must stand best first. The priors are a softmax of the
// ranks.
void MakeEdges(std::span<const RankedMove> ranked, int temperature, std::span<Edge> edges);

// Gives `edges` what is known of the same moves in `known`.
void InheritValues(std::span<const Edge> known, std::span<Edge> edges);

}  // namespace quatro
