#include "base/os/command_line.h"

#include <filesystem>
#include <system_error>
#include <utility>

#include "absl/strings/str_format.h"
#include "base/os/surroundings.h"
#include "base/refusal.h"

namespace quatro {
namespace {

namespace fs = std::filesystem;

absl::StatusOr<std::string> FindInPlacesOrOnPath(const std::string& program,
                                                 std::vector<fs::path> places) {
  if (!fs::path(program).has_parent_path()) {
    for (fs::path& folder : ProgramFolders()) places.push_back(std::move(folder));
  }
  std::error_code error = std::make_error_code(std::errc::no_such_file_or_directory);
  for (const fs::path& place : places) {
    const fs::path file = RunnableFile(place / program, error);
    if (std::error_code ignored; !file.empty()) return fs::absolute(file, ignored).string();
  }
  return StartError(program, error);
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
  const fs::path file = DataFolder() / name;
  if (std::error_code absent; fs::exists(file, absent)) return file.string();
  return absl::NotFoundError(file.string() + " is not installed");
}

absl::Status StartError(const std::string& program, std::error_code error) {
  return absl::FailedPreconditionError(
      absl::StrFormat("cannot start %s: %s", program, error.message()));
}

}  // namespace quatro
