#pragma once

#include "absl/status/status.h"
#include "absl/strings/str_format.h"

namespace quatro {

// The error for input that breaks a rule.
template <typename... Args>
absl::Status Refusal(const absl::FormatSpec<Args...>& format, const Args&... args) {
  return absl::InvalidArgumentError(absl::StrFormat(format, args...));
}

}  // namespace quatro
