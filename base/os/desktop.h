#pragma once

#include <string>

#include "absl/status/status.h"

namespace quatro {

// The browser outlives this program's Ctrl-C.
absl::Status OpenInBrowser(std::string url);

}  // namespace quatro
