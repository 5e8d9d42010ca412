#include "records/pgn/points_result.h"

#include <algorithm>
#include <optional>
#include <vector>

#include "absl/strings/str_join.h"
#include "base/refusal.h"
#include "base/status_macros.h"
#include "base/text.h"
#include "engine/points.h"
#include "engine/position.h"
#include "records/notation.h"

namespace quatro {
namespace {

struct NamedPoints {
  std::string name;
  int points = 0;
};

std::optional<int> ParsePoints(std::string_view text) {
  const std::optional<int64_t> points = ParseInteger(Trim(text));
  // The closing points come on top of the most that a position holds.
  if (!points || *points < 0 || *points > 2 * kMaxPoints) return std::nullopt;
  return static_cast<int>(*points);
}

// A name may hold colons and dashes, so an entry ends only with a colon, a number and a dash.
std::vector<NamedPoints> Entries(std::string_view text) {
  const std::string plain = WithHyphens(text) + '-';
  std::vector<NamedPoints> entries;
  std::string_view rest = plain;
  for (size_t colon = rest.find(':'); colon != std::string_view::npos;) {
    const size_t dash = rest.find('-', colon);
    const std::optional<int> points = ParsePoints(rest.substr(colon + 1, dash - colon - 1));
    if (points) {
      entries.push_back({std::string(Trim(rest.substr(0, colon))), *points});
      rest.remove_prefix(dash + 1);
    }
    colon = rest.find(':', points ? 0 : colon + 1);
  }
  if (!rest.empty()) entries.clear();
  return entries;
}

std::string NameOf(const GameRecord& record, Seat seat) {
  const std::string name = WithHyphens(Trim(record.players()[seat]));
  return name.empty() ? std::string(SeatName(record.variant(), seat)) : name;
}

// The site may list the players in any order. Those of one name, or of none, go in seat order.
absl::StatusOr<PerSeat<int>> BySeat(std::vector<NamedPoints> entries, const GameRecord& record) {
  PerSeat<int> points{};
  SeatSet unnamed;
  for (const Seat seat : kSeats) {
    const auto entry = std::ranges::find_if(entries, [&](const NamedPoints& candidate) {
      return EqualsIgnoreCase(candidate.name, NameOf(record, seat));
    });
    if (entry != entries.end()) {
      points[seat] = entry->points;
      entries.erase(entry);
    } else if (record.players()[seat].empty()) {
      unnamed.insert(seat);
    } else {
      return Refusal("it has no points for %s, who plays %s", Quoted(record.players()[seat]),
                     SeatName(record.variant(), seat));
    }
  }
  for (size_t next = 0; const Seat seat : unnamed) points[seat] = entries[next++].points;
  return points;
}

std::optional<PerSeat<int>> TaggedPoints(const GameRecord& record) {
  const std::vector<std::string_view> parts = Split(record.FindTag(kPointsTag).value_or(""), '-');
  PerSeat<int> points{};
  for (const Seat seat : kSeats) {
    const std::optional<int> part =
        parts.size() == kSeatCount ? ParsePoints(parts[seat]) : std::nullopt;
    if (!part) return std::nullopt;
    points[seat] = *part;
  }
  return points;
}

// A game that was stopped early is scored as a draw there.
PerSeat<int> PointsOfTheMoves(const GameRecord& record) {
  return record.FinalGame().position().FinalPoints();
}

}  // namespace

bool IsPointsResult(std::string_view text) { return Entries(text).size() == kSeatCount; }

absl::Status SetPointsResult(std::string_view text, GameRecord& record) {
  ASSIGN_OR_RETURN(PerSeat<int> stated, BySeat(Entries(text), record));
  const PerSeat<int> played = PointsOfTheMoves(record);
  // Without the players' tags, only the moves can tell whose points are whose.
  const bool has_all_names = std::ranges::none_of(record.players(), &std::string::empty);
  const bool by_colour = std::ranges::any_of(Entries(text), [&](const NamedPoints& entry) {
    return EqualsIgnoreCase(entry.name, SeatName(record.variant(), 0));
  });
  if (!has_all_names && !by_colour && std::ranges::is_permutation(stated, played)) stated = played;
  if (stated != played) record.SetTag(kPointsTag, absl::StrJoin(stated, "-"));
  return SetResult(ResultText(record.variant(), GameResult::ByPlaces(stated)), record);
}

std::string PointsResultText(const GameRecord& record) {
  const PerSeat<int> points = TaggedPoints(record).value_or(PointsOfTheMoves(record));
  PerSeat<std::string> entries;
  for (const Seat seat : kSeats) {
    entries[seat] = NameOf(record, seat) + ": " + std::to_string(points[seat]);
  }
  const std::string text = absl::StrJoin(entries, " - ");
  GameRecord copy = record;
  const bool reads_back = record.result() && IsPointsResult(text) &&
                          SetPointsResult(text, copy).ok() && copy.tags() == record.tags();
  return reads_back ? text : "";
}

}  // namespace quatro
