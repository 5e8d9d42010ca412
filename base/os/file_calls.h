// The system's side of an AppendFile. After a failure, LastSystemError() says why.
#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>

#include "base/os/file_descriptor.h"

namespace quatro {

// Creates the file if there is none. Every write goes to its end, and no child inherits it.
FileDescriptor OpenToAppend(const std::string& path, bool also_to_read);

// False only if another process has the lock: some file systems have none to give.
bool TryLock(const FileDescriptor& file);

// Of a pipe or a device, 0.
size_t SizeOf(const FileDescriptor& file);
// Gives how many bytes it has read, which is 0 at the end.
std::optional<size_t> ReadAt(const FileDescriptor& file, size_t offset, std::span<char> buffer);
bool Resize(const FileDescriptor& file, size_t size);

// These wait for the disk. A file's name is part of its folder.
bool SyncFile(const FileDescriptor& file);
bool SyncFolderOf(const std::string& path);

// In one step, though `to` exists and `from` is open.
bool RenameOver(const std::string& from, const std::string& to);

}  // namespace quatro
