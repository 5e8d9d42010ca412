#pragma once

#include <string_view>

#include "absl/status/status.h"

namespace quatro {

// The JSON library copies, compares and prints by recursion.
inline constexpr int kMaxJsonDepth = 32;
// It looks the keys of an ordered object up one by one.
inline constexpr int kMaxJsonKeys = 1'000;
// A value takes far more memory than its text.
inline constexpr int kMaxJsonValues = 1'000'000;

// Call it before parsing. It does not check that the text is JSON.
absl::Status CheckJsonLimits(std::string_view text);

}  // namespace quatro
