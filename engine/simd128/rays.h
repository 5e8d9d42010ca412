// Slides and leaps in 128-bit vectors. portable/rays.h is its twin, and says plainly what each
// function does.
#pragma once

#include <bit>
#include <cstring>

#include "engine/board/geometry.h"
#include "engine/board/vector_rays.h"
#include "engine/simd128/vector.h"

namespace quatro {

[[gnu::always_inline]] inline Move* WriteLeaps(Move* out, const Leaps& leaps,
                                               const Bitboard& targets) {
  using simd128::Bytes;
  using simd128::Lanes;
  using simd128::Pick;
  // Look each destination's bit up in `targets`: first its byte, then the bit. An origin gets the
  // ninth bit, which is none.
  constexpr Bytes kBitValues = {1, 2, 4, 8, 16, 32, 64, 128};
  const auto moves = std::bit_cast<Lanes>(leaps);
  const Bytes bytes = Pick(targets.bits().low_bytes(), targets.bits().high_bytes(),
                           std::bit_cast<Bytes>(moves >> 3 & 0x1F00));
  const Bytes bits = Pick(kBitValues, std::bit_cast<Bytes>((moves & 0x0700) | 8));
  const unsigned kept =
      simd128::FilledBytes(simd128::Narrow(std::bit_cast<Lanes>(bytes & bits), Lanes{}));

  const Bytes packed =
      Pick(std::bit_cast<Bytes>(moves), std::bit_cast<Bytes>(vector_rays::kPackings[kept]));
  std::memcpy(static_cast<void*>(out), &packed, sizeof(packed));
  return out + std::popcount(kept);
}

}  // namespace quatro
