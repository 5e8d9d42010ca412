#pragma once

#include <string>
#include <vector>

#include "absl/status/status.h"
#include "base/progress.h"

namespace quatro {

struct WorthSettings {
  std::vector<std::string> game_paths;
  std::string weights_path;  // For the picture. Empty for the built-in weights.
  std::string picture_path;  // Empty for none.
  double lambda = 1;         // As BlendTargets() takes it.
};

// Prints what each piece is worth in the games that start with full armies, and in the endings.
absl::Status EstimatePieceValues(const WorthSettings& settings, const Console& console);

}  // namespace quatro
