#include "gui/core/commands.h"

#include <algorithm>
#include <limits>
#include <map>
#include <nlohmann/json.hpp>

#include "base/refusal.h"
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
  if (arguments.value("fromHere", false)) return workspace.PlayOn(seating);
  return workspace.NewGame(ReadVariant(arguments.at("variant")), seating);
}

// A move says which position it was meant for, since an engine or another tab may have moved on.
absl::Status CheckNode(const CurrentGame& current, const json& arguments) {
  if (ReadIndex(arguments, "node") == current.state().cursor) return absl::OkStatus();
  return Refusal("the position has changed since that move was made");
}

absl::Status MoveCommand(Session& session, const json& arguments) {
  if (absl::Status same = CheckNode(session.current(), arguments); !same.ok()) return same;
  return session.current().Enter(Trim(arguments.at("text").get<std::string>()));
}

absl::Status LineCommand(Session& session, const json& arguments) {
  const std::string text = arguments.at("text");
  absl::Status status = CheckNode(session.current(), arguments);
  for (const std::string_view move : SplitWords(text)) {
    if (status.ok()) status = session.current().Enter(move);
  }
  return status;
}

absl::Status StepCommand(Session& session, const json& arguments) {
  // In the order of Direction.
  constexpr std::array<std::string_view, 6> kNames = {"first", "back",  "forward",
                                                      "last",  "above", "below"};
  const std::string to = arguments.at("to");
  const auto* name = std::ranges::find(kNames, to);
  if (name == kNames.end()) return Refusal("%s is not a step", Quoted(to));
  session.current().Step(static_cast<Direction>(name - kNames.begin()));
  return absl::OkStatus();
}

absl::Status ModeCommand(Session& session, const json& arguments) {
  session.current().SetMode(ReadMode(arguments));
  return absl::OkStatus();
}

absl::Status PauseCommand(Session& session, const json& arguments) {
  session.current().SetPaused(arguments.at("paused"));
  return absl::OkStatus();
}

absl::Status AnalyseCommand(Session& session, const json& arguments) {
  AnalysisSettings settings = {.on = arguments.at("on")};
  settings.engine =
      ReadInteger(arguments, "engine", 0, std::ssize(session.workspace().engines()) - 1);
  settings.line_count = ReadInteger(arguments, "count", 1, kMostLines);
  session.SetAnalysis(settings);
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

}  // namespace

Command FindCommand(std::string_view name) {
  static const std::map<std::string_view, Command> kCommands = {
      {"new", NewGameCommand},
      {"move", MoveCommand},
      {"line", LineCommand},
      {"step", StepCommand},
      {"mode", ModeCommand},
      {"pause", PauseCommand},
      {"analyse", AnalyseCommand},
      {"review", ReviewCommand},
      {"cancel-review", CancelReviewCommand},
      {"go",
       [](Session& s, const json& args) { return s.current().GoTo(ReadIndex(args, "node")); }},
      {"choose",
       [](Session& s, const json& args) { return s.workspace().Choose(ReadIndex(args, "index")); }},
      {"earlier", [](Session& s, const json&) { return s.workspace().OpenEarlier(); }},
      {"hint", [](Session& s, const json&) { return s.AskHint(); }},
      {"resign", [](Session& s, const json&) { return s.current().Enter("resign"); }},
      {"take-back", [](Session& s, const json&) { return s.current().TakeBack(); }},
      {"end", [](Session& s, const json&) { return s.current().End(); }},
      {"promote", [](Session& s, const json&) { return s.current().Promote(); }},
      {"remove", [](Session& s, const json&) { return s.current().Remove(); }},
  };
  const auto found = kCommands.find(name);
  return found == kCommands.end() ? nullptr : found->second;
}

}  // namespace quatro::gui
