// How another program is named, and where it is found.
#pragma once

#include <string>
#include <string_view>
#include <system_error>
#include <vector>

#include "absl/status/statusor.h"

namespace quatro {

struct CommandLine {
  std::string program;  // A path, or a name to look for in `dir`, here, and then along PATH.
  std::vector<std::string> args;
  std::string dir;  // Where it runs; empty for here. A relative `program` is tried there first.
};

// Splits at spaces outside single or double quotes.
absl::StatusOr<std::vector<std::string>> SplitArguments(std::string_view text);

// The absolute path of the file that the command would run.
absl::StatusOr<std::string> FindProgram(const CommandLine& command);

// The same for one of our own programs: beside this one, or else along PATH. The user did not name
// it, so a file that happens to lie in the working directory is not taken for it.
absl::StatusOr<std::string> FindSiblingProgram(const std::string& name);

// A file that is installed with the programs: "books/4pc-teams.txt".
absl::StatusOr<std::string> FindDataFile(const std::string& name);

absl::Status StartError(const std::string& program, std::error_code error);

}  // namespace quatro
