#pragma once

#include <map>
#include <string>
#include <vector>

namespace quatro {

// All that decides a run's games, as text, by the names that its user knows.
using RunSettings = std::map<std::string, std::string>;

struct SettingDifference {
  std::string name;
  std::string left;  // "not set" if that side lacks it.
  std::string right;
};

std::vector<SettingDifference> Differences(const RunSettings& left, const RunSettings& right);

}  // namespace quatro
