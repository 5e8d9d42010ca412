// For a program that serves a page until it is told to stop.
#pragma once

#include <string>

#include "absl/status/status.h"

namespace quatro {

// The browser outlives this program's Ctrl-C.
absl::Status OpenInBrowser(std::string url);

// Call the first before any thread starts: all then inherit it, and only the second sees a signal.
void BlockStopSignals();
void WaitForStopSignal();

}  // namespace quatro
