#pragma once

#include <string_view>
#include <system_error>
#include <utility>

namespace quatro {

// Owns a POSIX file descriptor or a Windows handle, or none.
class FileDescriptor {
 public:
  FileDescriptor() = default;
  explicit FileDescriptor(int number) : number_(number) {}
  FileDescriptor(FileDescriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
  FileDescriptor& operator=(FileDescriptor&& other) noexcept {
    std::swap(number_, other.number_);
    return *this;
  }
  ~FileDescriptor() { Close(); }

  int get() const { return number_; }
  explicit operator bool() const { return number_ >= 0; }

  void Close();

 private:
  int number_ = -1;
};

// If it fails, LastSystemError() says why.
bool WriteAll(int file, std::string_view text);

// Of this thread's last system call that failed.
std::error_code LastSystemError();

}  // namespace quatro
