// The evaluation's vocabulary. A term is a table of weights; a position counts how often each
// weight applies to each seat.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "engine/piece.h"

namespace quatro {

enum class Term : uint8_t {
  kMaterial,
  kPlacement,
  kMobility,
  kPawnAdvance,
  kKingShelter,
  kKingZoneAttacks,
  kInCheck,
  kLonePartner,
  kHanging,
};

struct TermShape {
  std::string_view name;
  int rows = 1;  // 1, or one for each kind of man.
  int columns = 1;
};

// The squares that differ when the board is turned and mirrored.
inline constexpr int kSquareClassCount = 28;

// In the order of `Term`. The comments say what a column stands for.
inline constexpr auto kTerms = std::to_array<TermShape>({
    {"material", kKindCount},
    {"placement", kKindCount, kSquareClassCount},  // SquareClass().
    {"mobility", kKindCount},                      // Counted for each square that he can go to.
    {"pawn-advance", 1, 13},                       // Steps to promotion, less one.
    {"king-shelter", 1, 9},                        // Squares next to the king that are open.
    {"king-zone-attacks", kKindCount},             // Counted for each square by an enemy king.
    {"in-check", 1, 4},                            // Moves before his turn.
    {"lone-partner"},
    {"hanging", 1, 16},  // 4 x moves before the attacker's turn + moves before the owner's.
});

constexpr const TermShape& ShapeOf(Term term) { return kTerms[static_cast<int>(term)]; }

// All terms' weights stand in one array, term after term and row after row.
inline constexpr auto kTermStarts = [] {
  std::array<int, kTerms.size() + 1> starts{};
  for (size_t i = 0; i < kTerms.size(); ++i) {
    starts[i + 1] = starts[i] + kTerms[i].rows * kTerms[i].columns;
  }
  return starts;
}();
inline constexpr int kWeightCount = kTermStarts.back();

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
