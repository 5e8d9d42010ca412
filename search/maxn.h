#pragma once

#include "search/tree_search.h"

namespace quatro {

// Whether `seat` would rather have `a` than `b`. Ties go by the following seats' shares, the less
// the better, so that the order in which moves are tried cannot change a search's value.
bool Prefers(Seat seat, const Shares& a, const Shares& b);

// Max-n: each player maximises his own share.
class MaxN final : public TreeSearch {
 public:
  using TreeSearch::TreeSearch;

  void SearchRoot(std::span<RootMove> moves, int depth) override;

 private:
  Shares SearchMove(Move move, int depth);
  Shares Search(int depth);
  Shares Estimate() const;
};

}  // namespace quatro
