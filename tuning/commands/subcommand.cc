#include "tuning/commands/subcommand.h"

#include <algorithm>
#include <thread>
#include <utility>

#include "base/refusal.h"

namespace quatro {

// An empty name is most likely a shell variable that was never set.
Flag NameFlag(std::string form, std::string help, std::string& value) {
  const auto parse = [](const std::string& text) -> absl::StatusOr<std::string> {
    if (text.empty()) return Refusal("the value is empty");
    return text;
  };
  return ParsedFlag(std::move(form), std::move(help), parse, value);
}

absl::Status Require(const std::string& value, std::string_view flag) {
  return value.empty() ? Refusal("%s: this flag is needed", flag) : absl::OkStatus();
}

Flag ThreadsFlag(int& threads) {
  threads = std::clamp<int>(std::thread::hardware_concurrency(), 1, kMostTuningThreads);
  const auto parse = [](const std::string& text) {
    return ParseIntegerWithin(text, 1, kMostTuningThreads);
  };
  return ParsedFlag("--threads N", "how many to run (one for each core)", parse, threads);
}

}  // namespace quatro
