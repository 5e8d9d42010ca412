#include "base/os/file_descriptor.h"

#include <unistd.h>

#include <cerrno>

namespace quatro {

void FileDescriptor::Close() {
  if (number_ >= 0) close(std::exchange(number_, -1));
}

bool WriteAll(int file, std::string_view text) {
  while (!text.empty()) {
    const ssize_t count = write(file, text.data(), text.size());
    if (count < 0 && errno != EINTR) return false;
    if (count > 0) text.remove_prefix(count);
  }
  return true;
}

std::error_code LastSystemError() { return {errno, std::generic_category()}; }

}  // namespace quatro
