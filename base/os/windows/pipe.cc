#include "base/os/windows/pipe.h"

#include <atomic>
#include <string>

#include "absl/strings/str_format.h"

namespace quatro {
namespace {

bool HasBegun(BOOL is_done) { return is_done || GetLastError() == ERROR_IO_PENDING; }

}  // namespace

// It has a name because an unnamed pipe can only block.
FileDescriptor Pipe::Open(bool is_to_child, const FileDescriptor& port) {
  static std::atomic<int> count = 0;
  const std::string name =
      absl::StrFormat(R"(\\.\pipe\quatro-%d-%d)", GetCurrentProcessId(), ++count);
  const DWORD direction = is_to_child ? PIPE_ACCESS_OUTBOUND : PIPE_ACCESS_INBOUND;
  end_ = Own(CreateNamedPipeA(
      name.c_str(), direction | FILE_FLAG_OVERLAPPED | FILE_FLAG_FIRST_PIPE_INSTANCE,
      PIPE_TYPE_BYTE | PIPE_REJECT_REMOTE_CLIENTS, 1, buffer_.size(), buffer_.size(), 0, nullptr));
  if (!end_ || CreateIoCompletionPort(HandleOf(end_), HandleOf(port), 0, 0) == nullptr) return {};
  SECURITY_ATTRIBUTES inherited = {.nLength = sizeof(inherited), .bInheritHandle = TRUE};
  const DWORD access =
      is_to_child ? GENERIC_READ | FILE_WRITE_ATTRIBUTES : GENERIC_WRITE | FILE_READ_ATTRIBUTES;
  return Own(CreateFileA(name.c_str(), access, 0, &inherited, OPEN_EXISTING, 0, nullptr));
}

void Pipe::Close() {
  // Until a transfer has ended, the system may write to this object.
  if (std::exchange(is_busy_, false)) {
    DWORD count = 0;
    CancelIoEx(HandleOf(end_), &transfer_);
    GetOverlappedResult(HandleOf(end_), &transfer_, &count, /*bWait=*/TRUE);
  }
  end_.Close();
}

std::string_view Pipe::Read() {
  if (end_ && !is_busy_) {
    transfer_ = {};
    is_busy_ =
        HasBegun(ReadFile(HandleOf(end_), buffer_.data(), buffer_.size(), nullptr, &transfer_));
  }
  const std::optional<size_t> count = Finish();
  if (!count) Close();
  return {buffer_.data(), count.value_or(0)};
}

std::optional<size_t> Pipe::Write(std::string_view text) {
  if (end_ && !is_busy_) {
    transfer_ = {};
    const DWORD size = text.copy(buffer_.data(), buffer_.size());
    is_busy_ = HasBegun(WriteFile(HandleOf(end_), buffer_.data(), size, nullptr, &transfer_));
  }
  return Finish();
}

std::optional<size_t> Pipe::Finish() {
  if (!is_busy_) return std::nullopt;
  DWORD count = 0;
  const bool succeeded = GetOverlappedResult(HandleOf(end_), &transfer_, &count, /*bWait=*/FALSE);
  if (!succeeded && GetLastError() == ERROR_IO_INCOMPLETE) return 0;
  is_busy_ = false;
  return succeeded ? std::optional<size_t>(count) : std::nullopt;
}

}  // namespace quatro
