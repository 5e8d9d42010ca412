#include "gui/core/seated_record.h"

#include <algorithm>
#include <utility>

#include "absl/strings/str_format.h"
#include "absl/time/clock.h"
#include "base/text.h"

namespace quatro::gui {
namespace {

constexpr std::string_view kMoveTimeTag = "QuatroMoveTime";
constexpr std::string_view kPerson = "Person";

// "Quatro level 3", or "Quatro level 3 aggression 80".
std::string NameOf(const Occupant& occupant, const std::vector<std::string>& engines) {
  if (!occupant.engine) return std::string(kPerson);
  std::string name = absl::StrFormat("%s level %d", engines[*occupant.engine], occupant.level);
  if (occupant.aggression == Occupant().aggression) return name;
  return absl::StrFormat("%s aggression %d", name, occupant.aggression);
}

// Cuts " WORD NUMBER" off the end of a name.
std::optional<int> TakeSetting(std::string_view& name, std::string_view word, int most) {
  const size_t start = name.rfind(word);
  if (start == std::string_view::npos) return std::nullopt;
  const int64_t value = ParseInteger(name.substr(start + word.size())).value_or(-1);
  if (value < 0 || value > most) return std::nullopt;
  name = name.substr(0, start);
  return static_cast<int>(value);
}

std::optional<Occupant> OccupantNamed(std::string_view name,
                                      const std::vector<std::string>& engines) {
  if (name == kPerson) return Occupant();
  const std::optional<int> aggression = TakeSetting(name, " aggression ", Occupant::kMaxAggression);
  const std::optional<int> level = TakeSetting(name, " level ", kMaxSkillLevel);
  if (!level) return std::nullopt;
  const auto engine = std::ranges::find(engines, name);
  return Occupant{
      .engine = engine == engines.end() ? 0 : static_cast<int>(engine - engines.begin()),
      .level = *level,
      .aggression = aggression.value_or(Occupant().aggression)};
}

bool IsSettable(Milliseconds time) { return time.count() > 0 && time <= Seating::kLongestTime; }

std::optional<Seating> SeatingOf(const GameRecord& record,
                                 const std::vector<std::string>& engines) {
  Seating seating;
  for (const Seat seat : kSeats) {
    const std::optional<Occupant> occupant = OccupantNamed(record.players()[seat], engines);
    if (!occupant) return std::nullopt;
    seating.occupants[seat] = *occupant;
  }
  const auto time = ParseSeconds(record.FindTag(kMoveTimeTag).value_or(""));
  if (time.ok() && IsSettable(*time)) seating.move_time = *time;
  const auto clock = TimeControl::Parse(record.FindTag("TimeControl").value_or(""));
  if (clock.ok() && clock->moves == 0 && IsSettable(clock->base) &&
      clock->increment <= Seating::kLongestTime) {
    seating.clock = *clock;
  }
  return seating;
}

TickingClocks ClocksAfter(const GameRecord& record, const std::optional<TimeControl>& control) {
  TickingClocks clocks(control);
  if (!control) return clocks;
  GameClocks charged = clocks.at_start();
  Game game = record.start();
  for (const NodeId node : record.MainLine()) {
    if (const auto time = record.notes(node).stats.time) charged.Charge(game.turn(), *time);
    game.Play(record.move(node));
  }
  for (const Seat seat : kSeats) {
    clocks.Restore(seat, std::min(charged.Read(seat)->remaining, Milliseconds(INT32_MAX)), {});
  }
  return clocks;
}

}  // namespace

CurrentGameState SeatedAt(const Game& game, const Seating& seating,
                          const std::vector<std::string>& engines) {
  GameRecord record(game);
  record.SetTag("Date", absl::FormatTime("%Y.%m.%d", absl::Now(), absl::LocalTimeZone()));
  if (seating.clock) record.SetTag("TimeControl", seating.clock->ToString());
  if (seating.move_time != Seating().move_time) {
    record.SetTag(kMoveTimeTag, absl::StrFormat("%.3f", seating.move_time.count() / 1000.0));
  }
  for (const Seat seat : kSeats) record.players()[seat] = NameOf(seating.occupants[seat], engines);
  const NodeId end = EndOfLine(record);
  return {.record = std::move(record),
          .seating = seating,
          .clocks = TickingClocks(seating.clock),
          .id = absl::ToUnixMillis(absl::Now()),
          .cursor = end};
}

CurrentGameState SeatedAgain(GameRecord record, const std::vector<std::string>& engines) {
  CurrentGameState state = {.record = std::move(record), .mode = Mode::kAnalyse};
  if (const std::optional<Seating> seating = SeatingOf(state.record, engines)) {
    state.seating = *seating;
    state.clocks = ClocksAfter(state.record, seating->clock);
    state.played = HasPlayedMove(state);
  }
  return state;
}

}  // namespace quatro::gui
