#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "absl/status/statusor.h"
#include "base/os/file_descriptor.h"

namespace quatro {

// A file that grows by whole entries. Every error names the file and the cause.
class AppendFile {
 public:
  // Creates the file if there is none.
  static absl::StatusOr<AppendFile> Open(const std::string& path);

  const std::string& path() const { return path_; }

  // Fails if another process has locked it. The lock lasts as long as this object, unless this
  // process closes another handle on the file.
  absl::Status Lock();
  // A pipe or a device reads as empty.
  absl::StatusOr<std::string> Read(size_t offset = 0, size_t most = SIZE_MAX) const;
  size_t Size() const;
  absl::Status Truncate(size_t size);

  // Returns once the text is on the disk. If it cannot all be written, none of it stays.
  absl::Status Append(std::string_view text);

 private:
  AppendFile(std::string path, FileDescriptor file);

  std::string path_;
  FileDescriptor file_;
};

}  // namespace quatro
