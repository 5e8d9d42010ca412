#include "gui/core/game/current_game.h"

#include <algorithm>
#include <utility>

#include "base/refusal.h"
#include "base/status_macros.h"
#include "engine/position.h"
#include "gui/core/game/line_result.h"
#include "records/reader.h"
#include "records/review/annotation.h"
#include "records/review/summary.h"

namespace quatro::gui {
namespace {

// An engine resigns a duel once its share has been this low, in thousandths, for so many moves.
constexpr int kHopelessShare = 50;
constexpr int kHopelessMoves = 3;

}  // namespace

bool HasPlayedMove(const CurrentGameState& state) {
  return std::ranges::any_of(state.record.MainLine(), [&](NodeId node) {
    return !state.seating.clock || state.record.notes(node).stats.time;
  });
}

CurrentGame::CurrentGame(CurrentGameState state) : state_(std::move(state)) {
  if (!is_over()) ScoreByRules();
  RunClocks();
}

std::optional<Seat> CurrentGame::AwaitedSeat() const {
  if (state_.mode != Mode::kPlay || state_.paused || is_over()) return std::nullopt;
  return record().FinalGame().turn();
}

absl::Status CurrentGame::CheckMayMove() const {
  if (state_.mode == Mode::kAnalyse) return absl::OkStatus();
  if (is_over()) return Refusal("the game is over; choose Analyse to try moves");
  if (state_.cursor != live()) return Refusal("this is an earlier position; go to the last move");
  if (state_.paused) return Refusal("the game is paused; press Resume");
  const Game game = record().FinalGame();
  const std::string_view name = SeatName(game.variant(), game.turn());
  if (game.ZombieIsToMove()) return Refusal("it is %s's turn, and a zombie moves by itself", name);
  if (!state_.seating.occupants[game.turn()].engine) return absl::OkStatus();
  return Refusal("it is %s's turn, and an engine is thinking", name);
}

std::optional<NodeId> CurrentGame::TakeBackTarget() const {
  const PerSeat<Occupant>& occupants = state_.seating.occupants;
  const bool all_engines = std::ranges::all_of(
      occupants, [](const Occupant& occupant) { return occupant.engine.has_value(); });
  std::optional<NodeId> target;
  Game game = record().start();
  for (const NodeId node : record().MainLine()) {
    const bool is_persons = !occupants[game.turn()].engine && !game.ZombieIsToMove();
    if (all_engines || is_persons) target = record().parent(node);
    game.Play(record().move(node));
  }
  // A game that was ended by hand is first taken up again where it stood.
  return is_over() && game.Status().state == GameState::kPlaying ? live() : target;
}

SeatSet CurrentGame::WhoDeclinesDraw(const Thousandths& shares) const {
  const Game game = record().FinalGame();
  const Thousandths drawn = FinalShares(game);
  SeatSet decliners;
  for (const Seat seat : game.position().live()) {
    // Less than a tenth more than the draw gives is not worth playing for.
    const bool is_ahead = 10 * SideShare(game, seat, shares) > 11 * SideShare(game, seat, drawn);
    if (is_ahead && state_.seating.occupants[seat].engine) decliners.insert(seat);
  }
  return decliners;
}

bool CurrentGame::is_hurried() const {
  if (!hurried_) return false;
  const SeatSet alive = record().FinalGame().position().live();
  return std::ranges::none_of(kSeats, [&](Seat seat) {
    return alive.contains(seat) && !state_.seating.occupants[seat].engine;
  });
}

void CurrentGame::SetMode(Mode mode) {
  state_.mode = mode;
  if (mode == Mode::kPlay) state_.cursor = live();
  RunClocks();
}

void CurrentGame::SetPaused(bool paused) {
  state_.paused = paused;
  RunClocks();
}

void CurrentGame::PauseAsOf(TickingClocks::Time time) {
  state_.clocks.StopAsOf(time);
  SetPaused(true);
}

absl::Status CurrentGame::GoTo(NodeId node) {
  if (!IsInTree(record(), node)) return Refusal("that move is no longer in the game");
  state_.cursor = node;
  return absl::OkStatus();
}

void CurrentGame::Step(Direction direction) {
  NodeId& cursor = state_.cursor;
  switch (direction) {
    case Direction::kFirst:
      cursor = GameRecord::kRoot;
      break;
    case Direction::kBack:
      cursor = record().parent(cursor);
      break;
    case Direction::kForward:
      if (!record().children(cursor).empty()) cursor = record().children(cursor).front();
      break;
    case Direction::kLast:
      cursor = live();
      break;
    case Direction::kAbove:
    case Direction::kBelow:
      cursor = NeighbourLine(record(), cursor, direction == Direction::kAbove ? -1 : 1);
      break;
  }
}

absl::Status CurrentGame::Enter(std::span<const std::string_view> texts) {
  if (state_.mode == Mode::kAnalyse) return Explore(texts);
  for (const std::string_view text : texts) {
    RETURN_IF_ERROR(CheckMayMove());
    ASSIGN_OR_RETURN(const Move move, record().FinalGame().ParseMove(text));
    Play(move);
  }
  return absl::OkStatus();
}

void CurrentGame::Play(Move move) {
  const NodeId parent = live();
  const Game game = record().FinalGame();
  const TickingClocks::Punched punched =
      game.ZombieIsToMove() ? TickingClocks::Punched() : state_.clocks.Punch(game.turn());
  const NodeId node = state_.record.AddMove(parent, punched.in_time ? move : Move::Resign());
  state_.record.notes(node) = {.stats = {.time = punched.spent}, .lost_on_time = !punched.in_time};
  if (state_.cursor == parent) state_.cursor = node;
  state_.played = true;
  undo_ = redo_ = {};
  ScoreByRules();
  NoteOtherLine();
}

void CurrentGame::PlayOrResign(Move move, const std::optional<Thousandths>& shares) {
  const Game game = record().FinalGame();
  const bool is_hopeless = shares && !ScoresPoints(game.variant()) &&
                           game.Status().alive.size() == 2 &&
                           SideShare(game, game.turn(), *shares) <= kHopelessShare;
  int& run = hopeless_moves_[game.turn()];
  run = is_hopeless ? run + 1 : 0;
  Play(run >= kHopelessMoves ? Move::Resign() : move);
}

absl::Status CurrentGame::TakeBack() {
  const std::optional<NodeId> target = TakeBackTarget();
  if (!target) return Refusal("there is no move to take back");
  state_.clocks.Run(std::nullopt);
  Remember(/*with_clocks=*/true);
  state_.clocks.RefundUnfinished();
  Game game = record().GameAt(*target);
  // Or an engine would only play the move again.
  if (*target != live() && state_.seating.occupants[game.turn()].engine) state_.paused = true;
  for (NodeId node = *target; !record().children(node).empty();) {
    node = record().children(node).front();
    const MoveNotes& notes = record().notes(node);
    state_.clocks.Refund(game.turn(), {notes.stats.time, !notes.lost_on_time});
    game.Play(record().move(node));
  }
  while (!record().children(*target).empty()) {
    state_.record.Remove(record().children(*target).back());
  }
  state_.cursor = *target;
  // Before the first move that they timed, the clocks wait again.
  state_.played = HasPlayedMove(state_);
  hurried_ = false;
  hopeless_moves_ = {};
  ScoreByRules();
  NoteOtherLine();
  return absl::OkStatus();
}

absl::Status CurrentGame::EndAsDraw(bool agreed) {
  if (is_over()) return Refusal("the game is already over");
  Remember();
  state_.agreed = agreed;
  state_.record.result() = record().FinalGame().Result();
  state_.cursor = live();
  NoteChange();
  RunClocks();
  return absl::OkStatus();
}

absl::Status CurrentGame::Promote() {
  GameRecord edited = record();
  edited.Promote(state_.cursor);
  return Adopt(std::move(edited), state_.cursor);
}

absl::Status CurrentGame::Remove() {
  if (state_.cursor == GameRecord::kRoot) return Refusal("there is no move here to delete");
  GameRecord edited = record();
  edited.Remove(state_.cursor);
  return Adopt(std::move(edited), record().parent(state_.cursor));
}

void CurrentGame::Annotate(const PositionReview& review) {
  // A move that was taken back must not return as the better one's variation.
  if (!IsInTree(record(), review.played ? review.played->node : review.node)) return;
  quatro::Annotate(review, state_.record);
  // An earlier review's variation may have gone from under the cursor.
  if (!IsInTree(record(), state_.cursor)) state_.cursor = review.node;
  NoteChange();
}

absl::Status CurrentGame::Explore(std::span<const std::string_view> texts) {
  GameRecord edited = record();
  NodeId node = state_.cursor;
  Game game = record().GameAt(node);
  for (const std::string_view text : texts) {
    ASSIGN_OR_RETURN(const Move move, game.ParseMove(text));
    game.Play(move);
    // Analysis must not lengthen a real game, so it goes on from a twin of the game's last move.
    if (node == live() && node != GameRecord::kRoot && (state_.played || is_over())) {
      node = TwinsOf(record(), node).back();
      if (node == live()) node = edited.AddMove(record().parent(node), record().move(node));
    }
    const std::optional<NodeId> known = edited.FindChild(node, move);
    node = known ? *known : edited.AddMove(node, move);
  }
  return edited.node_count() == record().node_count() ? GoTo(node) : Adopt(std::move(edited), node);
}

absl::Status CurrentGame::Adopt(GameRecord edited, NodeId cursor) {
  if (DeepestNesting(edited) > kMaxVariationDepth) {
    return Refusal("variations may nest only %d deep", kMaxVariationDepth);
  }
  const bool is_another_line = EndOfLine(edited) != live();
  if (is_another_line && is_over() && record().FinalGame().Status().state == GameState::kPlaying) {
    LeaveResultAt(live(), edited);
  }
  Remember();
  state_.record = std::move(edited);
  state_.cursor = cursor;
  if (is_another_line) {
    ScoreByRules();
    TakeUpResult(state_.record);
    NoteOtherLine();
  } else {
    NoteChange();
  }
  return absl::OkStatus();
}

Snapshot CurrentGame::TakeSnapshot(bool with_clocks) const {
  return {record(), state_.cursor, state_.played,
          with_clocks ? std::optional(state_.clocks) : std::nullopt};
}

void CurrentGame::Remember(bool with_clocks) {
  undo_.Push(TakeSnapshot(with_clocks));
  redo_ = {};
}

absl::Status CurrentGame::Exchange(UndoStack& from, UndoStack& to, std::string_view verb) {
  if (state_.mode != Mode::kAnalyse) return Refusal("choose Analyse to %s a change", verb);
  if (from.empty()) return Refusal("there is nothing to %s", verb);
  Snapshot snapshot = from.Pop();
  to.Push(TakeSnapshot(snapshot.clocks.has_value()));
  state_.record = std::move(snapshot.record);
  state_.cursor = snapshot.cursor;
  state_.played = snapshot.played;
  if (snapshot.clocks) state_.clocks = *snapshot.clocks;
  NoteChange();
  return absl::OkStatus();
}

void CurrentGame::ScoreByRules() {
  const Game game = record().FinalGame();
  state_.record.result().reset();
  if (game.Status().state != GameState::kPlaying) state_.record.result() = game.Result();
}

void CurrentGame::NoteChange() {
  ++revision_;
  state_.changed = true;
}

void CurrentGame::NoteOtherLine() {
  UpdateAccuracyTags(state_.record);
  NoteChange();
  RunClocks();
}

// The clocks wait for the first move.
void CurrentGame::RunClocks() {
  const bool runs = state_.seating.clock && state_.played && !record().FinalGame().ZombieIsToMove();
  state_.clocks.Run(runs ? AwaitedSeat() : std::nullopt);
}

}  // namespace quatro::gui
