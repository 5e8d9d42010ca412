#include "search/path.h"

#include <algorithm>

namespace quatro {

void Path::Reset(const Game& game) {
  const std::span<const uint64_t> history = game.keys_since_progress();
  keys_.assign(history.begin(), history.end());
  keys_.resize(history.size() + kMaxPly);
  root_index_ = static_cast<int>(history.size()) - 1;
  positions_[0] = game.position();
  ply_ = 0;
}

bool Path::Repeats(int enough_from) const {
  const int round = position().alive().size();
  const int here = root_index_ + ply_;
  const int earliest = std::max(here - position().repeatable_plies(), 0);
  bool stood_before = false;
  for (int index = here - 2 * round; index >= earliest; index -= round) {
    if (keys_[index] != keys_[here]) continue;
    if (stood_before || index >= enough_from) return true;
    stood_before = true;
  }
  return false;
}

void BestLines::Extend(int ply, Move move) {
  const std::span<const Move> rest = at(ply + 1);
  lines_[ply][0] = move;
  std::copy(rest.begin(), rest.end(), lines_[ply].begin() + 1);
  lengths_[ply] = static_cast<int>(rest.size()) + 1;
}

}  // namespace quatro
