#include "tuning/files.h"

#include "base/decode.h"
#include "base/refusal.h"

namespace quatro {

absl::StatusOr<Weights> LoadWeights(const std::string& path, Variant variant) {
  if (path.empty()) return BuiltInWeights(variant);
  const absl::StatusOr<std::string> text = ReadTextFile(path);
  if (!text.ok()) return text.status();
  const absl::StatusOr<std::vector<Weights>> all = ReadWeights(*text);
  if (!all.ok()) return Refusal("%s: %s", path, all.status().message());
  for (const Weights& weights : *all) {
    if (weights.variant == variant) return weights;
  }
  return Refusal("%s has no weights for %s", path, VariantName(variant));
}

}  // namespace quatro
