#include "search/depthfirst/tree_search.h"

#include <algorithm>

#include "search/ordering/policy.h"

namespace quatro {

TreeSearch::TreeSearch(const Resources& resources)
    : context_(resources.context),
      thread_(resources.thread),
      path_(thread_.path),
      lines_(thread_.lines),
      table_(resources.table),
      ordering_(resources.tables.ordering),
      meter_(resources.meter) {
  path_.Reset(context_.game);
}

std::span<RankedMove> TreeSearch::PolicyMoves(std::span<RankedMove> best) {
  return Policy(thread_, position()).Rank(MoveList(position()), best);
}

void TreeSearch::Promote(std::span<RootMove> moves, size_t index, Score score, int depth) {
  RootMove& best = moves[index];
  best.line.resize(1);
  best.line.insert(best.line.end(), lines_.at(1).begin(), lines_.at(1).end());
  best.score = score;
  best.depth = depth;
  best.selective_depth = selective_depth_;
  std::rotate(moves.begin(), moves.begin() + index, moves.begin() + index + 1);
}

}  // namespace quatro
