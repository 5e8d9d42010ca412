#include "base/os/file_descriptor.h"

#include "base/os/windows/api.h"

namespace quatro {

void FileDescriptor::Close() {
  if (number_ >= 0) CloseHandle(HandleOf(std::exchange(number_, -1)));
}

bool WriteAll(int file, std::string_view text) {
  const bool is_on_disk = GetFileType(HandleOf(file)) == FILE_TYPE_DISK;
  while (!text.empty()) {
    OVERLAPPED end = AtOffset(~ULONGLONG{0});  // Wherever that is by then.
    DWORD count = 0;
    if (!WriteFile(HandleOf(file), text.data(), AtMostOneCall(text.size()), &count,
                   is_on_disk ? &end : nullptr)) {
      return false;
    }
    text.remove_prefix(count);
  }
  return true;
}

std::error_code LastSystemError() {
  return {static_cast<int>(GetLastError()), std::system_category()};
}

}  // namespace quatro
