#include "base/os/program.h"

#include <sys/resource.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <iostream>
#include <mutex>
#include <new>
#include <streambuf>
#include <string>
#include <system_error>

#include "base/os/file_descriptor.h"
#include "base/refusal.h"

namespace quatro {
namespace {

std::string_view program_name;

// A stream remembers that a write failed, but not why. Lines go out whole.
class StdoutWatch : public std::streambuf {
 public:
  StdoutWatch() : usual_(std::cout.rdbuf(this)) {}
  ~StdoutWatch() override { std::cout.rdbuf(usual_); }

  // Flushes, and gives the errno of a write that has failed, or 0.
  int Flush() {
    const std::lock_guard lock(mutex_);
    if (!WriteAll(STDOUT_FILENO, unsent_)) error_ = errno;
    unsent_.clear();
    return error_;
  }

 private:
  int sync() override { return Flush() == 0 ? 0 : -1; }
  std::streamsize xsputn(const char* text, std::streamsize size) override {
    std::unique_lock lock(mutex_);
    const bool ends_line = unsent_.append(text, size).ends_with('\n');
    lock.unlock();
    return ends_line && Flush() != 0 ? 0 : size;
  }
  int_type overflow(int_type letter) override {
    const char byte = traits_type::to_char_type(letter);
    return xsputn(&byte, 1) == 1 ? letter : traits_type::eof();
  }

  std::streambuf* usual_;
  std::mutex mutex_;  // Writing to std::cerr flushes std::cout, on any thread.
  std::string unsent_;
  int error_ = 0;
};

absl::StatusOr<int> RunWithinMeans(const std::function<absl::StatusOr<int>()>& body) try {
  return body();
} catch (const std::bad_alloc&) {
  return Refusal("there is not enough memory");
} catch (const std::system_error& error) {
  return Refusal("the system refused: %s", error.what());
}

bool CanRedraw(int stream) {
  const char* terminal = std::getenv("TERM");
  return isatty(stream) != 0 && (terminal == nullptr || std::string_view(terminal) != "dumb");
}

}  // namespace

int RunProgram(std::string_view name, int failure,
               const std::function<absl::StatusOr<int>()>& body) {
  program_name = name;
  std::signal(SIGXFSZ, SIG_IGN);
  StdoutWatch watch;
  const absl::StatusOr<int> status = RunWithinMeans(body);
  if (!status.ok()) Complain(status.status());
  const int error = watch.Flush();
  if (error == 0) return status.value_or(failure);
  Complain(Refusal("cannot write to stdout: %s", std::generic_category().message(error)));
  return failure;
}

void Complain(const absl::Status& status) {
  std::cerr << program_name << ": " << status.message() << '\n';
}

Console StandardConsole() { return {std::cout, std::cerr, CanRedraw(STDERR_FILENO)}; }

bool CanRedrawStdout() { return CanRedraw(STDOUT_FILENO); }

void RaiseOpenFileLimit() {
  rlimit limit{};
  if (getrlimit(RLIMIT_NOFILE, &limit) != 0) return;
  limit.rlim_cur = limit.rlim_max;
  setrlimit(RLIMIT_NOFILE, &limit);
}

}  // namespace quatro
