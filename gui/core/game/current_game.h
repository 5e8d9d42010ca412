#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

#include "absl/status/status.h"
#include "gui/core/game/ticking_clocks.h"
#include "gui/core/game/tree.h"
#include "gui/core/game/undo_stack.h"
#include "records/review/review.h"
#include "search/options.h"

namespace quatro::gui {

enum class Mode : uint8_t { kPlay, kAnalyse };
enum class Direction : uint8_t { kFirst, kBack, kForward, kLast, kAbove, kBelow };

struct Occupant {
  static constexpr int kMaxAggression = 100;

  std::optional<int> engine;  // Its number in the list of engines; nothing for a person.
  int level = kMaxSkillLevel;
  int aggression = 50;
};

struct Seating {
  static constexpr Milliseconds kLongestTime = std::chrono::hours(24);

  PerSeat<Occupant> occupants;
  std::optional<TimeControl> clock;
  Milliseconds move_time{500};  // The most that an engine takes over a move.
};

// All that is kept across a restart.
struct CurrentGameState {
  GameRecord record;
  Seating seating;
  TickingClocks clocks;
  int64_t id = 0;
  NodeId cursor = GameRecord::kRoot;  // The position on the board.
  Mode mode = Mode::kPlay;
  bool paused = false;
  bool played = false;   // A move has been made in Mode::kPlay.
  bool changed = false;  // The record is no longer as it was opened, or last filed away.
  bool agreed = false;   // It was ended by a draw offer.
};

// Whether the main line has a move that was played here, and not just taken over from another game.
bool HasPlayedMove(const CurrentGameState& state);

// One game, and what people may do to it. Play goes on at the end of the main line. Whatever is
// refused changes nothing. It starts no engine and does no I/O: see Session.
class CurrentGame {
 public:
  explicit CurrentGame(CurrentGameState state);

  const CurrentGameState& state() const { return state_; }
  const GameRecord& record() const { return state_.record; }
  // Goes up with every change to the record.
  int64_t revision() const { return revision_; }
  NodeId live() const { return EndOfLine(record()); }
  bool is_over() const { return record().result().has_value(); }

  // The seat whose move the game is waiting for; none if it is over, paused or being analysed.
  std::optional<Seat> AwaitedSeat() const;
  // Why no move may be made by hand in the position on the board.
  absl::Status CheckMayMove() const;
  // Where TakeBack() would return to: a person's last turn, or among engines one move back.
  std::optional<NodeId> TakeBackTarget() const;

  // The engines' seats that would rather play on than draw, if they expect these shares.
  SeatSet WhoDeclinesDraw(const Thousandths& shares) const;
  // Whether engines are to move at once. It lasts only while no person is in the game.
  bool is_hurried() const;

  bool can_undo() const { return !undo_.empty(); }
  bool can_redo() const { return !redo_.empty(); }

  void set_changed(bool changed) { state_.changed = changed; }
  void SetMode(Mode mode);
  void SetPaused(bool paused);
  // Charges nobody for the time since then.
  void PauseAsOf(TickingClocks::Time time);
  void set_hurried(bool hurried) { hurried_ = hurried; }
  // For a wait that is nobody's thinking time. The next change releases the clocks too.
  void HoldClocks() { state_.clocks.Run(std::nullopt); }
  void ReleaseClocks() { RunClocks(); }
  absl::Status GoTo(NodeId node);
  void Step(Direction direction);

  // A person's move in the position on the board: in the game, or in analysis as a variation.
  absl::Status Enter(std::string_view text) { return Enter(std::span(&text, 1)); }
  // Several. In analysis they are one change.
  absl::Status Enter(std::span<const std::string_view> texts);
  // The awaited seat's move. It loses on time instead, if its clock has run out; a zombie has none.
  void Play(Move move);
  // An engine's move, with the shares that it expects. It resigns a duel that stays hopeless,
  // unless places are still to be played for.
  void PlayOrResign(Move move, const std::optional<Thousandths>& shares);
  // Gives every seat back the time that it has spent since. A paused game stays paused.
  absl::Status TakeBack();
  // Ends the game as a draw among the living.
  absl::Status End() { return EndAsDraw(/*agreed=*/false); }
  absl::Status AgreeDraw() { return EndAsDraw(/*agreed=*/true); }

  // These two act on the move that led to the position on the board.
  absl::Status Promote();
  absl::Status Remove();

  // A review counts as one change.
  void BeginReview() { Remember(); }
  void Annotate(const PositionReview& review);

  // For any change since the last move that was played. Only in analysis, where no clock runs.
  absl::Status Undo() { return Exchange(undo_, redo_, "undo"); }
  absl::Status Redo() { return Exchange(redo_, undo_, "redo"); }

 private:
  Snapshot TakeSnapshot(bool with_clocks) const;
  void Remember(bool with_clocks = false);
  absl::Status Exchange(UndoStack& from, UndoStack& to, std::string_view verb);
  absl::Status EndAsDraw(bool agreed);
  absl::Status Explore(std::span<const std::string_view> texts);
  absl::Status Adopt(GameRecord edited, NodeId cursor);
  void ScoreByRules();
  void NoteChange();
  // For a change that makes the main line another.
  void NoteOtherLine();
  void RunClocks();

  CurrentGameState state_;
  int64_t revision_ = 0;
  bool hurried_ = false;
  PerSeat<int> hopeless_moves_{};  // In a row.
  UndoStack undo_;
  UndoStack redo_;
};

}  // namespace quatro::gui
