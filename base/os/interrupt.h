// Ctrl-C, and the system's other ways of asking a program to end. A program uses one of the two.
#pragma once

#include <atomic>

namespace quatro {

// From now on the first request sets the flag, and a second one ends the program at once.
const std::atomic<bool>& CatchInterrupt();

// Call the first before any thread starts: all then inherit it, and only the second sees a request.
void BlockStopSignals();
void WaitForStopSignal();

}  // namespace quatro
