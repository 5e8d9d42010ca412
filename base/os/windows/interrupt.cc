#include "base/os/interrupt.h"

#include "base/os/windows/api.h"

namespace quatro {
namespace {

std::atomic<bool> interrupted = false;

// Runs on a thread of its own. False leaves the event to the system, which ends the program.
BOOL WINAPI OnConsoleEvent(DWORD event) {
  if (interrupted.exchange(true)) return FALSE;
  interrupted.notify_all();
  // Once a closing window has its answer the program is ended. Without one it gets five seconds.
  if (event != CTRL_C_EVENT && event != CTRL_BREAK_EVENT) Sleep(INFINITE);
  return TRUE;
}

}  // namespace

const std::atomic<bool>& CatchInterrupt() {
  SetConsoleCtrlHandler(OnConsoleEvent, TRUE);
  return interrupted;
}

void BlockStopSignals() { CatchInterrupt(); }

void WaitForStopSignal() { interrupted.wait(false); }

}  // namespace quatro
