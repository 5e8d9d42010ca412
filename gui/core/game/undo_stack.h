#pragma once

#include <deque>
#include <optional>

#include "gui/core/game/ticking_clocks.h"
#include "gui/core/game/tree.h"

namespace quatro::gui {

// A game as it stood before a change.
struct Snapshot {
  GameRecord record;
  NodeId cursor = GameRecord::kRoot;
  bool played = false;
  std::optional<TickingClocks> clocks;  // Only if the change altered them.
};

// The latest changes. The oldest are forgotten, so that a long game cannot fill the memory.
class UndoStack {
 public:
  bool empty() const { return snapshots_.empty(); }
  void Push(Snapshot snapshot);
  Snapshot Pop();

 private:
  std::deque<Snapshot> snapshots_;
  int node_count_ = 0;
};

}  // namespace quatro::gui
