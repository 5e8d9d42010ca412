#pragma once

#include <cstddef>
#include <istream>
#include <memory>
#include <optional>
#include <string>

#include "protocol/server/control.h"

namespace quatro {

inline constexpr size_t kMaxLineMiB = 4;

// One line of input.
struct Request {
  std::string line;
  bool too_long = false;             // If so, `line` is only its first word.
  std::shared_ptr<Control> control;  // Never null.
};

Request MakeRequest(std::string line, bool too_long = false);

// Gives nothing at the end of input.
std::optional<Request> ReadRequest(std::istream& input);

}  // namespace quatro
