#pragma once

#include <cstdint>
#include <ostream>
#include <string>
#include <vector>

#include "absl/status/status.h"

namespace quatro {

// Follows the resident size of one process, by Linux's account.
class MemoryWatch {
 public:
  // Call it after each game. A process that has ended is passed over.
  void Sample(int pid);

  // Prints the middle size of the first quarter of the samples and of the last, and fails if the
  // process has grown.
  absl::Status Report(const std::string& name, std::ostream& out) const;

 private:
  std::vector<int64_t> kibibytes_;
};

}  // namespace quatro
