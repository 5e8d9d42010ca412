#include "base/os/append_file.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <new>
#include <system_error>
#include <utility>

namespace quatro {
namespace {

absl::Status LastError(const std::string& action, const std::string& path) {
  const std::string cause = std::generic_category().message(errno);
  return absl::FailedPreconditionError("cannot " + action + " " + path + ": " + cause);
}

}  // namespace

AppendFile::AppendFile(std::string path, FileDescriptor file)
    : path_(std::move(path)), file_(std::move(file)) {}

absl::StatusOr<AppendFile> AppendFile::Open(const std::string& path) {
  FileDescriptor file(open(path.c_str(), O_RDWR | O_CREAT | O_APPEND | O_CLOEXEC, DEFFILEMODE));
  if (!file) return LastError("open", path);
  return AppendFile(path, std::move(file));
}

absl::Status AppendFile::Lock() {
  // A record lock, unlike flock(), is not shared with a child that has yet to run its program.
  struct flock whole_file = {.l_type = F_WRLCK, .l_whence = SEEK_SET};
  if (fcntl(file_.get(), F_SETLK, &whole_file) == 0 || (errno != EAGAIN && errno != EACCES)) {
    return absl::OkStatus();
  }
  return absl::FailedPreconditionError(path_ + " is in use by another run");
}

size_t AppendFile::Size() const {
  struct stat status = {};
  return fstat(file_.get(), &status) == 0 && S_ISREG(status.st_mode) ? status.st_size : 0;
}

absl::StatusOr<std::string> AppendFile::Read(size_t offset, size_t most) const try {
  std::string text(std::min(std::max(Size(), offset) - offset, most), '\0');
  for (size_t done = 0; done < text.size();) {
    const ssize_t count =
        pread(file_.get(), &text[done], text.size() - done, static_cast<off_t>(offset + done));
    if (count < 0) return LastError("read", path_);
    if (count == 0) text.resize(done);
    done += count;
  }
  return text;
} catch (const std::bad_alloc&) {
  errno = ENOMEM;
  return LastError("read", path_);
}

absl::Status AppendFile::Truncate(size_t size) {
  if (size >= Size() || ftruncate(file_.get(), static_cast<off_t>(size)) == 0) {
    return absl::OkStatus();
  }
  return LastError("mend", path_);
}

absl::Status AppendFile::Append(std::string_view text) {
  const size_t size = Size();
  while (!text.empty()) {
    const ssize_t count = write(file_.get(), text.data(), text.size());
    if (count < 0 && errno != EINTR) break;
    if (count > 0) text.remove_prefix(count);
  }
  // A pipe or a device cannot be synchronised.
  if (text.empty() && (fdatasync(file_.get()) == 0 || errno == EINVAL)) return absl::OkStatus();
  absl::Status status = LastError("write", path_);
  status.Update(Truncate(size));
  return status;
}

}  // namespace quatro
