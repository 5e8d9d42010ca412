#include "gui/native/store.h"

#include <fcntl.h>
#include <unistd.h>

#include <cerrno>
#include <cstdlib>
#include <cstring>
#include <fstream>

#include "absl/strings/str_format.h"
#include "base/decode.h"

namespace quatro::gui {
namespace {

namespace fs = std::filesystem;

absl::Status CannotWrite(const fs::path& path) {
  return absl::InternalError(
      absl::StrFormat("cannot write %s: %s", path.string(), std::strerror(errno)));
}

absl::Status WriteFile(const fs::path& path, std::string_view text, std::ios::openmode mode) {
  std::ofstream file(path, mode | std::ios::binary);
  file << text;
  file.close();
  return file ? absl::OkStatus() : CannotWrite(path);
}

fs::path StateHome() {
  const char* state = std::getenv("XDG_STATE_HOME");
  if (state != nullptr && *state != '\0') return state;
  const char* home = std::getenv("HOME");
  return fs::path(home != nullptr ? home : ".") / ".local" / "state";
}

}  // namespace

absl::StatusOr<Store> Store::Open(const fs::path& folder) {
  std::error_code shown_by_open;
  fs::create_directories(folder, shown_by_open);
  FileDescriptor lock(open((folder / "lock").c_str(), O_CREAT | O_WRONLY | O_CLOEXEC, 0600));
  if (!lock) return CannotWrite(folder);
  if (lockf(lock.get(), F_TLOCK, 0) != 0 && (errno == EACCES || errno == EAGAIN)) {
    return absl::UnavailableError("another quatro-gui keeps its games in " + folder.string());
  }
  return Store(folder, std::move(lock));
}

absl::StatusOr<Store> Store::OpenUsual() {
  for (int number = 1;; ++number) {
    const std::string name = number == 1 ? "board" : absl::StrFormat("board-%d", number);
    absl::StatusOr<Store> store = Open(StateHome() / "quatro" / name);
    if (!absl::IsUnavailable(store.status())) return store;
  }
}

bool Store::Has(std::string_view name) const {
  std::error_code absent;
  return fs::exists(folder_ / name, absent);
}

absl::StatusOr<std::string> Store::Read(std::string_view name) const {
  return ReadTextFile(folder_ / name, kMaxFileMiB);
}

absl::Status Store::Replace(std::string_view name, std::string_view text) const {
  const fs::path draft = folder_ / "draft";
  if (absl::Status written = WriteFile(draft, text, std::ios::trunc); !written.ok()) return written;
  const fs::path path = folder_ / name;
  return std::rename(draft.c_str(), path.c_str()) == 0 ? absl::OkStatus() : CannotWrite(path);
}

absl::Status Store::Append(std::string_view name, std::string_view text) const {
  return WriteFile(folder_ / name, text, std::ios::app);
}

absl::StatusOr<std::string> Store::SetAside(std::string_view name) const {
  std::string aside;
  for (int number = 1; aside.empty() || Has(aside); ++number) {
    aside = absl::StrFormat("%s.unreadable-%d", name, number);
  }
  const fs::path path = folder_ / aside;
  if (std::rename((folder_ / name).c_str(), path.c_str()) != 0) return CannotWrite(path);
  return path.string();
}

}  // namespace quatro::gui
