#pragma once

#include "search/tree_search.h"

namespace quatro {

// Alpha-beta, on the assumption that all enemies of the root's side play to lower its score. That
// is exact with two sides.
//
// A score is that of the root's side when one of its seats is to move, and the negative otherwise.
class Paranoid final : public TreeSearch {
 public:
  using TreeSearch::TreeSearch;

  void SearchRoot(std::span<RootMove> moves, int depth) override;

 private:
  bool RootSideMoves() const { return !position().AreEnemies(position().turn(), root_); }
  Score ForMover(Score root_score) const { return RootSideMoves() ? root_score : -root_score; }

  Score SearchMove(Move move, Score alpha, Score beta, int depth);
  Score Search(Score alpha, Score beta, int depth);
  std::optional<Score> Outcome() const;
  Score Estimate() const;

  const Seat root_ = position().turn();
};

}  // namespace quatro
