// Stands in a package's bin/ for a program that is built once for each level of x86-64, and becomes
// the build for the highest level that this processor has.

#include <sys/auxv.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <cstring>
#include <filesystem>

#include "packaging/highest_level.h"

namespace {

// A match knows an engine by the bytes of its file, so these must change whenever a build does.
[[gnu::used]] constexpr char kFingerprint[] =
#include "packaging/fingerprint.inc"
    ;

// Unlike /proc/self/exe, this is there in a bare root.
std::filesystem::path OwnFile() {
  std::error_code ignored;
  return std::filesystem::canonical(reinterpret_cast<const char*>(getauxval(AT_EXECFN)), ignored);
}

}  // namespace

int main(int /*argc*/, char** argv) {
  const std::filesystem::path prefix = OwnFile().parent_path().parent_path();
  const std::filesystem::path build =
      prefix / "lib/quatro" / quatro::HighestLevel() / QUATRO_PROGRAM;
  execv(build.c_str(), argv);
  std::fprintf(stderr,
               "%s: cannot start %s: %s\n"
               "This file only launches that one. Link to it instead of copying it.\n",
               QUATRO_PROGRAM, build.c_str(), std::strerror(errno));
  return 127;
}
