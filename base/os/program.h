// What each of our tools does round its own work.
#pragma once

#include <functional>
#include <string_view>

#include "absl/status/statusor.h"
#include "base/progress.h"

namespace quatro {

// Runs `body`, and gives its exit status. If it fails, runs out of memory or threads, or loses
// anything that it wrote to std::cout, says why and gives `failure`. Meanwhile a file at its size
// limit is an error like a full disk, and not a signal.
int RunProgram(std::string_view name, int failure,
               const std::function<absl::StatusOr<int>()>& body);

// Writes the message to stderr, after the running program's name.
void Complain(const absl::Status& status);

// Stdout and stderr.
Console StandardConsole();

}  // namespace quatro
