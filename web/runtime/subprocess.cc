// In a web page another program is a worker, which the host starts by its name.

#include "base/os/subprocess.h"

#include <cstdlib>
#include <utility>

#include "base/status_macros.h"
#include "web/runtime/host.h"

namespace quatro {
namespace {

class WorkerProcess : public Subprocess {
 public:
  explicit WorkerProcess(std::string number) : number_(std::move(number)) {}
  ~WorkerProcess() override { WorkerProcess::Kill(); }

  int pid() const override { return std::stoi(number_); }

  std::optional<size_t> Write(std::string_view text) override {
    web::TellHost("sendToEngine", {number_, text});
    return text.size();
  }

  // A worker's input has no end but the worker's.
  void CloseInput() override { Kill(); }

  Printed Read(std::chrono::milliseconds longest_wait, bool /*wants_room*/) override {
    if (has_ended_) return {.output_has_ended = true};
    absl::StatusOr<std::string> output =
        web::AskHost("readFromEngine", {number_, std::to_string(longest_wait.count())});
    if (output.ok()) return {*std::move(output)};
    has_ended_ = true;
    return {.errors = std::string(output.status().message()), .output_has_ended = true};
  }

  std::optional<int> ExitStatus() const override {
    return has_ended_ ? std::optional(EXIT_FAILURE) : std::nullopt;
  }

  void Kill() const override { web::TellHost("endEngine", {number_}); }
  void LowerPriority() const override {}

 private:
  const std::string number_;
  bool has_ended_ = false;
};

}  // namespace

absl::StatusOr<std::unique_ptr<Subprocess>> Subprocess::Start(const CommandLine& command) {
  ASSIGN_OR_RETURN(std::string number, web::AskHost("startEngine", {command.program}));
  return std::make_unique<WorkerProcess>(std::move(number));
}

absl::StatusOr<std::string> FindProgram(const CommandLine& command) { return command.program; }

std::string DescribeExit(int /*status*/) { return "exited"; }

}  // namespace quatro
