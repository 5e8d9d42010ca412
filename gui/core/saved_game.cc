#include "gui/core/saved_game.h"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "base/json_limits.h"
#include "base/refusal.h"
#include "gui/core/seating_json.h"
#include "records/reader.h"
#include "records/writer.h"

namespace quatro::gui {
namespace {

using nlohmann::json;

constexpr int kSavedGameVersion = 1;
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
                      .id = ReadInteger(saved, "id", 0, kLastId),
                      .mode = ReadMode(saved),
                      .paused = saved.at("paused"),
                      .played = saved.at("played"),
                      .changed = saved.at("changed")};
  for (const json& choice : saved.at("cursor")) {
    const std::vector<NodeId>& children = table.record.children(table.cursor);
    table.cursor =
        children[WholeNumber(choice, "the cursor's choice", 0, std::ssize(children) - 1)];
  }
  if (!seating.clock) return table;
  for (const Seat seat : kSeats) {
    table.clocks.SetRemaining(
        seat, Milliseconds(WholeNumber(saved.at("remaining").at(seat), "the time remaining",
                                       INT32_MIN, INT32_MAX)));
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
  if (text.size() > kMaxSavedGameMiB << 20) {
    return Refusal("it is larger than %d MiB", kMaxSavedGameMiB);
  }
  if (absl::Status status = CheckJsonLimits(text); !status.ok()) return status;
  const json saved = json::parse(text);
  if (const int64_t version = ReadInteger(saved, "version", 1, INT32_MAX);
      version > kSavedGameVersion) {
    return Refusal("it has version %d, from a later release", version);
  }
  absl::StatusOr<GameRecord> record =
      *RecordReader(saved.at("pgn").get_ref<const std::string&>(), Variant::kQuatrochess).Next();
  if (!record.ok()) return record.status();
  const json& opened = saved.at("library");
  Library library = {.name = opened.at("name"), .preferred = ReadVariant(opened.at("variant"))};
  if (!opened.at("chosen").is_null()) library.chosen = ReadInteger(opened, "chosen", 0, INT32_MAX);
  return SavedGame{ReadSavedTable(saved, *std::move(record), ReadSavedSeating(saved, engines)),
                   std::move(library)};
} catch (const std::exception& error) {
  return Refusal("%s", error.what());
}

}  // namespace quatro::gui
