#include "search/maxn.h"

#include <algorithm>
#include <cmath>

#include "search/move_picker.h"

namespace quatro {
namespace {

// Without cut-offs, a quiescence search must be kept short: one round of captures.
constexpr int kQuiescencePlies = 4;

// The last share is what the others leave.
constexpr int kShareBits = 21;
static_assert(kShareTotal < 1 << kShareBits);

uint64_t PackShares(const Shares& shares) {
  uint64_t packed = 0;
  for (const Seat seat : {0, 1, 2}) packed = packed << kShareBits | shares[seat];
  return packed;
}

Shares UnpackShares(uint64_t packed) {
  Shares shares = {0, 0, 0, kShareTotal};
  for (const Seat seat : {2, 1, 0}) {
    shares[3] -= shares[seat] = static_cast<int>(packed % (1 << kShareBits));
    packed >>= kShareBits;
  }
  return shares;
}

// The ply of the win that these shares stand for, if they do.
std::optional<int> PlyOfWin(Variant variant, const Shares& shares) {
  const int greatest = *std::max_element(shares.begin(), shares.end()) * SideOf(variant, 0).size();
  if (greatest <= kShareTotal - kLeastShare) return std::nullopt;
  return (kShareTotal - greatest) / kCrumbsPerPly;
}

Score ScoreOfShares(const Position& root, const Shares& shares, int depth, int scale) {
  const int own = shares[root.turn()] * root.SideOf(root.turn()).size();
  if (const std::optional<int> ply = PlyOfWin(root.variant(), shares)) {
    return own > kShareTotal / 2 ? WinAt(*ply) : LossAt(*ply);
  }
  if (own == 0) return LossAt(depth);
  const double log_odds = std::log(static_cast<double>(own) / (kShareTotal - own));
  return std::clamp(static_cast<Score>(std::lround(log_odds * scale)), -kMaxEstimate, kMaxEstimate);
}

}  // namespace

bool Prefers(Seat seat, const Shares& a, const Shares& b) {
  for (int later = 0; later < kSeatCount; ++later) {
    const Seat judged = (seat + later) % kSeatCount;
    if (a[judged] != b[judged]) return (a[judged] > b[judged]) == (later == 0);
  }
  return false;
}

void MaxN::SearchRoot(std::span<RootMove> moves, int depth) {
  for (size_t index = 0; index < moves.size(); ++index) {
    const Shares shares = SearchMove(moves[index].move(), depth - 1);
    if (meter().stopped()) return;
    if (index > 0 && !Prefers(position().turn(), shares, *moves[0].shares)) continue;
    moves[index].shares = shares;
    Promote(moves, index, ScoreOfShares(position(), shares, depth, job().weights.scale), depth);
  }
}

Shares MaxN::SearchMove(Move move, int depth) {
  path().Push(move);
  const Shares shares = Search(depth);
  path().Pop();
  return shares;
}

Shares MaxN::Estimate() const {
  return ToShares(position(), Evaluate(position(), job().weights), job().weights.scale);
}

// From depth 0 down this is the quiescence search: out of check, the best capture or standing pat.
Shares MaxN::Search(int depth) {
  const int ply = path().ply();
  if (!Enter()) return {};
  if (position().is_won()) return WonShares(position().winners(), ply);
  if (IsDraw()) return DrawnShares(position());
  if (path().is_full() || depth == (selective() ? -kQuiescencePlies : 0)) return Estimate();

  const std::optional<TableEntry> entry = job().table.Probe(path().key());
  if (entry && entry->bound == kExact && IsDeepEnough(*entry, depth)) {
    CountTableHit();
    return UnpackShares(entry->value);
  }

  const Seat mover = position().turn();
  const bool in_check = position().in_check().contains(mover);
  const bool may_stand = depth <= 0 && !in_check;
  MovePicker picker(path(), history(), entry ? entry->move : Move::None(), may_stand);
  if (!picker.has_legal_move()) {
    return in_check ? WonShares(SeatSet::All() - position().SideOf(mover), ply)
                    : DrawnShares(position());
  }

  Shares best = may_stand ? Estimate() : Shares{-1, -1, -1, -1};
  Move best_move = Move::None();
  while (const Move move = picker.Next()) {
    const Shares shares = SearchMove(move, depth - 1);
    if (meter().stopped()) return {};
    if (Prefers(mover, shares, best)) {
      best = shares;
      best_move = move;
      lines().Extend(ply, move);
    }
    if (may_stand) break;
  }
  if (depth > 0) {
    // A win's shares depend on its distance from the root, so they are of no use elsewhere.
    const Bound bound = PlyOfWin(position().variant(), best) ? kNoBound : kExact;
    job().table.Store(path().key(), {best_move, depth, bound, PackShares(best)});
  }
  return best;
}

}  // namespace quatro
