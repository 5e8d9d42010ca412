#pragma once

#include <string>

#include "absl/status/statusor.h"
#include "eval/weights.h"

namespace quatro {

// A variant's weights from a weights file, or the built-in ones if `path` is empty.
absl::StatusOr<Weights> LoadWeights(const std::string& path, Variant variant);

}  // namespace quatro
