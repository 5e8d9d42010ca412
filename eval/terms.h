// The evaluation's vocabulary. A term is a table of weights; a position counts how often each
// weight applies to each seat.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <string>
#include <string_view>

#include "engine/piece.h"

namespace quatro {

enum class Term : uint8_t {
  // terms/piece_square.h
  kMaterial,
  kPlacement,
  kAdvance,
  kPawnAdvance,
  kPawnLane,
  // terms/pawns.h
  kPassedPawn,
  kFreePawn,
  kBlockedPawn,
  kSupportedPawn,
  // terms/pieces.h
  kSafeSquares,
  kKingZoneAttacks,
  kLeaperThreats,
  kColourPair,
  // terms/kings.h
  kKingShelter,
  kKingGuard,
  kKingFlights,
  kKingExposure,
  kKingWeakSquares,
  kKingCrossfire,
  kSafeChecks,
  kInCheck,
  // terms/threats.h
  kHanging,
  kHangingSecond,
  // terms/armies.h
  kTurnOrder,
  kArmySize,
  kLonePartner,
  kQueenEach,
  kInheritance,
  kHunt,
  // terms/mop_up.h
  kMopUp,
  // terms/duel.h
  kKingTropism,
  kKingEscort,
  kKingRoom,
  // terms/points.h
  kPoints,
  kPointsLead,
  kStanding,
  kPrey,
  kOnePointQueens,
  kZombieHunt,

  kCount,
};

struct TermShape {
  constexpr int size() const { return rows * columns; }
  // As a weights file has it: "material queen".
  std::string RowName(int row) const {
    if (rows == 1) return std::string(name);
    return std::string(name).append(" ").append(KindName(static_cast<Kind>(row)));
  }

  std::string_view name;
  int rows = 1;  // 1, or one for each kind of piece.
  int columns = 1;
};

// The squares that differ when the board is turned and mirrored.
inline constexpr int kSquareClassCount = 28;
// A pawn further from promotion than this is not yet asked whether its way is open.
inline constexpr int kRunnerSteps = 6;

// In the order of `Term`. The comments say what a column stands for.
inline constexpr auto kTerms = std::to_array<TermShape>({
    {"material", kKindCount},
    {"placement", kKindCount, kSquareClassCount},  // SquareClass().
    {"advance", kKindCount, kBoardSize},           // Steps from its owner's corner or home line.
    {"pawn-advance", 1, 13},                       // Steps to promotion, less one.
    {"pawn-lane", 1, kBoardSize / 2},              // Steps to the nearer side of the board.

    // Both as for pawn-advance.
    {"passed-pawn", 1, kRunnerSteps},  // No enemy pawn ahead, in its lane or the next.
    {"free-pawn", 1, kRunnerSteps},    // Nothing at all ahead in its lane.
    {"blocked-pawn"},
    {"supported-pawn"},

    {"safe-squares", kKindCount, 12},   // MobilityBand().
    {"king-zone-attacks", kKindCount},  // Counted for each square next to an enemy king.
    {"leaper-threats", kKindCount, 2},  // A leap at one greater piece, or a fork.
    {"colour-pair", kKindCount},        // Colour-bound pieces of this kind on both colours.

    {"king-shelter", 1, 9},       // Squares next to the king that no friend fills.
    {"king-guard", kKindCount},   // A friend next to the king.
    {"king-flights", 1, 9},       // Squares that it could step to.
    {"king-exposure", 1, 12},     // MobilityBand() of the open lines to it.
    {"king-weak-squares", 1, 5},  // Attacked squares next to it that no other piece guards.
    {"king-crossfire", 1, 4},     // Enemies who attack a square next to it.
    // The row is the enemy checker's kind.
    {"safe-checks", kKindCount, 4},  // 1 if the king cannot step away + 2 if the enemy moves first.
    {"in-check", 1, 4},              // Moves before its turn.

    {"hanging", 1, 16},        // 4 x moves before the attacker's turn + moves before the owner's.
    {"hanging-second", 1, 4},  // Moves before the owner's turn.

    {"turn-order", 1, 4},  // Moves before its turn.
    {"army-size", 1, 17},  // Pieces other than pawns and the king.
    {"lone-partner"},
    {"queen-each"},
    {"inheritance", 1, 2},  // 1 if the king cannot step away.
    {"hunt", 1, 2},  // How near the hunter's king is, and how near the hunted one is to a corner.

    {"mop-up", 1, 7},  // MopUpColumn.

    {"king-tropism", kKindCount, 7},  // Distance to the enemy king: see CountDistance().
    {"king-escort", kKindCount, 4},   // Likewise, to its own king.
    {"king-room", 1, 13},  // The square root of the squares that it could walk to, less one.

    {"points"},              // Above the seat that has fewest.
    {"points-lead", 1, 26},  // Over each other seat: LeadBand(), + 13 unless that seat is live.
    {"standing", 1, 9},      // 3 x (1 for a zombie, or 2 if dead) + the live seats beyond two.
    {"prey", 1, 4},          // Moves before its turn. Counted for each point that it could take.
    {"one-point-queens"},
    {"zombie-hunt", 1, 10},  // If it attacks a square next to a zombie: 1 + the zombie's flights.
});
static_assert(kTerms.size() == static_cast<size_t>(Term::kCount));

constexpr const TermShape& ShapeOf(Term term) { return kTerms[static_cast<int>(term)]; }

// Where each table starts, and the last ends, when they stand in one array row after row.
template <size_t kCount>
constexpr std::array<int, kCount + 1> StartsOf(const std::array<TermShape, kCount>& shapes) {
  std::array<int, kCount + 1> starts{};
  for (size_t i = 0; i < kCount; ++i) starts[i + 1] = starts[i] + shapes[i].size();
  return starts;
}

inline constexpr auto kTermStarts = StartsOf(kTerms);
inline constexpr int kWeightCount = kTermStarts.back();

// The term that a weight belongs to.
constexpr Term TermOf(int weight) {
  const auto next = std::upper_bound(kTermStarts.begin(), kTermStarts.end(), weight);
  return static_cast<Term>(next - kTermStarts.begin() - 1);
}

constexpr int WeightIndex(Term term, int row = 0, int column = 0) {
  return kTermStarts[static_cast<int>(term)] + row * ShapeOf(term).columns + column;
}

// Numbers the squares of the triangle a1-g1-g7, rank by rank, and all others by their image in it.
inline constexpr auto kSquareClasses = [] {
  std::array<uint8_t, Square::kCount> classes{};
  uint8_t next = 0;
  for (int rank = 1; rank <= kBoardSize / 2; ++rank) {
    for (int file = rank; file <= kBoardSize / 2; ++file, ++next) {
      for (Square image : {Square(file, rank), Square(rank, file)}) {
        for (int turn = 0; turn < 4; ++turn, image = image.Turned()) classes[image.index()] = next;
      }
    }
  }
  return classes;
}();

constexpr int SquareClass(Square square) { return kSquareClasses[square.index()]; }

}  // namespace quatro
