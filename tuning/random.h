// Random numbers that are the same on every machine, which the standard distributions' are not.
#pragma once

#include <cmath>
#include <cstdint>
#include <random>

namespace quatro {

// One of a seed's many streams.
inline std::mt19937_64 RandomStream(uint64_t seed, uint64_t stream) {
  std::seed_seq words = {stream, stream >> 32, seed, seed >> 32};
  return std::mt19937_64(words);
}

// From 0 up to 1.
inline double RandomFraction(std::mt19937_64& random) {
  return std::ldexp(static_cast<double>(random() >> 11), -53);
}

}  // namespace quatro
