#include "tests/engine/reference/referee.h"

#include <algorithm>
#include <sstream>
#include <stdexcept>

#include "tests/engine/reference/fen.h"

namespace quatro::reference {

Referee::Referee(Variant variant, const std::string& fen, const std::string& house_rules)
    : board_(ReadFen(variant, fen)) {
  std::istringstream words(house_rules);
  for (std::string word; words >> word;) {
    if (word == "mate=on-turn") board_.mate_on_turn = true;
    if (word == "heir=checker") board_.checker_inherits = true;
    if (word.starts_with("promotion=")) board_.promotions = word.substr(word.find('=') + 1);
  }
  if (board_.is_ffa()) {
    JudgeSeatsInTurn(LivingNeighbour(board_.turn, -1));
  } else if (!board_.is_4pc()) {
    Settle(LivingNeighbour(board_.turn, -1));
    if (board_.out[board_.turn]) PassTurn();
  }
  BeginTurn();
}

std::vector<std::string> Referee::SortedMoves() const {
  std::vector<std::string> names(legal_moves_.size());
  std::transform(legal_moves_.begin(), legal_moves_.end(), names.begin(),
                 [](const Move& move) { return move.Name(); });
  std::sort(names.begin(), names.end());
  return names;
}

std::string Referee::Status() const {
  const std::optional<int> loser = Loser();
  std::string alive;
  std::string in_check;
  for (const int seat : Living()) {
    if (!loser || board_.AreEnemies(seat, *loser)) alive += board_.seat_letters()[seat];
    if (InCheck(board_, seat)) in_check += board_.seat_letters()[seat];
  }
  const bool won = loser || OneSideIsLeft();
  const std::string reason = won ? "elimination" : DrawReason();
  const std::string unless_won = reason == "-" ? "playing" : "drawn";
  return (won ? "won" : unless_won) + " turn " + board_.seat_letters()[board_.turn] + " alive " +
         alive + " check " + (in_check.empty() ? "-" : in_check) + " reason " + reason;
}

void Referee::Play(std::string_view name) {
  ++ply_;
  const int mover = board_.turn;
  if (name == "0000") identities_.clear();
  if (board_.is_ffa()) {
    PlayForPoints(name);
    BeginTurn();
    return;
  }
  if (name == "resign") {
    Eliminate(mover, "resign", mover);
  } else if (name != "0000") {
    const Man captured = MoveMen(board_, Named(name)).front();
    if (captured.kind == 'K') Eliminate(captured.owner, "capture", mover);
  }
  if (!board_.is_4pc()) Settle(mover);
  PassTurn();
  BeginTurn();
}

Move Referee::Named(std::string_view name) const {
  const auto move = std::find_if(legal_moves_.begin(), legal_moves_.end(),
                                 [&](const Move& legal) { return legal.Name() == name; });
  if (move == legal_moves_.end()) throw std::invalid_argument(std::string(name) + " is illegal");
  return *move;
}

std::vector<int> Referee::Living() const {
  std::vector<int> seats = {0, 1, 2, 3};
  std::erase_if(seats, [&](int seat) { return board_.out[seat]; });
  return seats;
}

int Referee::LivingNeighbour(int seat, int direction) const {
  do {
    seat = (seat + 4 + direction) % 4;
  } while (board_.out[seat]);
  return seat;
}

bool Referee::OneSideIsLeft() const {
  if (board_.is_ffa()) return LiveCount() < 2;
  const std::vector<int> living = Living();
  return std::none_of(living.begin(), living.end(),
                      [&](int seat) { return board_.AreEnemies(seat, living[0]); });
}

// In `4pc-teams`, the seat that has lost the game for his team.
std::optional<int> Referee::Loser() const {
  if (!board_.is_4pc_teams()) return std::nullopt;
  for (int seat = 0; seat < 4; ++seat) {
    if (board_.out[seat]) return seat;
  }
  if (legal_moves_.empty() && InCheck(board_, board_.turn)) return board_.turn;
  return std::nullopt;
}

std::string Referee::DrawReason() const {
  const int players = LiveCount();
  const auto men = std::count_if(AllCells().begin(), AllCells().end(),
                                 [&](Cell cell) { return static_cast<bool>(board_[cell]); });
  if (legal_moves_.empty()) return "stalemate";
  if (board_.is_ffa() && !DrawnMaterial().empty()) return DrawnMaterial();
  if (players == 2 && men == 2) return "bare-kings";
  if (board_.quiet >= 50 * players) return "no-progress";
  if (std::count(identities_.begin(), identities_.end(), identities_.back()) >= 3) {
    return "repetition";
  }
  return "-";
}

bool Referee::HasNoMove(int seat, int mover) const {
  Board at_his_turn = board_;
  for (int passed = mover; passed != seat;) {
    passed = (passed + 1) % 4;
    at_his_turn.en_passant[passed].reset();
  }
  return LegalMoves(at_his_turn, seat).empty();
}

int Referee::Heir(int seat, std::string_view cause, int mover) const {
  if (board_.has_teams()) return (seat + 2) % 4;
  if (!board_.checker_inherits || cause != "mate") return mover;
  int checker = mover;
  while (!GivesCheck(board_, checker, seat)) checker = (checker + 3) % 4;
  return checker;
}

void Referee::Record(int seat, std::string_view cause, int mover, std::optional<int> heir) {
  const std::string_view letters = board_.seat_letters();
  events_.push_back(std::to_string(ply_) + ',' + letters[seat] + ',' + std::string(cause) + ',' +
                    letters[mover] + ',' + (heir ? letters[*heir] : '-'));
}

void Referee::Eliminate(int seat, std::string_view cause, int mover) {
  board_.out[seat] = true;
  board_.en_passant[seat].reset();
  board_.quiet = 0;
  const int heir = Heir(seat, cause, mover);
  const bool inherits = !board_.is_4pc() && !board_.out[heir];
  Record(seat, cause, mover, inherits ? std::optional(heir) : std::nullopt);
  if (board_.is_4pc()) return;
  for (const Cell cell : AllCells()) {
    Man& man = board_[cell];
    if (!man || man.owner != seat) continue;
    man = inherits && man.kind != 'K' ? Man{man.kind, heir, man.heading} : Man{};
  }
}

void Referee::Settle(int mover) {
  for (int distance = 1; distance < 4 && !OneSideIsLeft(); ++distance) {
    const int seat = (mover + distance) % 4;
    if (board_.mate_on_turn && seat != LivingNeighbour(mover, 1)) continue;
    if (board_.out[seat] || !HasNoMove(seat, mover)) continue;
    Eliminate(seat, InCheck(board_, seat) ? "mate" : "stalemate", mover);
    Settle(mover);
    return;
  }
}

void Referee::PassTurn() {
  do {
    board_.turn = (board_.turn + 1) % 4;
    if (board_.turn == 0) ++board_.round;
    board_.en_passant[board_.turn].reset();
  } while (board_.out[board_.turn] && !board_.is_4pc_teams());
}

void Referee::BeginTurn() {
  identities_.push_back(Identity(board_));
  const bool over = board_.is_4pc_teams() ? Living().size() < 4 : OneSideIsLeft();
  legal_moves_ = over ? std::vector<Move>() : LegalMoves(board_, board_.turn);
  if (!over && Loser()) Record(board_.turn, "mate", (board_.turn + 3) % 4, std::nullopt);
}

}  // namespace quatro::reference
