#include "tuning/files.h"

#include <filesystem>

#include "base/refusal.h"
#include "base/status_macros.h"

namespace quatro {

absl::StatusOr<Weights> LoadWeights(const std::string& path, Variant variant) {
  if (path.empty()) return BuiltInWeights(variant);
  ASSIGN_OR_RETURN(const std::vector<Weights> all, ReadWeightsFile(path));
  for (const Weights& weights : all) {
    if (weights.variant == variant) return weights;
  }
  return Refusal("%s has no weights for %s", path, VariantName(variant));
}

bool HoldsState(const std::string& path) {
  std::error_code error;
  return std::filesystem::exists(path, error) && !std::filesystem::is_empty(path, error);
}

absl::StatusOr<AppendFile> LockState(const std::string& path) {
  namespace fs = std::filesystem;
  std::error_code error;
  if (fs::exists(path, error) && !fs::is_regular_file(path, error)) {
    return Refusal("cannot read %s: it is not a plain file", path);
  }
  // By whatever name it is reached.
  const fs::path file = fs::weakly_canonical(path, error);
  return LockFile((error ? path : file.string()) + ".lock");
}

}  // namespace quatro
