#pragma once

namespace quatro {

// The folder of the build that suits this processor best.
inline const char* HighestLevel() {
  if (__builtin_cpu_supports("x86-64-v3")) return "x86-64-v3";
  if (__builtin_cpu_supports("x86-64-v2")) return "x86-64-v2";
  return "x86-64";
}

}  // namespace quatro
