#include "search/depthfirst/tree_search.h"

#include <algorithm>

namespace quatro {

TreeSearch::TreeSearch(const Job& job, Workspace& workspace, NodeMeter& meter)
    : job_(job),
      workspace_(workspace),
      path_(workspace.path),
      lines_(workspace.lines),
      history_(workspace.history),
      meter_(meter),
      self_interest_(job.options.tunables, job.weights.scale, workspace, meter) {
  path_.Reset(job.game);
}

std::span<RankedMove> TreeSearch::Favourites(std::span<RankedMove> best) {
  return self_interest_.Rank(position(), MoveList(position()), best,
                             selective() ? SelfInterest::kQuick : SelfInterest::kThorough);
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
