#pragma once

#include <chrono>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>

#include "base/os/child_process.h"

namespace quatro {

using Seconds = std::chrono::duration<double>;

class Stopwatch {
 public:
  Seconds Elapsed() const { return std::chrono::steady_clock::now() - start_; }

 private:
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
};

// A running engine, ours or another's. Throws if it dies, falls silent or reports an error, since a
// measurement is then worth nothing.
class Conversation {
 public:
  // Returns once the engine has said `uciok`.
  explicit Conversation(const std::string& program);

  int pid() const { return child_->pid(); }

  void Send(std::string_view command) { child_->Send(command); }
  // Returns once the engine has carried the command out.
  void Prepare(std::string_view command);
  // Returns the first line that starts with `prefix`.
  std::string Await(std::string_view prefix);

  // The last line so far that gave a search's `nodes`.
  const std::string& last_info() const { return last_info_; }

 private:
  std::string program_;
  std::unique_ptr<ChildProcess> child_;
  std::string last_info_;
};

// The number that follows `word` in `line`. Throws if there is none.
int64_t NumberAfter(std::string_view word, std::string_view line);

// The body of a tool's main(): reads the flags, and turns an exception into a message and a status.
int RunTool(int argc, char** argv, const char* usage, void (*tool)());

}  // namespace quatro
