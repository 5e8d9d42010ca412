// The search's parameters, which search/tunables.inc lists, as a struct and as a table.
#pragma once

#include <algorithm>
#include <array>
#include <string_view>

namespace quatro {

struct Tunables {
#define TUNABLE(name, value, least, most, step) int name = value;
#include "search/tunables.inc"
#undef TUNABLE

  bool operator==(const Tunables&) const = default;
};

struct Tunable {
  std::string_view name;
  int Tunables::*member = nullptr;
  int least = 0;
  int most = 0;
  int step = 0;  // About the least change that games can feel.
};

inline constexpr std::array kTunables = {
#define TUNABLE(name, value, least, most, step) Tunable{#name, &Tunables::name, least, most, step},
#include "search/tunables.inc"
#undef TUNABLE
};

// The parameters of techniques that did not pay. Stored runs and scripts may still name them.
inline bool IsRetiredTunable(std::string_view name) {
  constexpr std::array<std::string_view, 10> kRetired = {
      "null_move_depth",      "null_move_reduction",   "null_move_depth_slope", "exchange_depth",
      "check_exchange_depth", "quiet_exchange_margin", "noisy_exchange_margin", "check_extension",
      "singular_depth",       "singular_margin"};
  return std::ranges::find(kRetired, name) != kRetired.end();
}

}  // namespace quatro
