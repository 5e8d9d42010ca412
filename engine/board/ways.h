// The ways in which pieces move, and which pieces have which.
#pragma once

#include <array>
#include <cstdint>

#include "engine/piece.h"

namespace quatro {

enum Way : uint8_t {
  kOrthogonalSlide,
  kDiagonalSlide,
  kKnightLeap,
  kCamelLeap,
  kGiraffeLeap,
  kWazirStep,
  kFersStep,
  kNorthPawn,
  kEastPawn,
  kSouthPawn,
  kWestPawn,
  kNoWay,  // Fills the second place of a piece that has only one way, to save a branch.
};
inline constexpr int kWayCount = kNoWay + 1;

constexpr Way PawnWay(Heading heading) { return static_cast<Way>(int{kNorthPawn} + heading); }

// A bit for each way.
using WaySet = unsigned;
constexpr WaySet WayBit(Way way) { return 1U << way; }
inline constexpr WaySet kSlides = WayBit(kOrthogonalSlide) | WayBit(kDiagonalSlide);

// By a piece's type.
inline constexpr std::array<std::array<Way, 2>, Piece::kTypeCount> kWaysOfType = {{
    {kOrthogonalSlide, kDiagonalSlide},  // Queen.
    {kOrthogonalSlide, kNoWay},          // Rook.
    {kDiagonalSlide, kNoWay},            // Bishop.
    {kKnightLeap, kNoWay},               // Knight.
    {kOrthogonalSlide, kKnightLeap},     // Chancellor.
    {kDiagonalSlide, kKnightLeap},       // Archbishop.
    {kWazirStep, kFersStep},             // Mann.
    {kWazirStep, kNoWay},                // Wazir.
    {kFersStep, kNoWay},                 // Fers.
    {kCamelLeap, kNoWay},                // Camel.
    {kGiraffeLeap, kNoWay},              // Giraffe.
    {kWazirStep, kFersStep},             // King.
    {kNorthPawn, kNoWay},
    {kEastPawn, kNoWay},
    {kSouthPawn, kNoWay},
    {kWestPawn, kNoWay},
}};

inline constexpr std::array<uint16_t, Piece::kTypeCount> kWaySetOfType = [] {
  std::array<uint16_t, Piece::kTypeCount> sets{};
  for (int type = 0; type < Piece::kTypeCount; ++type) {
    sets[type] = (WayBit(kWaysOfType[type][0]) | WayBit(kWaysOfType[type][1])) & ~WayBit(kNoWay);
  }
  return sets;
}();

constexpr WaySet WaysOf(Piece piece) { return kWaySetOfType[piece.type()]; }
constexpr WaySet WaysOf(Kind kind) { return kWaySetOfType[kind]; }

// The ways of attacking that cover `step` on an empty board.
constexpr WaySet WaysCovering(Step step) {
  const int files = step.files < 0 ? -step.files : step.files;
  const int ranks = step.ranks < 0 ? -step.ranks : step.ranks;
  const int longer = files > ranks ? files : ranks;
  const int shorter = files + ranks - longer;
  if (longer == 0) return 0;
  if (shorter == 0) return WayBit(kOrthogonalSlide) | (longer == 1 ? WayBit(kWazirStep) : 0);
  if (shorter == longer) {
    WaySet ways = WayBit(kDiagonalSlide) | (longer == 1 ? WayBit(kFersStep) : 0);
    for (const Heading heading : kHeadings) {
      if (step == ForwardLeft(heading) || step == ForwardRight(heading)) {
        ways |= WayBit(PawnWay(heading));
      }
    }
    return ways;
  }
  if (shorter != 1 || longer > 4) return 0;
  return WayBit(static_cast<Way>(kKnightLeap + longer - 2));
}

}  // namespace quatro
