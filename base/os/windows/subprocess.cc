#include "base/os/subprocess.h"

#include <algorithm>
#include <array>
#include <vector>

#include "absl/cleanup/cleanup.h"
#include "absl/strings/str_format.h"
#include "base/os/windows/api.h"
#include "base/os/windows/pipe.h"
#include "base/status_macros.h"

namespace quatro {
namespace {

// PROC_THREAD_ATTRIBUTE_JOB_LIST, which MinGW's headers lack.
constexpr DWORD_PTR kJobListAttribute = 13 | PROC_THREAD_ATTRIBUTE_INPUT;
// What the task manager and taskkill leave.
constexpr int kKilledStatus = 1;

// A program gets one line, and splits it itself. Backslashes are special only before a quote.
std::string QuoteArgument(std::string_view word) {
  if (!word.empty() && word.find_first_of(" \t\n\v\"") == std::string_view::npos) {
    return std::string(word);
  }
  std::string quoted = "\"";
  size_t backslashes = 0;
  for (const char letter : word) {
    if (letter == '"') quoted.append(backslashes + 1, '\\');
    backslashes = letter == '\\' ? backslashes + 1 : 0;
    quoted += letter;
  }
  return quoted.append(backslashes, '\\') + '"';
}

// Only we hold it, so however we end it is closed, and that ends every process in it.
FileDescriptor MakeJob() {
  FileDescriptor job = Own(CreateJobObjectA(nullptr, nullptr));
  JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
  limits.BasicLimitInformation.LimitFlags =
      JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
  const bool is_set =
      job && SetInformationJobObject(HandleOf(job), JobObjectExtendedLimitInformation, &limits,
                                     sizeof(limits));
  return is_set ? std::move(job) : FileDescriptor();
}

class JobProcess final : public Subprocess {
 public:
  ~JobProcess() override {
    Kill();
    if (process_) WaitForSingleObject(HandleOf(process_), INFINITE);
  }

  absl::Status Start(const CommandLine& command) {
    job_ = MakeJob();
    // The last number is how many threads may run after they have waited there.
    if (job_) port_ = Own(CreateIoCompletionPort(INVALID_HANDLE_VALUE, nullptr, 0, MAXLONG));
    if (!port_) return StartError(command.program, LastSystemError());
    const std::array ends = {input_.Open(/*is_to_child=*/true, port_),
                             output_.Open(/*is_to_child=*/false, port_),
                             errors_.Open(/*is_to_child=*/false, port_)};
    if (!ends[0] || !ends[1] || !ends[2]) return StartError(command.program, LastSystemError());
    return Spawn(command, {HandleOf(ends[0]), HandleOf(ends[1]), HandleOf(ends[2])});
  }

  int pid() const override { return static_cast<int>(GetProcessId(HandleOf(process_))); }

  std::optional<size_t> Write(std::string_view text) override { return input_.Write(text); }
  void CloseInput() override { input_.Close(); }

  // A write that ends wakes the port as a read does, wanted or not.
  Printed Read(std::chrono::milliseconds longest_wait, bool /*wants_room*/) override {
    const bool was_open = output_.is_open();
    Printed printed = TakePrinted();
    const bool has_news =
        !printed.output.empty() || !printed.errors.empty() || output_.is_open() != was_open;
    std::array<OVERLAPPED_ENTRY, 64> ended{};
    ULONG count = 0;
    GetQueuedCompletionStatusEx(HandleOf(port_), ended.data(), ended.size(), &count,
                                has_news ? 0 : longest_wait.count(), FALSE);
    return has_news ? printed : TakePrinted();
  }

  std::optional<int> ExitStatus() const override {
    DWORD status = 0;
    if (WaitForSingleObject(HandleOf(process_), 0) != WAIT_OBJECT_0) return std::nullopt;
    GetExitCodeProcess(HandleOf(process_), &status);
    return static_cast<int>(status);
  }

  void Kill() const override {
    if (job_) TerminateJobObject(HandleOf(job_), kKilledStatus);
  }

  void LowerPriority() const override { SetPriorityClass(HandleOf(process_), IDLE_PRIORITY_CLASS); }

 private:
  // The child is born in the job, and inherits these three handles and no other thread's.
  absl::Status Spawn(const CommandLine& command, std::array<HANDLE, 3> streams) {
    constexpr DWORD kAttributes = 2;
    SIZE_T size = 0;
    InitializeProcThreadAttributeList(nullptr, kAttributes, 0, &size);
    std::vector<char> room(size);
    auto* const attributes = reinterpret_cast<LPPROC_THREAD_ATTRIBUTE_LIST>(room.data());
    InitializeProcThreadAttributeList(attributes, kAttributes, 0, &size);
    const absl::Cleanup forget = [&] { DeleteProcThreadAttributeList(attributes); };
    const auto set = [&](DWORD_PTR attribute, void* value, size_t bytes) {
      return UpdateProcThreadAttribute(attributes, 0, attribute, value, bytes, nullptr, nullptr);
    };

    STARTUPINFOEXA startup = {.StartupInfo = {.cb = sizeof(startup),
                                              .dwFlags = STARTF_USESTDHANDLES,
                                              .hStdInput = streams[0],
                                              .hStdOutput = streams[1],
                                              .hStdError = streams[2]},
                              .lpAttributeList = attributes};
    std::string line = QuoteArgument(command.program);
    for (const std::string& arg : command.args) line += " " + QuoteArgument(arg);
    // With a hidden console of its own, it does not hear our Ctrl-C.
    constexpr DWORD kFlags = EXTENDED_STARTUPINFO_PRESENT | CREATE_NO_WINDOW;
    HANDLE job = HandleOf(job_);
    PROCESS_INFORMATION started{};
    if (!set(PROC_THREAD_ATTRIBUTE_HANDLE_LIST, streams.data(), sizeof(streams)) ||
        !set(kJobListAttribute, &job, sizeof(job)) ||
        !CreateProcessA(nullptr, line.data(), nullptr, nullptr, TRUE, kFlags, nullptr,
                        command.dir.empty() ? nullptr : command.dir.c_str(), &startup.StartupInfo,
                        &started)) {
      return StartError(command.program, LastSystemError());
    }
    CloseHandle(started.hThread);
    process_ = Own(started.hProcess);
    return absl::OkStatus();
  }

  Printed TakePrinted() {
    return {std::string(output_.Read()), std::string(errors_.Read()), !output_.is_open()};
  }

  FileDescriptor job_;
  FileDescriptor port_;
  FileDescriptor process_;
  Pipe input_;
  Pipe output_;
  Pipe errors_;
};

}  // namespace

absl::StatusOr<std::unique_ptr<Subprocess>> Subprocess::Start(const CommandLine& command) {
  auto process = std::make_unique<JobProcess>();
  RETURN_IF_ERROR(process->Start(command));
  return process;
}

// A fault leaves its code, which is known by its hexadecimal digits.
std::string DescribeExit(int status) {
  return status < 0 ? absl::StrFormat("was ended with code 0x%08X", static_cast<DWORD>(status))
                    : absl::StrFormat("exited with status %d", status);
}

bool TellsOfAnEndFromOutside(std::string_view text) {
  constexpr std::array<DWORD, 3> kEnds = {kKilledStatus, STATUS_CONTROL_C_EXIT,
                                          DBG_TERMINATE_PROCESS};
  return std::ranges::any_of(
      kEnds, [&](DWORD status) { return text.ends_with(DescribeExit(static_cast<int>(status))); });
}

}  // namespace quatro
