// `quatro` in WebAssembly. npm/engine/run.js is its host.

#include <istream>
#include <streambuf>
#include <string>
#include <thread>
#include <vector>

#include "protocol/server/program.h"
#include "web/runtime/host.h"

namespace quatro::web {
namespace {

// Emscripten's own standard input cannot wait.
class HostInput : public std::streambuf {
 protected:
  int_type underflow() override {
    piece_ = AskHost("read").value_or("");
    setg(piece_.data(), piece_.data(), piece_.data() + piece_.size());
    return piece_.empty() ? traits_type::eof() : traits_type::to_int_type(piece_.front());
  }

 private:
  std::string piece_;
};

void RunEngineForHost(const std::vector<std::string>& arguments) {
  HostInput pieces;
  std::istream input(&pieces);
  TellHost("exit", {std::to_string(RunEngine(arguments, input))});
}

}  // namespace
}  // namespace quatro::web

// It returns at once, since its thread is the one that the host runs on.
int main(int argc, char** argv) {
  const std::vector<std::string> arguments(argv + 1, argv + argc);
  std::thread(quatro::web::RunEngineForHost, arguments).detach();
}
