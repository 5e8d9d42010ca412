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

CurrentGameState ReadSavedState(const json& saved, GameRecord record, const Seating& seating) {
  CurrentGameState current = {.record = std::move(record),
                              .seating = seating,
                              .clocks = TickingClocks(seating.clock),
                              .id = ReadInteger(saved, "id", 0, kLastId),
                              .mode = ReadMode(saved),
                              .paused = saved.at("paused"),
                              .played = saved.at("played"),
                              .changed = saved.at("changed")};
  for (const json& choice : saved.at("cursor")) {
    const std::vector<NodeId>& children = current.record.children(current.cursor);
    current.cursor =
        children[WholeNumber(choice, "the cursor's choice", 0, std::ssize(children) - 1)];
  }
  if (!seating.clock) return current;
  for (const Seat seat : kSeats) {
    current.clocks.SetRemaining(
        seat, Milliseconds(WholeNumber(saved.at("remaining").at(seat), "the time remaining",
                                       INT32_MIN, INT32_MAX)));
  }
  current.paused = current.paused || current.played;
  return current;
}

}  // namespace

std::string WriteSavedGame(const CurrentGameState& current, const GameList& list,
                           const std::vector<std::string>& engines) {
  json saved = SeatingJson(current.seating, current.mode);
  saved.update({{"version", kSavedGameVersion},
                {"id", current.id},
                {"pgn", WritePgn(current.record)},
                {"cursor", ChoicesTo(current.record, current.cursor)},
                {"engines", engines},
                {"paused", current.paused},
                {"played", current.played},
                {"changed", current.changed},
                {"library",
                 {{"name", list.name},
                  {"variant", VariantName(list.preferred)},
                  {"chosen", list.chosen ? json(*list.chosen) : json()}}}});
  for (const std::optional<SeatClock>& clock : current.clocks.Now().ReadAll()) {
    if (clock) saved["remaining"].push_back(clock->remaining.count());
  }
  return Dump(saved) + '\n';
}

absl::StatusOr<SavedGame> ReadSavedGame(std::string_view text,
                                        const std::vector<std::string>& engines) try {
  if (text.size() > kMaxSavedGameMiB << 20) {
    return Refusal("it is larger than %d MiB", kMaxSavedGameMiB);
  }
  const json saved = ParseJson(text);
  if (const int64_t version = ReadInteger(saved, "version", 1, INT32_MAX);
      version > kSavedGameVersion) {
    return Refusal("it has version %d, from a later release", version);
  }
  absl::StatusOr<GameRecord> record =
      *RecordReader(saved.at("pgn").get_ref<const std::string&>(), Variant::kQuatrochess).Next();
  if (!record.ok()) return record.status();
  const json& opened = saved.at("library");
  GameList list = {.name = opened.at("name"), .preferred = ReadVariant(opened.at("variant"))};
  if (!opened.at("chosen").is_null()) list.chosen = ReadInteger(opened, "chosen", 0, INT32_MAX);
  return SavedGame{ReadSavedState(saved, *std::move(record), ReadSavedSeating(saved, engines)),
                   std::move(list)};
} catch (const std::exception& error) {
  return Refusal("%s", error.what());
}

}  // namespace quatro::gui
