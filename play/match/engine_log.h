#pragma once

#include <mutex>
#include <optional>
#include <ostream>
#include <string>
#include <string_view>

#include "absl/status/status.h"
#include "base/os/append_file.h"

namespace quatro {

// The file of `-log`. Any thread may write to it.
class EngineLog {
 public:
  absl::Status Open(const std::string& path);
  // For `-debug`: the lines go there too.
  void EchoTo(std::ostream& out) { echo_ = &out; }
  bool is_wanted() const { return file_ || echo_ != nullptr; }

  // Writes the time, the source and the line, with `<-` for sent to it and `->` for said by it.
  void Write(std::string_view source, bool sent, std::string_view line);
  // The first write that failed. Nothing is written after it.
  absl::Status status();

 private:
  std::mutex mutex_;
  std::optional<AppendFile> file_;
  std::ostream* echo_ = nullptr;
  absl::Status status_;
};

// From the start of a file, which may hold other lines too.
bool IsEngineLog(std::string_view head);

}  // namespace quatro
