#pragma once

#include <stdexcept>

namespace quatro::v1 {

// Thrown for bad input of any kind; the object that was called is left as it was. what() names the
// cause, in words meant for a person, which may change.
class Error : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

}  // namespace quatro::v1
