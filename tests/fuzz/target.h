#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace quatro::fuzz {

// One parser under test.
struct Target {
  std::string_view name;
  void (*run)(std::string_view input);  // Aborts if the input shows a fault.
  std::vector<std::string> (*seeds)();
  std::string_view words;  // For libFuzzer's dictionary, separated by spaces.
};

std::vector<Target> NotationTargets();
std::vector<Target> ProtocolTargets();
std::vector<Target> RecordTargets();
std::vector<Target> StoredTargets();

}  // namespace quatro::fuzz
