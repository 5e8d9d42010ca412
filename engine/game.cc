#include "engine/game.h"

#include <algorithm>
#include <cassert>
#include <utility>

#include "base/refusal.h"
#include "base/status_macros.h"
#include "base/text.h"
#include "engine/movegen.h"
#include "engine/notation/fen.h"
#include "engine/notation/move_text.h"
#include "engine/position.h"

namespace quatro {
namespace {

constexpr size_t kPliesBetweenCheckpoints = 32;

// Only where the first loss ends the game can the player to move be without a move.
bool IsStuck(const Position& position) {
  return position.rules().first_loss_ends_game && !position.is_won() && MoveList(position).empty();
}

void LogMate(const Position& position, Position::Eliminations& log) {
  if (!IsMated(position)) return;
  const Seat mover = SeatSet::All().Before(position.turn());
  log.push_back({.seat = position.turn(),
                 .cause = EliminationCause::kMate,
                 .by = mover,
                 .checker = position.Checker(position.turn(), mover)});
}

SeatSet Winners(const Position& position) {
  return IsMated(position) ? SeatSet::All() - position.SideOf(position.turn()) : position.winners();
}

bool StandsForTheThirdTime(std::span<const uint64_t> keys) {
  return std::count(keys.begin(), keys.end(), keys.back()) >= 3;
}

// `next` begins as a copy of `position`.
void Advance(Position& next, const Position& position, Move move, Position::Eliminations* log) {
  if (move == Move::Resign()) {
    next.Resign(log);
  } else if (move == Move::Pass()) {
    next.PassAndSettle(log);
  } else {
    next.MakeMove(position, move, log);
  }
}

}  // namespace

Game::Game(Variant variant, const HouseRules& house_rules)
    : Game(FromFen(variant, StartFen(variant), house_rules).value()) {}

Game::Game(const Position& start, std::vector<Elimination> eliminations)
    : position_(std::make_shared<Position>(start)),
      start_fen_(Fen()),
      keys_{start.repetition_key()},
      eliminations_(std::move(eliminations)) {}

absl::StatusOr<Game> Game::FromFen(Variant variant, std::string_view fen,
                                   const HouseRules& house_rules) {
  RETURN_IF_ERROR(CheckHouseRules(variant, house_rules));
  ASSIGN_OR_RETURN(Diagram diagram, ReadFen(variant, fen));
  diagram.house_rules = house_rules;
  std::vector<Elimination> eliminations;
  const Position start(diagram, &eliminations);
  LogMate(start, eliminations);
  return Game(start, std::move(eliminations));
}

Game Game::AtStart() const { return FromFen(variant(), start_fen_, house_rules()).value(); }

Game Game::WithoutHistory() const { return {*position_, {}}; }

Variant Game::variant() const { return position_->variant(); }
const HouseRules& Game::house_rules() const { return position_->rules().house; }
Seat Game::turn() const { return position_->turn(); }
int Game::round() const { return position_->round(); }
int Game::quiet_count() const { return position_->quiet_count(); }
uint64_t Game::key() const { return position_->key(); }
bool Game::CanClaimWin() const { return position_->CanClaimWin(); }
bool Game::ZombieIsToMove() const { return position_->ZombieIsToMove(); }
Piece Game::PieceAt(Square square) const { return position_->at(square); }

std::span<const uint64_t> Game::keys_since_progress() const {
  return keys().last(
      std::min<size_t>(keys_.size() - last_pass_, position_->repeatable_plies() + 1));
}

std::string Game::Fen() const { return WriteFen(position_->ToDiagram()); }

std::vector<Move> Game::LegalMoves() const {
  const MoveList legal(*position_);
  return {legal.begin(), legal.end()};
}

bool Game::IsLegal(Move move) const {
  if (move == Move::Resign()) return Winners(*position_).empty() && !ZombieIsToMove();
  return MoveList(*position_).contains(move);
}

absl::StatusOr<Move> Game::ParseMove(std::string_view text) const {
  if (!EqualsIgnoreCase(text, "resign")) return ReadMove(*position_, text);
  if (IsLegal(Move::Resign())) return Move::Resign();
  if (Winners(*position_).empty()) {
    return Refusal("%s is not a legal move: %s has resigned already", Quoted(text),
                   SeatName(variant(), turn()));
  }
  return Refusal("%s is not a legal move: the game is over", Quoted(text));
}

absl::StatusOr<Move> Game::ParseMoveOrPass(std::string_view text) const {
  if (text != "0000") return ParseMove(text);
  if (MoveList(*position_).empty()) return Refusal("'0000' cannot be played: the game is over");
  if (position_->in_check().contains(turn())) {
    return Refusal("'0000' cannot be played: %s is in check", SeatName(variant(), turn()));
  }
  return Move::Pass();
}

void Game::Play(Move move) {
  assert(move == Move::Pass() ? ParseMoveOrPass("0000").ok() : IsLegal(move));
  const size_t logged = eliminations_.size();
  const auto next = std::make_shared<Position>(*position_);
  Advance(*next, *position_, move, &eliminations_);
  if (move == Move::Pass()) last_pass_ = keys_.size();
  assert(next->IsConsistent());
  LogMate(*next, eliminations_);
  if (moves_.size() % kPliesBetweenCheckpoints == 0) checkpoints_.push_back(position_);
  position_ = next;
  moves_.push_back(move);
  keys_.push_back(next->repetition_key());
  for (Elimination& elimination : std::span(eliminations_).subspan(logged)) {
    elimination.ply = static_cast<int>(moves_.size());
  }
}

void Game::Undo() {
  assert(!moves_.empty());
  moves_.pop_back();
  keys_.pop_back();
  std::erase_if(eliminations_,
                [&](const Elimination& one) { return one.ply > std::ssize(moves_); });
  if (last_pass_ > moves_.size()) {
    last_pass_ = moves_.rend() - std::find(moves_.rbegin(), moves_.rend(), Move::Pass());
  }
  const std::span<const Move> since = moves().last(moves_.size() % kPliesBetweenCheckpoints);
  const auto position = std::make_shared<Position>(*checkpoints_.back());
  for (const Move move : since) Advance(*position, Position(*position), move, nullptr);
  if (since.empty()) checkpoints_.pop_back();
  position_ = position;
}

GameStatus Game::Status() const {
  const Position& position = *position_;
  GameStatus status = {.turn = turn(),
                       .alive = position.alive(),
                       .in_check = position.in_check(),
                       .zombies = position.zombies()};
  if (const SeatSet winners = Winners(position); !winners.empty()) {
    status.state = GameState::kWon;
    status.reason = EndReason::kElimination;
    if (!position.rules().scores_points) status.alive = status.alive & winners;
    return status;
  }
  status.reason = IsStuck(position) ? EndReason::kStalemate : position.DrawByRule();
  if (status.reason == EndReason::kNone && StandsForTheThirdTime(keys_since_progress())) {
    status.reason = EndReason::kRepetition;
  }
  if (status.reason != EndReason::kNone) status.state = GameState::kDrawn;
  return status;
}

PerSeat<int> Game::Points() const {
  return Status().state == GameState::kPlaying ? position_->points() : position_->FinalPoints();
}

GameResult Game::Result() const {
  return IsMated(*position_) ? GameResult::WonBy(Winners(*position_)) : position_->Result();
}

PerSeat<double> Game::Places(GameResult result) const {
  PerSeat<size_t> lasted{};  // 0 for a seat that the start position lacks.
  for (const Seat seat : position_->alive()) lasted[seat] = kSeatCount + 1;
  for (size_t order = 0; const Elimination& one : eliminations_) lasted[one.seat] = ++order;
  const PerSeat<double> scores = result.Fractions();
  const auto merit = [&](Seat seat) {
    return std::pair(scores[seat], scores[seat] > 0 || HasTeams(variant()) ? 0 : lasted[seat]);
  };
  PerSeat<double> places = {1, 1, 1, 1};
  for (const Seat seat : kSeats) {
    for (const Seat other : SeatSet::All() - SeatSet::Of(seat)) {
      if (merit(other) >= merit(seat)) places[seat] += merit(other) == merit(seat) ? 0.5 : 1;
    }
  }
  return places;
}

}  // namespace quatro
