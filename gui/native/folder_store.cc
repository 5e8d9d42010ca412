#include "gui/native/folder_store.h"

#include <system_error>
#include <utility>

#include "absl/strings/str_format.h"
#include "base/decode.h"
#include "base/os/append_file.h"
#include "base/os/output_file.h"
#include "base/os/surroundings.h"
#include "base/refusal.h"

namespace quatro::gui {
namespace {

namespace fs = std::filesystem;

class FolderStore : public Store {
 public:
  FolderStore(fs::path folder, AppendFile lock)
      : folder_(std::move(folder)), lock_(std::move(lock)) {}

  bool Has(std::string_view name) const override {
    std::error_code absent;
    return fs::exists(PathOf(name), absent);
  }

  absl::StatusOr<std::string> Read(std::string_view name) const override {
    return ReadTextFile(PathOf(name), kMaxFileMiB);
  }

  absl::Status Replace(std::string_view name, std::string_view text) override {
    return ReplaceFile(PathOf(name), text);
  }

  absl::Status Append(std::string_view name, std::string_view text) override {
    absl::StatusOr<AppendFile> file = AppendFile::Open(PathOf(name));
    return file.ok() ? file->Append(text) : file.status();
  }

  absl::StatusOr<std::string> Rename(std::string_view name, std::string_view to) override {
    std::error_code error;
    fs::rename(PathOf(name), PathOf(to), error);
    if (error) return Refusal("cannot write %s: %s", PathOf(to), error.message());
    return PathOf(to);
  }

 private:
  std::string PathOf(std::string_view name) const { return (folder_ / name).string(); }

  fs::path folder_;
  AppendFile lock_;
};

}  // namespace

absl::StatusOr<std::unique_ptr<Store>> OpenFolderStore(const fs::path& folder) {
  std::error_code shown_by_open;
  fs::create_directories(folder, shown_by_open);
  absl::StatusOr<AppendFile> lock = LockFile((folder / "lock").string());
  if (absl::IsUnavailable(lock.status())) {
    return absl::UnavailableError("another quatro-gui keeps its games in " + folder.string());
  }
  if (!lock.ok()) return lock.status();
  return std::make_unique<FolderStore>(folder, *std::move(lock));
}

absl::StatusOr<std::unique_ptr<Store>> OpenUsualStore() {
  for (int number = 1;; ++number) {
    const std::string name = number == 1 ? "board" : absl::StrFormat("board-%d", number);
    absl::StatusOr<std::unique_ptr<Store>> store = OpenFolderStore(StateFolder() / "quatro" / name);
    if (!absl::IsUnavailable(store.status())) return store;
  }
}

}  // namespace quatro::gui
