#include "gui/core/seating_json.h"

#include <nlohmann/json.hpp>
#include <stdexcept>

namespace quatro::gui {

using nlohmann::json;

Mode ReadMode(const json& object) {
  const std::string name = object.at("mode");
  if (name != "play" && name != "analyse") throw std::invalid_argument("mode is play or analyse");
  return name == "play" ? Mode::kPlay : Mode::kAnalyse;
}

Seating ReadSeating(const json& object, int engine_count) {
  constexpr int64_t kDayMs = Seating::kLongestTime.count();
  Seating seating = {.move_time = Milliseconds(ReadInteger(object, "moveTime", 1, kDayMs))};
  for (const Seat seat : kSeats) {
    const json& player = object.at("players").at(seat);
    Occupant& occupant = seating.occupants[seat];
    occupant.level = ReadInteger(player, "level", 0, kMaxSkillLevel);
    if (player.contains("aggression")) {
      occupant.aggression = ReadInteger(player, "aggression", 0, Occupant::kMaxAggression);
    }
    if (!player.at("engine").is_null()) {
      occupant.engine = ReadInteger(player, "engine", 0, engine_count - 1);
    }
  }
  if (const json& clock = object.at("clock"); !clock.is_null()) {
    seating.clock = {Milliseconds(ReadInteger(clock, "base", 1, kDayMs)),
                     Milliseconds(ReadInteger(clock, "increment", 0, kDayMs))};
  }
  return seating;
}

AnalysisSettings ReadAnalysis(const json& object, int engine_count) {
  AnalysisSettings settings = {.on = object.at("on")};
  settings.engine = ReadInteger(object, "engine", 0, engine_count - 1);
  settings.line_count = ReadInteger(object, "count", 1, kMostLines);
  return settings;
}

json AnalysisJson(const AnalysisSettings& settings) {
  return {{"on", settings.on}, {"engine", settings.engine}, {"count", settings.line_count}};
}

json SeatingJson(const Seating& seating, Mode mode) {
  json object = {{"mode", mode == Mode::kPlay ? "play" : "analyse"},
                 {"clock", nullptr},
                 {"moveTime", seating.move_time.count()}};
  for (const Occupant& occupant : seating.occupants) {
    object["players"].push_back({{"engine", occupant.engine ? json(*occupant.engine) : json()},
                                 {"level", occupant.level},
                                 {"aggression", occupant.aggression}});
  }
  if (const std::optional<TimeControl>& clock = seating.clock) {
    object["clock"] = {{"base", clock->base.count()}, {"increment", clock->increment.count()}};
  }
  return object;
}

}  // namespace quatro::gui
