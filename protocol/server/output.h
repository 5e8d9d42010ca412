#pragma once

#include <cstdio>
#include <cstdlib>
#include <mutex>
#include <ostream>
#include <string>
#include <string_view>

namespace quatro {

inline constexpr const char* kFailedOutput = "quatro: cannot write to standard output";

// Where every thread sends its answers: in whole lines, flushed at once.
class Output {
 public:
  explicit Output(std::ostream& stream) : stream_(stream) {}

  // `lines` lacks its last line break. Ends the program if nobody listens any more: a thread that
  // waits for input cannot be woken, so there is no orderly way out.
  void Send(std::string_view lines) {
    const std::scoped_lock lock(mutex_);
    if ((stream_ << lines << '\n').flush()) return;
    std::perror(kFailedOutput);
    std::_Exit(EXIT_FAILURE);
  }

  void SendError(std::string_view cause) { Send("info string error: " + std::string(cause)); }

 private:
  std::mutex mutex_;
  std::ostream& stream_;
};

}  // namespace quatro
