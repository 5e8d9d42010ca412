#include "base/os/program.h"

#include <sys/resource.h>
#include <unistd.h>

#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <iostream>
#include <new>
#include <streambuf>
#include <system_error>

#include "base/os/file_descriptor.h"
#include "base/refusal.h"

namespace quatro {
namespace {

std::string_view program_name;

// A stream remembers that a write failed, but not why.
class StdoutWatch : public std::streambuf {
 public:
  StdoutWatch() : usual_(std::cout.rdbuf(this)) {}
  ~StdoutWatch() override { std::cout.rdbuf(usual_); }

  int error() const { return error_; }

 private:
  std::streamsize xsputn(const char* text, std::streamsize size) override {
    if (WriteAll(STDOUT_FILENO, {text, static_cast<size_t>(size)})) return size;
    error_ = errno;
    return 0;
  }
  int_type overflow(int_type letter) override {
    const char byte = traits_type::to_char_type(letter);
    return xsputn(&byte, 1) == 1 ? letter : traits_type::eof();
  }

  std::streambuf* usual_;
  std::atomic<int> error_ = 0;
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
  const StdoutWatch watch;
  const absl::StatusOr<int> status = RunWithinMeans(body);
  if (!status.ok()) Complain(status.status());
  if (watch.error() == 0) return status.value_or(failure);
  Complain(Refusal("cannot write to stdout: %s", std::generic_category().message(watch.error())));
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
