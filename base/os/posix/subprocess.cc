#include "base/os/subprocess.h"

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
#include "base/os/file_descriptor.h"
#include "base/status_macros.h"

#if defined(__GLIBC__) && __GLIBC__ == 2 && __GLIBC_MINOR__ < 34
#error "The tools need glibc 2.34 or later. -DQUATRO_TOOLS=OFF builds the engine alone."
#endif

namespace quatro {
namespace {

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
  if (error != 0) return StartError(command.program, {error, std::generic_category()});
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

class GuardedProcess final : public Subprocess {
 public:
  ~GuardedProcess() override {
    Kill();
    for (const int pid : {guard_pid_, pid_}) {
      while (pid != 0 && waitpid(pid, nullptr, 0) < 0 && errno == EINTR) {
      }
    }
  }

  absl::Status Start(const CommandLine& command) {
    RETURN_IF_ERROR(StartGuard());
    Pipe input;
    Pipe output;
    Pipe errors;
    if (!input.Open() || !output.Open() || !errors.Open()) {
      return StartError(command.program, LastSystemError());
    }
    ASSIGN_OR_RETURN(
        const int pid,
        Spawn(command, {input.reader.get(), output.writer.get(), errors.writer.get()}, guard_pid_));
    pid_ = pid;
    dprintf(lifeline_.get(), "%d\n", pid_);  // In case the child leaves the group.
    input_ = NonBlocking(std::move(input.writer));
    output_ = NonBlocking(std::move(output.reader));
    errors_ = NonBlocking(std::move(errors.reader));
    return absl::OkStatus();
  }

  int pid() const override { return pid_; }

  std::optional<size_t> Write(std::string_view text) override {
    const ssize_t count = write(input_.get(), text.data(), text.size());
    if (count < 0 && errno != EAGAIN && errno != EINTR) return std::nullopt;
    return std::max<ssize_t>(count, 0);
  }

  void CloseInput() override { input_.Close(); }

  Printed Read(std::chrono::milliseconds longest_wait, bool wants_room) override {
    std::array<pollfd, 3> pipes = {{{output_.get(), POLLIN, 0},
                                    {errors_.get(), POLLIN, 0},
                                    {wants_room ? input_.get() : -1, POLLOUT, 0}}};
    poll(pipes.data(), pipes.size(), static_cast<int>(longest_wait.count()));
    return {pipes[0].revents != 0 ? ReadSome(output_) : "",
            pipes[1].revents != 0 ? ReadSome(errors_) : "", !output_};
  }

  std::optional<int> ExitStatus() const override {
    siginfo_t end{};
    if (waitid(P_PID, pid_, &end, WEXITED | WNOHANG | WNOWAIT) != 0 || end.si_pid == 0) {
      return std::nullopt;
    }
    return end.si_status + (end.si_code == CLD_EXITED ? 0 : kSignalledStatus);
  }

  // Nothing is reaped before the destructor, so neither number can have passed to another process.
  void Kill() const override {
    if (guard_pid_ != 0) kill(-guard_pid_, SIGKILL);
    if (pid_ != 0) kill(pid_, SIGKILL);
  }

  void LowerPriority() const override {
    constexpr int kLowest = 19;
    if (const pid_t group = getpgid(pid_); group > 0) setpriority(PRIO_PGRP, group, kLowest);
  }

 private:
  absl::Status StartGuard() {
    const CommandLine guard = {.program = "/bin/sh", .args = {"-c", std::string(kGuardScript)}};
    Pipe lifeline;
    if (!lifeline.Open()) return StartError(guard.program, LastSystemError());
    ASSIGN_OR_RETURN(const int pid, Spawn(guard, {lifeline.reader.get(), -1, -1}, 0));
    guard_pid_ = pid;
    setpgid(pid, pid);  // Under an emulator, posix_spawn() returns before the child has done it.
    lifeline_ = std::move(lifeline.writer);
    return absl::OkStatus();
  }

  int pid_ = 0;
  int guard_pid_ = 0;  // Also the process group.
  FileDescriptor lifeline_;
  FileDescriptor input_;
  FileDescriptor output_;
  FileDescriptor errors_;
};

}  // namespace

absl::StatusOr<std::unique_ptr<Subprocess>> Subprocess::Start(const CommandLine& command) {
  std::signal(SIGPIPE, SIG_IGN);
  auto process = std::make_unique<GuardedProcess>();
  RETURN_IF_ERROR(process->Start(command));
  return process;
}

std::string DescribeExit(int status) {
  return status > kSignalledStatus
             ? absl::StrFormat("was ended by signal %d", status - kSignalledStatus)
             : absl::StrFormat("exited with status %d", status);
}

bool TellsOfAnEndFromOutside(std::string_view text) {
  return std::ranges::any_of(std::array{SIGHUP, SIGINT, SIGKILL, SIGTERM}, [&](int signal) {
    return text.ends_with(DescribeExit(kSignalledStatus + signal));
  });
}

}  // namespace quatro
