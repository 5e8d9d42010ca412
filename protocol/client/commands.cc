#include "protocol/client/commands.h"

#include <algorithm>

#include "absl/strings/str_format.h"

namespace quatro {
namespace {

std::string ClockWords(const Game& game, const GoRequest& request, Dialect dialect) {
  std::string words;
  for (const Seat seat : kSeats) {
    const std::optional<SeatClock>& clock = request.clocks[seat];
    if (!clock) continue;
    const char letter = SeatLetter(game.variant(), seat);
    absl::StrAppendFormat(&words, " %ctime %d %cinc %d", letter, clock->remaining.count(), letter,
                          clock->increment.count());
    if (seat == game.turn() && clock->moves_to_go && dialect == Dialect::kUci) {
      absl::StrAppendFormat(&words, " movestogo %d", *clock->moves_to_go);
    }
  }
  return words;
}

}  // namespace

std::string GoCommand(const Game& game, const GoRequest& request, Dialect dialect) {
  const Limits& limits = request.limits;
  // The others' clocks are no limit for a mover who has none.
  std::string words = request.clocks[game.turn()] ? ClockWords(game, request, dialect) : "";
  if (limits.depth) absl::StrAppendFormat(&words, " depth %d", *limits.depth);
  if (limits.nodes) absl::StrAppendFormat(&words, " nodes %d", *limits.nodes);
  if (limits.move_time) absl::StrAppendFormat(&words, " movetime %d", limits.move_time->count());
  if (limits.mate) absl::StrAppendFormat(&words, " mate %d", *limits.mate);
  if (limits.knockout) absl::StrAppendFormat(&words, " knockout %d", *limits.knockout);
  if (words.empty()) words = " infinite";
  if (!limits.root_moves.empty()) words += " searchmoves";
  for (const Move move : limits.root_moves) words += " " + MoveText(move, dialect);
  return "go" + words;
}

const std::string& PositionWriter::Write(const Game& game) {
  const std::span<const Move> moves = game.moves();
  const bool goes_on = game.start_fen() == start_fen_ && moves.size() >= moves_.size() &&
                       std::equal(moves_.begin(), moves_.end(), moves.begin());
  if (!goes_on) {
    start_fen_ = game.start_fen();
    moves_.clear();
    // Programs of the titan dialect differ on the start position.
    const bool standard = start_fen_ == StartFen(game.variant()) && dialect_ == Dialect::kUci;
    command_ = standard ? "position startpos" : "position fen " + start_fen_;
  }
  for (const Move move : moves.subspan(moves_.size())) {
    command_ += moves_.empty() ? " moves " : " ";
    command_ += MoveText(move, dialect_);
    moves_.push_back(move);
  }
  return command_;
}

}  // namespace quatro
