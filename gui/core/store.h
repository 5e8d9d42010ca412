#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "absl/status/statusor.h"

namespace quatro::gui {

// The files in which a board keeps its games. Only one board uses them at a time.
class Store {
 public:
  static constexpr std::string_view kGame = "game.json";
  static constexpr std::string_view kOpened = "opened.txt";       // A copy of the file last opened.
  static constexpr std::string_view kEarlier = "earlier.pgn";     // Games that others replaced.
  static constexpr std::string_view kMenu = "opened.menu";        // The titles of kOpened's games.
  static constexpr std::string_view kChangedPrefix = "changed-";  // A file's game, as it was left.

  // The board holds the text of a file whole.
  static constexpr size_t kMaxFileMiB = 256;

  virtual ~Store() = default;

  virtual bool Has(std::string_view name) const = 0;
  virtual std::vector<std::string> Names() const = 0;
  virtual absl::StatusOr<std::string> Read(std::string_view name) const = 0;
  // The old text stays whole until the new one is.
  virtual absl::Status Replace(std::string_view name, std::string_view text) = 0;
  virtual absl::Status Append(std::string_view name, std::string_view text) = 0;
  // Gives the new name as the user would look for it.
  virtual absl::StatusOr<std::string> Rename(std::string_view name, std::string_view to) = 0;
};

}  // namespace quatro::gui
