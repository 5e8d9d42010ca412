#include "gui/core/game/practice.h"

#include <utility>

#include "base/refusal.h"

namespace quatro::gui {

Practice::Practice(std::string name, std::vector<Exercise> exercises, int index, int64_t id)
    : name_(std::move(name)), exercises_(std::move(exercises)), index_(index), next_id_(id) {
  Show(Stage::kAsking, {});
}

absl::Status Practice::Choose(int index) {
  if (index >= count()) return Refusal("there are only %d to choose from", count());
  index_ = index;
  tried_ = Move::None();
  Show(Stage::kAsking, {});
  return absl::OkStatus();
}

// A board's first nodes are the moves that led to the exercise.
bool Practice::AwaitsTry() const {
  return stage_ != Stage::kRight && stage_ != Stage::kShown &&
         board_->state().cursor == std::ssize(exercise().game.moves());
}

void Practice::Try(Move move) {
  tried_ = move;
  const std::vector<Move>& mistake = exercise().mistake;
  if (move == exercise().solution.front()) return Show(Stage::kRight, exercise().solution);
  if (move == Move::Resign()) return Show(Stage::kRight, {move});
  if (!mistake.empty() && move == mistake.front()) return Conclude(/*is_right=*/false, mistake);
  Show(Stage::kJudging, {move});
}

void Practice::Conclude(bool is_right, const std::vector<Move>& line) {
  const Game& game = exercise().game;
  Show(is_right ? Stage::kRight : Stage::kWrong, Excerpt(line, FactsOf(game, line).plies));
  if (!is_right) harm_ = HarmIn(game, line);
  if (harm_) blow_ = line[harm_->blow];
}

// The board stands after the line's first move.
void Practice::Show(Stage stage, const std::vector<Move>& line) {
  stage_ = stage;
  harm_.reset();
  blow_ = Move::None();
  const Game& game = exercise().game;
  CurrentGameState state = {.record = GameRecord(game), .id = next_id_--, .mode = Mode::kAnalyse};
  state.record.players() = exercise().players;
  for (const Seat seat : kSeats) {
    if (seat != game.turn())
      state.seating.occupants[seat].engine = 0;  // So that the solver is "You".
  }
  NodeId node = EndOfLine(state.record);
  state.cursor = line.empty() ? node : node + 1;
  for (const Move move : line) node = state.record.AddMove(node, move);
  board_.emplace(std::move(state));
}

}  // namespace quatro::gui
