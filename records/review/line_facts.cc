#include "records/review/line_facts.h"

#include <algorithm>
#include <functional>

#include "engine/attacks.h"
#include "engine/points.h"
#include "eval/worth.h"

namespace quatro {
namespace {

constexpr int kUsualPlies = 1 + 2 * kSeatCount;
constexpr int kMostPlies = 1 + 4 * kSeatCount;

// A line that has been played out: `before[ply]` is the position in which that move is made.
struct PlayedLine {
  std::span<const Move> moves;
  std::vector<Position> before;
  std::optional<Knockout> knockout;
  bool is_drawn = false;
};

bool MovesAPiece(Move move) { return move != Move::Pass() && move != Move::Resign(); }

Knockout KnockoutBy(const Elimination& elimination, const PlayedLine& line, int ply) {
  const Position& start = line.before.front();
  const bool scores = start.rules().scores_points;
  const Seat by = scores ? elimination.by : elimination.checker.value_or(elimination.by);
  const auto rounds =
      std::ranges::count(line.before.begin(), line.before.begin() + ply + 1, by, &Position::turn);
  return {ply,
          elimination,
          by,
          std::max<int>(rounds, 1),
          !start.AreEnemies(start.turn(), by) && start.AreEnemies(by, elimination.seat),
          scores && line.before[ply].live().contains(by) ? kKingPoints : 0};
}

PlayedLine PlayOut(Game game, std::span<const Move> moves) {
  PlayedLine line = {.before = {game.position()}};
  const size_t earlier = game.eliminations().size();
  int ply = 0;
  for (; ply < std::min<int>(moves.size(), kMostPlies) && moves[ply] != Move::Resign(); ++ply) {
    game.Play(moves[ply]);
    line.before.push_back(game.position());
    for (const Elimination& loss : game.eliminations().subspan(earlier)) {
      // With points a stalemate is no blow, and shows only in what it scores.
      const bool is_blow =
          loss.cause != EliminationCause::kStalemate || !ScoresPoints(game.variant());
      if (!line.knockout && is_blow) line.knockout = KnockoutBy(loss, line, ply);
    }
  }
  line.moves = moves.first(ply);
  line.is_drawn = game.Status().state == GameState::kDrawn;
  return line;
}

// The greatest piece, apart from the one on `spared`, that the piece on `from` threatens to win.
Piece OtherProng(const Position& position, Square from, Square spared) {
  const Piece forker = position.at(from);
  Piece greatest;
  position.enemies(forker.owner()).ForEach([&](Square square) {
    const Piece target = position.at(square);
    if (square == spared || target.is_pawn() || RoughWorth(target) <= RoughWorth(greatest)) return;
    if (!Attacks(position, from, square, position.blockers())) return;
    if (target.kind() == kKing || RoughWorth(target) > RoughWorth(forker) ||
        !IsAttacked(position, square, position.friends(target.owner()), position.blockers())) {
      greatest = target;
    }
  });
  return greatest;
}

// Looks at the move by which the capturer came to its square.
void NoteFork(const PlayedLine& line, Gain& capture) {
  const Move move = line.moves[capture.ply];
  int ply = capture.ply - 1;
  while (ply >= 0 && line.moves[ply].to() != move.from()) --ply;
  if (ply < 0 || capture.victim.is_pawn()) return;
  const Position& then = line.before[ply + 1];
  if (then.at(move.from()) != capture.piece || then.at(move.to()) != capture.victim) return;
  if (!Attacks(then, move.from(), move.to(), then.blockers())) return;
  capture.also_forked = OtherProng(then, move.from(), move.to());
  capture.fork_ply = ply;
}

// Says whether the move gained anything for or against the side.
bool AddGains(const PlayedLine& line, int ply, SeatSet side, LineFacts& facts) {
  const Position& position = line.before[ply];
  const Move move = line.moves[ply];
  if (!MovesAPiece(move)) return false;
  const Piece piece = position.at(move.from());
  std::vector<Gain>& gains = side.contains(piece.owner()) ? facts.won : facts.lost;
  const size_t before = gains.size();
  for (const Square square : {move.to(), position.EnPassantVictim(move)}) {
    const Piece victim = position.at(square);
    if (!victim || victim.is_grey() || victim.kind() == kKing) continue;
    if (!side.contains(piece.owner()) && !side.contains(victim.owner())) continue;
    Gain& gain = gains.emplace_back(Gain{ply, piece, victim, RoughWorth(victim)});
    if (position.rules().scores_points && position.live().contains(piece.owner()))
      gain.points = PointsFor(victim);
    NoteFork(line, gain);
  }
  if (move.is_promotion()) {
    gains.push_back({ply, piece, Piece(), RoughWorth(move.promotion()) - RoughWorth(kPawn)});
  }
  return gains.size() > before;
}

// The latest first, since the start of a line is the surer part.
void CancelEvenTrades(LineFacts& facts) {
  for (int index = std::ssize(facts.won) - 1; index >= 0; --index) {
    const auto match = std::ranges::find(facts.lost.rbegin(), facts.lost.rend(),
                                         facts.won[index].worth, &Gain::worth);
    if (match == facts.lost.rend()) continue;
    facts.lost.erase(std::next(match).base());
    facts.won.erase(facts.won.begin() + index);
  }
  for (std::vector<Gain>* gains : {&facts.won, &facts.lost}) {
    std::ranges::stable_sort(*gains, std::greater<>(), &Gain::worth);
  }
}

}  // namespace

int LineFacts::Balance() const {
  int balance = 0;
  for (const Gain& gain : won) balance += gain.worth;
  for (const Gain& gain : lost) balance -= gain.worth;
  return balance;
}

LineFacts FactsOf(const Game& game, std::span<const Move> line) {
  const PlayedLine played = PlayOut(game, line);
  const int length = static_cast<int>(played.moves.size());
  const SeatSet side = SideOf(game.variant(), game.turn());
  LineFacts facts = {.knockout = played.knockout, .is_drawn = played.is_drawn};
  facts.claims_win = !line.empty() && line.front() == Move::Resign() && game.CanClaimWin();
  if (facts.knockout) facts.plies = facts.knockout->ply + 1;
  if (facts.is_drawn) facts.plies = length;
  int horizon = std::max(facts.plies, kUsualPlies);
  for (int ply = 0; ply < std::min(horizon, length); ++ply) {
    const SeatSet checked = played.before[ply + 1].in_check() - played.before[ply].in_check();
    const bool checks = !(checked & side).empty();
    const bool gains = AddGains(played, ply, side, facts);
    facts.checks += checks ? 1 : 0;
    const int points =
        played.before[ply + 1].points(game.turn()) - played.before[ply].points(game.turn());
    facts.points += points;
    if (gains) horizon = std::max(horizon, ply + kSeatCount);
    if (gains || checks || points > 0) facts.plies = std::max(facts.plies, ply + 1);
  }
  CancelEvenTrades(facts);
  return facts;
}

}  // namespace quatro
