#include "records/pgn/time_control.h"

#include <optional>
#include <string>
#include <string_view>

#include "absl/strings/ascii.h"
#include "absl/strings/numbers.h"
#include "absl/strings/str_format.h"
#include "base/text.h"

namespace quatro {
namespace {

constexpr const char* kClockTag = "TimeControl";
constexpr const char* kPgn4ClockTag = "TimeControl4";

std::optional<double> ParseAmount(std::string_view text) {
  double amount = 0;
  if (text.size() > 16 || text.find_first_not_of("0123456789.") != std::string_view::npos ||
      !absl::SimpleAtod(std::string(text), &amount)) {
    return std::nullopt;
  }
  return amount;
}

std::string AmountText(double amount, int decimals) {
  std::string text = absl::StrFormat("%.*f", decimals, amount);
  text.erase(text.find_last_not_of('0') + 1);
  if (text.ends_with('.')) text.pop_back();
  return text;
}

// "BASE", "BASE+INCREMENT" or "BASE | INCREMENT", with the base multiplied.
std::optional<std::string> Rescaled(std::string_view clock, double factor, int decimals) {
  const size_t plus = clock.find_first_of("+|");
  const std::optional<double> base = ParseAmount(Trim(clock.substr(0, plus)));
  if (!base) return std::nullopt;
  std::string text = AmountText(*base * factor, decimals);
  if (plus == std::string_view::npos) return text;
  const std::string_view increment = Trim(clock.substr(plus + 1));
  if (!ParseAmount(increment)) return std::nullopt;
  return text + '+' + std::string(increment);
}

std::optional<std::string> InSeconds(std::string_view clock) {
  if (clock.ends_with(" min")) clock.remove_suffix(4);
  return Rescaled(clock, 60, 3);
}

// Periods, as in "40/150", and the signs for no clock are PGN's own.
bool IsOnlyPgn4s(std::string_view clock) {
  return !clock.empty() && absl::ascii_isdigit(clock[0]) &&
         clock.find('/') == std::string_view::npos && !InSeconds(clock);
}

}  // namespace

Tag FromPgn4(const Tag& tag) {
  if (!EqualsIgnoreCase(tag.name, kClockTag)) return tag;
  if (IsOnlyPgn4s(tag.value)) return {kPgn4ClockTag, tag.value};
  return {tag.name, InSeconds(tag.value).value_or(tag.value)};
}

Tag ToPgn4(const Tag& tag, const GameRecord& record) {
  if (EqualsIgnoreCase(tag.name, kClockTag)) {
    return {tag.name, Rescaled(tag.value, 1.0 / 60, 6).value_or(tag.value)};
  }
  const bool stands_in = EqualsIgnoreCase(tag.name, kPgn4ClockTag) && IsOnlyPgn4s(tag.value) &&
                         !record.FindTag(kClockTag);
  return stands_in ? Tag{kClockTag, tag.value} : tag;
}

}  // namespace quatro
