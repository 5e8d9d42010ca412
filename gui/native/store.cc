#include "gui/native/store.h"

#include <cstdlib>
#include <system_error>
#include <utility>

#include "absl/strings/str_format.h"
#include "base/decode.h"
#include "base/refusal.h"

namespace quatro::gui {
namespace {

namespace fs = std::filesystem;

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
  absl::StatusOr<AppendFile> lock = LockFile(folder / "lock");
  if (absl::IsUnavailable(lock.status())) {
    return absl::UnavailableError("another quatro-gui keeps its games in " + folder.string());
  }
  if (!lock.ok()) return lock.status();
  return Store(folder, *std::move(lock));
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
  return ReplaceFile(folder_ / name, text);
}

absl::Status Store::Append(std::string_view name, std::string_view text) const {
  absl::StatusOr<AppendFile> file = AppendFile::Open(folder_ / name);
  return file.ok() ? file->Append(text) : file.status();
}

absl::StatusOr<std::string> Store::SetAside(std::string_view name) const {
  std::string aside;
  for (int number = 1; aside.empty() || Has(aside); ++number) {
    aside = absl::StrFormat("%s.unreadable-%d", name, number);
  }
  const fs::path path = folder_ / aside;
  std::error_code error;
  fs::rename(folder_ / name, path, error);
  if (error) return Refusal("cannot write %s: %s", path.string(), error.message());
  return path.string();
}

}  // namespace quatro::gui
