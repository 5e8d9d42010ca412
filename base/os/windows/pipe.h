#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "base/os/windows/api.h"

namespace quatro {

// Our end of a pipe to or from a child. No call waits: each takes the result of the transfer that
// was under way, and starts the next.
class Pipe {
 public:
  Pipe() = default;
  Pipe(const Pipe&) = delete;
  Pipe& operator=(const Pipe&) = delete;
  ~Pipe() { Close(); }

  // Gives the child's end, or none. The completion port hears of each transfer that ends.
  FileDescriptor Open(bool is_to_child, const FileDescriptor& port);
  void Close();
  bool is_open() const { return static_cast<bool>(end_); }

  // Closes the pipe at its end. The text lasts until the next call.
  std::string_view Read();
  // As Subprocess::Write().
  std::optional<size_t> Write(std::string_view text);

 private:
  // Gives the bytes that the transfer has moved: 0 while it goes on, and nothing if it has failed.
  std::optional<size_t> Finish();

  FileDescriptor end_;
  OVERLAPPED transfer_{};
  bool is_busy_ = false;
  std::array<char, 1 << 16> buffer_;
};

}  // namespace quatro
