// The weights of the move policy: a net with one hidden layer. The vectors of a move's inputs are
// added up, and the positive part of the sum times the outputs is the move's log-odds.
// search/ordering/policy_inputs.h finds the inputs.
#pragma once

#include <array>
#include <cassert>
#include <cstdint>
#include <vector>

#include "eval/net/net.h"

namespace quatro {

enum class Trait : uint8_t {
  kPhase,
  kOthers,
  kChecked,
  kKingDanger,
  kWorstThreat,

  kFrom,
  kFromKings,
  kFromMobility,
  kFromSiege,
  kFromThreat,
  kFromAttackers,
  kFromTargets,
  kUncovers,

  kTo,
  kToKings,
  kToMobility,
  kToSiege,
  kToAttackers,
  kToTargets,
  kExchange,
  kVictim,
  kPromotion,
  kThreatens,
  kGuards,
  kParries,
  kCheck,
  kAimsCheck,
  kEliminates,

  kCount,
};

inline constexpr int kStakeBands = 6;  // Of rough worth: see StakeBand().

// In the order of `Trait`. A row is the moving piece's kind, and the comments say what a column
// stands for. Sets of seats are counted from the mover, and squares are as the mover sees them.
inline constexpr auto kTraits = std::to_array<TermShape>({
    // Of the position.
    {"phase", 1, 9},
    {"others", 1, 8},       // The other seats that are live.
    {"checked", 1, 16},     // The seats in check.
    {"king-danger", 1, 9},  // 3 x attacked squares next to the mover's king + its flights, to 2.
    {"worst-threat", 1, kStakeBands},

    // Of the piece where it stands.
    {"from", kKindCount, kSquareCount},
    {"from-kings", kKindCount, 24},     // KingDistances.
    {"from-mobility", kKindCount, 12},  // MobilityBand() of its safe squares.
    {"from-siege", kKindCount, 3},      // Attacked squares next to enemy kings, less one.
    {"from-threat", kKindCount, 3},     // Attacked: for no loss, for some, or for the worst.
    {"from-attackers", 1, 8},           // The enemies who attack it.
    {"from-targets", 1, 8},             // The enemies whose officers it attacks.
    {"uncovers", 1, 16},  // A bit each for its own queen, rook and bishop, and a king's line.

    // Of the move. The first six are as above.
    {"to", kKindCount, kSquareCount},
    {"to-kings", kKindCount, 24},
    {"to-mobility", kKindCount, 12},
    {"to-siege", kKindCount, 3},
    {"to-attackers", kKindCount, 8},
    {"to-targets", 1, 8},
    {"exchange", 1, 4 * kStakeBands},  // 4 x the stake + 2 for a loss + 1 for a capture.
    {"victim", kKindCount, 8},  // By its kind: the seats to it, or 0 if grey; + 4 if one-point.
    {"promotion", kKindCount},  // By the new kind.
    {"threatens", kKindCount, kStakeBands},
    {"guards", 1, kStakeBands},
    {"parries", kKindCount},   // It guards a square from which its king could be safely checked.
    {"check", kKindCount, 6},  // 2 x (seats to the king - 1) + 1 if it cannot step away.
    {"aims-check", kKindCount, 2},  // It could check next time; 1 if from a safe square.
    {"eliminates", 1, 2},           // 1 if that ends the game.
});
static_assert(kTraits.size() == static_cast<size_t>(Trait::kCount));

inline constexpr auto kTraitStarts = StartsOf(kTraits);

constexpr int PolicyInput(Trait trait, int row, int column) {
  const TermShape& shape = kTraits[static_cast<int>(trait)];
  assert(row >= 0 && row < shape.rows && column >= 0 && column < shape.columns);
  return kTraitStarts[static_cast<int>(trait)] + row * shape.columns + column;
}

struct PolicyNet {
  static constexpr int kWidth = 16;
  static constexpr int kInputCount = kTraitStarts.back();
  // What stands for 1 in the inputs' vectors. The outputs are in hundredths of log-odds.
  static constexpr int kOne = 128;
  static constexpr int kLargestWeight = 8 * kOne;  // So that a move's sum fits 16 bits.

  static constexpr int kOutputs = kInputCount * kWidth;
  static constexpr int kSize = kOutputs + kWidth;

  static NetRows Rows() {
    NetRows rows;
    rows.AddInputs(kTraits, kWidth, kLargestWeight);
    rows.Add("outputs", kWidth, kLargestWeight);
    return rows;
  }

  bool operator==(const PolicyNet&) const = default;

  std::vector<int16_t> values = std::vector<int16_t>(kSize);
};

}  // namespace quatro
