// Hash keys. They are never stored, so they are free to change.
#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "engine/piece.h"

namespace quatro {

// Spreads a number's bits over the whole word: the last step of the SplitMix64 generator.
constexpr uint64_t Scramble(uint64_t value) {
  value = (value ^ (value >> 30)) * 0xBF58476D1CE4E5B9;
  value = (value ^ (value >> 27)) * 0x94D049BB133111EB;
  return value ^ (value >> 31);
}

extern const std::array<std::array<uint64_t, Square::kCount>, Piece::kTypeCount> kTypeKeys;

// The guise rotates the type's key, which keeps the table small.
inline uint64_t KeyOf(Piece piece, Square square) {
  return std::rotl(kTypeKeys[piece.type()][square.index()], 4 * piece.guise());
}

}  // namespace quatro
