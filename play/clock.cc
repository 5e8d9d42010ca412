#include "play/clock.h"

#include <algorithm>
#include <cmath>

#include "absl/strings/numbers.h"
#include "absl/strings/str_format.h"
#include "base/text.h"

namespace quatro {
namespace {

constexpr int kLargestCount = 1'000'000;  // Of seconds, minutes or moves.

// Removes "COUNT<mark>" from the front. Gives 0 if there is no mark, and nothing for a bad count.
std::optional<int> TakeCount(std::string_view& text, char mark) {
  const size_t end = text.find(mark);
  if (end == std::string_view::npos) return 0;
  const std::optional<int64_t> count = ParseInteger(Trim(text.substr(0, end)));
  text.remove_prefix(end + 1);
  if (!count || *count < 0 || *count > kLargestCount) return std::nullopt;
  return static_cast<int>(*count);
}

std::string SecondsText(Milliseconds time) {
  return absl::StrFormat("%.12g", std::chrono::duration<double>(time).count());
}

}  // namespace

absl::StatusOr<Milliseconds> ParseSeconds(std::string_view text) {
  double seconds = 0;
  const std::string number(text.substr(0, text.size() - (text.ends_with('s') ? 1 : 0)));
  if (absl::SimpleAtod(number, &seconds) && seconds >= 0 && seconds <= kLargestCount) {
    return Milliseconds(std::llround(seconds * 1000));
  }
  return absl::InvalidArgumentError(Quoted(text) + " is not a number of seconds, such as 0.5");
}

absl::StatusOr<TimeControl> TimeControl::Parse(std::string_view text) {
  std::string_view rest = text;
  for (const std::string_view all_moves : {"inf/", "infinite/"}) {
    if (rest.starts_with(all_moves)) rest.remove_prefix(all_moves.size());
  }
  const std::optional<int> moves = TakeCount(rest, '/');
  const std::optional<int> minutes = TakeCount(rest, ':');
  const size_t plus = rest.find('+');
  const absl::StatusOr<Milliseconds> seconds = ParseSeconds(rest.substr(0, plus));
  const absl::StatusOr<Milliseconds> increment =
      ParseSeconds(plus == std::string_view::npos ? "0" : rest.substr(plus + 1));
  if (!moves || !minutes || !seconds.ok() || !increment.ok()) {
    return absl::InvalidArgumentError(
        Quoted(text) + " is not a time control, such as 10+0.1, 2:30 or 40/60 (in seconds)");
  }
  const Milliseconds base = std::chrono::minutes(*minutes) + *seconds;
  if (base + *increment == Milliseconds(0)) {
    return absl::InvalidArgumentError("the time control " + Quoted(text) + " gives no time");
  }
  return TimeControl{base, *increment, *moves};
}

std::string TimeControl::ToString() const {
  std::string text = moves > 0 ? absl::StrFormat("%d/", moves) : "";
  text += SecondsText(base);
  if (increment.count() > 0) text += "+" + SecondsText(increment);
  return text;
}

GameClocks::GameClocks(const PerSeat<std::optional<TimeControl>>& controls) : controls_(controls) {
  for (const Seat seat : kSeats) {
    const TimeControl control = controls[seat].value_or(TimeControl{});
    // With only an increment, the first move needs one too.
    remaining_[seat] = control.base.count() > 0 ? control.base : control.increment;
  }
}

std::optional<SeatClock> GameClocks::Read(Seat seat) const {
  const std::optional<TimeControl>& control = controls_[seat];
  if (!control) return std::nullopt;
  SeatClock clock = {std::chrono::floor<Milliseconds>(remaining_[seat]), control->increment};
  if (control->moves > 0) clock.moves_to_go = control->moves - moves_made_[seat] % control->moves;
  return clock;
}

PerSeat<std::optional<SeatClock>> GameClocks::ReadAll() const {
  return {Read(0), Read(1), Read(2), Read(3)};
}

bool GameClocks::Charge(Seat seat, std::chrono::nanoseconds elapsed, Milliseconds margin) {
  const std::optional<TimeControl>& control = controls_[seat];
  if (!control) return true;
  std::chrono::nanoseconds& remaining = remaining_[seat];
  const bool in_time = elapsed <= remaining + margin;
  remaining -= std::min(elapsed, remaining);
  if (!in_time) return false;
  remaining += control->increment;
  ++moves_made_[seat];
  if (control->moves > 0 && moves_made_[seat] % control->moves == 0) remaining += control->base;
  return true;
}

}  // namespace quatro
