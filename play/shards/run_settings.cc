#include "play/shards/run_settings.h"

namespace quatro {

std::vector<SettingDifference> Differences(const RunSettings& left, const RunSettings& right) {
  const auto value = [](const RunSettings& settings, const std::string& name) {
    return settings.contains(name) ? settings.at(name) : "not set";
  };
  RunSettings both = left;
  both.insert(right.begin(), right.end());
  std::vector<SettingDifference> differences;
  for (const auto& [name, unused] : both) {
    const SettingDifference setting = {name, value(left, name), value(right, name)};
    if (setting.left != setting.right) differences.push_back(setting);
  }
  return differences;
}

}  // namespace quatro
