#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "absl/status/statusor.h"
#include "records/record.h"

namespace quatro::gui {

// Says when a game was added to the earlier games.
inline constexpr std::string_view kFiledTag = "QuatroFiled";

// A game in the menu. It is kept as text, which takes a fraction of the memory of its tree.
struct ListedGame {
  static ListedGame Of(const absl::StatusOr<GameRecord>& record);

  bool is_bad() const { return pgn.empty(); }
  absl::StatusOr<GameRecord> Read() const;

  std::string title;  // For a bad game, what is wrong with it.
  std::string pgn;
};

// The games of a file. What the user makes of one is kept beside the original.
struct GameList {
  // Adds the games of a text. Fails only if there are too many.
  absl::Status Fill(std::string_view text);
  // With the user's changes.
  const ListedGame& at(int index) const;

  std::string name;
  Variant preferred = Variant::kQuatrochess;  // As RecordReader takes it.
  std::vector<ListedGame> games;
  std::map<int, ListedGame> changed;
  std::optional<int> chosen;  // The one on the board.
};

}  // namespace quatro::gui
