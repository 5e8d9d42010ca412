// Defines QUATRO_AVX2 or QUATRO_SIMD128, or neither for the portable back end.
#pragma once

#include <string_view>

#ifndef QUATRO_PORTABLE
#if defined(__AVX2__) && defined(__BMI__) && defined(__LZCNT__)
#define QUATRO_AVX2
#elif defined(__SSE4_1__) || defined(__wasm_simd128__) || \
    (defined(__aarch64__) && defined(__ARM_NEON))
#define QUATRO_SIMD128
#endif
#endif

namespace quatro {

// The code that this build uses for 256-bit bitboards.
#if defined(QUATRO_AVX2)
inline constexpr std::string_view kBackendName = "avx2";
#elif defined(QUATRO_SIMD128)
inline constexpr std::string_view kBackendName = "simd128";
#else
inline constexpr std::string_view kBackendName = "portable";
#endif

}  // namespace quatro
