#pragma once

#include "search/depthfirst/tree_search.h"

namespace quatro {

// Whether `seat` would rather have `a` than `b`. Ties go by the following seats' shares, the less
// the better, so that the order in which moves are tried cannot change a search's value.
bool Prefers(Seat seat, const Shares& a, const Shares& b);

// The score of the side to move at the root, for shares that a search of `depth` has found.
Score ScoreOfShares(const Position& root, const Shares& shares, int depth, int scale);

// Max-n: each player maximises its own share.
class MaxN final : public TreeSearch {
 public:
  using TreeSearch::TreeSearch;

  void SearchRoot(std::span<RootMove> moves, int depth) override;

 private:
  // What the parent node's player is already sure of.
  struct Claim {
    Seat seat = 0;
    int share = 0;
  };

  struct Best {
    Shares shares = {-1, -1, -1, -1};
    Move move = Move::None();
    bool cut_off = false;
  };

  Shares SearchMove(Move move, int depth, const Shares& best_so_far);
  Shares Search(int depth, Claim parent);
  Shares Quiesce(int depth, Claim parent);
  bool TryMove(Move move, int depth, Claim parent, Best& best);
  std::optional<Shares> Outcome() const;
  bool LeavesTooLittle(const Shares& shares, Claim parent) const;
  Shares Estimate() const;
};

}  // namespace quatro
