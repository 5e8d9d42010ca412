// The views of records: the tree of moves, its review's summary, and the list of a file's games.

#include <nlohmann/json.hpp>

#include "absl/strings/str_format.h"
#include "gui/core/game/line_result.h"
#include "gui/core/seating_json.h"
#include "gui/core/views/shapes.h"
#include "gui/core/views/views.h"
#include "play/review/engine_review.h"
#include "records/notation.h"
#include "records/review/annotation.h"
#include "records/review/summary.h"

namespace quatro::gui {
namespace {

using nlohmann::json;

// What the mover said of its move, with the shares that it implies.
json ScoreJson(const MoveStats& stats, const Game& game) {
  EngineInfo info;
  info.depth = stats.depth;
  info.centipawns = stats.centipawns;
  info.mate = stats.mate;
  return AppraisalJson(Appraise(game, info));
}

// `game` stands before the node's move.
json NodeJson(const GameRecord& record, NodeId node, const Game& game) {
  const MoveNotes& notes = record.notes(node);
  ReviewedComment comment = ReviewedComment::Parse(notes.comment);
  json view;
  if (std::string result = CutResult(comment.text); !result.empty()) view["result"] = result;
  if (notes.stats.centipawns || notes.stats.mate) view["score"] = ScoreJson(notes.stats, game);
  view["children"] = record.children(node);
  view["seat"] = game.turn();
  if (!notes.nags.empty()) view["nags"] = notes.nags;
  if (!notes.comment_before.empty()) view["before"] = notes.comment_before;
  if (!comment.text.empty()) view["comment"] = comment.text;
  if (comment.shares) view["shares"] = *comment.shares;
  if (comment.better.empty()) return view;
  if (!comment.why.empty()) view["why"] = comment.why;
  if (!comment.refutation.empty() && node != GameRecord::kRoot) {
    const Game next = After(game, record.move(node));
    view["refutation"] = LineMovesJson(next, ReadLine(next, comment.refutation));
  }
  const absl::StatusOr<Move> better = game.ParseMove(comment.better);
  if (!better.ok()) return view;
  if (*better != Move::Resign()) view["better"] = MoveJson(*better);
  view["better"]["text"] = comment.better;
  return view;
}

}  // namespace

std::string TreeView(const GameRecord& record) {
  json tree = {{"0", NodeJson(record, GameRecord::kRoot, record.start())}};
  // Each entry is a line's first node, with the position before it.
  std::vector<std::pair<NodeId, Game>> lines;
  for (const NodeId first : record.children(GameRecord::kRoot)) {
    lines.emplace_back(first, record.start());
  }
  while (!lines.empty()) {
    auto [node, game] = std::move(lines.back());
    lines.pop_back();
    json& view = tree[std::to_string(node)] = NodeJson(record, node, game);
    view["round"] = game.round();
    const std::string text = PlayAndDescribe(game, record.move(node));
    view["text"] = record.notes(node).lost_on_time ? "time out" : text;
    const std::vector<NodeId>& children = record.children(node);
    if (children.empty()) continue;
    for (const NodeId other : std::span(children).subspan(1)) {
      lines.emplace_back(other, game.WithoutHistory());
    }
    lines.emplace_back(children.front(), std::move(game));
  }
  return Dump(tree);
}

std::string SummaryView(const GameRecord& record) {
  json seats;
  for (const SeatSummary& seat : Summarise(record)) {
    seats.push_back({{"moves", seat.moves},
                     {"accuracy", seat.accuracy},
                     {"faults", {seat.inaccuracies, seat.mistakes, seat.blunders}}});
  }
  return Dump(seats);
}

std::string CoverageView(const GameRecord& record) {
  const ReviewCoverage coverage = CoverageOf(record);
  return Dump({{"reviewed", coverage.reviewed}, {"positions", coverage.positions}});
}

std::string GameListView(const GameList& list) {
  json games = json::array();
  for (int index = 0; index < std::ssize(list.games); ++index) {
    const ListedGame& game = list.at(index);
    const std::string_view mark = list.changed.contains(index) ? " · changed" : "";
    games.push_back({{"title", absl::StrFormat("%d. %s%s", index + 1, game.title, mark)},
                     {"bad", game.is_bad()}});
  }
  return Dump({{"name", list.name.empty() ? "Pasted games" : list.name},
               {"games", std::move(games)},
               {"last", list.last},
               {"chosen", list.chosen ? json(*list.chosen) : json()}});
}

}  // namespace quatro::gui
