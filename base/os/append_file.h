// Writing files so that nothing is lost. Every error names the file and the cause.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "absl/status/statusor.h"
#include "base/os/file_descriptor.h"

namespace quatro {

// A file that grows by whole entries.
class AppendFile {
 public:
  // Creates the file if there is none.
  static absl::StatusOr<AppendFile> Open(const std::string& path);
  // The same without Read(). A pipe then waits for its reader, and fails once that has gone.
  static absl::StatusOr<AppendFile> OpenToWrite(const std::string& path);

  const std::string& path() const { return path_; }

  // Fails with kUnavailable if another process has locked it. The lock lasts as long as this
  // object, unless this process closes another handle on the file.
  absl::Status Lock();
  // A pipe or a device reads as empty.
  absl::StatusOr<std::string> Read(size_t offset = 0, size_t most = SIZE_MAX) const;
  size_t Size() const;
  absl::Status Truncate(size_t size);

  // Returns once the text is on the disk. If it cannot all be written, none of it stays.
  absl::Status Append(std::string_view text);
  // The same without waiting for the disk, for a log.
  absl::Status Write(std::string_view text);
  absl::Status Sync();

 private:
  AppendFile(std::string path, FileDescriptor file);

  static absl::StatusOr<AppendFile> OpenFor(const std::string& path, bool also_to_read);
  absl::Status Undo(size_t size);

  std::string path_;
  FileDescriptor file_;
  bool is_locked_ = false;
};

// Opens and locks. To guard a file that is replaced, lock another one beside it.
absl::StatusOr<AppendFile> LockFile(const std::string& path);

}  // namespace quatro
