// The command lines of `quatro-analyse` and `quatro-gui`.
#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <vector>

#include "absl/status/statusor.h"

namespace quatro {

struct Flag {
  std::string name;  // With its dashes.
  bool takes_value = true;
  std::function<absl::Status(const std::string& value)> apply;
};

Flag SwitchFlag(std::string name, bool& on);
Flag TextFlag(std::string name, std::string& text);
Flag NumberFlag(const std::string& name, int64_t least, int64_t most,
                const std::function<void(int64_t)>& set);

// Applies each `--name VALUE` or `--name=VALUE`, and gives the one other word, if there is one.
absl::StatusOr<std::string> ApplyFlags(const std::vector<Flag>& flags, std::span<char*> words);

}  // namespace quatro
