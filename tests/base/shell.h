#pragma once

#include <string>

#include "base/os/child_process.h"

namespace quatro {

inline CommandLine Shell(const std::string& script) { return {"sh", {"-c", script}}; }

inline Deadline InAMinute() { return DeadlineIn(std::chrono::minutes(1)); }

}  // namespace quatro
