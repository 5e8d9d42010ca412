#pragma once

#include <chrono>
#include <cstdint>
#include <ostream>
#include <string>

namespace quatro {

// Where a command writes: its findings to `out`, and how far it has got to `log`.
struct Console {
  std::ostream& out;
  std::ostream& log;
  bool log_is_terminal = false;
};

// Shows how much of a task is done, and the time left. On a terminal it keeps one line up to date;
// elsewhere it writes a line now and then.
class Progress {
 public:
  // `done` of the `total` were done in an earlier run.
  Progress(const Console& console, std::string task, int64_t total, int64_t done = 0);
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;
  ~Progress();

  void Update(int64_t done);
  // For a task that turns out shorter than it might have been.
  void Finish() { total_ = done_; }

 private:
  using Clock = std::chrono::steady_clock;

  void Show(bool last);

  Console console_;
  std::string task_;
  int64_t total_;
  int64_t resumed_;
  int64_t done_;
  Clock::time_point start_ = Clock::now();
  Clock::time_point shown_ = start_;
};

}  // namespace quatro
