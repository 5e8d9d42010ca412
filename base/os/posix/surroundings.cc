#include "base/os/surroundings.h"

#include <sys/resource.h>
#include <unistd.h>

#include <csignal>
#include <cstdlib>

#include "base/os/file_descriptor.h"
#include "base/text.h"

namespace quatro {

namespace fs = std::filesystem;

int NumberOf(Stream stream) { return stream == Stream::kOutput ? STDOUT_FILENO : STDERR_FILENO; }

bool CanRedraw(Stream stream) {
  const char* terminal = std::getenv("TERM");
  return isatty(NumberOf(stream)) != 0 &&
         (terminal == nullptr || std::string_view(terminal) != "dumb");
}

void HoldOwnWindow() {}

void SurviveFileSizeLimit() { std::signal(SIGXFSZ, SIG_IGN); }

void RaiseOpenFileLimit() {
  rlimit limit{};
  if (getrlimit(RLIMIT_NOFILE, &limit) != 0) return;
  limit.rlim_cur = limit.rlim_max;
  setrlimit(RLIMIT_NOFILE, &limit);
}

void KeepAwake() {}

fs::path OwnFolder() {
  std::error_code unknown;
  return fs::read_symlink("/proc/self/exe", unknown).parent_path();
}

fs::path DataFolder() { return OwnFolder().parent_path() / "share/quatro"; }

fs::path StateFolder() {
  const char* state = std::getenv("XDG_STATE_HOME");
  if (state != nullptr && *state != '\0') return state;
  const char* home = std::getenv("HOME");
  return fs::path(home != nullptr ? home : ".") / ".local" / "state";
}

std::string StateFolderName() { return "~/.local/state"; }

std::vector<fs::path> ProgramFolders() {
  const char* path = std::getenv("PATH");
  if (path == nullptr) return {};
  const std::vector<std::string_view> folders = Split(path, ':');
  return {folders.begin(), folders.end()};
}

fs::path RunnableFile(const fs::path& name, std::error_code& error) {
  if (std::error_code absent; !fs::is_regular_file(name, absent)) return {};
  if (access(name.c_str(), X_OK) == 0) return name;
  error = LastSystemError();
  return {};
}

}  // namespace quatro
