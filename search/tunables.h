// The search's parameters, which search/tunables.inc lists, as a struct and as a table.
#pragma once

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

}  // namespace quatro
