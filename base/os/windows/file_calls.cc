#include "base/os/file_calls.h"

#include "base/os/windows/api.h"

namespace quatro {
namespace {

bool IsOnDisk(const FileDescriptor& file) { return GetFileType(HandleOf(file)) == FILE_TYPE_DISK; }

}  // namespace

FileDescriptor OpenToAppend(const std::string& path, bool also_to_read) {
  return Own(CreateFileA(path.c_str(), GENERIC_WRITE | (also_to_read ? GENERIC_READ : 0),
                         FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, nullptr,
                         OPEN_ALWAYS, FILE_ATTRIBUTE_NORMAL, nullptr));
}

// Nobody else can even read a locked byte, so it is one that no file reaches.
bool TryLock(const FileDescriptor& file) {
  OVERLAPPED far_beyond = AtOffset(ULONGLONG{1} << 62);
  return LockFileEx(HandleOf(file), LOCKFILE_EXCLUSIVE_LOCK | LOCKFILE_FAIL_IMMEDIATELY, 0, 1, 0,
                    &far_beyond) ||
         GetLastError() != ERROR_LOCK_VIOLATION;
}

size_t SizeOf(const FileDescriptor& file) {
  LARGE_INTEGER size{};
  return IsOnDisk(file) && GetFileSizeEx(HandleOf(file), &size) ? size.QuadPart : 0;
}

std::optional<size_t> ReadAt(const FileDescriptor& file, size_t offset, std::span<char> buffer) {
  OVERLAPPED place = AtOffset(offset);
  DWORD count = 0;
  if (ReadFile(HandleOf(file), buffer.data(), AtMostOneCall(buffer.size()), &count, &place) ||
      GetLastError() == ERROR_HANDLE_EOF) {
    return count;
  }
  return std::nullopt;
}

bool Resize(const FileDescriptor& file, size_t size) {
  FILE_END_OF_FILE_INFO end{};
  end.EndOfFile.QuadPart = static_cast<LONGLONG>(size);
  return SetFileInformationByHandle(HandleOf(file), FileEndOfFileInfo, &end, sizeof(end));
}

bool SyncFile(const FileDescriptor& file) {
  return !IsOnDisk(file) || FlushFileBuffers(HandleOf(file));
}

// A new name reaches the disk with its file, and RenameOver() writes through.
bool SyncFolderOf(const std::string& /*path*/) { return true; }

// A file that is open cannot be replaced, and a virus scanner opens each new one for a moment.
bool RenameOver(const std::string& from, const std::string& to) {
  constexpr DWORD kLongestPause = 512;
  for (DWORD pause = 1;; pause *= 2) {
    if (MoveFileExA(from.c_str(), to.c_str(), MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH)) {
      return true;
    }
    const DWORD error = GetLastError();
    if (pause > kLongestPause ||
        (error != ERROR_ACCESS_DENIED && error != ERROR_SHARING_VIOLATION)) {
      return false;
    }
    Sleep(pause);
  }
}

}  // namespace quatro
