#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "absl/status/statusor.h"
#include "records/record.h"

namespace quatro::gui {

// A game in the menu. It is kept as text, which takes a fraction of the memory of its tree.
struct ListedGame {
  static ListedGame Of(const absl::StatusOr<GameRecord>& record);

  bool is_bad() const { return pgn.empty(); }
  absl::StatusOr<GameRecord> Read() const;

  std::string title;  // For a bad game, what is wrong with it.
  std::string pgn;
};

// The games of the file last opened.
struct GameList {
  // Adds the games of a text. Fails only if there are too many.
  absl::Status Fill(std::string_view text);

  std::string name;
  Variant preferred = Variant::kQuatrochess;  // As RecordReader takes it.
  std::vector<ListedGame> games;
  std::optional<int> chosen;  // The one on the board.
};

}  // namespace quatro::gui
