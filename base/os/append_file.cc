#include "base/os/append_file.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <filesystem>
#include <new>
#include <system_error>
#include <utility>

namespace quatro {
namespace {

namespace fs = std::filesystem;

absl::Status LastError(const std::string& action, const std::string& path) {
  const std::string cause = std::generic_category().message(errno);
  return absl::FailedPreconditionError("cannot " + action + " " + path + ": " + cause);
}

// A pipe or a device cannot be synchronised, nor can a folder on some file systems.
bool SyncFile(const FileDescriptor& file) { return fsync(file.get()) == 0 || errno == EINVAL; }

// A file's name is part of its folder. One that we may write in but not read cannot be opened.
bool SyncFolderOf(const std::string& path) {
  const fs::path folder = fs::path(path).parent_path() / ".";
  const FileDescriptor file(open(folder.c_str(), O_RDONLY | O_CLOEXEC));
  return file ? SyncFile(file) : errno == EACCES;
}

absl::Status Overwrite(AppendFile& file, std::string_view text) {
  absl::Status status = file.Truncate(0);
  if (status.ok()) status = file.Write(text);
  return status.ok() ? file.Sync() : status;
}

}  // namespace

AppendFile::AppendFile(std::string path, FileDescriptor file)
    : path_(std::move(path)), file_(std::move(file)) {}

absl::StatusOr<AppendFile> AppendFile::Open(const std::string& path) {
  return OpenFor(path, O_RDWR);
}

absl::StatusOr<AppendFile> AppendFile::OpenToWrite(const std::string& path) {
  return OpenFor(path, O_WRONLY);
}

absl::StatusOr<AppendFile> AppendFile::OpenFor(const std::string& path, int access) {
  FileDescriptor file(open(path.c_str(), access | O_CREAT | O_APPEND | O_CLOEXEC, DEFFILEMODE));
  if (!file) return LastError("open", path);
  return AppendFile(path, std::move(file));
}

absl::Status AppendFile::Lock() {
  // A record lock, unlike flock(), is not shared with a child that has yet to run its program.
  struct flock whole_file = {.l_type = F_WRLCK, .l_whence = SEEK_SET};
  if (fcntl(file_.get(), F_SETLK, &whole_file) == 0 || (errno != EAGAIN && errno != EACCES)) {
    return absl::OkStatus();
  }
  return absl::UnavailableError(path_ + " is in use by another run");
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
  absl::StatusOr<AppendFile> file = AppendFile::Open(path);
  if (!file.ok()) return file;
  if (absl::Status status = file->Lock(); !status.ok()) return status;
  return file;
}

absl::Status ReplaceFile(const std::string& path, std::string_view text) {
  std::error_code ignored;
  const fs::file_status old = fs::status(path, ignored);
  const bool is_link = fs::is_symlink(path, ignored);
  if (!is_regular_file(old) && (is_link || exists(old))) {
    absl::StatusOr<AppendFile> file = AppendFile::OpenToWrite(path);
    return file.ok() ? Overwrite(*file, text) : file.status();
  }
  const std::string target = is_link ? fs::canonical(path, ignored).string() : path;
  absl::StatusOr<AppendFile> draft = LockFile(target + ".part");
  if (!draft.ok()) return draft.status();
  if (exists(old))
    fs::permissions(draft->path(), old.permissions() | fs::perms::owner_write, ignored);
  absl::Status status = Overwrite(*draft, text);
  if (status.ok() &&
      (std::rename(draft->path().c_str(), target.c_str()) != 0 || !SyncFolderOf(target))) {
    status = LastError("write", path);
  }
  if (!status.ok()) fs::remove(draft->path(), ignored);
  return status;
}

}  // namespace quatro
