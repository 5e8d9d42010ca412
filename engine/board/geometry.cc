#include "engine/board/geometry.h"

#include <array>
#include <cstdint>

namespace quatro {
namespace {

using tables::PerSquare;

// Gathers squares at compile time, where a Bitboard's operators are not to be had.
class MaskBuilder {
 public:
  constexpr void Add(Square square) {
    words_[square.index() / 64] |= uint64_t{1} << (square.index() % 64);
  }
  constexpr Bitboard Build() const { return Bitboard(Bits256(words_)); }

 private:
  Bits256::Words words_{};
};

template <typename Entry>
constexpr auto ForInnerSquares(Entry entry) {
  PerSquare<decltype(entry(Square()))> table{};
  for (int index = 0; index < Square::kCount; ++index) {
    if (Square(index).is_inside()) table[index] = entry(Square(index));
  }
  return table;
}

// Visits the squares that a leap or a step reaches without leaving the 14x14 board.
template <typename Visit>
constexpr void ForEachLeap(Square from, Way way, Visit visit) {
  constexpr std::array<Step, 5> kShapes = {{{1, 2}, {1, 3}, {1, 4}, {0, 1}, {1, 1}}};
  if (way < kKnightLeap || way > kFersStep) return;
  Step step = kShapes[way - kKnightLeap];
  const auto try_step = [&](int files, int ranks) {
    if (Square::IsInside(from.file() + files, from.rank() + ranks))
      visit(from + Step{files, ranks});
  };
  for (int quarter = 0; quarter < 4; ++quarter) {
    try_step(step.files, step.ranks);
    if (way < kWazirStep) try_step(step.ranks, step.files);
    step = {step.ranks, -step.files};
  }
}

constexpr void AddLine(MaskBuilder& bitboard, Square from, Axis axis) {
  for (const Step step : {kAxisSteps[axis], -kAxisSteps[axis]}) {
    for (Square square = from; square.is_inside();) {
      square = square + step;
      bitboard.Add(square);
    }
  }
}

constexpr std::array<Bitboard, 4> LinesThrough(Square square) {
  std::array<Bitboard, 4> lines;
  for (const Axis axis : {kAlongRank, kAlongFile, kAlongDiagonal, kAlongAntidiagonal}) {
    MaskBuilder line;
    AddLine(line, square, axis);
    lines[axis] = line.Build();
  }
  return lines;
}

constexpr std::array<Bitboard, kFersStep + 1> ReachFrom(Square from) {
  std::array<MaskBuilder, kFersStep + 1> builders;
  AddLine(builders[kOrthogonalSlide], from, kAlongRank);
  AddLine(builders[kOrthogonalSlide], from, kAlongFile);
  AddLine(builders[kDiagonalSlide], from, kAlongDiagonal);
  AddLine(builders[kDiagonalSlide], from, kAlongAntidiagonal);
  std::array<Bitboard, kFersStep + 1> reach;
  for (int way = 0; way <= kFersStep; ++way) {
    ForEachLeap(from, static_cast<Way>(way), [&](Square to) { builders[way].Add(to); });
    reach[way] = builders[way].Build();
  }
  return reach;
}

constexpr Leaps LeapsFrom(int type, Square from) {
  Leaps leaps;
  int count = 0;
  for (const Way way : kWaysOfType[type]) {
    ForEachLeap(from, way, [&](Square to) { leaps.moves[count++] = Move(from, to); });
  }
  return leaps;
}

constexpr Bitboard LeapReachFrom(int type, Square from) {
  MaskBuilder bitboard;
  for (const Move move : LeapsFrom(type, from).moves) {
    if (move) bitboard.Add(move.to());
  }
  return bitboard.Build();
}

constexpr Axis AxisOf(Step step) {
  if (step.ranks == 0) return kAlongRank;
  if (step.files == 0) return kAlongFile;
  return step.files == step.ranks ? kAlongDiagonal : kAlongAntidiagonal;
}

}  // namespace

constinit const PerSquare<Bitboard> kSquareMasks = [] {
  PerSquare<Bitboard> bitboards;
  for (int index = 0; index < Square::kCount; ++index) {
    MaskBuilder bitboard;
    bitboard.Add(Square(index));
    bitboards[index] = bitboard.Build();
  }
  return bitboards;
}();

namespace tables {

constinit const PerSquare<std::array<Bitboard, kFersStep + 1>> kReach = ForInnerSquares(ReachFrom);

constinit const PerSquare<std::array<Bitboard, 4>> kLines = ForInnerSquares(LinesThrough);

constinit const PerSquare<Bitboard> kBelow = [] {
  PerSquare<Bitboard> bitboards;
  MaskBuilder below;
  for (int index = 0; index < Square::kCount; ++index) {
    bitboards[index] = below.Build();
    below.Add(Square(index));
  }
  return bitboards;
}();

constinit const std::array<PerSquare<Leaps>, kKing + 1> kLeaps = [] {
  std::array<PerSquare<Leaps>, kKing + 1> leaps{};
  for (int type = 0; type <= kKing; ++type) {
    leaps[type] = ForInnerSquares([type](Square from) { return LeapsFrom(type, from); });
  }
  return leaps;
}();

constinit const std::array<PerSquare<Bitboard>, kKing + 1> kLeapReach = [] {
  std::array<PerSquare<Bitboard>, kKing + 1> reach;
  for (int type = 0; type <= kKing; ++type) {
    reach[type] = ForInnerSquares([type](Square from) { return LeapReachFrom(type, from); });
  }
  return reach;
}();

constinit const std::array<Relation, 32 * 32UL> kRelations = [] {
  std::array<Relation, 32 * 32UL> relations;
  for (int ranks = -15; ranks <= 15; ++ranks) {
    for (int files = -15; files <= 15; ++files) {
      const Step step = {files, ranks};
      relations[kNoStep + ranks * 32 + files] = Relation(WaysCovering(step), AxisOf(step));
    }
  }
  return relations;
}();

}  // namespace tables
}  // namespace quatro
