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

class RequestReader {
 public:
  explicit RequestReader(std::istream& input) : input_(input) {}

  // Gives nothing at the end of input. A line that is too long is given at once, since it may never
  // end.
  std::optional<Request> Next();

 private:
  std::istream& input_;
  bool within_line_ = false;
};

}  // namespace quatro
