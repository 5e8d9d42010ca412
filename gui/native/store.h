#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "absl/status/statusor.h"
#include "base/os/append_file.h"

namespace quatro::gui {

// The folder in which a board keeps its games. Only one program uses it at a time.
class Store {
 public:
  static constexpr std::string_view kGame = "game.json";
  static constexpr std::string_view kOpened = "opened.txt";    // A copy of the file last opened.
  static constexpr std::string_view kEarlier = "earlier.pgn";  // Games that others replaced.

  // The board holds the text of a file whole.
  static constexpr size_t kMaxFileMiB = 256;

  // Fails with kUnavailable if the folder is in use.
  static absl::StatusOr<Store> Open(const std::filesystem::path& folder);
  // The first that is free of `board`, `board-2` and so on, in the user's folder for such things.
  static absl::StatusOr<Store> OpenUsual();

  bool Has(std::string_view name) const;
  absl::StatusOr<std::string> Read(std::string_view name) const;
  // The old text stays whole until the new one is.
  absl::Status Replace(std::string_view name, std::string_view text) const;
  absl::Status Append(std::string_view name, std::string_view text) const;
  // Renames a file that could not be read, so that it is not written over. Gives the new path.
  absl::StatusOr<std::string> SetAside(std::string_view name) const;

 private:
  Store(std::filesystem::path folder, AppendFile lock)
      : folder_(std::move(folder)), lock_(std::move(lock)) {}

  std::filesystem::path folder_;
  AppendFile lock_;
};

}  // namespace quatro::gui
