#pragma once

#include "eval/net/net.h"
#include "tests/support/random_games.h"

namespace quatro {

// No two vectors alike. The inputs' weights lie within `spread` of 0.
inline Net MotleyNet(Dice& dice, int spread) {
  Net net;
  for (int i = 0; i < Net::kSize; ++i) {
    const int most = i < Net::kBiases ? spread : Net::kOne / 2;
    net.values[i] = static_cast<int16_t>(dice.Below(2 * most + 1) - most);
  }
  return net;
}

}  // namespace quatro
