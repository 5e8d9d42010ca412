// The views of records: the tree of moves, and the list of a file's games.

#include <nlohmann/json.hpp>

#include "absl/strings/str_format.h"
#include "gui/core/seating_json.h"
#include "gui/core/views/shapes.h"
#include "gui/core/views/views.h"
#include "play/review/annotation.h"
#include "records/cursor.h"
#include "records/notation.h"

namespace quatro::gui {
namespace {

using nlohmann::json;

// `game` stands before the node's move.
json NodeJson(const GameRecord& record, NodeId node, const Game& game) {
  const MoveNotes& notes = record.notes(node);
  const ReviewedComment comment = ReviewedComment::Parse(notes.comment);
  json view;
  view["children"] = record.children(node);
  view["seat"] = game.turn();
  if (!notes.nags.empty()) view["nags"] = notes.nags;
  if (!notes.comment_before.empty()) view["before"] = notes.comment_before;
  if (!comment.text.empty()) view["comment"] = comment.text;
  if (comment.shares) view["shares"] = *comment.shares;
  if (comment.better.empty()) return view;
  const absl::StatusOr<Move> better = game.ParseMove(comment.better);
  if (better.ok() && *better != Move::Resign()) {
    (view["better"] = MoveJson(*better))["text"] = comment.better;
  }
  return view;
}

}  // namespace

std::string TreeView(const GameRecord& record) {
  json tree = {{"0", NodeJson(record, GameRecord::kRoot, record.start())}};
  // Each entry is a line's first node, with the position before it.
  std::vector<std::pair<NodeId, Cursor>> lines;
  for (const NodeId first : record.children(GameRecord::kRoot)) {
    lines.emplace_back(first, Cursor(record.start()));
  }
  while (!lines.empty()) {
    auto [node, cursor] = std::move(lines.back());
    lines.pop_back();
    json& view = tree[std::to_string(node)] = NodeJson(record, node, cursor.game());
    view["round"] = cursor.round();
    const std::string text = PlayAndDescribe(cursor.game(), record.move(node));
    view["text"] = record.notes(node).lost_on_time ? "time out" : text;
    const std::vector<NodeId>& children = record.children(node);
    if (children.empty()) continue;
    for (const NodeId other : std::span(children).subspan(1)) {
      lines.emplace_back(other, cursor.Fork());
    }
    lines.emplace_back(children.front(), std::move(cursor));
  }
  return Dump(tree);
}

std::string GameListView(const GameList& list) {
  json games = json::array();
  for (const ListedGame& game : list.games) {
    games.push_back({{"title", absl::StrFormat("%d. %s", games.size() + 1, game.title)},
                     {"bad", game.is_bad()}});
  }
  return Dump({{"name", list.name.empty() ? "Pasted games" : list.name},
               {"games", std::move(games)},
               {"chosen", list.chosen ? json(*list.chosen) : json()}});
}

}  // namespace quatro::gui
