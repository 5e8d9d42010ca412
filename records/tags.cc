#include "records/tags.h"

#include <algorithm>
#include <optional>

#include "base/refusal.h"
#include "base/text.h"
#include "records/pgn/points_result.h"
#include "records/pgn/time_control.h"

namespace quatro {
namespace {

std::optional<Seat> SeatNamed(Variant variant, std::string_view name) {
  for (const Seat seat : kSeats) {
    if (EqualsIgnoreCase(name, SeatName(variant, seat))) return seat;
  }
  return std::nullopt;
}

bool IsGameTag(std::string_view name) {
  return IsOneOf(name,
                 {"Result", "Variant", kHouseRulesTag, "SetUp", "FEN", "StartFen4", kVersionTag});
}

absl::Status ApplyResult(const TagLine& line, GameRecord& record) {
  const std::string& text = line.tag.value;
  const bool has_points = ScoresPoints(record.variant()) && IsPointsResult(text);
  const absl::Status status = has_points ? SetPointsResult(text, record) : SetResult(text, record);
  return status.ok() ? status : line.Fault(std::string(status.message()));
}

}  // namespace

absl::Status TagLine::Fault(const std::string& cause) const {
  return Refusal("line %d, tag %s: %s", line, tag.name, cause);
}

bool IsOneOf(std::string_view word, std::initializer_list<std::string_view> words) {
  return std::ranges::any_of(words, [&](auto other) { return EqualsIgnoreCase(word, other); });
}

const TagLine* FindTagLine(std::span<const TagLine> tags, std::string_view name) {
  const auto found = std::find_if(tags.rbegin(), tags.rend(), [&](const TagLine& line) {
    return EqualsIgnoreCase(line.tag.name, name);
  });
  return found == tags.rend() ? nullptr : &*found;
}

bool IsStandardTag(std::string_view name) {
  return IsOneOf(name, {kRulesTag, kPointsTag}) ||
         std::ranges::any_of(kVariants, [&](Variant variant) { return IsOwnTag(variant, name); });
}

bool IsOwnTag(Variant variant, std::string_view name) {
  return IsGameTag(name) || SeatNamed(variant, name);
}

absl::Status ApplyTags(std::span<const TagLine> tags, RecordFormat format, GameRecord& record) {
  for (const TagLine& line : tags) {
    const Tag tag = format == RecordFormat::kPgn4 ? FromPgn4(line.tag) : line.tag;
    if (const std::optional<Seat> seat = SeatNamed(record.variant(), tag.name)) {
      record.players()[*seat] = tag.value == "?" ? "" : tag.value;
    } else if (!IsGameTag(tag.name)) {
      record.SetTag(tag.name, tag.value);
    }
  }
  const TagLine* result = FindTagLine(tags, "Result");
  return result == nullptr ? absl::OkStatus() : ApplyResult(*result, record);
}

}  // namespace quatro
