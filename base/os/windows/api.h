// The Windows API, and what its twins of base/os/ share. Their narrow strings are UTF-8, to the
// system too: see program.manifest.
#pragma once

#include <windows.h>

#include "base/os/file_descriptor.h"

#undef ReplaceFile  // Ours has that name too.

namespace quatro {

// Only 32 bits of a handle count, even in a 64-bit program.
inline HANDLE HandleOf(int number) { return LongToHandle(number); }
inline HANDLE HandleOf(const FileDescriptor& file) { return HandleOf(file.get()); }

// Calls fail with either null or INVALID_HANDLE_VALUE, which is -1.
inline FileDescriptor Own(HANDLE handle) {
  return FileDescriptor(handle == nullptr ? -1 : HandleToLong(handle));
}

inline OVERLAPPED AtOffset(ULONGLONG offset) {
  OVERLAPPED place{};
  place.Offset = static_cast<DWORD>(offset);
  place.OffsetHigh = static_cast<DWORD>(offset >> 32);
  return place;
}

// A read or a write takes a count of 32 bits.
inline DWORD AtMostOneCall(size_t size) { return size < MAXLONG ? size : MAXLONG; }

}  // namespace quatro
