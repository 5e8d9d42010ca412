#include "search/maxn/maxn.h"

#include <algorithm>
#include <cmath>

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

}  // namespace

Score ScoreOfShares(const Position& root, const Shares& shares, int depth, int scale) {
  const int own = shares[root.turn()] * root.SideOf(root.turn()).size();
  if (const std::optional<int> ply = PlyOfWin(root.variant(), shares)) {
    return own > kShareTotal / 2 ? WinAt(*ply) : LossAt(*ply);
  }
  if (own == 0) return LossAt(depth);
  const double log_odds = std::log(static_cast<double>(own) / (kShareTotal - own));
  return std::clamp(static_cast<Score>(std::lround(log_odds * ScaleIn(root, scale))), -kMaxEstimate,
                    kMaxEstimate);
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
    Promote(moves, index, ScoreOfShares(position(), shares, depth, job().weights.scale), depth);
  }
}

Shares MaxN::SearchMove(Move move, int depth, const Shares& best_so_far) {
  const Claim claim = {position().turn(), best_so_far[position().turn()]};
  path().Push(move);
  const Shares shares = Search(depth, claim);
  path().Pop();
  return shares;
}

// From depth 0 down this is the quiescence search: out of check, the best capture or standing pat.
Shares MaxN::Search(int depth, Claim parent) {
  if (!Enter()) return {};
  if (const std::optional<Shares> outcome = Outcome()) return *outcome;
  if (path().is_full() || depth == (selective() ? -kQuiescencePlies : 0)) return Estimate();

  const std::optional<TableEntry> entry =
      depth > 0 ? job().table.Probe(path().key()) : std::nullopt;
  if (entry && entry->bound == kExact && IsDeepEnough(*entry, depth)) {
    CountTableHit();
    return UnpackShares(entry->value);
  }

  MovePicker picker = Moves(entry ? entry->move : Move::None());
  if (!picker.has_legal_move()) return DrawnShares(position());
  const bool may_stand = depth <= 0 && !position().in_check().contains(position().turn());
  const Best best = SearchMoves(picker, depth, parent, may_stand);
  if (depth <= 0 || meter().stopped()) return best.shares;

  if (!IsNoisy(position(), best.move)) {
    history().killer(path().ply()) = best.move;
    History::View(history(), path()).Reward(best.move, tunables().history_bonus);
  }
  // A win's shares depend on its distance from the root, so they are of no use elsewhere.
  const bool exact = !best.cut_off && !PlyOfWin(position().variant(), best.shares);
  job().table.Store(path().key(),
                    {best.move, depth, exact ? kExact : kNoBound, PackShares(best.shares)});
  return best.shares;
}

// Max-n has few cut-offs, so below the root it affords only the likeliest moves.
MaxN::Best MaxN::SearchMoves(MovePicker& picker, int depth, Claim parent, bool may_stand) {
  const Seat mover = position().turn();
  Best best;
  int width = selective() ? tunables().maxn_width : kMaxMoves;
  if (may_stand) {
    best.shares = Estimate();
    picker.KeepToGoodNoisy();
    width = 1;
  }
  // While all that he has tried puts his side out, he looks on.
  for (int tried = 0; tried < width || best.shares[mover] < kLeastShare; ++tried) {
    best.cut_off = LeavesTooLittle(best.shares, parent);
    const Move move = best.cut_off ? Move::None() : picker.Next();
    if (!move) break;
    const Shares shares = SearchMove(move, depth - 1, best.shares);
    if (meter().stopped()) break;
    if (!Prefers(mover, shares, best.shares)) continue;
    best.shares = shares;
    best.move = move;
    lines().Extend(path().ply(), move);
  }
  return best;
}

// Shallow pruning. The mover's share can only rise, and the shares have a fixed sum: once the rest
// is less than the parent's player has elsewhere, he will not come this way.
bool MaxN::LeavesTooLittle(const Shares& shares, Claim parent) const {
  const Seat mover = position().turn();
  return position().AreEnemies(mover, parent.seat) &&
         (shares[mover] + parent.share) * position().SideOf(mover).size() > kShareTotal;
}

std::optional<Shares> MaxN::Outcome() const {
  const int ply = path().ply();
  if (position().is_won()) return WonShares(position().winners(), ply);
  if (IsMated(position()))
    return WonShares(SeatSet::All() - position().SideOf(position().turn()), ply);
  if (IsDraw()) return DrawnShares(position());
  return std::nullopt;
}

Shares MaxN::Estimate() const {
  return ToShares(position(), EstimateStrengths(), job().weights.scale);
}

}  // namespace quatro
