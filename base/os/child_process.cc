#include "base/os/child_process.h"

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <vector>

#include "absl/strings/str_format.h"
#include "base/text.h"

#if defined(__GLIBC__) && __GLIBC__ == 2 && __GLIBC_MINOR__ < 34
#error "The tools need glibc 2.34 or later. -DQUATRO_TOOLS=OFF builds the engine alone."
#endif

namespace quatro {
namespace {

using std::chrono::milliseconds;
using std::chrono::steady_clock;

constexpr int kSignalledStatus = 128;

// The guard leads the child's process group and reads a pipe that only we hold. However we end,
// the pipe closes, and the guard kills the group. Unlike PR_SET_PDEATHSIG this reaches the engine
// behind a wrapper script, and does not fire when the thread that started the child ends.
constexpr std::string_view kGuardScript =
    "trap '' HUP INT TERM; read child; read end; kill -KILL $child 0";

struct Pipe {
  FileDescriptor reader;
  FileDescriptor writer;

  bool Open() {
    std::array<int, 2> ends{};
    if (pipe2(ends.data(), O_CLOEXEC) != 0) return false;
    reader = FileDescriptor(ends[0]);
    writer = FileDescriptor(ends[1]);
    return true;
  }
};

FileDescriptor NonBlocking(FileDescriptor file) {
  fcntl(file.get(), F_SETFL, O_NONBLOCK);
  return file;
}

// `streams` become stdin, stdout and stderr, with -1 for /dev/null. Group 0 is a new one.
absl::StatusOr<int> Spawn(CommandLine command, const std::array<int, 3>& streams, int group) {
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  for (int stream = 0; stream < std::ssize(streams); ++stream) {
    if (streams[stream] < 0) {
      posix_spawn_file_actions_addopen(&actions, stream, "/dev/null", O_RDWR, 0);
    } else {
      posix_spawn_file_actions_adddup2(&actions, streams[stream], stream);
    }
  }
  posix_spawn_file_actions_addclosefrom_np(&actions, STDERR_FILENO + 1);
  if (!command.dir.empty()) posix_spawn_file_actions_addchdir_np(&actions, command.dir.c_str());

  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  sigset_t signals;
  sigemptyset(&signals);
  posix_spawnattr_setsigmask(&attributes, &signals);
  sigfillset(&signals);
  posix_spawnattr_setsigdefault(&attributes, &signals);
  posix_spawnattr_setpgroup(&attributes, group);
  posix_spawnattr_setflags(&attributes,
                           POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGDEF | POSIX_SPAWN_SETSIGMASK);

  std::vector<char*> argv = {command.program.data()};
  for (std::string& arg : command.args) argv.push_back(arg.data());
  argv.push_back(nullptr);
  pid_t pid = 0;
  const int error = posix_spawn(&pid, argv[0], &actions, &attributes, argv.data(), environ);
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&actions);
  if (error != 0) return StartError(command.program, error);
  return pid;
}

// Gives what is ready, and closes the file at its end.
std::string ReadSome(FileDescriptor& file) {
  std::array<char, 1 << 16> buffer;
  const ssize_t count = read(file.get(), buffer.data(), buffer.size());
  if (count > 0) return {buffer.data(), static_cast<size_t>(count)};
  if (count == 0 || (errno != EAGAIN && errno != EINTR)) file.Close();
  return "";
}

}  // namespace

absl::StatusOr<std::unique_ptr<ChildProcess>> ChildProcess::Start(const CommandLine& command) {
  std::signal(SIGPIPE, SIG_IGN);
  const absl::StatusOr<std::string> program = FindProgram(command);
  if (!program.ok()) return program.status();

  std::unique_ptr<ChildProcess> child(new ChildProcess);
  if (absl::Status status = child->StartGuard(); !status.ok()) return status;
  Pipe input;
  Pipe output;
  Pipe errors;
  if (!input.Open() || !output.Open() || !errors.Open()) return StartError(*program, errno);
  const absl::StatusOr<int> pid =
      Spawn({*program, command.args, command.dir},
            {input.reader.get(), output.writer.get(), errors.writer.get()}, child->guard_pid_);
  if (!pid.ok()) return pid.status();
  child->pid_ = *pid;
  // In case the child leaves the group.
  dprintf(child->lifeline_.get(), "%d\n", *pid);
  child->input_ = NonBlocking(std::move(input.writer));
  child->output_ = NonBlocking(std::move(output.reader));
  child->errors_ = NonBlocking(std::move(errors.reader));
  return child;
}

