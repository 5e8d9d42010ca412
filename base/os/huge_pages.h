#pragma once

#include <cstddef>

namespace quatro {

inline constexpr size_t kHugePageSize = size_t{2} << 20;

// Asks the system to back this memory, which starts on a huge page's boundary, with such pages. A
// random access then seldom misses the TLB. It is only a hint, which most systems lack.
void PreferHugePages(void* start, size_t size);

}  // namespace quatro
