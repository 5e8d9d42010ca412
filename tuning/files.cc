#include "tuning/files.h"

#include <algorithm>
#include <filesystem>

#include "base/os/output_file.h"
#include "base/refusal.h"
#include "base/status_macros.h"
#include "base/text.h"
#include "tuning/fit/plots.h"

namespace quatro {

absl::StatusOr<Weights> LoadWeights(const std::string& path, Variant variant) {
  if (path.empty()) return BuiltInWeights(variant);
  ASSIGN_OR_RETURN(const std::vector<Weights> all, ReadWeightsFile(path));
  for (const Weights& weights : all) {
    if (weights.variant == variant) return weights;
  }
  return Refusal("%s has no weights for %s", path, VariantName(variant));
}

absl::Status CheckWeightsAndReport(const std::string& weights_path, const std::string& report_path,
                                   std::vector<std::string> games) {
  // A title may stand before the format's name. A checkpoint has one, but holds more than weights.
  const auto are_weights = [](std::string_view head) {
    const auto names_format = [](auto line) { return Trim(line).starts_with("quatro-weights "); };
    return !head.starts_with("quatro-checkpoint") &&
           std::ranges::any_of(Split(head, '\n'), names_format);
  };
  RETURN_IF_ERROR(CheckOutput(weights_path, {"a weights file", are_weights}, games));
  games.push_back(weights_path);
  return CheckOutput(report_path, ReportKind(), games);
}

bool HoldsState(const std::string& path) {
  std::error_code error;
  return std::filesystem::exists(path, error) && !std::filesystem::is_empty(path, error);
}

absl::StatusOr<AppendFile> LockState(const std::string& path) {
  namespace fs = std::filesystem;
  std::error_code error;
  if (fs::exists(path, error) && !fs::is_regular_file(path, error)) {
    return Refusal("%s is not a plain file", path);
  }
  // By whatever name it is reached.
  const fs::path file = fs::weakly_canonical(path, error);
  return LockFile((error ? path : file.string()) + ".lock");
}

}  // namespace quatro
