#include "tuning/spsa/spsa_state.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "absl/strings/numbers.h"
#include "base/refusal.h"
#include "base/text.h"
#include "tuning/random.h"

namespace quatro {
namespace {

constexpr std::string_view kStateFirstLine = "quatro-spsa 1";
constexpr std::string_view kRecipeKey = "recipe ";
constexpr int64_t kMostRoundsPlayed = INT32_MAX;  // As for `--rounds`.

// Spall's advice on how fast the nudges and the moves should shrink.
constexpr double kNudgeDecay = 0.101;
constexpr double kMoveDecay = 0.602;
constexpr double kWarmUp = 0.1;

}  // namespace

SpsaState::SpsaState(std::string recipe) : recipe_(std::move(recipe)) {
  const Tunables built_in;
  for (size_t i = 0; i < kTunables.size(); ++i) values_[i] = built_in.*kTunables[i].member;
}

absl::StatusOr<SpsaState> SpsaState::Read(std::string_view text) {
  SpsaState state("");
  int number = 0;
  int taken = 0;
  for (const std::string_view untrimmed : Split(text, '\n')) {
    ++number;
    const std::string_view line = Trim(untrimmed);
    if (line.empty()) continue;
    if (line == "end" && taken >= 3) return state;
    const absl::Status status = state.ReadLine(taken++, line);
    if (!status.ok()) return Refusal("line %d: %s", number, status.message());
  }
  return Refusal("line %d: the file stops short of 'end'", number);
}

absl::Status SpsaState::ReadLine(int number, std::string_view line) {
  const auto expected = [&](std::string_view what) {
    return Refusal("expected %s but found %s", what, Quoted(line));
  };
  if (number == 0)
    return line == kStateFirstLine ? absl::OkStatus() : expected(Quoted(kStateFirstLine));
  if (number == 1) {
    if (!line.starts_with(kRecipeKey)) return expected("the recipe");
    recipe_ = line.substr(kRecipeKey.size());
    return absl::OkStatus();
  }
  const std::vector<std::string_view> words = SplitWords(line);
  if (words.size() != 2) return expected("a name and a number");
  if (number == 2) {
    rounds_played_ = ParseInteger(words[1]).value_or(-1);
    if (words[0] == "played" && rounds_played_ >= 0 && rounds_played_ <= kMostRoundsPlayed) {
      return absl::OkStatus();
    }
    return expected(absl::StrFormat("'played N', with N up to %d", kMostRoundsPlayed));
  }
  for (size_t i = 0; i < kTunables.size(); ++i) {
    const auto& tunable = kTunables[i];
    if (tunable.name != words[0]) continue;
    const bool is_number = absl::SimpleAtod(std::string(words[1]), &values_[i]);
    if (is_number && values_[i] >= tunable.least && values_[i] <= tunable.most) {
      return absl::OkStatus();
    }
    return expected(absl::StrFormat("a number from %d to %d", tunable.least, tunable.most));
  }
  return absl::OkStatus();  // The search has lost that parameter.
}

std::string SpsaState::Write() const {
  std::string text = absl::StrFormat("%s\n%s%s\nplayed %d\n", kStateFirstLine, kRecipeKey, recipe_,
                                     rounds_played_);
  for (size_t i = 0; i < kTunables.size(); ++i) {
    absl::StrAppendFormat(&text, "%s %.17g\n", kTunables[i].name, values_[i]);
  }
  return text + "end\n";
}

Trial SpsaState::Propose(const SpsaSchedule& schedule, int64_t round,
                         std::mt19937_64& random) const {
  const double done = static_cast<double>(round + 1) / static_cast<double>(schedule.rounds);
  const double nudge = std::pow(done, -kNudgeDecay);
  const double move = schedule.rate * std::pow((kWarmUp + done) / (kWarmUp + 1), -kMoveDecay);
  Trial trial;
  for (size_t i = 0; i < kTunables.size(); ++i) {
    const auto& tunable = kTunables[i];
    const int size = schedule.held[i] ? 0 : tunable.step;
    const double step = random() % 2 == 0 ? size : -size;
    // Rounding at random lets a fraction count, on average.
    const double dither = RandomFraction(random);
    const auto whole = [&](double value) {
      return std::clamp<int>(std::floor(value + dither), tunable.least, tunable.most);
    };
    trial.plus.*tunable.member = whole(values_[i] + nudge * step);
    trial.minus.*tunable.member = whole(values_[i] - nudge * step);
    trial.move_for_a_point[i] = move * step / nudge;
  }
  return trial;
}

void SpsaState::Learn(const Trial& trial, double lead) {
  for (size_t i = 0; i < kTunables.size(); ++i) {
    values_[i] = std::clamp<double>(values_[i] + lead * trial.move_for_a_point[i],
                                    kTunables[i].least, kTunables[i].most);
  }
  ++rounds_played_;
}

}  // namespace quatro
