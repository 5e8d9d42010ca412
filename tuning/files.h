// Whole files. Every error names the file.
#pragma once

#include <string>
#include <string_view>

#include "absl/status/statusor.h"
#include "eval/weights.h"

namespace quatro {

// A variant's weights from a weights file, or the built-in ones if `path` is empty.
absl::StatusOr<Weights> LoadWeights(const std::string& path, Variant variant);

// Whatever happens, the file holds either all of `text` or what it held before.
absl::Status ReplaceFile(const std::string& path, std::string_view text);

}  // namespace quatro
