#include "base/os/file_calls.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <filesystem>

namespace quatro {

FileDescriptor OpenToAppend(const std::string& path, bool also_to_read) {
  const int access = also_to_read ? O_RDWR : O_WRONLY;
  return FileDescriptor(open(path.c_str(), access | O_CREAT | O_APPEND | O_CLOEXEC, DEFFILEMODE));
}

// A record lock, unlike flock(), is not shared with a child that has yet to run its program.
bool TryLock(const FileDescriptor& file) {
  struct flock whole_file = {.l_type = F_WRLCK, .l_whence = SEEK_SET};
  return fcntl(file.get(), F_SETLK, &whole_file) == 0 || (errno != EAGAIN && errno != EACCES);
}

size_t SizeOf(const FileDescriptor& file) {
  struct stat status = {};
  return fstat(file.get(), &status) == 0 && S_ISREG(status.st_mode) ? status.st_size : 0;
}

std::optional<size_t> ReadAt(const FileDescriptor& file, size_t offset, std::span<char> buffer) {
  const ssize_t count = pread(file.get(), buffer.data(), buffer.size(), static_cast<off_t>(offset));
  return count < 0 ? std::nullopt : std::optional<size_t>(count);
}

bool Resize(const FileDescriptor& file, size_t size) {
  return ftruncate(file.get(), static_cast<off_t>(size)) == 0;
}

// A pipe or a device cannot be synchronised, nor can a folder on some file systems.
bool SyncFile(const FileDescriptor& file) { return fsync(file.get()) == 0 || errno == EINVAL; }

// A folder that we may write in but not read cannot be opened.
bool SyncFolderOf(const std::string& path) {
  const std::filesystem::path folder = std::filesystem::path(path).parent_path() / ".";
  const FileDescriptor file(open(folder.c_str(), O_RDONLY | O_CLOEXEC));
  return file ? SyncFile(file) : errno == EACCES;
}

bool RenameOver(const std::string& from, const std::string& to) {
  return std::rename(from.c_str(), to.c_str()) == 0;
}

}  // namespace quatro
