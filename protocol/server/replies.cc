#include "protocol/server/replies.h"

#include <algorithm>
#include <span>

#include "absl/strings/ascii.h"
#include "absl/strings/str_format.h"
#include "absl/strings/str_join.h"
#include "base/refusal.h"
#include "records/notation.h"

namespace quatro {
namespace {

std::string MoveList(std::string text, std::span<const Move> moves, Dialect dialect) {
  for (const Move move : moves) text += ' ' + MoveText(move, dialect);
  return text;
}

}  // namespace

std::string MovesReply(const Game& game, Dialect dialect) {
  return MoveList("moves", game.LegalMoves(), dialect);
}

std::string StatusReply(const Game& game) {
  const Variant variant = game.variant();
  const GameStatus status = game.Status();
  const std::string zombies =
      ScoresPoints(variant) ? " zombies " + SeatLetters(variant, status.zombies) : "";
  return absl::StrFormat("status %s turn %c alive %s check %s reason %s%s",
                         std::string(ToString(status.state)), SeatLetter(variant, status.turn),
                         SeatLetters(variant, status.alive), SeatLetters(variant, status.in_check),
                         std::string(ToString(status.reason)), zombies);
}

std::string PointsReply(const Game& game) { return "points " + absl::StrJoin(game.Points(), " "); }

std::string EventsReply(const Game& game) {
  const Variant variant = game.variant();
  std::string text = "events";
  for (const Elimination& event : game.eliminations()) {
    absl::StrAppendFormat(&text, " %d,%c,%s,%c,%c", event.ply, SeatLetter(variant, event.seat),
                          std::string(ToString(event.cause)), SeatLetter(variant, event.by),
                          event.heir ? SeatLetter(variant, *event.heir) : '-');
  }
  return text;
}

absl::StatusOr<std::string> NotationReply(Game game, Words moves) {
  std::string text = "notation";
  for (int number = 1; !moves.empty(); ++number) {
    const absl::StatusOr<Move> move = game.ParseMove(moves.Take());
    if (!move.ok()) return Refusal("move %d: %s", number, move.status().message());
    text += ' ' + PlayAndDescribe(game, *move);
  }
  return text;
}

std::string InfoReply(const Line& line, ReplyStyle style) {
  std::string text = absl::StrFormat(
      "info depth %d seldepth %d multipv %d score %s %d%s nodes %d nps %d hashfull %d time %d",
      line.depth, line.selective_depth, line.rank, line.mate ? "mate" : "cp",
      line.mate.value_or(line.centipawns), line.is_lower_bound ? " lowerbound" : "", line.nodes,
      NodesPerSecond(line.nodes, line.time), line.hashfull, line.time.count());
  if (line.knockout) absl::StrAppendFormat(&text, " knockout %d", *line.knockout);
  if (style.show_shares) text += " shares " + absl::StrJoin(line.shares, " ");
  return MoveList(text + " pv", line.moves, style.dialect);
}

std::string ProofReply(std::string_view goal, int rounds, ProofVerdict verdict) {
  return absl::StrFormat("info string proof %s %d %s", std::string(goal), rounds,
                         std::string(kProofVerdictNames[static_cast<size_t>(verdict)]));
}

std::string BestMoveReply(const SearchResult& result, Dialect dialect) {
  if (result.resigns) return "bestmove " + Move::Resign().ToString();
  const std::string text = "bestmove " + MoveText(result.best, dialect);
  return result.ponder ? text + " ponder " + MoveText(result.ponder, dialect) : text;
}

std::string GameOverReply(const Game& game, Dialect dialect) {
  if (dialect == Dialect::kUci) return std::string(kNoBestMove);
  const GameStatus status = game.Status();
  std::string outcome = "Stalemate.";
  if (status.state == GameState::kWon) {
    outcome = absl::AsciiStrToUpper(SeatLetters(game.variant(), FirstPlaced(game))) + " won.";
  }
  return std::string(kGameCompleted) + outcome + '\n' + std::string(kNoBestMove);
}

SeatSet FirstPlaced(const Game& game) {
  const PerSeat<double> scores = game.Scores();
  SeatSet first;
  for (const Seat seat : kSeats) {
    if (scores[seat] == std::ranges::max(scores)) first.insert(seat);
  }
  return first;
}

int64_t NodesPerSecond(int64_t nodes, Milliseconds time) {
  return nodes * 1000 / std::max<int64_t>(time.count(), 1);
}

}  // namespace quatro
