#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "gui/core/engine_results.h"
#include "gui/core/game/current_game.h"
#include "gui/core/opened_file.h"
#include "gui/core/store.h"

namespace quatro::gui {

// The game on the board and the file that it came from, kept in a store. A game that has been
// played or changed is added to the earlier games when another takes its place, and a file's game
// also keeps its changes in the list.
class Workspace {
 public:
  // Takes up the saved game, or else seats a person against three gentle engines.
  Workspace(std::unique_ptr<Store> store, std::vector<std::string> engines);

  CurrentGame& current() { return current_; }
  const CurrentGame& current() const { return current_; }
  const GameList& list() const { return file_.list(); }
  const std::vector<std::string>& engines() const { return engines_; }

  const AnalysisSettings& analysis() const { return analysis_; }
  void set_analysis(const AnalysisSettings& settings) { analysis_ = settings; }

  // What has gone wrong with an engine or the disk; empty if nothing has.
  const std::string& notice() const { return save_error_.empty() ? notice_ : save_error_; }
  void set_notice(std::string notice) { notice_ = std::move(notice); }

  absl::Status NewGame(const Game& start, const Seating& seating);
  // Starts a game with the moves that lead to a position of a record. Under other
  // rules they may not lead there, so it starts from the position itself.
  absl::Status PlayOn(const GameRecord& record, NodeId node, const Seating& seating,
                      const HouseRules& rules);

  // Shows the first game that can be read. If there is none, it fails with the first one's error.
  absl::Status Open(std::string name, std::string_view text, Variant preferred,
                    const HouseRules& rules = {});
  // Shows a game of the list, where it was left.
  absl::Status Choose(int index);

  // The oldest first.
  absl::StatusOr<GameList> EarlierGames() const;
  // Shows one at its end, and leaves the list as it is.
  absl::Status ChooseEarlier(int index);

  void Save();
  // Saves unless only the cursor and the clocks have moved.
  void SaveChanges();
  bool is_cursor_saved() const { return saved_cursor_ == current_.state().cursor; }

 private:
  absl::Status Restore();
  absl::Status Show(absl::StatusOr<GameRecord> record);
  absl::Status FileAway();
  absl::Status Replace(CurrentGameState state);
  std::string Fingerprint() const;

  std::unique_ptr<Store> store_;
  std::vector<std::string> engines_;
  CurrentGame current_;
  OpenedFile file_;
  AnalysisSettings analysis_;
  std::string notice_;
  std::string save_error_;
  std::string saved_fingerprint_;
  NodeId saved_cursor_ = GameRecord::kRoot;
};

}  // namespace quatro::gui
