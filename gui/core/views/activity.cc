// The views of what is going on: the game, the clocks, analysis and review.

#include <nlohmann/json.hpp>

#include "gui/core/json.h"
#include "gui/core/seating_json.h"
#include "gui/core/update_feed.h"
#include "gui/core/views/shapes.h"
#include "gui/core/views/views.h"
#include "records/notation.h"

namespace quatro::gui {
namespace {

using nlohmann::json;

json LineJson(const Game& game, const Appraisal& line) {
  json view = AppraisalJson(line);
  view["moves"] = LineMovesJson(game, line.line);
  view["resigns"] = !line.line.empty() && line.line.front() == Move::Resign();
  return view;
}

// What a pass in `game` would lead to, or null until that is known.
json PassJson(const Game& game, const Analysis& analysis) {
  if (!analysis.passed || !analysis.without_pass || analysis.lines.empty()) return nullptr;
  const Appraisal passing = Through(game, Move::Pass(), analysis.lines.front());
  json view = {{"before", MoversShare(game, *analysis.without_pass)},
               {"after", MoversShare(game, passing)}};
  const std::optional<Harm> harm = HarmIn(game, passing.line);
  // A loss far down the line, unless it costs much, is no threat.
  const Verdict verdict = Compare(game, *analysis.without_pass, passing).verdict();
  if (harm && (harm->is_at_once || verdict >= Verdict::kMistake)) {
    view["harm"] = HarmJson(*harm, passing.line[harm->blow]);
  }
  return view;
}

}  // namespace

json LineMovesJson(Game game, std::span<const Move> line) {
  json moves = json::array();
  for (const Move move : line) {
    if (move == Move::Resign()) break;
    json& entry = moves.emplace_back(MoveJson(move));
    entry["seat"] = game.turn();
    entry["text"] = PlayAndDescribe(game, move);
  }
  return moves;
}

json HarmJson(const Harm& harm, Move blow) {
  json view = {{"why", harm.why}};
  if (blow != Move::Pass() && blow != Move::Resign()) view["move"] = MoveJson(blow);
  return view;
}

json AppraisalJson(const Appraisal& appraisal) {
  return {
      {"depth", appraisal.depth},
      {"shares", appraisal.shares},
      {appraisal.mate ? "mate" : "cp", appraisal.mate.value_or(appraisal.centipawns.value_or(0))}};
}

std::string GameView(const CurrentGame& current, const std::string& notice) {
  const CurrentGameState& state = current.state();
  json view = SeatingJson(state.seating, state.mode);
  view.update({{"id", state.id},
               {"variant", VariantName(state.record.variant())},
               {"houseRules", state.record.start().house_rules().ToString()},
               {"names", state.record.players()},
               {"live", current.live()},
               {"over", current.is_over()},
               {"paused", state.paused},
               {"hurried", current.is_hurried()},
               {"eliminations", FinalEliminationsJson(state.record)},
               {"canTakeBack", current.TakeBackTarget().has_value()},
               {"canUndo", current.can_undo()},
               {"canRedo", current.can_redo()},
               {"setUp", state.record.start().Fen() != Game(state.record.variant()).Fen()},
               {"result", ResultText(state.record.variant(), state.record.result())},
               {"tags", json::array()},
               {"notice", notice}});
  for (const Tag& tag : state.record.tags()) {
    view["tags"].push_back({{"name", tag.name}, {"value", tag.value}});
  }
  return Dump(view);
}

std::string ClocksView(const TickingClocks& clocks) {
  json view;
  for (const std::optional<SeatClock>& clock : clocks.at_start().ReadAll()) {
    if (!clock) return "null";
    view["remaining"].push_back(clock->remaining.count());
  }
  view["running"] = clocks.running() ? json(*clocks.running()) : json();
  view["at"] = Timestamp(clocks.since());
  return Dump(view);
}

std::string AnalysisView(const CurrentGame& current, const AnalysisSettings& settings,
                         const Analysis& analysis) {
  const Game shown = current.record().GameAt(current.state().cursor);
  const Game& game = analysis.passed ? *analysis.passed : shown;
  json lines = json::array();
  for (const Appraisal& line : analysis.lines) lines.push_back(LineJson(game, line));
  json view = AnalysisJson(settings);
  view.update({{"lines", std::move(lines)},
               {"turn", game.turn()},
               {"threat", analysis.passed.has_value()},
               {"pass", PassJson(shown, analysis)},
               {"finished", analysis.finished},
               {"decliners", SeatsJson(analysis.decliners)},
               {"nps", analysis.nodes_per_second},
               {"error", analysis.error}});
  return Dump(view);
}

std::string ReviewView(const ReviewProgress& review) {
  return Dump({{"running", review.running},
               {"done", review.done},
               {"total", review.total},
               {"error", review.error}});
}

}  // namespace quatro::gui
