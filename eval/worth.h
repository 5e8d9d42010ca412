#pragma once

#include <array>

#include "engine/piece.h"

namespace quatro {

// Rough values, in centipawns, for ranking pieces against each other in exchanges and threats. They
// are means over the table in docs/worth.md. The evaluation's own are tuned for each variant.
inline constexpr std::array<int, Piece::kTypeCount> kRoughWorths = {
    1000, 550, 350, 275, 900, 750, 325, 150, 150, 225, 250, 5000, 100, 100, 100, 100};

// All but the king, the least first.
inline constexpr std::array kKindsByWorth = {kPawn,    kWazir,      kFers,       kCamel,
                                             kGiraffe, kKnight,     kMann,       kBishop,
                                             kRook,    kArchbishop, kChancellor, kQueen};

// Those that can force checkmate on a bare king, with no help but their own king's.
inline constexpr std::array kMatingKinds = {kQueen, kChancellor, kRook, kArchbishop, kMann};

// A term that counts rough worth does so in this much of it.
inline constexpr int kWorthUnit = 25;

constexpr int RoughWorth(Kind kind) { return kRoughWorths[kind]; }
// 0 for an empty square or a grey piece.
constexpr int RoughWorth(Piece piece) {
  return piece && !piece.is_grey() ? kRoughWorths[piece.type()] : 0;
}

}  // namespace quatro
