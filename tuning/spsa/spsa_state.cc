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
constexpr int kWidestRange = 1'000'000;           // A value beyond it is damage.

// Spall's advice on how fast the perturbations and the moves should shrink.
constexpr double kPerturbationDecay = 0.101;
constexpr double kStepDecay = 0.602;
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
    if (line == "end" && taken >= 3) {
      for (size_t i = 0; i < kTunables.size(); ++i) {
        if (state.was_read_[i]) continue;
        state.adjustments_.push_back(
            absl::StrFormat("%s is new, and starts at %g.", kTunables[i].name, state.values_[i]));
      }
      return state;
    }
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
  return ReadValue(words[0], words[1]);
}

absl::Status SpsaState::ReadValue(std::string_view name, std::string_view text) {
  double value = 0;
  if (!absl::SimpleAtod(std::string(text), &value) || !(std::abs(value) <= kWidestRange)) {
    return Refusal("expected a number from %d to %d but found %s", -kWidestRange, kWidestRange,
                   Quoted(text));
  }
  const auto* tunable = std::ranges::find(kTunables, name, &Tunable::name);
  if (tunable == kTunables.end()) {
    adjustments_.push_back(
        absl::StrFormat("The search has no parameter %s, so it is skipped.", Quoted(name)));
    return absl::OkStatus();
  }
  const size_t index = tunable - kTunables.begin();
  was_read_.set(index);
  values_[index] = std::clamp<double>(value, tunable->least, tunable->most);
  if (values_[index] != value) {
    adjustments_.push_back(absl::StrFormat("%s was %g, which is outside its range, and is now %g.",
                                           name, value, values_[index]));
  }
  return absl::OkStatus();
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
  const double perturbation = std::pow(done, -kPerturbationDecay);
  const double move = schedule.rate * std::pow((kWarmUp + done) / (kWarmUp + 1), -kStepDecay);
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
    trial.plus.*tunable.member = whole(values_[i] + perturbation * step);
    trial.minus.*tunable.member = whole(values_[i] - perturbation * step);
    trial.move_for_a_point[i] = move * step / perturbation;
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
