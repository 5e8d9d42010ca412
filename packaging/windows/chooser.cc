// The main() of a program that holds one whole build for each level of x86-64. It runs the build
// for the highest level that this processor has. scripts/package-windows gives these names.

#include <ranges>
#include <span>

using Main = int(int argc, char** argv);
using Constructor = void (*)();

extern "C" {
Main main_x86_64, main_x86_64_v2, main_x86_64_v3;
extern const Constructor constructors_x86_64_v2[], constructors_end_x86_64_v2[];
extern const Constructor constructors_x86_64_v3[], constructors_end_x86_64_v3[];
}

namespace {

// Those of a higher level's globals have not run yet, since they too may use its instructions.
void Construct(std::span<const Constructor> constructors) {
  for (const Constructor construct : constructors | std::views::reverse) construct();
}

}  // namespace

int main(int argc, char** argv) {
  if (__builtin_cpu_supports("x86-64-v3")) {
    Construct({constructors_x86_64_v3, constructors_end_x86_64_v3});
    return main_x86_64_v3(argc, argv);
  }
  if (__builtin_cpu_supports("x86-64-v2")) {
    Construct({constructors_x86_64_v2, constructors_end_x86_64_v2});
    return main_x86_64_v2(argc, argv);
  }
  return main_x86_64(argc, argv);
}
