#include "gui/saved_game.h"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "engine/refusal.h"
#include "gui/seating_json.h"
#include "protocol/records/reader.h"
#include "protocol/records/writer.h"

namespace quatro::gui {
namespace {

using nlohmann::json;

constexpr int kSavedGameVersion = 1;

// Nodes are numbered anew on reading, so the cursor is kept as the choice made at each step.
std::vector<ptrdiff_t> ChoicesTo(const GameRecord& record, NodeId cursor) {
  std::vector<ptrdiff_t> choices;
  for (const NodeId node : PathTo(record, cursor)) {
    const std::vector<NodeId>& siblings = record.children(record.parent(node));
    choices.push_back(std::ranges::find(siblings, node) - siblings.begin());
  }
  return choices;
}

Seating ReadSavedSeating(const json& saved, const std::vector<std::string>& engines) {
  const std::vector<std::string> then = saved.at("engines");
  Seating seating = ReadSeating(saved, then.size());
  for (Occupant& occupant : seating.occupants) {
    if (!occupant.engine) continue;
    const std::string& name = then[*occupant.engine];
    if (*occupant.engine < std::ssize(engines) && engines[*occupant.engine] == name) continue;
    const auto now = std::ranges::find(engines, name);
    occupant.engine = now == engines.end() ? 0 : now - engines.begin();
  }
  return seating;
}

TableState ReadSavedTable(const json& saved, GameRecord record, const Seating& seating) {
  TableState table = {.record = std::move(record),
                      .seating = seating,
                      .clocks = TickingClocks(seating.clock),
                      .id = saved.at("id"),
                      .mode = ReadMode(saved),
                      .paused = saved.at("paused"),
                      .played = saved.at("played"),
                      .changed = saved.at("changed")};
  for (const size_t choice : saved.at("cursor").get<std::vector<size_t>>()) {
    table.cursor = table.record.children(table.cursor).at(choice);
  }
  if (!seating.clock) return table;
  for (const Seat seat : kSeats) {
    table.clocks.SetRemaining(seat, Milliseconds(saved.at("remaining").at(seat).get<int>()));
  }
  table.paused = table.paused || table.played;
  return table;
}

}  // namespace

std::string WriteSavedGame(const TableState& table, const Library& library,
                           const std::vector<std::string>& engines) {
  json saved = SeatingJson(table.seating, table.mode);
  saved.update({{"version", kSavedGameVersion},
                {"id", table.id},
                {"pgn", WritePgn(table.record)},
                {"cursor", ChoicesTo(table.record, table.cursor)},
                {"engines", engines},
                {"paused", table.paused},
                {"played", table.played},
                {"changed", table.changed},
                {"library",
                 {{"name", library.name},
                  {"variant", VariantName(library.preferred)},
                  {"chosen", library.chosen ? json(*library.chosen) : json()}}}});
  for (const std::optional<SeatClock>& clock : table.clocks.Now().ReadAll()) {
    if (clock) saved["remaining"].push_back(clock->remaining.count());
  }
  return Dump(saved) + '\n';
}

absl::StatusOr<SavedGame> ReadSavedGame(std::string_view text,
                                        const std::vector<std::string>& engines) try {
  const json saved = json::parse(text);
  if (const int version = saved.at("version"); version > kSavedGameVersion) {
    return Refusal("it has version %d, from a later release", version);
  }
  absl::StatusOr<GameRecord> record = ReadRecords(saved.at("pgn").get<std::string>()).front();
  if (!record.ok()) return record.status();
  const json& opened = saved.at("library");
  Library library = {.name = opened.at("name"), .preferred = ReadVariant(opened.at("variant"))};
  if (!opened.at("chosen").is_null()) library.chosen = opened.at("chosen").get<int>();
  return SavedGame{ReadSavedTable(saved, *std::move(record), ReadSavedSeating(saved, engines)),
                   std::move(library)};
} catch (const std::exception& error) {
  return Refusal("%s", error.what());
}

}  // namespace quatro::gui
