#pragma once

#include <string>

#include "absl/status/statusor.h"
#include "base/os/append_file.h"
#include "eval/weights.h"

namespace quatro {

// A variant's weights from a weights file, or the built-in ones if `path` is empty.
absl::StatusOr<Weights> LoadWeights(const std::string& path, Variant variant);

// False for a file that is absent or empty, from which a run starts afresh.
bool HoldsState(const std::string& path);

// Keeps a second run off a file that is replaced as the run goes on.
absl::StatusOr<AppendFile> LockState(const std::string& path);

}  // namespace quatro
