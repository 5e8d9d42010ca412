#pragma once

#include <string_view>

#if defined(__AVX2__) && defined(__BMI__) && defined(__LZCNT__) && !defined(QUATRO_PORTABLE)
#define QUATRO_AVX2
#endif

namespace quatro {

// The code that this build uses for 256-bit masks.
#ifdef QUATRO_AVX2
inline constexpr std::string_view kBackendName = "avx2";
#else
inline constexpr std::string_view kBackendName = "portable";
#endif

}  // namespace quatro
