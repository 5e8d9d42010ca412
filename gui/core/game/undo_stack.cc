#include "gui/core/game/undo_stack.h"

#include <utility>

namespace quatro::gui {

void UndoStack::Push(Snapshot snapshot) {
  constexpr size_t kMostSnapshots = 100;
  constexpr int kMostNodes = 200'000;
  while (snapshots_.size() >= kMostSnapshots || node_count_ > kMostNodes) {
    node_count_ -= snapshots_.front().record.node_count();
    snapshots_.pop_front();
  }
  node_count_ += snapshot.record.node_count();
  snapshots_.push_back(std::move(snapshot));
}

Snapshot UndoStack::Pop() {
  Snapshot snapshot = std::move(snapshots_.back());
  snapshots_.pop_back();
  node_count_ -= snapshot.record.node_count();
  return snapshot;
}

}  // namespace quatro::gui
