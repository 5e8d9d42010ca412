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

  bool is_bad() const { return key.empty(); }
  absl::StatusOr<GameRecord> Read() const;

  std::string title;  // For a bad game, what is wrong with it.
  std::string key;    // The same for the same game, in whichever file and release.
  std::string pgn;    // Empty in a list that came from ReadMenu().
};

// The games of a file. What the user makes of one is kept beside the original.
struct GameList {
  // Takes its games from a text. Fails only if there are too many.
  absl::Status Fill(std::string_view text);
  // With the user's changes.
  const ListedGame& at(int index) const;

  std::string name;
  Variant preferred = Variant::kQuatrochess;  // This and the next, as RecordReader takes them.
  HouseRules house_rules;
  std::vector<ListedGame> games;
  std::optional<std::string> warning;  // Of bytes that were not text.
  std::map<int, ListedGame> changed;
  std::map<int, int> places;  // Where each game was left, in the order of DepthFirst().
  std::optional<int> chosen;  // The one on the board.
  int last = 0;               // The one that was there last.
};

// The games' keys and titles, which are far quicker to read than the games.
std::string WriteMenu(const std::vector<ListedGame>& games);
absl::StatusOr<std::vector<ListedGame>> ReadMenu(std::string_view text);

}  // namespace quatro::gui
