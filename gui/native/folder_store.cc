#include "gui/native/folder_store.h"

#include <algorithm>
#include <array>
#include <system_error>
#include <utility>

#include "absl/strings/str_format.h"
#include "base/decode.h"
#include "base/os/append_file.h"
#include "base/os/output_file.h"
#include "base/os/privacy.h"
#include "base/os/surroundings.h"
#include "base/refusal.h"
#include "base/status_macros.h"

namespace quatro::gui {
namespace {

namespace fs = std::filesystem;

bool IsBoardFile(std::string_view name) {
  // By their starts, to include drafts and files that were set aside.
  constexpr std::array kStarts = {Store::kGame, Store::kEarlier, Store::kOpened, Store::kMenu};
  if (name.starts_with("opened-") || name.starts_with(Store::kChangedPrefix)) {
    return name.find(".pgn") != std::string_view::npos;
  }
  return name == "lock" || name == kSecretFolder ||
         std::ranges::any_of(kStarts, [&](auto start) { return name.starts_with(start); });
}

class FolderStore : public Store {
 public:
  FolderStore(fs::path folder, AppendFile lock)
      : folder_(std::move(folder)), lock_(std::move(lock)) {}

  bool Has(std::string_view name) const override {
    std::error_code absent;
    return fs::exists(PathOf(name), absent);
  }

  std::vector<std::string> Names() const override {
    std::vector<std::string> names;
    std::error_code none;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder_, none)) {
      names.push_back(entry.path().filename().string());
    }
    return names;
  }

  absl::StatusOr<std::string> Read(std::string_view name) const override {
    return ReadTextFile(PathOf(name), kMaxFileMiB);
  }

  absl::Status Replace(std::string_view name, std::string_view text) override {
    const bool is_new = !Has(name);  // Otherwise it keeps its permissions.
    RETURN_IF_ERROR(ReplaceFile(PathOf(name), text));
    return is_new ? MakePrivate(PathOf(name)) : absl::OkStatus();
  }

  absl::Status Append(std::string_view name, std::string_view text) override {
    ASSIGN_OR_RETURN(AppendFile file, AppendFile::Open(PathOf(name)));
    RETURN_IF_ERROR(MakePrivate(PathOf(name)));
    return file.Append(text);
  }

  absl::StatusOr<std::string> Rename(std::string_view name, std::string_view to) override {
    std::error_code error;
    fs::rename(PathOf(name), PathOf(to), error);
    if (error) return Refusal("cannot write %s: %s", PathOf(to), error.message());
    return PathOf(to);
  }

  // A folder that also holds other things, such as a home or /tmp, is not ours to close.
  absl::Status CloseToOthers() const {
    const std::vector<std::string> names = Names();
    if (std::ranges::all_of(names, IsBoardFile)) return MakePrivate(folder_);
    for (const std::string& name : names) {
      if (IsBoardFile(name)) RETURN_IF_ERROR(MakePrivate(PathOf(name)));
    }
    return absl::OkStatus();
  }

 private:
  std::string PathOf(std::string_view name) const { return (folder_ / name).string(); }

  fs::path folder_;
  AppendFile lock_;
};

}  // namespace

absl::StatusOr<Folder> OpenFolder(const fs::path& path) {
  std::error_code shown_by_open;
  fs::create_directories(path, shown_by_open);
  absl::StatusOr<AppendFile> lock = LockFile((path / "lock").string());
  if (absl::IsUnavailable(lock.status())) {
    return absl::UnavailableError("another quatro-gui keeps its games in " + path.string());
  }
  RETURN_IF_ERROR(lock.status());
  auto store = std::make_unique<FolderStore>(path, *std::move(lock));
  RETURN_IF_ERROR(store->CloseToOthers());
  return Folder{path, std::move(store)};
}

absl::StatusOr<Folder> OpenUsualFolder() {
  for (int number = 1;; ++number) {
    const std::string name = number == 1 ? "board" : absl::StrFormat("board-%d", number);
    absl::StatusOr<Folder> folder = OpenFolder(StateFolder() / "quatro" / name);
    if (!absl::IsUnavailable(folder.status())) return folder;
  }
}

}  // namespace quatro::gui
