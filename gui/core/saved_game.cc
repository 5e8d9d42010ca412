#include "gui/core/saved_game.h"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "base/json_limits.h"
#include "base/refusal.h"
#include "base/status_macros.h"
#include "gui/core/seating_json.h"
#include "records/reader.h"
#include "records/writer.h"

namespace quatro::gui {
namespace {

using nlohmann::json;

constexpr int kSavedGameVersion = 3;
constexpr int64_t kLastId = int64_t{1} << 53;  // The page counts no further.
constexpr size_t kMaxSavedGameMiB = 2 * kMaxRecordMiB;

// Nodes are numbered anew on reading, so the cursor is kept as the choice made at each step.
std::vector<ptrdiff_t> ChoicesTo(const GameRecord& record, NodeId cursor) {
  std::vector<ptrdiff_t> choices;
  for (const NodeId node : PathTo(record, cursor)) {
    const std::vector<NodeId>& siblings = record.children(record.parent(node));
    choices.push_back(std::ranges::find(siblings, node) - siblings.begin());
  }
  return choices;
}

int64_t WholeNumber(const json& value, const std::string& name, int64_t least, int64_t most) {
  return ReadInteger({{name, value}}, name, least, most);
}

// An engine's number now, by the name that its number had then.
int FindEngineAgain(int number, const json& saved, const std::vector<std::string>& engines) {
  const std::string name = saved.at("engines").at(number);
  if (number < std::ssize(engines) && engines[number] == name) return number;
  const auto now = std::ranges::find(engines, name);
  return now == engines.end() ? 0 : now - engines.begin();
}

Seating ReadSavedSeating(const json& saved, const std::vector<std::string>& engines) {
  Seating seating = ReadSeating(saved, saved.at("engines").size());
  for (Occupant& occupant : seating.occupants) {
    if (occupant.engine) occupant.engine = FindEngineAgain(*occupant.engine, saved, engines);
  }
  return seating;
}

AnalysisSettings ReadSavedAnalysis(const json& saved, const std::vector<std::string>& engines) {
  AnalysisSettings settings = ReadAnalysis(saved.at("analysis"), saved.at("engines").size());
  settings.engine = FindEngineAgain(settings.engine, saved, engines);
  return settings;
}

GameList ReadSavedList(const json& saved) {
  GameList list = {.name = saved.at("name"), .preferred = ReadVariant(saved.at("variant"))};
  list.house_rules = ReadHouseRules(list.preferred, saved.at("houseRules"));
  list.last = ReadInteger(saved, "last", 0, INT32_MAX);
  if (!saved.at("chosen").is_null()) list.chosen = ReadInteger(saved, "chosen", 0, INT32_MAX);
  for (const json& place : saved.at("places")) {
    list.places[WholeNumber(place.at(0), "a place's game", 0, INT32_MAX)] =
        WholeNumber(place.at(1), "a place", 0, INT32_MAX);
  }
  for (const json& index : saved.value("changed", json::array())) {  // Only in version 2.
    list.changed[WholeNumber(index, "a changed game", 0, INT32_MAX - 1)] = {};
  }
  return list;
}

// Adds the fields that an older version lacks.
void Migrate(json& saved, int64_t version) {
  if (version < 2) saved.update({{"analysis", AnalysisJson({})}, {"unfinished", PerSeat<int>{}}});
  if (version < 3) {
    saved["agreed"] = false;
    json& list = saved.at("library");
    const json last = list.at("chosen").is_null() ? json(0) : list.at("chosen");
    list.update({{"houseRules", ""}, {"last", last}, {"places", json::array()}});
  }
}

CurrentGameState ReadSavedState(const json& saved, GameRecord record, const Seating& seating) {
  CurrentGameState current = {.record = std::move(record),
                              .seating = seating,
                              .clocks = TickingClocks(seating.clock),
                              .id = ReadInteger(saved, "id", 0, kLastId),
                              .mode = ReadMode(saved),
                              .paused = saved.at("paused"),
                              .played = saved.at("played"),
                              .changed = saved.at("changed"),
                              .agreed = saved.at("agreed")};
  for (const json& choice : saved.at("cursor")) {
    const std::vector<NodeId>& children = current.record.children(current.cursor);
    current.cursor =
        children[WholeNumber(choice, "the cursor's choice", 0, std::ssize(children) - 1)];
  }
  if (!seating.clock) return current;
  for (const Seat seat : kSeats) {
    const auto time = [&](const std::string& field, int64_t least) {
      return Milliseconds(
          WholeNumber(saved.at(field).at(seat), "the time " + field, least, INT32_MAX));
    };
    current.clocks.Restore(seat, time("remaining", INT32_MIN), time("unfinished", 0));
  }
  current.paused = current.paused || current.played;
  return current;
}

}  // namespace

std::string WriteSavedGame(const CurrentGameState& current, const GameList& list,
                           const AnalysisSettings& analysis,
                           const std::vector<std::string>& engines) {
  json saved = SeatingJson(current.seating, current.mode);
  saved.update({{"version", kSavedGameVersion},
                {"id", current.id},
                {"pgn", WritePgn(current.record)},
                {"cursor", ChoicesTo(current.record, current.cursor)},
                {"engines", engines},
                {"analysis", AnalysisJson(analysis)},
                {"paused", current.paused},
                {"played", current.played},
                {"changed", current.changed},
                {"agreed", current.agreed},
                {"library",
                 {{"name", list.name},
                  {"variant", VariantName(list.preferred)},
                  {"houseRules", list.house_rules.ToString()},
                  {"last", list.last},
                  {"places", list.places},
                  {"chosen", list.chosen ? json(*list.chosen) : json()}}}});
  TickingClocks stopped = current.clocks;
  stopped.Run(std::nullopt);
  for (const Seat seat : current.seating.clock ? SeatSet::All() : SeatSet()) {
    saved["remaining"].push_back(stopped.at_start().Read(seat)->remaining.count());
    saved["unfinished"].push_back(stopped.unfinished(seat).count());
  }
  return Dump(saved) + '\n';
}

absl::StatusOr<SavedGame> ReadSavedGame(std::string_view text,
                                        const std::vector<std::string>& engines) try {
  if (text.size() > kMaxSavedGameMiB << 20) {
    return Refusal("it is larger than %d MiB", kMaxSavedGameMiB);
  }
  json saved = ParseJson(text);
  const int64_t version = ReadInteger(saved, "version", 1, INT32_MAX);
  if (version > kSavedGameVersion) {
    return Refusal("it has version %d, from a later release", version);
  }
  Migrate(saved, version);
  ASSIGN_OR_RETURN(
      GameRecord record,
      *RecordReader(saved.at("pgn").get_ref<const std::string&>(), Variant::kQuatrochess).Next());
  return SavedGame{ReadSavedState(saved, std::move(record), ReadSavedSeating(saved, engines)),
                   ReadSavedList(saved.at("library")), ReadSavedAnalysis(saved, engines)};
} catch (const std::exception& error) {
  return Refusal("%s", error.what());
}

}  // namespace quatro::gui
