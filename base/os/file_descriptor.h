#pragma once

#include <string_view>
#include <utility>

namespace quatro {

// Owns a POSIX file descriptor, or none.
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

// If it fails, errno says why.
bool WriteAll(int file, std::string_view text);

}  // namespace quatro
