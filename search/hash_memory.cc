#include "search/hash_memory.h"

#include <cstring>

#include "absl/strings/str_format.h"
#include "base/os/huge_pages.h"

namespace quatro {

absl::Status HashMemory::Resize(int mebibytes) {
  const uint64_t bytes = static_cast<uint64_t>(mebibytes) << 20;
  size_t space = bytes + kHugePageSize;
  // calloc's pages come zeroed, and cost nothing until they are touched.
  void* memory = space > bytes ? std::calloc(space, 1) : nullptr;
  if (memory == nullptr) {
    return absl::ResourceExhaustedError(
        absl::StrFormat("there is not enough memory for a table of %d MiB", mebibytes));
  }
  allocation_.reset(memory);
  size_ = bytes;
  start_ = std::align(kHugePageSize, size_, memory, space);
  PreferHugePages(start_, size_);
  return absl::OkStatus();
}

void HashMemory::Zero() { std::memset(start_, 0, size_); }

}  // namespace quatro
