#include "base/os/huge_pages.h"

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace quatro {

void PreferHugePages([[maybe_unused]] void* start, [[maybe_unused]] size_t size) {
#ifdef MADV_HUGEPAGE
  madvise(start, size, MADV_HUGEPAGE);
#endif
}

}  // namespace quatro
