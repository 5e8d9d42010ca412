// Scores of decided games, which lie beyond every estimate.
#pragma once

#include "engine/result.h"
#include "eval/shares.h"

namespace quatro {

inline constexpr int kMaxDepth = 100;
inline constexpr int kMaxPly = 128;

inline constexpr Score kWinScore = 32'000;
inline constexpr Score kInfinity = kWinScore + 1;
inline constexpr Score kNoScore = kInfinity + 1;

constexpr Score WinAt(int ply) { return kWinScore - ply; }
constexpr Score LossAt(int ply) { return -WinAt(ply); }
constexpr bool IsWin(Score score) { return score > kMaxEstimate; }
constexpr bool IsLoss(Score score) { return score < -kMaxEstimate; }
constexpr bool IsDecided(Score score) { return IsWin(score) || IsLoss(score); }

// A decided score as it is when the same end lies `plies` further off.
constexpr Score Delayed(Score score, int plies) {
  if (!IsDecided(score)) return score;
  return IsWin(score) ? score - plies : score + plies;
}

// The losers keep a little for each ply, so that winners hurry and losers hold out.
inline constexpr int kConsolationPerPly = 6;
static_assert(kConsolationPerPly * kMaxPly < kLeastShare);

constexpr Shares WonShares(SeatSet winners, int ply) {
  const int consolation = kConsolationPerPly * ply;
  Shares shares = GameResult::WonBy(winners).Split(kShareTotal - consolation);
  const SeatSet losers = SeatSet::All() - winners;
  for (const Seat seat : losers) shares[seat] = consolation / losers.size();
  return shares;
}

}  // namespace quatro
