#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "gui/core/game/current_game.h"
#include "gui/core/game/exercise.h"
#include "records/review/explanation.h"

namespace quatro::gui {

// Works through exercises on a board of its own, which is never saved, so the game that was on the
// board waits untouched. It starts no engine: see Session.
class Practice {
 public:
  enum class Stage : uint8_t { kAsking, kJudging, kWrong, kRight, kShown };

  // There is at least one exercise. `name` is their file's. The boards' ids go down from `id`,
  // which is negative, so that none is taken for a game's.
  Practice(std::string name, std::vector<Exercise> exercises, int index, int64_t id);

  CurrentGame& board() { return *board_; }
  const std::string& name() const { return name_; }
  int index() const { return index_; }
  int count() const { return static_cast<int>(exercises_.size()); }
  const Exercise& exercise() const { return exercises_[index_]; }
  Stage stage() const { return stage_; }
  Move tried() const { return tried_; }  // None before the first try.
  // What a wrong try's refutation does, if that can be told without giving the solution away.
  const std::optional<Harm>& harm() const { return harm_; }
  Move blow() const { return blow_; }

  // Sets an exercise, or the same one again.
  absl::Status Choose(int index);
  // Whether a move in the position on the board would be a try. Any other only explores.
  bool AwaitsTry() const;
  // Leaves it at kJudging, unless the move is the solution or the mistake.
  void Try(Move move);
  // Ends kJudging. The line starts with the try.
  void Conclude(bool is_right, const std::vector<Move>& line);
  void ShowSolution() { Show(Stage::kShown, exercise().solution); }

 private:
  void Show(Stage stage, const std::vector<Move>& line);

  std::string name_;
  std::vector<Exercise> exercises_;
  int index_;
  int64_t next_id_;
  Stage stage_ = Stage::kAsking;
  Move tried_ = Move::None();
  std::optional<Harm> harm_;
  Move blow_ = Move::None();
  std::optional<CurrentGame> board_;
};

}  // namespace quatro::gui
