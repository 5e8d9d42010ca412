// In a web page, another program is a worker, which the host starts by its name.

#include "base/os/child_process.h"

#include <algorithm>

#include "web/runtime/host.h"

namespace quatro {

absl::StatusOr<std::unique_ptr<ChildProcess>> ChildProcess::Start(const CommandLine& command) {
  const absl::StatusOr<std::string> number = web::AskHost("startEngine", {command.program});
  if (!number.ok()) return number.status();
  std::unique_ptr<ChildProcess> child(new ChildProcess);
  child->pid_ = std::stoi(*number);
  return child;
}

ChildProcess::~ChildProcess() { Kill(); }

// NOLINTBEGIN(readability-make-member-function-const): the header is for every system.

void ChildProcess::Send(std::string_view line) {
  web::TellHost("sendToEngine", {std::to_string(pid_), line});
}

absl::StatusOr<std::string> ChildProcess::ReadLine(Deadline deadline) {
  using std::chrono::milliseconds;
  constexpr milliseconds kLongestTimeout = std::chrono::hours(24);
  const auto wait = std::chrono::ceil<milliseconds>(deadline - std::chrono::steady_clock::now());
  absl::StatusOr<std::string> line =
      web::AskHost("readFromEngine",
                   {std::to_string(pid_), std::to_string(std::min(wait, kLongestTimeout).count())});
  if (!line.ok()) return line;
  if (line->empty()) return absl::DeadlineExceededError("did not answer in time");
  line->pop_back();
  return line;
}

// NOLINTEND(readability-make-member-function-const)

void ChildProcess::Kill() const { web::TellHost("endEngine", {std::to_string(pid_)}); }

// A worker's input has no end and its status is not known, so all that can be done is to end it.
void ChildProcess::CloseInput() {}

std::optional<int> ChildProcess::Wait(Deadline /*deadline*/) { return std::nullopt; }

void ChildProcess::LowerPriority() const {}

}  // namespace quatro
