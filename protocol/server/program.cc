#include "protocol/server/program.h"

#include <cstdio>
#include <cstdlib>
#include <iostream>

#include "absl/strings/str_join.h"
#include "engine/board/backend.h"
#include "protocol/server/output.h"
#include "protocol/server/server.h"
#include "protocol/server/session.h"
#include "protocol/server/version.h"

namespace quatro {
namespace {

constexpr const char* kUsage = R"(Usage: quatro [COMMAND] | --help | --version

An engine for Quatrochess. It speaks UCI, with four seats. With no arguments it reads one command
a line. With arguments it carries them out as one command and exits:

  quatro go movetime 2000

Commands:
)";

}  // namespace

int RunEngine(std::span<const std::string> arguments, std::istream& input) {
  if (arguments.empty()) {
    Serve(input, std::cout);
  } else if (arguments[0] == "--help" || arguments[0] == "-h") {
    std::cout << kUsage << CommandHelp() << '\n';
  } else if (arguments[0] == "--version") {
    std::cout << NameAndVersion() << " (" << kBackendName << ")\n";
  } else if (!RunCommand(absl::StrJoin(arguments, " "), std::cout)) {
    return EXIT_FAILURE;
  }
  if (std::cout.flush()) return EXIT_SUCCESS;
  std::perror(kFailedOutput);
  return EXIT_FAILURE;
}

}  // namespace quatro
