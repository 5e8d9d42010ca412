#include "gui/core/game/tree.h"

#include <algorithm>
#include <utility>

namespace quatro::gui {

NodeId EndOfLine(const GameRecord& record) {
  NodeId node = GameRecord::kRoot;
  while (!record.children(node).empty()) node = record.children(node).front();
  return node;
}

std::vector<NodeId> PathTo(const GameRecord& record, NodeId node) {
  std::vector<NodeId> path;
  for (; node != GameRecord::kRoot; node = record.parent(node)) path.push_back(node);
  std::ranges::reverse(path);
  return path;
}

std::vector<NodeId> DepthFirst(const GameRecord& record) {
  std::vector<NodeId> order;
  for (std::vector<NodeId> pending = {GameRecord::kRoot}; !pending.empty();) {
    const std::vector<NodeId>& children = record.children(order.emplace_back(pending.back()));
    pending.pop_back();
    pending.insert(pending.end(), children.rbegin(), children.rend());
  }
  return order;
}

bool IsInTree(const GameRecord& record, NodeId node) {
  if (node < 0 || node >= record.node_count()) return false;
  return std::ranges::all_of(PathTo(record, node), [&](NodeId step) {
    return std::ranges::count(record.children(record.parent(step)), step) > 0;
  });
}

std::vector<NodeId> TwinsOf(const GameRecord& record, NodeId node) {
  if (node == GameRecord::kRoot) return {node};
  std::vector<NodeId> twins = record.children(record.parent(node));
  std::erase_if(twins, [&](NodeId other) { return record.move(other) != record.move(node); });
  return twins;
}

NodeId NeighbourLine(const GameRecord& record, NodeId node, int offset) {
  for (NodeId step = node; step != GameRecord::kRoot; step = record.parent(step)) {
    const std::vector<NodeId>& lines = record.children(record.parent(step));
    const ptrdiff_t index = std::ranges::find(lines, step) - lines.begin();
    if (index == 0 && step != node) continue;
    if (index + offset >= 0 && index + offset < std::ssize(lines)) return lines[index + offset];
    if (index > 0) break;
  }
  return node;
}

int DeepestNesting(const GameRecord& record) {
  int deepest = 0;
  std::vector<std::pair<NodeId, int>> pending = {{GameRecord::kRoot, 0}};
  while (!pending.empty()) {
    const auto [node, depth] = pending.back();
    pending.pop_back();
    deepest = std::max(deepest, depth);
    for (const NodeId child : record.children(node)) {
      pending.emplace_back(child, child == record.children(node).front() ? depth : depth + 1);
    }
  }
  return deepest;
}

}  // namespace quatro::gui
