// Showing how far a long task has got.
#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <ostream>
#include <string>
#include <utility>

namespace quatro {

// Where a command writes: its findings to `out`, and how far it has got to `log`.
struct Console {
  std::ostream& out;
  std::ostream& log;
  bool log_is_terminal = false;
};

// The last lines on a terminal, which are redrawn in place.
class LiveText {
 public:
  explicit LiveText(std::ostream& out) : out_(out) {}

  // Puts `lasting`, which stays, and then `live` in the place of the last `live`. Both are whole
  // lines.
  void Show(const std::string& lasting, const std::string& live);

 private:
  std::ostream& out_;
  std::string live_;
};

// Works out the time left from the time gone.
class Pace {
 public:
  // `resumed` were done in an earlier run.
  Pace(std::string unit, int64_t resumed) : unit_(std::move(unit)), resumed_(resumed) {}

  // "6 of 12 games (50%), 0:00:03 gone, about 0:00:03 left.\n". `hedge` takes the place of "about";
  // if it is empty, there is no forecast.
  std::string Describe(int64_t done, std::optional<int64_t> total,
                       const std::string& hedge = "about") const;

 private:
  std::string unit_;
  int64_t resumed_;
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
};

// On a terminal it keeps one line up to date; elsewhere it writes a line now and then.
class Progress {
 public:
  Progress(const Console& console, std::string unit, int64_t total, int64_t resumed = 0);
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;
  // Leaves the last figures on show.
  ~Progress();

  void Update(int64_t done);
  // Leaves these lines, if any, in their place.
  void EndWith(std::string lines) { ending_ = std::move(lines); }

 private:
  Pace pace_;
  LiveText text_;
  bool is_terminal_;
  int64_t total_;
  int64_t done_;
  std::optional<std::string> ending_;
  std::chrono::steady_clock::time_point shown_ = std::chrono::steady_clock::now();
};

}  // namespace quatro
