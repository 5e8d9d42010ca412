// The system's side of a ChildProcess: a running program and its three pipes.
#pragma once

#include <chrono>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "absl/status/statusor.h"
#include "base/os/command_line.h"

namespace quatro {

// It and its descendants die with this object, or with this process, however that ends.
class Subprocess {
 public:
  struct Printed {
    std::string output;
    std::string errors;
    bool output_has_ended = false;
  };

  // The program is an absolute path.
  static absl::StatusOr<std::unique_ptr<Subprocess>> Start(const CommandLine& command);

  virtual ~Subprocess() = default;

  virtual int pid() const = 0;

  // Never waits. Gives how much has gone out, or nothing if nobody reads any more. The next call's
  // text must start with the rest. It may run while another thread is in Read().
  virtual std::optional<size_t> Write(std::string_view text) = 0;
  virtual void CloseInput() = 0;
  // Gives what has come, after waiting for some; or for room to write, if that is wanted.
  virtual Printed Read(std::chrono::milliseconds longest_wait, bool wants_room) = 0;

  // Nothing while it runs.
  virtual std::optional<int> ExitStatus() const = 0;
  virtual void Kill() const = 0;
  virtual void LowerPriority() const = 0;
};

// "exited with status 3", or "was ended by signal 9".
std::string DescribeExit(int status);

// Whether the text ends in such words for an end that is sent from outside, not raised by a fault.
bool TellsOfAnEndFromOutside(std::string_view text);

}  // namespace quatro
