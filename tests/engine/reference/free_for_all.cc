// The referee's rules for `4pc-ffa`.
#include <algorithm>
#include <cmath>
#include <map>

#include "tests/engine/reference/referee.h"

namespace quatro::reference {
namespace {

int Worth(Man man) {
  static const std::map<char, int> kWorth = {{'P', 1}, {'D', 1}, {'N', 3}, {'B', 5},
                                             {'R', 5}, {'Q', 9}, {'K', 20}};
  return man && !man.grey ? kWorth.at(man.kind) : 0;
}

int TwentyAmong(int seats) { return static_cast<int>(std::ceil(20.0 / seats)); }

bool IsNewlyChecked(const Board& before, const Board& after, const Move& move, int seat) {
  return std::ranges::any_of(Checkers(after, seat), [&](Cell cell) {
    return cell == move.to || std::ranges::count(Checkers(before, seat), cell) == 0;
  });
}

}  // namespace

std::array<int, 4> Referee::Points() const {
  std::array<int, 4> points = board_.points;
  if (!board_.is_ffa() || Status().starts_with("playing")) return points;
  for (int seat = 0; seat < 4; ++seat) {
    if (!board_.is_live(seat)) continue;
    if (LiveCount() > 1) points[seat] += std::map<int, int>{{2, 10}, {3, 13}, {4, 15}}[LiveCount()];
    for (const bool zombie : board_.zombie) points[seat] += zombie ? TwentyAmong(LiveCount()) : 0;
  }
  return points;
}

int Referee::LiveCount() const {
  return static_cast<int>(
      std::ranges::count_if(Living(), [&](int seat) { return board_.is_live(seat); }));
}

std::string Referee::DrawnMaterial() const {
  std::string men;
  for (const Cell cell : AllCells()) {
    if (board_[cell] && !board_[cell].grey && board_[cell].kind != 'K') men += board_[cell].kind;
  }
  if (men.empty()) return "bare-kings";
  return LiveCount() == 2 && (men == "N" || men == "B") ? "insufficient-material" : "";
}

void Referee::PlayForPoints(std::string_view name) {
  const int mover = board_.turn;
  if (name == "resign") {
    ResignForPoints();
  } else {
    if (name != "0000") MoveForPoints(Named(name));
    PassTurn();
  }
  JudgeSeatsInTurn(mover);
}

void Referee::MoveForPoints(const Move& move) {
  const int mover = board_.turn;
  const Board before = board_;
  for (const Man man : MoveMen(board_, move)) {
    Pay(mover, Worth(man));
    if (man.kind == 'K' && !man.grey) Kill(man.owner, "capture", mover);
  }
  int checked = 0;
  std::vector<int> mated;
  for (int distance = 1; distance < 4; ++distance) {
    const int seat = (mover + distance) % 4;
    if (board_.out[seat] || !InCheck(board_, seat)) continue;
    if (board_.is_live(seat) && IsNewlyChecked(before, board_, move, seat)) ++checked;
    if (!OneSideIsLeft() && HasNoMove(seat, mover)) mated.push_back(seat);
  }
  if (checked > 1) Pay(mover, checked == 2 ? 1 : 5);
  for (const int seat : mated) {
    Pay(mover, 20);
    Kill(seat, "mate", mover);
  }
}

void Referee::ResignForPoints() {
  const int seat = board_.turn;
  const Board before = board_;
  Record(seat, "resign", seat, std::nullopt);
  board_.zombie[seat] = true;
  PaintGrey(seat);
  const std::vector<Move> moves = LegalMoves(board_, seat);
  const bool only_takes_his_own = std::ranges::all_of(
      moves, [&](const Move& move) { return before[move.to] && before[move.to].owner == seat; });
  if (OneSideIsLeft() || (!moves.empty() && only_takes_his_own)) PassTurn();
}

void Referee::JudgeSeatsInTurn(int mover) {
  while (!OneSideIsLeft() && LegalMoves(board_, board_.turn).empty()) {
    const int seat = board_.turn;
    if (InCheck(board_, seat)) {
      int checker = mover;
      while (!GivesCheck(board_, checker, seat)) checker = (checker + 3) % 4;
      Pay(checker, 20);
      Kill(seat, "mate", checker);
    } else {
      for (int other = 0; other < 4 && board_.zombie[seat]; ++other) {
        Pay(other, TwentyAmong(LiveCount()));
      }
      Pay(seat, 20);
      Kill(seat, "stalemate", mover);
    }
    PassTurn();
  }
}

void Referee::Kill(int seat, std::string_view cause, int by) {
  Record(seat, cause, by, std::nullopt);
  board_.out[seat] = true;
  board_.zombie[seat] = false;
  board_.castling[seat] = {};
  PaintGrey(seat);
}

void Referee::PaintGrey(int seat) {
  board_.quiet = 0;
  for (const Cell cell : AllCells()) {
    Man& man = board_[cell];
    if (!man || man.owner != seat || (man.kind == 'K' && board_.zombie[seat])) continue;
    man.grey = true;
    if (man.kind == 'D') man.kind = 'Q';
  }
}

void Referee::Pay(int seat, int points) {
  if (board_.is_live(seat)) board_.points[seat] += points;
}

}  // namespace quatro::reference
