#include "gui/core/commands.h"

#include <algorithm>
#include <limits>
#include <map>
#include <nlohmann/json.hpp>

#include "base/refusal.h"
#include "base/status_macros.h"
#include "base/text.h"
#include "gui/core/json.h"
#include "gui/core/seating_json.h"

namespace quatro::gui {
namespace {

using nlohmann::json;

int ReadIndex(const json& arguments, const std::string& field) {
  return ReadInteger(arguments, field, 0, std::numeric_limits<int>::max());
}

absl::Status NewGameCommand(Session& session, const json& arguments) {
  Workspace& workspace = session.workspace();
  const Seating seating = ReadSeating(arguments, workspace.engines().size());
  const bool from_here = arguments.value("fromHere", false);
  if (from_here || arguments.value("fromStart", false)) {
    const CurrentGameState& state = session.current().state();
    const Game& start = state.record.start();
    const std::string rules = arguments.value("houseRules", start.house_rules().ToString());
    return workspace.PlayOn(state.record, from_here ? state.cursor : GameRecord::kRoot, seating,
                            ReadHouseRules(start.variant(), rules));
  }
  const Variant variant = ReadVariant(arguments.at("variant"));
  const HouseRules rules = ReadHouseRules(variant, arguments.value("houseRules", ""));
  return workspace.NewGame(Game(variant, rules), seating);
}

// A command may say which game and position it was meant for, since an engine, a flag or another
// tab may have moved on.
absl::Status CheckPlace(const CurrentGame& current, const json& arguments) {
  if (arguments.contains("game") && arguments.at("game") != current.state().id) {
    return Refusal("another game is on the board now");
  }
  if (arguments.contains("node") && ReadIndex(arguments, "node") != current.state().cursor) {
    return Refusal("the position has changed in the meantime");
  }
  return absl::OkStatus();
}

template <Command Inner>
absl::Status AtPlace(Session& session, const json& arguments) {
  RETURN_IF_ERROR(CheckPlace(session.current(), arguments));
  return Inner(session, arguments);
}

template <absl::Status (CurrentGame::*Change)()>
absl::Status ChangeCommand(Session& session, const json& /*arguments*/) {
  return (session.current().*Change)();
}

// A review names moves by their numbers, which an undo frees for other moves.
template <absl::Status (CurrentGame::*Change)()>
absl::Status HistoryCommand(Session& session, const json& /*arguments*/) {
  absl::Status changed = (session.current().*Change)();
  if (changed.ok()) session.CancelReview();
  return changed;
}

// A move must name its position.
std::string ReadMoveText(const json& arguments) {
  ReadIndex(arguments, "node");
  return arguments.at("text");
}

absl::Status MoveCommand(Session& session, const json& arguments) {
  return session.Enter(Trim(ReadMoveText(arguments)));
}

absl::Status LineCommand(Session& session, const json& arguments) {
  const std::string text = ReadMoveText(arguments);
  return session.current().Enter(SplitWords(text));
}

absl::Status ResignCommand(Session& session, const json& /*arguments*/) {
  return session.Enter("resign");
}

absl::Status EarlierCommand(Session& session, const json& arguments) {
  return session.workspace().ChooseEarlier(ReadIndex(arguments, "index"));
}

absl::Status ThreatCommand(Session& session, const json& arguments) {
  return session.ShowThreat(arguments.at("on"));
}

absl::Status StepCommand(Session& session, const json& arguments) {
  // In the order of Direction.
  constexpr std::array<std::string_view, 6> kNames = {"first", "back",  "forward",
                                                      "last",  "above", "below"};
  const std::string to = arguments.at("to");
  const auto name = std::ranges::find(kNames, to);
  if (name == kNames.end()) return Refusal("%s is not a step", Quoted(to));
  session.current().Step(static_cast<Direction>(name - kNames.begin()));
  return absl::OkStatus();
}

absl::Status ModeCommand(Session& session, const json& arguments) {
  const Mode mode = ReadMode(arguments);
  session.EndPractice();
  session.current().SetMode(mode);
  return absl::OkStatus();
}

absl::Status PauseCommand(Session& session, const json& arguments) {
  session.current().SetPaused(arguments.at("paused"));
  return absl::OkStatus();
}

absl::Status HurryCommand(Session& session, const json& arguments) {
  session.current().set_hurried(arguments.at("on"));
  return absl::OkStatus();
}

absl::Status DrawCommand(Session& session, const json& /*arguments*/) {
  return session.OfferDraw();
}

absl::Status AnalyseCommand(Session& session, const json& arguments) {
  Workspace& workspace = session.workspace();
  workspace.set_analysis(ReadAnalysis(arguments, workspace.engines().size()));
  return absl::OkStatus();
}

absl::Status ReviewCommand(Session& session, const json& arguments) {
  session.StartReview({.move_time = Milliseconds(ReadInteger(arguments, "moveTime", 1, 60'000))});
  return absl::OkStatus();
}

absl::Status CancelReviewCommand(Session& session, const json& /*arguments*/) {
  session.CancelReview();
  return absl::OkStatus();
}

absl::Status LearnCommand(Session& session, const json& arguments) {
  return session.LearnFromMistakes(ReadInteger(arguments, "seat", 0, kSeatCount - 1));
}

template <Command Inner>
absl::Status InPractice(Session& session, const json& arguments) {
  if (session.practice() == nullptr) return Refusal("no puzzle or mistake is on the board");
  return Inner(session, arguments);
}

absl::Status ExerciseCommand(Session& session, const json& arguments) {
  return session.practice()->Choose(ReadIndex(arguments, "index"));
}

absl::Status SolutionCommand(Session& session, const json& /*arguments*/) {
  session.practice()->ShowSolution();
  return absl::OkStatus();
}

absl::Status LeavePracticeCommand(Session& session, const json& /*arguments*/) {
  session.EndPractice();
  return absl::OkStatus();
}

}  // namespace

Command FindCommand(std::string_view name) {
  static const std::map<std::string_view, Command> kCommands = {
      {"new", NewGameCommand},
      {"move", AtPlace<MoveCommand>},
      {"line", AtPlace<LineCommand>},
      {"step", StepCommand},
      {"mode", ModeCommand},
      {"pause", PauseCommand},
      {"hurry", HurryCommand},
      {"analyse", AnalyseCommand},
      {"review", ReviewCommand},
      {"cancel-review", CancelReviewCommand},
      {"learn", AtPlace<LearnCommand>},
      {"exercise", InPractice<ExerciseCommand>},
      {"solution", InPractice<SolutionCommand>},
      {"leave-practice", LeavePracticeCommand},
      {"go",
       [](Session& s, const json& args) { return s.current().GoTo(ReadIndex(args, "node")); }},
      {"choose",
       [](Session& s, const json& args) { return s.workspace().Choose(ReadIndex(args, "index")); }},
      {"earlier", EarlierCommand},
      {"hint", [](Session& s, const json&) { return s.AskHint(); }},
      {"threat", AtPlace<ThreatCommand>},
      {"resign", AtPlace<ResignCommand>},
      {"offer-draw", AtPlace<DrawCommand>},
      {"take-back", AtPlace<ChangeCommand<&CurrentGame::TakeBack>>},
      {"end", AtPlace<ChangeCommand<&CurrentGame::End>>},
      {"promote", AtPlace<ChangeCommand<&CurrentGame::Promote>>},
      {"remove", AtPlace<ChangeCommand<&CurrentGame::Remove>>},
      {"undo", AtPlace<HistoryCommand<&CurrentGame::Undo>>},
      {"redo", AtPlace<HistoryCommand<&CurrentGame::Redo>>},
  };
  const auto found = kCommands.find(name);
  return found == kCommands.end() ? nullptr : found->second;
}

}  // namespace quatro::gui
