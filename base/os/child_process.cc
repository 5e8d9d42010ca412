#include "base/os/child_process.h"

#include <algorithm>

#include "base/status_macros.h"
#include "base/text.h"

namespace quatro {

using std::chrono::milliseconds;
using std::chrono::steady_clock;

absl::StatusOr<std::unique_ptr<ChildProcess>> ChildProcess::Start(const CommandLine& command) {
  ASSIGN_OR_RETURN(const std::string program, FindProgram(command));
  ASSIGN_OR_RETURN(auto process, Subprocess::Start({program, command.args, command.dir}));
  std::unique_ptr<ChildProcess> child(new ChildProcess);
  child->pid_ = process->pid();
  child->process_ = std::move(process);
  return child;
}

ChildProcess::~ChildProcess() = default;

void ChildProcess::Kill() const { process_->Kill(); }

void ChildProcess::LowerPriority() const { process_->LowerPriority(); }

void ChildProcess::Send(std::string_view line) {
  const std::lock_guard lock(input_mutex_);
  unsent_.append(line).push_back('\n');
  Flush();
}

void ChildProcess::CloseInput() {
  input_ends_ = true;
  FeedInput();
}

void ChildProcess::Flush() {
  while (!unsent_.empty()) {
    const size_t gone = process_->Write(unsent_).value_or(unsent_.size());
    if (gone == 0) return;
    unsent_.erase(0, gone);
  }
}

// True if some is still to go. Only the thread that reads may close the input.
bool ChildProcess::FeedInput() {
  const std::lock_guard lock(input_mutex_);
  Flush();
  if (input_ends_ && unsent_.empty()) process_->CloseInput();
  return !unsent_.empty();
}

// Waits until any of the three pipes can move, and moves it.
void ChildProcess::Exchange(Deadline deadline) {
  // Another thread may leave input unsent while we wait, so look again now and then.
  constexpr milliseconds kLongestWait(100);
  constexpr size_t kErrorsKept = 1024;
  const bool wants_room = FeedInput();
  const milliseconds wait =
      std::clamp(std::chrono::ceil<milliseconds>(deadline - steady_clock::now()), {}, kLongestWait);
  const Subprocess::Printed printed = process_->Read(wait, wants_room);
  lines_.Add(printed.output);
  output_has_ended_ = printed.output_has_ended;
  if (output_has_ended_) lines_.Finish();
  last_errors_ += printed.errors;
  if (last_errors_.size() > kErrorsKept) last_errors_.erase(0, last_errors_.size() - kErrorsKept);
}

absl::StatusOr<std::string> ChildProcess::ReadLine(Deadline deadline) {
  while (true) {
    if (std::optional<std::string> line = lines_.Take()) return *std::move(line);
    if (output_has_ended_) return absl::UnavailableError(DescribeEnd());
    if (steady_clock::now() >= deadline) return absl::DeadlineExceededError("did not answer");
    Exchange(deadline);
  }
}

std::optional<int> ChildProcess::Wait(Deadline deadline) {
  while (true) {
    if (const std::optional<int> status = process_->ExitStatus()) return status;
    if (steady_clock::now() >= deadline) return std::nullopt;
    lines_.Clear();
    Exchange(DeadlineIn(milliseconds(1)));
  }
}

std::string ChildProcess::DescribeEnd() {
  const std::optional<int> status = Wait(DeadlineIn(std::chrono::seconds(1)));
  if (!status) return "closed its output";
  Exchange(steady_clock::now());
  const std::string_view errors = Trim(last_errors_);
  if (errors.empty()) return DescribeExit(*status);
  return DescribeExit(*status) + ": " + Quoted(errors.substr(errors.rfind('\n') + 1));
}

}  // namespace quatro
