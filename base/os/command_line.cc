#include "base/os/command_line.h"

#include <unistd.h>

#include <cerrno>
#include <cstdlib>
#include <filesystem>
#include <system_error>
#include <utility>

#include "absl/strings/str_format.h"
#include "base/refusal.h"
#include "base/text.h"

namespace quatro {
namespace {

namespace fs = std::filesystem;

absl::StatusOr<std::string> FindInPlacesOrOnPath(const std::string& program,
                                                 std::vector<fs::path> places) {
  const char* path = std::getenv("PATH");
  if (path != nullptr && program.find('/') == std::string::npos) {
    for (std::string_view place : Split(path, ':')) places.emplace_back(place);
  }
  std::error_code ignored;
  int error = ENOENT;
  for (const fs::path& place : places) {
    const fs::path file = place / program;
    if (!fs::is_regular_file(file, ignored)) continue;
    if (access(file.c_str(), X_OK) == 0) return fs::absolute(file, ignored).string();
    error = errno;
  }
  return StartError(program, error);
}

// Empty if it is not known.
fs::path OwnFolder() {
  std::error_code unknown;
  return fs::read_symlink("/proc/self/exe", unknown).parent_path();
}

}  // namespace

absl::StatusOr<std::vector<std::string>> SplitArguments(std::string_view text) {
  std::vector<std::string> words;
  bool in_word = false;
  char quote = 0;
  for (const char letter : text) {
    if (quote == 0 && (letter == ' ' || letter == '\t')) {
      in_word = false;
      continue;
    }
    if (!std::exchange(in_word, true)) words.emplace_back();
    if (quote == 0 && (letter == '"' || letter == '\'')) {
      quote = letter;
    } else if (letter == quote) {
      quote = 0;
    } else {
      words.back() += letter;
    }
  }
  if (quote != 0) return Refusal("a quote is not closed");
  return words;
}

absl::StatusOr<std::string> FindProgram(const CommandLine& command) {
  std::error_code ignored;
  if (!command.dir.empty() && !fs::is_directory(command.dir, ignored)) {
    return absl::NotFoundError(absl::StrFormat("there is no directory %s", command.dir));
  }
  return FindInPlacesOrOnPath(command.program, {command.dir, ""});
}

absl::StatusOr<std::string> FindSiblingProgram(const std::string& name) {
  const fs::path folder = OwnFolder();
  return FindInPlacesOrOnPath(name, folder.empty() ? std::vector<fs::path>() : std::vector{folder});
}

absl::StatusOr<std::string> FindDataFile(const std::string& name) {
  const fs::path file = OwnFolder().parent_path() / "share/quatro" / name;
  if (std::error_code absent; fs::exists(file, absent)) return file.string();
  return absl::NotFoundError(file.string() + " is not installed");
}

absl::Status StartError(const std::string& program, int error) {
  return absl::FailedPreconditionError(
      absl::StrFormat("cannot start %s: %s", program, std::generic_category().message(error)));
}

}  // namespace quatro
