#include "base/os/program.h"

#include <iostream>
#include <mutex>
#include <new>
#include <streambuf>
#include <string>
#include <system_error>

#include "base/os/file_descriptor.h"
#include "base/os/surroundings.h"
#include "base/refusal.h"

namespace quatro {
namespace {

std::string_view program_name;

// A stream remembers that a write failed, but not why. Lines go out whole.
class StdoutWatch : public std::streambuf {
 public:
  StdoutWatch() : usual_(std::cout.rdbuf(this)) {}
  ~StdoutWatch() override { std::cout.rdbuf(usual_); }

  // Flushes, and gives the error of any write that has failed.
  std::error_code Flush() {
    const std::lock_guard lock(mutex_);
    if (!WriteAll(NumberOf(Stream::kOutput), unsent_)) error_ = LastSystemError();
    unsent_.clear();
    return error_;
  }

 private:
  int sync() override { return Flush() ? -1 : 0; }
  std::streamsize xsputn(const char* text, std::streamsize size) override {
    std::unique_lock lock(mutex_);
    const bool ends_line = unsent_.append(text, size).ends_with('\n');
    lock.unlock();
    return ends_line && Flush() ? 0 : size;
  }
  int_type overflow(int_type letter) override {
    const char byte = traits_type::to_char_type(letter);
    return xsputn(&byte, 1) == 1 ? letter : traits_type::eof();
  }

  std::streambuf* usual_;
  std::mutex mutex_;  // Writing to std::cerr flushes std::cout, on any thread.
  std::string unsent_;
  std::error_code error_;
};

absl::StatusOr<int> RunWithinMeans(const std::function<absl::StatusOr<int>()>& body) try {
  return body();
} catch (const std::bad_alloc&) {
  return Refusal("there is not enough memory");
} catch (const std::system_error& error) {
  return Refusal("the system refused: %s", error.what());
}

}  // namespace

int RunProgram(std::string_view name, int failure,
               const std::function<absl::StatusOr<int>()>& body) {
  program_name = name;
  SurviveFileSizeLimit();
  StdoutWatch watch;
  const absl::StatusOr<int> status = RunWithinMeans(body);
  if (!status.ok()) {
    Complain(status.status());
    HoldOwnWindow();
  }
  const std::error_code error = watch.Flush();
  if (!error) return status.value_or(failure);
  Complain(Refusal("cannot write to stdout: %s", error.message()));
  return failure;
}

void Complain(const absl::Status& status) {
  std::cerr << program_name << ": " << status.message() << '\n';
}

Console StandardConsole() { return {std::cout, std::cerr, CanRedraw(Stream::kErrors)}; }

}  // namespace quatro
