// Emscripten's calloc() writes to every page, so a hash table costs its whole size before it is
// used. The linker's --wrap sends the calls here.

#include <unistd.h>

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <cstring>

// NOLINTBEGIN(readability-identifier-naming): the linker chooses these names.
extern "C" void* __real_calloc(size_t count, size_t size);

extern "C" void* __wrap_calloc(size_t count, size_t size) {
  constexpr size_t kLarge = 1 << 20;
  if (size != 1 || count < kLarge) return __real_calloc(count, size);
  // The heap never shrinks, so what lies beyond its end has never been written to.
  const auto used_up_to = reinterpret_cast<uintptr_t>(sbrk(0));
  void* memory = std::malloc(count);
  const auto start = reinterpret_cast<uintptr_t>(memory);
  if (memory != nullptr && start < used_up_to) {
    std::memset(memory, 0, std::min<size_t>(count, used_up_to - start));
  }
  return memory;
}
// NOLINTEND(readability-identifier-naming)