absl::Status ChildProcess::StartGuard() {
  const CommandLine guard = {.program = "/bin/sh", .args = {"-c", std::string(kGuardScript)}};
  Pipe lifeline;
  if (!lifeline.Open()) return StartError(guard.program, errno);
  const absl::StatusOr<int> pid = Spawn(guard, {lifeline.reader.get(), -1, -1}, 0);
  if (!pid.ok()) return pid.status();
  guard_pid_ = *pid;
  lifeline_ = std::move(lifeline.writer);
  return absl::OkStatus();
}

ChildProcess::~ChildProcess() {
  Kill();
  for (const int pid : {guard_pid_, pid_}) {
    while (pid != 0 && waitpid(pid, nullptr, 0) < 0 && errno == EINTR) {
    }
  }
}

// Nothing is reaped before the destructor, so neither number can have passed to another process.
void ChildProcess::Kill() const {
  if (guard_pid_ != 0) kill(-guard_pid_, SIGKILL);
  if (pid_ != 0) kill(pid_, SIGKILL);
}

void ChildProcess::LowerPriority() const {
  constexpr int kLowest = 19;
  if (const pid_t group = getpgid(pid_); group > 0) setpriority(PRIO_PGRP, group, kLowest);
}

void ChildProcess::Send(std::string_view line) {
  const std::lock_guard lock(input_mutex_);
  unsent_.append(line).push_back('\n');
  Flush();
}

void ChildProcess::CloseInput() {
  const std::lock_guard lock(input_mutex_);
  input_ends_ = true;
  Flush();
}

void ChildProcess::Flush() {
  if (input_ && !unsent_.empty()) {
    const ssize_t count = write(input_.get(), unsent_.data(), unsent_.size());
    if (count >= 0) {
      unsent_.erase(0, count);
    } else if (errno != EAGAIN && errno != EINTR) {
      input_.Close();
    }
  }
  if (!input_) unsent_.clear();
  if (input_ends_ && unsent_.empty()) input_.Close();
}

// Waits until any of the three pipes can move, and moves it.
void ChildProcess::Exchange(Deadline deadline) {
  // Another thread may leave input unsent while we wait, so look again now and then.
  constexpr milliseconds kLongestWait(100);
  std::array<pollfd, 3> pipes = {
      {{output_.get(), POLLIN, 0}, {errors_.get(), POLLIN, 0}, {-1, POLLOUT, 0}}};
  {
    const std::lock_guard lock(input_mutex_);
    Flush();
    if (!unsent_.empty()) pipes[2].fd = input_.get();
  }
  const milliseconds wait =
      std::clamp(std::chrono::ceil<milliseconds>(deadline - steady_clock::now()), {}, kLongestWait);
  if (poll(pipes.data(), pipes.size(), static_cast<int>(wait.count())) <= 0) return;
  if (pipes[0].revents != 0) ReadOutput();
  if (pipes[1].revents != 0) ReadErrors();
}

void ChildProcess::ReadOutput() {
  lines_.Add(ReadSome(output_));
  if (!output_) lines_.Finish();
}

void ChildProcess::ReadErrors() {
  constexpr size_t kKept = 1024;
  last_errors_ += ReadSome(errors_);
  if (last_errors_.size() > kKept) last_errors_.erase(0, last_errors_.size() - kKept);
}

absl::StatusOr<std::string> ChildProcess::ReadLine(Deadline deadline) {
  while (true) {
    if (std::optional<std::string> line = lines_.Take()) return *std::move(line);
    if (!output_) return absl::UnavailableError(DescribeEnd());
    if (steady_clock::now() >= deadline) return absl::DeadlineExceededError("did not answer");
    Exchange(deadline);
  }
}

std::optional<int> ChildProcess::Wait(Deadline deadline) {
  while (true) {
    siginfo_t end{};
    if (waitid(P_PID, pid_, &end, WEXITED | WNOHANG | WNOWAIT) == 0 && end.si_pid != 0) {
      return end.si_status + (end.si_code == CLD_EXITED ? 0 : kSignalledStatus);
    }
    if (steady_clock::now() >= deadline) return std::nullopt;
    lines_.Clear();
    Exchange(DeadlineIn(milliseconds(1)));
  }
}

std::string ChildProcess::DescribeEnd() {
  const std::optional<int> status = Wait(DeadlineIn(std::chrono::seconds(1)));
  if (!status) return "closed its output";
  std::string text = *status > kSignalledStatus
                         ? absl::StrFormat("was ended by signal %d", *status - kSignalledStatus)
                         : absl::StrFormat("exited with status %d", *status);
  if (errors_) ReadErrors();
  const std::string_view errors = Trim(last_errors_);
  if (!errors.empty()) text += ": " + Quoted(errors.substr(errors.rfind('\n') + 1));
  return text;
}

}  // namespace quatro
