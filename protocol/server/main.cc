#include <cstdio>
#include <cstdlib>
#include <iostream>
#include <string>
#include <vector>

#include "absl/strings/str_join.h"
#include "engine/board/backend.h"
#include "protocol/server/output.h"
#include "protocol/server/server.h"
#include "protocol/server/session.h"
#include "protocol/server/version.h"

namespace {

constexpr const char* kUsage = R"(Usage: quatro [COMMAND] | --help | --version

An engine for Quatrochess. It speaks UCI, with four seats. With no arguments it reads one command
a line. With arguments it carries them out as one command and exits:

  quatro go movetime 2000

Commands:
)";

}  // namespace

int main(int argc, char** argv) {
  // Reading must not flush the stream that other threads write to.
  std::ios::sync_with_stdio(false);
  std::cin.tie(nullptr);

  const std::vector<std::string> arguments(argv + 1, argv + argc);
  if (arguments.empty()) {
    quatro::Serve(std::cin, std::cout);
  } else if (arguments[0] == "--help" || arguments[0] == "-h") {
    std::cout << kUsage << quatro::CommandHelp() << '\n';
  } else if (arguments[0] == "--version") {
    std::cout << quatro::NameAndVersion() << " (" << quatro::kBackendName << ")\n";
  } else if (!quatro::RunCommand(absl::StrJoin(arguments, " "), std::cout)) {
    return EXIT_FAILURE;
  }
  if (std::cout.flush()) return EXIT_SUCCESS;
  std::perror(quatro::kFailedOutput);
  return EXIT_FAILURE;
}
