#pragma once

#include "eval/net/net.h"
#include "tests/support/random_games.h"

namespace quatro {

// No two vectors alike. The inputs' weights lie within `spread` of 0.
inline Net MotleyNet(Dice& dice, int spread, int width = kNetWidths[0]) {
  Net net({width});
  for (int i = 0; i < net.size(); ++i) {
    const int most = i < net.biases() ? spread : Net::kOne / 2;
    net.values[i] = static_cast<int16_t>(dice.Below(2 * most + 1) - most);
  }
  return net;
}

}  // namespace quatro
