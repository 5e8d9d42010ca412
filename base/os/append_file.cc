#include "base/os/append_file.h"

#include <algorithm>
#include <new>
#include <system_error>
#include <utility>

#include "absl/strings/str_format.h"
#include "base/os/file_calls.h"
#include "base/status_macros.h"

namespace quatro {
namespace {

absl::Status LastError(const char* action, const std::string& path,
                       std::error_code error = LastSystemError()) {
  return absl::FailedPreconditionError(
      absl::StrFormat("cannot %s %s: %s", action, path, error.message()));
}

}  // namespace

AppendFile::AppendFile(std::string path, FileDescriptor file)
    : path_(std::move(path)), file_(std::move(file)) {}

absl::StatusOr<AppendFile> AppendFile::Open(const std::string& path) {
  return OpenFor(path, /*also_to_read=*/true);
}

absl::StatusOr<AppendFile> AppendFile::OpenToWrite(const std::string& path) {
  return OpenFor(path, /*also_to_read=*/false);
}

absl::StatusOr<AppendFile> AppendFile::OpenFor(const std::string& path, bool also_to_read) {
  FileDescriptor file = OpenToAppend(path, also_to_read);
  if (!file) return LastError("open", path);
  return AppendFile(path, std::move(file));
}

absl::Status AppendFile::Lock() {
  is_locked_ = is_locked_ || TryLock(file_);
  return is_locked_ ? absl::OkStatus()
                    : absl::UnavailableError(path_ + " is in use by another run");
}

size_t AppendFile::Size() const { return SizeOf(file_); }

absl::StatusOr<std::string> AppendFile::Read(size_t offset, size_t most) const try {
  std::string text(std::min(std::max(Size(), offset) - offset, most), '\0');
  for (size_t done = 0; done < text.size();) {
    const std::optional<size_t> count = ReadAt(file_, offset + done, std::span(text).subspan(done));
    if (!count) return LastError("read", path_);
    if (*count == 0) text.resize(done);
    done += *count;
  }
  return text;
} catch (const std::bad_alloc&) {
  return LastError("read", path_, std::make_error_code(std::errc::not_enough_memory));
}

absl::Status AppendFile::Truncate(size_t size) {
  return size >= Size() || Resize(file_, size) ? absl::OkStatus() : LastError("mend", path_);
}

absl::Status AppendFile::Append(std::string_view text) {
  const size_t size = Size();
  const bool stored = WriteAll(file_.get(), text) && SyncFile(file_);
  return stored && (size > 0 || SyncFolderOf(path_)) ? absl::OkStatus() : Undo(size);
}

absl::Status AppendFile::Write(std::string_view text) {
  const size_t size = Size();
  return WriteAll(file_.get(), text) ? absl::OkStatus() : Undo(size);
}

absl::Status AppendFile::Sync() {
  return SyncFile(file_) ? absl::OkStatus() : LastError("write", path_);
}

absl::Status AppendFile::Undo(size_t size) {
  absl::Status status = LastError("write", path_);
  status.Update(Truncate(size));
  return status;
}

absl::StatusOr<AppendFile> LockFile(const std::string& path) {
  ASSIGN_OR_RETURN(AppendFile file, AppendFile::Open(path));
  RETURN_IF_ERROR(file.Lock());
  return file;
}

}  // namespace quatro
