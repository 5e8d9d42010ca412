#pragma once

#include <string>

#include "gmock/gmock.h"
#include "quatro/quatro.h"

namespace quatro {

// Matches a function that throws an Error with these words in it.
inline auto Refuses(const std::string& words) {
  return testing::ThrowsMessage<Error>(testing::HasSubstr(words));
}

}  // namespace quatro
