#include "records/record.h"

#include <algorithm>
#include <utility>

#include "base/text.h"

namespace quatro {
namespace {

auto IsNamed(std::string_view name) {
  return [name](const Tag& tag) { return EqualsIgnoreCase(tag.name, name); };
}

}  // namespace

GameRecord::GameRecord(const Game& game)
    : start_(game.moves().empty() ? game : game.AtStart()), nodes_(1) {
  NodeId node = kRoot;
  for (const Move played : game.moves()) node = AddMove(node, played);
}

std::optional<std::string_view> GameRecord::FindTag(std::string_view name) const {
  const auto tag = std::ranges::find_if(tags_, IsNamed(name));
  if (tag == tags_.end()) return std::nullopt;
  return tag->value;
}

void GameRecord::SetTag(std::string_view name, std::string value) {
  const auto tag = std::ranges::find_if(tags_, IsNamed(name));
  if (tag == tags_.end()) {
    tags_.push_back({std::string(name), std::move(value)});
  } else {
    tag->value = std::move(value);
  }
}

void GameRecord::RemoveTag(std::string_view name) { std::erase_if(tags_, IsNamed(name)); }

GameRecord::NodeId GameRecord::AddMove(NodeId parent, Move move) {
  const NodeId node = node_count();
  nodes_.push_back({.move = move, .parent = parent});
  nodes_[parent].children.push_back(node);
  return node;
}

std::optional<GameRecord::NodeId> GameRecord::FindChild(NodeId parent, Move move) const {
  for (const NodeId child : children(parent)) {
    if (nodes_[child].move == move) return child;
  }
  return std::nullopt;
}

void GameRecord::Promote(NodeId node) {
  for (; node != kRoot; node = parent(node)) {
    std::vector<NodeId>& siblings = nodes_[parent(node)].children;
    std::erase(siblings, node);
    siblings.insert(siblings.begin(), node);
  }
}

void GameRecord::Remove(NodeId node) { std::erase(nodes_[parent(node)].children, node); }

std::vector<GameRecord::NodeId> GameRecord::MainLine() const {
  std::vector<NodeId> line;
  for (NodeId node = kRoot; !children(node).empty();) {
    node = children(node).front();
    line.push_back(node);
  }
  return line;
}

Game GameRecord::GameAt(NodeId node) const {
  std::vector<Move> backwards;
  for (; node != kRoot; node = parent(node)) backwards.push_back(move(node));
  Game game = start_;
  for (; !backwards.empty(); backwards.pop_back()) game.Play(backwards.back());
  return game;
}

Game GameRecord::FinalGame() const {
  const std::vector<NodeId> line = MainLine();
  return GameAt(line.empty() ? kRoot : line.back());
}

}  // namespace quatro
