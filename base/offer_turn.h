#pragma once

#include <thread>

namespace quatro {

// For long work to call often. In a web page without shared memory, threads take turns, and the one
// that reads `stop` can run only now.
inline void OfferTurn() {
#ifdef __EMSCRIPTEN__
  std::this_thread::yield();
#endif
}

}  // namespace quatro
