// Calls to the JavaScript that has started this program: the functions of its `Module.host`.
#pragma once

#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

#include "absl/status/statusor.h"

namespace quatro::web {

using HostArguments = std::initializer_list<std::string_view>;  // UTF-8. They arrive as strings.

// Blocks this thread until the function's promise has settled, so it is not for main()'s. The
// answer is a string, bytes or nothing. What the function throws comes as kUnavailable.
absl::StatusOr<std::string> AskHost(std::string_view function, HostArguments arguments = {});

// The same for a function that gives an array of strings, and does not fail.
std::vector<std::string> AskHostForList(std::string_view function, HostArguments arguments = {});

// Waits for no answer.
void TellHost(std::string_view function, HostArguments arguments = {});

}  // namespace quatro::web
