#include "search/maxn/maxn.h"

#include <algorithm>
#include <vector>

#include "search/packed_shares.h"

namespace quatro {
namespace {

// Without cut-offs, a quiescence search must be kept short: one round of captures.
constexpr int kQuiescencePlies = 4;

// The ply of the win that these shares stand for, if they do.
std::optional<int> PlyOfWin(Variant variant, const Shares& shares) {
  const int greatest = *std::max_element(shares.begin(), shares.end()) * SideOf(variant, 0).size();
  if (greatest <= kShareTotal - kLeastShare) return std::nullopt;
  return (kShareTotal - greatest) / kConsolationPerPly;
}

}  // namespace

Score ScoreOfShares(const Position& root, const Shares& shares, int depth, int scale) {
  const int own = shares[root.turn()] * root.SideOf(root.turn()).size();
  if (const std::optional<int> ply = PlyOfWin(root.variant(), shares)) {
    return own > kShareTotal / 2 ? WinAt(*ply) : LossAt(*ply);
  }
  if (own == 0 && !root.rules().scores_points) return LossAt(depth);
  return ScoreOfShare(root, shares[root.turn()], scale);
}

bool Prefers(Seat seat, const Shares& a, const Shares& b) {
  for (int later = 0; later < kSeatCount; ++later) {
    const Seat judged = (seat + later) % kSeatCount;
    if (a[judged] != b[judged]) return (a[judged] > b[judged]) == (later == 0);
  }
  return false;
}

void MaxN::SearchRoot(std::span<RootMove> moves, int depth) {
  Best best;
  for (size_t index = 0; index < moves.size(); ++index) {
    const Shares shares = SearchMove(moves[index].move(), depth - 1, best.shares);
    if (meter().stopped()) return;
    if (!Prefers(position().turn(), shares, best.shares)) continue;
    moves[index].shares = best.shares = shares;
    Promote(moves, index, ScoreOfShares(position(), shares, depth, context().weights.scale), depth);
  }
}

Shares MaxN::SearchMove(Move move, int depth, const Shares& best_so_far) {
  const Claim claim = {position().turn(), best_so_far[position().turn()]};
  path().Push(move);
  const Shares shares = Search(depth, claim);
  path().Pop();
  return shares;
}

Shares MaxN::Search(int depth, Claim parent) {
  if (!Enter()) return {};
  if (const std::optional<Shares> outcome = Outcome()) return *outcome;
  if (path().is_full() || depth == (selective() ? -kQuiescencePlies : 0)) return Estimate();
  if (depth <= 0) return Quiesce(depth, parent);

  const std::optional<TableEntry> entry = table().Probe(path().key());
  if (entry && entry->bound == kExact && IsDeepEnough(*entry, depth)) {
    CountTableHit();
    return PackedShares(entry->value).Unpack();
  }
  // Max-n has few cut-offs, so below the root it affords only the moves that the mover likes best.
  std::vector<RankedMove> room(selective() ? tunables().maxn_width : MoveList(position()).size());
  Best best;
  for (const RankedMove move : PolicyMoves(room)) {
    if (!TryMove(MoveOf(move), depth, parent, best)) break;
  }
  if (meter().stopped()) return {};
  if (!best.move) return DrawnShares(position());

  // A win's shares depend on its distance from the root, so they are of no use elsewhere.
  const bool exact = !best.cut_off && !PlyOfWin(position().variant(), best.shares);
  table().Store(path().key(),
                {best.move, depth, exact ? kExact : kNoBound, PackedShares(best.shares).bits()});
  return best.shares;
}

// Out of check, the best capture or standing pat.
Shares MaxN::Quiesce(int depth, Claim parent) {
  MovePicker picker = Moves(Move::None());
  if (!picker.has_legal_move()) return DrawnShares(position());
  Best best;
  if (!position().in_check().contains(position().turn())) {
    best.shares = Estimate();
    picker.KeepToGoodNoisy();
  }
  // While all that it has tried puts its side out, it looks on.
  for (Move move = picker.Next(); move && TryMove(move, depth, parent, best);
       move = picker.Next()) {
    if (best.shares[position().turn()] >= kLeastShare) break;
  }
  return best.shares;
}

// False if no more moves need be tried.
bool MaxN::TryMove(Move move, int depth, Claim parent, Best& best) {
  best.cut_off = LeavesTooLittle(best.shares, parent);
  if (best.cut_off) return false;
  const Shares shares = SearchMove(move, depth - 1, best.shares);
  if (meter().stopped()) return false;
  if (Prefers(position().turn(), shares, best.shares)) {
    best.shares = shares;
    best.move = move;
    lines().Extend(path().ply(), move);
  }
  return true;
}

// Shallow pruning. The mover's share can only rise, and the shares have a fixed sum: once the rest
// is less than the parent's player has elsewhere, it will not come this way.
bool MaxN::LeavesTooLittle(const Shares& shares, Claim parent) const {
  const Seat mover = position().turn();
  return position().AreEnemies(mover, parent.seat) &&
         (shares[mover] + parent.share) * position().SideOf(mover).size() > kShareTotal;
}

std::optional<Shares> MaxN::Outcome() const {
  if (const std::optional<Shares> won = SharesIfWon(position(), path().ply())) return won;
  if (IsDraw()) return DrawnShares(position());
  return std::nullopt;
}

Shares MaxN::Estimate() const {
  return ToShares(position(), EstimateStrengths(), context().weights.scale);
}

}  // namespace quatro
