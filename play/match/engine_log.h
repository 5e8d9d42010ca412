#pragma once

#include <fstream>
#include <mutex>
#include <string>
#include <string_view>

#include "absl/status/status.h"

namespace quatro {

// The file of `-log`. Any thread may write to it.
class EngineLog {
 public:
  absl::Status Open(const std::string& path);
  bool is_open() const { return file_.is_open(); }

  // Writes the time, the source and the line, with `<-` for sent to it and `->` for said by it.
  void Write(std::string_view source, bool sent, std::string_view line);

 private:
  std::mutex mutex_;
  std::ofstream file_;
};

}  // namespace quatro
