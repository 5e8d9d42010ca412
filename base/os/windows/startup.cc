// Part of every program. Before main() it makes Windows behave as the rest of our code expects.

#include <fcntl.h>
#include <io.h>

#include <cstdio>
#include <cstdlib>

#include "base/os/windows/api.h"

namespace quatro {
namespace {

class Startup {
 public:
  Startup() {
    // Otherwise line ends are rewritten, and a Ctrl-Z in a pipe ends the input.
    for (FILE* stream : {stdin, stdout, stderr}) _setmode(_fileno(stream), _O_BINARY);
    SetConsoleOutputCP(CP_UTF8);
    // An engine that lacks a DLL must fail, and not wait behind a dialog. Children inherit this.
    SetErrorMode(SEM_FAILCRITICALERRORS);
    // Abseil finds no table of time zones here, and would give UTC.
    _putenv("LOCALTIME=libc:localtime");
  }
  ~Startup() { SetConsoleOutputCP(usual_code_page_); }

 private:
  UINT usual_code_page_ = GetConsoleOutputCP();
};

const Startup kStartup;

}  // namespace
}  // namespace quatro
