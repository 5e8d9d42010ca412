#pragma once

#include <mutex>
#include <optional>
#include <string>
#include <string_view>

#include "absl/status/status.h"
#include "base/os/append_file.h"

namespace quatro {

// The file of `-log`. Any thread may write to it.
class EngineLog {
 public:
  absl::Status Open(const std::string& path);
  bool is_open() const { return file_.has_value(); }

  // Writes the time, the source and the line, with `<-` for sent to it and `->` for said by it.
  void Write(std::string_view source, bool sent, std::string_view line);
  // The first write that failed. Nothing is written after it.
  absl::Status status();

 private:
  std::mutex mutex_;
  std::optional<AppendFile> file_;
  absl::Status status_;
};

}  // namespace quatro
