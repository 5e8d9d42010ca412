#pragma once

#include <chrono>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <string_view>

#include "absl/status/statusor.h"
#include "base/os/command_line.h"
#include "base/os/line_buffer.h"
#include "base/os/subprocess.h"

namespace quatro {

using Deadline = std::chrono::steady_clock::time_point;
inline constexpr Deadline kNoDeadline = Deadline::max();

inline Deadline DeadlineIn(std::chrono::nanoseconds wait) {
  return std::chrono::steady_clock::now() + wait;
}

// Another program, spoken to in lines.
//
//   auto child = ChildProcess::Start({.program = "quatro"});
//   (*child)->Send("isready");
//   absl::StatusOr<std::string> line = (*child)->ReadLine(DeadlineIn(std::chrono::seconds(5)));
//
// Whatever the child does, no call lasts beyond its deadline, and memory stays bounded. The child
// and its descendants die with this object, or with this process, however that ends.
//
// Send() and Kill() may be called from any thread; the rest from one thread at a time.
class ChildProcess {
 public:
  // From the first call on, this process ignores SIGPIPE.
  static absl::StatusOr<std::unique_ptr<ChildProcess>> Start(const CommandLine& command);

  ~ChildProcess();

  int pid() const { return pid_; }

  // Adds the line break, and never waits: what the pipe cannot take yet goes out during ReadLine().
  void Send(std::string_view line);
  // Ends the child's input, once all that was sent has gone out.
  void CloseInput();

  // The next line of stdout, without its line break. Fails with kDeadlineExceeded, or at the end
  // of the output with kUnavailable and how the child ended: "exited with status 3: out of memory".
  absl::StatusOr<std::string> ReadLine(Deadline deadline);

  // Discards output until the child ends. Gives its exit status, or 128 plus the signal that ended
  // it, as a shell does; nothing if it is still running at the deadline.
  std::optional<int> Wait(Deadline deadline);

  void Kill() const;
  // Of every thread, and of an engine that a script has started.
  void LowerPriority() const;

 private:
  ChildProcess() = default;

  void Flush();
  bool FeedInput();
  void Exchange(Deadline deadline);
  std::string DescribeEnd();

  int pid_ = 0;
  std::unique_ptr<Subprocess> process_;

  std::mutex input_mutex_;
  std::string unsent_;
  bool input_ends_ = false;

  LineBuffer lines_;
  bool output_has_ended_ = false;
  std::string last_errors_;
};

}  // namespace quatro
